"""Which effects a move has: a note for each line, and a chord for a ring."""

from collections.abc import Iterator, Sequence

from game.match import Match
from game.moments import ring_size
from game.options import ScoringRule
from game.sheet import Outcome, Shape
from scenes.sound.files import LINES, Sound

_RINGS = Sound.RING, Sound.BIG_RING, Sound.HUGE_RING
"""By `RingSize`."""


def line_notes(outcomes: Sequence[Outcome], match: Match) -> Iterator[Sound]:
    """A note for each stroke, as high as the turn's lines that are used up once it is drawn.

    `match` has just had them drawn. If that turn has ended since, they start from the lowest note.
    """
    cost = sum(outcome.cost for outcome in outcomes)
    spent = match.turn.roll - match.lines_left - cost if match.turn else 0
    for outcome in outcomes:
        spent += outcome.cost
        yield LINES[min(spent, len(LINES)) - 1]


def ring_sound(shape: Shape, scoring: ScoringRule) -> Sound:
    """The more points, the fuller its cadence. A dead shape has none."""
    if not shape.live:
        return Sound.DEAD
    return _RINGS[ring_size(shape, scoring)]
