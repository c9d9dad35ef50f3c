"""The table on which a puzzle lies."""

from game.geometry import Stroke
from game.puzzles.attempt import Attempt
from scenes.base.board_table import BoardTable
from scenes.base.context import Context


class PuzzleTable(BoardTable):
    """A table with a low board, on which only the lines that are to be cut are highlighted."""

    heights = 156, 250

    def __init__(self, context: Context, attempt: Attempt) -> None:
        super().__init__(context, attempt.director)
        self._to_cut = [
            (each.a, each.b) for each in attempt.puzzle.goal.marked_lines(attempt.match.sheet)
        ]

    def marked(self) -> list[Stroke]:
        return self._to_cut
