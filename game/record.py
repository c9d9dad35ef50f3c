"""A game as it is stored: who played, and what was rolled and drawn. All else is replayed."""

from dataclasses import dataclass
from typing import NamedTuple

from game.geometry import Point, Stroke
from game.options import Options
from game.players import Player

MAX_TURNS = 20_000
"""The most that a record holds. Only a game with no round limit can reach it."""

MAX_SKETCH_CORNERS = 120
"""Enough to go round an A4 sheet twice."""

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


class Ledger(NamedTuple):
    """What keeps a game honest through Take back and restarts. It has no say in a replay."""

    rolls_ahead: tuple[int, ...] = ()
    """The rolls of the next turns, which were sat out and then taken back. They stand."""
    seconds: int = 0
    """The time used on the latest turn that was not sat out, rounded up. Kiosks keep it."""
    reprieved: bool = False
    """Whether that turn has had its one grant of a few more seconds."""
    computer_seats: tuple[int, ...] = ()
    """The seats that a computer played before a person took them over."""


class Sketch(NamedTuple):
    """A big ring that a player has planned in pencil. It has no say in a replay."""

    seat: int
    ring: tuple[Point, ...]
    """The corners in the order of drawing, both those that are inked and those that are not."""


class Occasion(NamedTuple):
    """What a game is played for, so that it is resumed as that. It has no say in a replay."""

    kind: str = ""
    """The `GameKind.word` of a challenge or a tournament game. Empty for a free game."""
    ticket: str = ""
    """Names the game to whatever awaits its result, which can so count it exactly once."""
    aided: bool = False
    """Whether a hint was asked for, or a seat changed hands. Kept only where there is a ticket."""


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
    """It was begun from another game, with Play from here."""
    ledger: Ledger = Ledger()  # noqa: RUF009 - it is immutable.
    sketches: tuple[Sketch, ...] = ()
    """At most one for each seat."""
    occasion: Occasion = Occasion()  # noqa: RUF009 - it is immutable.
