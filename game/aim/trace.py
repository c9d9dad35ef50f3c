"""A traced path, turned into a ring, a closing path or an open chain."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.aim.fit import arc, fit
from game.aim.line import seek_line
from game.aim.plan import (
    SAFE_LONGEST,
    Plan,
    Search,
    SlicedSearch,
    leans_long,
    plan_path,
    usual_length,
)
from game.geometry import Point, side
from game.match import Match
from game.options import LONGEST, SHORTEST, THUMB
from game.vectors import (
    Vector,
    bend,
    bow_of,
    centre,
    clamp,
    distance_to,
    heading,
    mix,
    path_length,
    polar,
    resample,
    whole,
)

DETOUR = 0.42 * THUMB
"""A drag between two own dots that bows out by more than this means more than one line."""
_SAMPLES = 60
"""A loop is cut into this many pieces, which 3, 4, 5 and 6 all divide."""
_STEPS_AT_ONCE = 3
_CORNER = math.radians(40)
"""A trace that turns at least this sharply has a corner, and a chain puts a dot there."""


def fit_ring(match: Match, loop: list[Vector], anchored: bool) -> Search[Plan]:
    """The legal ring nearest to a loop. An `anchored` one keeps its first point, an own dot.

    If none fits, the plan has the refusal of the likeliest, or is empty with under three lines
    left.
    """
    samples = resample([*loop, loop[0]], _SAMPLES)[:-1]
    around = path_length([*loop, loop[0]])
    drafts = []
    for lines in _line_counts(match, around, fewest=3):
        step = _SAMPLES // lines
        phases = [0] if anchored else range(0, step, 2)
        rated = sorted((_stray([*samples[at:], *samples[: at + 1]], step), at) for at in phases)
        for rank, (stray, at) in enumerate(rated[:: max(1, len(rated) // 3)]):
            drafts.append((_doubt(stray, around, lines) + 25 * rank, samples[at::step]))
        yield
    stretch = leans_long(match)
    failures = []
    for _, corners in sorted(drafts):
        sized = _sized(corners, SAFE_LONGEST if stretch else None, anchored)
        plan = yield from fit(match, sized, ring=True, pinned=[0] * anchored, stretch=stretch)
        if plan.refusal is None:
            return plan
        failures.append(plan)
    return failures[0] if failures else Plan()


def fit_largest_ring(match: Match, loop: list[Vector], anchored: bool) -> Search[Plan]:
    """As `fit_ring`, but round and with all the lines left, however large the loop is."""
    radius = match.lines_left * usual_length(match) / math.tau
    middle = centre(loop)
    start = heading(middle, loop[0])
    if anchored:
        middle = polar(loop[0], start, -radius)
    circle = [polar(middle, start + math.tau * at / _SAMPLES, radius) for at in range(_SAMPLES)]
    return fit_ring(match, [loop[0], *circle[1:]] if anchored else circle, anchored)


def fit_link(match: Match, path: list[Vector], start: Point, end: Point) -> Search[Plan]:
    """Legal lines along a path from `start` to the own dot `end`.

    If none fit, the plan has the refusal of the likeliest, or is empty where too few lines are left
    or the path is too short for them.
    """
    samples = resample([start, *path[1:], end], _SAMPLES)
    along = path_length(samples)
    # One line between joined dots would reinforce, which nobody means by going round.
    fewest = 2 if match.sheet.line(start, end) and bow_of(samples) > DETOUR else 1
    counts = [n for n in _line_counts(match, along, fewest) if math.dist(start, end) <= n * LONGEST]
    counts.sort(key=lambda lines: _doubt(_stray(samples, _SAMPLES // lines), along, lines))
    bulge = 1 if side(start, end, whole(samples[_SAMPLES // 2])) > 0 else -1
    pinned_start = [0] if start in match.sheet.dots else []
    stretch = leans_long(match)
    failures = []
    for lines in counts:
        bow = arc(start, end, lines, usual_length(match), bulge) if lines > 1 else None
        traced = samples[:: _SAMPLES // lines]
        for corners in filter(None, (bow, traced) if stretch else (traced, bow)):
            pinned = [*pinned_start, lines]
            plan = yield from fit(match, corners, ring=False, pinned=pinned, stretch=stretch)
            if plan.refusal is None:
                return plan
            failures.append(plan)
    return failures[0] if failures else Plan()


def lay_chain(match: Match, start: Point, path: list[Vector], reach: float) -> Search[Plan]:
    """Lines along an open path, for as long as the roll lasts and nothing is in the way."""
    corners = [start]
    plan = Plan()
    for target in _chain_targets(match, corners, path):
        step = yield from _after(match, corners, seek_line(match, corners[-1], target, reach))
        if step.refusal:
            return Plan(plan.outcomes, step.refused, step.refusal)
        if step.outcomes[0].reinforces or step.strokes[0][0] != corners[-1]:
            break
        corners.append(step.strokes[0][1])
        plan = Plan(plan.outcomes + step.outcomes)
        if plan.shape or plan.cost == match.lines_left:
            break
        yield
    return plan_path(match, corners) if len(corners) > 1 else plan


def _after(match: Match, corners: list[Point], search: Search[Plan]) -> Search[Plan]:
    """Run a search as if the lines through `corners` were drawn. Between steps they are not."""
    sliced = SlicedSearch(search)
    while True:
        with match.trying(pairwise(corners)):
            if (plan := sliced.run(_STEPS_AT_ONCE)) is not None:
                return plan
        for _step in range(_STEPS_AT_ONCE):
            yield


def _chain_targets(match: Match, corners: list[Point], path: list[Vector]) -> Iterator[Vector]:
    """Where each next line should aim, given the corners that the caller has laid so far."""
    index = 0
    while index < len(path) - 1:
        last = corners[-1]
        ahead: list[int] = []
        for later in range(index + 1, len(path)):
            if math.dist(last, path[later]) > LONGEST * 1.05 and ahead:
                break
            if math.dist(last, path[later]) >= SHORTEST * 0.85:
                ahead.append(later)
        if not ahead:
            if math.dist(last, path[-1]) >= THUMB / 2:
                yield path[-1]
            return
        index = max(ahead, key=lambda at: _turn_at(path, at))
        if _turn_at(path, index) < _CORNER:
            index = min(ahead, key=lambda at: abs(math.dist(last, path[at]) - usual_length(match)))
        yield path[index]


def _turn_at(path: list[Vector], index: int) -> float:
    if not 2 <= index < len(path) - 2:
        return 0
    return bend(path[index - 2], path[index], path[index + 2])


def _line_counts(match: Match, length: float, fewest: int) -> range:
    most = min(match.lines_left, max(fewest, int(length / (SHORTEST * 0.85))))
    return range(fewest, most + 1)


def _stray(samples: list[Vector], step: int) -> float:
    """How far, on average, a path strays from the lines between every `step`th of its points."""
    probes = [
        distance_to(samples[at + step * third // 3], samples[at], samples[at + step])
        for at in range(0, _SAMPLES, step)
        for third in (1, 2)
    ]
    return sum(probes) / len(probes)


def _doubt(stray: float, length: float, lines: int) -> float:
    """How unlikely it is that the player meant this many lines. Lower is better."""
    each = length / lines
    resized = max(0, SHORTEST - each, each - LONGEST)
    return stray + 0.5 * resized + 0.4 * abs(each - THUMB)


def _sized(corners: list[Vector], length: float | None, anchored: bool) -> list[Vector]:
    """The same polygon, grown or shrunk until its mean side is `length`, or at least legal."""
    mean = path_length([*corners, corners[0]]) / len(corners)
    wanted = length or clamp(mean, SHORTEST + 30, LONGEST - 30)
    fixed = corners[0] if anchored else centre(corners)
    return [mix(fixed, corner, wanted / (mean or 1)) for corner in corners]
