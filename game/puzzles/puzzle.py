"""A puzzle as plain values: a position, a goal for its open turn, and one way to reach it."""

from dataclasses import dataclass
from enum import StrEnum

from game.geometry import Stroke
from game.match import Match
from game.record import Record
from game.sheet import Line, Sheet

DIFFICULTIES = range(1, 6)


class Theme(StrEnum):
    """The idea that a puzzle turns on. The values are the "theme" words of its file."""

    WIN_BACK = "win-back"
    """Win a beaten line back, and close the path that it is part of."""
    JOIN = "join"
    """Make one ring of two paths."""
    TWO_RINGS = "two-rings"
    """Share the roll between two rings."""
    ROUND_A_SHAPE = "round-a-shape"
    """Close a ring that has a shape inside it."""
    BREAK_THROUGH = "break-through"
    """Pay to cross a rival's line that lies in the gap."""
    SHORT_CUT = "short-cut"
    """Close from a dot in the middle of a path, and give up its tail."""
    CUT_AND_SCORE = "cut-and-score"
    """Close a path with lines that cut the rival's."""
    CUT_FOR_GOOD = "cut-for-good"
    """Seal a cut into a small ring, so that it cannot be won back."""
    LAST_TURN = "last-turn"
    """The game's final turn, which only one of the other ideas wins."""


@dataclass(frozen=True, slots=True)
class Goal:
    """What the open turn must achieve. Any strokes that do so count."""

    points: int = 0
    """The least that the turn must gain."""
    cut: tuple[Stroke, ...] = ()
    """Rivals' lines, one of which must be beaten. Empty if no cut is asked for."""
    lead: float | None = None
    """The least final lead that the computer must expect. Only a review sets it; no file does."""

    def marked_lines(self, sheet: Sheet) -> list[Line]:
        """The lines that `cut` names. Raises `KeyError` if one is not on the sheet."""
        return [sheet.dots[a].lines[b] for a, b in self.cut]

    def has_cut(self, sheet: Sheet) -> bool:
        """Whether the cut has been made, or none is asked for."""
        return not self.cut or not all(line.superior for line in self.marked_lines(sheet))

    def is_met(self, match: Match, score_before: int) -> bool:
        """Whether the sheet shows the points and the cut. It does not ask about `lead`."""
        gained = match.scores[match.seat] - score_before
        return gained >= self.points and self.has_cut(match.sheet)

    def is_met_by(self, match: Match, strokes: tuple[Stroke, ...]) -> bool:
        """As `is_met`, for strokes that are not drawn yet, as far as the rules allow them."""
        before = match.scores[match.seat]
        with match.trying(strokes):
            return self.is_met(match, before)


@dataclass(frozen=True, slots=True)
class Puzzle:
    """One puzzle. docs/records.md describes its file."""

    record: Record
    """It ends in an open turn that has no strokes."""
    goal: Goal
    solution: tuple[Stroke, ...] = ()
    """One way to the goal, in drawing order. Empty if none is known."""
    theme: Theme | None = None
    difficulty: int = 0
    """One of `DIFFICULTIES`, or 0 if it has none."""
    number: int = 0
    """From 1 among the puzzles that are shipped, or 0."""
