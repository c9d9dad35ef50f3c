"""A position whose prospects are claims: their plans are bows from the stock, and routes."""

import math
from collections.abc import Callable, Iterator
from itertools import islice, pairwise

import numpy as np

from game.computer.array_geometry import (
    Numbers,
    Points,
    as_points,
    crossing,
    gap_squared,
    signed_areas,
)
from game.computer.claims.network import Network
from game.computer.claims.pace import Pace
from game.computer.claims.plans import Claim, Figures, Plan, figures_of, risk_of, weakness_of
from game.computer.claims.routes import FURTHEST, Route, Routes, ties_of
from game.computer.ground import FreeGround
from game.computer.levels import PlayStyle
from game.computer.odds import Market, next_roll, turns_left
from game.computer.paths import DEAREST, ClosingMove, Prospect, closings_of
from game.computer.position import Position
from game.dice import FACES
from game.geometry import encloses
from game.match import Match
from game.open_paths import OpenPath, winning_back
from game.options import A4, GAP, LONGEST, ScoringRule
from game.scoring import LAND_SQUARE
from game.sheet import Line, Outcome

_LARGEST_SHEET = 1.1 * math.prod(A4)
_MOST_LINES = 200
"""A fuller sheet has no room left for a claim, and is slow to search."""
_ROUTED = 2
"""How many of each seat's paths get routes, besides those that are being pencilled."""
_WORTH_ROUTING = 5
"""A path of fewer lines, all of them exposed, makes do with bows."""
_BANDS = 7, 10, 14, 18, 23, FURTHEST + 1
"""Beyond one roll, a path gets one route from each of these ranges of cost."""
_TRACES = 2
"""How many routes of a range are traced, to find one that does not run into itself."""
_TOLLS = 6, 30
"""The points that a route gives up to avoid an exposed line: a bold route, then a wary one."""
_WORTH_A_DETOUR = 12
"""A wary route is sought if a bold one that promises so many points has lines exposed early."""
_HOPELESS = -100
_IDLE = -10
"""A route that promises less than this, in points, is not traced."""
_ROUTED_BOW = 8
"""Beside routes, longer bows than this add little."""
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


class ClaimPosition(Position):
    """Takes the place of `Position` in a match that `can_be_claimed`."""

    def __init__(self, match: Match, style: PlayStyle, market: Market, ground: FreeGround) -> None:
        super().__init__(match, style)
        self.network = Network(self.survey, ground)
        self._market = market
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

    def claims(self, owner: int | None = None) -> list[Claim]:
        """`prospects`, which are all claims here."""
        return [each for each in self.prospects(owner) if isinstance(each, Claim)]

    def fresh_claim(self, spot: complex) -> Claim:
        """What the seat in turn could claim by starting at a free spot."""
        path = OpenPath(self.match.seat, ((round(spot.real), round(spot.imag)),), ())
        return self._claim(path, (), list(self._routed(path, np.zeros(1), [])))

    def _study(self, path: OpenPath, longest: int) -> Prospect:
        dots = as_points(path.dots)
        exposed = tuple(self.network.exposed(dots[:-1], dots[1:]).tolist())
        # A cut near an end of a long path takes little of it.
        depth = np.minimum(np.arange(len(exposed)), np.arange(len(exposed))[::-1]) + 1
        shares = np.minimum(1, 2.5 * depth / len(exposed))
        weakness = np.cumsum([0, *(shares * list(map(weakness_of, path.lines, exposed)))])
        routed = self._deserves_routes(path, exposed)
        longest = min(longest, _ROUTED_BOW) if routed else longest
        points, closings = closings_of(self.survey, path, longest, self._variety)
        plans = []
        if closings:
            width = max(len(each.bow) for each in closings.values())
            bows = np.array([each.bow for each in closings.values()]).reshape(-1, width)
            drawn = (bows[:, :-1] != bows[:, 1:]).sum(axis=1)
            open_lines = self.network.exposed(bows[:, :-1], bows[:, 1:]).tolist()
            for (cost, closing), size, flags in zip(
                closings.items(), drawn, open_lines, strict=True
            ):
                bare = ClosingMove(closing.repairs, closing.bow[: size + 1])
                plans.append(
                    Plan(
                        bare,
                        cost,
                        points[cost],
                        len(exposed) + size,
                        risk_of(weakness[-1]),
                        tuple(flags[:size]),
                    )
                )
        if routed:
            plans += self._routed(path, weakness, plans)
        return self._claim(path, exposed, plans)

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
        stroke, line = np.nonzero(np.abs(middles[:, None] - (a + b) / 2) < LONGEST + GAP)
        if not line.size:
            return False
        p, q = as_points(end for each in outcomes for end in each.stroke).reshape(-1, 2)[stroke].T
        a, b = a[line], b[line]
        gaps = gap_squared(np.array([p, q, a, b]), np.array([a, a, p, p]), np.array([b, b, q, q]))
        return bool(gaps.min() < GAP**2 or crossing(p, q, a, b).any())

    def _deserves_routes(self, path: OpenPath, exposed: tuple[bool, ...]) -> bool:
        if not (self._turns[path.owner] or path.owner == self.match.seat):
            return False
        if self.match.sheet.is_sealed(path.dots[len(path.dots) // 2]):
            return False
        if all(exposed) and len(exposed) < _WORTH_ROUTING:
            return False
        longer = sum(len(each.lines) > len(path.lines) for each in self.paths(path.owner))
        return longer < _ROUTED or any(each.stroke[0] in path.dots for each in self.pencilled)

    def _routed(self, path: OpenPath, weakness: Numbers, known: list[Plan]) -> Iterator[Plan]:
        """The routes that close more than the `known` plans within a roll, and the best beyond."""
        self.studies += 1
        dots, seat, options = as_points(path.dots), path.owner, self.match.options
        repairs = [winning_back(options, (line,))[1] for line in path.lines]
        out, home = ties_of(self.network, self.survey, seat, dots, repairs)
        if not (out.dot.size and home.dot.size):
            return
        steps = self.network.steps(seat, self._pencilled_lines())
        curl = signed_areas(np.append(dots, dots[0])[None])[0]
        turnings = (1, -1) if path.lines and abs(curl) < _CURLED else (1 if curl >= 0 else -1,)
        furthest = min(FURTHEST, max(FACES) + 4 * self._turns[seat])

        def routes_at(toll: float, most: int) -> tuple[Numbers, Callable[[int], Plan | None]]:
            tables = [Routes(steps, (out, home), turning, most, toll) for turning in turnings]
            worths = np.array([each.worths for each in tables])

            def plan_of(cost: int) -> Plan | None:
                route = tables[worths[:, cost].argmax()].traced(cost, dots, self.network.spots)
                return (
                    self._plan(path, weakness, route, cost) if route and route.points > 0 else None
                )

            return worths.max(axis=0), plan_of

        if len(path.lines) > 2:
            hoped, plan_of = routes_at(0, max(FACES))
            for cost in FACES:
                have = max((each.points for each in known if each.cost <= cost), default=0)
                if hoped[cost] > have and (plan := plan_of(cost)):
                    yield plan
        costs = np.arange(FURTHEST + 1)
        risks = np.full(len(costs), risk_of(weakness[-1]))
        for toll in _TOLLS if self._turns[seat] else ():
            hoped, plan_of = routes_at(toll, furthest)
            guess = costs * 6 // 5, np.maximum(hoped + 2 * costs, 0), risks, np.ones(len(costs))
            promise, most = self._promise(seat, guess), 0.0
            for first, last in pairwise(_BANDS):
                ranked = sorted(range(first, last), key=lambda cost: -promise[cost])
                traced = (
                    plan_of(cost)
                    for cost in ranked[:_TRACES]
                    if hoped[cost] > _HOPELESS and promise[cost] > _IDLE
                )
                for plan in islice(filter(None, traced), 1):
                    most = max(most, promise[plan.cost] * (plan.early > 0))
                    yield plan
            if most < _WORTH_A_DETOUR:
                break

    def _plan(self, path: OpenPath, weakness: Numbers, route: Route, cost: int) -> Plan:
        bow, kept = route.bow, path.lines[route.first : route.last]
        return Plan(
            ClosingMove(winning_back(self.match.options, kept)[0], bow),
            cost,
            route.points,
            len(kept) + len(bow) - 1,
            risk_of(weakness[route.last] - weakness[route.first]),
            tuple(self.network.exposed(bow[:-1], bow[1:]).tolist()),
        )

    def _pencilled_lines(self) -> list[Line]:
        dots = self.match.sheet.dots
        return [dots[a].lines[b] for a, b in (each.stroke for each in self.pencilled)]

    def _promise(self, seat: int, figures: Figures) -> Numbers:
        """What each plan is worth before the seat's next roll."""
        return np.asarray(self._rolls[seat] @ self.pace(seat, self._turns[seat]).gains(*figures))

    def _claim(self, path: OpenPath, exposed: tuple[bool, ...], plans: list[Plan]) -> Claim:
        points, closings = np.zeros(DEAREST + 1), dict[int, ClosingMove]()
        most = 0.0
        for plan in sorted(plans, key=lambda plan: (plan.cost, -plan.points)):
            if plan.points > most:
                points[plan.cost :] = most = plan.points
                closings[plan.cost] = plan.closing
        figures = figures_of(plans, self.style.weights, own=path.owner == self.match.seat)
        order = np.argsort(-self._promise(path.owner, figures), kind="stable")
        plans = [plans[index] for index in order]
        near = [each.bow for cost, each in closings.items() if cost <= max(FACES)]
        chains = [as_points(path.dots), *near, *(plan.closing.bow for plan in plans[:2])]
        traces = np.concatenate([c[:-1] for c in chains]), np.concatenate([c[1:] for c in chains])
        figures = figures[0][order], figures[1][order], figures[2][order], figures[3][order]
        return Claim(
            path,
            points,
            closings,
            exposed,
            traces[0],
            tuple(plans),
            figures,
            traces,
        )
