"""What every scene is handed: the screen, the settings, the die, the store and the speaker."""

from __future__ import annotations

import random
from concurrent.futures import Future
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from game.dice import Die
from game.geometry import Stroke
from game.players import Level
from game.record import Record
from game.storage.store import Store
from scenes.input.reader import Reader
from scenes.language import speak
from scenes.render.brush import Brush
from scenes.sound import Sound, Speaker
from scenes.ui.layout import Screen
from scenes.ui.painter import Painter

if TYPE_CHECKING:
    from game.thinker import Thinker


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
        self.locked = False
        self._thinker: Thinker | None = None
        speak(self.settings.language)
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
        speak(self.settings.language)
        self.resize(self.screen.size)

    @property
    def thinker(self) -> Thinker:
        """Its process starts with the first question."""
        from game.thinker import Thinker

        self._thinker = self._thinker or Thinker()
        return self._thinker

    def think(self, record: Record, level: Level) -> Future[list[Stroke]]:
        """Ask the computer for the rest of a turn."""
        return self.thinker.ask(record, level)

    def stop_thinking(self) -> None:
        if self._thinker:
            self._thinker.stop()
        self._thinker = None

    def play(self, sound: Sound) -> None:
        self.speaker.play(sound, 0 if self.settings.muted else self.settings.volume / 100)
