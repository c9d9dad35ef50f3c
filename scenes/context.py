"""What every scene is handed: the screen, the settings, the die, the store and the speaker."""

import random
from dataclasses import replace
from typing import Any

from game.dice import Die
from game.storage.store import Store
from scenes.input.reader import Reader
from scenes.render.brush import Brush
from scenes.sound import Sound, Speaker
from scenes.ui.layout import Screen
from scenes.ui.painter import Painter


class Context:
    def __init__(self, store: Store, die: Die, size: tuple[int, int], fullscreen: bool) -> None:
        self.store, self.die = store, die
        self.settings = store.load_settings()
        self.fullscreen = fullscreen or self.settings.fullscreen
        self.input = Reader()
        self.speaker = Speaker()
        self.brush = Brush()
        self.chance = random.Random(0)
        """For confetti and the like. The die has a generator of its own."""
        self.facing = 0
        """The quarter turns that make a page face whoever's turn it is."""
        self.resize(size)

    @property
    def screen(self) -> Screen:
        return self.painter.screen

    @property
    def lively(self) -> bool:
        return not self.settings.reduced_motion

    def resize(self, size: tuple[int, int]) -> None:
        screen = Screen.of(size, self.settings.margin, self.settings.larger_text)
        self.painter = Painter(self.brush, screen)
        self.input.size = size
        self.brush.room = max(2_000_000, 2 * size[0] * size[1])

    def change(self, **settings: Any) -> None:
        """Change settings, and save them."""
        self.settings = replace(self.settings, **settings)
        self.fullscreen = settings.get("fullscreen", self.fullscreen)
        self.store.save_settings(self.settings)
        self.resize(self.screen.size)

    def play(self, sound: Sound) -> None:
        self.speaker.play(sound, 0 if self.settings.muted else self.settings.volume / 100)
