"""The open mixer: its channels, and the effects that have been decoded for it."""

from concurrent.futures import Future
from functools import partial

import pygame

from game.music import Layer
from game.workers import Workers
from scenes.sound.fader import audible
from scenes.sound.files import PEN_LOOPS, RATE, Sound, takes_of
from scenes.sound.music import Music
from scenes.sound.nib import NibSound

_FORMAT = RATE, -16, 2
_KEPT_CHANNELS, _EFFECT_CHANNELS = len(Layer) + len(PEN_LOOPS), 16


class Device:
    """Making one opens the mixer, or raises `pygame.error`. Whoever makes one closes it."""

    def __init__(self, workers: Workers) -> None:
        if pygame.mixer.get_init() not in (None, _FORMAT):
            pygame.mixer.quit()
        pygame.mixer.init(*_FORMAT, buffer=1024, allowedchanges=0)
        pygame.mixer.set_num_channels(_KEPT_CHANNELS + _EFFECT_CHANNELS)
        pygame.mixer.set_reserved(_KEPT_CHANNELS)
        channels = [*map(pygame.mixer.Channel, range(_KEPT_CHANNELS))]
        self._worker = workers.light()
        self.music = Music(channels[: len(Layer)], self._worker)
        self.nib = NibSound(channels[len(Layer) :])
        self._loaded: dict[str, Future[list[pygame.mixer.Sound]]] = {}
        self.unloaded: list[str] = [*reversed((*PEN_LOOPS, *Sound))]
        """The effects that have not been asked for yet, the most urgent last."""

    def load(self, effect: str) -> Future[list[pygame.mixer.Sound]]:
        """Have the effect's takes decoded, unless that has been asked for already."""
        if effect not in self._loaded:
            self.unloaded.remove(effect)
            self._loaded[effect] = self._worker.run(partial(_read, effect))
        return self._loaded[effect]

    def takes(self, effect: str) -> list[pygame.mixer.Sound]:
        """The effect's takes, waited for if need be. None at all if they cannot be read."""
        loading = self.load(effect)
        return [] if loading.exception() else loading.result()

    def play(self, take: pygame.mixer.Sound, volume: float) -> None:
        """Start it on a free channel. `volume` is a factor from 0 to 1."""
        take.set_volume(audible(volume))
        take.play()

    def close(self) -> None:
        """SDL's thread must have nothing left to decode or to end, so all is stopped first."""
        self._worker.stop()
        if pygame.mixer.get_init():
            self.music.stop()
            pygame.mixer.stop()
            pygame.mixer.quit()


def _read(effect: str) -> list[pygame.mixer.Sound]:
    return [*map(pygame.mixer.Sound, takes_of(effect))]
