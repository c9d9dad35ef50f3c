"""What a tap means on a tag or on the pencil, whether a finger makes it or the cursor."""

import math
from collections.abc import Callable

from game.aim.closing import Closing
from game.aim.plan import Plan
from game.aim.sketch import next_stretch
from game.aim.snap import own_line
from game.picture.illustrator import crossing_of
from game.sheet import Line, Outcome
from game.vectors import Vector, distance_to, mix
from scenes.base.stakes import SKETCH
from scenes.base.tags import PlacedTag, Tag
from scenes.base.turn_in_play import TurnInPlay
from scenes.drawing.suggestions import Suggestions
from scenes.language import _

RUB_OUT = Plan()
"""Told apart from other empty plans by identity: the tap is on the cross of the sketch's tag."""


class Taps:
    """The things to tap in a person's turn. Points and reaches are in sheet units."""

    def __init__(self, scene: TurnInPlay, suggestions: Callable[[], Suggestions]) -> None:
        """`suggestions` gives those for the sheet as it stands."""
        self._scene, self._suggestions = scene, suggestions
        self._tagged: tuple[object, list[Tag]] = None, []
        """The tags of beaten lines, after what they depend on. Each frame asks several times."""

    @property
    def closings(self) -> list[Closing]:
        """The closing spots, as far as they are known."""
        return self._suggestions().closings

    def win_back_tags(self) -> list[Tag]:
        """A tag for each beaten line that this roll can answer. Its name is the line."""
        suggestions = self._suggestions()
        if self._tagged[0] != (state := (suggestions, self._scene.context.painter)):
            self._tagged = state, [self._win_back_tag(*offer) for offer in suggestions.win_backs]
        return self._tagged[1]

    def plan_at(self, point: Vector, reach: float) -> Plan | None:
        """What a tap would draw. None if it is on neither a tag nor the pencil."""
        scene = self._scene
        tag = self._tag_at(point)
        if tag and tag.cross and tag.cross.holds(scene.spot_of(point)):
            return RUB_OUT
        for line, outcome in self._suggestions().win_backs:
            if tag and tag.tag.name is line:
                return Plan((outcome,))
        if (pencil := scene.table.stakes.pencil_in_turn(wait=True)) is None:
            return None
        own = own_line(scene.match, point, reach)
        nearest = min(reach, distance_to(point, own.a, own.b) if own else reach)
        if tag or pencil.distance(point) < nearest:
            return next_stretch(scene.match, pencil, self.closings)
        return None

    def stops(self) -> list[Vector]:
        """Where the cursor stops for a sketch: on the pencil, and on the cross."""
        scene = self._scene
        pencil = scene.table.stakes.pencil_in_turn()
        crosses = filter(None, (tag.cross for tag in scene.placed_tags()))
        pixels = (scene.context.screen.pixel(cross.middle) for cross in crosses)
        on_pencil = [mix(pencil.path[0], pencil.path[1], 0.5)] if pencil else []
        return [*on_pencil, *map(scene.view.camera.to_sheet, pixels)]

    def _tag_at(self, point: Vector) -> PlacedTag | None:
        at, own = self._scene.spot_of(point), (SKETCH, self._scene.match.seat)
        tags = [
            each
            for each in self._scene.placed_tags()
            if each.tag.urgent or each.tag.name == own
            if each.touches(at) or (each.cross and each.cross.holds(at))
        ]
        return min(
            tags,
            key=lambda each: (not each.box.holds(at), math.dist(each.box.middle, at)),
            default=None,
        )

    def _win_back_tag(self, line: Line, outcome: Outcome) -> Tag:
        rival = max(line.crossings, key=lambda each: each.strength)
        words = _("Win back: {cost}") if outcome.strength > rival.strength else _("Tie it: {cost}")
        ink, about = self._scene.table.inks[line.owner], (crossing_of(line, rival),)
        return Tag(line, ink, words.format(cost=outcome.cost), about, urgent=True)
