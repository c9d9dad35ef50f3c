"""Candidates that begin a claim, advance one, or wall a rival's in."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from game.aim.plan import SAFE_LONGEST
from game.computer.array_geometry import as_points, as_strokes
from game.computer.claims.inflate import inflated
from game.computer.claims.plans import Claim, Plan
from game.computer.claims.position import ClaimPosition
from game.computer.fresh import Move
from game.computer.position import Position
from game.dice import FACES
from game.geometry import Stroke
from game.options import GAP

_STARTS = 5
_ROOM = 4500
"""The free ground within this distance of a spot is what a claim there would draw on."""
_SMALL = 9
_WORTH_INFLATING = 10
_OVERHANGS = np.array([600, 300, 0])
"""How far a wall may reach past the line that it blocks. The first that fits is taken."""


def fresh_claims(position: ClaimPosition, chance: np.random.Generator) -> list[Claim]:
    """The claims from the nooks that have most shelter and most free ground, well apart."""
    spots, claims = position.network.sheltered_spots(), list[Claim]()
    width, height = position.match.options.sheet
    at_the_sides = np.isin(spots.real, (GAP, width - GAP))
    edges = at_the_sides.astype(np.intp) + np.isin(spots.imag, (GAP, height - GAP))
    room = (np.abs(spots[:, None] - position.network.spots) < _ROOM).sum(axis=1)
    appeal = room * (1 + edges) ** 2 * chance.uniform(0.7, 1, len(spots))
    while len(claims) < _STARTS and appeal.any():
        spot = spots[appeal.argmax()]
        claims.append(position.fresh_claim(spot))
        appeal[np.abs(spots - spot) < _ROOM] = 0
    return [claim for claim in claims if claim.plans]


def openings(starts: list[Claim], lines: int) -> Iterator[Move]:
    """The first lines of the best plans of fresh claims, and of their best small ones."""
    for start in starts:
        unfinished = [plan for plan in start.plans if plan.cost > lines]
        small = [plan for plan in unfinished if plan.cost <= lines + _SMALL]
        for plan in unfinished[:1] + small[:1]:
            yield _sheltered_first(plan, (0, -1))[0]


def fullest_closing(
    position: ClaimPosition, claim: Claim, lines: int, chance: np.random.Generator
) -> Iterator[Move]:
    """The claim's best closing within `lines`, inflated, if it is large enough to gain by that."""
    if claim.points[lines] >= _WORTH_INFLATING:
        closing = claim.closings[max(cost for cost in claim.closings if cost <= lines)]
        dots = as_points(claim.path.dots)
        last, first = (int(np.flatnonzero(dots == end)[0]) for end in closing.bow[[0, -1]])
        bow = inflated(
            position.survey, claim.path.owner, dots[first : last + 1], closing.bow, chance
        )
        yield closing.repairs + as_strokes(bow)


def advances(claim: Claim, lines: int, plans: int) -> Iterator[Move]:
    """Ways to draw part of so many of the best plans. The caller draws what it can pay for."""
    unfinished = [plan for plan in claim.plans if plan.cost > lines]
    for rank, plan in enumerate(unfinished[:plans]):
        for ends in ((0, -1), (0,), (-1,)) if rank == 0 else ((0, -1),):
            strokes, sheltered = _sheltered_first(plan, ends)
            yield plan.closing.repairs + strokes
            if 0 < sheltered < lines and len(ends) == 2:
                yield plan.closing.repairs + strokes[:sheltered]


def walls(position: Position, seat: int, target: Claim) -> Iterator[Move]:
    """Single lines that stand across a rival's best plan: before each of its ends, and midway."""
    bow = target.plans[0].closing.bow
    for index in dict.fromkeys([0, len(bow) - 2, (len(bow) - 1) // 2]):
        a, b = bow[index : index + 2]
        aside = 1j * (b - a) / abs(b - a) * np.array([1, -1])
        starts = ((a + b) / 2 - aside * _OVERHANGS[:, None]).ravel()
        width, height = position.match.options.sheet
        starts = starts.real.clip(GAP, width - GAP) + 1j * starts.imag.clip(GAP, height - GAP)
        ends = starts + np.tile(aside, len(_OVERHANGS)) * SAFE_LONGEST
        chains = np.round(np.stack([starts, ends], axis=1))
        yield from map(as_strokes, chains[position.survey.costs(seat, chains) == 1][:1])


def as_target(claim: Claim) -> Claim:
    """The claim as `moves.attacks` should see it: by its best plan, unless a roll can close it."""
    if claim.points[max(FACES)] > claim.plans[0].points / 2:
        return claim
    plan = claim.plans[0]
    points = np.full_like(claim.points, plan.points / 2)
    return replace(claim, points=points, closings={plan.cost: plan.closing})


def _sheltered_first(plan: Plan, ends: tuple[int, ...]) -> tuple[Move, int]:
    """A bow's lines as drawn from its two ends, and how many come before the first exposed one.

    The `ends` take turns, but give way to the other end where only its next line is sheltered.
    """
    left = list(zip(as_strokes(plan.closing.bow), plan.exposed, strict=True))
    order: list[tuple[Stroke, bool]] = []
    while left:
        end = ends[len(order) % len(ends)]
        order.append(left.pop(-1 - end if left[end][1] > left[-1 - end][1] else end))
    strokes, exposed = zip(*order, strict=True)
    return strokes, (*exposed, True).index(True)
