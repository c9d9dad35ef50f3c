"""For each roll, the route through the network that closes a path round most land."""

from typing import NamedTuple

import numpy as np

from game.computer.array_geometry import Counts, Numbers, Points, as_points
from game.computer.bows import clearance
from game.computer.claims.network import DEAREST_STEP, UNREACHED, Steps, land_swept
from game.computer.sheet_arrays import SheetArrays
from game.dice import FACES
from game.open_paths import OpenPath, winning_back
from game.options import GAP, LONGEST, SHORTEST

_DEAREST = max(FACES)


class Ties(NamedTuple):
    """The lines that could be drawn from a path's dots to the network's spots."""

    dot: Counts
    spot: Counts
    cost: Counts
    """In lines, with winning back the path's lines between that dot and its middle."""
    land: Numbers
    """As `land_swept`, from the path's middle by way of the dot to the spot."""


class Route(NamedTuple):
    """A bow that leaves a path at its dot `last`, and returns to it at its dot `first`."""

    bow: Points
    first: int
    last: int
    points: int


def ties_of(path: OpenPath, spots: Points, survey: SheetArrays) -> tuple[Ties, Ties]:
    """The ways out from a path's later half, and home to its earlier half."""
    dots = as_points(path.dots)
    repairs = [winning_back(survey.options, (line,))[1] for line in path.lines]
    reach = np.abs(dots[:, None] - spots)
    dot, spot = np.nonzero((reach >= SHORTEST) & (reach <= LONGEST))
    a, b, middle = dots[dot], spots[spot], len(dots) // 2
    costs = survey.line_costs(path.owner, a, b)
    land = land_swept(np.append(dots[:-1], a), np.append(dots[1:], b), survey.sheet.shapes)
    stem, repaired = np.cumsum([0, *land[: len(dots) - 1]]), np.cumsum([0, *repairs])
    total = np.minimum(costs + np.abs(repaired[dot] - repaired[middle]), _DEAREST).astype(np.intp)
    usable = (costs <= DEAREST_STEP) & (total < _DEAREST)
    ties = Ties(dot, spot, total, land[len(dots) - 1 :] + stem[dot] - stem[middle])
    out, home = usable & (dot >= middle), usable & (dot < middle)
    return Ties(*(each[out] for each in ties)), Ties(*(each[home] for each in ties))


class Routes:
    """The best routes between the ties out and home, one way round: `turning` is 1 or -1."""

    def __init__(self, steps: Steps, ties: tuple[Ties, Ties], turning: int) -> None:
        size, (out, home) = steps.origin.shape[1], ties
        self._steps, self._out, self._home, self._turning = steps, out, home, turning
        cost = np.minimum(steps.cost, DEAREST_STEP).astype(np.intp)
        self._gains = np.where(steps.cost > cost, UNREACHED, turning * steps.land).astype(
            np.float32
        )
        self._sources = (DEAREST_STEP - cost) * size + steps.origin
        # The best gain on the way to each spot, by cost. The first rows stand for costs below 0.
        table = np.full((DEAREST_STEP + _DEAREST + 1, size), UNREACHED, dtype=np.float32)
        self._flat, self._best = table.ravel(), table[DEAREST_STEP:]
        self._leaving = (turning * out.land).astype(np.float32)
        np.maximum.at(self._best, (out.cost, out.spot), self._leaving)
        for spent in range(2, _DEAREST):
            offers = self._flat[spent * size :].take(self._sources)
            offers += self._gains
            np.maximum(self._best[spent], offers.max(axis=0), out=self._best[spent])
        before = np.maximum(np.arange(_DEAREST + 1)[:, None] - home.cost, 0)
        self._arriving = self._best[before, home.spot] - turning * home.land
        self.worths: Numbers = self._arriving.max(axis=1, initial=UNREACHED)
        """For each cost, the best route's points. Far below 0 if there is none."""

    def traced(self, cost: int, dots: Points, spots: Points) -> Route | None:
        """The route of that cost, which must have a worth, or None if it runs into itself."""
        steps, out, home, size = self._steps, self._out, self._home, len(spots)
        arrival = int(self._arriving[cost].argmax())
        spot, spent = int(home.spot[arrival]), cost - int(home.cost[arrival])
        back, land = [spot], -home.land[arrival]
        while True:
            offers = self._flat[spent * size :][self._sources[:, spot]] + self._gains[:, spot]
            row = offers.argmax()
            if offers[row] < self._best[spent, spot]:
                break
            land += steps.land[row, spot]
            spot, spent = int(steps.origin[row, spot]), spent - int(steps.cost[row, spot])
            if spot in back:
                return None
            back.append(spot)
        fitting = (out.spot == spot) & (out.cost == spent)
        departure = int(np.where(fitting, self._leaving, -np.inf).argmax())
        first, last = int(home.dot[arrival]), int(out.dot[departure])
        bow = np.concatenate([dots[last : last + 1], spots[back[::-1]], dots[first : first + 1]])
        if clearance(bow[None], bow[None])[0] < GAP:
            return None
        return Route(bow, first, last, int(self._turning * (land + out.land[departure])))
