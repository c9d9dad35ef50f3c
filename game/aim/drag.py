"""One press of a finger on the sheet, from landing to lifting, as the strokes that it means."""

import math
from collections.abc import Sequence

from game.aim.closing import Closing
from game.aim.line import seek_line
from game.aim.plan import Plan, Search, SlicedSearch, plan_path
from game.aim.sketch import begin_sketch, is_greedy, may_sketch
from game.aim.slash import fit_cut, slashed_line
from game.aim.snap import open_dots, own_dot, own_line, start_at
from game.aim.trace import DETOUR, fit_largest_ring, fit_link, fit_ring, lay_chain
from game.aim.trail import Trail, find_big_loop, find_loop, roundness
from game.geometry import Point
from game.match import Match
from game.options import LONGEST, THUMB
from game.rules import Reason, Refusal
from game.vectors import Vector, bow_of, path_length

TAP = 0.36 * THUMB
"""A press that stays this near to where it landed is a tap, and a line this short is cancelled."""
CHAIN = 1.8 * THUMB
"""A drag longer than this, in sheet units, is a trace of several lines if the roll allows."""
_OVERSHOOT = 0.7 * THUMB
"""How far a trace may run past an own dot and still count as ending there."""
_HOME = 0.15 * THUMB
"""A finger that comes back this near to where it landed begins afresh."""
_LEAST_ROUND = 0.3
"""A loop of less `roundness` only went out and came back."""


class Drag:
    """One press, in sheet units. `move` feeds it, and `think` works out what it would draw.

    `reach` is how near counts as on a dot or a line. The match must not change while it lasts.
    Unless it `sketches`, a loop that is too large for the roll is shrunk.
    """

    def __init__(self, match: Match, press: Vector, reach: float, sketches: bool = True) -> None:
        self._match, self._press, self._reach = match, press, reach
        self._sketches = sketches and may_sketch(match)
        self.shrunk = False
        """Whether `plan` is a much smaller ring than was traced, as there is no later turn."""
        self.start = start_at(match, press, reach)
        """Where the first line starts, or why none can start near the press."""
        self.trail = Trail(press)
        self.is_tap = True
        """Whether the finger has never been as far as `TAP` from where it landed."""
        self.tracing = False
        """Whether `think` last read the drag as a trace or a slash, not one line from `start`."""
        self.plan = self._tap()
        """What lifting would draw, as far as `think` has got."""
        self._request: SlicedSearch[Plan] | None = None
        self._moved = False
        self._visited = [press]
        """Where the finger has been since it was last at the press. Nothing is rubbed out here."""
        self._fitted: dict[tuple[Vector, ...], Plan] = {}

    def move(self, finger: Vector) -> None:
        """Note the finger's new position. This is cheap: the search is left to `think`."""
        self.trail.extend(finger)
        if math.dist(finger, self._press) < _HOME:
            self._visited.clear()
        self._visited.append(finger)
        self.is_tap = self.is_tap and math.dist(finger, self._press) < TAP
        self._moved = not self.is_tap

    @property
    def settled(self) -> bool:
        """Whether `plan` answers the finger's latest position."""
        return not self._moved and self._request is None

    def think(self, closings: Sequence[Closing] = (), steps: float = math.inf) -> Plan:
        """Bring `plan` up to date, or do at most `steps` of the search for it, and return it.

        The spots of `closings` attract the end of a single line.
        """
        while not self.settled:
            if self._request is None:
                self._request, self._moved = SlicedSearch(self._search(closings)), False
            plan = self._request.run(steps)
            if plan is not None:
                self.plan, self._request = plan, None
            if steps != math.inf:
                break
        return self.plan

    def _tap(self) -> Plan:
        line = own_line(self._match, self._press, self._reach)
        return plan_path(self._match, (line.a, line.b)) if line else Plan()

    def _search(self, closings: Sequence[Closing]) -> Search[Plan]:
        plan = yield from self._along_the_trail(closings)
        # The way back from a spot can be so sharp that it rubs the trail out.
        if not plan.shape and (way := self._closing_followed(closings)):
            self.tracing = True
            return plan_path(self._match, way.path)
        return plan

    def _closing_followed(self, closings: Sequence[Closing]) -> Closing | None:
        """The closing whose start, spot and end the finger has visited in that order, if any."""
        end = own_dot(self._match, self.trail.tip, self._reach)
        for way in closings:
            between = len(way.path) > 2 and (way.start, way.path[-1]) == (self.start, end)
            if between and any(math.dist(at, way.spot) <= self._reach for at in self._visited):
                return way
        return None

    def _along_the_trail(self, closings: Sequence[Closing]) -> Search[Plan]:
        match, start, finger = self._match, self.start, self.trail.tip
        path = self.trail.smooth()
        several = path_length([*path, finger]) > CHAIN or self._goes_round([*path, finger])
        self.tracing, self.shrunk = several and match.lines_left > 1, False
        if (cut := (yield from self._slash([*path, finger]))) is not None:
            return cut
        onward = (start, path) if isinstance(start, Refusal) else self._past_own_lines(start, path)
        yield
        if several and self._sketches and (sketch := (yield from self._sketch(*onward))):
            self.tracing = True
            return sketch
        if self.tracing:
            start, path = onward
            yield
        if self.tracing and (closed := (yield from self._closed(start, path))) is not None:
            return closed
        if isinstance(start, Refusal):
            return Plan(refusal=start)
        if self.tracing:
            yield
            return (yield from lay_chain(match, start, [*path, finger], self._reach))
        if math.dist(finger, self._press) < TAP:
            return Plan()

        spots = [way.spot for way in closings if way.start == start]
        plan = yield from seek_line(match, start, finger, self._reach, spots)
        if plan.refused and plan.refusal and plan.refusal.reason is Reason.TOO_LONG:
            # The finger is on an own dot that one line cannot reach. Two may.
            bridge = yield from fit_link(match, path, *plan.refused)
            if bridge.outcomes and not bridge.refusal:
                return bridge
        return plan

    def _goes_round(self, path: list[Vector]) -> bool:
        """Whether the path leads from one own dot to another by a detour."""
        end = own_dot(self._match, path[-1], self._reach)
        between_dots = self.start in self._match.sheet.dots and end not in (None, self.start)
        return between_dots and bow_of(path) > DETOUR

    def _slash(self, path: list[Vector]) -> Search[Plan | None]:
        """The cut that the path means, if it is a slash; else None."""
        match, start = self._match, self.start
        if start in match.sheet.dots or math.dist(path[0], path[-1]) < TAP:
            return None
        if (line := slashed_line(match, path)) is None:
            return None
        if not isinstance(start, Refusal):
            # A line from the press itself is the least surprise, if it makes the cut.
            plan = yield from seek_line(match, start, path[-1], self._reach)
            crossed = plan.outcomes[0].crossings if plan.outcomes else ()
            if crossed == (line,) or (line in crossed and path_length(path) <= CHAIN):
                self.tracing = False
                return plan
        self.tracing = True
        return (yield from fit_cut(match, line, path))

    def _sketch(self, start: Point | Refusal, path: list[Vector]) -> Search[Plan | None]:
        """The first stretch of a ring that is traced too large for the roll; else None."""
        match = self._match
        if not isinstance(start, Refusal) and (arrival := self._arrival(start, path)):
            trace, end = path[: arrival[0] + 1], arrival[1]
            if start in match.sheet.dots and match.sheet.path(start, end):
                if not is_greedy(match, trace):
                    return None
                plan = yield from self._once(trace, begin_sketch(match, trace, start, end))
                return plan if plan.outcomes else None
        yield
        loop = find_big_loop(path)
        if loop is None or roundness(loop) < _LEAST_ROUND:
            return None
        trace = [*loop, loop[0]]
        if match.lines_left >= 3 and not is_greedy(match, trace):
            return None
        starts = (start_at(match, at, self._reach) for at in loop)
        first = next((index for index, at in enumerate(starts) if not isinstance(at, Refusal)), 0)
        if isinstance(start := start_at(match, loop[first], self._reach), Refusal):
            return Plan(refusal=start)
        trace = [*loop[first:], *loop[: first + 1]]
        plan = yield from self._once(trace, begin_sketch(match, trace, start, start))
        if plan == Plan():
            # Never a small ring instead: the chain shows how far the trace can be followed.
            return (yield from lay_chain(match, start, trace, self._reach))
        return plan

    def _closed(self, start: Point | Refusal, path: list[Vector]) -> Search[Plan | None]:
        """The plan for a trace that came back to itself or to an own dot; else None."""
        match = self._match
        if not isinstance(start, Refusal) and (arrival := self._arrival(start, path)):
            index, dot = arrival
            link = yield from self._once(path[:index], fit_link(match, path[:index], start, dot))
            if link.outcomes and not link.refusal:
                return link
        yield
        loop = find_loop(path)
        if loop is None and (big := find_big_loop(path)) and is_greedy(match, big):
            loop = big
        if loop is None:
            return None
        if roundness(loop) < _LEAST_ROUND:
            return Plan() if math.dist(self.trail.tip, self._press) < TAP else None
        if match.lines_left < 3:
            return None
        anchored = start in match.sheet.dots and math.dist(loop[0], path[0]) < THUMB / 2
        if anchored and not isinstance(start, Refusal):
            loop = [start, *loop[1:]]
        self.shrunk = not may_sketch(match) and is_greedy(match, [*loop, loop[0]])
        fitting = (fit_largest_ring if self.shrunk else fit_ring)(match, loop, anchored)
        ring = yield from self._once(loop, fitting)
        # A ring that cannot be fitted draws nothing, rather than a part of itself.
        return Plan((), ring.refused, ring.refusal) if ring.refusal else ring

    def _once(self, path: list[Vector], search: Search[Plan]) -> Search[Plan]:
        """Run a fit once for each path: a finger that overshoots asks for the same one again."""
        key = tuple(path)
        if key not in self._fitted:
            self._fitted[key] = yield from search
        return self._fitted[key]

    def _arrival(self, start: Point, path: list[Vector]) -> tuple[int, Point] | None:
        """The own dot at which the trace ends, and the index in the path at which it got there."""
        match = self._match
        arrivals = []
        for index in reversed(range(1, len(path))):
            if path_length(path[index:]) > _OVERSHOOT:
                break
            dot = own_dot(match, path[index], self._reach * (1.5 if index == len(path) - 1 else 1))
            if dot and dot != start:
                arrivals.append((math.dist(dot, path[index]), index, dot))
        if not arrivals:
            return None
        _, index, dot = min(arrivals)
        # A loop that starts in the open and brushes an own dot on its way home is still a loop.
        if start not in match.sheet.dots and find_loop(path):
            return None
        return index, dot

    def _past_own_lines(self, start: Point, path: list[Vector]) -> tuple[Point, list[Vector]]:
        """A trace that first follows the player's own path starts where it leaves that path."""
        dots = self._match.sheet.dots
        begin, walked = 0, 0.0
        for index in range(1, len(path)):
            walked += math.dist(path[index - 1], path[index])
            if start not in dots or walked > LONGEST * 1.25:
                break
            for dot in open_dots(self._match, path[index], self._reach):
                if dot in dots[start].lines and bow_of([start, *path[begin:index], dot]) <= DETOUR:
                    start, begin, walked = dot, index, 0
                    break
        return (start, [start, *path[begin + 1 :]]) if begin else (start, path)
