"""The picture that players take home: the sheet on the table, above the players' cards."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.match import Match
from game.picture.figures import flatten
from game.picture.illustrator import Illustrator
from game.picture.inks import PAPER, PENCIL, PENS, STICKER, blend, mark
from game.picture.leaves import BACKING, LEAF, LEAF_COLOUR, Corners, backing_colours
from game.picture.lettering import CENTRE, LEFT, RIGHT, Area, Caption
from game.picture.primitives import Disc, Drawing, Path, Primitive, Style
from game.players import Ink, inks_of
from game.vectors import Vector

TITLE = "Hardscrabble"
_MARGIN = 56
_INNER = 1400
_TALLEST_SHEET = 2000
_HEADER, _VERDICT, _CARD, _GAP, _FOOTER = 170, 136, 112, 18, 84
_EDGE = 7
"""The thickness of a card."""
PNG_ZOOM = 1.6
"""The pixels of a PNG file for each of the picture's units."""


class BareSheet(Path):
    """The sheet among a picture's furniture. Whoever prints it may lay the paper's grain there."""

    __slots__ = ()


class Wording(NamedTuple):
    """All that the picture says, in the reader's language. `names` and `statuses` are by seat."""

    names: tuple[str, ...]
    statuses: tuple[str, ...]
    verdict: str
    rules: str
    credit: str
    dead: str


class Palette(NamedTuple):
    """The #RRGGBB colours of everything but the paper and the inks."""

    table: str
    card: str
    """The shadows of the cards and of the sheet."""
    text: str
    muted: str
    accent: str


class ResultPicture(NamedTuple):
    """A laid-out picture, in pixels. From the bottom up: table, furniture, ink and captions."""

    size: tuple[int, int]
    table: str
    """The colour of the background."""
    furniture: Drawing
    """The paper, the cards and the players' marks."""
    ink: Drawing
    """What is on the sheet, in sheet units. Multiply by `scale` and add `corner` for pixels."""
    scale: float
    corner: Vector
    captions: tuple[Caption, ...]
    description: str
    """The result with the names uncut, for a screen reader or a search."""


def compose(match: Match, wording: Wording, palette: Palette) -> ResultPicture:
    """Lay out the picture of a match, finished or not.

    Its size depends on the sheet's shape and the number of players, and on nothing else.
    """
    inks, sheet = inks_of(match.players), match.options.sheet
    scale = min(_INNER / sheet[0], _TALLEST_SHEET / sheet[1])
    width, height = sheet[0] * scale, sheet[1] * scale
    paper = Area(_MARGIN + (_INNER - width) / 2, _HEADER, width, height)
    verdict = Area(_MARGIN, paper.y + paper.h + 28, _INNER, _VERDICT - 40)
    cards = _card_areas(len(inks), paper.y + paper.h + _VERDICT)
    bottom = cards[-1].y + _CARD

    winners = match.winners
    colour = palette.text if winners else palette.muted
    parts: list[Primitive | Caption] = [
        *_pad(paper, inks[winners[0]] if len(winners) == 1 else None, palette.card),
        Caption(Area(_MARGIN, 14, 760, 130), TITLE, 82, palette.accent, LEFT, sketched=True),
        Caption(Area(_MARGIN + 760, 76, _INNER - 760, 44), wording.rules, 28, palette.muted, RIGHT),
        Caption(verdict, wording.verdict, 56, colour, CENTRE, sketched=True),
        Caption(Area(_MARGIN, bottom + 24, _INNER, 36), wording.credit, 22, palette.muted, CENTRE),
    ]
    seats = zip(cards, inks, wording.names, wording.statuses, match.scores, strict=True)
    for seat, card in enumerate(seats):
        parts += _card(*card, seat in winners, palette)
    scores = (f"{name}: {score}" for name, score in zip(wording.names, match.scores, strict=True))
    illustrator = Illustrator(match.sheet, sheet, inks, wording.dead)
    return ResultPicture(
        (_INNER + 2 * _MARGIN, round(bottom + _FOOTER)),
        palette.table,
        tuple(part for part in parts if not isinstance(part, Caption)),
        flatten(illustrator.figures(), illustrator.weight, scale * PNG_ZOOM),
        scale,
        paper[:2],
        tuple(part for part in parts if isinstance(part, Caption)),
        f"{wording.verdict} ({', '.join(scores)})",
    )


def _card_areas(count: int, top: float) -> list[Area]:
    """One row or two, each centred."""
    columns = count if count <= 4 else math.ceil(count / 2)
    step = min(560, (_INNER + _GAP) / columns)
    areas = []
    for seat in range(count):
        row, column = divmod(seat, columns)
        left = _MARGIN + (_INNER + _GAP - step * min(columns, count - row * columns)) / 2
        areas.append(Area(left + column * step, top + row * (_CARD + _GAP), step - _GAP, _CARD))
    return areas


def _pad(paper: Area, ink: Ink | None, shade: str) -> Iterator[Primitive]:
    """The sheet, on another leaf and on a backing sheet in the winner's ink."""
    x, y, w, h = paper
    square = (x, y), (x + w, y), (x + w, y + h), (x, y + h)

    def leaf(slips: Corners, drop: float = 0) -> tuple[tuple[Vector, ...]]:
        moved = zip(square, slips, strict=True)
        return (tuple((x + dx + drop / 2, y + dy + drop) for (x, y), (dx, dy) in moved),)

    colour, edge = backing_colours(ink)
    for blur in 18, 11, 4:
        yield Path(leaf(BACKING, 6), Style(shade, blur, opacity=0.18), closed=True)
    yield Path(leaf(BACKING), Style(blend(edge, colour, 0.45), 2, colour), closed=True)
    yield Path(leaf(LEAF, 2.5), Style(shade, 3, opacity=0.3), closed=True)
    yield Path(leaf(LEAF), Style(fill=LEAF_COLOUR), closed=True)
    yield BareSheet((square,), Style(fill=PAPER), closed=True)


def _card(
    area: Area, ink: Ink, name: str, status: str, score: int, won: bool, palette: Palette
) -> Iterator[Primitive | Caption]:
    """A winner's card is in their ink, and the others are paper."""
    x, y, w, h = area
    colour = PENS[ink].on_paper
    face, letters, quiet = (colour, STICKER, STICKER) if won else (PAPER, colour, PENCIL)
    yield _plate(Area(x - 1, y + 6, w + 4, h), palette.card, 21)
    yield _plate(area, blend(palette.card, face, 0.3), 18)
    h -= _EDGE
    yield _plate(Area(x, y, w, h), face, 18)
    middle = x + 44, y + h / 2
    yield Disc(middle, 29, Style(fill=letters))
    yield Disc(middle, 23, Style(face, 2, dash=(5, 7.04)))
    yield mark(ink, middle, 12, face)
    size = 62 if w > 400 else 50
    digits = size * 0.7 * len(str(score))
    room = w - 114 - digits
    yield Caption(Area(x + 84, y + 10, room, 52), name, 32, letters, LEFT, sketched=True)
    yield Caption(Area(x + 84, y + 62, room, 32), status, 22, quiet, LEFT)
    yield Caption(Area(x + w - 22 - digits, y, digits, h), str(score), size, letters, RIGHT)


def _plate(area: Area, colour: str, radius: float) -> Path:
    """A rectangle, whose corners are rounded by the joints of its outline."""
    left, top = area.x + radius, area.y + radius
    right, bottom = area.x + area.w - radius, area.y + area.h - radius
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    return Path((corners,), Style(colour, 2 * radius, colour), closed=True)


Keepsake = ResultPicture  # The released name.
