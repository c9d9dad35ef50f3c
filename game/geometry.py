"""Whole-number predicates. Nothing here rounds, so a record replays the same everywhere."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

Point = tuple[int, int]
"""(x, y) in sheet units from the sheet's top left: x to the right, y down, 1000 to a thumb."""
Stroke = tuple[Point, Point]

_T = TypeVar("_T")
_BAND = 256
"""The height of the strips by which an `Outline` files its edges, in sheet units."""
_FEW_CORNERS = 12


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
    """Whether the point lies on the ring or inside it. To ask about many, use an `Outline`."""
    return _encloses(edges(ring), point)


class Outline:
    """A ring that answers `encloses` from only those of its edges that are level with the point.

    >>> outline = Outline([(0, 0), (1000, 0), (0, 1000)])
    >>> outline.encloses((500, 500)), outline.encloses((501, 500))
    (True, False)
    """

    def __init__(self, ring: Sequence[Point]) -> None:
        self.ring = ring
        self._bands: dict[int, list[Stroke]] = {}

    def encloses(self, point: Point) -> bool:
        """Whether the point lies on the ring or inside it."""
        if len(self.ring) <= _FEW_CORNERS:
            return encloses(self.ring, point)
        if not self._bands:
            for edge in edges(self.ring):
                top, bottom = sorted((edge[0][1], edge[1][1]))
                for band in range(top // _BAND, bottom // _BAND + 1):
                    self._bands.setdefault(band, []).append(edge)
        return _encloses(self._bands.get(point[1] // _BAND, ()), point)


def _encloses(sides: Iterable[Stroke], point: Point) -> bool:
    """Counts the edges to the right of the point. `sides` must have all those level with it."""
    x, y = point
    inside = False
    for a, b in sides:
        (ax, ay), (bx, by) = a, b
        if ax < x > bx:
            continue
        if ax > x < bx:
            inside ^= (ay > y) != (by > y)
        elif ay <= y <= by or by <= y <= ay:
            turn = side(a, b, point)
            if turn == 0:
                return True
            inside ^= (ay > y) != (by > y) and (turn > 0) == (by > ay)
    return inside


def twice_area(ring: Sequence[Point]) -> int:
    """Twice the ring's area, which is always whole."""
    return abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in edges(ring)))
