"""The picture that players take home: the sheet on the table, above the players' cards."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.match import Match
from game.picture.figures import flatten
from game.picture.illustrator import Illustrator
from game.picture.inks import PAPER, PENS, blend, mark
from game.picture.lettering import CENTRE, LEFT, RIGHT, Area, Caption
from game.picture.primitives import Drawing, Path, Primitive, Style
from game.players import Ink, inks_of
from game.vectors import Vector

TITLE = "Hardscrabble"
_MARGIN = 56
_INNER = 1400
_TALLEST_SHEET = 2000
_HEADER, _VERDICT, _CARD, _GAP, _FOOTER = 150, 124, 112, 16, 84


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
    verdict = Area(_MARGIN, paper.y + paper.h + 18, _INNER, _VERDICT - 36)
    cards = _card_areas(len(inks), paper.y + paper.h + _VERDICT)
    bottom = cards[-1].y + _CARD

    winners = match.winners
    colour = PENS[inks[winners[0]]].on_card if len(winners) == 1 else palette.accent
    parts: list[Primitive | Caption] = [
        _plate(paper, PAPER, 8),
        Caption(Area(_MARGIN, 20, 700, 120), TITLE, 92, palette.text, LEFT, sketched=True),
        Caption(Area(_MARGIN + 700, 70, _INNER - 700, 44), wording.rules, 28, palette.muted, RIGHT),
        Caption(verdict, wording.verdict, 60, colour if winners else palette.muted, CENTRE),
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
        flatten(illustrator.figures(), illustrator.weight),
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


def _card(
    area: Area, ink: Ink, name: str, status: str, score: int, won: bool, palette: Palette
) -> Iterator[Primitive | Caption]:
    x, y, w, h = area
    colour = PENS[ink].on_card
    if won:
        yield _plate(area, colour, 18)
        yield _plate(Area(x + 4, y + 4, w - 8, h - 8), blend(colour, palette.card, 0.1), 14)
    else:
        yield _plate(area, palette.card, 18)
    yield mark(ink, (x + 42, y + h / 2), 17, colour)
    size = 62 if w > 400 else 50
    digits = size * 0.7 * len(str(score))
    room = w - 110 - digits
    yield Caption(Area(x + 76, y + 16, room, 48), name, 36, palette.text, LEFT)
    yield Caption(
        Area(x + 76, y + 62, room, 32), status, 23, colour if won else palette.muted, LEFT
    )
    yield Caption(Area(x + w - 24 - digits, y, digits, h), str(score), size, palette.text, RIGHT)


def _plate(area: Area, colour: str, radius: float) -> Path:
    """A rectangle, whose corners are rounded by the joints of its outline."""
    left, top = area.x + radius, area.y + radius
    right, bottom = area.x + area.w - radius, area.y + area.h - radius
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    return Path((corners,), Style(colour, 2 * radius, colour), closed=True)


Keepsake = ResultPicture  # The released name.
