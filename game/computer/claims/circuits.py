"""For each number of lines, the ring round most land that can join any of a player's paths.

A ring is sought round a centre, and may only go forwards as seen from there. So it passes each
path once, and the best ring of each cost follows from the best ways of all lesser costs.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.computer.array_geometry import Counts, Flags, Numbers, Points, as_points
from game.computer.bows import clearance
from game.computer.claims.network import DEAREST_STEP, UNREACHED, land_swept
from game.computer.claims.position import ClaimPosition
from game.computer.sheet_arrays import SheetArrays
from game.open_paths import OpenPath, winning_back
from game.options import GAP, LONGEST, SHORTEST

FURTHEST = 28
"""The most that a ring may cost, in lines."""
_CROSSING_TOLL = 2
"""A line that crosses a rival's is shunned like so many exposed lines."""


class _Links(NamedTuple):
    """The lines that could be drawn between places, in the order of the nodes that they reach."""

    origin: Counts
    end: Counts
    cost: Counts
    """In lines. Like `land`, it counts the way along a path between its middle and the link."""
    land: Numbers
    hazards: Numbers
    """1 if it is exposed, and more if it crosses a line."""

    def only(self, chosen: Counts | Flags) -> "_Links":
        return _Links._make(each[chosen] for each in self)


class Junctions:
    """A network with a seat's paths added. Each spot is a *node*, and so is each whole path."""

    def __init__(self, position: ClaimPosition, seat: int, paths: Sequence[OpenPath]) -> None:
        network, steps, survey = position.network, position.steps(seat), position.survey
        self.spots = len(network.spots)
        """How many nodes are spots. The paths follow them."""
        self.paths = [as_points(path.dots) for path in paths]
        self.places: Points = np.concatenate([network.spots, *self.paths])
        self.middles: Points = np.append(network.spots, [*map(middle_of, self.paths)])
        """Where each node is."""
        sizes = [1] * self.spots + [len(dots) for dots in self.paths]
        self.node: Counts = np.repeat(np.arange(len(sizes)), sizes)
        """The node of each place."""
        along = np.concatenate(
            [np.zeros((3, self.spots)), *(_along(each, survey) for each in paths)], 1
        )
        self.half, land, debt = along
        """For each place, -1 on a path's earlier half, 1 on its later half, and 0 at a spot."""

        reach = np.abs(self.places[self.spots :, None] - self.places)
        dot, other = np.nonzero((reach >= SHORTEST) & (reach <= LONGEST))
        dot += self.spots
        dot, other = dot[other < dot], other[other < dot]
        a, b = self.places[dot], self.places[other]
        costs, exposed = survey.line_costs(seat, a, b), network.exposed(a, b)
        swept = land_swept(a, b, survey.sheet.shapes)
        origin = np.concatenate([steps.origin.ravel(), dot, other])
        end = np.concatenate([np.tile(np.arange(self.spots), len(steps.origin)), other, dot])
        costs = np.concatenate([steps.cost.ravel(), costs, costs])
        links = _Links(
            origin,
            end,
            (np.minimum(costs, DEAREST_STEP) + debt[origin] + debt[end]).astype(np.intp),
            np.concatenate([steps.land.ravel(), swept, -swept]) + land[origin] - land[end],
            np.concatenate([steps.exposed.ravel(), exposed, exposed])
            + _CROSSING_TOLL * (costs - 1),
        )
        usable = np.flatnonzero(costs <= DEAREST_STEP)
        usable = usable[np.argsort(self.node[end[usable]], kind="stable")]
        self.links = links.only(usable)


class Circuits:
    """The best rings round a `centre` that pass through the node `anchor`."""

    def __init__(
        self, junctions: Junctions, centre: complex, anchor: int, furthest: int, tolls: Numbers
    ) -> None:
        """`tolls` is, for each link, the points that a ring gives up to avoid it."""
        self._junctions, self._anchor, size = junctions, anchor, len(junctions.middles)
        usable = _forwards(junctions, centre, anchor) & (junctions.links.cost <= furthest)
        self._links = links = junctions.links.only(usable)
        self._reached = junctions.node[links.end]
        self._gains = (links.land - tolls[usable]).astype(np.float32)
        self._sources = (FURTHEST - links.cost) * size + junctions.node[links.origin]
        # The best gain on the way to each node, by cost. The first rows stand for costs below 0.
        self._table = np.full((2 * FURTHEST + 1, size), UNREACHED, dtype=np.float32)
        best = self._table[FURTHEST:]
        best[0, anchor] = 0
        self.worths: Numbers = np.full(FURTHEST + 1, UNREACHED)
        """For each cost, the best ring's points less its tolls. Far below 0 if there is none."""
        nodes, firsts = np.unique(self._reached, return_index=True)
        for spent in range(1, furthest + 1):
            best[spent, nodes] = np.maximum.reduceat(self._offers(spent, slice(None)), firsts)
            self.worths[spent], best[spent, anchor] = best[spent, anchor], UNREACHED

    def traced(self, cost: int) -> tuple[Points, int] | None:
        """The corners and points of the ring of a cost that has a worth. None if it is tangled."""
        links, node, taken = self._links, self._anchor, list[int]()
        while cost:
            first, last = np.searchsorted(self._reached, [node, node + 1])
            link = int(first + self._offers(cost, slice(first, last)).argmax())
            taken.insert(0, link)
            node, cost = self._junctions.node[links.origin[link]], cost - links.cost[link]
        corners: list[int] = []
        for entry, leaving in zip(np.roll(links.end[taken], 1), links.origin[taken], strict=True):
            way = 1 if leaving >= entry else -1
            corners += range(entry, leaving + way, way)
        ring = self._junctions.places[corners + corners[:1]]
        if len(corners) < 4 or clearance(ring[None, :-1], ring[None])[0] < GAP:
            return None
        return ring, int(links.land[taken].sum())

    def _offers(self, spent: int, links: slice) -> Numbers:
        before = self._table[spent:].ravel().take(self._sources[links])
        return np.asarray(before + self._gains[links])


def middle_of(dots: Points) -> complex:
    """The point of a path that stands for it: the middle of its middle line."""
    return complex(dots[len(dots) // 2 - 1 : len(dots) // 2 + 1].mean())


def _along(path: OpenPath, survey: SheetArrays) -> Numbers:
    """For each dot: its half, and the land swept and lines to win back from the middle to it."""
    dots, middle = as_points(path.dots), len(path.dots) // 2
    land = np.cumsum([0, *land_swept(dots[:-1], dots[1:], survey.sheet.shapes)])
    debt = np.cumsum([0, *(winning_back(survey.options, (line,))[1] for line in path.lines)])
    half = np.where(np.arange(len(dots)) < middle, -1, 1)
    return np.array([half, land - land[middle], np.abs(debt - debt[middle])])


def _forwards(junctions: Junctions, centre: complex, anchor: int) -> Flags:
    """Which links lead on round the centre, from a path's front half or to its back half."""
    links, seen = junctions.links, junctions.places - centre
    bearings = np.angle((junctions.middles - centre) * (junctions.middles[anchor] - centre).conj())
    bearings %= 2 * np.pi
    bearings[anchor] = 0
    sweeps = (((p[:-1] - centre).conj() * (p[1:] - centre)).imag.sum() for p in junctions.paths)
    facing = junctions.half * np.sign([0] * junctions.spots + list(sweeps))[junctions.node]
    left, reached = junctions.node[links.origin], junctions.node[links.end]
    return np.asarray(
        (facing[links.origin] >= 0)
        & (facing[links.end] <= 0)
        & ((seen[links.origin].conj() * seen[links.end]).imag > 0)
        & ((bearings[reached] > bearings[left]) | (reached == anchor))
    )
