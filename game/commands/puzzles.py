"""`hardscrabble puzzles`: print the puzzles, as lines that `play` and `suggest` take."""

from datetime import date
from typing import TextIO

from game.puzzles.library import number_for, puzzle_lines


def puzzles(day: date | None, out: TextIO) -> int:
    """Print every puzzle or, with a `day`, only that day's. Returns the exit code, which is 0.

    Raises `OSError` if `out` cannot be written.
    """
    lines = puzzle_lines()
    for line in [lines[number_for(day) - 1]] if day else lines:
        print(line, file=out)
    return 0
