"""Candidates on free ground: whole rings, and the first lines of larger ones."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from game.computer.array_geometry import Numbers, Points, as_strokes
from game.computer.bows import regular_ring
from game.computer.ground import FreeGround
from game.computer.levels import PlayStyle
from game.computer.sheet_arrays import SheetArrays
from game.computer.squeeze import squeeze_in
from game.dice import FACES
from game.geometry import Stroke
from game.options import ScoringRule

Move = tuple[Stroke, ...]
"""Strokes that the search considers together, in drawing order."""

RING_SIZES = range(3, max(FACES) + 1)
_SITE_REACH = 800
"""A new dot or line this near the middle of a ring that fits is taken to spoil its place."""
_LAST_RESORT = 3
"""How many times as many rings are squeezed in when no ring of any size fits otherwise."""
_PRICED = 100
"""How many placements of one kind go on from the grid to the exact test."""


class FreshRings:
    """The rings of new dots that fit at the start of a turn. Each size is sought only once."""

    def __init__(
        self, survey: SheetArrays, seat: int, style: PlayStyle, chance: np.random.Generator
    ) -> None:
        self.ground = FreeGround(survey)
        self._arrays, self._seat, self._style, self._chance = survey, seat, style, chance
        self._found: dict[tuple[int, bool], tuple[Points, Numbers]] = {}

    def of_size(self, lines: int, *, tight: bool = False) -> tuple[Points, Numbers]:
        """Rings of so many lines that cross nothing, best first, and their points.

        `tight` ones are small, and hug what is drawn or the sheet's edge.
        """
        if (lines, tight) not in self._found:
            rings = self._clear(self._arrays, self._place(lines, tight))
            if tight and self._style.squeezes and not (rings.size or self.of_size(lines)[1].size):
                rings = self._clear(self._arrays, self._squeezed(lines))
            points = self._arrays.points(rings)
            order = np.argsort(-points, kind="stable")
            order = order[points[order] > 0]
            self._found[lines, tight] = rings[order], points[order]
        return self._found[lines, tight]

    def best_points(self) -> tuple[float, ...]:
        """For 0 to 6 lines, the most that one fresh ring scores."""
        best = [0.0] * RING_SIZES.start
        for lines in RING_SIZES:
            best.append(float(self._any_of_size(lines)[1].max(initial=best[-1])))
        return tuple(best)

    def still_fitting(self, later: SheetArrays) -> tuple[float, ...]:
        """As `best_points`, of the rings that the strokes drawn since have left room for."""
        best = [0.0] * RING_SIZES.start
        for lines in RING_SIZES:
            rings = np.concatenate([self.of_size(lines, tight=tight)[0] for tight in (False, True)])
            rings = self._clear(later, rings)
            points = later.points(rings)
            outside = (
                float(points[index])
                for index in np.argsort(-points)
                if not later.sheet.is_sealed(as_strokes(rings[index])[0][0])
            )
            best.append(max(best[-1], next(outside, 0)))
        return tuple(best)

    def room_taken(self, marks: Points) -> Numbers:
        """For each row of points, about what share of the rings that fit would lose their place."""
        near = np.abs(marks[:, :, None] - self._sites) < _SITE_REACH
        return np.asarray(near.any(axis=1).sum(axis=1) / max(1, self._sites.size))

    def whole(self, lines: int) -> Iterator[Move]:
        """The best rings that so many lines can close: of the largest size, and of the next."""
        wanted = self._style.choices
        for size in reversed(range(RING_SIZES.start, min(lines, self._style.largest_ring) + 1)):
            if shortlist := self._shortlist(size, wanted):
                yield from map(as_strokes, shortlist)
                if wanted == 1 and size < lines:
                    return
                wanted = 1

    def starts(self, lines: int) -> Iterator[Move]:
        """The first lines of rings that later turns could finish."""
        style, scoring = self._style, self._arrays.options.scoring
        further = (1, 2, 3) if scoring is ScoringRule.DOTS else (2, 3, 4, 6, 8)
        sizes = {max(3, min(lines + more, style.largest_ring)) for more in further}
        for size in sorted(sizes):
            if lines < size <= lines + style.longest_bow:
                for ring in self._any_of_size(size)[0][: (style.choices + 1) // 2]:
                    yield as_strokes(ring[: lines + 1])

    def _shortlist(self, size: int, wanted: int) -> list[Points]:
        """Of the rings that score most, those that spare the most room and those that spoil it."""
        shortlist: list[Points] = []
        for tight in False, True:
            rings, points = self.of_size(size, tight=tight)
            rings = rings[points == points.max(initial=0)]
            taken = self.room_taken(rings)
            shortlist.extend(rings[np.argsort(taken if tight else -taken, kind="stable")[:wanted]])
            if shortlist and self._arrays.options.scoring is ScoringRule.LAND:
                break
        return shortlist

    @cached_property
    def _sites(self) -> Points:
        """The middles of a sample of the rings that fit."""
        middles = (self.of_size(size)[0][::2, :-1].mean(axis=1) for size in RING_SIZES)
        return np.concatenate(list(middles))

    def _any_of_size(self, lines: int) -> tuple[Points, Numbers]:
        cramped = lines in RING_SIZES and not self.of_size(lines)[1].size
        return self.of_size(lines, tight=cramped)

    def _clear(self, arrays: SheetArrays, rings: Points) -> Points:
        return np.asarray(rings[arrays.costs(self._seat, rings) == rings.shape[1] - 1])

    def _squeezed(self, lines: int) -> Points:
        elsewhere = any(self.of_size(size)[1].size for size in RING_SIZES)
        count = self._style.squeezes * (1 if elsewhere else _LAST_RESORT)
        return squeeze_in(self._arrays, self.ground, lines, count, self._chance)

    def _place(self, lines: int, tight: bool) -> Points:
        ground, tries = self.ground, self._style.tries
        if lines not in RING_SIZES:
            forms = np.concatenate([regular_ring(lines) * scale for scale in (1, 0.85, 0.7)])
            return ground.scatter(forms, ground.spots, tries // 8, self._chance)[: _PRICED // 3]
        # An open sheet needs few tries, and a crowded one all that the level allows.
        rings = ground.rings(lines, tries // 12, self._chance, tight=tight)
        if len(rings) < _PRICED // 3:
            rings = np.concatenate([rings, ground.rings(lines, tries, self._chance, tight=tight)])
        return rings[:_PRICED]
