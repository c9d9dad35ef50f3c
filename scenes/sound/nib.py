"""The sound of a felt nib that follows the finger: louder and brighter as that moves faster."""

import math
from collections.abc import Sequence

import pygame

from scenes.sound.fader import Fader

_BRISK = 1.2
"""In the window's shorter sides a second: a speed at which only the fast loop is heard."""
_SMOOTHING_SECONDS = 0.06
"""Touches are reported unevenly, so the speed is averaged over about this long."""
_STILL = 0.01
_FADE_SECONDS = 0.05


class NibSound:
    """Blends a slow and a fast loop, each on one of `channels`. They play only while it moves."""

    def __init__(self, channels: Sequence[pygame.mixer.Channel]) -> None:
        self._channels = channels
        self._faders = [Fader() for _channel in channels]
        self._travelled = self._speed = self._volume = 0.0
        self.sounding = False

    def move(self, loops: Sequence[pygame.mixer.Sound], distance: float, volume: float) -> None:
        """Note that the finger has gone on by `distance`, in the window's shorter sides."""
        self._travelled, self._volume = self._travelled + distance, volume
        if not self.sounding:
            for channel, fader, loop in zip(self._channels, self._faders, loops, strict=True):
                fader.take(loop)
                channel.play(loop, loops=-1)
        self.sounding = True

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass."""
        if not (self.sounding and dt):
            return
        self._speed += (self._travelled / dt - self._speed) * -math.expm1(-dt / _SMOOTHING_SECONDS)
        self._travelled = 0
        pace = min(1, self._speed / _BRISK) if self._speed > _STILL else 0
        loudness = min(1, 2 * math.sqrt(pace))
        # Two noises add up in power, so the roots keep their sum even.
        for fader, part in zip(self._faders, (1 - pace, pace), strict=True):
            fader.move(loudness * math.sqrt(part), _FADE_SECONDS, dt, self._volume)
        if not any(fader.share for fader in self._faders):
            self.sounding = False
            for channel in self._channels:
                channel.stop()
