"""Geometry on whole arrays at once. A point is the complex number x + yj."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.geometry import Point, Stroke

Points = NDArray[np.complex128]
Numbers = NDArray[np.float64]
Counts = NDArray[np.intp]
Flags = NDArray[np.bool_]


def as_points(points: Iterable[Point]) -> Points:
    """(x, y) pairs as a flat array of complex numbers."""
    return np.array([complex(x, y) for x, y in points], dtype=np.complex128)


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
    return np.asarray(np.abs((rings[:, :-1].conj() * rings[:, 1:]).imag.sum(axis=1)) / 2)


def enclosed(rings: Points, points: Points) -> Flags:
    """Whether each point (a column) is inside each ring (a row, with its first corner last too)."""
    corners = rings[:, :, None] - points
    a, b = corners[:, :-1], corners[:, 1:]
    rising = b.imag > 0
    passes = ((a.imag > 0) != rising) & (((a.conj() * b).imag > 0) == rising)
    return np.asarray(passes.sum(axis=1) % 2 == 1)
