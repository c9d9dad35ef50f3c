"""Cutting a very large drawing into pieces, so that one part can be painted without the rest."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.picture.primitives import Drawing, Path, Primitive, Style
from game.vectors import Vector, mix

_PIECE = 2500
"""The longest stroke, and the side of the squares that strokes are grouped by, in sheet units."""


def pieces(drawing: Drawing) -> Iterator[Primitive]:
    """Primitives that look as the drawing does. Its hatching comes in patches, the rest whole."""
    for primitive in drawing:
        if not (isinstance(primitive, Path) and all(len(part) == 2 for part in primitive.parts)):
            yield primitive
            continue
        patches: dict[Vector, list[tuple[Vector, Vector]]] = {}
        for a, b in primitive.parts:
            for start, end in _cut(a, b, primitive.style):
                square = start[0] // _PIECE, start[1] // _PIECE
                patches.setdefault(square, []).append((start, end))
        yield from (primitive._replace(parts=tuple(patch)) for patch in patches.values())


def _cut(a: Vector, b: Vector, style: Style) -> Iterator[tuple[Vector, Vector]]:
    """Cuts fall where a dash begins, so the pattern runs on unbroken."""
    period = sum(style.dash) if style.dash else _PIECE
    step, length = period * max(1, _PIECE // period), math.dist(a, b)
    cuts = (mix(a, b, number * step / length) for number in range(1, math.ceil(length / step)))
    return pairwise([a, *cuts, b])
