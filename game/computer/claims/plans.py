"""A claim, its plans, and how far each plan invites a cut."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.computer.array_geometry import Counts, Numbers, Points
from game.computer.levels import Weights
from game.computer.odds import AVERAGE_ROLL
from game.computer.paths import ClosingMove, Prospect
from game.dice import FACES
from game.sheet import Line

Figures = tuple[Counts, Numbers, Numbers, Numbers]
"""Plans as the arguments of `Pace.gains`."""

_GATE = 3
"""So many lines in a row can be left for the turn that closes a ring."""


class Plan(NamedTuple):
    """One way to close a claim."""

    closing: ClosingMove
    cost: int
    points: float
    dots: int
    """Of the whole ring."""
    risk: float
    """How far the lines already drawn invite a cut, from 0 to 1."""
    exposed: tuple[bool, ...]
    """For each line of the bow."""

    @property
    def early(self) -> int:
        """How many of its exposed lines cannot be left for the turn that closes it."""
        exposed = self.exposed
        return sum(exposed) - max(sum(exposed[at : at + _GATE]) for at in range(len(exposed)))


@dataclass(frozen=True, slots=True, eq=False)
class Claim(Prospect):
    """A prospect with its plans, the most promising first."""

    plans: tuple[Plan, ...]
    figures: Figures
    traces: tuple[Points, Points]
    """The ends of the lines of the path, of its closings within a roll, and of its best plans."""


def figures_of(plans: Sequence[Plan], weights: Weights, *, own: bool) -> Figures:
    """The plans' figures, allowing for cuts. `own` plans are those of the seat that is thinking."""
    early = np.array([plan.early for plan in plans])
    costs = np.array([plan.cost for plan in plans], dtype=np.intp)
    risks = np.array([plan.risk for plan in plans], dtype=np.float64)
    # Each turn on which a line stands exposed, a cut may have to be won back.
    harried = np.maximum(early * (costs > max(FACES)), risks * (costs - max(FACES)) / 2)
    setbacks = np.round(harried * (weights.setback if own else weights.rival_setback))
    # The more of a ring is sheltered, the less of it a cut can take.
    frailty = np.array([sum(plan.exposed) / plan.dots for plan in plans])
    uncut = (1 - weights.exposure) ** (early / AVERAGE_ROLL * frailty**2)
    unbreached = 1 - weights.breach * (1 - 0.6**early) * (1 - frailty)
    points = np.array([plan.points for plan in plans], dtype=np.float64)
    return costs + setbacks.astype(np.intp), points, risks, uncut * unbreached


def weakness_of(line: Line, exposed: bool) -> float:
    """About 1 for a line that one roll can cut for good. No roll can do so to a double line."""
    return 1.5 if line.crossings else exposed * (1 if line.strength == 1 else 0.2)


def risk_of(weakness: float) -> float:
    """`Plan.risk`, for the summed weakness of its lines."""
    return 1 - math.exp(-weakness / 1.5)
