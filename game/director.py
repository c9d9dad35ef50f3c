"""The only code that changes a match in play. It rolls the die and saves after every action."""

from collections.abc import Callable
from typing import Protocol

from game.dice import Die, helped_rolls
from game.geometry import Stroke
from game.kinds import FREE_GAME, GameKind
from game.match import Match
from game.options import DiceRule
from game.players import Player
from game.record import Record
from game.sheet import Outcome


class Keeper(Protocol):
    """What a director needs of `game.storage.store.Store`."""

    @property
    def settled(self) -> bool: ...

    def save(self, record: Record) -> None: ...

    def shelve(self) -> None: ...


class Director:
    """Runs a `Match` for a table: it rolls the die, passes for absent players, and saves.

    Each action is the `Match` method of the same name followed by a save. It raises what that
    method raises, `OutOfTurnError` or `IllegalMoveError`, and then saves nothing.
    Without a store, or for a kind of game that is not saved, it never touches the data folder.
    """

    def __init__(
        self,
        match: Match,
        die: Die,
        store: Keeper | None = None,
        *,
        on_over: Callable[[Match], None] | None = None,
        kind: GameKind = FREE_GAME,
    ) -> None:
        """`on_over` is called once, when a game of a kind that counts is over.

        By then the game has been saved, and has not yet gone among the past games.
        """
        self.match, self.kind = match, kind
        self._die = die
        self._store = store if kind.saved else None
        self._on_over = on_over if kind.counted else None

    @property
    def keeps(self) -> bool:
        """Whether its game is being saved."""
        return self._store is not None

    def begin(self) -> None:
        """Make this the saved game. The one that was saved goes among the past games."""
        if self._store:
            self._store.shelve()
        self._pass_absentees()
        self._save()

    @property
    def saved(self) -> bool:
        """Whether every action so far has been written, or has failed to be."""
        return self._store is None or self._store.settled

    def is_helped(self, seat: int) -> bool:
        """Whether that seat's 1s and 2s are rolled again. It takes a person, and own dice."""
        player = self.match.players[seat]
        return player.helped and not player.computer and self.match.options.dice is DiceRule.OWN

    def roll(self, real: int | None = None) -> list[int]:
        """Start the next turn, with a real die's value if one is given.

        Returns every throw in order. The last counts; those before it were rolled again.
        """
        if known := self.match.shared_roll or real:
            throws = [known]
        else:
            throws = helped_rolls(self._die) if self.is_helped(self.match.seat) else [self._die()]
        self.match.roll(throws[-1])
        self._save()
        return throws

    def draw(self, *strokes: Stroke) -> tuple[Outcome, ...]:
        outcomes = self.match.draw(*strokes)
        self._save()
        return outcomes

    def undo(self) -> tuple[Outcome, ...]:
        outcomes = self.match.undo()
        self._save()
        return outcomes

    def redo(self) -> tuple[Outcome, ...]:
        outcomes = self.match.redo()
        self._save()
        return outcomes

    def end_turn(self) -> None:
        """End the turn, and pass those of any players after it who sit out."""
        self.match.end_turn()
        self._pass_absentees()
        self._save()

    def reopen_turn(self) -> None:
        self.match.reopen_turn()
        self._save()

    def stop(self) -> None:
        self.match.stop()
        self._save()

    def reseat(self, players: tuple[Player, ...]) -> None:
        """Change who holds the seats, and who sits out. A turn that is rolled stays open.

        Raises `ValueError` if the number of seats would change.
        """
        if len(players) != len(self.match.players):
            raise ValueError("a game keeps its number of seats")
        self.match.players = players
        self._pass_absentees()
        self._save()

    def _pass_absentees(self) -> None:
        match = self.match
        # With nobody left at the table, the game waits rather than passing to its end.
        if not all(player.away for player in match.players):
            while not (match.over or match.turn) and match.players[match.seat].away:
                match.roll(match.shared_roll or self._die(), away=True)
                match.end_turn()

    def _save(self) -> None:
        if self._store:
            self._store.save(self.match.record())
        if not self.match.over:
            return
        on_over, self._on_over = self._on_over, None
        if on_over:
            on_over(self.match)
        if self._store:
            self._store.shelve()
