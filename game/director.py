"""The only code that changes a match in play. It rolls the die and saves after every action."""

from collections.abc import Callable
from typing import Protocol

from game.dice import Die, helped_rolls, throw
from game.geometry import Point, Stroke
from game.kinds import FREE_GAME, GameKind
from game.match import Match
from game.options import DiceRule
from game.players import Player
from game.record import MAX_TURNS, Record
from game.sheet import Outcome
from game.sketchbook import Sketchbook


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
    No sequence of actions rolls twice for one turn. A game ends after `MAX_TURNS` turns.
    """

    def __init__(
        self,
        match: Match,
        die: Die,
        store: Keeper | None = None,
        *,
        on_over: Callable[[Match], None] | None = None,
        kind: GameKind = FREE_GAME,
        on_save: Callable[[Match], None] = lambda _: None,
    ) -> None:
        """`on_over` is called once, when a game of a kind that counts is over.

        By then the game has been saved, and has not yet gone among the past games.
        `on_save` is called after each action of a game that is being saved.
        """
        self.match, self.kind = match, kind
        self._die, self._on_save = die, on_save
        self._sketchbook = Sketchbook(match)
        self._store = store if kind.saved else None
        self._on_over = on_over if kind.counted else None
        self._computer_seats = {
            match.seat_of(index)
            for index, turn in enumerate(match.turns)
            if not turn.away and match.players[match.seat_of(index)].computer
        }
        """The seats that a computer has played, whoever holds them now."""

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

    def carry_on(self) -> None:
        """Go on with the game that is saved already, or end it if its record is full."""
        if self._is_full:
            self._save()

    @property
    def saved(self) -> bool:
        """Whether every action so far has been written, or has failed to be."""
        return self._store is None or self._store.settled

    def is_helped(self, seat: int) -> bool:
        """Whether that seat's 1s and 2s are rolled again. It takes a person, and own dice."""
        return self.match.players[seat].takes_help and self.match.options.dice is DiceRule.OWN

    @property
    def standing_roll(self) -> int | None:
        """The next turn's roll, if it has been made: for the round, or before a Take back."""
        match = self.match
        ahead = (
            roll for roll in match.ledger.rolls_ahead[:1] if roll in match.faces_left(match.seat)
        )
        return match.shared_roll or next(ahead, None)

    def roll(self, real: int | None = None) -> list[int]:
        """Start the next turn, with the `standing_roll` or else a real die's value, if any.

        Returns every throw in order. The last counts; those before it were rolled again.
        """
        if known := self.standing_roll or real:
            throws = [known]
        else:
            throws = helped_rolls(self._die) if self.is_helped(self.match.seat) else [self._throw()]
        self._start_turn(throws[-1])
        self._save()
        return throws

    def draw(self, *strokes: Stroke, sketch: tuple[Point, ...] = ()) -> tuple[Outcome, ...]:
        """`sketch` has the corners of a big ring that the strokes are a stretch of, if any."""
        if outcomes := self.match.draw(*strokes):
            self._sketchbook.drew(sketch)
        self._note_a_computer()
        self._save()
        return outcomes

    def rub_out(self) -> None:
        """Remove the sketch of the player in turn, as a step that Undo takes back."""
        self._sketchbook.rub_out()
        self._save()

    @property
    def can_undo(self) -> bool:
        """As the match's, but rubbing out a sketch counts too."""
        return self._sketchbook.can_undo

    @property
    def can_redo(self) -> bool:
        return self._sketchbook.can_redo

    def undo(self) -> tuple[Outcome, ...]:
        outcomes = self._sketchbook.undo()
        self._save()
        return outcomes

    def redo(self) -> tuple[Outcome, ...]:
        outcomes = self._sketchbook.redo()
        self._save()
        return outcomes

    def end_turn(self) -> None:
        """End the turn, and pass those of any players after it who sit out."""
        self.match.end_turn()
        self._pass_absentees()
        self._save()

    def reopen_turn(self) -> None:
        """Take back End turn. The turns that were sat out since then keep their rolls."""
        match, before = self.match, self.match.turns[:]
        match.reopen_turn()
        taken_back = (turn.roll for turn in before[len(match.turns) :])
        match.ledger = match.ledger._replace(rolls_ahead=(*taken_back, *match.ledger.rolls_ahead))
        self._save()

    def note_time(self, seconds: int, *, reprieved: bool) -> None:
        """Save a turn clock's reading with the game, so that no restart winds it back."""
        ledger = self.match.ledger._replace(seconds=seconds, reprieved=reprieved)
        if ledger != self.match.ledger:
            self.match.ledger = ledger
            self._save()

    def note_aid(self) -> None:
        """Save with the game that a player has asked for a hint, if its result is awaited."""
        if self.match.occasion.ticket and not self.match.occasion.aided:
            self.match.occasion = self.match.occasion._replace(aided=True)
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
        taken_over = {seat for seat in self._computer_seats if not players[seat].computer}
        seats = tuple(sorted(taken_over.union(self.match.ledger.computer_seats)))
        if self.match.occasion.ticket and _holders(players) != _holders(self.match.players):
            self.match.occasion = self.match.occasion._replace(aided=True)
        self.match.players = players
        self.match.ledger = self.match.ledger._replace(computer_seats=seats)
        self._pass_absentees()
        self._save()

    def _pass_absentees(self) -> None:
        match = self.match
        # With nobody left at the table, the game waits rather than passing to its end.
        if not all(player.away for player in match.players):
            while match.players[match.seat].away and not (
                match.over or match.turn or self._is_full
            ):
                self._start_turn(self.standing_roll or self._throw(), away=True)
                match.end_turn()

    def _throw(self) -> int:
        return throw(self._die, self.match.faces_left(self.match.seat))

    def _start_turn(self, roll: int, *, away: bool = False) -> None:
        match = self.match
        match.roll(roll, away=away)
        match.ledger = match.ledger._replace(rolls_ahead=match.ledger.rolls_ahead[1:])
        if not away:
            match.ledger = match.ledger._replace(seconds=0, reprieved=False)
            self._sketchbook.new_turn()
            self._note_a_computer()

    def _note_a_computer(self) -> None:
        if self.match.players[self.match.seat].computer:
            self._computer_seats.add(self.match.seat)

    @property
    def _is_full(self) -> bool:
        """Whether one more turn would make a record that cannot be loaded."""
        return self.match.turns_ended >= MAX_TURNS and not self.match.over

    def _save(self) -> None:
        if self._is_full:
            self.match.stop()
        if self._store:
            self._store.save(self.match.record())
            self._on_save(self.match)
        if not self.match.over:
            return
        on_over, self._on_over = self._on_over, None
        if on_over:
            on_over(self.match)
        if self._store:
            self._store.shelve()


def _holders(players: tuple[Player, ...]) -> list[tuple[object, ...]]:
    """What matters about each seat to a fair result. A name, an ink or a side does not."""
    return [(player.computer, player.helped, player.away) for player in players]
