"""Candidates on free ground: whole rings, and the first lines of larger ones."""

from collections.abc import Iterator

import numpy as np

from game.aim.plan import SAFE_LONGEST
from game.computer.batches import Numbers, Points, as_strokes
from game.computer.bows import regular_ring
from game.computer.ground import Ground
from game.computer.levels import Style
from game.computer.survey import Survey
from game.dice import FACES
from game.geometry import Stroke
from game.options import GAP, Options, Scoring

Move = tuple[Stroke, ...]

RING_SIZES = range(3, max(FACES) + 1)
_PRICED = 100
"""How many placements of one kind go on from the grid to the exact test."""


class FreshRings:
    """The rings that fit at the start of the turn, each size sought once and best first."""

    def __init__(
        self, survey: Survey, seat: int, style: Style, chance: np.random.Generator
    ) -> None:
        self.ground = Ground(survey)
        self._survey, self._seat, self._style, self._chance = survey, seat, style, chance
        self._found: dict[tuple[int, bool], tuple[Points, Numbers]] = {}

    def of_size(self, lines: int, *, tight: bool = False) -> tuple[Points, Numbers]:
        """Rings that cross nothing, and their points."""
        if (lines, tight) not in self._found:
            rings = self._place(lines, tight)
            rings = rings[self._survey.costs(self._seat, rings) == lines]
            points = self._survey.points(rings)
            order = np.argsort(-points, kind="stable")
            order = order[points[order] > 0]
            self._found[lines, tight] = rings[order], points[order]
        return self._found[lines, tight]

    def best_points(self) -> tuple[float, ...]:
        """For 0 to 6 lines, the most that one fresh ring scores."""
        best = [0.0] * RING_SIZES.start
        for lines in RING_SIZES:
            found = self.of_size(lines)[1] if self.of_size(lines)[1].size else self._tight(lines)
            best.append(max([best[-1], *found[:1].tolist()]))
        return tuple(best)

    def sites(self) -> Points:
        """The middles of a sample of rings, to measure how much room a move takes."""
        rings = (self.of_size(lines)[0][:, :-1].mean(axis=1) for lines in RING_SIZES)
        return np.concatenate(list(rings))

    def whole(self, lines: int) -> Iterator[Move]:
        """The best rings that so many lines can close."""
        wanted = self._style.choices
        for size in reversed(range(RING_SIZES.start, min(lines, self._style.largest_ring) + 1)):
            loose = self.of_size(size)[0][:wanted]
            packs = self._survey.options.scoring is not Scoring.LAND or not loose.size
            tight = self.of_size(size, tight=True)[0][:wanted] if packs else loose[:0]
            yield from map(as_strokes, [*tight, *loose])
            if loose.size or tight.size:
                if wanted == 1 and size < lines:
                    return
                wanted = 1

    def starts(self, lines: int) -> Iterator[Move]:
        """The first lines of rings that later turns could finish."""
        style, scoring = self._style, self._survey.options.scoring
        further = (1, 2, 3) if scoring is Scoring.DOTS else (2, 3, 4, 6, 8)
        sizes = {max(3, min(lines + more, style.largest_ring)) for more in further}
        for size in sorted(sizes):
            if lines < size <= lines + style.longest_bow:
                rings = self.of_size(size)[0]
                if not rings.size and size in RING_SIZES:
                    rings = self.of_size(size, tight=True)[0]
                for ring in rings[: (style.choices + 1) // 2]:
                    yield as_strokes(ring[: lines + 1])

    def _tight(self, lines: int) -> Numbers:
        return self.of_size(lines, tight=True)[1]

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


def along_the_edge(options: Options, start: complex, lines: int) -> list[Move]:
    """From the point of the edge nearest to `start`, a walk along it in each direction."""
    width, height = (side - 2 * GAP for side in options.sheet)
    corners = np.array([0, width, width + 1j * height, 1j * height, 0]) + GAP * (1 + 1j)
    marks = np.cumsum([0, width, height, width, height])
    x, y = start.real - GAP, start.imag - GAP
    _, place = min((y, x), (width - x, marks[1] + y), (height - y, marks[3] - x), (x, marks[4] - y))
    steps = SAFE_LONGEST * np.arange(lines + 1)
    walks = (np.interp((place + way * steps) % marks[4], marks, corners) for way in (1, -1))
    return [as_strokes(np.asarray(walk, dtype=np.complex128)) for walk in walks]
