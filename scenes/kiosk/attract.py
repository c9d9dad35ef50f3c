"""The kiosk left alone: computers play Showdown beside the rules, until someone touches."""

import math
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import replace

from game.dice import fair_die
from game.director import Director
from game.geometry import Stroke
from game.kinds import DEMONSTRATION
from game.match import Match
from game.options import A5, Mode
from game.players import Ink, Level, Player
from scenes.base.context import Context
from scenes.base.idle import IdleGame
from scenes.base.night_routes import ToShow
from scenes.base.routes import Route
from scenes.base.start_game import laid_out, leave_by
from scenes.base.table import Table
from scenes.language import _
from scenes.render import theme
from scenes.render.die import shaded_die
from scenes.render.fonts import Face
from scenes.render.ready_made import ready_made
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, Picture, Slab, Text, Widget

_LEVEL = Level.MASTER
_AFTER_ROLL, _AFTER_LINE, _AFTER_TURN, _AFTER_GAME = 0.7, 0.4, 1.0, 6.0
_FIRST_TURN, _OWN_TURN = 4.0, 20.0
"""Seconds before tonight's news: in a new demonstration, and in one that goes on."""
_DRAW, _CLOSE, _CUT = range(3)


class Attract(IdleGame):
    """One unsaved game between three computers, or the rest of the one on `table`.

    While there is anything to tell of tonight, it gives way to that now and then.
    """

    def __init__(self, context: Context, table: Table | None = None) -> None:
        super().__init__(context, table or _new_game(context))
        evening = context.evening.now
        has_news = evening.guests or (context.leaderboard and context.leaderboard.night.standings)
        self._until_news = (_OWN_TURN if table else _FIRST_TURN) if has_news else math.inf
        self._thought: Future[list[Stroke]] | None = None
        self._strokes: list[Stroke] = []
        self.wait = _AFTER_ROLL
        self._rule = _DRAW
        """Which of the three captions is lit: the one that the last stroke showed."""

    @property
    def seat(self) -> int | None:
        return None if self.match.over else self.match.seat

    def card_status(self, seat: int) -> tuple[str, bool]:
        if seat in self.match.winners:
            return _("Winner"), True
        return "", seat == self.seat

    def heading(self, box: Box) -> Iterator[Widget]:
        place, title = box.right(box.h, 6)
        yield Picture(title.inset(-6, -4), ready_made, ("title", LEFT))
        if self.match.turn and not self.match.over:
            yield Picture(place, shaded_die, (self.match.turn.roll,))

    def buttons(self, box: Box) -> Iterator[Widget]:
        captions = (
            _("Roll the die, and draw that many lines."),
            _("Close a ring to win the land inside."),
            _("Cut a rival’s line by crossing it with two."),
        )
        for rule, (cell, caption) in enumerate(zip(box.grid(1, 3), captions, strict=True)):
            lit = rule == self._rule
            number, words = cell.face().inset(18, 5).left(44)
            yield Slab(cell, theme.NOTE if lit else theme.PAPER, theme.DARK if lit else None)
            yield Text(number, str(rule + 1), 56, theme.PENCIL, Face.SCORE)
            yield Text(words, caption, 30, theme.DARK, align=LEFT)

    def update(self, dt: float) -> Route | None:
        self._until_news -= dt
        return super().update(dt)

    def play_on(self) -> Route | None:
        director = self.table.director
        if self.match.over:
            return leave_by(self.table.kind.exits[0], self.context, self.table)
        if self._until_news <= 0 and not (self.match.turn or self.touched):
            return ToShow(self.table)
        if not self.match.turn:
            director.roll()
            self._thought = self.context.think(self.match.record(), _LEVEL)
            self.wait, self._rule = _AFTER_ROLL, _DRAW
        elif self._thought:
            if self._thought.done():
                self._strokes, self._thought = list(self._thought.result()), None
        elif self._strokes:
            (outcome,) = outcomes = director.draw(self._strokes.pop(0))
            self.table.celebrate(outcomes)
            self._rule = _CUT if outcome.crossings else _CLOSE if outcome.shape else self._rule
            self.wait = _AFTER_LINE if self._strokes else _AFTER_TURN
        else:
            director.end_turn()
            self.wait = _AFTER_GAME if self.match.over else _AFTER_LINE
        return None


def _new_game(context: Context) -> Table:
    # Nothing of the real games is used: not the store, and not the die that --seed fixes.
    chance = context.chance
    players = tuple(Player("", ink, computer=_LEVEL) for ink in chance.sample(list(Ink), 3))
    match = Match(players, laid_out(context, replace(Mode.SHOWDOWN.options(3), sheet=A5)))
    return Table(context, Director(match, fair_die(chance.getrandbits(32)), kind=DEMONSTRATION))
