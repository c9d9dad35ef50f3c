"""The menu's row of players, which folds into two where it is crowded."""

import math
from collections.abc import Iterator

from game.options import SEAT_COUNTS
from game.picture.inks import PENS
from game.players import Ink, Level, Player, inks_of
from game.vectors import clamp
from scenes.language import _
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.render.props import chip
from scenes.ui.layout import GAP, Box
from scenes.ui.widgets import LEFT, Action, Button, Look, Part, Picture, Portrait, Text, Widget
from scenes.words import card_line, short_names

_ADD = 130
_LEAST_WIDTH = 225


def _fits_one_row(count: int, width: float) -> bool:
    return count <= 3 or (count < SEAT_COUNTS[-1] and (width - _ADD) / count >= _LEAST_WIDTH)


def height(count: int, width: float) -> float:
    """The height that this many players need at this width, in layout units."""
    return 100 if _fits_one_row(count, width) else 2 * 96 + GAP


def buttons(box: Box, players: tuple[Player, ...]) -> Iterator[Widget]:
    """Each player's fires `Action("player", seat)`. While a seat is free, one more fires "add"."""
    count = len(players)
    if _fits_one_row(count, box.w):
        add, rest = box.right(clamp(box.w - 330 * count, _ADD, 260))
        cells = [*rest.grid(count, 1), add]
    else:
        cells = box.grid(min(4, math.ceil((count + 1) / 2)), 2)
    for seat, (name, ink) in enumerate(zip(short_names(players), inks_of(players), strict=True)):
        status = card_line(players[seat], players[seat].helped)
        detail = status or (_("Tap to change") if cells[seat].w >= 280 else "")
        face = tuple(_face(cells[seat], name, detail, ink, players[seat].computer))
        yield Button(cells[seat], Action("player", seat), face=face, radius=48)
    if count < SEAT_COUNTS[-1]:
        size = 32 if cells[count].w > 230 else 22
        yield Button(
            cells[count],
            Action("add"),
            _("Add"),
            icon="plus",
            size=size,
            look=Look.EMPTY,
            radius=48,
        )


def _face(box: Box, name: str, detail: str, ink: Ink, level: Level | None) -> Iterator[Part]:
    side = 66 if box.w >= 280 else 46
    figure, words = box.face().inset(13, 6).left(side, 12 if box.w >= 280 else 8)
    figure, words = figure.centred(side, side), words.right(6, 0)[1]
    if level:
        yield Portrait(figure.inset(-side / 4)._replace(y=figure.y - side / 3), level, ink)
        figure = figure.inset(-6).right(26)[0].bottom(26)[0]
    yield Picture(figure, chip, (ink,))
    if detail:
        words, under = words.top(words.h * 0.54, 0)
        yield Text(under, detail, 22, theme.PENCIL, Face.PLAIN, LEFT, top=True)
    yield Text(words, name, 31, PENS[ink].on_paper, Face.SKETCH, LEFT)
