"""Candidates that bridge two of a player's own paths, so that one ring can take in both."""

from collections.abc import Iterator
from itertools import combinations, islice, product

import numpy as np

from game.computer import moves
from game.computer.array_geometry import as_strokes
from game.computer.bows import bows_between
from game.computer.fresh import Move
from game.computer.position import Position
from game.geometry import Point, distance_squared
from game.open_paths import OpenPath
from game.options import LONGEST
from game.vectors import centre

_LONGEST_BRIDGE = 3


def joins(position: Position, seat: int, lines: int) -> Iterator[Move]:
    """Each bridge alone, and followed by each closing that the rest of `lines` can pay for."""
    style = position.style
    for bridge in _bridges(position, seat, lines):
        with position.trying(seat, bridge, lines) as outcomes:
            left = lines - sum(outcome.cost for outcome in outcomes)
            joined = [each for each in position.prospects(seat) if bridge[0][0] in each.path.dots]
        if len(outcomes) == len(bridge):
            for prospect in joined:
                yield bridge
                yield from (bridge + bow for bow in moves.closings(prospect, left, style.choices))


def _bridges(position: Position, seat: int, lines: int) -> list[Move]:
    """The cheapest chain over each of the likeliest gaps, bulging away from the two paths."""
    sheet, style, longest = position.match.sheet, position.style, min(lines, _LONGEST_BRIDGE)
    gaps = [
        (a, b, pair)
        for pair in combinations(position.paths(seat), 2)
        for a, b in product(*map(_ends, pair))
        if distance_squared(a, b) < (longest * LONGEST) ** 2
    ]
    gaps.sort(key=lambda gap: _waste(*gap))
    usable = (
        (a, b, pair)
        for a, b, pair in gaps
        # Paths that a cut parted are still one on paper, and a bridge would close them dead.
        if not (sheet.is_sealed(a) or sheet.is_sealed(b) or sheet.path(a, b))
    )
    bridges: list[Move] = []
    for a, b, (one, other) in islice(usable, 2 * style.joins):
        bows = bows_between(complex(*a), complex(*b), longest, style.variety)
        costs = position.survey.costs(seat, bows)
        if costs.min(initial=np.inf) <= lines and len(bridges) < style.joins:
            bows = bows[costs == costs.min()]
            bulge = np.abs(bows[:, 1] - complex(*centre(one.dots + other.dots)))
            bridges.append(as_strokes(bows[bulge.argmax()]))
    return bridges


def _ends(path: OpenPath) -> tuple[Point, Point]:
    return path.dots[0], path.dots[-1]


def _waste(a: Point, b: Point, pair: tuple[OpenPath, OpenPath]) -> float:
    """The lines that a bridge takes, less those that it brings together."""
    return float(distance_squared(a, b) ** 0.5 / LONGEST - sum(len(path.lines) for path in pair))
