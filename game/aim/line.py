"""One line: its length held between the limits, snapped to what is near, nudged until legal."""

import math
from collections.abc import Iterator, Sequence

from game.aim.plan import (
    SAFE_LONGEST,
    SAFE_SHORTEST,
    Plan,
    Search,
    SlicedSearch,
    leans_long,
    plan_strokes,
)
from game.aim.snap import open_dots
from game.geometry import Point
from game.match import Match
from game.options import THUMB
from game.rules import Reason
from game.sheet import Outcome
from game.vectors import Vector, clamp, heading, polar, whole

_NUDGE = 400
"""How far an end may move from where it was aimed."""
_TRIES_A_STEP = 3
_TURNS = [sign * turn for turn in (0.04, 0.09, 0.15, 0.22, 0.3) for sign in (1, -1)]
_LENGTHS = (SAFE_SHORTEST, 900, THUMB, 1100, SAFE_LONGEST)


def aim_line(
    match: Match, start: Point, finger: Vector, reach: float, spots: Sequence[Point] = ()
) -> Plan:
    """The line that a drag from `start` to `finger` means, or the refusal of it.

    The player's open dots, and then `spots`, attract its end from as far as `reach`.
    """
    return SlicedSearch(seek_line(match, start, finger, reach, spots)).run() or Plan()


def seek_line(
    match: Match, start: Point, finger: Vector, reach: float, spots: Sequence[Point] = ()
) -> Search[Plan]:
    """`aim_line` as a search. It yields only while it nudges a line that was refused."""
    angle, pulled = heading(start, finger), math.dist(start, finger)
    length = SAFE_LONGEST if leans_long(match) else clamp(pulled, SAFE_SHORTEST, SAFE_LONGEST)
    aimed = polar(start, angle, length)

    def miss(target: Point) -> float:
        # Only the direction matters, so a target along the line counts as one under the finger.
        level = polar(start, angle, clamp(math.dist(start, target), SAFE_SHORTEST, SAFE_LONGEST))
        return min(math.dist(target, finger), math.dist(target, level) * 1.25)

    dots = [dot for dot in open_dots(match, aimed, reach + THUMB / 2) if dot != start]
    for dot in sorted((dot for dot in dots if miss(dot) <= reach), key=miss):
        plan = yield from _to_dot(match, start, dot)
        if plan.outcomes or math.dist(dot, finger) <= reach * 0.6:
            return plan
    for spot in sorted((spot for spot in spots if miss(spot) <= reach), key=miss):
        if isinstance(verdict := match.judge((start, spot)), Outcome):
            return Plan((verdict,))
    return (yield from _nudged(match, start, angle, length))


def _to_dot(match: Match, start: Point, dot: Point) -> Search[Plan]:
    """A line to an own dot. If it is refused and its start is a new dot, the start is nudged."""
    plan = plan_strokes(match, [(start, dot)])
    if plan.outcomes or start in match.sheet.dots:
        return plan
    length = clamp(math.dist(start, dot), SAFE_SHORTEST, SAFE_LONGEST)
    backwards = yield from _nudged(match, dot, heading(dot, start), length)
    return plan_strokes(match, [backwards.strokes[0][::-1]]) if backwards.outcomes else plan


def _nudged(match: Match, start: Point, angle: float, length: float) -> Search[Plan]:
    """The line as aimed or, if that is refused, the nearest legal one from the same start."""
    asked = plan_strokes(match, [(start, whole(polar(start, angle, length)))])
    if asked.refusal is None:
        return asked
    # A player who means to cross and cannot pay should hear so, not get some other line.
    turns = [] if asked.refusal.reason is Reason.NOT_ENOUGH_LINES else _TURNS
    for tried, end in enumerate(_ends_near(start, angle, length, turns), 1):
        if isinstance(verdict := match.judge((start, end)), Outcome):
            return Plan((verdict,))
        if tried % _TRIES_A_STEP == 0:
            yield
    return asked


def _ends_near(start: Point, angle: float, length: float, turns: list[float]) -> Iterator[Point]:
    moves = sorted(
        (math.hypot(turn * other, other - length), turn, other)
        for turn in (0, *turns)
        for other in {length, *_LENGTHS}
    )
    for moved, turn, other in moves:
        if 0 < moved <= _NUDGE:
            yield whole(polar(start, angle + turn, other))
