"""Geometry on whole arrays at once. A point is the complex number x + yj."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.geometry import Point, Stroke
from game.options import GAP, LONGEST

Points = NDArray[np.complex128]
Numbers = NDArray[np.float64]
Counts = NDArray[np.intp]
Flags = NDArray[np.bool_]

NEAR = LONGEST + GAP
"""Two lines whose middles are further apart than this can neither cross nor come too close."""
FEW_PAIRS = 500_000
"""Up to this many pairs, comparing them all is quicker than sorting the points into cells."""
_COLUMN = 1 << 20
"""More cells than any column has, so that column * `_COLUMN` + row numbers each cell."""


def as_points(points: Iterable[Point]) -> Points:
    """(x, y) pairs as a flat array of complex numbers."""
    return np.array([complex(x, y) for x, y in points], dtype=np.complex128)


def as_lines(strokes: Iterable[Stroke]) -> tuple[Points, Points]:
    """The strokes' starts, and their ends."""
    ends = as_points(end for stroke in strokes for end in stroke)
    return ends[::2], ends[1::2]


def as_strokes(chain: Points) -> tuple[Stroke, ...]:
    """The strokes between a chain's corners. Repeated corners are padding, and are skipped."""
    corners = [(round(corner.real), round(corner.imag)) for corner in chain.tolist()]
    return tuple((a, b) for a, b in pairwise(corners) if a != b)


def offset_from(point: Points, a: Points, b: Points) -> Points:
    """The step to each point from the nearest spot of its segment ab, which may have no length."""
    along, offset = b - a, point - a
    share = (offset * along.conj()).real / (along.real**2 + along.imag**2 + 1e-12)
    return np.asarray(offset - along * np.minimum(np.maximum(share, 0), 1))


def gap_squared(point: Points, a: Points, b: Points) -> Numbers:
    """The squared distance from each point to its segment ab."""
    away = offset_from(point, a, b)
    return np.asarray(away.real**2 + away.imag**2)


def crossing(a: Points, b: Points, c: Points, d: Points) -> Flags:
    """Whether each ab and cd pass through each other, as `geometry.crosses` decides it."""
    first, second = (b - a).conj(), (d - c).conj()
    parted = (first * (c - a)).imag * (first * (d - a)).imag < 0
    return np.asarray(parted & ((second * (a - c)).imag * (second * (b - c)).imag < 0))


def areas(rings: Points) -> Numbers:
    """The area of each row, whose last corner repeats its first."""
    return np.abs(signed_areas(rings))


def signed_areas(chains: Points) -> Numbers:
    """Each row's share of a ring's area. Round a ring they add up to its area, or to minus that."""
    return np.asarray((chains[:, :-1].conj() * chains[:, 1:]).imag.sum(axis=1) / 2)


def enclosed(rings: Points, points: Points) -> Flags:
    """Whether each point (a column) is inside each ring (a row, with its first corner last too).

    A ring may also be given in parts, whose answers combine by exclusive or.
    """
    starts, ends = rings[:, :-1].ravel(), rings[:, 1:].ravel()
    edge, point = level_pairs(starts, ends, points.imag)
    a, b = starts[edge] - points[point], ends[edge] - points[point]
    passes = ((a.conj() * b).imag > 0) == (b.imag > 0)
    inside = np.zeros((len(rings), len(points)), dtype=np.bool_)
    np.logical_xor.at(inside, (edge[passes] // (rings.shape[1] - 1), point[passes]), True)
    return inside


def level_pairs(a: Points, b: Points, heights: Numbers) -> tuple[Counts, Counts]:
    """The indices of each segment ab and each height that it reaches, its greatest y excepted."""
    order = np.argsort(heights)
    first, last = np.searchsorted(heights[order], np.sort([a.imag, b.imag], axis=0))
    segment, rank = _ranges(first, last)
    return segment, order[rank]


def near_pairs(some: Points, others: Points, reach: float) -> tuple[Counts, Counts]:
    """The indices of each pair of points under about `reach` apart, in ascending order."""
    if some.size * others.size <= FEW_PAIRS:
        x, y = some.real.astype(np.float32), some.imag.astype(np.float32)
        to_x, to_y = others.real.astype(np.float32), others.imag.astype(np.float32)
        near = (x[:, None] - to_x) ** 2 + (y[:, None] - to_y) ** 2 < reach**2
        return np.divmod(np.flatnonzero(near), max(1, others.size))
    own, cells = (each.real // reach * _COLUMN + each.imag // reach for each in (some, others))
    order = np.argsort(cells)
    # The nine cells round a point are three runs of three numbers.
    middles = (own[:, None] + np.array([-_COLUMN, 0, _COLUMN])).ravel()
    run, rank = _ranges(*np.searchsorted(cells[order], [middles - 1, middles + 2]))
    one, other = run // 3, order[rank]
    close = np.abs(some[one] - others[other]) < reach
    return np.divmod(np.sort(one[close] * others.size + other[close]), others.size)


def _ranges(starts: Counts, stops: Counts) -> tuple[Counts, Counts]:
    """The index of each range, beside each number in it."""
    sizes = stops - starts
    index = np.repeat(np.arange(len(sizes)), sizes)
    return index, np.arange(len(index)) + (stops - np.cumsum(sizes))[index]
