"""Where things lie on the page of past games, and what is on a card."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.options import SEAT_COUNTS
from game.picture.inks import PENS
from game.players import inks_of
from game.storage.causes import printable
from game.storage.past import PastGame
from scenes.language import _, said
from scenes.past.summary import Damage, Rooms, Summary
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.icons import icon, ink_mark
from scenes.ui.layout import EDGE, Box, Screen
from scenes.ui.painter import Painter
from scenes.ui.widgets import LEFT, RIGHT, Art, Plate, Text
from scenes.words import choice_name, level_name, occasion_name, short_names

BAR = 84
_CARD = (450, 400)
_PAD = 12
_MODE = 34
_DATE = 36
_LONGEST_FILE_NAME = 28


class Grid(NamedTuple):
    """The page's boxes in layout units, with a cell for each card. `rooms` is in pixels."""

    header: Box
    area: Box
    footer: Box
    cells: list[Box]
    rooms: Rooms


@lru_cache(1)
def grid_of(screen: Screen) -> Grid:
    header, rest = screen.safe.inset(EDGE).top(BAR, 20)
    footer, area = rest.bottom(BAR, 20)
    cells = area.grid(round(area.w / _CARD[0]), round(area.h / _CARD[1]), 18)
    pictures = (split(cells[0], players)[0] for players in range(SEAT_COUNTS[-1] + 1))
    return Grid(
        header, area, footer, cells, tuple(box.pixels(screen.unit).size for box in pictures)
    )


def split(cell: Box, players: int) -> tuple[Box, Box]:
    """The boxes of a card's thumbnail and of the words under it, for that many players."""
    row = 50 if players <= 4 else 41
    words, picture = cell.inset(_PAD).bottom(_DATE + row * math.ceil(players / 2), 4)
    return picture.top(_MODE, 2)[1], words


def date_of(game: PastGame) -> str:
    """Its day and time, in the order of the language in use."""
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
    """The name of a game's file, made printable, with the middle left out if it is long."""
    name = printable(game.name)
    if len(name) <= _LONGEST_FILE_NAME + 6:
        return name
    return f"{name[: _LONGEST_FILE_NAME - 9]}…{name[-8:]}"


def contents(
    painter: Painter, cell: Box, game: PastGame, glance: Summary | Damage | None
) -> Iterator[Plate | Text | Art]:
    """All of a card but its thumbnail. Until the file is read, `glance` is None."""
    if isinstance(glance, Damage):
        yield from _damaged(cell, game, glance)
        return
    picture, words = split(cell, len(glance.players) if glance else 2)
    heading, seats = words.inset(6, 0).top(_DATE, 0)
    date, status = heading.left(heading.w * 0.58, 4)
    yield Text(date, date_of(game), 22, theme.MUTED, Face.PLAIN, LEFT)
    if glance:
        if glance.choice:
            # The right end is left for the key's badge, which a card shows while it has the focus.
            title = cell.inset(_PAD + 6, _PAD - 2).top(_MODE)[0].right(80)[1]
            name = occasion_name(glance.occasion) or choice_name(glance.choice)
            yield Text(title, name, 26, face=Face.SKETCH, align=LEFT)
        if glance.blank:
            yield from _nothing_drawn(picture)
        if not glance.winners:
            yield Text(status, _("Unfinished"), 22, theme.MAIN, align=RIGHT)
        yield from _players(painter, seats, glance)
    else:
        yield Art(picture.centred(110, 110), icon("picture", theme.RAISED))


def _nothing_drawn(box: Box) -> Iterator[Plate | Text | Art]:
    yield Plate(box, theme.CARD, radius=10)
    words = box.inset(10, 4)
    if words.h >= 120:
        sign, words = words.centred(words.w, 120).top(64, 8)
        yield Art(sign, icon("pencil", theme.MUTED))
    yield Text(words, _("Nothing was drawn"), 24, face=Face.PLAIN)


def _players(painter: Painter, box: Box, summary: Summary) -> Iterator[Text | Art]:
    """Each score stands between its mark and its name, or it would seem to be the next player's."""
    rows = math.ceil(len(summary.players) / 2)
    cells = (cell for row in box.grid(1, rows, 0) for cell in row.grid(2, 1, 8))
    seats = zip(short_names(summary.players), inks_of(summary.players), cells, strict=False)
    digits = 18 * len(str(max(summary.scores))) + 4
    for seat, (name, ink, cell) in enumerate(seats):
        won = seat in summary.winners
        colour, face = (PENS[ink].on_card, Face.BOLD) if won else (theme.TEXT, Face.PLAIN)
        mark, rest = cell.left(26, 4)
        score, rest = rest.left(digits, 6)
        yield Art(mark, ink_mark(ink))
        yield Text(score, str(summary.scores[seat]), 26, colour, Face.HEAVY)
        if level := summary.players[seat].computer:
            rest, under = rest.top(rest.h * 0.55, 0)
            yield Text(under, level_name(level), 18, theme.MUTED, Face.PLAIN, LEFT)
        if won:
            rest, cup = rest.left(min(rest.w - 30, painter.width(name, 23)), 2)
            yield Art(cup._replace(w=28), icon("trophy", theme.MAIN))
        yield Text(rest, name, 23, colour, face, LEFT)


def _damaged(cell: Box, game: PastGame, damage: Damage) -> Iterator[Text]:
    title, rest = cell.inset(24, 18).top(52, 6)
    date, rest = rest.bottom(_DATE - 6, 0)
    name, cause = rest.bottom(64, 4)
    yield Text(title, _("Damaged"), 32, theme.DANGER, Face.SKETCH, LEFT)
    why = _("Cause: {cause}").format(cause=said(damage.cause))
    yield Text(cause, why, 23, face=Face.PLAIN, align=LEFT, top=True)
    file = _("File: {file}").format(file=file_name(game))
    yield Text(name, file, 20, theme.MUTED, Face.PLAIN, LEFT)
    yield Text(date, date_of(game), 22, theme.MUTED, Face.PLAIN, LEFT)
