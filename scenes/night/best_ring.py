"""A kiosk's replay of tonight's best ring, line by line."""

from collections.abc import Iterator
from dataclasses import replace

from game.director import Director
from game.evening.evening import BestRing
from game.geometry import Stroke, edges
from game.kinds import REPLAY
from game.match import IllegalMoveError, Match
from game.record import Turn
from scenes.base.context import Context
from scenes.base.idle import IdleGame
from scenes.base.night_routes import ToBestRing, ToDemonstration
from scenes.base.routes import Route
from scenes.base.scene import Scene
from scenes.base.table import Table
from scenes.language import _, with_count
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.widgets import Lettering, Slab, Text, Widget

_MOST_LINES = 30
"""The replay begins no more than about this many lines before the ring closes."""
_BEFORE, _AFTER_LINE, _AFTER_RING = 1.5, 0.4, 5.0


def open_best_ring(context: Context, route: ToBestRing) -> Scene | None:
    """The replay, or None if there is no ring to show."""
    best = context.evening.now.best_ring
    try:
        found = best and _making_of(best)
    except IllegalMoveError:
        found = None
    return RingReplay(context, route, best, *found) if best and found else None


def _making_of(best: BestRing) -> tuple[Match, list[Turn]] | None:
    """The game as it was before the ring was begun, and the turns from there until it closes."""
    record = best.record
    shapes = Match.replay(record).sheet.shapes
    rings = (each.ring for each in shapes if each.live and each.owner == best.seat)
    if not (ring := max(rings, key=len, default=None)):
        return None
    first_drawn: dict[frozenset[object], int] = {}
    for index, turn in enumerate(record.turns):
        for stroke in turn.strokes:
            first_drawn.setdefault(frozenset(stroke), index)
    drawn = [first_drawn[frozenset(side)] for side in edges(ring)]
    start, end = min(drawn), max(drawn) + 1
    while start < end - 1 and sum(len(t.strokes) for t in record.turns[start:end]) > _MOST_LINES:
        start += 1
    before = replace(record, turns=record.turns[:start], ended=False, sketches=())
    return Match.replay(before), list(record.turns[start:end])


class _OneWayUp(Table):
    single_panel = True


class RingReplay(IdleGame):
    """Draws the turns with their celebrations, and then goes back to the demonstration."""

    def __init__(
        self, context: Context, route: ToBestRing, best: BestRing, match: Match, turns: list[Turn]
    ) -> None:
        super().__init__(context, _OneWayUp(context, Director(match, lambda: 1, kind=REPLAY)))
        self._route, self._best, self._turns = route, best, turns
        self._strokes: list[Stroke] = []
        self.wait = _BEFORE

    @property
    def seat(self) -> int:
        return self._best.seat

    def card_status(self, seat: int) -> tuple[str, bool]:
        return "", seat == self.seat

    def heading(self, box: Box) -> Iterator[Widget]:
        yield Lettering(box, _("Replay"), 64)

    def buttons(self, box: Box) -> Iterator[Widget]:
        count = self._best.dots
        title, name, dots = box.inset(16, 12).grid(1, 3, 0)
        yield Slab(box, theme.NOTE, radius=10, depth=5)
        yield Text(title, _("Tonight’s best ring"), 44, theme.DARK)
        yield Text(name, self.table.names[self.seat], 76, theme.DARK, Face.SKETCH)
        yield Text(dots, with_count("{count} dot", "{count} dots", count), 52, theme.DARK)

    def play_on(self) -> Route | None:
        match = self.match
        if self._strokes:
            self.table.celebrate(match.draw(self._strokes.pop(0)))
            self.wait = _AFTER_LINE if self._strokes or self._turns else _AFTER_RING
        elif self._turns:
            if match.turn:
                match.end_turn()
            turn = self._turns.pop(0)
            match.roll(turn.roll, away=turn.away)
            self._strokes = turn.strokes
        elif not self.touched:
            return ToDemonstration(self._route.demonstration)
        return None
