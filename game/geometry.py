"""Whole-number predicates. Nothing here rounds, so a record replays the same everywhere."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

Point = tuple[int, int]
"""(x, y) in sheet units from the sheet's top left: x to the right, y down, 1000 to a thumb."""
Stroke = tuple[Point, Point]

_T = TypeVar("_T")


def edges(ring: Sequence[_T]) -> Iterator[tuple[_T, _T]]:
    """Each corner of a ring with the next one, the last with the first."""
    return zip(ring, [*ring[1:], *ring[:1]], strict=True)


def distance_squared(a: Point, b: Point) -> int:
    """In square sheet units. Unlike the distance, this is always whole."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    return dx * dx + dy * dy


def side(a: Point, b: Point, point: Point) -> int:
    """Positive on one side of the line through a and b, negative on the other, zero on it."""
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def crosses(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether ab and cd pass through each other at one point that is an end of neither."""
    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0


def nearer_than(gap: int, point: Point, a: Point, b: Point) -> bool:
    """Whether the point is strictly less than `gap` from the segment ab."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    px, py = point[0] - a[0], point[1] - a[1]
    along = px * dx + py * dy
    if along <= 0:
        return px * px + py * py < gap * gap
    length_squared = dx * dx + dy * dy
    if along >= length_squared:
        return distance_squared(point, b) < gap * gap
    across = px * dy - py * dx
    return across * across < gap * gap * length_squared


def encloses(ring: Sequence[Point], point: Point) -> bool:
    """Whether the point lies on the ring or inside it."""
    x, y = point
    inside = False
    a = ring[-1]
    for b in ring:
        if a[1] <= y <= b[1] or b[1] <= y <= a[1]:
            turn = side(a, b, point)
            if turn == 0 and min(a[0], b[0]) <= x <= max(a[0], b[0]):
                return True
            if (a[1] > y) != (b[1] > y) and (turn > 0) == (b[1] > a[1]):
                inside = not inside
        a = b
    return inside


def twice_area(ring: Sequence[Point]) -> int:
    """Twice the ring's area, which is always whole."""
    return abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in edges(ring)))
