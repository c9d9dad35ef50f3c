"""A game as it is stored: who played, and what was rolled and drawn. All else is replayed."""

from dataclasses import dataclass

from game.geometry import Stroke
from game.options import Options
from game.players import Player

Gesture = tuple[Stroke, ...]
"""The strokes that one Undo takes back."""


@dataclass(frozen=True, slots=True)
class Turn:
    """One roll, and the gestures that were drawn with it, in order."""

    roll: int
    gestures: tuple[Gesture, ...] = ()
    open: bool = False
    """Rolled and not yet ended."""
    away: bool = False
    """Passed automatically, for a player who sat out."""

    @property
    def strokes(self) -> list[Stroke]:
        """The strokes of all the gestures, in drawing order."""
        return [stroke for gesture in self.gestures for stroke in gesture]


@dataclass(frozen=True, slots=True)
class Record:
    """A whole game as an immutable value. `Match.replay` checks it against the rules."""

    players: tuple[Player, ...]
    options: Options
    first: int = 0
    """The seat that starts, from 0."""
    turns: tuple[Turn, ...] = ()
    ended: bool = False
    """The players agreed to stop after the last turn."""
    branched: bool = False
    """The first turns were taken from another game, with Play from here."""
