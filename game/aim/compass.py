"""A whole ring without a finger: the circle through the pen's dot and the cursor."""

import cmath
import math

from game.aim.closing import joined_dots
from game.aim.plan import Plan, Search
from game.aim.sketch import begin_sketch, is_greedy, may_sketch
from game.aim.trace import fit_link, fit_ring
from game.geometry import Point
from game.match import Match
from game.options import THUMB
from game.vectors import Vector, centre, heading, mix, polar

_SAMPLES = 48
_FIRST_WIDTH = 3 * THUMB


def first_far_side(match: Match, anchor: Point) -> Vector:
    """Where the cursor starts: out from the gap of the anchor's path, or towards the middle."""
    middle = match.options.sheet[0] / 2 + 1, match.options.sheet[1] / 2
    dots = _path_from(match, anchor)
    if len(dots) == 1:
        return polar(anchor, heading(anchor, middle), _FIRST_WIDTH)
    gap, across = mix(anchor, dots[-1], 0.5), heading(anchor, dots[-1]) + math.pi / 2
    sides = [polar(gap, across, way * _FIRST_WIDTH) for way in (0.8, -0.8)]
    if len(dots) == 2:
        return min(sides, key=lambda side: math.dist(side, middle))
    return max(sides, key=lambda side: math.dist(side, centre(dots)))


def compass_trace(match: Match, anchor: Point, far: Vector) -> list[Vector]:
    """An arc from the anchor through `far` to its path's other end. With no path, a circle."""
    start, via, end = complex(*anchor), complex(*far), complex(*_path_from(match, anchor)[-1])
    if start == end:
        hub, sweep = (start + via) / 2, math.tau
    else:
        ratio = (end - start) / (via - start) if via != start else 0j
        if abs(ratio.imag) < 0.01:
            return [anchor, far, (end.real, end.imag)]
        hub = start + (via - start) * (ratio - abs(ratio) ** 2) / (2j * ratio.imag)
        sweep = cmath.phase((end - hub) / (start - hub)) % math.tau - math.tau * (ratio.imag < 0)
    turns = (cmath.rect(1, sweep * step / _SAMPLES) for step in range(_SAMPLES + 1))
    return [(at.real, at.imag) for at in (hub + (start - hub) * turn for turn in turns)]


def fit_compass(match: Match, anchor: Point, trace: list[Vector]) -> Search[Plan]:
    """What a finger along a `compass_trace` would draw: a ring now, or a sketch."""
    end = _path_from(match, anchor)[-1]
    too_few = end == anchor and match.lines_left < 3
    if may_sketch(match) and (too_few or is_greedy(match, trace)):
        return (yield from begin_sketch(match, trace, anchor, end))
    if end == anchor:
        plan = yield from fit_ring(match, [anchor, *trace[1:-1]], anchor in match.sheet.dots)
    else:
        plan = yield from fit_link(match, trace, anchor, end)
    return Plan((), plan.refused, plan.refusal) if plan.refusal else plan


def _path_from(match: Match, anchor: Point) -> list[Point]:
    return joined_dots(match, anchor) if anchor in match.sheet.dots else [anchor]
