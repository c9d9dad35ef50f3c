"""Routes of lines through the free ground, for bows too long to be taken from the stock."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.computer.array_geometry import Counts, Flags, Numbers, Points
from game.computer.ground import FreeGround
from game.computer.sheet_arrays import SheetArrays
from game.dice import FACES
from game.options import GAP, LONGEST, SHORTEST, THUMB

LONGEST_ROUTE = 26
"""The most that a route may cost, in lines."""
_DEAREST_STEP = 3
"""The most that one stroke of a route may cost, in lines."""
_LINE = 3 * THUMB**2
"""The ground that a route would give up rather than waste a line."""
_EXPOSED = 0.3 * THUMB**2
"""The ground that a route would give up rather than draw a line that can be crossed."""
_SHORE_SHARE, _INLAND_SHARE = 0.55, 0.025


class Route(NamedTuple):
    """A bow between two dots of a path, and its cost in lines."""

    bow: Points
    cost: int
    kept: slice
    """The lines of the path that are on the ring."""


class Roadmap:
    """Spots on the free ground, and every line that one seat could draw between two of them."""

    def __init__(self, survey: SheetArrays, ground: FreeGround, seat: int, dots: Points) -> None:
        """Routes begin and end at the `dots` of a path. Among the spots, those come first."""
        self._ground, self._dots = ground, dots
        spots = np.union1d(
            ground.some(ground.shore, _SHORE_SHARE), ground.some(ground.spots, _INLAND_SHARE)
        )
        self._spots: Points = np.concatenate([dots, spots[~np.isin(spots, dots)]])
        a, b = self._pairs()
        costs = survey.line_costs(seat, self._spots[a], self._spots[b])
        affordable = costs <= _DEAREST_STEP
        a, b, costs = a[affordable], b[affordable], costs[affordable]
        swept = ground.swept(self._spots[a], self._spots[b])
        toll = _LINE * (costs - 1) + _EXPOSED * exposed(ground, self._spots[a], self._spots[b])
        # Each line is a step in both directions. They are sorted by where they lead.
        order = np.argsort(np.concatenate([b, a]), kind="stable")
        self._from, self._to = np.concatenate([a, b])[order], np.concatenate([b, a])[order]
        self._cost: Counts = np.tile(costs.astype(np.intp), 2)[order]
        self._swept = np.concatenate([swept, -swept])[order]
        self._toll = np.tile(toll, 2)[order]
        self._first_step = np.searchsorted(self._to, np.arange(len(self._spots) + 1))

    def routes(self, starts: range, ends: range, turning: int) -> Iterator[Route]:
        """For each cost, the route from one dot back to an earlier one that rings in most ground.

        `turning` is 1 or -1, for the two ways round. With 0 it seeks only to be safe. Beyond one
        roll, a route must be better than every cheaper one. It may run into itself.
        """
        dots, size = self._dots, len(self._spots)
        stem = np.cumsum(turning * self._ground.swept(dots[:-1], dots[1:]) + _LINE)
        stem = np.concatenate([[0], stem])
        gains = turning * self._swept - self._toll
        # The best gain on the way to each spot, by cost. The first rows stand for costs below 0.
        best = np.full((_DEAREST_STEP + LONGEST_ROUTE + 1, size), -np.inf)
        best[_DEAREST_STEP, starts] = stem[starts]
        sources = (_DEAREST_STEP - self._cost) * size + self._from

        def offers(cost: int, steps: slice) -> Numbers:
            return np.asarray(best.ravel()[cost * size :][sources[steps]] + gains[steps])

        onward, home = self._steps_to(len(dots), size), self._steps_to(ends.start, ends.stop)
        reached = len(dots) + np.flatnonzero(np.diff(self._first_step[len(dots) :]))
        firsts, to_beat = self._first_step[reached] - onward.start, -np.inf
        for cost in range(1, LONGEST_ROUTE + 1):
            best[_DEAREST_STEP + cost, reached] = np.maximum.reduceat(offers(cost, onward), firsts)
            worths = offers(cost, home) - stem[self._to[home]]
            worth = worths.max(initial=-np.inf)
            if worth > (to_beat + 1 if cost > max(FACES) else -np.inf):
                to_beat = max(to_beat, worth)
                step = home.start + int(worths.argmax())
                back, left = [self._to[step], self._from[step]], cost - self._cost[step]
                while left:
                    steps = self._steps_to(back[-1], back[-1] + 1)
                    step = steps.start + int(offers(left, steps).argmax())
                    back.append(self._from[step])
                    left -= self._cost[step]
                yield Route(self._spots[back[::-1]], cost, slice(back[0], back[-1]))

    def _pairs(self) -> tuple[Counts, Counts]:
        """The spots that are a line apart, and have none yet."""
        x, y = self._spots.real.astype(np.float32), self._spots.imag.astype(np.float32)
        apart = (x[:, None] - x) ** 2 + (y[:, None] - y) ** 2
        a, b = np.nonzero((apart >= SHORTEST**2) & (apart <= LONGEST**2))
        new = (a < b) & ((b >= len(self._dots)) | (b - a > 1))
        return a[new], b[new]

    def _steps_to(self, first_spot: int, after_last: int) -> slice:
        return slice(self._first_step[first_spot], self._first_step[after_last])


def exposed(ground: FreeGround, a: Points, b: Points) -> Flags:
    """Whether each line ab has room for a dot on both sides, which a crossing needs."""
    along = (b - a)[:, None]
    spots = a[:, None] + along * np.array([0.3, 0.7])
    aside = 1j * along / np.abs(along) * (GAP + 20)
    return np.asarray((ground.is_free(spots + aside) & ground.is_free(spots - aside)).any(axis=1))
