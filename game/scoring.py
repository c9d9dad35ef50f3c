"""What a ring is worth at the moment it closes."""

from itertools import pairwise

from game.geometry import Point, encloses, twice_area
from game.options import THUMB, ScoringRule
from game.sheet import Line, Shape, Sheet

LAND_SQUARE = (THUMB // 2) ** 2
"""The area that scores one point under `land`, in square sheet units."""


def close_ring(sheet: Sheet, scoring: ScoringRule, seat: int, path: list[Point]) -> Shape:
    """The shape that a line between the two ends of this path would make.

    A new line always pays to beat what it crosses, so only the path can be beaten.
    """
    ring = tuple(path)
    if not all(sheet.dots[a].lines[b].superior for a, b in pairwise(ring)):
        return Shape(seat, ring, live=False, points=0, ground=0)

    nearby = sheet.around(ring)
    # Two live shapes never partly overlap, so one dot tells whether a shape is surrounded.
    surrounded = [
        shape
        for shape in nearby
        if isinstance(shape, Shape) and shape.live and encloses(ring, shape.ring[0])
    ]
    ground = twice_area(ring) - sum(shape.ground for shape in surrounded)
    match scoring:
        case ScoringRule.DOTS:
            points = len(ring)
        case ScoringRule.LAND:
            points = ground // (2 * LAND_SQUARE)
        case ScoringRule.CAPTURES:
            dots = {end for line in nearby if isinstance(line, Line) for end in (line.a, line.b)}
            points = len(ring) + sum(
                encloses(ring, dot) and not any(encloses(held.ring, dot) for held in surrounded)
                for dot in dots.difference(ring)
            )
    return Shape(seat, ring, live=True, points=points, ground=ground)
