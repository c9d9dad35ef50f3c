"""A spatial index on pymunk: which lines and shapes lie near a stroke, a point or a box.

A query may report too much but never too little. `game.geometry` makes the exact test.
"""

from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

import pymunk

from game.geometry import Point
from game.options import GAP
from game.vectors import Vector, bounds

_Item = TypeVar("_Item", bound=Hashable)

_PAD = 2
"""Covers floating-point error, and touching cases that a bare segment query misses."""
_SEGMENT, _HULL, _COVERED = (pymunk.ShapeFilter(categories=1 << bit) for bit in range(3))
_EVERYTHING = pymunk.ShapeFilter()
_UNCOVERED = pymunk.ShapeFilter(mask=_SEGMENT.categories | _HULL.categories)
_UNCOVERED_HULLS = pymunk.ShapeFilter(mask=_HULL.categories)
_REMOVALS_PER_STEP = 256
"""The space is stepped after this many removals, which frees the removed outlines."""


class Index(Generic[_Item]):
    """Finds hashable items by the outline that each was added with, in sheet units."""

    def __init__(self) -> None:
        self._space = pymunk.Space()
        self._outlines: dict[_Item, pymunk.Shape] = {}
        self._items: dict[pymunk.Shape, _Item] = {}
        self._removals = 0

    def add_segment(self, item: _Item, a: Point, b: Point) -> None:
        """Index a line, together with the gap that must stay free around it and its dots."""
        self._add(item, pymunk.Segment(self._space.static_body, a, b, GAP + _PAD), _SEGMENT)

    def add_hull(self, item: _Item, ring: Sequence[Point]) -> None:
        """Index a shape by the convex hull of its ring."""
        self._add(item, pymunk.Poly(self._space.static_body, ring, radius=_PAD), _HULL)

    def cover(self, item: _Item, *, covered: bool) -> None:
        """Hide a hull from `along` and `hulls_around`, or show it again."""
        self._outlines[item].filter = _COVERED if covered else _HULL

    def _add(self, item: _Item, outline: pymunk.Shape, kind: pymunk.ShapeFilter) -> None:
        outline.filter = kind
        self._outlines[item], self._items[outline] = outline, item
        self._space.add(outline)

    def remove(self, item: _Item) -> None:
        """Raises `KeyError` for an item that is not in the index."""
        outline = self._outlines.pop(item)
        del self._items[outline]
        self._space.remove(outline)
        # pymunk keeps a removed shape alive through its body, and until the space steps.
        outline.body = None
        self._removals += 1
        if self._removals % _REMOVALS_PER_STEP == 0:
            self._space.step(1)

    def along(self, start: Point, end: Point) -> list[_Item]:
        """Every line within the gap of this stroke, and every uncovered hull that it touches."""
        # The segment query reports what holds its start, but can miss what holds only its end.
        hits = {hit[0]: None for hit in self._space.segment_query(start, end, 0, _UNCOVERED)}
        for hit in self._space.point_query(end, 0, _UNCOVERED):
            hits[hit[0]] = None
        return [self._items[outline] for outline in hits]

    def around(self, points: Sequence[Vector], reach: float = 0) -> list[_Item]:
        """Everything within `reach` of the box that holds these points."""
        box = pymunk.BB(*bounds(points, reach))
        return [self._items[outline] for outline in self._space.bb_query(box, _EVERYTHING)]

    def hulls_around(self, points: Sequence[Vector]) -> list[_Item]:
        """The uncovered hulls that reach into the box that holds these points."""
        box = pymunk.BB(*bounds(points))
        return [self._items[outline] for outline in self._space.bb_query(box, _UNCOVERED_HULLS)]
