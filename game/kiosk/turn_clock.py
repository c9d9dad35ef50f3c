"""The optional limit on a person's turn, from the roll to its end."""

from game.match import Match

_LEAST_WHEN_REOPENED = 5.0


class TurnClock:
    """It knows only the time that it is told of, so a pause or a sleep does not count."""

    def __init__(self) -> None:
        self.left: float | None = None
        """Seconds, or None while nobody is on the clock. Below 0 the turn is overdue."""
        self._turn: tuple[Match, int] | None = None
        self._used = 0.0

    def run(self, match: Match | None, limit: int, dt: float) -> None:
        if not (match and limit and match.turn) or match.over or match.players[match.seat].computer:
            self.left = None
            return
        if self._turn != (turn := (match, len(match.turns))):
            self._turn, self._used = turn, 0
        elif self.left is None:
            self._used = min(self._used, limit - _LEAST_WHEN_REOPENED)
        self._used += dt
        self.left = limit - self._used
