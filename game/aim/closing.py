"""Closing spots: where to draw next so that this roll closes an open path."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from game.aim.fit import fit_bow
from game.aim.plan import Plan, Search, plan_path
from game.aim.snap import is_open, open_dots
from game.geometry import Point, Stroke
from game.match import Match
from game.options import LONGEST, SHORTEST, THUMB
from game.runs import Onward, longest_run, walk

_PATHS_TRIED, _PATHS_SHOWN = 6, 3
"""Spots are shown for the newest few paths; more would be clutter."""
_APART = THUMB * 0.55
"""Closing spots for the same dot are shown only if they are at least this far apart."""


@dataclass(frozen=True, slots=True)
class Closing:
    """A way to close a live ring, from one of the player's dots to another."""

    path: tuple[Point, ...]
    """The corners of the lines still to draw, with the dot at either end."""
    cost: int
    """The lines that it uses, crossings included."""
    points: int
    """What the ring would score."""

    @property
    def start(self) -> Point:
        return self.path[0]

    @property
    def spot(self) -> Point:
        """Where the next line ends."""
        return self.path[1]


def find_closings(match: Match) -> Search[list[Closing]]:
    """Ways to close the player's newest open paths with the lines left, from either end.

    For each path, they are those with the most lines and those with the fewest.
    """
    found: list[Closing] = []
    shown = 0
    for a, b in islice(_open_paths(match), _PATHS_TRIED):
        ways = yield from _ways(match, a, b)
        for way in ways:
            for path in way.path, way.path[::-1]:
                spots = (other.spot for other in found if other.start == path[0])
                crowded = any(math.dist(path[1], spot) < _APART for spot in spots)
                if len(path) == 2 or not crowded:
                    found.append(Closing(path, way.cost, way.points))
        shown += bool(ways)
        if shown == _PATHS_SHOWN:
            break
    return found


def _open_paths(match: Match) -> Iterator[Stroke]:
    """The two ends of each of the player's unbeaten paths, the newest first."""
    seen: set[Point] = set()
    onward = _unbeaten(match)
    for line in reversed(match.sheet.lines):
        ends = line.a, line.b
        if line.owner != match.seat or line.shape or not line.superior or seen.intersection(ends):
            continue
        if all(is_open(match, match.sheet.dots[end]) for end in ends):
            seen.update(group := walk(line.a, onward))
            run = longest_run(group, onward)
            yield run[-1], run[0]


def closing_after(match: Match, plan: Plan, closings: list[Closing]) -> Closing | None:
    """How a ring could close once this plan is drawn: by one of `closings`, or one more line.

    None if there is no such way, or if the plan is empty, reinforces, sketches or closes a ring.
    """
    if not plan.outcomes or plan.shape or plan.sketch or plan.outcomes[-1].reinforces:
        return None
    for known in closings:
        if plan.strokes == [(known.start, known.spot)]:
            return Closing(known.path[1:], known.cost - plan.cost, known.points)
    if not (near := _company(match, plan, plan.strokes[-1], LONGEST)):
        return None
    with match.trying(plan.strokes):
        ways = [_live(plan_path(match, (plan.strokes[-1][1], dot))) for dot in near]
    return max(filter(None, ways), key=lambda way: way.points, default=None)


def leaves_narrow_gap(match: Match, plan: Plan) -> bool:
    """Whether the plan brings the two ends of a path too near for one line to join them."""
    if not plan.outcomes or plan.shape or plan.outcomes[-1].reinforces:
        return False
    outwards = plan.strokes[-1], plan.strokes[0][::-1]
    if not any(_company(match, plan, stroke, SHORTEST - 1) for stroke in outwards):
        return False
    with match.trying(plan.strokes):
        dots = match.sheet.dots
        for end in plan.strokes[-1][1], plan.strokes[0][0]:
            for other in open_dots(match, end, SHORTEST - 1):
                loose = len(dots[end].lines) == len(dots[other].lines) == 1
                if loose and other != end and match.sheet.path(end, other):
                    return True
    return False


def _company(match: Match, plan: Plan, stroke: Stroke, reach: float) -> list[Point]:
    """The other dots that the plan joins to a stroke, within reach of its end, the nearest first.

    Mostly there are none, which spares pencilling the plan.
    """
    dots, joined = match.sheet.dots, {dot for each in plan.strokes for dot in each}
    for start in [dot for dot in joined if dot in dots]:
        joined.update(walk(start, lambda here: dots[here].lines))
    near = sorted((away, dot) for dot in joined if (away := math.dist(dot, stroke[1])) <= reach)
    return [dot for _away, dot in near if dot not in stroke]


def joined_dots(match: Match, start: Point) -> list[Point]:
    """An own dot and the open dots that unbeaten lines join to it, the farthest last."""
    return list(walk(start, _unbeaten(match)))


def _unbeaten(match: Match) -> Onward:
    dots = match.sheet.dots
    return lambda here: (
        there for there, line in dots[here].lines.items() if line.superior and not dots[there].shape
    )


def _ways(match: Match, a: Point, b: Point) -> Search[list[Closing]]:
    """The closings between two dots that have the most lines, then those that have the fewest."""
    untried = list(range(max(1, math.ceil(math.dist(a, b) / LONGEST)), match.lines_left + 1))
    ways: list[Closing] = []
    for end in -1, 0:
        bows: list[Closing] = []
        while untried and not bows:
            bows = yield from _bows(match, a, b, untried.pop(end))
        ways += bows
    return ways


def _bows(match: Match, a: Point, b: Point, lines: int) -> Search[list[Closing]]:
    """The live rings that this many lines can close, bowing to either side."""
    if lines == 1:
        return list(filter(None, [_live(plan_path(match, (a, b)))]))
    bows = []
    for side in 1, -1:
        plan = yield from fit_bow(match, a, b, lines, side)
        if plan.shape and (way := _live(plan)):
            bows.append((plan.shape.ground, way))
    # A bow that folds back into its own path is legal, but nobody means it.
    most = max((ground for ground, _ in bows), default=0)
    return [way for ground, way in bows if ground >= most * 0.8]


def _live(plan: Plan) -> Closing | None:
    if plan.refusal or not plan.shape or not plan.shape.live:
        return None
    path = (plan.strokes[0][0], *(end for _, end in plan.strokes))
    return Closing(path, plan.cost, plan.shape.points)
