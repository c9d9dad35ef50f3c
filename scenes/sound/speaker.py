"""What the game asks to be played, whether or not there is an audio device."""

from __future__ import annotations

import math
import os
import random
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import pygame

from game.workers import INLINE, Workers
from scenes.sound.files import LINES, PEN_LOOPS, Sound

if TYPE_CHECKING:
    from game.music import Cue
    from scenes.sound.device import Device

_RETRY_SECONDS = 5.0
_DIP_SECONDS = {Sound.BIG_RING: 1.0, Sound.HUGE_RING: 2.0, Sound.WIN: 2.2}
"""For how long the music makes room for each fanfare."""
_SOFTEST_REPEAT = 0.85
_TOGETHER_SECONDS = 0.03
"""A repeat within this time replaces the first. Skipping a celebration would else clip."""
_LONGEST_STEP = 1 / 20
"""The most seconds that a fade covers at once. The first step after a rest would else jump."""


class Speaker:
    """Plays the effects and the music. It is silent before `start`, and with no audio device.

    pygame hears of no new device while it has none open. So an effect that cannot be played tries
    to open one, at most every few seconds, and a game that is idle or muted never tries.
    Each `volume` is a setting from 0 to 1. Files are decoded by one of `workers`, until `close`.
    """

    def __init__(self, workers: Workers = INLINE) -> None:
        self._workers = workers
        self._device: Device | None = None
        self._now, self._retry_at, self._followed_at = 0.0, math.inf, 0.0
        self._chance = random.Random(0)
        self._last: dict[str, tuple[pygame.mixer.Sound, float]] = {}
        """For each effect, the take that was played last, and when. The lines count as one."""

    @property
    def busy(self) -> bool:
        """Whether something is loading or fading, so that `follow` is due in every frame."""
        device = self._device
        return bool(device and (device.unloaded or device.music.changing or device.nib.sounding))

    def start(self) -> None:
        """Open the audio device. Without one, it does nothing."""
        from scenes.sound.device import Device

        self.close()
        self._retry_at = self._now + _RETRY_SECONDS
        with suppress(pygame.error, NotImplementedError):
            self._device = Device(self._workers)

    def close(self) -> None:
        """Fall silent and let go of the device, until the next `start`."""
        device, self._device, self._retry_at = self._device, None, math.inf
        self._last.clear()
        if device:
            device.close()

    def tick(self, now: float) -> None:
        """Note the time, in seconds by `Reader.time`."""
        self._now = now

    def hear(self, event: pygame.Event) -> None:
        """Follow audio devices as they come and go. Other events are ignored."""
        if getattr(event, "iscapture", False) or self._retry_at == math.inf:
            return
        # `which` is 0 for a device that is not open.
        if event.type == pygame.AUDIODEVICEREMOVED and event.which:
            self.close()
            self._retry_at = self._now
        elif event.type == pygame.AUDIODEVICEADDED and not self._device:
            self.start()

    def play(self, sound: Sound, volume: float) -> None:
        """Start an effect and return at once. It never sounds quite as it did the last time."""
        if volume and not self._device and self._now >= self._retry_at:
            with _without_standard_error():
                self.start()
        if not (volume and self._device and (takes := self._device.takes(sound))):
            return
        kind = "line" if sound in LINES else sound
        last, at = self._last.get(kind, (None, -math.inf))
        if last and self._now - at < _TOGETHER_SECONDS:
            last.stop()
        take = self._chance.choice([each for each in takes if each is not last] or takes)
        self._last[kind] = take, self._now
        self._device.play(take, _gain(volume) * self._chance.uniform(_SOFTEST_REPEAT, 1))
        self._device.music.dip(_DIP_SECONDS.get(sound, 0))

    def scribble(self, distance: float, volume: float) -> None:
        """Sound the nib, which has moved on by `distance`, in the window's shorter sides."""
        if volume and distance and (device := self._device):
            # A frame of a drag never waits for them to be decoded.
            ready = [loop for loop in PEN_LOOPS if device.load(loop).done()]
            loops = [takes[0] for takes in map(device.takes, ready) if takes]
            if len(loops) == len(PEN_LOOPS):
                device.nib.move(loops, distance, _gain(volume))

    def follow(
        self, cue: Cue | None, volume: float, music: float, *, hold_off: bool = False
    ) -> None:
        """Bring the music and the nib up to the last `tick`. Call it at least once a second.

        The music plays `cue`, at the share `music` of `volume`. To `hold_off` is to put off the
        decoding that can wait, which would hold up a frame where there are no threads.
        """
        dt, self._followed_at = self._now - self._followed_at, self._now
        if not (device := self._device):
            return
        dt = dt if self.busy else min(dt, _LONGEST_STEP)
        cue = cue if volume and music else None
        device.music.update(cue, _gain(volume) * music, dt, hold_off=hold_off)
        device.nib.update(dt)
        if device.unloaded and not (device.music.changing or hold_off):
            device.load(device.unloaded[-1])


def _gain(volume: float) -> float:
    """Squared, so that each step of the setting sounds about as large as the last."""
    return volume**2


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
