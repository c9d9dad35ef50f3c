"""A knockout's bracket in felt pen, on as many pages as keep its names large."""

from collections.abc import Iterator
from functools import partial

from game.evening.evening import Evening
from game.picture.felt import wave
from game.picture.primitives import Path, Style
from game.tournament.knockout import Fixture, arrival
from game.tournament.tournament import Format, Tournament
from game.vectors import Vector, mix
from scenes.base.big_sheet import Slide
from scenes.language import _
from scenes.night.labels import ink_colour, name_text
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.render.props import chip, crown
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, RIGHT, Art, Lettering, Picture, Plate, Text, Widget

_LEAST_ROW, _LEAST_COLUMN = 49, 232
_Folded = frozenset[int]
"""The tables that have a page of their own, and appear on this one only as their winner."""


def bracket_slides(evening: Evening, cup: Tournament, room: Box) -> list[Slide]:
    """The page of the next table comes first. One with no name on it yet is left out."""
    if not (final := cup.bracket):
        return []
    rows = max(cup.seats, int(room.h // _LEAST_ROW))
    rounds = max(2, int(room.w // _LEAST_COLUMN) - 1)
    folded: _Folded = frozenset()
    pages: list[tuple[Fixture, _Folded]] = []
    while final.number not in folded:
        fitting = [
            table
            for table in _tables(final, folded)
            if _rows(table, folded) <= rows and _rounds(table, folded) <= rounds
        ]
        largest = max(fitting, key=partial(_rows, folded=folded))
        pages.append((largest, folded))
        folded |= {largest.number}
    order = [table.number for table in final.walk()]
    called = {table.number for table in final.walk() if table.ready and table.players == cup.table}
    pages = [page for page in pages if any(table.players for table in _tables(*page))]
    pages.sort(
        key=lambda page: (
            called.isdisjoint(table.number for table in _tables(*page)),
            order.index(page[0].number),
        )
    )
    return [
        partial(_page, evening, cup, *page, f"{number} / {len(pages)}" * (len(pages) > 1))
        for number, page in enumerate(pages, 1)
    ]


def _shown(entrant: Fixture | str, folded: _Folded) -> Fixture | None:
    return entrant if isinstance(entrant, Fixture) and entrant.number not in folded else None


def _tables(table: Fixture, folded: _Folded) -> Iterator[Fixture]:
    yield table
    for feeder in table.feeders:
        if feeder.number not in folded:
            yield from _tables(feeder, folded)


def _rows(table: Fixture, folded: _Folded) -> int:
    feeders = (_shown(entrant, folded) for entrant in table.entrants)
    return max(1, sum(_rows(feeder, folded) if feeder else 1 for feeder in feeders))


def _rounds(table: Fixture, folded: _Folded) -> int:
    return 1 + max(each.depth for each in _tables(table, folded)) - table.depth


def _page(
    evening: Evening, cup: Tournament, top: Fixture, folded: _Folded, page: str, box: Box
) -> Iterator[Widget]:
    tree = _Tree(evening, cup, top, folded, box)
    corner, rest = box.right(tree.width * 0.92)[0].top(104, 0)
    title = _("Knockout") if cup.format is Format.KNOCKOUT else _("Finals")
    yield Lettering(corner, title, 76, align=RIGHT, tilt=2)
    yield Text(rest.top(50)[0], page, 40, theme.PENCIL, align=RIGHT)
    yield from tree.widgets


class _Tree:
    """One page's widgets. Each name stands on a line, which leads to the table that it sits at."""

    def __init__(
        self, evening: Evening, cup: Tournament, top: Fixture, folded: _Folded, box: Box
    ) -> None:
        self._evening, self._cup, self._folded, self._box = evening, cup, folded, box
        rounds, rows = _rounds(top, folded), _rows(top, folded)
        self.width = box.w / (rounds + 1)
        self._step = box.h / (rows + 0.2) if rows > 4 else box.h / (rows + 1)
        self._height = min(self._step, 104)
        self._y = box.y + (self._step * 0.05 if rows > 4 else self._height / 2)
        self._lines: list[Path] = []
        self._marks: list[Widget] = []
        self._words: list[Widget] = []
        y = self._table(top, rounds - 1)
        self._entry(top.winner, None, rounds, y)
        if not top.depth:
            side = min(150, self.width * 0.5)
            x = box.x + (rounds + 0.5) * self.width - side / 2
            self._words.append(Picture(Box(x, y - self._height - side * 0.85, side, side), crown))
        lines = Art(box, tuple(self._lines), (box.w, box.h))
        self.widgets = *self._marks, lines, *self._words

    def _table(self, table: Fixture, column: int) -> float:
        """Lay out a table's entrants in a column. Returns the height of the line that leaves it."""
        heights = []
        for entrant in table.entrants:
            if feeder := _shown(entrant, self._folded):
                heights.append(self._table(feeder, column - 1))
            else:
                self._y += self._step
                heights.append(self._y)
            self._entry(arrival(entrant), table, column, heights[-1])
        if not heights:
            self._y += self._step
            return self._y
        x, middle = self._box.x + (column + 1) * self.width, (heights[0] + heights[-1]) / 2
        self._line((x, heights[0]), (x, heights[-1]), None)
        for entrant, y in zip(table.entrants, heights, strict=True):
            if table.winner and arrival(entrant) == table.winner:
                self._line((x, y), (x, middle), table.winner)
        return middle

    def _entry(self, name: str | None, table: Fixture | None, column: int, y: float) -> None:
        left = self._box.x + column * self.width
        is_out = bool(
            table and name != table.winner and (table.settled or name not in table.players)
        )
        self._line((left, y), (left + self.width, y), None if is_out else name)
        if name is None:
            return
        box = Box(left + 10, y - self._height + 3, self.width - 18, self._height - 7)
        if table and table.ready and name in (self._cup.table or ()):
            self._marks.append(Plate(box.inset(-3, -1), theme.NOTE, radius=10))
        size, side = round(min(66, box.h * 0.86, box.w * 0.14)), min(56, box.h - 4, box.w * 0.14)
        mark, box = box.left(side, 8)
        self._words.append(Picture(mark.centred(side, side), chip, (self._evening.ink_of(name),)))
        colour = theme.PENCIL if is_out else theme.DARK
        if table and (table.game or is_out):
            scores = table.game.scores if table.game else ()
            points = {each.name: str(each.points) for each in scores}
            score, box = box.right(size * 1.4, 2)
            self._words.append(Text(score, points.get(name, "–"), size, colour, Face.HEAVY, RIGHT))
        face = Face.PLAIN if is_out else Face.BOLD
        self._words.append(name_text(box, name, size, colour, face, LEFT))

    def _line(self, start: Vector, end: Vector, name: str | None) -> None:
        """In the ink of a guest who is still on it, and otherwise in pencil."""
        (x, y), along = self._box.middle, (mix(start, end, step / 4) for step in range(5))
        points = tuple(
            (at[0] - x + wave(at, 1) * 1.6, at[1] - y + wave(at, 2) * 1.6) for at in along
        )
        style = (
            Style(ink_colour(self._evening.ink_of(name)), 6) if name else Style(theme.PENCIL, 2.5)
        )
        self._lines.append(Path((points,), style))
