"""What a gesture would draw, and the small tools that every kind of aiming shares."""

import math
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

from game.geometry import Point, Stroke
from game.match import Match
from game.options import LONGEST, SHORTEST, THUMB, ScoringRule
from game.rules import Refusal
from game.sheet import Outcome, Shape

_Result = TypeVar("_Result")

Search = Generator[None, None, _Result]
"""Work that yields every few judgements, and returns what it found. `SlicedSearch` runs one."""

SAFE_SHORTEST = SHORTEST + 2
SAFE_LONGEST = LONGEST - 2
"""Lengths that are still legal once both ends are rounded to whole units."""


@dataclass(frozen=True, slots=True)
class Stake:
    """A live ring that a seat could close on the sheet as it stands, over one turn or several."""

    seat: int
    inked: tuple[Point, ...]
    """The ring's dots that are drawn already, in order. `path` leads from the last to the first."""
    path: tuple[Point, ...]
    """The corners of the lines still to draw, both ends included."""
    repairs: tuple[Stroke, ...]
    """The strokes that win its beaten lines back. They come first."""
    cost: int
    """The lines that it takes, with the repairs and any crossings."""
    points: int

    @property
    def strokes(self) -> list[Stroke]:
        """All that must be drawn, in order."""
        return [*self.repairs, *pairwise(self.path)]

    @property
    def ring(self) -> tuple[Point, ...]:
        return self.inked + self.path[1:-1]


@dataclass(frozen=True, slots=True)
class Plan:
    """Legal strokes in order and, where the gesture asked for more, the one that was refused."""

    outcomes: tuple[Outcome, ...] = ()
    refused: Stroke | None = None
    refusal: Refusal | None = None
    sketch: Stake | None = None
    """For a stretch of a big ring: what is left in pencil once the strokes are drawn."""

    @property
    def strokes(self) -> list[Stroke]:
        return [outcome.stroke for outcome in self.outcomes]

    @property
    def cost(self) -> int:
        """The lines that the legal strokes use."""
        return sum(outcome.cost for outcome in self.outcomes)

    @property
    def shape(self) -> Shape | None:
        """The first shape that the legal strokes close, if any."""
        return next((outcome.shape for outcome in self.outcomes if outcome.shape), None)


def plan_strokes(match: Match, strokes: Sequence[Stroke]) -> Plan:
    """Judge one or more strokes in order, as drawing them would, up to the first refusal."""
    with match.trying(strokes[:-1]) as verdicts:
        if not verdicts or isinstance(verdicts[-1], Outcome):
            verdicts.append(match.judge(strokes[-1]))
    outcomes = tuple(verdict for verdict in verdicts if isinstance(verdict, Outcome))
    if isinstance(verdicts[-1], Refusal):
        return Plan(outcomes, strokes[len(outcomes)], verdicts[-1])
    return Plan(outcomes)


def plan_path(match: Match, points: Iterable[Point]) -> Plan:
    """As `plan_strokes`, for the lines through two or more points."""
    return plan_strokes(match, list(pairwise(points)))


def leans_long(match: Match) -> bool:
    """Whether lines stretch to their longest: under `land`, so a steady hand earns nothing."""
    return match.options.scoring is ScoringRule.LAND


def usual_length(match: Match) -> int:
    """The length to give a line when the gesture does not say, in sheet units."""
    return SAFE_LONGEST if leans_long(match) else THUMB


class SlicedSearch(Generic[_Result]):
    """A search that is run a slice at a time, so that no frame waits for it."""

    def __init__(self, search: Search[_Result]) -> None:
        self._search = search
        self.done = False
        self.result: _Result | None = None

    def run(self, steps: float = math.inf) -> _Result | None:
        """Run for that many of the search's yields, or to its end, and return `result`.

        That is None until the search is `done`.
        """
        while steps > 0 and not self.done:
            steps -= 1
            try:
                next(self._search)
            except StopIteration as end:
                self.finish(end.value)
        return self.result

    def finish(self, result: _Result) -> None:
        """End the search with that result, which may have been found elsewhere."""
        self.done, self.result = True, result


Errand = SlicedSearch  # The released name.
