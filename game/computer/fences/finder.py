"""Fences: rings so large that closing one seals the room that the rest of the game needs."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.computer.array_geometry import Points, as_points, enclosed, gap_squared
from game.computer.bows import clearance
from game.computer.fences.roadmap import Roadmap, Route, exposed
from game.computer.fresh import RING_SIZES
from game.computer.ground import FreeGround
from game.computer.paths import ClosingMove
from game.computer.sheet_arrays import SheetArrays
from game.open_paths import OpenPath, winning_back
from game.options import GAP, THUMB

_NARROW = 140
"""Free ground within this many sheet units of a line or an edge is too narrow to count as room."""
_LINE_ROOM = 0.12 * THUMB**2
"""The area of the remaining free ground that one line of a tight ring uses up."""
_TANGLES = 4
"""The search gives up after so many routes in a row run into themselves: longer ones will too."""
_MOST_OF_IT = 0.7
"""A fence that keeps this share of a path's lines is good enough to end the search."""


@dataclass(frozen=True, slots=True, eq=False)
class Fence:
    """One way to finish a fence."""

    closing: ClosingMove
    ring: Points
    """The corners of the finished fence, with the first repeated at the end."""
    cost: int
    """The lines that it takes to finish, crossings and repairs included."""
    points: int
    room: int
    """About how many lines could still score outside it."""
    weakness: float
    """How many of its lines one roll could cut for good. Lines still to draw count as halves."""


class Fences:
    """The fences that the sheet allows as it stands."""

    def __init__(self, survey: SheetArrays) -> None:
        self.ground, self._arrays = FreeGround(survey), survey
        self._roomy, self._spot_area = self.ground.inland(_NARROW)
        self.room = self._lines_on(len(self._roomy))
        """About how many lines could still score."""
        self.traced = 0
        """How many routes have been looked at: the measure of work for the search's budget."""

    def new(self, seat: int, chance: np.random.Generator) -> list[Fence]:
        """Fences that a seat could begin at one random spot on the sheet's edge."""
        shore, (width, height) = self.ground.shore, self._arrays.options.sheet
        inset = np.min([shore.real, shore.imag, width - shore.real, height - shore.imag], axis=0)
        edge = shore[inset < 1.5 * GAP]
        if not edge.size:
            return []
        start = chance.choice(edge, 1)
        roadmap = Roadmap(self._arrays, self.ground, seat, start)
        routes = roadmap.routes(range(1), range(1), turning=chance.choice([1, -1]))
        longer = (route for route in routes if route.cost >= RING_SIZES.stop)
        return list(self._untangled(longer, OpenPath(seat, (), ())))

    def finishing(self, path: OpenPath) -> list[Fence]:
        """Fences that finish an open path, keeping as much of it as they can."""
        roadmap = Roadmap(self._arrays, self.ground, path.owner, as_points(path.dots))
        size, quarter = len(path.dots), max(1, len(path.dots) // 4)
        found: list[Fence] = []
        # A route runs from one side of the split to the other, so it keeps the line between them.
        for split in dict.fromkeys([size // 2, quarter, size - quarter]):
            for turning in 1, -1, 0:
                routes = roadmap.routes(range(split, size), range(split), turning)
                found += self._untangled(routes, path)
            if any(fence.points - fence.cost >= _MOST_OF_IT * len(path.lines) for fence in found):
                break
        return found

    def _untangled(self, routes: Iterator[Route], path: OpenPath) -> Iterator[Fence]:
        dots, tangles = as_points(path.dots), 0
        for route in routes:
            self.traced += 1
            ring = np.concatenate([dots[route.kept], route.bow])
            if len(ring) > RING_SIZES.start and clearance(ring[None, :-1], ring[None])[0] >= GAP:
                tangles = 0
                yield self._fence(route, path, ring)
            elif (tangles := tangles + 1) == _TANGLES:
                return

    def _fence(self, route: Route, path: OpenPath, ring: Points) -> Fence:
        lines = path.lines[route.kept]
        repairs, surcharge = winning_back(self._arrays.options, lines)
        # A ring crosses a line twice, and no roll pays for that across a double line.
        shares = [line.strength == 1 or bool(line.crossings) for line in lines]
        shares_to_come = [0.5] * (len(route.bow) - 1)
        weakness = exposed(self.ground, ring[:-1], ring[1:]) @ np.array([*shares, *shares_to_come])
        outside = self._roomy[~enclosed(ring[None], self._roomy)[0]]
        clear = gap_squared(outside[:, None], ring[:-1], ring[1:]) > (GAP + _NARROW) ** 2
        return Fence(
            ClosingMove(repairs, route.bow),
            ring,
            cost=route.cost + surcharge,
            points=int(self._arrays.points(ring[None])[0]),
            room=self._lines_on(clear.all(axis=1).sum()),
            weakness=float(weakness),
        )

    def _lines_on(self, spots: int) -> int:
        return int(RING_SIZES.start - 0.5 + spots * self._spot_area / _LINE_ROOM) if spots else 0
