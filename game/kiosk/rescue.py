"""After an unexpected error at a kiosk: whether to try the save again, set it aside, or give up."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.match import Match


_HOPELESS = 6
"""Frames in a row that fail. By then the save is set aside, and the fault lies elsewhere."""


class Remedy(Enum):
    RESUME = auto()
    SET_ASIDE = auto()
    GIVE_UP = auto()


class Rescue:
    """Is told how each frame went, and chooses the remedy after an error.

    A game is resumed once. If it fails again before a turn has ended, the save is set aside.
    """

    def __init__(self) -> None:
        self._failures = 0
        self._on_probation = False
        self._resumed_at: int | None = None

    def went_well(self, game: Match | None) -> None:
        """Note a frame without an error. `game` is the one in progress, if any."""
        self._failures = 0
        if game and self._resumed_at is None:
            self._resumed_at = game.turns_ended
        elif game is None or game.turns_ended > (self._resumed_at or 0):
            self._on_probation = False

    def went_wrong(self, *, in_game: bool) -> Remedy:
        """Note a frame that failed, and say what to do about it."""
        self._failures += 1
        if self._failures >= _HOPELESS:
            return Remedy.GIVE_UP
        again = in_game and self._on_probation
        self._on_probation, self._resumed_at = in_game and not again, None
        return Remedy.SET_ASIDE if again else Remedy.RESUME
