"""The free ground of the sheet, and fresh rings that fit on it."""

import math
from collections.abc import Sequence

import numpy as np

from game.computer.array_geometry import (
    Counts,
    Flags,
    Numbers,
    Points,
    as_points,
    gap_squared,
    level_pairs,
    signed_areas,
)
from game.computer.bows import ring_forms
from game.computer.sheet_arrays import SheetArrays
from game.options import GAP, LONGEST
from game.sheet import Shape

_FINEST_PITCH = 70
_MOST_CELLS = 16_000
_SLACK = 25
"""Cells up to this much too near a line count as free, since they may still hold a legal spot."""


class FreeGround:
    """A grid of where a new dot could go: approximate, but far quicker to ask than the judge."""

    def __init__(self, survey: SheetArrays) -> None:
        width, height = survey.options.sheet
        self._pitch = max(_FINEST_PITCH, math.ceil(math.sqrt(width * height / _MOST_CELLS)))
        self._columns = (width - 2 * GAP) // self._pitch + 3
        self._rows = (height - 2 * GAP) // self._pitch + 3
        self._origin = (GAP - self._pitch) * (1 + 1j)
        row, column = np.divmod(np.arange(self._rows * self._columns), self._columns)
        self._spots = self._origin + self._pitch * (column + 1j * row)
        self._free = survey.on_sheet(self._spots)
        self._take_lines(survey)
        self._take_insides(survey.sheet.shapes)
        free = np.flatnonzero(self._free)
        beside = free[:, None] + np.array([-1, 1, -self._columns, self._columns], dtype=np.intp)
        self.spots: Points = self._spots[free]
        """The middle of each free cell."""
        self.shore: Points = self.spots[~self._free[beside].all(axis=1)]
        """The free spots next to a line or an edge: a ring that starts there wastes no room."""
        self.area = len(free) * self._pitch**2
        """Of all the free cells, in square sheet units."""

    def is_free(self, points: Points) -> Flags:
        """Whether the cell that holds each point is free."""
        return self._free[self._cells(points)]

    def some(self, spots: Points, share: float) -> Points:
        """A sample of about that share of the spots. Each turn picks the same cells."""
        lots = np.random.default_rng(0).random(len(self._spots))
        return spots[lots[self._cells(spots)] < share]

    def inland(self, depth: int) -> tuple[Points, int]:
        """An even sample of the free spots at least `depth` from the shore, and each one's area."""
        steps = depth * np.exp(2j * np.pi * np.arange(8) / 8)
        spots = self.spots.reshape(-1, 1)
        row, column = np.divmod(self._cells(spots), self._columns)
        spots = spots[((row + column) % 2 == 0).ravel()]
        return spots[self.is_free(spots + steps).all(axis=1), 0], 2 * self._pitch**2

    def swept(self, a: Points, b: Points) -> Numbers:
        """The free ground to the left of each line ab, negative where the line goes up.

        Round a ring, these add up to the free ground inside it, or to minus that.
        """
        widths = np.cumsum(self._free.reshape(self._rows, -1), axis=1).ravel() * self._pitch
        spots = a[:, None] + (b - a)[:, None] * np.linspace(0.125, 0.875, 4)
        return np.asarray(widths[self._cells(spots)].mean(axis=1) * (b - a).imag)

    def scatter(
        self, forms: Points, anchors: Points, tries: int, chance: np.random.Generator
    ) -> Points:
        """Of `tries` forms, each turned at random about an anchor, those with all corners free.

        The forms that come first are tried most often.
        """
        if not anchors.size:
            return forms[:0]
        form = (chance.random(tries) ** 3 * len(forms)).astype(np.intp)
        at = anchors[chance.integers(len(anchors), size=tries)]
        turn = np.exp(2j * np.pi * np.arange(360) / 360)[chance.integers(360, size=tries)]
        for corner in np.roll(np.arange(forms.shape[1] - 1), -(forms.shape[1] // 2)):
            fits = self.is_free(at + turn * forms[form, corner])
            form, at, turn = form[fits], at[fits], turn[fits]
        return np.round(at[:, None] + turn[:, None] * forms[form])

    def rings(self, lines: int, tries: int, chance: np.random.Generator, *, tight: bool) -> Points:
        """Rings that seem to cross nothing. `tight` ones are small and lie along the shore."""
        forms = ring_forms(lines)
        anchors = self.shore if tight else self.spots
        rings = self.scatter(forms[::-1] if tight else forms, anchors, tries, chance)
        return rings[self.is_free((rings[:, :-1] + rings[:, 1:]) / 2).all(axis=1)]

    def _cells(self, points: Points) -> Counts:
        place = (points - self._origin) / self._pitch + (0.5 + 0.5j)
        column = np.minimum(np.maximum(place.real, 0), self._columns - 1).astype(np.intp)
        row = np.minimum(np.maximum(place.imag, 0), self._rows - 1).astype(np.intp)
        return row * self._columns + column

    def _take_lines(self, arrays: SheetArrays) -> None:
        reach = (LONGEST // 2 + GAP) // self._pitch + 1
        steps = np.arange(-reach, reach + 1) * self._pitch
        a, b = arrays.a[:, None], arrays.b[:, None]
        cells = self._cells((a + b) / 2 + (steps[:, None] + 1j * steps).ravel())
        self._free[cells[gap_squared(self._spots[cells], a, b) < (GAP - _SLACK) ** 2]] = False

    def _take_insides(self, shapes: Sequence[Shape]) -> None:
        """Sweep each row of cells from the left, counting the shapes that it enters and leaves."""
        if not shapes:
            return
        rings = [as_points([*shape.ring, shape.ring[0]]) for shape in shapes]
        # All must run the same way round, or one ring inside another would cancel it.
        rings = [ring if signed_areas(ring[None])[0] > 0 else ring[::-1] for ring in rings]
        a = np.concatenate([ring[:-1] for ring in rings])
        b = np.concatenate([ring[1:] for ring in rings])
        heights = self._spots[:: self._columns].imag
        edge, row = level_pairs(a, b, heights)
        a, along = a[edge], (b - a)[edge]
        x = a.real + along.real * (heights[row] - a.imag) / along.imag
        column = np.ceil((x - self._origin.real) / self._pitch).astype(np.intp)
        entered = np.bincount(row * self._columns + column, np.sign(along.imag), len(self._free))
        self._free &= np.cumsum(entered) == 0


Ground = FreeGround  # The released name.
