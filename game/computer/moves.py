"""Candidates that build on a player's own paths, or attack a rival's."""

from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np

from game.computer.array_geometry import (
    NEAR,
    Numbers,
    Points,
    as_lines,
    as_points,
    as_strokes,
    crossing,
    near_pairs,
)
from game.computer.bows import bows_between, ring_forms
from game.computer.fresh import Move
from game.computer.ground import FreeGround
from game.computer.paths import DEAREST, ClosingMove, Prospect, strokes_across
from game.computer.position import Position
from game.open_paths import OpenPath, winning_back
from game.options import GAP, LONGEST, THUMB

_PRICED = 120
"""How many scattered rings of one size go on from the grid to the exact test."""
_BOWS_ACROSS = 16
_WIN_BACKS = 16
"""The most crossings with one path that are tried, since each try evaluates the whole path."""


def closings(prospect: Prospect, lines: int, choices: int) -> Iterator[Move]:
    """Moves that close a path with at most `lines`: the `choices` richest, and the cheapest."""
    costs = [cost for cost in prospect.closings if cost <= lines]
    for cost in dict.fromkeys(costs[-choices:] + costs[:1]):
        yield prospect.closings[cost].strokes()


def extensions(position: Position, prospect: Prospect, lines: int) -> Iterator[Move]:
    """Closings that cost more than `lines`. The caller draws as much of each as it can pay for."""
    style = position.style
    costs = [cost for cost in prospect.closings if cost > lines]
    spaced = np.linspace(0, len(costs) - 1, min(len(costs), style.choices + 2)).round()
    for number, index in enumerate(spaced):
        yield prospect.closings[costs[int(index)]].strokes(backwards=number % 2 == 1)


def defences(position: Position, prospect: Prospect, lines: int) -> Iterator[Move]:
    """Moves that win a path's crossings back, or reinforce it where a cut would hurt most."""
    path = prospect.path
    if repairs := winning_back(position.match.options, path.lines)[0]:
        yield repairs
    weak = [
        path.lines[index]
        for index in _middle_first(len(path.lines))
        if prospect.exposed[index] and path.lines[index].strength == 1
    ]
    contested = [line for line in path.lines if line.crossings and line.superior]
    for chosen in weak[:lines], contested[:1]:
        if chosen:
            yield tuple((line.a, line.b) for line in chosen)


def as_target(path: OpenPath, points: float, bow: Points) -> Prospect:
    """A path as `attacks` should see it, if it is worth `points` and would close by that bow."""
    return Prospect(path, np.full(DEAREST + 1, float(points)), {1: ClosingMove((), bow)}, (), bow)


def attacks(
    position: Position,
    ground: FreeGround,
    seat: int,
    target: Prospect,
    lines: int,
    chance: np.random.Generator,
) -> Iterator[Move]:
    """Every kind of move by `seat` against a rival's path: `cuts`, then `rings_against`."""
    yield from cuts(position, seat, target, lines)
    yield from rings_against(position, ground, seat, target, lines, chance)


def cuts(position: Position, seat: int, target: Prospect, lines: int) -> Iterator[Move]:
    """Moves against a path: winning a crossing with it, or one line across it or across its gap."""
    path, arrays = target.path, position.survey
    beaten = (
        own
        for line in path.lines
        for own in line.crossings
        if own.owner == seat and not own.shape and line.strength >= own.strength
    )
    for own in islice(beaten, _WIN_BACKS):
        yield winning_back(position.match.options, (own,))[0]
    dots = as_points(path.dots)
    order = _middle_first(len(path.lines))
    for strokes in strokes_across(dots[:-1], dots[1:])[order], strokes_across(*_gap_of(target)):
        chains = strokes.reshape(-1, 2)
        costs = arrays.costs(seat, chains)
        if costs.min() <= lines:
            yield as_strokes(chains[costs.argmin()])


def rings_against(
    position: Position,
    ground: FreeGround,
    seat: int,
    target: Prospect,
    lines: int,
    chance: np.random.Generator,
) -> Iterator[Move]:
    """Rings that cut a path for good, and rings that stand where it would close."""
    style, arrays = position.style, position.survey
    dots = as_points(target.path.dots)
    gap, _ = _gap_of(target)
    beside = (dots[:-1] + dots[1:]) / 2 + np.array([[1j], [-1j]]) * np.diff(dots) / 4
    blur = 2 * GAP * (chance.normal(size=8) + 1j * chance.normal(size=8))
    anchors = (np.concatenate([beside.ravel(), gap])[:, None] + blur).ravel()
    for size in range(3, min(lines, 5) + 1):
        rings = ground.scatter(ring_forms(size), anchors, style.tries // 10, chance)[:_PRICED]
        costs = arrays.costs(seat, rings)
        rings, costs = rings[costs <= lines], costs[costs <= lines]
        if rings.size:
            harm = _harm(rings, dots, gap)
            rating = harm * target.points[8] / 2 + arrays.points(rings) - costs
            for cost in np.unique(costs)[-2:]:
                best = np.where(costs == cost, rating, -np.inf).argmax()
                if harm[best]:
                    yield as_strokes(rings[best])


def closings_across(
    position: Position, own: Iterable[Prospect], target: Prospect, lines: int
) -> Iterator[Move]:
    """Moves that close one of a player's paths across a rival's, which cuts it for good."""
    dots, arrays = as_points(target.path.dots), position.survey
    for path in (prospect.path for prospect in own):
        stem = as_points(path.dots)
        repairs, surcharge = winning_back(arrays.options, path.lines)
        if surcharge + 2 > lines or np.abs(stem[[0, -1], None] - dots).min() > 2 * LONGEST:
            continue
        bows = bows_between(stem[-1], stem[0], lines - surcharge - 1, _BOWS_ACROSS)
        bows = bows[(bows[:, 1] != stem[0]) | (len(stem) > 2)]
        rings = np.concatenate([np.tile(stem[:-1], (len(bows), 1)), bows], axis=1)
        harm = _harm(rings, dots, dots[:0])
        bows, harm = bows[harm > 0], harm[harm > 0]
        costs = arrays.costs(path.owner, bows) + surcharge
        bows, harm, costs = bows[costs <= lines], harm[costs <= lines], costs[costs <= lines]
        if bows.size:
            rating = harm * target.points[8] / 2 + arrays.points(bows, stem) - 3 * costs
            yield repairs + as_strokes(bows[rating.argmax()])


def _harm(rings: Points, dots: Points, gap: Points) -> Numbers:
    """Roughly the share of a path that each ring would ruin."""
    size = len(dots) - 1
    a, b = rings[:, :-1].ravel(), rings[:, 1:].ravel()
    edge, line = near_pairs((a + b) / 2, (dots[:-1] + dots[1:]) / 2, NEAR)
    hits = crossing(a[edge], b[edge], dots[line], dots[line + 1])
    crossed = np.zeros((len(rings), size), dtype=np.bool_)
    crossed[edge[hits] // (rings.shape[1] - 1), line[hits]] = True
    first, after_last = crossed.argmax(axis=1), crossed[:, ::-1].argmax(axis=1)
    cut = crossed.any(axis=1) * (1 - (np.maximum(first, after_last) / size) ** 2)
    blocks = (np.abs(rings.mean(axis=1)[:, None] - gap) < 0.7 * THUMB).any(axis=1)
    return np.asarray(np.maximum(cut, 0.25 * blocks))


def _gap_of(prospect: Prospect) -> tuple[Points, Points]:
    """The lines of the bow that is likeliest to close a path."""
    cost = min(prospect.closings, key=lambda cost: abs(cost - 4))
    return as_lines(as_strokes(prospect.closings[cost].bow))


def _middle_first(size: int) -> list[int]:
    return sorted(range(size), key=lambda index: abs(2 * index - size + 1))
