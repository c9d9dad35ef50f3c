"""Puzzle rush: as many puzzles as can be solved in three minutes, each a little harder."""

import math
import random
from collections.abc import Collection

from game.puzzles.library import WEEK, difficulty_on, numbers_on, puzzle_numbered

SECONDS = 180
SKIP_SECONDS = 10
"""What passing over a puzzle costs."""
_AT_EACH_STEP = 2
"""How many are solved before the puzzles move on to those of the next day of the week."""


class Rush:
    """One run. Its clock moves only by `tick`, and no puzzle comes twice.

    The numbers in `spared` are left out, so that today's puzzle is not given away.
    """

    def __init__(self, chance: random.Random, spared: Collection[int] = ()) -> None:
        self._waiting = [
            [number for number in numbers_on(weekday) if number not in spared]
            for weekday in range(WEEK)
        ]
        for numbers in self._waiting:
            chance.shuffle(numbers)
        self._left = float(SECONDS)
        self.score = 0
        """How many have been solved."""
        self.puzzle = puzzle_numbered(self._due.pop())
        """The one to solve."""

    @property
    def seconds(self) -> int:
        """The time left, rounded up."""
        return math.ceil(self._left)

    @property
    def over(self) -> bool:
        return self._left == 0

    def tick(self, dt: float) -> None:
        """Let `dt` seconds pass."""
        self._left = max(0, self._left - dt)

    def solved(self) -> None:
        """Count the puzzle, and move on."""
        self.score += 1
        self._move_on()

    def skip(self) -> None:
        """Pay `SKIP_SECONDS` for another puzzle of the same difficulty."""
        self.tick(SKIP_SECONDS)
        self._move_on()

    def _move_on(self) -> None:
        if self._due:
            self.puzzle = puzzle_numbered(self._due.pop())
        else:
            self._left = 0

    @property
    def _due(self) -> list[int]:
        return self._waiting[_weekday_at(self.score)]


def difficulty_at(score: int) -> int:
    """The difficulty of the puzzle that comes once so many are solved."""
    return difficulty_on(_weekday_at(score))


def _weekday_at(score: int) -> int:
    return min(score // _AT_EACH_STEP, WEEK - 1)
