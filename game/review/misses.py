"""Turns on which there was a better move, and which few of them mattered most."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.geometry import Stroke
from game.players import Player
from game.review.cuts import Cut
from game.sheet import Outcome

KEY_TURNS = 3
"""The most turns that a review picks out."""
_OF_ONE_PLAYER = 2
"""The most key turns for one player: one oversight often lasts for several turns."""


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
    """With `crossings` emptied: those are lines of the sheet that the strokes were judged on."""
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
    """A turn on which master finds a clearly better move."""

    turn: int
    """The index in `Record.turns`."""
    seat: int
    played: Deeds
    better: Deeds
    gain: float
    """The points that the better move adds to the player's expected final lead."""
    why: Why
    rival: int
    """The seat that the reason concerns. Meaningful only for `CUTS` and `BLOCKS`."""
    lead: float = 0
    """The player's expected final lead after the move that was played."""


def key_turns(misses: Iterable[Miss], people: Collection[int] = ()) -> list[Miss]:
    """Up to `KEY_TURNS` of the costliest misses, in the order of play. Ties go to the earlier.

    `people` has the seats of those who played against computers. Their misses then come first, the
    costliest at the top, and the computers' only fill the places that are left.
    """
    places = Counter[int]()
    chosen = []
    for miss in sorted(misses, key=lambda miss: (miss.seat not in people, -miss.gain, miss.turn)):
        places[miss.seat] += 1
        if places[miss.seat] <= _OF_ONE_PLAYER or {*people} == {miss.seat}:
            chosen.append(miss)
    return sorted(chosen[:KEY_TURNS], key=lambda miss: 0 if people else miss.turn)


def people_against_computers(players: Sequence[Player]) -> list[int]:
    """The seats that people hold, if a computer holds any. Otherwise empty."""
    people = [seat for seat, player in enumerate(players) if not player.computer]
    return people if len(people) < len(players) else []
