"""A slash: a nearly straight drag from bare paper across a rival's line. It means only the cut."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from game.aim.plan import SAFE_SHORTEST, Plan, Search, plan_strokes, usual_length
from game.geometry import Stroke, crosses
from game.match import Match
from game.options import GAP, THUMB
from game.rules import Reason
from game.sheet import Line
from game.vectors import Vector, bow_of, clamp, heading, intersection, polar, whole

_STRAIGHT = 0.12
"""A slash may stray from the straight by this share of its length, or by `_SHAKE` if more."""
_SHAKE = 0.25 * THUMB
_SLIDES = 0, 100, -100, 220, -220, 400, -400
"""How far along the rival's line a cut may move, in sheet units."""
_SQUARINGS = 0, 0.5, 1
"""How far a cut may turn from the finger's direction (0) to a right angle with the line (1)."""
_SHARES = 0.5, 0.38, 0.62, 0.26, 0.74
"""How much of a cut may lie before the line."""
_JUDGEMENTS_A_STEP = 4


def slashed_line(match: Match, path: Sequence[Vector]) -> Line | None:
    """The first rival's line that a path crosses, if the path is nearly straight.

    None if that line belongs to a closed ring, which nothing can cut.
    """
    start, end = whole(path[0]), whole(path[-1])
    if bow_of(path) > max(_SHAKE, _STRAIGHT * math.dist(start, end)):
        return None
    crossed = (
        line
        for line in match.sheet.lines_around([start, end])
        if line.owner != match.seat and crosses(start, end, line.a, line.b)
    )
    first = min(
        crossed,
        key=lambda line: math.dist(start, intersection(start, end, line.a, line.b)),
        default=None,
    )
    return None if first is None or first.shape else first


def fit_cut(match: Match, line: Line, path: Sequence[Vector]) -> Search[Plan]:
    """The legal line across `line` that is most like the path, or the refusal of the likeliest.

    `line` is the path's `slashed_line`. The cut crosses others too only where it must.
    """
    plans = []
    for stroke in _cuts(match, line, whole(path[0]), whole(path[-1])):
        plan = plan_strokes(match, [stroke])
        if plan.refusal is None and plan.outcomes[0].crossings == (line,):
            return plan
        refusal = plan.refusal
        if refusal and refusal.reason is Reason.NOT_ENOUGH_LINES and refusal.culprit is line:
            return plan
        plans.append(plan)
        if len(plans) % _JUDGEMENTS_A_STEP == 0:
            yield
    return next((plan for plan in plans if plan.outcomes), plans[0])


def _cuts(match: Match, line: Line, start: Vector, end: Vector) -> Iterator[Stroke]:
    """Strokes across the line, beginning with those nearest to the finger's path."""
    along, aimed = heading(line.a, line.b), heading(start, end)
    to_square = math.remainder(along + math.pi / 2 - aimed, math.pi)
    crossed_at = math.dist(line.a, intersection(start, end, line.a, line.b))
    lengths = usual_length(match), SAFE_SHORTEST
    for slide, squaring, length, share in product(_SLIDES, _SQUARINGS, lengths, _SHARES):
        # A line must keep a gap from both dots of the one that it crosses.
        from_a = clamp(crossed_at + slide, GAP + 10, math.dist(line.a, line.b) - GAP - 10)
        at, angle = polar(line.a, along, from_a), aimed + to_square * squaring
        yield (
            whole(polar(at, angle, -length * share)),
            whole(polar(at, angle, length * (1 - share))),
        )
