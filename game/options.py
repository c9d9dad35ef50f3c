"""The measures of the game, the options that a match is played under, and the modes."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, Self

THUMB = 1000
"""Every length in `game` is in sheet units, of which a thumb's width has this many."""
SHORTEST = 800
LONGEST = 1200
GAP = 200
"""How far dots and lines stay from each other and from the sheet's edge."""

SEAT_COUNTS = range(2, 9)
SHEET_SIDES = range(3000, 60_001)
ROUND_LIMITS = range(1000)

Size = tuple[int, int]
A4: Size = (14850, 10500)
LETTER: Size = (13970, 10795)
A5: Size = (10500, 7425)
A6: Size = (7425, 5250)


def within(allowed: range, value: object) -> bool:
    """Whether the value is an int in the range. `in` alone would accept 4.0 and True."""
    return type(value) is int and value in allowed


class ScoringRule(StrEnum):
    DOTS = "dots"
    CAPTURES = "captures"
    LAND = "land"


class DiceRule(StrEnum):
    OWN = "own"
    SHARED = "shared"
    """The first player's roll serves everyone for that round."""
    EVEN = "even"
    """In rounds 1-6, 7-12 and so on, each player rolls each face once."""


@dataclass(frozen=True, slots=True)
class Options:
    """The rules that a match is played under. Raises `ValueError` for a value out of range.

    To add an option, add a field here whose default is a bool or a member of a `StrEnum`.
    Records, the settings and `HouseRules` all take their options from these fields.
    """

    sheet: Size = A4
    """The width and the height, in sheet units."""
    rounds: int = 10
    """0 sets no limit: the game then ends after a round in which nobody drew."""
    scoring: ScoringRule = ScoringRule.DOTS
    dice: DiceRule = DiceRule.OWN
    ties: bool = False
    """Whether reinforcing a line need only equal its rival."""

    def __post_init__(self) -> None:
        if len(self.sheet) != 2 or not all(within(SHEET_SIDES, side) for side in self.sheet):
            raise ValueError("the sheet must be a width and a height, each 3000 to 60000")
        if not within(ROUND_LIMITS, self.rounds):
            raise ValueError("the rounds must be 1 to 999, or 0 for no limit")
        # Plain words and lists are welcome from a Python prompt; the rules see one spelling.
        for option in fields(self):
            kind: Any = type(option.default)
            object.__setattr__(self, option.name, kind(getattr(self, option.name)))


class Mode(StrEnum):
    """A way to play: its word in files and flags, then its options for 2, 3-4 and 5-8 players."""

    QUICK = "quick", Options(A6, 10), Options(A5, 10), Options(A5, 6)
    ORIGINAL = "original", *[Options(A4, rounds=0)] * 3
    LAND = "land", *(Options(A4, rounds, ScoringRule.LAND) for rounds in (10, 8, 6))
    SHOWDOWN = (
        "showdown",
        *(Options(*each, ScoringRule.LAND, DiceRule.EVEN) for each in ((A5, 12), (A5, 6), (A4, 6))),
    )

    _by_table: tuple[Options, ...]

    def __new__(cls, word: str, *by_table: Options) -> Self:
        mode = str.__new__(cls, word)
        mode._value_, mode._by_table = word, by_table  # noqa: SLF001 - it is our own.
        return mode

    def options(self, players: int) -> Options:
        """This mode's options for a table of that many players."""
        return self._by_table[0 if players <= 2 else 1 if players <= 4 else 2]


Scoring = ScoringRule  # The released name.
