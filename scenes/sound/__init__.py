"""The game's effects and music. Without an audio device it is silent, until one arrives."""

from scenes.sound.files import Sound
from scenes.sound.speaker import Speaker

__all__ = ["Sound", "Speaker"]
