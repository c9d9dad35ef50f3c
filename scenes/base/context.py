"""What every scene is handed: the screen, the settings, the die, the store and the speaker."""

from __future__ import annotations

import random
from concurrent.futures import Future
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.dice import Die
from game.geometry import Stroke
from game.players import Level
from game.record import Record
from game.settings import Settings
from game.storage.store import Store
from scenes.input.reader import Reader
from scenes.language import in_every_language, speak
from scenes.render.brush import Brush
from scenes.sound import Sound, Speaker
from scenes.ui.layout import Screen
from scenes.ui.painter import Painter

if TYPE_CHECKING:
    from game.computer.thinker import Thinker
    from game.kiosk.store import KioskStore
    from game.match import Match


class Context:
    def __init__(self, store: Store, die: Die, size: tuple[int, int], fullscreen: bool) -> None:
        self.store, self.die = store, die
        self.defaults = store.load_settings()
        """The settings that are saved. They differ from `settings` only at a kiosk."""
        self._settings = self.defaults
        self.locked = self.defaults.kiosk
        """Kiosk mode: guests can neither quit, nor change what is saved, nor delete."""
        self.hosting = False
        """The host has given the PIN, and is at their page."""
        self.silent = False
        """The demonstration makes no sound all night."""
        self.fullscreen = fullscreen or self.settings.fullscreen
        self.input = Reader()
        self.speaker = Speaker()
        self.brush = Brush()
        self.chance = random.Random(0)
        """For confetti and the like. The die has a generator of its own."""
        self.facing = 0
        """The quarter turns that make a page face whoever's turn it is."""
        self._thinker: Thinker | None = None
        store.on_finished = self._count_late
        speak(self.settings.language)
        self.resize(size)

    @property
    def settings(self) -> Settings:
        return self._settings.for_guests() if self.locked else self._settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self._settings = settings

    @cached_property
    def venue(self) -> KioskStore:
        from game.kiosk.store import KioskStore

        return KioskStore(self.store, lambda ink: in_every_language(ink.capitalize()))

    def _count_late(self, match: Match) -> None:
        if self.locked:
            self.venue.catch_up(match)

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
        """Change settings, and save them. What a kiosk's guests change lasts for their group."""
        changed = replace(self.defaults, **settings)
        if not self.locked:
            self._save(changed)
        elif self.hosting:
            # The host's house rules are kept, and the guests' names in the same set-up are not.
            setup = replace(changed.setup, players=self.defaults.setup.players)
            self._save(replace(changed, setup=setup))
        self.fullscreen = settings.get("fullscreen", self.fullscreen)
        self._use(replace(self._settings, **settings))

    def keep_as_defaults(self) -> None:
        self._save(self.defaults.set_up_like(self.settings))

    def return_to_defaults(self) -> None:
        """At a kiosk, the next group has seen no tip and done no lesson."""
        fresh = replace(self.defaults, tips_seen=(), lessons_done=())
        self._use(fresh if self.locked else self.defaults)

    def lock(self) -> None:
        """Be a kiosk, after a restart too."""
        self.change(kiosk=True)
        self.locked = True

    def unlock(self) -> None:
        self.locked = False
        self.return_to_defaults()
        self.change(kiosk=False)

    def _save(self, defaults: Settings) -> None:
        self.defaults = defaults
        self.store.save_settings(defaults)

    def _use(self, settings: Settings) -> None:
        self.settings = settings
        speak(settings.language)
        self.resize(self.screen.size)

    def think(self, record: Record, level: Level | None) -> Future[list[Stroke]]:
        """The rest of a turn or, with no level, a hint. The first question starts a process."""
        from game.computer.thinker import Thinker

        self._thinker = self._thinker or Thinker()
        return self._thinker.ask(record, level)

    def stop_thinking(self) -> None:
        if self._thinker:
            self._thinker.stop()
        self._thinker = None

    def play(self, sound: Sound) -> None:
        quiet = self.silent or self.settings.muted
        self.speaker.play(sound, 0 if quiet else self.settings.volume / 100)
