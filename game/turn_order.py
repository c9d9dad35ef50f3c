"""Whose turn it is, what they can roll, and when the game is over. None of it needs the sheet."""

from collections.abc import Iterable

from game.dice import FACES, faces_after
from game.options import SEAT_COUNTS, DiceRule, Options, within
from game.players import Player
from game.record import Turn


class TurnOrder:
    """The part of a `Match` that follows from its turns alone. Seats count from 0."""

    def __init__(
        self, players: Iterable[Player | str], options: Options | None, first: int
    ) -> None:
        """Raises `ValueError` unless there are 2 to 8 players and `first` is one of their seats."""
        self.players = tuple(Player(each) if isinstance(each, str) else each for each in players)
        """By seat. A tuple of the same length may replace it in mid-game, as when one sits out."""
        if len(self.players) not in SEAT_COUNTS:
            raise ValueError(f"a game has 2 to 8 players, not {len(self.players)}")
        if not within(range(len(self.players)), first):
            raise ValueError(f"the first seat must be 0 to {len(self.players) - 1}, not {first}")
        self.options = options or Options()
        self.first = first
        """The seat that starts each round."""
        self.turns: list[Turn] = []
        """Every turn so far, oldest first. Only the last can be open."""
        self._stopped = False

    @property
    def turn(self) -> Turn | None:
        """The turn that is rolled and not yet ended, or None between turns."""
        return self.turns[-1] if self.turns and self.turns[-1].open else None

    @property
    def turns_ended(self) -> int:
        """How many turns are complete, which is also the index of the open or next turn."""
        return len(self.turns) - (self.turn is not None)

    @property
    def seat(self) -> int:
        """Who is drawing or, between turns, who rolls next."""
        return self.seat_of(self.turns_ended)

    @property
    def next_seat(self) -> int:
        """Who plays after `seat`, passing over those who sit out."""
        later = [self.seat_of(self.turns_ended + step + 1) for step in range(len(self.players))]
        return next((seat for seat in later if not self.players[seat].away), later[0])

    def seat_of(self, turn_index: int) -> int:
        """The seat that plays a turn. Turns count from 0 through the game, as in `turns`."""
        return (self.first + turn_index) % len(self.players)

    @property
    def round(self) -> int:
        """The round of the open or next turn, from 1. It passes the limit as the game ends."""
        return self.turns_ended // len(self.players) + 1

    @property
    def shared_roll(self) -> int | None:
        """Under shared dice, this round's roll once its first player has made it. Else None."""
        played = self._this_round()
        return played[0].roll if played and self.options.dice is DiceRule.SHARED else None

    def faces_left(self, seat: int) -> tuple[int, ...]:
        """What a seat's next roll can show: any face or, under even dice, one that it has not had.

        Once it has had all six, they are all back.
        """
        if self.options.dice is not DiceRule.EVEN:
            return tuple(FACES)
        seats = len(self.players)
        # Earlier sets of six rounds have no say, and a long game has thousands of them.
        start = self.turns_ended // (seats * len(FACES)) * seats * len(FACES)
        own = self.turns[start + (seat - self.first) % seats :: seats]
        return faces_after([turn.roll for turn in own])

    def best_rolls_ahead(self, seat: int) -> list[int]:
        """The highest rolls that a seat's coming turns could bring, for up to six of them.

        The first is the most that its next roll can show. An open turn is not among them, and a
        seat that sits out has none.
        """
        seats, rounds = len(self.players), self.options.rounds
        next_turn = len(self.turns) + (seat - self.seat_of(len(self.turns))) % seats
        if self.over or self.players[seat].away:
            return []
        rolls = [max(FACES)] * len(FACES)
        if self.options.dice is DiceRule.EVEN:
            rolls = [*sorted(self.faces_left(seat), reverse=True), *reversed(FACES)][: len(FACES)]
        elif self.shared_roll and next_turn // seats < self.round:
            rolls[0] = self.shared_roll
        return rolls[: rounds - next_turn // seats] if rounds else rolls

    @property
    def over(self) -> bool:
        """Whether the game was stopped, or its last round is complete.

        With no round limit, the last round is the first in which nobody drew.
        """
        seats = len(self.players)
        if self._stopped:
            return True
        if self.turn or not self.turns or len(self.turns) % seats:
            return False
        return self._is_final(self.turns[-seats:], self.round - 1)

    @property
    def last_turn(self) -> bool:
        """Whether ending this turn as it stands ends the game, given who sits out."""
        played = self._this_round()
        waiting = range(len(played), len(self.players))
        return (
            self.turn is not None
            and all(self.players[self.seat_of(later)].away for later in waiting)
            and self._is_final(played, self.round)
        )

    def _this_round(self) -> list[Turn]:
        return self.turns[(self.round - 1) * len(self.players) :]

    def _is_final(self, turns: list[Turn], round_number: int) -> bool:
        if self.options.rounds:
            return round_number >= self.options.rounds
        return not any(turn.gestures for turn in turns)
