"""The routes to the puzzles. `scenes/puzzles/directory.py` gives the scene for each."""

from dataclasses import dataclass

from scenes.base.routes import PuzzleRoute, Route


@dataclass(eq=False, repr=False)
class ToDailyPuzzle(PuzzleRoute):
    """To today's puzzle. Leaving it goes to `back`."""

    back: Route


@dataclass(eq=False, repr=False)
class ToPuzzleRush(PuzzleRoute):
    """To three minutes of puzzles. Leaving it goes to `back`."""

    back: Route
