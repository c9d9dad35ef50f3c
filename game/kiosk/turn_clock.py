"""The optional limit on a person's turn, from the roll to its end."""

import math

from game.match import Match

_REPRIEVE = 5.0
"""Seconds. A turn that is taken back has at least this long, the first time only."""


class TurnClock:
    """Counts down the open turn. It knows only the time that `run` is given, so pauses are free.

    Save `seconds` and `reprieved` with `Director.note_time`: a new clock goes on from those.
    """

    def __init__(self) -> None:
        self.left: float | None = None
        """Seconds, or None while nobody is on the clock. Below 0 the turn is overdue."""
        self.reprieved = False
        self._turn = 0
        self._used = 0.0

    @property
    def seconds(self) -> int:
        """The time used, rounded up so that a restart can never gain any."""
        return math.ceil(self._used)

    def reset(self) -> None:
        self._turn = 0

    def run(self, match: Match | None, limit: int, dt: float) -> None:
        """Charge `dt` seconds to the match's open turn, of a `limit` in seconds. 0 is no limit."""
        if match:
            self._follow(match)
        if not (match and limit and match.turn) or match.over or match.players[match.seat].computer:
            self.left = None
            return
        if self.left is None and self._used > limit - _REPRIEVE and not self.reprieved:
            self._used, self.reprieved = limit - _REPRIEVE, True
        self._used += dt
        self.left = limit - self._used

    def _follow(self, match: Match) -> None:
        # Turns that are sat out do not count, because Take back reopens the turn before them.
        turn = len(match.turns)
        while turn and match.turns[turn - 1].away:
            turn -= 1
        if turn != self._turn:
            self._turn, self._used, self.reprieved = turn, 0, False
        ledger = match.ledger
        if (ledger.reprieved, ledger.seconds) > (self.reprieved, self.seconds):
            self._used, self.reprieved = ledger.seconds, ledger.reprieved
