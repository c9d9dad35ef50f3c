"""Turns on which there was a better move, and which few of them mattered most."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from game.geometry import Stroke
from game.review.cuts import Cut
from game.sheet import Outcome

KEY_TURNS = 3
_OF_ONE_PLAYER = 2
"""One oversight often lasts for several turns, and would otherwise take every place."""


class Why(Enum):
    """What the better move does that the played one does not."""

    SCORES = auto()
    CUTS = auto()
    WINS_BACK = auto()
    GUARDS = auto()
    BUILDS = auto()
    BLOCKS = auto()


@dataclass(frozen=True, slots=True)
class Deeds:
    """What a turn's strokes do on the sheet."""

    outcomes: tuple[Outcome, ...] = ()
    """Without their crossings, which are lines of the sheet that they were judged on."""
    cut: Cut | None = None
    wins_back: bool = False

    @property
    def strokes(self) -> list[Stroke]:
        return [outcome.stroke for outcome in self.outcomes]

    @property
    def points(self) -> int:
        return sum(outcome.shape.points for outcome in self.outcomes if outcome.shape)


@dataclass(frozen=True, slots=True)
class Miss:
    turn: int
    seat: int
    played: Deeds
    better: Deeds
    gain: float
    """The points that the better move adds to the player's expected final lead."""
    why: Why
    rival: int
    """Whom the reason concerns, where it concerns anyone."""


def key_turns(misses: Iterable[Miss]) -> list[Miss]:
    """The costliest misses, in the order of play. Of equals, the earlier counts."""
    places = Counter[int]()
    chosen = []
    for miss in sorted(misses, key=lambda miss: (-miss.gain, miss.turn)):
        places[miss.seat] += 1
        if places[miss.seat] <= _OF_ONE_PLAYER:
            chosen.append(miss)
    return sorted(chosen[:KEY_TURNS], key=lambda miss: miss.turn)
