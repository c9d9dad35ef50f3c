"""A game's statistics: the scores at every step, and each player's luck and skill."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from game.aim.plan import Search
from game.dice import FACES, faces_after
from game.geometry import Point
from game.options import DiceRule
from game.record import Record
from game.review.cuts import CutFinder
from game.review.timeline import Timeline
from game.sheet import Outcome


class Feat(NamedTuple):
    """A ring or a cut, and its step. `size` is the ring's points, or the cut path's lines."""

    size: int
    step: int
    outcome: Outcome


@dataclass(slots=True)
class Tally:
    """One player's rolls, scores, best ring and longest cut."""

    faces: Counter[int] = field(default_factory=Counter)
    """How often each face was rolled."""
    scores: list[tuple[int, int]] = field(default_factory=lambda: [(0, 0)])
    """(step, new score) for the start, and for each step that closed a live shape."""
    ring: Feat | None = None
    cut: Feat | None = None
    owed: float = 0
    """Under even dice, how many lines above average the faces that are still to come will bring."""

    @property
    def rolled(self) -> int:
        """The sum of all the player's rolls."""
        return sum(face * count for face, count in self.faces.items())

    @property
    def expected(self) -> float:
        """The average total of as many rolls. A high face that is still to come is not bad luck."""
        return fmean(FACES) * self.faces.total() - self.owed

    @property
    def luck(self) -> float:
        """How many lines more than `expected` the player rolled. Negative for fewer."""
        return self.rolled - self.expected

    @property
    def score(self) -> int:
        return self.scores[-1][1]

    @property
    def rate(self) -> float | None:
        """Points for each line rolled. None before the first roll."""
        return self.score / self.rolled if self.faces else None

    def score_at(self, step: int) -> int:
        """The score once that step of the timeline is on the sheet."""
        return self.scores[bisect_right(self.scores, step, key=lambda change: change[0]) - 1][1]


class Story(NamedTuple):
    """The statistics of a whole game, with a tally for each seat."""

    tallies: list[Tally]
    closings: dict[Point, int]
    """The step that closed each shape, by the first dot of its ring."""


def read(timeline: Timeline) -> Search[Story]:
    """Gather a game's statistics, yielding after each step. Of equal feats, the first is kept.

    This winds the timeline from its start to its end, and raises as `Timeline.wind` does.
    """
    match = timeline.match
    story = Story([Tally() for _ in match.players], {})
    cuts = CutFinder(match.sheet)
    timeline.wind(0)
    for at, (turn, _, stroke) in enumerate(timeline.steps):
        timeline.wind(at)
        yield
        if turn is None:
            continue
        tally = story.tallies[match.seat_of(turn)]
        if not stroke:
            tally.faces[timeline.record.turns[turn].roll] += 1
            continue
        outcome = timeline.outcomes[-1]
        if lines := cuts.longer_than(outcome, tally.cut.size if tally.cut else 0):
            tally.cut = Feat(lines, at, outcome)
        if shape := outcome.shape:
            story.closings[shape.ring[0]] = at
            if shape.live:
                tally.scores.append((at, tally.score + shape.points))
                if not tally.ring or shape.points > tally.ring.size:
                    tally.ring = Feat(shape.points, at, outcome)
    for seat, tally in enumerate(story.tallies):
        tally.owed = _owed(timeline.record, seat)
    return story


def _owed(record: Record, seat: int) -> float:
    """`Tally.owed`: of the faces that a seat has left, those that the game has rounds for."""
    seats, rounds = len(record.players), record.options.rounds
    rolls = [turn.roll for turn in record.turns[(seat - record.first) % seats :: seats]]
    if record.options.dice is not DiceRule.EVEN or record.ended:
        return 0
    left = faces_after(rolls)
    coming = min(len(left), rounds - len(rolls)) if rounds else len(left)
    return round(coming * (fmean(left) - fmean(FACES)), 1)
