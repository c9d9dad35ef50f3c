"""The sheet as arrays, to price thousands of strokes at once.

This only sifts candidates. Whatever passes still goes before `rules.judge`.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain

import numpy as np

from game.computer.array_geometry import (
    FEW_PAIRS,
    NEAR,
    Flags,
    Numbers,
    Points,
    as_points,
    crossing,
    enclosed,
    gap_squared,
    near_pairs,
    signed_areas,
)
from game.options import GAP, LONGEST, SHORTEST, Options, ScoringRule
from game.scoring import LAND_SQUARE
from game.sheet import Line, Sheet

_BATCH = 2048
"""The most strokes that are priced at once, which bounds the memory that it takes."""


class SheetArrays:
    """A sheet's lines as arrays. Make a new one whenever the sheet changes.

    Arguments and attributes named `survey` hold one of these.
    """

    def __init__(self, sheet: Sheet, options: Options, lines: Sequence[Line] | None = None) -> None:
        """With `lines`, strokes are priced as if the sheet had no others."""
        self.sheet, self.options = sheet, options
        lines = sheet.lines if lines is None else lines
        rows = [(*ln.a, *ln.b, ln.owner, np.inf if ln.shape else ln.strength) for ln in lines]
        table = np.fromiter(chain.from_iterable(rows), np.float64).reshape(-1, 6)
        self.a: Points = table[:, 0] + 1j * table[:, 1]
        """One end of each line, in the order of `Sheet.lines`. `b` has the other end."""
        self.b: Points = table[:, 2] + 1j * table[:, 3]
        self._owner, self._strength = table[:, 4], table[:, 5]
        self._edges = -_reach(self.a, self.b)[[2, 3, 0, 1]] - GAP
        """A stroke can come near a line only if all of its `_reach` is past these."""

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
        starts, ends = starts[drawn], ends[drawn]
        crossed = np.zeros(len(starts))
        for first in range(0, len(starts), _BATCH):
            batch = slice(first, first + _BATCH)
            crossed[batch] = self._strengths_crossed(seat, starts[batch], ends[batch])
        costs[drawn] = 1 + crossed
        return np.where(possible, costs.sum(axis=1), np.inf)

    def line_costs(self, seat: int, a: Points, b: Points) -> Numbers:
        """As `costs`, for each single line ab."""
        return self.costs(seat, np.stack([a, b], axis=1))

    def push_onto_sheet(self, points: Points) -> None:
        """Move, in place, each point that is not `on_sheet` to the nearest spot that is."""
        width, height = self.options.sheet
        points.real = points.real.clip(GAP, width - GAP)
        points.imag = points.imag.clip(GAP, height - GAP)

    def on_sheet(self, points: Points) -> Flags:
        """`rules.on_sheet` for each point."""
        width, height = self.options.sheet
        x, y = points.real, points.imag
        return (x >= GAP) & (x <= width - GAP) & (y >= GAP) & (y <= height - GAP)

    def points(self, rings: Points, stem: Points | None = None) -> Numbers:
        """What each ring would score if it closed live. A row ends with its first corner again.

        With a `stem`, which is a path that all the rings share, each row is only the rest of its
        ring: from the stem's last corner to its first.
        """
        shared = np.zeros((1, 0), dtype=np.complex128) if stem is None else stem[None]
        dots: Numbers = (rings[:, :-1] != rings[:, 1:]).sum(axis=1) + float(shared[:, 1:].size)
        if self.options.scoring is ScoringRule.DOTS or not rings.size:
            return dots
        held = self._held(rings, shared)
        if self.options.scoring is ScoringRule.LAND:
            areas = np.abs(signed_areas(rings) + signed_areas(shared))
            return np.asarray(np.floor((areas - held) / LAND_SQUARE))
        return np.asarray(dots + held)

    def _held(self, rings: Points, stem: Points) -> Numbers:
        """For each ring, the sum of the `_contents` inside it. Its own corners do not count."""
        spots, values = self._contents
        corners = np.concatenate([rings.ravel(), stem.ravel()])
        x, y = corners.real, corners.imag
        near = (spots.real > x.min()) & (spots.real < x.max())
        near &= (spots.imag > y.min()) & (spots.imag < y.max())
        if stem.size and near.any():
            near[near] = ~np.isin(spots[near], stem)
        spots, values = spots[near], values[near]
        if not spots.size:
            return np.zeros(len(rings))
        inside = enclosed(rings, spots)
        if stem.size:
            inside ^= enclosed(stem, spots)
        places = np.minimum(np.searchsorted(spots, rings), len(spots) - 1)
        row, corner = np.nonzero(spots[places] == rings)
        inside[row, places[row, corner]] = False
        return np.asarray(np.einsum("rs,s->r", inside, values))

    @cached_property
    def _contents(self) -> tuple[Points, Numbers]:
        """What changes the points of a ring around it, sorted: ground held, or loose dots."""
        sheet = self.sheet
        if self.options.scoring is ScoringRule.LAND:
            spots = as_points(shape.ring[0] for shape in sheet.shapes)
            order = np.argsort(spots)
            return spots[order], np.array([shape.ground / 2 for shape in sheet.shapes])[order]
        loose = np.sort(as_points(sheet.loose_dots()))
        return loose, np.ones(len(loose))

    def _strengths_crossed(self, seat: int, starts: Points, ends: Points) -> Numbers:
        """The greatest strength that each stroke crosses. Infinite where it is blocked."""
        strongest = np.zeros(len(starts))
        reach = _reach(starts, ends)
        local = np.flatnonzero((self._edges <= reach.max(axis=1, keepdims=True)).all(axis=0))
        if local.size * starts.size <= FEW_PAIRS:
            line, stroke = np.nonzero((self._edges[:, local, None] <= reach[:, None]).all(axis=0))
        else:
            line, stroke = near_pairs((self.a + self.b)[local] / 2, (starts + ends) / 2, NEAR)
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


def _reach(a: Points, b: Points) -> Numbers:
    """Four rows: how far each line goes to the right, down, to the left and up."""
    ends = np.array([a.real, a.imag, -a.real, -a.imag, b.real, b.imag, -b.real, -b.imag])
    return np.asarray(np.maximum(ends[:4], ends[4:]))


Survey = SheetArrays  # The released name.
