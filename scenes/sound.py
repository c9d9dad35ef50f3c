"""The game's sounds. Without an audio device it is simply silent."""

from enum import StrEnum

import pygame

import assets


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
    """Plays the sounds. It is silent until `start` has succeeded."""

    def __init__(self) -> None:
        self._sounds: dict[Sound, pygame.mixer.Sound] = {}

    def start(self) -> None:
        """Open the audio device and load the sounds. Without a device, it does nothing."""
        try:
            pygame.mixer.init(buffer=1024)
            self._sounds = {
                sound: pygame.mixer.Sound(assets.path("sounds", f"{sound}.wav")) for sound in Sound
            }
        except (pygame.error, NotImplementedError):
            self._sounds = {}

    def play(self, sound: Sound, volume: float) -> None:
        """Start a sound and return at once. `volume` is 0 to 1."""
        if volume and (loaded := self._sounds.get(sound)):
            # Squared, so that each step of the setting sounds about as large as the last.
            loaded.set_volume(volume**2)
            loaded.play()
