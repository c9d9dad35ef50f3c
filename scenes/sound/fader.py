"""A channel's volume, moved gradually so that nothing clicks."""

import pygame

_QUIETEST = 1 / 128
"""SDL has 128 steps of volume, and rounds down."""


def audible(volume: float) -> float:
    """The volume, raised if it is above 0 and SDL would play it as silence."""
    return max(volume, _QUIETEST) if volume else 0


class Fader:
    """Holds a channel at `share` of a volume. It starts at none."""

    def __init__(self, channel: pygame.mixer.Channel) -> None:
        self._channel = channel
        self.share = 0.0
        channel.set_volume(0)

    def move(self, share: float, seconds: float, dt: float, volume: float) -> None:
        """Go towards `share` for `dt` seconds, at a pace that takes `seconds` from 0 to 1."""
        step = dt / seconds
        self.share = min(max(share, self.share - step), self.share + step)
        self._channel.set_volume(audible(self.share * volume))
