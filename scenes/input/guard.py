"""Presses that the player did not mean: the second half of a double tap, and a waking touch."""

import math

from game.vectors import Vector
from scenes.input.events import Command

_DOUBLE_TAP = 0.5
_DOUBLE_PRESS = 0.3
_WAKING = 0.5
_REACTION = 0.5
DOZE_AFTER = 240.0
"""The screen dims after this many idle seconds, and the next press only wakes it.

That also covers a display that the system blanked, of which a program is told nothing.
"""


class Guard:
    def __init__(self) -> None:
        self.may_doze = True
        self._last_input = 0.0
        self._last_press: Vector | Command | None = None
        self._echo: Vector | Command | None = None
        self._changed = self._deaf_until = -math.inf

    def dozing(self, now: float) -> bool:
        return self.may_doze and now - self._last_input > DOZE_AFTER

    def stirred(self, now: float) -> None:
        if self.dozing(now):
            self.woke(now)
        self._last_input = now

    def woke(self, now: float) -> None:
        self._last_input, self._deaf_until = now, now + _WAKING

    def scene_changed(self) -> None:
        """Something new lies under the finger, or under the key, that was pressed last."""
        self._echo, self._changed = self._last_press, self._last_input

    def asked(self, now: float) -> None:
        """A question that comes by itself must not catch a finger that was on its way down."""
        if now > self._last_input:
            self._deaf_until = now + _REACTION

    def allows(self, now: float, press: Vector | Command, reach: float = 0) -> bool:
        """Whether to heed a press: of a key, or at a place that has `reach` around it."""
        self.stirred(now)
        self._last_press = press
        if isinstance(press, tuple) and isinstance(self._echo, tuple):
            echoes = math.dist(press, self._echo) < reach and now < self._changed + _DOUBLE_TAP
        else:
            echoes = press is self._echo and now < self._changed + _DOUBLE_PRESS
        return now >= self._deaf_until and not echoes
