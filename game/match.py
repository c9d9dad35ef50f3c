"""A game in play: the roll, the lines left, undo and redo, and the score."""

from __future__ import annotations

import copy
import operator
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from game.dice import FACES
from game.geometry import Stroke
from game.options import Options, within
from game.players import Player
from game.record import Gesture, Ledger, Occasion, Record, Sketch, Turn
from game.rules import Reason, Refusal, Verdict, judge
from game.sheet import Outcome, Sheet
from game.turn_order import TurnOrder


class OutOfTurnError(RuntimeError):
    """A call at the wrong point of a turn or a game, such as drawing before the roll."""


class IllegalMoveError(ValueError):
    """A stroke or a roll that the rules refuse. `refusal` says why.

    `turn` counts from 1 through the game, and `stroke` from 1 through the turn. A roll is stroke 0.
    """

    def __init__(self, refusal: Refusal, turn: int, stroke: int) -> None:
        place = f"turn {turn}, stroke {stroke}" if stroke else f"turn {turn}"
        super().__init__(f"{place}: {refusal.reason}")
        self.refusal, self.turn, self.stroke = refusal, turn, stroke


class Match(TurnOrder):
    """One game, from the first roll to the final scores.

    Until the game is `over`, each turn is a `roll`, any number of calls to `draw`, `undo` and
    `redo`, and an `end_turn`. The caller supplies the rolls. Seats count from 0, and a stroke is
    two points in whole sheet units, 1000 to a thumb. A call that raises changes nothing.
    `TurnOrder` has the members that say whose turn it is, and whether the game is over.

    >>> match = Match(["Red", "Blue"], Options(rounds=1))
    >>> match.roll(4)
    >>> a, b, c = (1000, 1000), (2000, 1000), (1500, 1900)
    >>> [outcome.cost for outcome in match.draw((a, b), (b, c), (c, a))]
    [1, 1, 1]
    >>> match.lines_left, match.scores
    (1, [3, 0])
    >>> match.end_turn()
    >>> match.roll(2)
    >>> print(match.judge(((1500, 500), (1500, 1400))).reason)
    closed-shape
    >>> match.end_turn()
    >>> match.over, match.winners
    (True, [0])
    """

    def __init__(
        self, players: Iterable[Player | str], options: Options | None = None, first: int = 0
    ) -> None:
        """An empty sheet, before the first roll. A plain name stands for a default `Player`.

        Raises `ValueError` unless there are 2 to 8 players and `first` is one of their seats.
        """
        super().__init__(players, options, first)
        self.branched = False
        """Whether it was begun from another game. No rule depends on it."""
        self.ledger = Ledger()
        """Kept up by a `Director`, and carried into the record. No rule depends on it."""
        self.sketches: tuple[Sketch, ...] = ()
        """Likewise: the rings that players have planned in pencil."""
        self.occasion = Occasion()
        """Likewise: what the game is played for."""
        self.revision = 0
        """Rises whenever a gesture is drawn or undone, so that a result can tell it is stale."""
        self.sheet = Sheet()
        """What is drawn. Read it freely, and change it only through the match."""
        self.lines_left = 0
        """What remains of the open turn's roll. 0 between turns, and once the game is over."""
        self._drawn: list[tuple[Outcome, ...]] = []
        """What each gesture of the whole game did, so that Undo can take it back."""
        self._undone: list[Gesture] = []
        """The gestures that Redo can bring back, the next one last."""

    @classmethod
    def replay(cls, record: Record) -> Match:
        """The match that a record describes, with an open turn still open and undoable.

        Raises `IllegalMoveError` at the first illegal move. A record that was built in code can
        also raise whatever `Match`, `roll` and `draw` do.
        """
        match = cls(record.players, record.options, record.first)
        match.branched, match.ledger = record.branched, record.ledger
        match.sketches, match.occasion = record.sketches, record.occasion
        for turn in record.turns:
            match.roll(turn.roll, away=turn.away)
            for gesture in turn.gestures:
                match.draw(*gesture)
            if not turn.open:
                match.end_turn()
        if record.ended:
            match.stop()
        return match

    def record(self) -> Record:
        """An immutable copy of the game so far, for `replay`. It leaves out what Redo holds."""
        game = self.players, self.options, self.first, tuple(self.turns)
        notes = self.branched, self.ledger, self.sketches, self.occasion
        return Record(*game, self._stopped, *notes)

    # The score

    @property
    def scores(self) -> list[int]:
        """Each seat's points so far, with those of the open turn. A new list each time."""
        scores = [0] * len(self.players)
        for shape in self.sheet.shapes:
            scores[shape.owner] += shape.points
        return scores

    @property
    def winners(self) -> list[int]:
        """The seats that share the top score. Empty until the game is over."""
        scores = self.scores
        return [seat for seat, score in enumerate(scores) if self.over and score == max(scores)]

    # A turn

    def roll(self, value: int, *, away: bool = False) -> None:
        """Start the next turn with what the die shows. `away` marks a turn that is sat out.

        Raises `ValueError` unless the value is an int from 1 to 6, and `OutOfTurnError` while a
        turn is open. Raises `IllegalMoveError` if the game is over, or if shared or even dice do
        not allow the value.
        """
        if not within(FACES, value):
            raise ValueError(f"the roll must be 1 to 6, not {value!r}")
        if self.over:
            raise IllegalMoveError(Refusal(Reason.GAME_OVER), len(self.turns) + 1, 0)
        if self.turn:
            raise OutOfTurnError("end the turn before the next roll")
        if self.shared_roll not in (None, value) or value not in self.faces_left(self.seat):
            raise IllegalMoveError(Refusal(Reason.WRONG_ROLL), len(self.turns) + 1, 0)
        self.turns.append(Turn(value, open=True, away=away))
        self.lines_left = value
        if not away:
            self._undone.clear()

    def judge(self, stroke: Stroke) -> Verdict:
        """What the stroke would do now: an `Outcome` or a `Refusal`. Nothing is changed.

        Between turns no lines are left, so every stroke is refused.
        """
        return judge(self.sheet, self.options, self.seat, stroke, self.lines_left)

    def draw(self, *strokes: Stroke) -> tuple[Outcome, ...]:
        """Draw the strokes in order as one Undo step, and return what each did.

        Either all are drawn or none is. Drawing any empties Redo. Raises `IllegalMoveError` for the
        first that is refused, `OutOfTurnError` if no turn is open or the game is over, and
        `TypeError` for a stroke that is not two points in whole numbers.
        """
        outcomes = self._draw(tuple(map(_whole_stroke, strokes)))
        if outcomes:
            self._undone.clear()
        return outcomes

    @contextmanager
    def trying(self, strokes: Iterable[Stroke]) -> Iterator[list[Verdict]]:
        """Pencil strokes in until the block ends, so that further ones can be judged after them.

        Gives a verdict for each stroke up to the first refusal. The record and Redo are
        untouched. Inside the block, use only `judge`, `trying` and what only reads.
        """
        with self.pencilling(self.seat, strokes, self.lines_left) as verdicts:
            cost = sum(verdict.cost for verdict in verdicts if isinstance(verdict, Outcome))
            self.lines_left -= cost
            try:
                yield verdicts
            finally:
                self.lines_left += cost

    @contextmanager
    def pencilling(
        self, seat: int, strokes: Iterable[Stroke], lines: int
    ) -> Iterator[list[Verdict]]:
        """As `trying`, but for any seat, which has `lines` to spend.

        Only the sheet changes: `seat` and `lines_left` stay those of the real turn.
        """
        verdicts: list[Verdict] = []
        try:
            for stroke in strokes:
                verdicts.append(verdict := judge(self.sheet, self.options, seat, stroke, lines))
                if isinstance(verdict, Refusal):
                    break
                self.sheet.add(verdict)
                lines -= verdict.cost
            yield list(verdicts)
        finally:
            for verdict in reversed(verdicts):
                if isinstance(verdict, Outcome):
                    self.sheet.take_back(verdict)

    def supposing(self, seat: int, lines: int) -> Match:
        """A stand-in on the same sheet, in which `seat` is in turn and has `lines` left.

        Use only its `judge`, its `trying` and what only reads the sheet or the options.
        """
        other = copy.copy(self)
        other.first, other.turns, other.lines_left = seat, [], lines
        return other

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would succeed: the open turn has a gesture, and the game goes on."""
        return not self._stopped and self.turn is not None and bool(self.turn.gestures)

    @property
    def can_redo(self) -> bool:
        """Whether `redo` would succeed: the open turn has an undone gesture to bring back."""
        # During a turn that is sat out, `_undone` still belongs to the turn before it.
        return bool(self._undone and self.turn and not (self._stopped or self.turn.away))

    def undo(self) -> tuple[Outcome, ...]:
        """Take back this turn's latest gesture, refund its lines, and return what it had done.

        Raises `OutOfTurnError` unless `can_undo`.
        """
        turn = self._open_turn()
        if not turn.gestures:
            raise OutOfTurnError("nothing was drawn this turn")
        self._erase(outcomes := self._drawn.pop())
        self.revision += 1
        self._undone.append(turn.gestures[-1])
        self.turns[-1] = replace(turn, gestures=turn.gestures[:-1])
        return outcomes

    def redo(self) -> tuple[Outcome, ...]:
        """Draw the latest undone gesture again, and return what it does.

        Raises `OutOfTurnError` unless `can_redo`.
        """
        if not self.can_redo:
            raise OutOfTurnError("nothing was undone this turn")
        return self._draw(self._undone.pop())

    def end_turn(self) -> None:
        """End the open turn. Lines not used are lost.

        Raises `OutOfTurnError` if no turn is open or the game is over.
        """
        self.turns[-1] = replace(self._open_turn(), open=False)
        self.lines_left = 0

    @property
    def can_reopen(self) -> bool:
        """Whether `reopen_turn` would succeed: from a played turn's end until the next roll.

        The last turn of a game can be reopened too, unless the game was stopped.
        """
        return not self._stopped and not self.turn and self._reopenable() is not None

    @property
    def previous_seat(self) -> int | None:
        """The seat of the latest turn, open or ended, that was not sat out. None if none is."""
        index = self._reopenable()
        return None if index is None else self.seat_of(index)

    def reopen_turn(self) -> None:
        """Take back `end_turn`, and the turns that were sat out after it.

        The turn gets back its unused lines, its Undo and its Redo. Raises `OutOfTurnError` unless
        `can_reopen`.
        """
        index = self._reopenable()
        if index is None or not self.can_reopen:
            raise OutOfTurnError("there is no ended turn to reopen")
        turn = replace(self.turns[index], open=True)
        self.turns[index:] = [turn]
        drawn = self._drawn[len(self._drawn) - len(turn.gestures) :]
        self.lines_left = turn.roll - sum(each.cost for gesture in drawn for each in gesture)

    def stop(self) -> None:
        """End the game by agreement, at any time and for good.

        An open turn's strokes count, and it remains `turn`, but nothing more can be drawn or
        undone.
        """
        self._stopped = True
        self.lines_left = 0

    def _reopenable(self) -> int | None:
        """The index of the latest turn that was not sat out."""
        for index in reversed(range(len(self.turns))):
            if not self.turns[index].away or self.turns[index].gestures:
                return index
        return None

    def _open_turn(self) -> Turn:
        if self.over:
            raise OutOfTurnError("the game is over")
        if self.turn is None:
            raise OutOfTurnError("roll the die first")
        return self.turn

    def _draw(self, gesture: Gesture) -> tuple[Outcome, ...]:
        turn = self._open_turn()
        outcomes: list[Outcome] = []
        for stroke in gesture:
            verdict = self.judge(stroke)
            if isinstance(verdict, Refusal):
                self._erase(outcomes)
                number = len(turn.strokes) + len(outcomes) + 1
                raise IllegalMoveError(verdict, len(self.turns), number)
            self.sheet.add(verdict)
            self.lines_left -= verdict.cost
            outcomes.append(verdict)
        if outcomes:
            self.revision += 1
            self._drawn.append(tuple(outcomes))
            self.turns[-1] = replace(turn, gestures=(*turn.gestures, gesture))
        return tuple(outcomes)

    def _erase(self, outcomes: Sequence[Outcome]) -> None:
        for outcome in reversed(outcomes):
            self.sheet.take_back(outcome)
            self.lines_left += outcome.cost


def _whole_stroke(stroke: Stroke) -> Stroke:
    """The stroke as plain ints in tuples. A fraction would make a record that cannot load."""
    try:
        (x1, y1), (x2, y2) = stroke
        whole = operator.index
        return (whole(x1), whole(y1)), (whole(x2), whole(y2))
    except (TypeError, ValueError):
        raise TypeError(f"a stroke is ((x1, y1), (x2, y2)) in whole numbers: {stroke!r}") from None
