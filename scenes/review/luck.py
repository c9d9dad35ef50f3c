"""Luck beside skill: a row for each player, of what the die gave and what they made of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.dice import FACES
from game.picture.inks import PENS
from game.picture.primitives import Style, segment
from game.players import Ink
from game.review.story import Feat, Tally
from scenes.language import _, ngettext
from scenes.render import theme
from scenes.render.die import die
from scenes.render.type import Face
from scenes.ui.icons import ink_mark
from scenes.ui.layout import EDGE, Box, Screen
from scenes.ui.pages import page
from scenes.ui.widgets import LEFT, Action, Art, Button, Look, Panel, Plate, Text, Widget

_SHARES = 0.19, 0.2, 0.16, 0.13, 0.16, 0.16
_HEADER = 64
_CHROME = 160
"""What a page needs above and below its body."""
_GAP = 8


class Row(NamedTuple):
    name: str
    status: str
    ink: Ink
    tally: Tally


def luck_page(screen: Screen, rows: Sequence[Row]) -> Panel:
    room = screen.safe.inset(EDGE / 2)
    height = min(room.h - _CHROME, _HEADER + len(rows) * 190)
    return page(
        screen, _("Luck and skill"), height, lambda box: _table(box, rows), width=min(room.w, 1640)
    )


def _table(box: Box, rows: Sequence[Row]) -> Iterator[Widget]:
    header, body = box.top(_HEADER - _GAP, _GAP)
    titles = _("Rolls"), _("Against a fair die"), _("Points per line"), _("Biggest ring")
    for cell, title in zip(_columns(header)[1:], (*titles, _("Best cut")), strict=True):
        yield Text(cell, title, 22, theme.MUTED)
    # One scale for all, so that the bars of different players can be compared.
    tallest = max(1, *(row.tally.faces[face] for row in rows for face in FACES))
    best_luck = max(row.tally.luck for row in rows)
    best_rate = max(row.tally.rate or 0 for row in rows)
    for line, row in zip(body.grid(1, len(rows), _GAP), rows, strict=True):
        who, faces, luck, rate, ring, cut = _columns(line)
        tally = row.tally
        yield Plate(line._replace(w=ring.x - line.x - _GAP))
        yield from _who(who.inset(10, 4), row)
        yield from _faces(faces.inset(4, min(16, line.h / 14)), row, tallest)
        words = _("{rolled}, expected {expected:g}")
        total = words.format(rolled=tally.rolled, expected=tally.expected)
        signed = f"{tally.luck:+g}".replace("-", "\N{MINUS SIGN}") if tally.luck else "0"
        yield from _figure(luck, signed, total, best=0 < best_luck == tally.luck)
        made = _("{points} from {lines}").format(points=tally.score, lines=tally.rolled)
        shown = "\N{EN DASH}" if tally.rate is None else f"{tally.rate:.2f}"
        yield from _figure(rate, shown, made, best=0 < best_rate == tally.rate)
        yield _feat(ring, "ring", tally.ring)
        yield _feat(cut, "cut", tally.cut)


def _columns(line: Box) -> list[Box]:
    cells, rest = [], line
    for share in _SHARES:
        cell, rest = rest.left((line.w + _GAP) * share - _GAP, _GAP)
        cells.append(cell)
    return cells


def _who(box: Box, row: Row) -> Iterator[Widget]:
    mark, words = box.left(40, 8)
    yield Art(mark.centred(40, 40), ink_mark(row.ink))
    if row.status:
        words, status = words.centred(words.w, min(words.h, 96)).grid(1, 2, 0)
        yield Text(status, row.status, 20, theme.MUTED, Face.PLAIN, LEFT, top=True)
    yield Text(words.centred(words.w, min(words.h, 46)), row.name, 30, align=LEFT)


def _faces(box: Box, row: Row, tallest: int) -> Iterator[Widget]:
    """A bar for each face, with its count, and a dashed line where a fair die would bring them."""
    dice, bars = box.bottom(min(box.h * 0.3, box.w / 7.5), 2)
    label = min(26, bars.h * 0.42)
    scale, floor = (bars.h - label) / tallest, bars.y + bars.h
    for face, cell, column in zip(FACES, dice.grid(6, 1, 2), bars.grid(6, 1, 2), strict=True):
        count = row.tally.faces[face]
        height = max(2, count * scale)
        bar = Box(column.x, floor - height, column.w, height).inset(column.w * 0.16, 0)
        yield Art(cell, die(face), (2.3, 2.3))
        yield Plate(bar, PENS[row.ink].on_card, radius=3)
        above = Box(column.x, bar.y - label, column.w, label)
        yield Text(above, str(count) if count else "", 19, theme.TEXT, Face.PLAIN)
    fair = Box(bars.x, floor - scale * row.tally.faces.total() / len(FACES) - 2, bars.w, 4)
    dashes = segment((-fair.w / 2, 0), (fair.w / 2, 0), Style(theme.MUTED, 2, dash=(5, 7)))
    yield Art(fair, (dashes,), (fair.w, fair.h))


def _figure(box: Box, figure: str, detail: str, *, best: bool) -> Iterator[Widget]:
    """The best in a column has a star, as well as the colour."""
    box = box.centred(box.w - 8, min(box.h - 4, 124))
    large, small = box.top(box.h * 0.54, 0)
    colour = theme.MAIN if best else theme.TEXT
    yield Text(large, f"\N{BLACK STAR} {figure}" if best else figure, 46, colour, Face.HEAVY)
    yield Text(small, detail, 21, theme.MUTED, Face.PLAIN, top=True)


def _feat(box: Box, kind: str, feat: Feat | None) -> Widget:
    if feat is None:
        return Text(box, "\N{EN DASH}", 28, theme.DISABLED)
    words = ngettext("{count} point", "{count} points", feat.size)
    if kind == "cut":
        words = ngettext("Path of {count} line", "Path of {count} lines", feat.size)
    action = Action(kind, feat.step)
    return Button(box, action, words.format(count=feat.size), look=Look.OUTLINED, size=26)
