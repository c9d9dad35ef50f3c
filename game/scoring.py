"""What a ring is worth at the moment it closes."""

from itertools import pairwise

from game.geometry import Outline, Point, twice_area
from game.options import THUMB, ScoringRule
from game.sheet import Shape, Sheet

LAND_SQUARE = (THUMB // 2) ** 2
"""The area that scores one point under `land`, in square sheet units."""


def close_ring(sheet: Sheet, scoring: ScoringRule, seat: int, path: list[Point]) -> Shape:
    """The shape that a line between the two ends of this path would make.

    A new line always pays to beat what it crosses, so only the path can be beaten.
    """
    ring = tuple(path)
    if not all(sheet.dots[a].lines[b].superior for a, b in pairwise(ring)):
        return Shape(seat, ring, live=False, points=0, ground=0)

    outline = Outline(ring)
    ground = twice_area(ring) - sum(twice_area(each.ring) for each in sheet.surrounded_by(outline))
    match scoring:
        case ScoringRule.DOTS:
            points = len(ring)
        case ScoringRule.LAND:
            points = ground // (2 * LAND_SQUARE)
        case ScoringRule.CAPTURES:
            # The ring's own dots are loose too, until it closes.
            points = len(sheet.loose_dots(outline))
    return Shape(seat, ring, live=True, points=points, ground=ground)
