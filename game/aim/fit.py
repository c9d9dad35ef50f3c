"""Bend a rough polygon into legal strokes, moving its corners as little as will do.

The judge names what is in the way, the corners are pushed off it, and the lengths are put
right again. So no rule is written a second time here.
"""

import math
from collections.abc import Collection, Sequence
from itertools import pairwise

from game.aim.plan import (
    SAFE_LONGEST,
    SAFE_SHORTEST,
    Plan,
    Search,
    leans_long,
    plan_strokes,
    usual_length,
)
from game.aim.snap import onto_sheet
from game.geometry import Stroke, crosses, edges
from game.match import Match
from game.options import GAP
from game.rules import Reason, Refusal
from game.sheet import Dot, Line, Shape
from game.vectors import Vector, centre, clamp, heading, mix, nearest_on, polar, whole

_PUSH = 55
"""How far each try moves the corners of a refused stroke, in sheet units."""
_PATIENCE = 4
"""A polygon that is still mostly refused after this many pushes is given up."""
_JUDGED_A_STEP = 3
_SLACK = 6
"""`_relax` aims this far inside the length limits, because it never quite reaches its aim."""


def fit(
    match: Match,
    corners: Sequence[Vector],
    *,
    ring: bool,
    pinned: Collection[int] = (),
    stretch: bool = False,
    tries: int = 12,
) -> Search[Plan]:
    """A plan through about these corners. If `tries` rounds find none, it has a refusal.

    `ring` joins the last corner to the first. `pinned` has the indices of corners that must stay
    where they are. `stretch` makes each line as long as it can be.
    """
    points = list(corners)
    numbers = range(len(points))
    links = list(edges(numbers) if ring else pairwise(numbers))
    plan = Plan()
    for attempt in range(tries):
        # Each failure lets the lines shrink a little, which is how a ring finds a tight gap.
        least = SAFE_LONGEST - 40 * attempt if stretch else SAFE_SHORTEST
        _relax(match, points, links, pinned, max(least, SAFE_SHORTEST))
        strokes = [(whole(points[i]), whole(points[j])) for i, j in links]
        faults = []
        for number, (link, stroke) in enumerate(zip(links, strokes, strict=True)):
            if number % _JUDGED_A_STEP == 0:
                yield
            if isinstance(verdict := match.judge(stroke), Refusal):
                faults.append((link, stroke, verdict))
        if faults:
            plan = Plan((), *faults[0][1:])
            if attempt >= _PATIENCE and len(faults) > max(2, len(links) // 2):
                return plan
        else:
            yield
            plan = plan_strokes(match, strokes)
            yield
            if plan.refusal is None or plan.refused is None:
                return plan
            faults = [(links[len(plan.outcomes)], plan.refused, plan.refusal)]
            if plan.refusal.reason is Reason.NOT_ENOUGH_LINES:
                faults = _crossing_faults(plan, links) or faults
        middle = centre(points)
        for link, stroke, refusal in faults:
            if (angle := _way_out(stroke, refusal, middle)) is not None:
                for corner in set(link).difference(pinned):
                    points[corner] = polar(points[corner], angle, _PUSH)
    return plan


def fit_bow(match: Match, start: Vector, end: Vector, lines: int, side: int) -> Search[Plan]:
    """As `fit`, for an `arc` of so many lines between two dots. Empty if they are too few."""
    length = min(max(usual_length(match), math.dist(start, end) / lines * 1.05), SAFE_LONGEST)
    corners = arc(start, end, lines, length, side) if lines > 1 else [start, end]
    if corners is None:
        return Plan()
    pinned, stretch = (0, lines), leans_long(match)
    return (yield from fit(match, corners, ring=False, pinned=pinned, stretch=stretch, tries=8))


def _crossing_faults(
    plan: Plan, links: list[tuple[int, int]]
) -> list[tuple[tuple[int, int], Stroke, Refusal]]:
    """The crossings of a plan that ran out of lines, as faults to be pushed away from."""
    return [
        (link, outcome.stroke, Refusal(Reason.NOT_ENOUGH_LINES, outcome.crossings[0]))
        for link, outcome in zip(links, plan.outcomes, strict=False)
        if outcome.crossings
    ]


def _way_out(stroke: Stroke, refusal: Refusal, middle: Vector) -> float | None:
    """The direction in which to move a refused stroke."""
    halfway = mix(*stroke, 0.5)
    match refusal.culprit:
        case Dot(at=at):
            nearest = nearest_on(at, *stroke)
            return heading(at, nearest if math.dist(at, nearest) > 1 else middle)
        case Line(a=a, b=b) if not crosses(*stroke, a, b):
            end = min(stroke, key=lambda end: math.dist(end, nearest_on(end, a, b)))
            nearest = nearest_on(end, a, b)
            return heading(nearest, end if math.dist(end, nearest) > 1 else middle)
        case Line():
            return heading(halfway, middle)
        case Shape(ring=ring):
            return heading(centre(ring), halfway)
    return None


def _relax(
    match: Match,
    points: list[Vector],
    links: list[tuple[int, int]],
    pinned: Collection[int],
    least: float,
) -> None:
    """Move corners until every length is within its limits and every corner is on the sheet."""
    width, height = match.options.sheet
    most = SAFE_LONGEST - _SLACK
    least = min(least + _SLACK, most)
    for _ in range(12):
        worst = 0.0
        for i, j in links:
            a, b = points[i], points[j]
            length = math.dist(a, b) or 1
            error = length - clamp(length, least, most)
            free = (i not in pinned) + (j not in pinned)
            if error and free:
                worst = max(worst, abs(error))
                if i not in pinned:
                    points[i] = mix(a, b, error / length / free)
                if j not in pinned:
                    points[j] = mix(b, a, error / length / free)
        for corner, (x, y) in enumerate(points):
            if not (GAP <= x <= width - GAP and GAP <= y <= height - GAP):
                points[corner] = onto_sheet(match, (x, y))
                worst = math.inf
        if worst < _SLACK / 2:
            return


def arc(start: Vector, end: Vector, lines: int, length: float, side: int) -> list[Vector] | None:
    """The corners of equal lines along a circle from start to end, which holds the most ground.

    `side` is 1 or -1, for the two ways to bulge. None if the lines cannot span the gap.
    """
    chord = math.dist(start, end)
    if chord >= lines * length:
        return None
    low, high = 1e-6, math.tau / lines
    for _ in range(24):
        turn = (low + high) / 2
        if length * math.sin(lines * turn / 2) / math.sin(turn / 2) > chord:
            low = turn
        else:
            high = turn
    angle = heading(start, end) + side * turn * (lines - 1) / 2
    corners = [start]
    for step in range(lines - 1):
        corners.append(polar(corners[-1], angle - side * turn * step, length))
    return [*corners, end]
