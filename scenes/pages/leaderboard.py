"""Tonight's leaderboard."""

import math
from collections.abc import Iterator

from game.kiosk.night import Standing
from scenes.context import Context
from scenes.language import _, ngettext
from scenes.render import theme
from scenes.render.type import Face
from scenes.routes import Route, ToLeaderboard
from scenes.scene import Page
from scenes.ui.icons import icon
from scenes.ui.layout import TOUCH, Box
from scenes.ui.widgets import LEFT, Action, Art, Button, Panel, Plate, Text, Widget
from scenes.words import shortened

_ROWS, _ROW, _GAP, _HEADING = 8, 70, 7, 62
_FOOTER = TOUCH + 4


class Leaderboard(Page[ToLeaderboard]):
    def __init__(self, context: Context, route: ToLeaderboard) -> None:
        super().__init__(context, route)
        self._ranking = context.venue.night.ranking
        self._pages = math.ceil(len(self._ranking) / _ROWS)
        self._page = 0

    def panels(self) -> list[Panel]:
        rows = min(len(self._ranking), _ROWS)
        height = _HEADING + rows * (_ROW + _GAP) + _FOOTER + 10 if rows else 260
        return self.card(_("Tonight"), height, self._board if rows else self._empty)

    def _empty(self, box: Box) -> Iterator[Widget]:
        picture, words = box.top(130)
        yield Art(picture, icon("trophy", theme.MAIN), (2.3, 2.3))
        text = _("Finish a game, and your name is the first on the board.")
        yield Text(words, text, 32, face=Face.PLAIN)

    def _board(self, box: Box) -> Iterator[Widget]:
        heading, box = box.top(_HEADING, 0)
        labels = _("Wins"), _("Points"), _("Biggest ring")
        for cell, label in zip(_columns(heading)[2:], labels, strict=True):
            yield Text(cell, label, 23, theme.MUTED)
        footer, box = box.bottom(_FOOTER)
        for place, standing in self._ranking[self._page * _ROWS :][:_ROWS]:
            row, box = box.top(_ROW, _GAP)
            yield from _row(row, place, standing)
        if self._pages > 1:
            more, footer = footer.right(120)
            less, footer = footer.right(120)
            yield Button(less, Action("turn", -1), icon="back", enabled=self._page > 0)
            yield Button(more, Action("turn", 1), icon="next", enabled=self._page < self._pages - 1)
        games = self.context.venue.night.games
        words = ngettext("{count} game played", "{count} games played", games).format(count=games)
        yield Text(footer, words, 26, theme.MUTED, Face.PLAIN, LEFT)

    def act(self, action: Action) -> Route | None:
        if action.name == "turn":
            self._page += action.value
        return super().act(action)


def _columns(row: Box) -> list[Box]:
    place, rest = row.inset(12, 2).left(64)
    figures, name = rest.right(440)
    return [place, name, *figures.grid(3, 1, 4)]


def _row(box: Box, place: int, standing: Standing) -> Iterator[Widget]:
    number, name, wins, points, ring = _columns(box)
    leads = place == 1
    yield Plate(box, theme.RAISED if leads else theme.CARD, theme.MAIN if leads else None, 16, 3)
    if leads:
        yield Art(number.centred(48, 48), icon("trophy", theme.MAIN), (2.3, 2.3))
    else:
        yield Text(number, str(place), 30, theme.MUTED)
    yield Text(name.inset(0, 10), shortened(standing.name), 32, align=LEFT)
    yield Text(wins, str(standing.wins), 38, theme.MAIN, Face.HEAVY)
    yield Text(points, str(standing.points), 32)
    dots = ngettext("{count} dot", "{count} dots", standing.ring).format(count=standing.ring)
    yield Text(ring, dots if standing.ring else "–", 26, face=Face.PLAIN)
