"""Luck beside skill: a row for each player, of what the die gave and what they made of it."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.dice import FACES
from game.geometry import Point
from game.picture.primitives import Path, Style, segment
from game.review.story import Feat, Tally
from game.vectors import Vector, bounds
from scenes.base.table import Table
from scenes.language import _, decimal, with_count
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.render.props import flat_face
from scenes.ui.icons import ink_mark
from scenes.ui.layout import EDGE, Box, Screen
from scenes.ui.pages import page
from scenes.ui.widgets import LEFT, Action, Art, Button, Panel, Picture, Plate, Text, Widget

_SHARES = 0.18, 0.19, 0.18, 0.15, 0.15, 0.15
_HEADER = 64
_CHROME = 160
"""The height that a page's title and padding add to its body, in layout units."""
_GAP = 8


def luck_page(screen: Screen, table: Table, tallies: Sequence[Tally]) -> Panel:
    """The page, with a row for each seat's tally.

    The buttons for a biggest ring and a best cut fire "ring" and "cut", with the step to go to.
    """
    room = screen.safe.inset(EDGE * 0.7)
    height = min(room.h - _CHROME, _HEADER + len(tallies) * 200)
    fill = partial(_rows, table, tallies)
    return page(screen, _("Luck and skill"), height, fill, width=min(room.w, 1640))


def _rows(table: Table, tallies: Sequence[Tally], box: Box) -> Iterator[Widget]:
    header, body = box.top(_HEADER - _GAP, _GAP)
    titles = (
        _("Rolls"),
        _("Luck: against a fair die"),
        _("Skill: points per line"),
        _("Biggest ring"),
        _("Best cut"),
    )
    for cell, title in zip(_columns(header)[1:], titles, strict=True):
        yield Text(cell, title, 22, theme.MUTED)
    # One scale for all, so that the bars of different players can be compared.
    tallest = max(1, *(tally.faces[face] for tally in tallies for face in FACES))
    luckiest = _alone_at_top([tally.luck for tally in tallies])
    ablest = _alone_at_top([tally.rate or 0 for tally in tallies])
    for seat, line in enumerate(body.grid(1, len(tallies), _GAP)):
        who, faces, luck, rate, ring, cut = _columns(line)
        tally = tallies[seat]
        yield Plate(line, theme.WHITE, theme.RULE, line=2)
        yield from _who(who.inset(10, 4), table, seat)
        yield from _faces(faces.inset(4, line.h / 14), tally, table.card_colour(seat), tallest)
        # Translators: the sum of a player's rolls, and then what a fair die gives on average.
        rolled = _("Rolled {total}").format(total=tally.rolled)
        expected = _("Expected {total}").format(total=decimal(tally.expected, "g"))
        signed = decimal(tally.luck, "+g").replace("-", "\N{MINUS SIGN}") if tally.luck else "0"
        yield from _figure(luck, signed, rolled, expected, best=seat == luckiest)
        shown = "\N{EN DASH}" if tally.rate is None else decimal(tally.rate, ".2f")
        yield from _figure(rate, shown, f"{tally.score} ÷ {tally.rolled}", best=seat == ablest)
        yield _feat(ring, table, tally.ring, is_ring=True)
        yield _feat(cut, table, tally.cut, is_ring=False)


def _alone_at_top(values: list[float]) -> int | None:
    """The index of the largest value, unless it is shared or not above 0."""
    top = max(values)
    return values.index(top) if top > 0 and values.count(top) == 1 else None


def _columns(line: Box) -> list[Box]:
    cells, rest = [], line
    for share in _SHARES:
        cell, rest = rest.left((line.w + _GAP) * share - _GAP, _GAP)
        cells.append(cell)
    return cells


def _who(box: Box, table: Table, seat: int) -> Iterator[Widget]:
    mark, words = box.left(40, 8)
    yield Art(mark.centred(40, 40), ink_mark(table.inks[seat]))
    if table.director.is_helped(seat):
        words, status = words.centred(words.w, min(words.h, 96)).grid(1, 2, 0)
        yield Text(status, _("Helping hand"), 20, theme.MUTED, Face.PLAIN, LEFT, top=True)
    name = words.centred(words.w, min(words.h, 46))
    yield Text(name, table.names[seat], 30, table.card_colour(seat), Face.SKETCH, LEFT)


def _faces(box: Box, tally: Tally, colour: str, tallest: int) -> Iterator[Widget]:
    """A bar for each face, with its count, and a dashed line where a fair die would bring them."""
    dice, bars = box.bottom(min(box.h * 0.3, box.w / 7.5), 2)
    label = min(26, bars.h * 0.42)
    scale, floor = (bars.h - label) / tallest, bars.y + bars.h
    fair = Box(bars.x, floor - scale * tally.faces.total() / len(FACES) - 2, bars.w, 4)
    dashes = segment((-fair.w / 2, 0), (fair.w / 2, 0), Style(theme.MUTED, 2, dash=(5, 7)))
    yield Art(fair, (dashes,), (fair.w, fair.h))
    for face, cell, column in zip(FACES, dice.grid(6, 1, 2), bars.grid(6, 1, 2), strict=True):
        count = tally.faces[face]
        height = max(2, count * scale)
        bar = Box(column.x, floor - height, column.w, height).inset(column.w * 0.16, 0)
        yield Picture(cell, flat_face, (face, theme.WHITE))
        yield Plate(bar, colour, radius=3)
        above = Box(column.x, min(bar.y, fair.y) - label, column.w, label)
        yield Text(above, str(count) if count else "", 19, theme.TEXT, Face.PLAIN)


def _figure(box: Box, figure: str, *details: str, best: bool) -> Iterator[Widget]:
    """A large number over its details. The `best` in a column has a star as well as a colour."""
    box = box.centred(box.w - 8, min(box.h - 4, 124))
    large, small = box.top(box.h * 0.5, 0)
    cells = small.grid(1, 2, 0)
    if small.h < 48:
        cells, details = [small], (" · ".join(details),)
    colour = theme.MAIN if best else theme.TEXT
    yield Text(large, f"\N{BLACK STAR} {figure}" if best else figure, 46, colour, Face.SCORE)
    for cell, detail in zip(cells, details, strict=False):
        yield Text(cell, detail, 21, theme.MUTED, Face.PLAIN)


def _feat(box: Box, table: Table, feat: Feat | None, *, is_ring: bool) -> Widget:
    """A button that goes to a ring or a cut, with a sketch of it."""
    if feat is None:
        return Text(box, "\N{EN DASH}", 28, theme.MUTED)
    outcome, colour = feat.outcome, table.card_colour(feat.outcome.seat)
    if is_ring and outcome.shape:
        words = with_count("{count} point", "{count} points", feat.size)
        parts = [((*outcome.shape.ring, outcome.shape.ring[0]), colour)]
    else:
        # Translators: the length of the rival's path that a player cut.
        words = with_count("{count}-line path", "{count}-line path", feat.size)
        parts = [((line.a, line.b), table.card_colour(line.owner)) for line in outcome.crossings]
        parts.append((outcome.stroke, colour))
    inner = box.inset(10, 8)
    if box.h > 110:
        (sketch, label), size = inner.inset(0, 6).top(inner.h * 0.56, 2), 25
    else:
        (sketch, label), size = inner.left(inner.w * 0.22, 4), 20
    face = _sketch(sketch, parts), Text(label, words, size)
    return Button(box, Action("ring" if is_ring else "cut", feat.step), face=face)


def _sketch(box: Box, parts: Sequence[tuple[Sequence[Point], str]]) -> Art:
    """Runs of lines, each with its colour, scaled to fill a box."""
    left, top, right, bottom = bounds([point for points, _colour in parts for point in points])
    scale = min((box.w - 12) / max(1, right - left), (box.h - 12) / max(1, bottom - top))

    def place(point: Point) -> Vector:
        return (point[0] - (left + right) / 2) * scale, (point[1] - (top + bottom) / 2) * scale

    paths = (Path((tuple(map(place, points)),), Style(colour, 4)) for points, colour in parts)
    return Art(box, tuple(paths), (box.w, box.h))
