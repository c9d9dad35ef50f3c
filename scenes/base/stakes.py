"""What a table shows of the rings to come: each player's stake, and the sketches in pencil."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import pygame

from game.aim.plan import Stake
from game.aim.sketch import Pencil
from game.aim.stake_search import StakeSearch
from game.aim.stakes import lines_in_hand
from game.geometry import Point, Stroke
from game.match import Match
from game.picture.inks import PENS
from game.players import inks_of
from game.vectors import Vector, mix
from scenes.base.context import Context
from scenes.base.tags import Tag
from scenes.language import _, with_count
from scenes.render.pencil import dotted, pencil_lines, wash
from scenes.render.sheet_view import SheetView
from scenes.render.slices import LEISURE

SKETCH = "sketch"
"""With a seat, the name of a sketch's tag."""
_BUSY_STEPS, _LEISURE_STEPS = 30, 90
"""The most search steps in one frame: while something moves, and while nothing does."""


class Stakes:
    """One game's stakes and sketches, as tags and faint lines. Unless `wanted`, there are none.

    A person's pencil shows in their own turn and in a computer's. Other people see the threat
    instead: the quickest way to close that path.
    """

    def __init__(self, context: Context, match: Match, *, wanted: bool) -> None:
        self._context, self._match, self.wanted = context, match, wanted
        self._inks = inks_of(match.players)
        self.search = StakeSearch(match)
        self._last_pencils: list[Pencil] = []
        """Their lines stay in view while new ones are worked out. Their numbers do not."""
        self._highest: tuple[object, list[Stake]] = None, []
        """The stakes, after all that they depend on. Each frame asks several times."""
        self._tagged: tuple[object, list[Tag]] = None, []
        """Their tags, likewise. A change of language brings a new painter."""

    @property
    def busy(self) -> bool:
        return self.wanted and self.search.busy

    def update(self, *, at_leisure: bool) -> None:
        """Ask the worker or, without one, search a little. `at_leisure` says that nothing moves."""
        context = self._context
        if self.busy and context.stakes_worker:
            self.search.ask(context.stakes_worker)
        elif self.busy:
            most, share = (_LEISURE_STEPS, LEISURE) if at_leisure else (_BUSY_STEPS, 1)
            for _step in context.deadline.steps(most, share):
                self.search.run(1)
                if not self.busy:
                    break
        if (pencils := self.search.pencils()) is not None:
            self._last_pencils = pencils

    def pencil_in_turn(self, *, wait: bool = False) -> Pencil | None:
        """What is left of the sketch of the player in turn. See `StakeSearch.pencils`."""
        pencils = self.search.pencils(wait=wait and self.wanted) or ()
        return next((each for each in pencils if each.seat == self._match.seat), None)

    def highest(self) -> list[Stake]:
        """The stake that pays most, for each seat that has one, from the seat in turn onwards."""
        match = self._match
        if not self._context.settings.tags or self.search.busy:
            return []
        state = match.revision, match.sketches, match.players, match.turns_ended, match.turn
        if self._highest[0] != state:
            turns = range(match.turns_ended, match.turns_ended + len(match.players))
            stakes = map(self.search.highest, map(match.seat_of, turns))
            self._highest = state, [*filter(None, stakes)]
        return self._highest[1]

    def tags(self) -> list[Tag]:
        """The sketches' tags and then the stakes', the player in turn first."""
        pencils, stakes = self._in_view(self.search.pencils() or ()), self._stakes()
        if self._tagged[0] != (state := (stakes, self._context.painter)):
            self._tagged = state, [*map(self._stake_tag, stakes)]
        return [*map(self._sketch_tag, pencils), *self._tagged[1]]

    def faint_lines(self) -> Iterator[Stroke]:
        """What `draw` draws."""
        for pencil in self._in_view(self._last_pencils):
            yield from pairwise(pencil.path)
        for stake in self._stakes():
            yield from pairwise(stake.path)

    def draw(self, surface: pygame.Surface, view: SheetView, but_for: int | None = None) -> None:
        """Paint the pencil and the dotted lines, `but_for` those of one seat.

        The dotted lines, like their tags, are left out while the camera moves.
        """
        for stake in () if view.moving else self._stakes():
            if stake.seat != but_for:
                dotted(surface, view, stake.path, PENS[self._inks[stake.seat]].on_paper)
        for pencil in self._in_view(self._last_pencils):
            if pencil.seat != but_for:
                if pencil.stake:
                    wash(surface, view, pencil.stake.ring, PENS[self._inks[pencil.seat]].on_paper)
                pencil_lines(surface, view, pencil.path, blocked=pencil.stake is None)

    def _in_view(self, pencils: Sequence[Pencil]) -> list[Pencil]:
        players, seat = self._match.players, self._match.seat
        return [
            pencil
            for pencil in pencils
            if not players[pencil.seat].computer
            and (pencil.seat == seat or players[seat].computer)
            and self.wanted
        ]

    def _stakes(self) -> list[Stake]:
        """Each seat's highest, unless a sketch in view already speaks for that path."""
        pencils = self._in_view(self.search.pencils() or ())
        sketched = {dot for pencil in pencils if pencil.stake for dot in pencil.stake.inked}
        return [stake for stake in self.highest() if sketched.isdisjoint(stake.inked)]

    def _stake_tag(self, stake: Stake) -> Tag:
        # Translators: on a small tag, before the points. {count} is a number of lines.
        words = _("needs {count}").format(count=stake.cost)
        return Tag(
            ("stake", stake.seat),
            self._inks[stake.seat],
            f"{words} ·",
            (*_middles(stake.path), *_middles(stake.inked)),
            f"+{stake.points}",
            stake.ring,
            f"{stake.cost} ·",
        )

    def _sketch_tag(self, pencil: Pencil) -> Tag:
        match, stake = self._match, pencil.stake
        mine = pencil.seat == match.seat and match.turn is not None
        tag = Tag((SKETCH, pencil.seat), self._inks[pencil.seat], "", _middles(pencil.path))
        tag = tag._replace(removable=mine)
        if stake is None:
            return tag._replace(words=_("Cut for good") if pencil.cut_for_good else _("Blocked"))
        if stake.cost > lines_in_hand(match, pencil.seat):
            words = with_count(
                "{count} more line: too many", "{count} more lines: too many", stake.cost
            )
        elif stake.repairs:
            words = with_count(
                "Win back first: {count} line", "Win back first: {count} lines", stake.cost
            )
        else:
            words = with_count("{count} more line", "{count} more lines", stake.cost)
        return tag._replace(words=f"{words} ·", value=f"+{stake.points}", ring=stake.ring)


def _middles(path: Sequence[Point]) -> tuple[Vector, ...]:
    """The middles of up to three lines of a path, its own middle first."""
    sides = list(pairwise(path))
    chosen = dict.fromkeys(sides[len(sides) * share // 6] for share in (3, 1, 5))
    return tuple(mix(a, b, 0.5) for a, b in chosen)
