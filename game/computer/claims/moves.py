"""Candidates that advance a claim or a dashed ring, or get in the way of a rival's."""

from collections.abc import Iterable, Iterator

import numpy as np

from game.aim.plan import SAFE_LONGEST
from game.computer import moves
from game.computer.array_geometry import Points, as_points, as_strokes
from game.computer.claims.dashes import DashedRing
from game.computer.claims.inflate import inflated
from game.computer.claims.layouts import Layouts
from game.computer.claims.plans import Claim, Plan
from game.computer.fresh import Move
from game.computer.ground import FreeGround
from game.computer.odds import turns_left
from game.computer.paths import Prospect
from game.computer.position import Position
from game.dice import FACES
from game.geometry import Stroke
from game.open_paths import OpenPath

_DASHED = 3
"""How many dashed rings get more pieces, and how many gaps of a rival's get a wall."""
_WORTH_INFLATING = 10
_OVERHANGS = np.array([600, 300, 0])
"""How far a wall may reach past the line that it blocks. The first that fits is taken."""


def fullest_closing(
    position: Position, claim: Claim, lines: int, chance: np.random.Generator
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


def dashings(layouts: Layouts, position: Position, lines: int) -> Iterator[Move]:
    """Ways to close the seat's dashed rings, and to add pieces to the best that are further off."""
    match = position.match
    rings, turns = layouts.rings(match.seat), turns_left(match, match.seat)
    near = [ring for ring in rings if ring.cost(match.options) <= lines and len(ring.pieces) > 1]
    for ring in sorted(near, key=lambda ring: -ring.points)[:2]:
        yield ring.closing(match.options)
    if turns and (far := [ring for ring in rings if ring.cost(match.options) > lines]):
        for index in np.argsort(-layouts.worths(match.seat, far, lines))[:_DASHED]:
            cost, dashes = far[index].cost(match.options), far[index].dashes(lines)
            # It may pay to leave more gaps, and so shorter pieces.
            yield from (
                dashes[:count] for count in range(lines, max(0, min(lines, cost - 4) - 1), -1)
            )
            repairs, debt = far[index].repairs(match.options)
            if 0 < debt <= lines:
                yield repairs + far[index].dashes(lines - debt)


def against_dashes(
    layouts: Layouts,
    position: Position,
    ground: FreeGround,
    lines: int,
    chance: np.random.Generator,
) -> Iterator[Move]:
    """Walls in the narrowest gaps of each rival's dashed ring, and attacks on its weakest piece."""
    seat = position.match.seat
    for rival in range(len(position.match.players)):
        ring, worth = layouts.best(rival) if rival != seat else (None, 0)
        if ring and worth > 0 and (gaps := sorted(ring.gaps, key=len)[:_DASHED]):
            across = [ring.corners[gap[0] : gap[0] + 2] for gap in gaps]
            yield from _walls(position, across)
            target = _weakest_piece(ring, across[0])
            yield from moves.attacks(position, ground, seat, target, lines, chance)


def _weakest_piece(ring: DashedRing, gap: Points) -> Prospect:
    """The piece with most exposed lines, as `moves.attacks` should see it."""
    piece = max(ring.pieces, key=lambda piece: sum(ring.exposed[index] for index in piece))
    lines = tuple(filter(None, (ring.drawn[index] for index in piece)))
    dots = ring.strokes[piece[0]][0], *(ring.strokes[index][1] for index in piece)
    return moves.as_target(OpenPath(lines[0].owner, dots, lines), ring.points / 2, gap)


def walls(position: Position, target: Claim) -> Iterator[Move]:
    """Single lines that stand across a rival's best plan: before each of its ends, and midway."""
    bow = target.plans[0].closing.bow
    indices = dict.fromkeys([0, len(bow) - 2, (len(bow) - 1) // 2])
    return _walls(position, (bow[index : index + 2] for index in indices))


def _walls(position: Position, across: Iterable[Points]) -> Iterator[Move]:
    seat = position.match.seat
    for a, b in across:
        aside = 1j * (b - a) / abs(b - a) * np.array([1, -1])
        starts = ((a + b) / 2 - aside * _OVERHANGS[:, None]).ravel()
        position.survey.push_onto_sheet(starts)
        ends = starts + np.tile(aside, len(_OVERHANGS)) * SAFE_LONGEST
        chains = np.round(np.stack([starts, ends], axis=1))
        yield from map(as_strokes, chains[position.survey.costs(seat, chains) == 1][:1])


def as_target(claim: Claim) -> Prospect:
    """The claim as `moves.attacks` should see it: by its best plan, unless a roll can close it."""
    plan = claim.plans[0]
    if claim.points[max(FACES)] > plan.points / 2:
        return claim
    return moves.as_target(claim.path, plan.points / 2, plan.closing.bow)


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
