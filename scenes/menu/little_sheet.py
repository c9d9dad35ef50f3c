"""The picture on a game's card: a small game, played by the real rules and drawn as any other."""

import math
from collections.abc import Sequence
from functools import cache

from game.geometry import Stroke, edges
from game.match import Match
from game.options import Options, ScoringRule
from game.picture.figures import flatten
from game.picture.illustrator import Illustrator
from game.picture.primitives import Drawing, Path
from game.players import Ink
from game.vectors import Vector, polar, whole

SIZE = 7400, 3800
"""In sheet units."""
_WEIGHT = 1.7


def _ring(middle: Vector, corners: int, angle: float, side: float = 1000) -> list[Stroke]:
    radius = side / 2 / math.sin(math.pi / corners)
    dots = [polar(middle, angle + math.tau * step / corners, radius) for step in range(corners)]
    return list(edges([whole(dot) for dot in dots]))


def _small_rings() -> list[list[Stroke]]:
    """Each seat's strokes."""
    return [
        _ring((1500, 1800), 6, 0.2, 1150),
        _ring((3750, 1150), 4, 0.45, 1100),
        _ring((5950, 1950), 5, 0.75, 1150),
        _ring((3850, 2850), 3, 1.4, 1100),
    ]


def _a_big_ring_and_a_cut() -> list[list[Stroke]]:
    """Each seat's strokes. The first seat's last one crosses the second seat's open path."""
    cut = (4000, 1980), (5050, 1800)
    return [[*_ring((1900, 1900), 10, 0.1, 980), cut], _ring((5750, 1900), 8, math.pi / 8)[1:7]]


@cache
def little_sheet(scoring: ScoringRule, ink: Ink) -> Drawing:
    """A sheet of `SIZE` around the origin that shows what this scoring rewards, led by `ink`."""
    seats = _a_big_ring_and_a_cut() if scoring is ScoringRule.LAND else _small_rings()
    match = Match([""] * len(seats), Options(SIZE, max(map(len, seats)), scoring))
    while not match.over:
        match.roll(2)
        match.draw(*seats[match.seat][match.round - 1 : match.round])
        match.end_turn()
    inks = (ink, *(other for other in Ink if other is not ink))
    return _centred(flatten(Illustrator(match.sheet, SIZE, inks, "").figures(), _WEIGHT))


def _centred(drawing: Drawing) -> Drawing:
    def moved(points: Sequence[Vector]) -> tuple[Vector, ...]:
        return tuple((x - SIZE[0] / 2, y - SIZE[1] / 2) for x, y in points)

    return tuple(
        each._replace(parts=tuple(map(moved, each.parts)))
        if isinstance(each, Path)
        else each._replace(at=moved([each.at])[0])
        for each in drawing
    )
