"""The optional limit on a person's turn, from the roll to its end."""

from game.match import Match

_REPRIEVE = 5.0
"""Seconds. A turn that is taken back has at least this long, the first time only."""


class TurnClock:
    """Counts down the open turn. It knows only the time that `run` is given, so pauses are free."""

    def __init__(self) -> None:
        self.left: float | None = None
        """Seconds, or None while nobody is on the clock. Below 0 the turn is overdue."""
        self._turn = 0
        self._used = 0.0
        self._reprieved = False

    def reset(self) -> None:
        self._turn = 0

    def run(self, match: Match | None, limit: int, dt: float) -> None:
        """Charge `dt` seconds to the match's open turn, of a `limit` in seconds. 0 is no limit."""
        # Leaving for the menu and coming back, or taking End turn back, is still the same turn.
        if match and len(match.turns) != self._turn:
            self._turn, self._used, self._reprieved = len(match.turns), 0, False
        if not (match and limit and match.turn) or match.over or match.players[match.seat].computer:
            self.left = None
            return
        if self.left is None and self._used > limit - _REPRIEVE and not self._reprieved:
            self._used, self._reprieved = limit - _REPRIEVE, True
        self._used += dt
        self.left = limit - self._used
