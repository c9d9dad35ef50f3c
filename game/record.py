"""A game as it is stored: who played, and what was rolled and drawn. All else is replayed."""

from dataclasses import dataclass

from game.geometry import Stroke
from game.options import Options
from game.players import Player

Gesture = tuple[Stroke, ...]
"""The strokes that one Undo takes back."""


@dataclass(frozen=True, slots=True)
class Turn:
    roll: int
    gestures: tuple[Gesture, ...] = ()
    open: bool = False
    """Rolled and not yet ended."""
    away: bool = False
    """Passed by itself, for a player who sat out."""

    @property
    def strokes(self) -> list[Stroke]:
        return [stroke for gesture in self.gestures for stroke in gesture]


@dataclass(frozen=True, slots=True)
class Record:
    players: tuple[Player, ...]
    options: Options
    first: int = 0
    turns: tuple[Turn, ...] = ()
    ended: bool = False
    """The players agreed to stop after the last turn."""
    branched: bool = False
    """Its first turns were taken from another game, with Play from here."""
