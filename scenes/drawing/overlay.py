"""What the drawing scene lays over the sheet: pencil marks, and the words that go with them."""

import math
from collections.abc import Iterator

import pygame

from game.aim.closing import Closing, leaves_narrow_gap
from game.aim.plan import Plan
from game.aim.stakes import damage_of
from game.sheet import Outcome
from game.vectors import Vector, distance_to, mix
from scenes.base.stakes import SKETCH
from scenes.base.tags import PlacedTag
from scenes.base.turn_in_play import TurnInPlay
from scenes.drawing.advice import for_fingers, for_keys
from scenes.drawing.captions import caption, damage_words
from scenes.drawing.hint import Hint
from scenes.drawing.pens import Aim
from scenes.drawing.preview import LOUPE, Preview, value_spot
from scenes.drawing.suggestions import Suggestions
from scenes.input.events import Device
from scenes.render import theme
from scenes.ui.layout import Box, box_around, box_at
from scenes.ui.widgets import Panel, turned, upright

_ABOVE_FINGER = 84
_FINGERTIP = 46
"""In layout units: the radius of what a finger hides."""
_CROWDED = 280
_CLEAR = 28


class Overlay:
    """Draws an `Aim` and the `Suggestions` for the player in turn, and places their captions."""

    def __init__(self, scene: TurnInPlay) -> None:
        self._scene, self._context = scene, scene.context
        self._ink = scene.table.inks[scene.match.seat]
        self.preview = Preview(scene.view, self._ink)
        self._captioned: tuple[Plan, int, list[str]] = Plan(), 0, []
        """The latest plan, how many stakes were known, and its words, which are dear."""
        self._magnified: tuple[Aim | None, Vector | None] = None, None

    def draw(self, surface: pygame.Surface, aim: Aim | None, lookout: Suggestions) -> None:
        preview, screen = self.preview, self._context.screen
        valued = self._context.settings.tags
        if aim and aim.start:
            preview.band(surface, aim.start)
            preview.dot(surface, aim.start)
            ways = (way for way in lookout.closings if way.start == aim.start)
            ends = [mix(*stroke, share) for stroke in aim.plan.strokes for share in (0.5, 1)]
            preview.spots(surface, ways, led=False, valued=valued, taken=ends)
        elif not (aim and (aim.trail or aim.plan.sketch)):
            preview.spots(surface, self.resting_spots(lookout), led=True, valued=valued)
        if aim is None:
            return
        preview.trail(surface, aim.trail)
        preview.plan(surface, aim.plan, aim.then)
        if not self._context.input.device.points:
            preview.cursor(surface, aim.hand, screen.unit)
        elif loupe := self._loupe(aim):
            preview.loupe(
                surface, self._scene.table.pixel_of(aim.hand), screen.pixel(loupe), screen.unit
            )

    def resting_spots(self, lookout: Suggestions) -> list[Closing]:
        """The closings shown before a line is begun. A sketch that this roll closes has none."""
        if not (self._scene.table.kind.prompts or self._scene.match.can_undo):
            return []
        pencil = self._scene.table.stakes.pencil_in_turn()
        stake = pencil.stake if pencil else None
        closed = stake.inked if stake and stake.cost <= self._scene.match.lines_left else ()
        return [way for way in lookout.richest if way.start not in closed]

    def in_use(self, lookout: Suggestions, too_small: bool) -> tuple[list[Vector], list[Box]]:
        """The closing spots, in sheet units, and the advice, that show while the pen is idle."""
        ways = self.resting_spots(lookout)
        spots = [*(way.spot for way in ways), *map(value_spot, ways)]
        return spots, [note.box for note in self.advice(None, too_small)]

    def is_in_the_way(self, tag: PlacedTag, plan: Plan) -> bool:
        """Whether a tag would cover a dot of a plan, or is of a sketch that the plan changes."""
        if plan.sketch and tag.tag.name == (SKETCH, plan.sketch.seat):
            return True
        ends = (self._scene.spot_of(end) for stroke in plan.strokes for end in stroke)
        return any(map(tag.box.inset(-_CLEAR / 2).holds, ends))

    def caption(self, aim: Aim, remark: str = "") -> Iterator[Panel]:
        """The words for an aim. `remark` goes on a line of its own, as the damage of a cut does."""
        scene = self._scene
        words = "\n".join(filter(None, (*self._words(aim), remark)))
        if not words:
            return
        fill = theme.REFUSED if aim.plan.refusal and not aim.plan.outcomes else theme.DARK
        hand = scene.spot_of(aim.hand)
        cuts = any(outcome.crossings for outcome in aim.plan.outcomes)
        if aim.plan.shape or (aim.plan.outcomes and aim.trail) or (cuts and not self._loupe(aim)):
            fingertip = box_at(hand, *[2 * _ABOVE_FINGER - 2 * _CLEAR] * 2)
            yield self._beside(aim.plan, words, fill, theme.TEXT, fingertip)
        else:
            lift = _ABOVE_FINGER + (2 * LOUPE if self._loupe(aim) else 0)
            yield scene.note(words, hand, lift, fill=fill)

    def _words(self, aim: Aim) -> list[str]:
        table, match = self._scene.table, self._scene.match
        stakes = table.stakes.search.stakes
        if aim.plan is not self._captioned[0] or len(stakes) != self._captioned[1]:
            narrow = leaves_narrow_gap(match, aim.plan)
            words = [caption(aim.plan, aim.then, table.names, match.lines_left, narrow_gap=narrow)]
            if table.stakes.wanted and (damage := damage_of(match, aim.plan, stakes)):
                words.append(damage_words(damage))
            self._captioned = aim.plan, len(stakes), words
        return self._captioned[2]

    def explain(self, hint: Hint) -> Panel:
        if hint.plan and hint.plan.outcomes:
            return self._beside(hint.plan, hint.words, theme.MAIN, theme.DARK)
        return self._scene.note(hint.words, self._scene.edge(0.5), 0, 28, theme.MAIN, theme.DARK)

    def _beside(self, plan: Plan, words: str, fill: str, colour: str, *also: Box) -> Panel:
        """Words above a plan's lines or, where there is no room, below them."""
        points = [self._scene.spot_of(end) for stroke in plan.strokes for end in stroke]
        points += map(self._scene.spot_of, plan.sketch.ring if plan.sketch else ())
        points += (at for box in also for at in ((box.x, box.y), (box.x + box.w, box.y + box.h)))
        area = box_around(points, _CLEAR)
        lift = upright(area, self._context.facing).h / 2
        return self._scene.note(words, area.middle, lift, 28, fill, colour)

    def _loupe(self, aim: Aim) -> Vector | None:
        """Where to repeat what the finger hides, when the line ends under it among other ink."""
        if self._magnified[0] is not aim:
            self._magnified = aim, self._place_loupe(aim)
        return self._magnified[1]

    def _place_loupe(self, aim: Aim) -> Vector | None:
        scene = self._scene
        strokes = [aim.plan.refused] if aim.plan.refused else aim.plan.strokes
        if self._context.input.device is not Device.FINGER or not (aim.start and strokes):
            return None
        end, hand = strokes[-1][1], scene.spot_of(aim.hand)
        if aim.plan.shape:
            # The whole ring has lit up, which says more than a loupe could.
            return None
        lines = scene.match.sheet.lines_around([end], _CROWDED)
        crowded = any(distance_to(end, line.a, line.b) < _CROWDED for line in lines)
        if not crowded or math.dist(scene.spot_of(end), hand) > _FINGERTIP:
            return None
        for side in -1, 1:
            x, y = turned((0, side * (_ABOVE_FINGER + LOUPE - 12)), self._context.facing)
            glass = box_at((hand[0] + x, hand[1] + y), 2 * LOUPE, 2 * LOUPE).inside(
                scene.table.frame.window
            )
            if not glass.inset(-_FINGERTIP).holds(hand):
                break
        return glass.middle

    def win_backs(self, lookout: Suggestions) -> list[tuple[Panel, Outcome]]:
        """The tags that are up for beaten lines which this roll can answer, each with that move."""
        return [
            (placed.panel(self._context.painter), outcome)
            for placed in self._scene.placed_tags()
            for line, outcome in lookout.win_backs
            if placed.tag.name is line
        ]

    def advice(self, aim: Aim | None, too_small: bool) -> Iterator[Panel]:
        """One line on how to go on, at the edge of the sheet that the cursor is not near."""
        scene, device = self._scene, self._context.input.device
        if device.points:
            words = "" if aim else for_fingers(scene.table, too_small)
        else:
            words = for_keys(scene.table, aim, device)
        if not (words and scene.match.lines_left):
            return
        tag = scene.note(words, scene.edge(1), 0, 26)
        if aim and tag.box.inset(-60).holds(scene.spot_of(aim.hand)):
            tag = scene.note(words, scene.edge(0), 0, 26)
        yield tag
