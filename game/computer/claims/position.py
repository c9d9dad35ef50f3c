"""A position whose prospects are claims: their plans are bows from the stock, and routes."""

import math
from collections.abc import Iterator

import numpy as np

from game.computer.array_geometry import (
    NEAR,
    Numbers,
    Points,
    as_lines,
    as_points,
    crossing,
    gap_squared,
    signed_areas,
)
from game.computer.claims.network import Network, Steps
from game.computer.claims.pace import Pace
from game.computer.claims.plans import Claim, Figures, Plan, figures_of, risk_of, weakness_of
from game.computer.claims.routes import Route, Routes, ties_of
from game.computer.ground import FreeGround
from game.computer.levels import PlayStyle
from game.computer.odds import Market, next_roll, turns_left
from game.computer.paths import DEAREST, ClosingMove, Prospect, closings_of
from game.computer.position import Position
from game.dice import FACES
from game.geometry import Point, encloses
from game.match import Match
from game.open_paths import OpenPath, winning_back
from game.options import A4, GAP, ScoringRule
from game.scoring import LAND_SQUARE
from game.sheet import Outcome

_LARGEST_SHEET = 1.1 * math.prod(A4)
_MOST_LINES = 200
"""A fuller sheet has no room left for a claim, and is slow to search."""
_WORTH_ROUTING = 5
"""A path of fewer lines makes do with bows."""
_CURLED = 4 * LAND_SQUARE
"""A path that bends round this much ground is only closed on that side."""


def can_be_claimed(match: Match) -> bool:
    """Whether claims are played: land scores, among up to four, on a sheet of up to about A4."""
    return (
        match.options.scoring is ScoringRule.LAND
        and len(match.players) <= 4
        and math.prod(match.options.sheet) <= _LARGEST_SHEET
        and len(match.sheet.lines) <= _MOST_LINES
    )


def touched(a: Points, b: Points, outcomes: list[Outcome]) -> bool:
    """Whether any of the strokes crosses one of the lines ab, or comes too close to it."""
    p, q = as_lines(each.stroke for each in outcomes)
    stroke, line = np.nonzero(np.abs((p + q)[:, None] - (a + b)) < 2 * NEAR)
    if not line.size:
        return False
    p, q, a, b = p[stroke], q[stroke], a[line], b[line]
    gaps = gap_squared(np.array([p, q, a, b]), np.array([a, a, p, p]), np.array([b, b, q, q]))
    return bool(gaps.min() < GAP**2 or crossing(p, q, a, b).any())


class ClaimPosition(Position):
    """Takes the place of `Position` in a match that `can_be_claimed`."""

    def __init__(self, match: Match, style: PlayStyle, market: Market, ground: FreeGround) -> None:
        super().__init__(match, style)
        self.network = Network(self.survey, ground)
        self._market = market
        self.dashed: set[Point] = set()
        """The corners of a ring that the seat in turn is laying. Its pieces are no claims."""
        self._paces: dict[tuple[int, int], Pace] = {}
        seats = range(len(match.players))
        self._turns = [turns_left(match, seat) for seat in seats]
        self._rolls = [next_roll(match, seat) for seat in seats]

    def pace(self, seat: int, turns: int) -> Pace:
        """The pace of a seat that has so many turns left."""
        if (seat, turns) not in self._paces:
            self._paces[seat, turns] = Pace(
                self.match, self._market, self.style.weights, seat, turns
            )
        return self._paces[seat, turns]

    def steps(self, seat: int) -> Steps:
        """The network's steps for a seat, with whatever is pencilled in."""
        dots, strokes = self.match.sheet.dots, (each.stroke for each in self.pencilled)
        return self.network.steps(seat, [dots[a].lines[b] for a, b in strokes])

    def claims(self, owner: int | None = None) -> list[Claim]:
        """`prospects`, which are all claims here."""
        return [each for each in self.prospects(owner) if isinstance(each, Claim)]

    def _study(self, path: OpenPath, longest: int) -> Prospect:
        if self.pencilled and path.owner == self.match.seat and self.dashed.issuperset(path.dots):
            return self._claim(path, (), [])
        exposed = self.network.exposed_along(as_points(path.dots))
        # A cut near an end of a long path takes little of it.
        depth = np.minimum(np.arange(len(exposed)), np.arange(len(exposed))[::-1]) + 1
        shares = np.minimum(1, 2.5 * depth / len(exposed))
        weakness = np.cumsum([0, *(shares * list(map(weakness_of, path.lines, exposed)))])
        plans = list(self._bowed(path, longest, risk_of(weakness[-1])))
        if self._deserves_routes(path):
            plans += self._routed(path, weakness, plans)
        return self._claim(path, exposed, plans)

    def _bowed(self, path: OpenPath, longest: int, risk: float) -> Iterator[Plan]:
        """The plans that close a path with a bow from the stock."""
        points, closings = closings_of(self.survey, path, longest, self._variety)
        if not closings:
            return
        bows = np.array([each.bow for each in closings.values()])
        sizes = (bows[:, :-1] != bows[:, 1:]).sum(axis=1)
        exposed = self.network.exposed(bows[:, :-1], bows[:, 1:]).tolist()
        for (cost, closing), size, flags in zip(closings.items(), sizes, exposed, strict=True):
            bare = ClosingMove(closing.repairs, closing.bow[: size + 1])
            yield Plan(bare, cost, points[cost], len(path.lines) + size, risk, tuple(flags[:size]))

    def _disturbed(self, prospect: Prospect, outcomes: list[Outcome], middles: Points) -> bool:
        """Only if a stroke touches the lines that matter, or a new shape may lie among them."""
        assert isinstance(prospect, Claim)
        if not (outcomes and prospect.plans):
            return False
        a, b = prospect.traces
        for shape in filter(None, (outcome.shape for outcome in outcomes)):
            x, y = shape.ring[0]
            among = a.real.min() < x < a.real.max() and a.imag.min() < y < a.imag.max()
            if among or encloses(shape.ring, prospect.path.dots[0]):
                return True
        return touched(a, b, outcomes)

    def _deserves_routes(self, path: OpenPath) -> bool:
        plays = self._turns[path.owner] or path.owner == self.match.seat
        sealed = self.match.sheet.is_sealed(path.dots[len(path.dots) // 2])
        return bool(plays) and not sealed and len(path.lines) >= _WORTH_ROUTING

    def _routed(self, path: OpenPath, weakness: Numbers, known: list[Plan]) -> Iterator[Plan]:
        """The routes within a roll that close more than the `known` plans do."""
        self.studies += 1
        dots, spots = as_points(path.dots), self.network.spots
        out, home = ties_of(path, spots, self.survey)
        if not (out.dot.size and home.dot.size):
            return
        steps = self.steps(path.owner)
        curl = signed_areas(np.append(dots, dots[0])[None])[0]
        turnings = (1, -1) if abs(curl) < _CURLED else (1 if curl >= 0 else -1,)
        tables = [Routes(steps, (out, home), turning) for turning in turnings]
        for cost in FACES:
            routes = max(tables, key=lambda each: each.worths[cost])
            have = max((each.points for each in known if each.cost <= cost), default=0)
            if routes.worths[cost] > have and (route := routes.traced(cost, dots, spots)):
                yield self._plan(path, weakness, route, cost)

    def _plan(self, path: OpenPath, weakness: Numbers, route: Route, cost: int) -> Plan:
        bow, kept = route.bow, path.lines[route.first : route.last]
        return Plan(
            ClosingMove(winning_back(self.match.options, kept)[0], bow),
            cost,
            route.points,
            len(kept) + len(bow) - 1,
            risk_of(weakness[route.last] - weakness[route.first]),
            self.network.exposed_along(bow),
        )

    def _promise(self, seat: int, figures: Figures) -> Numbers:
        """What each plan is worth before the seat's next roll."""
        return np.asarray(self._rolls[seat] @ self.pace(seat, self._turns[seat]).gains(*figures))

    def _claim(self, path: OpenPath, exposed: tuple[bool, ...], plans: list[Plan]) -> Claim:
        points, closings = np.zeros(DEAREST + 1), dict[int, ClosingMove]()
        for plan in sorted(plans, key=lambda plan: (plan.cost, -plan.points)):
            if plan.points > points[-1]:
                points[plan.cost :] = plan.points
                closings[plan.cost] = plan.closing
        figures = figures_of(plans, self.style.weights, own=path.owner == self.match.seat)
        order = np.argsort(-self._promise(path.owner, figures), kind="stable")
        plans = [plans[index] for index in order]
        near = [each.bow for cost, each in closings.items() if cost <= max(FACES)]
        chains = [as_points(path.dots), *near, *(plan.closing.bow for plan in plans[:2])]
        traces = np.concatenate([c[:-1] for c in chains]), np.concatenate([c[1:] for c in chains])
        figures = figures[0][order], figures[1][order], figures[2][order], figures[3][order]
        return Claim(path, points, closings, exposed, traces[0], tuple(plans), figures, traces)
