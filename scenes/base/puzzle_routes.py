"""The routes to the puzzles. `scenes/puzzles/directory.py` gives the scene for each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scenes.base.routes import PuzzleRoute, Route

if TYPE_CHECKING:
    from datetime import date

    from game.puzzles.puzzle import Puzzle
    from game.puzzles.rush import Rush


class ToDailyPuzzle(PuzzleRoute):
    """To a day's puzzle. Leaving it goes to `back`."""

    back: Route
    day: date | None = None
    """None is today or, once today's is solved, the calendar."""


class ToPuzzleCalendar(PuzzleRoute):
    """To the calendar of daily puzzles, at the month of `day`. Leaving it goes to `back`."""

    back: Route
    day: date


class ToPuzzleRush(PuzzleRoute):
    """To the page from which a rush starts, and on which it ends. Leaving it goes to `back`."""

    back: Route
    score: int | None = None
    """That of the rush which has just ended, if one has."""
    best_before: int = 0
    """The best score as that rush began."""


class ToRushPuzzle(PuzzleRoute):
    """To the puzzle that a rush has reached. `back` and `best_before` are for `ToPuzzleRush`."""

    rush: Rush
    back: Route
    best_before: int


class ToPuzzle(PuzzleRoute):
    """To one puzzle, from a file or a link. Leaving it goes to `back`."""

    puzzle: Puzzle
    back: Route


class ToRetry(ToPuzzle):
    """To a key turn of a review, as a puzzle."""

    idea: str
    """The first hint, in the players' language."""
