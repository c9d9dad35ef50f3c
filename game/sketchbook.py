"""Keeps a match's sketches in step with its ink, through Undo and Redo."""

from typing import NamedTuple

from game.geometry import Point
from game.match import Match, OutOfTurnError
from game.record import Sketch
from game.sheet import Outcome

_Ring = tuple[Point, ...]
"""A sketch's corners. Empty for no sketch."""


def sketch_of(match: Match, seat: int) -> _Ring:
    """The corners of a seat's sketch. Empty if it has none, or if a closed ring has used it up.

    A sketch that is used up stays in the match, so that undoing the ring brings it back.
    """
    ring = next((sketch.ring for sketch in match.sketches if sketch.seat == seat), ())
    dots = filter(None, map(match.sheet.dots.get, ring))
    return () if any(dot.shape and dot.owner == seat for dot in dots) else ring


class _Step(NamedTuple):
    """One Undo step: a gesture in ink, or the rubbing out of a sketch."""

    inked: bool
    undone: _Ring | None = None
    """The sketch that Undo leaves. None if the step did not touch it."""
    done: _Ring | None = None


class Sketchbook:
    """The Undo and Redo of the turn in play, for ink and pencil together.

    Undo never loses a plan: taking back the gesture that made a sketch brings back the sketch that
    it replaced or, if there was none, leaves the whole ring in pencil.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        self._done: list[_Step] = []
        """The latest steps. The gestures of a turn that was loaded from a file have none."""
        self._undone: list[_Step] = []

    def new_turn(self) -> None:
        self._done, self._undone = [], []

    def drew(self, sketch: _Ring) -> None:
        """Note a gesture that was just drawn, with the sketch that it made or bent, if any."""
        before = sketch_of(self._match, self._match.seat)
        self._do(_Step(True, before or sketch, sketch) if sketch else _Step(True))

    def rub_out(self) -> None:
        """Raises `OutOfTurnError` unless a turn is open and its player has a sketch."""
        before = sketch_of(self._match, self._match.seat)
        if not (self._in_play and before):
            raise OutOfTurnError("there is no sketch to rub out")
        self._do(_Step(False, before, ()))

    @property
    def can_undo(self) -> bool:
        return self._match.can_undo or (self._in_play and bool(self._done))

    @property
    def can_redo(self) -> bool:
        return self._match.can_redo or (self._in_play and bool(self._undone))

    def undo(self) -> tuple[Outcome, ...]:
        """As `Match.undo`. The result is empty if only a sketch came back."""
        step = self._done.pop() if self._done and self._in_play else _Step(True)
        outcomes = self._match.undo() if step.inked else ()
        self._undone.append(step)
        self._set(step.undone)
        return outcomes

    def redo(self) -> tuple[Outcome, ...]:
        """As `Match.redo`. The result is empty if only a sketch went."""
        step = self._undone.pop() if self._undone and self._in_play else _Step(True)
        outcomes = self._match.redo() if step.inked else ()
        self._done.append(step)
        self._set(step.done)
        return outcomes

    @property
    def _in_play(self) -> bool:
        return self._match.turn is not None and not self._match.over

    def _do(self, step: _Step) -> None:
        self._done.append(step)
        self._undone.clear()
        self._set(step.done)

    def _set(self, ring: _Ring | None) -> None:
        if ring is not None:
            match = self._match
            others = [sketch for sketch in match.sketches if sketch.seat != match.seat]
            match.sketches = tuple(sorted(others + [Sketch(match.seat, ring)] * bool(ring)))
