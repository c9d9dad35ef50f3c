"""Where things lie on the page of past games, and what is on a card."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.options import SEAT_COUNTS
from game.picture.inks import PENS
from game.players import inks_of
from game.storage.loading import printable
from game.storage.past import PastGame
from scenes.language import _
from scenes.past.glance import Damage, Glance, Rooms
from scenes.render import theme
from scenes.render.type import Face
from scenes.ui.icons import icon, ink_mark
from scenes.ui.layout import EDGE, Box, Screen
from scenes.ui.widgets import LEFT, RIGHT, Art, Text
from scenes.words import short_names

BAR = 84
_CARD = (450, 400)
_PAD = 12
_ROW = 36
_DATE = 42
_LONGEST_FILE_NAME = 28


class Grid(NamedTuple):
    header: Box
    area: Box
    footer: Box
    cells: list[Box]

    @classmethod
    def of(cls, screen: Screen) -> "Grid":
        header, rest = screen.safe.inset(EDGE).top(BAR, 20)
        footer, area = rest.bottom(BAR, 20)
        columns, rows = round(area.w / _CARD[0]), round(area.h / _CARD[1])
        return cls(header, area, footer, area.grid(columns, rows, 18))

    def rooms(self, unit: float) -> Rooms:
        counts = range(SEAT_COUNTS[-1] + 1)
        return tuple(split(self.cells[0], count)[0].pixels(unit).size for count in counts)


def split(cell: Box, players: int) -> tuple[Box, Box]:
    """The thumbnail's place, and that of the words under it."""
    words, picture = cell.inset(_PAD).bottom(_DATE + _ROW * math.ceil(players / 2), 8)
    return picture, words


def date_of(game: PastGame) -> str:
    when = game.when
    # Translators: put the numbers of a date in your own order.
    return _("{year}-{month}-{day} {hour}:{minute}").format(
        year=when.year,
        month=f"{when.month:02}",
        day=f"{when.day:02}",
        hour=f"{when.hour:02}",
        minute=f"{when.minute:02}",
    )


def file_name(game: PastGame) -> str:
    name = printable(game.name)
    if len(name) <= _LONGEST_FILE_NAME + 6:
        return name
    return f"{name[: _LONGEST_FILE_NAME - 9]}…{name[-8:]}"


def face(cell: Box, game: PastGame, glance: Glance | Damage | None) -> Iterator[Text | Art]:
    """All of a card but its thumbnail. Until the file is read, that is only its date."""
    if isinstance(glance, Damage):
        yield from _damaged(cell, game, glance)
        return
    words = split(cell, len(glance.players) if glance else 2)[1].inset(6, 0)
    heading, seats = words.top(_DATE, 0)
    date, status = heading.left(heading.w * 0.58, 4)
    yield Text(date, date_of(game), 22, theme.MUTED, Face.PLAIN, LEFT)
    if glance:
        if not glance.winners:
            yield Text(status, _("Unfinished"), 22, theme.MAIN, align=RIGHT)
        yield from _players(seats, glance)


def _players(box: Box, glance: Glance) -> Iterator[Text | Art]:
    rows = math.ceil(len(glance.players) / 2)
    cells = (cell for row in box.grid(1, rows, 0) for cell in row.grid(2, 1, 22))
    seats = zip(short_names(glance.players), inks_of(glance.players), cells, strict=False)
    for seat, (name, ink, cell) in enumerate(seats):
        won, points = seat in glance.winners, str(glance.scores[seat])
        colour = PENS[ink].on_card if won else theme.TEXT
        mark, rest = cell.left(26, 6)
        score, rest = rest.right(18 * len(points) + 4, 2)
        yield Art(mark, ink_mark(ink))
        yield Text(score, points, 26, colour, Face.HEAVY, RIGHT)
        if won:
            cup, rest = rest.right(28, 2)
            yield Art(cup, icon("trophy", theme.MAIN))
        yield Text(rest, name, 23, colour, Face.BOLD if won else Face.PLAIN, LEFT)


def _damaged(cell: Box, game: PastGame, damage: Damage) -> Iterator[Text]:
    title, rest = cell.inset(24, 18).top(52, 6)
    date, rest = rest.bottom(_DATE - 6, 0)
    name, cause = rest.bottom(64, 4)
    yield Text(title, _("Damaged"), 32, theme.DANGER, align=LEFT)
    why = _("Cause: {cause}").format(cause=damage.cause)
    yield Text(cause, why, 23, face=Face.PLAIN, align=LEFT, top=True)
    file = _("File: {file}").format(file=file_name(game))
    yield Text(name, file, 20, theme.MUTED, Face.PLAIN, LEFT)
    yield Text(date, date_of(game), 22, theme.MUTED, Face.PLAIN, LEFT)
