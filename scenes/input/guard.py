"""Presses that the player did not mean: the second half of a double tap, and a waking touch."""

import math

from game.vectors import Vector
from scenes.input.events import Command

_DOUBLE_TAP = 0.5
"""Seconds after a change of scene in which a tap at the same place is ignored."""
_DOUBLE_PRESS = 0.3
"""The same for a second press of the same key."""
_WAKING = 0.5
"""Seconds in which every press is ignored after waking."""
_REACTION = 0.5
"""The same after a question that nobody asked for."""
DOZE_AFTER = 240.0
"""The screen dims after this many idle seconds, and the next press only wakes it.

That also covers a display that the system has blanked, which a program cannot detect.
"""


class Guard:
    """Decides which presses to ignore, and when the screen dims. `now` is `Reader.time`."""

    def __init__(self) -> None:
        self.may_doze = True
        """False at a kiosk, whose screen never dims."""
        self._last_input = 0.0
        self._last_press: Vector | Command | None = None
        self._press_before_change: Vector | Command | None = None
        self._changed_at = self._ignore_until = -math.inf

    def dozing(self, now: float) -> bool:
        """Whether the screen is dimmed for lack of input."""
        return self.may_doze and now - self._last_input > DOZE_AFTER

    def stirred(self, now: float) -> None:
        """Note some activity. It puts off the dimming, or wakes a screen that has dimmed."""
        if self.dozing(now):
            self.woke(now)
        self._last_input = now

    def woke(self, now: float) -> None:
        """Note that the screen or the system has woken, and ignore presses for a moment."""
        self._last_input, self._ignore_until = now, now + _WAKING

    def scene_changed(self) -> None:
        """Note that the buttons have changed, so as to ignore a quick repeat of the last press."""
        self._press_before_change, self._changed_at = self._last_press, self._last_input

    def asked(self, now: float) -> None:
        """Note that a question has opened. Unless input caused it, ignore presses for a moment.

        Otherwise a finger that was already on its way down would answer it.
        """
        if now > self._last_input:
            self._ignore_until = now + _REACTION

    def allows(self, now: float, press: Vector | Command, reach: float = 0) -> bool:
        """Note a press, of a key or at a position, and return whether to act on it.

        Two positions count as the same place if they are less than `reach` apart.
        """
        self.stirred(now)
        self._last_press = press
        before = self._press_before_change
        if isinstance(press, tuple) and isinstance(before, tuple):
            repeats = math.dist(press, before) < reach and now < self._changed_at + _DOUBLE_TAP
        else:
            repeats = press is before and now < self._changed_at + _DOUBLE_PRESS
        return now >= self._ignore_until and not repeats
