"""A game as a row of steps, and a sheet of its own that can be wound to any of them."""

import math
from dataclasses import replace
from typing import NamedTuple

from game.geometry import Stroke
from game.match import Match
from game.players import Player
from game.record import Gesture, Record, Turn
from game.rules import judge
from game.sheet import Outcome


class TimelineStep(NamedTuple):
    """A roll or a stroke. The first step and the last are neither, and belong to no turn."""

    turn: int | None = None
    """The index in `Record.turns`."""
    drawn: int = 0
    """How many of the turn's strokes are on the sheet."""
    stroke: Stroke | None = None
    """None for a roll."""


class Timeline:
    """A record as a list of `steps`, with a sheet that shows the game at step `at`.

    It starts at step 0, the empty sheet. Winding takes time only for the steps that it passes,
    wherever in the game they lie.
    """

    def __init__(self, record: Record) -> None:
        self.record = record
        self.match = Match(record.players, record.options, record.first)
        """Has the sheet and the scores of the step in view, and no turns."""
        self.steps = [TimelineStep()]
        self.rolls: dict[int, int] = {}
        """The step at which each turn begins, by the turn's index. Turns sat out are missing."""
        for index, turn in enumerate(record.turns):
            if was_played(turn):
                self.rolls[index] = len(self.steps)
                self.steps += (
                    TimelineStep(index, *each) for each in enumerate([None, *turn.strokes])
                )
        self.steps.append(TimelineStep())
        self.at = 0
        self._outcomes: list[Outcome] = []

    @property
    def last(self) -> int:
        """The index of the final step, at which the whole game is on the sheet."""
        return len(self.steps) - 1

    @property
    def step(self) -> TimelineStep:
        return self.steps[self.at]

    @property
    def outcomes(self) -> list[Outcome]:
        """What the turn in view has drawn so far."""
        return self._outcomes[len(self._outcomes) - self.step.drawn :]

    def round_of(self, turn: int) -> int:
        """The round, from 1, of the turn with that index."""
        return turn // len(self.record.players) + 1

    def end_of(self, turn: int) -> int:
        """The step at which a turn is complete. Raises `KeyError` for a turn that was sat out."""
        return self.rolls[turn] + len(self.record.turns[turn].strokes)

    def wind(self, to: int, most: float = math.inf) -> None:
        """Go to a step from 0 to `last`, or `most` steps of the way there.

        Raises `ValueError` at a stroke that the rules refuse.
        """
        sheet, options = self.match.sheet, self.match.options
        while self.at > to and most > 0:
            if self.step.stroke:
                sheet.take_back(self._outcomes.pop())
            self.at, most = self.at - 1, most - 1
        while self.at < to and most > 0:
            self.at, most = self.at + 1, most - 1
            turn, _, stroke = self.step
            if turn is not None and stroke:
                # Judged afresh: an outcome refers to `Line` objects, which a rewind discards.
                seat, roll = self.match.seat_of(turn), self.record.turns[turn].roll
                outcome = judge(sheet, options, seat, stroke, roll)
                if not isinstance(outcome, Outcome):
                    raise ValueError(f"turn {turn + 1} does not replay: {outcome.reason}")
                sheet.add(outcome)
                self._outcomes.append(outcome)

    def branch(self, at: int) -> Record:
        """The record of a new game that stands at a step.

        The step's turn is open, and keeps its roll and its Undo. The first step gives an empty
        game, and the last all the turns.
        """
        record, (index, drawn, _) = self.record, self.steps[at]
        if index is None:
            turns = record.turns if at else ()
        else:
            turn = record.turns[index]
            turns = (*record.turns[:index], Turn(turn.roll, _first(turn, drawn), open=True))
        players = seated(record, len(turns))
        return Record(players, record.options, record.first, turns, branched=True)


def was_played(turn: Turn) -> bool:
    """Whether somebody played the turn, rather than sitting it out."""
    return not turn.away or bool(turn.gestures)


def seated(record: Record, turns: int) -> tuple[Player, ...]:
    """The players, with `away` as it stood after so many turns.

    A record's own players say only who was sitting out at its end.
    """
    seats = len(record.players)
    away = {
        (record.first + index) % seats
        for index in range(max(0, turns - seats), turns)
        if not was_played(record.turns[index])
    }
    return tuple(replace(player, away=seat in away) for seat, player in enumerate(record.players))


def _first(turn: Turn, strokes: int) -> tuple[Gesture, ...]:
    gestures = []
    for gesture in turn.gestures:
        if strokes > 0:
            gestures.append(gesture[:strokes])
        strokes -= len(gesture)
    return tuple(gestures)


Step = TimelineStep  # The released name.
