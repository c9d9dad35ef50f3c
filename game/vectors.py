"""Floating-point geometry, for aiming and for pictures. No rule depends on it.

Lengths are in whatever unit the points are, and angles are in radians.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.geometry import Point

Vector = tuple[float, float]


def whole(point: Vector) -> Point:
    """The nearest point with whole coordinates."""
    return round(point[0]), round(point[1])


def clamp(value: float, low: float, high: float) -> float:
    """The value, held between two limits. If they conflict, `low` wins."""
    return max(low, min(high, value))


def mix(a: Vector, b: Vector, share: float) -> Vector:
    """The point `share` of the way from a to b."""
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def heading(a: Vector, b: Vector) -> float:
    """The direction from a to b, from -pi to pi: 0 is along x, and pi/2 along y."""
    return math.atan2(b[1] - a[1], b[0] - a[0])


def polar(origin: Vector, angle: float, length: float) -> Vector:
    """The point `length` away from the origin, at an angle as `heading` gives it."""
    return origin[0] + length * math.cos(angle), origin[1] + length * math.sin(angle)


def bend(a: Vector, b: Vector, c: Vector) -> float:
    """How far a path through a, b and c turns at b: 0 (straight on) to pi (straight back)."""
    return abs(math.remainder(heading(b, c) - heading(a, b), math.tau))


def nearest_on(point: Vector, a: Vector, b: Vector) -> Vector:
    """The point of the segment ab that is nearest to `point`."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy or 1)
    return mix(a, b, clamp(along, 0, 1))


def distance_to(point: Vector, a: Vector, b: Vector) -> float:
    """The distance from a point to the nearest point of the segment ab."""
    return math.dist(point, nearest_on(point, a, b))


def intersection(a: Vector, b: Vector, c: Vector, d: Vector) -> Vector:
    """Where two segments that are known to cross do so."""
    dx, dy = d[0] - c[0], d[1] - c[1]
    reach = (c[0] - a[0]) * dy - (c[1] - a[1]) * dx
    return mix(a, b, reach / ((b[0] - a[0]) * dy - (b[1] - a[1]) * dx))


def centre(points: Sequence[Vector]) -> Vector:
    """The mean of one or more points."""
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def bounds(points: Sequence[Vector], pad: float = 0) -> tuple[float, float, float, float]:
    """Left, top, right and bottom of the box round one or more points, `pad` wider all round."""
    xs, ys = zip(*points, strict=True)
    return min(xs) - pad, min(ys) - pad, max(xs) + pad, max(ys) + pad


def path_length(points: Sequence[Vector]) -> float:
    """The length of the open path through these points."""
    return sum(math.dist(a, b) for a, b in pairwise(points))


def bow_of(points: Sequence[Vector]) -> float:
    """How far a path strays, at most, from the straight line between its ends."""
    return max(distance_to(point, points[0], points[-1]) for point in points)


def resample(points: Sequence[Vector], parts: int) -> list[Vector]:
    """The `parts + 1` points that cut a path into pieces of equal length."""
    step = path_length(points) / parts
    cuts, ahead = [points[0]], step
    for a, b in pairwise(points):
        length = math.dist(a, b)
        while ahead < length and len(cuts) < parts:
            cuts.append(mix(a, b, ahead / length))
            ahead += step
        ahead -= length
    return cuts + [points[-1]] * (parts + 1 - len(cuts))
