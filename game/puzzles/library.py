"""The puzzles that are shipped, and which one each date has.

The file has a line for each puzzle, in the order of the calendar: a whole number of weeks, each
from an easy Monday to a hard Sunday. A line is read as a puzzle only when it is wanted.
"""

from datetime import date
from functools import cache
from pathlib import Path

import assets
from game.puzzles.codec import read_puzzle
from game.puzzles.puzzle import Puzzle

FILE = Path(assets.path("puzzles", "puzzles.jsonl"))
WEEK = 7
_DIFFICULTIES = 1, 2, 2, 3, 3, 4, 5


@cache
def puzzle_lines() -> tuple[str, ...]:
    """Each puzzle's JSON, from number 1 on."""
    return tuple(FILE.read_text(encoding="utf-8").splitlines())


def puzzle_numbered(number: int) -> Puzzle:
    """The puzzle of that number, from 1. Raises `IndexError` past the last."""
    return read_puzzle(puzzle_lines()[number - 1])


def number_for(day: date) -> int:
    """The number of a date's puzzle. It comes round again once all the others have had a day."""
    # The first day of the first year was a Monday.
    return (day.toordinal() - 1) % len(puzzle_lines()) + 1


def numbers_on(weekday: int) -> range:
    """The numbers of the puzzles for a day of the week, from 0 for Monday, the easiest."""
    return range(weekday + 1, len(puzzle_lines()) + 1, WEEK)


def difficulty_on(weekday: int) -> int:
    """The difficulty of the puzzles for a day of the week, from 0 for Monday."""
    return _DIFFICULTIES[weekday]
