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
    drawn: int = 0
    """How many of the turn's strokes are on the sheet."""
    stroke: Stroke | None = None


class Timeline:
    """Winding costs as much as the steps that it passes, wherever in the game they lie."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.match = Match(record.players, record.options, record.first)
        """Its sheet and its scores are those of the step in view. It has no turns."""
        self.steps = [TimelineStep()]
        self.rolls: dict[int, int] = {}
        """The step at which each turn begins. A turn that passed by itself has none."""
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
        return len(self.steps) - 1

    @property
    def step(self) -> TimelineStep:
        return self.steps[self.at]

    @property
    def outcomes(self) -> list[Outcome]:
        """What the turn in view has drawn so far."""
        return self._outcomes[len(self._outcomes) - self.step.drawn :]

    def round_of(self, turn: int) -> int:
        return turn // len(self.record.players) + 1

    def end_of(self, turn: int) -> int:
        """The step at which a turn is complete."""
        return self.rolls[turn] + len(self.record.turns[turn].strokes)

    def wind(self, to: int, most: float = math.inf) -> None:
        """Go to a step, or `most` steps of the way there."""
        sheet, options = self.match.sheet, self.match.options
        while self.at > to and most > 0:
            if self.step.stroke:
                sheet.take_back(self._outcomes.pop())
            self.at, most = self.at - 1, most - 1
        while self.at < to and most > 0:
            self.at, most = self.at + 1, most - 1
            turn, _, stroke = self.step
            if turn is not None and stroke:
                # An outcome names the very lines that it crosses, so none outlasts a rewind.
                seat, roll = self.match.seat_of(turn), self.record.turns[turn].roll
                outcome = judge(sheet, options, seat, stroke, roll)
                if not isinstance(outcome, Outcome):
                    raise ValueError(f"turn {turn + 1} does not replay: {outcome.reason}")
                sheet.add(outcome)
                self._outcomes.append(outcome)

    def branch(self, at: int) -> Record:
        """A new game that stands at a step. Its turn is open, and keeps its roll and its Undo."""
        record, (index, drawn, _) = self.record, self.steps[at]
        if index is None:
            turns = record.turns if at else ()
        else:
            turn = record.turns[index]
            turns = (*record.turns[:index], Turn(turn.roll, _first(turn, drawn), open=True))
        players = seated(record, len(turns))
        return Record(players, record.options, record.first, turns, branched=bool(turns))


def was_played(turn: Turn) -> bool:
    """Whether somebody rolled it, rather than sitting out."""
    return not turn.away or bool(turn.gestures)


def seated(record: Record, turns: int) -> tuple[Player, ...]:
    """The players after so many turns. A record itself says only who sat out at its end."""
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
