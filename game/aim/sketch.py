"""A big ring, planned in pencil and inked a stretch at a time."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from game.aim.closing import Closing, find_closings
from game.aim.plan import Plan, Search, SlicedSearch, Stake, plan_path, plan_strokes, usual_length
from game.aim.route import route_along
from game.aim.snap import onto_sheet
from game.aim.stakes import stake_in
from game.dice import FACES
from game.geometry import Point, Stroke, edges
from game.match import Match
from game.options import LONGEST, THUMB
from game.record import MAX_SKETCH_CORNERS
from game.rules import Reason, Refusal
from game.sketchbook import sketch_of
from game.vectors import Vector, distance_to, nearest_on, path_length, resample, whole

_GREEDY = 1.3
"""A trace this many times as long as the lines left can span means more than one turn."""
_FOLLOWS = 0.9 * THUMB
"""A line that was drawn by hand follows the pencil if it ends this near to it."""


class Pencil(NamedTuple):
    """What is left to draw of a seat's sketch, on the sheet as it stands."""

    seat: int
    path: tuple[Point, ...]
    """The stake's path or, if there is none, the corners as they were planned."""
    stake: Stake | None
    """None if the ring cannot be closed: something blocks the way, or it is `cut_for_good`."""
    cut_for_good: bool = False

    def distance(self, point: Vector) -> float:
        """How far a point is from the pencil lines, in sheet units."""
        return min(distance_to(point, a, b) for a, b in pairwise(self.path))


def may_sketch(match: Match) -> bool:
    """Whether the player in turn has a line to begin a big ring with, and a later turn."""
    return bool(match.lines_left and match.best_rolls_ahead(match.seat))


def is_greedy(match: Match, trace: Sequence[Vector]) -> bool:
    """Whether a trace is clearly longer than the lines left can span."""
    return path_length(trace) > _GREEDY * match.lines_left * LONGEST


def begin_sketch(match: Match, trace: Sequence[Vector], start: Point, end: Point) -> Search[Plan]:
    """The first stretch of a big ring along a trace, with the rest in pencil.

    `start` and `end` are the same point, or two dots that the player's lines join. The plan is
    empty if no live ring can be laid that way.
    """
    course = [start, *(onto_sheet(match, point) for point in trace[1:-1]), end]
    lines = max(3 if start == end else 2, math.ceil(path_length(course) / usual_length(match)))
    guide = [whole(corner) for corner in resample(course, lines)]
    stake = yield from _lay(match, match.seat, guide)
    return _stretch(match, stake) if stake and len(stake.ring) <= MAX_SKETCH_CORNERS else Plan()


def find_pencil(match: Match, seat: int) -> Search[Pencil | None]:
    """The rest of a seat's sketch, bent round the ink that has come since. None if it has none."""
    ring = sketch_of(match, seat)
    if not ring:
        return None
    guide = _still_to_draw(match, seat, ring)
    inked, dots = _inked(match, guide), match.sheet.dots
    if any(dots[a].lines[b].cut_for_good for a, b in pairwise(inked)):
        return Pencil(seat, guide, None, cut_for_good=True)
    stake = yield from _lay(match, seat, guide)
    return Pencil(seat, stake.path if stake else guide, stake)


def next_stretch(match: Match, pencil: Pencil, closings: Sequence[Closing] = ()) -> Plan:
    """What a tap on the pencil of the player in turn draws. Empty if the sketch is blocked.

    On their last turn, a ring that the roll cannot pay for gives way to the best that closes its
    inked part: one of `closings`, or one that wins a beaten line back first.
    """
    if (stake := pencil.stake) is None:
        return Plan()
    if stake.cost <= match.lines_left or match.best_rolls_ahead(match.seat):
        return _stretch(match, stake)
    ways = [(way, ()) for way in closings] + [
        (way, stake.repairs) for way in _closings_after(match, stake.repairs)
    ]
    if ways := [(way, first) for way, first in ways if way.start in stake.inked]:
        best, first = max(ways, key=lambda each: each[0].points)
        return plan_strokes(match, [*first, *pairwise(best.path)])
    return Plan(refusal=Refusal(Reason.NOT_ENOUGH_LINES, cost=stake.cost))


def _closings_after(match: Match, repairs: Sequence[Stroke]) -> list[Closing]:
    """The ways to close a ring once those lines are won back. Empty if there are none to win."""
    if not repairs or plan_strokes(match, repairs).refusal:
        return []
    with match.trying(repairs):
        return SlicedSearch(find_closings(match)).run() or []


def _lay(match: Match, seat: int, guide: Sequence[Point]) -> Search[Stake | None]:
    accept = partial(stake_in, match, seat, _inked(match, guide))
    return route_along(match.supposing(seat, max(FACES)), guide, accept)


def _inked(match: Match, guide: Sequence[Point]) -> list[Point]:
    """The dots from the guide's end round to its start."""
    joined = guide[0] != guide[-1] and match.sheet.path(guide[-1], guide[0])
    return joined or [guide[0]]


def _stretch(match: Match, stake: Stake) -> Plan:
    """As much of a stake as the lines left pay for."""
    plan, repairs = plan_strokes(match, stake.strokes), stake.repairs
    if plan.refusal is None:
        return plan
    if plan.outcomes:
        repaired = min(len(plan.outcomes), len(repairs))
        laid, repairs = len(plan.outcomes) - repaired, repairs[repaired:]
    elif repairs and len(stake.path) > 2:
        # The line cannot be won back yet. The ring can still grow, but it must not close dead.
        plan = plan_path(match, stake.path[:-1])
        laid = len(plan.outcomes)
    if not plan.outcomes:
        return plan
    rest = replace(
        stake,
        inked=stake.inked + stake.path[1 : laid + 1],
        path=stake.path[laid:],
        repairs=repairs,
        cost=stake.cost - plan.cost,
    )
    return Plan(plan.outcomes, sketch=rest)


def _still_to_draw(match: Match, seat: int, ring: tuple[Point, ...]) -> tuple[Point, ...]:
    """A guide from one end of a sketch's ink round to the other, by the corners in between."""
    dots = match.sheet.dots
    first = next((at for at in ring if at in dots and dots[at].owner == seat), None)
    if first is None:
        return (*ring, ring[0])
    ring = ring[ring.index(first) :] + ring[: ring.index(first)]
    head, ahead = _end_of_ink(match, ring, len(ring))
    tail, behind = _end_of_ink(match, (first, *ring[:0:-1]), len(ring) - ahead)
    between = (
        at for index, at in enumerate(ring) if ahead + 0.4 < index < len(ring) - behind - 0.4
    )
    return head, *between, tail


def _end_of_ink(match: Match, ring: tuple[Point, ...], most: float) -> tuple[Point, float]:
    """The dot to which the ink leads along a ring from its first corner, and how many sides on.

    It stops short of `most` sides on.
    """
    sides = list(edges(ring))

    def place(dot: Point, near: float) -> tuple[float, float]:
        """How far a dot is from the next few sides, and how many sides on it lies."""
        places = []
        for index in range(int(near), min(int(near) + 3, len(sides))):
            a, b = sides[index]
            nearest = nearest_on(dot, a, b)
            share = math.dist(a, nearest) / (math.dist(a, b) or 1)
            places.append((math.dist(dot, nearest), index + share))
        return min(places)

    here, along = ring[0], 0.0
    while onward := [
        (astray, further, dot)
        for dot in match.sheet.dots[here].lines
        for astray, further in [place(dot, along)]
        if astray <= _FOLLOWS and along + 0.2 < further < most and not match.sheet.dots[dot].shape
    ]:
        _, along, here = min(onward)
    return here, along
