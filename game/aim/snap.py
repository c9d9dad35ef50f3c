"""What a press means: which dot, which line, or which free spot."""

import math

from game.geometry import Point
from game.match import Match
from game.options import GAP
from game.rules import Refusal, judge_spot, keeps_dot_off
from game.sheet import Dot, Line, Shape
from game.vectors import Vector, clamp, distance_to, polar, whole

_SPIRAL = [
    polar((0, 0), math.tau * step / count, radius)
    for radius, count in ((50, 8), (100, 12), (150, 16), (205, 16), (270, 16), (340, 20))
    for step in range(count)
]
"""The offsets at which to look for a free spot round a press, nearest first."""
_DEEP = math.hypot(*_SPIRAL[-1]) - GAP + 5
"""From further inside a shape than this, none of those offsets reaches a free spot."""


def onto_sheet(match: Match, point: Vector) -> Vector:
    """The nearest point that is far enough from the sheet's edge for a dot."""
    width, height = match.options.sheet
    return clamp(point[0], GAP, width - GAP), clamp(point[1], GAP, height - GAP)


def is_open(match: Match, dot: Dot) -> bool:
    """Whether the player to move may draw from this dot."""
    return dot.owner == match.seat and not (dot.shape or match.sheet.is_sealed(dot.at))


def open_dots(match: Match, near: Vector, reach: float) -> list[Point]:
    """The player's open dots within reach, nearest first."""
    ends = {
        end
        for line in match.sheet.lines_around([near], reach)
        if line.owner == match.seat
        for end in (line.a, line.b)
        if math.dist(end, near) <= reach
    }
    found = [end for end in ends if is_open(match, match.sheet.dots[end])]
    return sorted(found, key=lambda end: (math.dist(end, near), end))


def own_line(match: Match, near: Vector, reach: float) -> Line | None:
    """The player's nearest line within reach that is no part of a shape."""
    lines = [
        (distance_to(near, line.a, line.b), line.a, line.b)
        for line in match.sheet.lines_around([near], reach)
        if line.owner == match.seat and not line.shape
    ]
    if not lines or min(lines)[0] > reach:
        return None
    _, a, b = min(lines)
    return match.sheet.line(a, b)


def own_dot(match: Match, near: Vector, reach: float) -> Point | None:
    """The own open dot that a press means: one within reach, or an end of the line under it."""
    if dots := open_dots(match, near, reach):
        return dots[0]
    if line := own_line(match, near, GAP * 0.75):
        ends = [end for end in (line.a, line.b) if is_open(match, match.sheet.dots[end])]
        return min(ends, key=lambda end: math.dist(end, near), default=None)
    return None


def start_at(match: Match, press: Vector, reach: float) -> Point | Refusal:
    """Where a stroke starts: at an own open dot, else at the nearest spot free for a new one.

    If no spot close by is free, the result is what is in the way at the press itself.
    """
    if dot := own_dot(match, press, reach):
        return dot
    refusal = judge_spot(match.sheet, match.options, whole(press))
    if refusal is None:
        return whole(press)
    near = match.sheet.lines_around([press], _DEEP)
    if isinstance(refusal.culprit, Shape) and all(
        distance_to(press, each.a, each.b) > _DEEP for each in near
    ):
        return refusal
    # What rules one spot out mostly rules out the next, which spares asking the index.
    culprits: list[Line | Shape] = []
    for dx, dy in _SPIRAL:
        spot = whole((press[0] + dx, press[1] + dy))
        if not any(keeps_dot_off(match.sheet, each, spot) for each in culprits):
            if (verdict := judge_spot(match.sheet, match.options, spot)) is None:
                return spot
            if isinstance(verdict.culprit, Line | Shape):
                culprits.append(verdict.culprit)
    return refusal
