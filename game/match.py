"""A game in play: whose turn it is, the roll, the lines left, undo and redo, and the end."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from game.dice import FACES
from game.geometry import Stroke
from game.options import SEAT_COUNTS, DiceRule, Options, within
from game.players import Player
from game.record import Gesture, Record, Turn
from game.rules import Reason, Refusal, Verdict, judge
from game.sheet import Outcome, Sheet


class OutOfTurnError(RuntimeError):
    """A call that makes no sense now, such as drawing before the roll."""


class IllegalMoveError(ValueError):
    """A stroke or a roll that the rules refuse. Turns and strokes count from 1; a roll is 0."""

    def __init__(self, refusal: Refusal, turn: int, stroke: int) -> None:
        place = f"turn {turn}, stroke {stroke}" if stroke else f"turn {turn}"
        super().__init__(f"{place}: {refusal.reason}")
        self.refusal, self.turn, self.stroke = refusal, turn, stroke


class Match:
    def __init__(
        self, players: Iterable[Player | str], options: Options | None = None, first: int = 0
    ) -> None:
        self.players = tuple(Player(each) if isinstance(each, str) else each for each in players)
        if len(self.players) not in SEAT_COUNTS:
            raise ValueError(f"a game has 2 to 8 players, not {len(self.players)}")
        if not within(range(len(self.players)), first):
            raise ValueError(f"the first seat must be 0 to {len(self.players) - 1}, not {first}")
        self.options = options or Options()
        self.first = first
        self.branched = False
        self.sheet = Sheet()
        self.turns: list[Turn] = []
        self.lines_left = 0
        self._stopped = False
        self._drawn: list[tuple[Outcome, ...]] = []
        """What each gesture of the whole game did, so that Undo can take it back."""
        self._undone: list[Gesture] = []

    @classmethod
    def replay(cls, record: Record) -> Match:
        """Play a record through. Raises `IllegalMoveError` at its first illegal move."""
        match = cls(record.players, record.options, record.first)
        match.branched = record.branched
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
        turns = tuple(self.turns)
        return Record(self.players, self.options, self.first, turns, self._stopped, self.branched)

    # Where the game stands

    @property
    def turn(self) -> Turn | None:
        """The turn that is rolled and not yet ended."""
        return self.turns[-1] if self.turns and self.turns[-1].open else None

    @property
    def turns_ended(self) -> int:
        return len(self.turns) - (self.turn is not None)

    @property
    def seat(self) -> int:
        """Who is drawing or, between turns, who rolls next."""
        return self.seat_of(self.turns_ended)

    def seat_of(self, turn_index: int) -> int:
        return (self.first + turn_index) % len(self.players)

    @property
    def round(self) -> int:
        """The round being played, from 1."""
        return self.turns_ended // len(self.players) + 1

    @property
    def shared_roll(self) -> int | None:
        """Under shared dice, this round's roll once its first player has made it."""
        played = self._this_round()
        return played[0].roll if played and self.options.dice is DiceRule.SHARED else None

    @property
    def over(self) -> bool:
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

    @property
    def scores(self) -> list[int]:
        scores = [0] * len(self.players)
        for shape in self.sheet.shapes:
            scores[shape.owner] += shape.points
        return scores

    @property
    def winners(self) -> list[int]:
        """The seats that share the top score. Empty until the game is over."""
        scores = self.scores
        return [seat for seat, score in enumerate(scores) if self.over and score == max(scores)]

    def _this_round(self) -> list[Turn]:
        return self.turns[(self.round - 1) * len(self.players) :]

    def _is_final(self, turns: list[Turn], round_number: int) -> bool:
        if self.options.rounds:
            return round_number >= self.options.rounds
        return not any(turn.gestures for turn in turns)

    # A turn

    def roll(self, value: int, *, away: bool = False) -> None:
        """Start the next turn with what the die shows."""
        if not within(FACES, value):
            raise ValueError(f"the roll must be 1 to 6, not {value!r}")
        if self.over:
            raise IllegalMoveError(Refusal(Reason.GAME_OVER), len(self.turns) + 1, 0)
        if self.turn:
            raise OutOfTurnError("end the turn before the next roll")
        if self.shared_roll not in (None, value):
            raise IllegalMoveError(Refusal(Reason.WRONG_ROLL), len(self.turns) + 1, 0)
        self.turns.append(Turn(value, open=True, away=away))
        self.lines_left = value
        if not away:
            self._undone.clear()

    def judge(self, stroke: Stroke) -> Verdict:
        """What the stroke would do now: an `Outcome` or a `Refusal`. It changes nothing."""
        return judge(self.sheet, self.options, self.seat, stroke, self.lines_left)

    def draw(self, *strokes: Stroke) -> tuple[Outcome, ...]:
        """Draw all of these strokes as one Undo step, or raise and draw none."""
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
        """As `trying`, but for any seat with so many lines. Only the sheet changes."""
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

    @property
    def can_undo(self) -> bool:
        return not self._stopped and self.turn is not None and bool(self.turn.gestures)

    @property
    def can_redo(self) -> bool:
        return not self._stopped and self.turn is not None and bool(self._undone)

    def undo(self) -> tuple[Outcome, ...]:
        """Take back this turn's latest gesture."""
        turn = self._open_turn()
        if not turn.gestures:
            raise OutOfTurnError("nothing was drawn this turn")
        self._erase(outcomes := self._drawn.pop())
        self._undone.append(turn.gestures[-1])
        self.turns[-1] = replace(turn, gestures=turn.gestures[:-1])
        return outcomes

    def redo(self) -> tuple[Outcome, ...]:
        if not self.can_redo:
            raise OutOfTurnError("nothing was undone this turn")
        return self._draw(self._undone.pop())

    def end_turn(self) -> None:
        """Pass the pen on. Lines not used are lost."""
        self.turns[-1] = replace(self._open_turn(), open=False)
        self.lines_left = 0

    @property
    def can_reopen(self) -> bool:
        return not self._stopped and not self.turn and self._reopenable() is not None

    @property
    def previous_seat(self) -> int | None:
        """Who played the latest turn that did not pass by itself."""
        index = self._reopenable()
        return None if index is None else self.seat_of(index)

    def reopen_turn(self) -> None:
        """Take back `end_turn`, and the passes of players who sit out that followed it."""
        index = self._reopenable()
        if index is None or not self.can_reopen:
            raise OutOfTurnError("there is no ended turn to reopen")
        turn = replace(self.turns[index], open=True)
        self.turns[index:] = [turn]
        drawn = self._drawn[len(self._drawn) - len(turn.gestures) :]
        self.lines_left = turn.roll - sum(each.cost for gesture in drawn for each in gesture)

    def stop(self) -> None:
        """End the game by agreement. The strokes of an open turn count."""
        self._stopped = True
        self.lines_left = 0

    def _reopenable(self) -> int | None:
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
            self._drawn.append(tuple(outcomes))
            self.turns[-1] = replace(turn, gestures=(*turn.gestures, gesture))
        return tuple(outcomes)

    def _erase(self, outcomes: Sequence[Outcome]) -> None:
        for outcome in reversed(outcomes):
            self.sheet.take_back(outcome)
            self.lines_left += outcome.cost


def _whole_stroke(stroke: Stroke) -> Stroke:
    """Plain ints in plain tuples, or an error: a fraction would make a record that cannot load."""
    try:
        (x1, y1), (x2, y2) = stroke
        whole = operator.index
        return (whole(x1), whole(y1)), (whole(x2), whole(y2))
    except (TypeError, ValueError):
        raise TypeError(f"a stroke is ((x1, y1), (x2, y2)) in whole numbers: {stroke!r}") from None
