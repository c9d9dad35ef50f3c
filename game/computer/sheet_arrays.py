"""The sheet as arrays, to price thousands of strokes at once.

This only sifts candidates. Whatever passes still goes before `rules.judge`.
"""

from functools import cached_property

import numpy as np

from game.computer.array_geometry import (
    Flags,
    Numbers,
    Points,
    areas,
    as_points,
    crossing,
    enclosed,
    gap_squared,
)
from game.geometry import encloses
from game.options import GAP, LONGEST, SHORTEST, Options, ScoringRule
from game.scoring import LAND_SQUARE
from game.sheet import Shape, Sheet

_NEAR = LONGEST + GAP
"""Two lines whose middles are further apart than this can neither cross nor come too close."""


class SheetArrays:
    """A sheet's lines as arrays. Make a new one whenever the sheet changes.

    Arguments and attributes named `survey` hold one of these.
    """

    def __init__(self, sheet: Sheet, options: Options) -> None:
        self.sheet, self.options = sheet, options
        table = np.array(
            [(*ln.a, *ln.b, ln.owner, np.inf if ln.shape else ln.strength) for ln in sheet.lines],
            dtype=np.float64,
        ).reshape(-1, 6)
        self.a: Points = table[:, 0] + 1j * table[:, 1]
        """One end of each line, in the order of `Sheet.lines`. `b` has the other end."""
        self.b: Points = table[:, 2] + 1j * table[:, 3]
        self._owner, self._strength = table[:, 4], table[:, 5]
        self._middle = (self.a + self.b) / 2

    def costs(self, seat: int, chains: Points) -> Numbers:
        """What each row of corners costs to draw as new lines: infinite where it is refused.

        A chain that lies wholly inside a shape, or runs into itself, is not noticed.
        """
        starts, ends = chains[:, :-1], chains[:, 1:]
        drawn, lengths = starts != ends, np.abs(ends - starts)
        misfit = drawn & ((lengths < SHORTEST) | (lengths > LONGEST))
        possible = self.on_sheet(chains).all(axis=1) & ~misfit.any(axis=1)
        drawn &= possible[:, None]
        costs = np.zeros(drawn.shape)
        costs[drawn] = 1 + self._strengths_crossed(seat, starts[drawn], ends[drawn])
        return np.where(possible, costs.sum(axis=1), np.inf)

    def on_sheet(self, points: Points) -> Flags:
        """`rules.on_sheet` for each point."""
        width, height = self.options.sheet
        x, y = points.real, points.imag
        return (x >= GAP) & (x <= width - GAP) & (y >= GAP) & (y <= height - GAP)

    def points(self, rings: Points) -> Numbers:
        """What each ring would score if it closed live. A row ends with its first corner again."""
        dots: Numbers = (rings[:, :-1] != rings[:, 1:]).sum(axis=1).astype(np.float64)
        if self.options.scoring is ScoringRule.DOTS or not rings.size:
            return dots
        spots, values = self._contents
        x, y = rings.real, rings.imag
        near = (spots.real > x.min()) & (spots.real < x.max())
        near &= (spots.imag > y.min()) & (spots.imag < y.max())
        spots, values = spots[near], values[near]
        held = np.zeros(len(rings))
        if spots.size:
            inside = enclosed(rings, spots) & (rings[:, :, None] != spots).all(axis=1)
            held = (inside * values).sum(axis=1)
        if self.options.scoring is ScoringRule.LAND:
            return np.floor((areas(rings) - held) / LAND_SQUARE)
        return np.asarray(dots + held)

    @cached_property
    def _contents(self) -> tuple[Points, Numbers]:
        """What changes the points of a ring around it: ground already held, or loose dots."""
        sheet = self.sheet
        if self.options.scoring is ScoringRule.LAND:
            spots = as_points(shape.ring[0] for shape in sheet.shapes)
            return spots, np.array([shape.ground / 2 for shape in sheet.shapes])
        loose = as_points(
            at
            for at, dot in sheet.dots.items()
            if not (dot.shape and dot.shape.live)
            and not any(
                isinstance(item, Shape) and item.live and encloses(item.ring, at)
                for item in sheet.around([at])
            )
        )
        return loose, np.ones(len(loose))

    def _strengths_crossed(self, seat: int, starts: Points, ends: Points) -> Numbers:
        """The greatest strength that each stroke crosses. Infinite where it is blocked."""
        strongest = np.zeros(len(starts))
        if not starts.size:
            return strongest
        middles = (starts + ends) / 2
        x, y = middles.real.astype(np.float32), middles.imag.astype(np.float32)
        line_x, line_y = self._middle.real.astype(np.float32), self._middle.imag.astype(np.float32)
        local = np.flatnonzero(
            (line_x > x.min() - _NEAR)
            & (line_x < x.max() + _NEAR)
            & (line_y > y.min() - _NEAR)
            & (line_y < y.max() + _NEAR)
        )
        near = (line_x[local, None] - x) ** 2 + (line_y[local, None] - y) ** 2 < _NEAR**2
        line, stroke = np.divmod(np.flatnonzero(near), len(starts))
        line = local[line]
        p, q, a, b = starts[stroke], ends[stroke], self.a[line], self.b[line]
        own = self._owner[line] == seat
        gaps = gap_squared(np.array([p, q, a, b]), np.array([a, a, p, p]), np.array([b, b, q, q]))
        pa, pb, qa, qb = p == a, p == b, q == a, q == b
        shared = np.array([pa | pb, qa | qb, pa | qa, pb | qb]) & own
        crossed = np.flatnonzero(crossing(p, q, a, b))
        strengths = np.where(own[crossed], np.inf, self._strength[line[crossed]])
        np.maximum.at(strongest, stroke[crossed], strengths)
        strongest[stroke[((gaps < GAP**2) & ~shared).any(axis=0)]] = np.inf
        return strongest


Survey = SheetArrays  # The released name.
