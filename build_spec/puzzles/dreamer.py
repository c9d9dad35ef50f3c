"""A player who begins large rings in several pieces, and round shapes, as people do.

The computer's levels seldom do either, so their games alone hold few joins and few rings to close
round a shape.
"""

import numpy as np

from game.aim.plan import plan_strokes
from game.computer.array_geometry import as_points, as_strokes, enclosed
from game.computer.bows import regular_ring
from game.computer.player import choose
from game.computer.sheet_arrays import SheetArrays
from game.geometry import Stroke
from game.match import Match
from game.players import Level

_PLACEMENTS = 600
_SIZES = range(7, 14)
_RUSH_IN = 0.25
"""The share of turns with no plan on which it makes none, and plays as the computer does."""


class Dreamer:
    """Plays one seat of one game. It leaves the closing of its rings to a computer of `level`."""

    def __init__(self, level: Level, seed: int) -> None:
        self._level, self._seed, self._chance = level, seed, np.random.default_rng(seed)
        self._to_draw: list[Stroke] = []

    def turn(self, match: Match) -> list[Stroke]:
        """The strokes for the open turn, as `choose` gives them."""
        if not self._to_draw and match.sheet.shapes and self._chance.random() > _RUSH_IN:
            self._to_draw = self._plan(match)
        drawn: list[Stroke] = []
        if self._to_draw:
            drawn = plan_strokes(match, self._to_draw).strokes
            # A plan whose next stroke is refused is given up.
            self._to_draw = self._to_draw[len(drawn) :] if drawn else []
        return drawn or choose(match, self._level, self._seed)

    def _plan(self, match: Match) -> list[Stroke]:
        """A ring that fits, round a shape if one does, less one or two gaps."""
        chance, arrays = self._chance, SheetArrays(match.sheet, match.options)
        shapes = as_points(shape.ring[0] for shape in match.sheet.shapes)
        size = int(chance.choice(_SIZES))
        for lines in range(size, _SIZES.start - 1, -1):
            form = regular_ring(lines)[0] * 0.86
            form -= form[:-1].mean()
            oval = chance.uniform(1, 1.15, (_PLACEMENTS, 1))
            turns = np.exp(2j * np.pi * chance.random((_PLACEMENTS, 1)))
            middles = chance.random((_PLACEMENTS, 2)) * match.options.sheet @ np.array([1, 1j])
            rings = np.round((form.real * oval + 1j * form.imag / oval) * turns + middles[:, None])
            rings = rings[arrays.costs(match.seat, rings) == lines]
            if rings.size:
                return self._with_gaps(as_strokes(rings[enclosed(rings, shapes).any(1).argmax()]))
        return []

    def _with_gaps(self, ring: tuple[Stroke, ...]) -> list[Stroke]:
        first, second = self._chance.integers(1, 4), self._chance.integers(0, 3)
        at = self._chance.integers(first + 2, max(first + 3, len(ring) - second - 1))
        return [*ring[first:at], *ring[at + second :]]
