"""How each ink looks. Colour never stands alone: every ink has its own mark and its own hatch."""

import math
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from game.geometry import edges
from game.picture.primitives import Disc, Path, Style
from game.players import Ink
from game.vectors import Vector, polar

PAPER = "#FBF6EA"
PENCIL = "#57534A"
HIGHLIGHTER = "#FFD35C"
STICKER = "#FFFDF7"
"""The white edge of a label that lies over ink."""


class Hatch(NamedTuple):
    """The pattern that fills a live shape: parallel strokes at each angle, in sheet units."""

    degrees: tuple[int, ...]
    spacing: float
    width: float = 14
    dash: tuple[float, float] | None = None


class InkStyle(NamedTuple):
    """One ink's look. Its two #RRGGBB colours are for the light paper and for the dark cards."""

    on_paper: str
    on_card: str
    outline: tuple[Vector, ...]
    """The dot's mark, around the origin and about 1 in radius. Empty for a disc."""
    hatch: Hatch


def _star(points: int, outer: float, inner: float) -> tuple[Vector, ...]:
    return tuple(
        polar((0, 0), math.pi * (step / points - 0.5), inner if step % 2 else outer)
        for step in range(2 * points)
    )


def _mirrored(*right: Vector) -> tuple[Vector, ...]:
    return (*right, *((-x, y) for x, y in reversed(right)))


_SQUARE = _mirrored((0.8, -0.8), (0.8, 0.8))
_TRIANGLE = ((0, -1.15), (1.08, 0.75), (-1.08, 0.75))
_DIAMOND = ((0, -1.2), (0.95, 0), (0, 1.2), (-0.95, 0))
_CROSS = _mirrored((0.27, -1), (0.27, -0.27), (1, -0.27), (1, 0.27), (0.27, 0.27), (0.27, 1))
_HEART = _mirrored(
    (0.02, -0.42), (0.25, -0.8), (0.55, -0.9), (0.85, -0.76), (1.02, -0.42), (0.9, 0.04), (0.02, 1)
)
_HOURGLASS = _mirrored((0.88, -0.92), (0.18, 0), (0.88, 0.92))

PENS = {
    Ink.RED: InkStyle("#C8321F", "#FF8A78", (), Hatch((-45,), 85)),
    Ink.BLUE: InkStyle("#1B5FC1", "#84B6FF", _SQUARE, Hatch((45,), 85)),
    Ink.GREEN: InkStyle("#0B7D62", "#55D6B3", _TRIANGLE, Hatch((0,), 85)),
    Ink.AMBER: InkStyle("#9C6200", "#FFC65C", _DIAMOND, Hatch((90,), 85)),
    Ink.PURPLE: InkStyle("#7B35A8", "#CFA1F0", _star(5, 1.22, 0.54), Hatch((45, -45), 140, 12)),
    Ink.BLACK: InkStyle("#23272C", "#D9DDE2", _CROSS, Hatch((0, 90), 140, 12)),
    Ink.PINK: InkStyle("#BF3482", "#FF9CCF", _HEART, Hatch((30,), 125, 42, (2, 123))),
    Ink.TEAL: InkStyle("#0E7490", "#6FD6EE", _HOURGLASS, Hatch((-20,), 120, 24, (95, 85))),
}


def blend(colour: str, onto: str, share: float) -> str:
    """`share` of one #RRGGBB colour over another."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(onto[1:]), strict=True)
    return "#" + bytes(round(b + (a - b) * share) for a, b in pairs).hex()


def mark(ink: Ink, at: Vector, radius: float, colour: str, fill: str | None = None) -> Path | Disc:
    """An ink's dot. A `fill` of another colour makes it hollow."""
    style = Style(colour, radius * 0.28, fill or colour)
    if not PENS[ink].outline:
        return Disc(at, radius * 0.9, style)
    corners = tuple((at[0] + x * radius, at[1] + y * radius) for x, y in PENS[ink].outline)
    return Path((corners,), style, closed=True)


def hatching(
    ring: Sequence[Vector], degrees: float, spacing: float, holes: Sequence[Sequence[Vector]] = ()
) -> list[tuple[Vector, Vector]]:
    """Parallel strokes that fill a ring, convex or not, except for the rings `holes` inside it."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    turned = ([(x * cos + y * sin, y * cos - x * sin) for x, y in each] for each in (ring, *holes))
    rows: dict[int, list[float]] = {}
    for (u1, v1), (u2, v2) in chain.from_iterable(map(edges, turned)):
        for row in range(math.ceil(min(v1, v2) / spacing), math.ceil(max(v1, v2) / spacing)):
            rows.setdefault(row, []).append(u1 + (u2 - u1) * (row * spacing - v1) / (v2 - v1))
    strokes: list[tuple[Vector, Vector]] = []
    for row, cuts in rows.items():
        v = row * spacing
        ends = [(u * cos - v * sin, u * sin + v * cos) for u in sorted(cuts)]
        strokes += zip(ends[::2], ends[1::2], strict=True)
    return strokes


Pen = InkStyle  # The released name.
