"""The volume of what a channel plays, moved gradually so that nothing clicks."""

from collections import deque

import pygame

_QUIETEST = 1 / 128
"""SDL has 128 steps of volume, and rounds down."""


def audible(volume: float) -> float:
    """The volume, raised if it is above 0 and SDL would play it as silence."""
    return max(volume, _QUIETEST) if volume else 0


class Fader:
    """Holds a channel's playing and queued sounds at `share` of a volume. It starts at none.

    Setting the channel's own volume would make a frame wait for any file that SDL is decoding.
    """

    def __init__(self) -> None:
        self._sounds: deque[pygame.mixer.Sound] = deque(maxlen=2)
        self.share = self._level = 0.0

    def take(self, sound: pygame.mixer.Sound) -> None:
        """Call it before the sound is played or queued."""
        self._sounds.append(sound)
        sound.set_volume(self._level)

    def move(self, share: float, seconds: float, dt: float, volume: float) -> None:
        """Go towards `share` for `dt` seconds, at a pace that takes `seconds` from 0 to 1."""
        step = dt / seconds
        self.share = min(max(share, self.share - step), self.share + step)
        before, self._level = self._level, audible(self.share * volume)
        for sound in self._sounds if self._level != before else ():
            sound.set_volume(self._level)
