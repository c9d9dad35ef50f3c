"""A large ring that is drawn in short pieces, which one roll joins at the end.

A cut for good takes half of a path, so it takes little of such a ring. And no piece looks worth it.
"""

from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby, pairwise

from game.computer.array_geometry import Points
from game.computer.claims.plans import risk_of
from game.computer.fresh import Move
from game.geometry import Point, Stroke, encloses
from game.open_paths import winning_back
from game.options import Options
from game.sheet import Line

GATES = 3
"""So many lines, spread round the ring, are left to the last."""
_BLATANT = 11.5
"""A piece of so many lines invites a cut as much as a whole path does."""
_SHELTERED = 0.25
"""What a sheltered or double line counts for against an exposed one: its piece can be blocked."""


@dataclass(frozen=True, eq=False)
class DashedRing:
    """A planned ring. Each tuple has an entry for each of its lines, in order round it."""

    corners: Points
    points: float
    strokes: Move
    drawn: tuple[Line | None, ...]
    prices: tuple[int, ...]
    """What each line costs to draw, if it is missing."""
    exposed: tuple[bool, ...]

    @property
    def pieces(self) -> list[list[int]]:
        """The runs of lines that are drawn, as indices."""
        return [run for run in self._runs if self.drawn[run[0]]]

    @property
    def gaps(self) -> list[list[int]]:
        """The runs of lines that are missing."""
        return [run for run in self._runs if not self.drawn[run[0]]]

    @cached_property
    def risk(self) -> float:
        """How far its pieces will invite a cut when only the gates are missing, from 0 to 1."""
        return risk_of(self._weakness(self._gates))

    def has(self, stroke: Stroke) -> bool:
        """Whether a stroke, either way round, is one of its lines."""
        return stroke in self.strokes or stroke[::-1] in self.strokes

    def holds(self, point: Point) -> bool:
        """Whether a point lies inside it."""
        return encloses([start for start, _ in self.strokes], point)

    def cost(self, options: Options) -> int:
        """The lines that it takes to close."""
        return sum(self.prices[index] for index in self._missing) + self.repairs(options)[1]

    def repairs(self, options: Options) -> tuple[Move, int]:
        """The strokes that win its beaten lines back, and their cost."""
        return winning_back(options, tuple(line for line in self.drawn if line and line.crossings))

    def closing(self, options: Options) -> Move:
        """The strokes that close it."""
        return *self.repairs(options)[0], *(self.strokes[index] for index in self._missing)

    def dashes(self, lines: int) -> Move:
        """The strokes to spend so many lines on: each is the one that draws least notice."""
        missing, strokes = set(self._missing), []

        def notice(index: int) -> tuple[bool, float]:
            # A sheltered line is the least likely to be spoilt meanwhile.
            weakness = self._weakness(missing - {index}) + self.exposed[index] / 20
            return index in self._gates, weakness + self.prices[index]

        while len(missing) > 1:
            index = min(sorted(missing), key=notice)
            if (lines := lines - self.prices[index]) < 0:
                break
            missing.remove(index)
            strokes.append(self.strokes[index])
        return tuple(strokes)

    @cached_property
    def _missing(self) -> list[int]:
        return [index for index, line in enumerate(self.drawn) if not line]

    @cached_property
    def _runs(self) -> list[list[int]]:
        size = len(self.drawn)
        start = next((i for i in self._missing if self.drawn[i - 1]), 0)
        indices = (index % size for index in range(start, start + size))
        return [list(run) for _, run in groupby(indices, lambda index: not self.drawn[index])]

    @cached_property
    def _gates(self) -> set[int]:
        """The missing lines that part the ring most evenly."""
        missing, size = self._missing, len(self.drawn)
        if len(missing) <= GATES:
            return set(missing)
        after = [missing[bisect_left(missing, index) % len(missing)] for index in range(size)]
        spreads = (
            {after[(first + size * part // GATES) % size] for part in range(GATES)}
            for first in range(size // GATES + 1)
        )
        return min(spreads, key=self._weakness)

    @cached_property
    def _weak(self) -> list[float]:
        """The sum of the lines' weaknesses before each line, twice round the ring."""
        lines = zip(self.exposed, self.drawn, strict=True)
        each = [
            1 if bare and not (line and line.strength > 1) else _SHELTERED for bare, line in lines
        ]
        return [0, *accumulate(2 * each)]

    def _weakness(self, missing: Collection[int]) -> float:
        """How far the pieces invite a cut if all lines but these are drawn."""
        ends = sorted(missing) or [0]
        return sum(
            (self._weak[end] - self._weak[start + 1]) * ((end - start - 1) / _BLATANT) ** 3
            for start, end in pairwise([*ends, ends[0] + len(self.drawn)])
        )
