"""A puzzle being solved: it marks each try, starts over, and gives the hints."""

import math
from dataclasses import replace
from enum import Enum, auto

from game.director import Director
from game.kinds import PUZZLE
from game.match import Match
from game.options import LONGEST, ScoringRule
from game.puzzles.gestures import gestures_for
from game.puzzles.ideas import ideas_of
from game.puzzles.puzzle import Puzzle, Theme
from game.scoring import LAND_SQUARE

HINTS = 2
"""The first tells the idea, and the second shows where to draw."""


class Standing(Enum):
    """How a try stands. `scenes.puzzles.words` says why each of the wrong ones is wrong."""

    OPEN = auto()
    """Not solved, and the lines left may still do it."""
    SOLVED = auto()
    TO_APPRAISE = auto()
    """The turn is complete, and the goal's `lead` is for the computer to judge."""
    DEAD_RING = auto()
    NO_RING = auto()
    TOO_FEW_POINTS = auto()
    NO_CUT = auto()
    NO_BETTER = auto()

    @property
    def is_wrong(self) -> bool:
        return self not in (Standing.OPEN, Standing.SOLVED, Standing.TO_APPRAISE)


class Attempt:
    """One sitting at a puzzle. Draw through `director`, then ask `mark`. Nothing of it is saved."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.match = match = Match.replay(replace(puzzle.record, sketches=()))
        # Whoever held the seat in the game, a person solves it.
        match.players = tuple(
            replace(player, computer=None, away=False) if seat == match.seat else player
            for seat, player in enumerate(match.players)
        )
        self.director = Director(match, _no_die, kind=PUZZLE)
        self.gestures = gestures_for(match, puzzle.solution)
        """The solution, as a finger would draw it."""
        ideas = ideas_of(match, puzzle.solution)
        own = None if puzzle.theme is Theme.LAST_TURN else puzzle.theme
        self.idea = own or (ideas[0] if ideas else None)
        """What the first hint tells of. None if the solution has no idea to name."""
        ends = [each.path[-1] for each in self.gestures if each.path[-1] in match.sheet.dots]
        self.places = list(dict.fromkeys([*(each.path[0] for each in self.gestures), *ends]))
        """What the second hint shows: where the gestures begin, and where they end on ink."""
        self.hints = 0
        """How many of the `HINTS` have been taken."""
        self._score, self._shapes = match.scores[match.seat], len(match.sheet.shapes)

    @property
    def gained(self) -> int:
        """The points of the try so far."""
        return self.match.scores[self.match.seat] - self._score

    @property
    def wins_the_game(self) -> bool:
        """Whether it is the game's last turn, and the goal is just what it takes to win."""
        rivals = [score for seat, score in enumerate(self.match.scores) if seat != self.match.seat]
        goal = self.puzzle.goal
        return self.match.last_turn and self._score + goal.points == max(rivals) + 1

    def mark(self, *, finished: bool = False) -> Standing:
        """How the try stands. `finished` says that the player will draw no more."""
        match, goal = self.match, self.puzzle.goal
        finished |= not match.lines_left
        if goal.lead is not None:
            return Standing.TO_APPRAISE if finished else Standing.OPEN
        if goal.is_met(match, self._score):
            return Standing.SOLVED
        rings, missing = match.sheet.shapes[self._shapes :], goal.points - self.gained
        if not (finished or (rings and missing > self._most_still_to_gain())):
            return Standing.OPEN
        if missing <= 0:
            return Standing.NO_CUT
        if not all(ring.live for ring in rings):
            return Standing.DEAD_RING
        return Standing.TOO_FEW_POINTS if rings else Standing.NO_RING

    def appraised(self, lead: float) -> Standing:
        """How a try that was `TO_APPRAISE` stands, given the computer's `retry.lead_after`."""
        wanted = self.puzzle.goal.lead
        return Standing.SOLVED if wanted is None or lead >= wanted else Standing.NO_BETTER

    def start_over(self) -> None:
        """Take back all that was drawn."""
        while self.director.can_undo:
            self.director.undo()

    def _most_still_to_gain(self) -> float:
        """No less than the lines left can score: as if they and all open lines made one circle."""
        match = self.match
        if match.options.scoring is ScoringRule.CAPTURES:
            return math.inf
        unused = (line for line in match.sheet.lines if line.owner == match.seat and not line.shape)
        lines = match.lines_left + sum(not line.cut_for_good for line in unused)
        if match.options.scoring is ScoringRule.DOTS:
            return lines
        return (lines * LONGEST) ** 2 / (4 * math.pi) / LAND_SQUARE


def _no_die() -> int:
    raise RuntimeError("a puzzle's one turn is rolled already")
