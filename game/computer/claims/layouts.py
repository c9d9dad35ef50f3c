"""Each seat's dashed rings: found once a turn, and followed as strokes are pencilled in."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.computer.array_geometry import Numbers
from game.computer.claims.dashes import DashedRing
from game.computer.claims.position import ClaimPosition, touched
from game.computer.claims.race import Race
from game.computer.claims.ring_finder import RingFinder
from game.geometry import Point, encloses
from game.scoring import LAND_SQUARE
from game.sheet import Outcome

_FOLLOWED = 6
"""How many of a seat's rings are kept."""
_EVIDENT = 0.3
"""A ring is plainly meant once this share of it is drawn, apart from one path in the open."""
_IN_EARNEST = 10
"""The worth, in points, from which a ring's pieces are no longer studied as claims."""
_BLATANT = 350
"""The points of a ring so large that its pieces must invite a cut."""


class Standing(NamedTuple):
    """How a seat stands without a dashed ring."""

    lead: float = 0
    threats: tuple[tuple[Point, float], ...] = ()
    """Where its rivals' best claims lie, and what they promise: a ring round one loses as much."""


class Layouts:
    """The rings that the seats are laying out. A rival's counts only once it is plain to see."""

    def __init__(
        self, position: ClaimPosition, standing: Standing, room: float, chance: np.random.Generator
    ) -> None:
        """`standing` is that of the seat in turn, and `room` the land that is free, in points."""
        match, seats = position.match, range(len(position.match.players))
        self._position, self._seat = position, match.seat
        self._races = [Race(match, position.style.weights, seat, room) for seat in seats]
        self._standings = [standing if seat == match.seat else Standing() for seat in seats]
        self._finders = [
            RingFinder(position, seat, chance, begins=self._begins(seat)) for seat in seats
        ]
        self._found = [self._find(seat) for seat in seats]
        if self.best(match.seat)[1] > _IN_EARNEST:
            position.dashed = {a for ring in self._found[match.seat] for a, _ in ring.strokes}

    def best(self, seat: int, standing: Standing | None = None) -> tuple[DashedRing | None, float]:
        """The ring that promises a seat most on its turns to come, and its worth."""
        if not (self._races[seat].turns and (rings := self.rings(seat))):
            return None, 0
        worths = self.worths(seat, rings, standing=standing)
        return rings[worths.argmax()], float(worths.max())

    def rings(self, seat: int) -> list[DashedRing]:
        """A seat's rings as they stand. A rival is taken to plan afresh round what spoils one."""
        followed = [self._followed(ring, seat) for ring in self._found[seat]]
        if followed and followed[0] is None and seat != self._seat:
            return self._find(seat)
        return list(filter(None, followed))

    def worths(
        self, seat: int, rings: list[DashedRing], spent: int = 0, standing: Standing | None = None
    ) -> Numbers:
        """`Race.worths`, with more lines `spent`. By default it stands as the turn began."""
        options, (lead, threats) = self._position.match.options, standing or self._standings[seat]
        costs = np.array([max(1, ring.cost(options) - spent) for ring in rings])
        lost = [sum(worth for at, worth in threats if ring.holds(at)) for ring in rings]
        points, risks = np.array([(ring.points, ring.risk) for ring in rings]).T
        return self._races[seat].worths(lead, costs, np.maximum(0, points - lost), risks)

    def is_cut_by(self, outcome: Outcome) -> bool:
        """Whether a stroke is a new line across a piece of a rival's best ring."""
        return not outcome.reinforces and any(
            line in ring.drawn for line in outcome.crossings for ring in self._found[line.owner][:1]
        )

    def _begins(self, seat: int) -> bool:
        return seat == self._seat and self._position.style.starts_dashes

    def _find(self, seat: int) -> list[DashedRing]:
        """A seat's most promising rings, the best first."""
        race, lead = self._races[seat], self._standings[seat].lead
        lines = self._position.match.lines_left if seat == self._seat else 0
        if not (race.turns or lines):
            return []

        def rating(costs: Numbers, points: Numbers) -> Numbers:
            return race.worths(lead, costs, points, np.minimum(1, points / _BLATANT))

        rings = self._finders[seat].rings(lines, rating)
        if not (rings := [ring for ring in rings if self._begins(seat) or _is_evident(ring)]):
            return []
        order = np.argsort(-self.worths(seat, rings, lines), kind="stable")
        return [rings[index] for index in order[:_FOLLOWED]]

    def _followed(self, ring: DashedRing, seat: int) -> DashedRing | None:
        """The ring with what is pencilled in, unless that spoils or closes it."""
        pencilled, points, corner = self._position.pencilled, ring.points, ring.strokes[0][0]
        for shape in filter(None, (each.shape for each in pencilled)):
            if corner in shape.ring or encloses(shape.ring, corner):
                return None
            points -= ring.holds(shape.ring[0]) * shape.ground / (2 * LAND_SQUARE)
        others = [each for each in pencilled if seat != self._seat or not ring.has(each.stroke)]
        if others and touched(ring.corners[:-1], ring.corners[1:], others):
            return None
        if len(others) == len(pencilled):
            return ring if points == ring.points else replace(ring, points=points)
        drawn = tuple(self._position.match.sheet.line(*stroke) for stroke in ring.strokes)
        return replace(ring, points=points, drawn=drawn)


def _is_evident(ring: DashedRing) -> bool:
    pieces = sorted(ring.pieces, key=len)
    in_the_open = sum(ring.exposed[index] for piece in pieces[-1:] for index in piece)
    return sum(map(len, pieces)) - in_the_open >= _EVIDENT * len(ring.strokes)
