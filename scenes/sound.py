"""The game's sounds. Without an audio device it is silent, until one arrives."""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

import pygame

import assets

_RETRY_SECONDS = 5.0


class Sound(StrEnum):
    """Each value names a WAV file in `assets/sounds`."""

    TAP = "tap"
    INK = "ink"
    UNDO = "undo"
    REFUSE = "refuse"
    CUT = "cut"
    RING = "ring"
    DEAD = "dead"
    POINT = "point"
    KNOCK = "knock"
    TURN = "turn"
    WIN = "win"


class Speaker:
    """Plays the sounds. It is silent before `start`, and while there is no audio device.

    pygame hears of no new device while it has none open. So a sound that cannot be played tries to
    open one, at most every few seconds, and a game that is idle or muted never tries.
    """

    def __init__(self) -> None:
        self._sounds: dict[Sound, pygame.mixer.Sound] = {}
        self._now, self._retry_at = 0.0, math.inf

    def start(self) -> None:
        """Open the audio device and load the sounds. Without a device, it does nothing."""
        self._retry_at = self._now + _RETRY_SECONDS
        try:
            pygame.mixer.init(buffer=1024)
            self._sounds = {
                sound: pygame.mixer.Sound(assets.path("sounds", f"{sound}.wav")) for sound in Sound
            }
        except (pygame.error, NotImplementedError):
            self._sounds = {}

    def tick(self, now: float) -> None:
        """Note the time, in seconds by `Reader.time`."""
        self._now = now

    def hear(self, event: pygame.Event) -> None:
        """Follow audio devices as they come and go. Other events are ignored."""
        if getattr(event, "iscapture", False) or self._retry_at == math.inf:
            return
        # `which` is 0 for a device that is not open.
        if event.type == pygame.AUDIODEVICEREMOVED and event.which:
            self._sounds, self._retry_at = {}, self._now
            pygame.mixer.quit()
        elif event.type == pygame.AUDIODEVICEADDED and not self._sounds:
            self.start()

    def play(self, sound: Sound, volume: float) -> None:
        """Start a sound and return at once. `volume` is 0 to 1."""
        if volume and not self._sounds and self._now >= self._retry_at:
            with _without_standard_error():
                self.start()
        if volume and (loaded := self._sounds.get(sound)):
            # Squared, so that each step of the setting sounds about as large as the last.
            loaded.set_volume(volume**2)
            loaded.play()


@contextmanager
def _without_standard_error() -> Iterator[None]:
    """ALSA prints eight lines whenever it finds no device. Once, at the start, is enough."""
    try:
        usual = os.dup(2)
    except OSError:
        yield
        return
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(usual, 2)
        os.close(usual)
