"""What a dashed ring does for the chance to win, over all that the rolls to come may add up to."""

import math
from functools import cache

import numpy as np

from game.computer.array_geometry import Numbers
from game.computer.claims.dashes import GATES
from game.computer.levels import Weights
from game.computer.odds import AVERAGE_ROLL, turns_left
from game.dice import FACES
from game.match import Match
from game.options import A4, DiceRule

_HORIZON = 12
"""The most turns that are counted."""
_GREED = 0.1


class Race:
    """A seat's remaining rolls. `room` is the land that is still free, in points."""

    def __init__(self, match: Match, weights: Weights, seat: int, room: float) -> None:
        self._weights, self._room = weights, room
        turns, even = min(turns_left(match, seat), _HORIZON), match.options.dice is DiceRule.EVEN
        chances = totals(match.faces_left(seat), turns, even=even)
        self._totals = np.flatnonzero(chances)[:, None]
        self._chances = chances[chances > 0]
        size = math.sqrt(math.prod(match.options.sheet) / math.prod(A4))
        self._rate = weights.line_worth * size * (0.6 if turns < 2 else 1)
        self._luck = self._rate * (self._totals - self._chances @ self._totals)
        self._spread = weights.spread * size * math.sqrt(turns + 0.25) * (0.8 if even else 1)
        self._whole_spread = math.sqrt(self._spread**2 + (self._chances @ self._luck**2)[0] / 3)
        self.turns, self._rivals = turns, len(match.players) - 1

    def worths(self, lead: float, costs: Numbers, points: Numbers, risks: Numbers) -> Numbers:
        """For each ring, the sure points that would do as much for a seat with that `lead`.

        So a leader prefers a small ring that is sure to close, and whoever trails a large one.
        """
        weights = self._weights
        # Unless one roll fills the gates, they are filled one by one, and the pieces grow long.
        tries = np.maximum(1, self.turns - np.maximum(0, costs - GATES) / AVERAGE_ROLL)
        misses = ((np.minimum(costs, GATES) - 1) / len(FACES)) ** tries * (self.turns > 1)
        risks = risks + (1 - risks) * misses
        # Rivals' lines and shapes spoil some of the pieces, which are drawn again elsewhere.
        needed = costs + weights.rework * np.maximum(0, costs - GATES) + weights.harried * risks
        waits = (0.5 + needed / AVERAGE_ROLL) * self._rivals
        # Meanwhile the rivals take their share of the land inside.
        points = points * np.exp(-waits * AVERAGE_ROLL * self._rate / self._room * weights.inroads)
        lasts = (1 - weights.mishap) ** waits * (1 - weights.notice * risks**3)
        closes = lasts * _sigmoid((self._totals + 0.5 - needed) / (0.1 + 0.07 * costs))
        leads, spent = lead + self._luck, self._rate * np.minimum(needed, self._totals)
        closed, failed = leads + points - spent, leads - spent * (1 - weights.salvage)
        odds = self._log_odds(closes, closed, failed) - self._log_odds(np.ones(1), leads, leads)
        # A little of the plain gain, so that points still count in a game as good as decided.
        gain = self._chances @ (failed + closes * (closed - failed)) - lead
        return np.asarray(_GREED * gain + (1 - _GREED) * self._whole_spread * odds)

    def _log_odds(self, share: Numbers, some: Numbers, others: Numbers) -> Numbers:
        """Of winning, where the final lead is `some` in a `share` of games, and else `others`."""
        wins, losses = (
            self._chances
            @ (
                share * _sigmoid(way * some / self._spread)
                + (1 - share) * _sigmoid(way * others / self._spread)
            )
            for way in (1, -1)
        )
        return np.asarray(np.log(wins / losses))


@cache
def totals(left: tuple[int, ...], turns: int, *, even: bool) -> Numbers:
    """The chance of each sum of so many rolls. An `even` die first uses up the faces `left`."""
    if not turns:
        return np.ones(1)
    chances = np.zeros(max(FACES) * turns + 1)
    for roll in left:
        rest = tuple(face for face in left if face != roll) if even else ()
        later = totals(rest or tuple(FACES), turns - 1, even=even)
        chances[roll : roll + len(later)] += later / len(left)
    return chances


def _sigmoid(values: Numbers) -> Numbers:
    return np.asarray(1 / (1 + np.exp(-values.clip(-200, 200))))
