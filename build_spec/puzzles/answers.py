"""Every way to score that the miner knows of in a position, for each roll at once.

It is wider than the computer's search, which only wants the best turn: a puzzle is good when one
idea scores clearly more than all the others, so those must be known too.
"""

import math
from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from game.aim.plan import plan_strokes
from game.computer.array_geometry import Points, as_points, as_strokes, signed_areas
from game.computer.bows import bows_between, regular_ring
from game.computer.sheet_arrays import SheetArrays
from game.dice import FACES
from game.geometry import Point, Stroke
from game.match import Match
from game.open_paths import OpenPath, open_paths, parts_of, winning_back
from game.options import LONGEST
from game.puzzles.ideas import ideas_of
from game.puzzles.puzzle import Theme
from game.sheet import Line

MOST_LINES = max(FACES)
_VARIETY = 7
"""Bows of each size to each side of a gap."""
_SCATTERED = 250
"""Placements of each size of fresh ring across a rival's path."""
_PAIRED = 14
"""How many of the richest cheap answers are tried two at a time."""

Strokes = tuple[Stroke, ...]


class Answer(NamedTuple):
    """Legal strokes that score, and what they do."""

    strokes: Strokes
    cost: int
    points: int
    ideas: tuple[Theme, ...]
    beats: frozenset[Stroke]
    """The rivals' lines that were superior, and that it beats."""
    inked: frozenset[Point]
    """The dots of its rings that were there before."""


def answers(match: Match, targets: list[OpenPath], chance: np.random.Generator) -> list[Answer]:
    """Closings, joins, fresh rings across the `targets`, and pairs of these.

    The match's turn must be open, with `MOST_LINES` left. Fresh rings on free ground are left out.
    """
    arrays = SheetArrays(match.sheet, match.options)
    own = [path for path in open_paths(match.sheet, match.seat) if _is_free(match, path)]
    drafts = [
        *(draft for path in own for draft in _closings(match, arrays, path)),
        *(draft for pair in combinations(own, 2) for draft in _joins(match, arrays, *pair)),
        *(draft for path in targets for draft in _rings_across(match, arrays, path, chance)),
    ]
    singles = [found for draft in dict.fromkeys(drafts) if (found := answer_of(match, draft))]
    cheap = sorted((each for each in singles if each.cost < MOST_LINES), key=_points_a_line)
    pairs = (
        answer_of(match, one.strokes + other.strokes)
        for one, other in combinations(cheap[-_PAIRED:], 2)
        if one.cost + other.cost <= MOST_LINES and one.inked.isdisjoint(other.inked)
    )
    return [*singles, *filter(None, pairs)]


def answer_of(match: Match, strokes: Strokes) -> Answer | None:
    """What the strokes do. None if one is refused, or if one of their rings scores nothing."""
    if not strokes:
        return None
    plan = plan_strokes(match, strokes)
    rings = [outcome.shape for outcome in plan.outcomes if outcome.shape]
    if plan.refusal or not rings or not all(ring.points for ring in rings):
        return None
    crossed = (line for outcome in plan.outcomes for line in outcome.crossings)
    return Answer(
        strokes,
        plan.cost,
        sum(ring.points for ring in rings),
        tuple(ideas_of(match, strokes)),
        frozenset((line.a, line.b) for line in crossed if line.superior),
        frozenset(at for ring in rings for at in ring.ring if at in match.sheet.dots),
    )


def _points_a_line(answer: Answer) -> float:
    return answer.points / answer.cost


def _is_free(match: Match, path: OpenPath) -> bool:
    return not any(map(match.sheet.is_sealed, path.dots))


def _closings(match: Match, arrays: SheetArrays, path: OpenPath) -> Iterator[Strokes]:
    """For each stretch of a path and each cost, the richest bows that cross and that do not."""
    for first, last in combinations(range(len(path.dots)), 2):
        lines = path.lines[first:last]
        if 3 * len(lines) < len(path.lines) and (first, last) not in parts_of(path):
            continue
        repairs, surcharge = winning_back(match.options, lines)
        bows, costs = _bows(match, arrays, path.dots[last], path.dots[first], surcharge)
        if not bows.size:
            continue
        points = arrays.points(bows, as_points(path.dots[first : last + 1]))
        sizes = (bows[:, :-1] != bows[:, 1:]).sum(axis=1)
        for cost, size in set(zip(costs.tolist(), sizes.tolist(), strict=True)):
            alike = np.where((costs == cost) & (sizes == size), points, -1)
            yield repairs + as_strokes(bows[alike.argmax()])


def _bows(
    match: Match, arrays: SheetArrays, start: Point, end: Point, spent: int
) -> tuple[Points, np.ndarray]:
    """The bows over a gap that the lines can pay for, less those `spent`, with their costs."""
    left = MOST_LINES - spent
    if math.dist(start, end) > left * LONGEST:
        return np.empty((0, 2), dtype=np.complex128), np.empty(0)
    bows = bows_between(complex(*start), complex(*end), left, _VARIETY)
    costs = arrays.costs(match.seat, bows) if bows.size else np.empty(0)
    return bows[costs <= left], costs[costs <= left]


def _joins(match: Match, arrays: SheetArrays, one: OpenPath, other: OpenPath) -> Iterator[Strokes]:
    """Rings through both paths, or through a part of each: two bridges, either way round."""
    for (dots, lines), (others, other_lines) in product(_parts(one), _parts(other)):
        repairs, surcharge = winning_back(match.options, lines + other_lines)
        for far in others, others[::-1]:
            gaps = (dots[-1], far[0]), (far[-1], dots[0])
            fewest = [math.ceil(math.dist(*gap) / LONGEST) for gap in gaps]
            if surcharge + sum(fewest) > MOST_LINES:
                continue
            out = _bridges(match, arrays, gaps[0], surcharge + fewest[1])
            back = _bridges(match, arrays, gaps[1], surcharge + fewest[0]) if out else []
            for (cost, there, side), (more, home, same) in product(out, back):
                if side == same and surcharge + cost + more <= MOST_LINES:
                    yield repairs + there + home


def _parts(path: OpenPath) -> list[tuple[tuple[Point, ...], tuple[Line, ...]]]:
    """The whole path, and its longest unbeaten run."""
    spans = parts_of(path)[: 1 if all(line.superior for line in path.lines) else 2]
    return [(path.dots[first : last + 1], path.lines[first:last]) for first, last in spans]


def _bridges(
    match: Match, arrays: SheetArrays, gap: Stroke, spent: int
) -> list[tuple[int, Strokes, int]]:
    """For each cost and each side, the bow that bulges furthest: (cost, strokes, side)."""
    bows, costs = _bows(match, arrays, *gap, spent)
    bulges = signed_areas(bows)
    return [
        (
            int(cost),
            as_strokes(bows[np.where(costs == cost, side * bulges, -np.inf).argmax()]),
            side,
        )
        for cost in np.unique(costs)
        for side in (1, -1)
    ]


def _rings_across(
    match: Match, arrays: SheetArrays, target: OpenPath, chance: np.random.Generator
) -> Iterator[Strokes]:
    """Regular rings of new dots that cross a rival's path: a few of each size and cost."""
    dots = as_points(target.dots)
    for size in range(3, MOST_LINES):
        form = regular_ring(size)[0]
        turns = np.exp(2j * np.pi * chance.random((_SCATTERED, 1)))
        blur = 450 * (chance.normal(size=(_SCATTERED, 2)) @ np.array([1, 1j]))
        middles = chance.choice(dots, _SCATTERED) + blur
        rings = np.round((form - form[:-1].mean()) * 0.98 * turns + middles[:, None])
        costs = arrays.costs(match.seat, rings)
        for cost in range(size + 1, MOST_LINES + 1):
            yield from map(as_strokes, rings[costs == cost][:3])
