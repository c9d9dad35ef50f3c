"""Legal lines along a guide of any length, bent round whatever lies in the way.

It is a best-first search over corners. The guide's own corners are the cheapest, so a guide that
nothing blocks comes back as it is.
"""

from __future__ import annotations

import heapq
import math
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, count, pairwise, product
from typing import NamedTuple

from game.aim.fit import arc
from game.aim.plan import SAFE_SHORTEST, Search, Stake, usual_length
from game.geometry import Point
from game.match import Match
from game.options import LONGEST, SHORTEST, THUMB
from game.rules import Refusal
from game.vectors import Vector, heading, nearest_on, polar, whole

_TURNS = [0, *(sign * turn for turn in (0.25, 0.5, 0.8, 1.1, 1.45) for sign in (1, -1))]
"""The directions to try from a corner, in radians from the guide's."""
_OFF_CORNER, _PER_THUMB_ASTRAY = 0.7, 1.2
"""Surcharges, in lines: for a corner that is not the guide's own, and for its distance from it."""
_HASTE = 1.8
"""How much more a line still to come weighs than one that is laid. It keeps the search short."""
_JUDGEMENTS, _JUDGEMENTS_A_STEP = 700, 5


class _Pass(NamedTuple):
    """One search. Its lengths are in sheet units."""

    leeway: int
    """How far a route may stray from its guide."""
    cell: int
    """Only one corner in a square of this size is followed up."""
    may_cross: bool


_PASSES = _Pass(1300, 160, False), _Pass(1300, 160, True), _Pass(2400, 450, True)
"""The last is coarse, so that its budget takes it round a whole shape that lies on the guide."""


class _Corner(NamedTuple):
    at: Point
    along: float
    """How far along the guide it lies."""
    price: float
    before: _Corner | None

    def path(self) -> list[Point]:
        corners = [self]
        while before := corners[-1].before:
            corners.append(before)
        return [corner.at for corner in reversed(corners)]


def route_along(
    match: Match, guide: Sequence[Point], accept: Callable[[list[Point]], Stake | None]
) -> Search[Stake | None]:
    """What `accept` makes of the first route that it takes, from the guide's start to its end.

    Each line is judged alone, for the player in turn, so `accept` must judge them together. A route
    crosses a rival only if none is found that does not. None if there is no route.
    """
    for each in _PASSES:
        if stake := (yield from _search(match, _Guide(guide, each.leeway), accept, each)):
            return stake
    return None


def _search(
    match: Match, guide: _Guide, accept: Callable[[list[Point]], Stake | None], how: _Pass
) -> Search[Stake | None]:
    length, order = usual_length(match), count()
    waiting: list[tuple[float, int, _Corner]] = []
    seen: set[Point] = set()

    def follow_up(corner: _Corner) -> None:
        for each in guide.after(corner, length):
            ahead = _HASTE * (guide.length - each.along) / length
            heapq.heappush(waiting, (each.price + ahead, next(order), each))

    follow_up(_Corner(guide.corners[0], 0, 0, None))
    judged = 0
    while waiting and judged < _JUDGEMENTS:
        corner = heapq.heappop(waiting)[2]
        cell = corner.at[0] // how.cell, corner.at[1] // how.cell
        arrived = corner.along == guide.length and corner.at == guide.corners[-1]
        if corner.before is None or (cell in seen and not arrived):
            continue
        verdict = match.judge((corner.before.at, corner.at))
        judged += 1
        if judged % _JUDGEMENTS_A_STEP == 0:
            yield
        if isinstance(verdict, Refusal) or (verdict.crossings and not how.may_cross):
            continue
        if arrived:
            if stake := accept(corner.path()):
                return stake
            judged += 4 * _JUDGEMENTS_A_STEP
            yield
        else:
            seen.add(cell)
            follow_up(corner._replace(price=corner.price + verdict.cost - 1))
            yield
    return None


class _Guide:
    def __init__(self, corners: Sequence[Point], leeway: int) -> None:
        self.corners, self._leeway = corners, leeway
        self._along = [*accumulate((math.dist(*side) for side in pairwise(corners)), initial=0.0)]
        self.length = self._along[-1]

    def after(self, corner: _Corner, length: float) -> Iterator[_Corner]:
        """The corners that could come next."""

        def step(at: Point, along: float, surcharge: float) -> _Corner:
            # Getting further along than a line is long cuts ground off the ring.
            short_cut = 2 * _HASTE * max(0, along - corner.along - LONGEST) / length
            return _Corner(at, along, corner.price + 1 + short_cut + surcharge, corner)

        end = len(self.corners) - 1
        first = max(1, min(bisect(self._along, corner.along), end))
        near = range(first, min(bisect(self._along, corner.along + 2 * LONGEST), end) + 1)
        for index in near:
            if SHORTEST <= math.dist(corner.at, self.corners[index]) <= LONGEST:
                yield step(self.corners[index], self._along[index], 0)
        aim = next((at for at in near if self._along[at] > corner.along + length / 2), near[-1])
        onward, lengths = heading(corner.at, self.corners[aim]), (length, SAFE_SHORTEST)
        spots = [polar(corner.at, onward + turn, each) for turn in _TURNS for each in lengths]
        if end in near:
            bows = product(lengths, (1, -1))
            elbows = (arc(corner.at, self.corners[end], 2, *bow) for bow in bows)
            spots += (elbow[1] for elbow in elbows if elbow)
        for spot in spots:
            astray, along = min(self._beside(spot, index) for index in near)
            if astray <= self._leeway:
                # A corner beside the end has a line to go, however far along it lies.
                along = min(along, self.length - SHORTEST)
                yield step(whole(spot), along, _OFF_CORNER + _PER_THUMB_ASTRAY * astray / THUMB)

    def _beside(self, spot: Vector, index: int) -> tuple[float, float]:
        """How far the spot is from the side that ends at corner `index`, and how far along."""
        start = self.corners[index - 1]
        nearest = nearest_on(spot, start, self.corners[index])
        return math.dist(spot, nearest), self._along[index - 1] + math.dist(start, nearest)
