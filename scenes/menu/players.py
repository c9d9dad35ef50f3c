"""The menu's row of players, which folds into two where it is crowded."""

import math
from collections.abc import Iterator

from game.options import SEAT_COUNTS
from game.players import Player, inks_of
from scenes.language import _
from scenes.ui.layout import GAP, Box
from scenes.ui.widgets import Action, Button, Look, Widget
from scenes.words import short_names, status_of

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
    if one_row := _fits_one_row(count, box.w):
        add, rest = box.right(_ADD)
        cells = [*rest.grid(count, 1), add]
    else:
        cells = box.grid(min(4, math.ceil((count + 1) / 2)), 2)
    for seat, (name, ink) in enumerate(zip(short_names(players), inks_of(players), strict=True)):
        status = status_of(players[seat], players[seat].helped)
        detail = status or (_("Tap to change") if count == 2 else "")
        size = 32 if one_row else 27
        yield Button(cells[seat], Action("player", seat), name, detail, ink=ink, size=size)
    if count < SEAT_COUNTS[-1]:
        yield Button(
            cells[count], Action("add"), _("Add"), icon="plus", size=22, look=Look.OUTLINED
        )
