"""What is worth a fuss: how large a ring is, a cut, a change of lead, and the last round."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from game.kinds import Exit, GameKind
from game.match import Match
from game.options import ScoringRule
from game.sheet import Line, Outcome, Shape


class RingSize(IntEnum):
    """The three sizes of celebration, from the smallest."""

    PLAIN = 0
    BIG = 1
    HUGE = 2


_LEAST_POINTS = {
    ScoringRule.DOTS: (6, 9),
    ScoringRule.CAPTURES: (8, 14),
    ScoringRule.LAND: (15, 35),
}
"""For a big ring, and for a huge one."""


def ring_size(shape: Shape, scoring: ScoringRule) -> RingSize:
    """How much of a celebration a shape's points deserve, under the rule that scored them."""
    return RingSize(sum(shape.points >= least for least in _LEAST_POINTS[scoring]))


def leader(scores: Sequence[int]) -> int | None:
    """The seat that is alone in front. None while the top score is shared.

    >>> leader([3, 7, 5]), leader([7, 7, 5])
    (1, None)
    """
    top = max(scores)
    return scores.index(top) if scores.count(top) == 1 else None


class Cut(NamedTuple):
    """A rival's line that a stroke has just overpowered."""

    number: int
    """The stroke's place in its gesture, from 0."""
    line: Line


def cuts(outcomes: Sequence[Outcome]) -> list[Cut]:
    """The rival lines that these strokes are stronger than, and were not before."""
    return [
        Cut(number, line)
        for number, outcome in enumerate(outcomes)
        for line in outcome.crossings
        if outcome.strength - outcome.cost <= line.strength < outcome.strength
    ]


def takes_the_lead(match: Match, outcomes: Sequence[Outcome]) -> bool:
    """Whether the strokes that were just drawn put their player alone in front of a rival's points.

    The game's first points overtake nobody.
    """
    if not outcomes:
        return False
    seat, scores = outcomes[0].seat, match.scores
    gained = sum(outcome.shape.points for outcome in outcomes if outcome.shape)
    best_rival = max(score for other, score in enumerate(scores) if other != seat)
    return best_rival > 0 and scores[seat] - gained <= best_rival < scores[seat]


def last_round_begins(match: Match) -> bool:
    """Whether the last of several rounds is about to have its first roll by someone who plays."""
    rounds = match.options.rounds
    if match.over or match.turn or rounds < 2 or match.round != rounds:
        return False
    return all(turn.away for turn in match.turns[(rounds - 1) * len(match.players) :])


def is_contest(kind: GameKind) -> bool:
    """Whether a game is played out to be won. A lesson or a review makes less of each move."""
    return kind.saved or Exit.DEMONSTRATION in kind.exits
