"""The measures of the game, the options that a match is played under, and the modes."""

from dataclasses import dataclass
from enum import StrEnum

THUMB = 1000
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


class ScoringRule(StrEnum):
    DOTS = "dots"
    CAPTURES = "captures"
    LAND = "land"


class DiceRule(StrEnum):
    OWN = "own"
    SHARED = "shared"


@dataclass(frozen=True, slots=True)
class Options:
    """What a record stores as `rules`. `rounds=0` sets no limit."""

    sheet: Size = A4
    rounds: int = 10
    scoring: ScoringRule = ScoringRule.DOTS
    dice: DiceRule = DiceRule.OWN
    ties: bool = False

    def __post_init__(self) -> None:
        if len(self.sheet) != 2 or not all(within(SHEET_SIDES, side) for side in self.sheet):
            raise ValueError("the sheet must be a width and a height, each 3000 to 60000")
        if not within(ROUND_LIMITS, self.rounds):
            raise ValueError("the rounds must be 1 to 999, or 0 for no limit")
        # Plain words and lists are welcome from a Python prompt; the rules see one spelling.
        object.__setattr__(self, "sheet", tuple(self.sheet))
        object.__setattr__(self, "scoring", ScoringRule(self.scoring))
        object.__setattr__(self, "dice", DiceRule(self.dice))
        object.__setattr__(self, "ties", bool(self.ties))


class Mode(StrEnum):
    QUICK = "quick"
    ORIGINAL = "original"
    LAND = "land"

    def options(self, players: int) -> Options:
        """This mode's options for a table of that many players."""
        table = 0 if players <= 2 else 1 if players <= 4 else 2
        match self:
            case Mode.QUICK:
                return Options((A6, A5, A5)[table], (10, 10, 6)[table])
            case Mode.ORIGINAL:
                return Options(A4, rounds=0)
            case Mode.LAND:
                return Options(A4, (10, 8, 6)[table], ScoringRule.LAND)


def within(allowed: range, value: object) -> bool:
    """Whether the value is an int in the range. `in` alone would accept 4.0 and True."""
    return type(value) is int and value in allowed


Scoring = ScoringRule  # The released name.
