"""The dots that no live shape holds yet, which a ring can still capture."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from game.geometry import Outline, Point

_CELL = 2048
"""The side of the squares that the dots are filed in, in sheet units."""


class LooseDots:
    """A set of points, filed so that those in a ring are found without looking at the rest."""

    def __init__(self) -> None:
        self._cells = defaultdict[Point, set[Point]](set)

    def __iter__(self) -> Iterator[Point]:
        return (dot for cell in self._cells.values() for dot in cell)

    def add(self, dot: Point) -> None:
        self._cells[dot[0] // _CELL, dot[1] // _CELL].add(dot)

    def discard(self, dot: Point) -> None:
        self._cells[dot[0] // _CELL, dot[1] // _CELL].discard(dot)

    def within(self, outline: Outline) -> list[Point]:
        """Those on the ring or inside it, in no set order."""
        ring = outline.ring
        spans = (
            range(min(axis) // _CELL, max(axis) // _CELL + 1) for axis in zip(*ring, strict=True)
        )
        near = (dot for x, y in product(*spans) for dot in self._cells.get((x, y), ()))
        corners = set(ring)
        return [dot for dot in near if dot in corners or outline.encloses(dot)]
