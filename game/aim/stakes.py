"""What is at stake: the ring that each open path could become, and what a cut would do to it."""

import heapq
import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.aim.fit import fit_bow
from game.aim.plan import Plan, Search, Stake, plan_strokes
from game.dice import FACES
from game.geometry import Point, Stroke
from game.match import Match
from game.open_paths import OpenPath, open_paths, parts_of, winning_back
from game.options import LONGEST
from game.sheet import Line

PLENTY = 1000
"""More lines than any stake takes."""
_PATHS = 4
"""How many of each seat's paths are looked at: the longest."""
_WIDEST = 14
"""A gap that takes more lines than this is too far from closed to be at stake."""
_SPARE = 2
"""How many lines more than the fewest are tried, to get round what lies in a gap."""


def find_stakes(match: Match) -> Search[list[Stake]]:
    """For each seat's longest open paths, the ring that takes the fewest lines, laid to pay most.

    A path with a beaten line has two: one that wins the line back, and one that does without it.
    """
    paths = open_paths(match.sheet)
    yield
    stakes: list[Stake] = []
    for seat in range(len(match.players)):
        own = (path for path in reversed(paths) if path.owner == seat)
        for path in heapq.nlargest(_PATHS, own, key=lambda path: len(path.lines)):
            stakes += yield from _stakes_of(match, path)
    return stakes


def lines_in_hand(match: Match, seat: int) -> int:
    """The most lines that a seat could still draw, with the best of luck, in up to six turns."""
    return sum(match.best_rolls_ahead(seat)) + (match.lines_left if seat == match.seat else 0)


def highest(match: Match, stakes: Iterable[Stake], seat: int) -> Stake | None:
    """The seat's stake that pays most, of those for which the game still has the turns."""
    lines = lines_in_hand(match, seat)
    possible = (stake for stake in stakes if stake.seat == seat and stake.cost <= lines)
    return max(possible, key=lambda stake: (stake.points, -stake.cost), default=None)


def stake_in(
    match: Match, seat: int, inked: Sequence[Point], path: Sequence[Point]
) -> Stake | None:
    """What that ring would cost and pay, by the judge. None if it cannot be closed live.

    `inked` and `path` are as in `Stake`. A ring that is all pencil has its first corner as `inked`.
    """
    dots = match.sheet.dots
    repairs, _ = winning_back(match.options, tuple(dots[a].lines[b] for a, b in pairwise(inked)))
    plan = plan_strokes(match.supposing(seat, PLENTY), [*repairs, *pairwise(path)])
    if plan.refusal or any(outcome.cost > max(FACES) for outcome in plan.outcomes):
        return None
    shape = plan.outcomes[-1].shape
    if shape is None or shape is not plan.shape or not shape.live:
        return None
    return Stake(seat, tuple(inked), tuple(path), repairs, plan.cost, shape.points)


def _stakes_of(match: Match, path: OpenPath) -> Search[list[Stake]]:
    stakes: list[Stake] = []
    for first, last in parts_of(path):
        if stake := (yield from _cheapest(match, path.owner, path.dots[first : last + 1])):
            stakes.append(stake)
            # Giving up lines is worth a look only while something is wrong with the whole.
            if not stake.repairs:
                break
    return stakes


def _cheapest(match: Match, seat: int, inked: tuple[Point, ...]) -> Search[Stake | None]:
    """The scoring bow between a path's ends that costs least and, at that cost, pays most."""
    start, end = inked[-1], inked[0]
    fewest = max(math.ceil(math.dist(start, end) / LONGEST), 1 if len(inked) > 2 else 2)
    if fewest > _WIDEST or match.sheet.is_sealed(start) or match.sheet.is_sealed(end):
        return None
    supposed = match.supposing(seat, PLENTY)
    found: list[Stake] = []
    for lines in range(fewest, fewest + _SPARE + 1):
        for side in (1, -1) if lines > 1 else (1,):
            plan = yield from fit_bow(supposed, start, end, lines, side)
            if plan.outcomes and not plan.refusal:
                stake = stake_in(match, seat, inked, [start, *(b for _, b in plan.strokes)])
                found += [stake] if stake and stake.points else []
        if found:
            break
    return min(found, key=lambda stake: (stake.cost, -stake.points), default=None)


class Damage(NamedTuple):
    """What a plan does to the rival's line that matters most, of those that it beats."""

    seat: int
    points: int
    """What the ring that runs through the line would have paid. 0 if none is known."""
    cost: int | None
    """The lines that its owner needs to win it back. None if it is cut for good."""
    rolls: list[int]
    """The owner's `Match.best_rolls_ahead`."""


def damage_of(match: Match, plan: Plan, stakes: Sequence[Stake]) -> Damage | None:
    """None if the plan beats no line that is unbeaten now. Call it before the plan is drawn."""

    def points(line: Line) -> int:
        ends: set[Stroke] = {(line.a, line.b), (line.b, line.a)}
        through = (stake for stake in stakes if not ends.isdisjoint(pairwise(stake.inked)))
        best = highest(match, through, line.owner)
        return best.points if best else 0

    cut = [line for outcome in plan.outcomes for line in outcome.crossings if line.superior]
    if not cut:
        return None
    line = max(cut, key=points)
    with match.trying(plan.strokes):
        cost = None if line.cut_for_good else winning_back(match.options, (line,))[1]
    return Damage(line.owner, points(line), cost, match.best_rolls_ahead(line.owner))
