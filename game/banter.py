"""When a computer character speaks: seldom, and never twice about the same thing in one game."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.match import Match
from game.moments import RingSize, cuts, ring_size
from game.players import Level
from game.sheet import Outcome

QUIET_ROUNDS = 2
"""After a remark, nobody makes another until this many rounds' turns have passed."""


class Occasion(Enum):
    """What a remark is about."""

    CUTS = auto()
    IS_CUT = auto()
    SCORES = auto()
    """It has closed a big ring, or a huge one."""
    SEES_HUGE_RING = auto()
    WINS = auto()
    """Said at the final scores, whatever `Banter` has allowed before."""


class Remark(NamedTuple):
    """Who speaks, as which character, and about what."""

    seat: int
    level: Level
    occasion: Occasion


class Banter:
    """Remembers what has been said in one game."""

    def __init__(self) -> None:
        self._said: set[tuple[Level, Occasion]] = set()
        self._quiet_until = 0

    def remark(self, match: Match, outcomes: Sequence[Outcome]) -> Remark | None:
        """What is said about the strokes that were just drawn, if anything."""
        if len(match.turns) < self._quiet_until:
            return None
        for seat, occasion in _occasions(match, outcomes):
            level, away = match.players[seat].computer, match.players[seat].away
            if level and not away and (level, occasion) not in self._said:
                self._said.add((level, occasion))
                self._quiet_until = len(match.turns) + QUIET_ROUNDS * len(match.players)
                return Remark(seat, level, occasion)
        return None


def _occasions(match: Match, outcomes: Sequence[Outcome]) -> Iterator[tuple[int, Occasion]]:
    """Each seat that has something to speak of, the most striking thing first."""
    for shape in (outcome.shape for outcome in outcomes if outcome.shape):
        size = ring_size(shape, match.options.scoring)
        if size >= RingSize.BIG:
            yield shape.owner, Occasion.SCORES
        if size is RingSize.HUGE:
            rivals = (seat for seat in range(len(match.players)) if seat != shape.owner)
            yield from ((seat, Occasion.SEES_HUGE_RING) for seat in rivals)
    for number, line in cuts(outcomes):
        yield outcomes[number].seat, Occasion.CUTS
        yield line.owner, Occasion.IS_CUT
