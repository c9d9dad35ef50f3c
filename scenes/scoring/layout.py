"""How the podium, the photo of the sheet and the buttons share the screen, in layout units."""

import math
from typing import NamedTuple

from game.vectors import clamp
from scenes.ui.layout import Box

_MARGIN = 40
_LEAST_SMALL = 170
"""Small buttons take two rows if one would leave each less width than this."""
_LEAST_COLUMN = 170
"""Under narrower columns there is no room for awards, which are then listed."""
_AWARD, _LISTED_AWARD = 168, 66


class ScoresLayout(NamedTuple):
    """Boxes as the reader sees them. `small` has a place for each small button."""

    poster: Box
    photo: Box
    notice: Box
    main: Box
    small: list[Box]

    @classmethod
    def of(
        cls, room: Box, players: int, small: int, notice: bool, left_handed: bool
    ) -> "ScoresLayout":
        """For that many players and small buttons, and with or without a `notice`."""
        room, by_hand = room.inset(_MARGIN), Box.left if left_handed else Box.right
        if room.w >= room.h:
            width = clamp(room.w - (1080 if players <= 4 else 1270), 410, 760)
            side, poster = by_hand(room, width, _MARGIN)
            photo = None
        else:
            band, poster = room.bottom(350 + 90 * notice, _MARGIN)
            side, photo = by_hand(band, max(430, band.w * 0.48), 28)
        if side.w >= _LEAST_SMALL * small:
            row, side = side.bottom(108, 22)
            places = row.grid(max(1, small), 1)
            main, side = side.bottom(152, 22)
        else:
            rows, side = side.bottom(194)
            upper, lower = rows.grid(1, 2)
            places = [*upper.grid(2, 1), *lower.grid(max(1, small - 2), 1)]
            main, side = side.bottom(132)
        words, side = side.bottom(80 * notice, 14 * notice)
        return cls(poster, photo or side.inset(0, 14), words, main, places)


class PosterLayout(NamedTuple):
    """The parts of the poster. `columns` and `awards` are by place from left to right, or down."""

    title: Box
    columns: list[Box]
    """Each reaches from the floor to the greatest height of a column."""
    figure: float
    """The size of a winner's character."""
    awards: list[Box]
    listed: bool
    """True if the awards are in a list, and not under their columns."""

    @classmethod
    def of(cls, poster: Box, players: int) -> "PosterLayout":
        title, rest = poster.inset(24, 16).top(min(190, poster.h * 0.17), 0)
        rest = rest.centred(min(rest.w, 330 * players), rest.h)
        listed, rows = rest.w / players < _LEAST_COLUMN, math.ceil(players / 2)
        awards, stage = rest.bottom(
            rows * _LISTED_AWARD if listed else _AWARD, 44 if listed else 30
        )
        cells = awards.grid(2, rows, 6) if listed else awards.grid(players, 1, 6)
        figure = min(stage.w / players * 1.4, stage.h * 0.43, 300)
        stage = stage.bottom(stage.h - figure * 1.06)[0]
        columns = [cell.inset(cell.w * 0.07, 0) for cell in stage.grid(players, 1, 0)]
        return cls(title, columns, figure, cells[:players], listed)
