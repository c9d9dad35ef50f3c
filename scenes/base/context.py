"""What every scene is handed: the screen, the settings, the die, the store and the speaker."""

from __future__ import annotations

import random
from collections.abc import Callable
from concurrent.futures import Future
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from game.dice import Die
from game.geometry import Stroke
from game.kinds import kind_for
from game.kiosk.lock import settings_at_start
from game.players import Ink, Level
from game.preferences import Allowed, Preferences
from game.record import Record
from game.settings import Settings
from game.storage.store import Store
from game.workers import DESKTOP, Worker, Workers
from scenes.input.reader import Reader
from scenes.language import in_every_language, speak
from scenes.render.brush import Brush
from scenes.render.slices import Deadline
from scenes.sound import Sound, Speaker
from scenes.ui.layout import Screen
from scenes.ui.painter import Painter

if TYPE_CHECKING:
    from game.computer.thinker import Thinker
    from game.evening.store import EveningStore
    from game.kiosk.store import KioskStore
    from game.match import Match
    from game.solo.progress_store import ProgressStore

_Value = TypeVar("_Value")


class _OfPreferences(Generic[_Value]):
    """An attribute of a context that is really the same attribute of its `preferences`."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, context: Context | None, owner: type) -> _Value:
        return getattr(context.preferences, self._name) if context else self  # type: ignore[return-value]

    def __set__(self, context: Context, value: _Value) -> None:
        setattr(context.preferences, self._name, value)


class Context:
    """All that outlives a scene. An app has one, and it belongs to the main thread.

    It decides nothing: what is allowed and what is saved are up to `preferences`.
    `size` is the window's, in pixels, and `fullscreen` overrides the setting for this run.
    """

    settings = _OfPreferences[Settings]()
    allowed = _OfPreferences[Allowed]()
    defaults = _OfPreferences[Settings]()
    locked = _OfPreferences[bool]()
    hosting = _OfPreferences[bool]()
    fullscreen = _OfPreferences[bool]()

    def __init__(
        self,
        store: Store,
        die: Die,
        size: tuple[int, int],
        fullscreen: bool,
        workers: Workers = DESKTOP,
    ) -> None:
        self.store, self.die, self.workers = store, die, workers
        self.preferences = Preferences(settings_at_start(store), store.save_settings, self._apply)
        self.preferences.fullscreen |= fullscreen
        self.silent = False
        """True while the kiosk's demonstration runs: all sound is off."""
        self.input = Reader()
        self.speaker = Speaker(workers)
        self.brush = Brush()
        self.deadline = Deadline()
        self.stakes_worker: Worker | None = None
        """Works out the stakes and the sketches. A window sets it; without it, the frames do."""
        self.chance = random.Random(0)
        """For confetti and the like. The die has a generator of its own."""
        self.facing = 0
        """The quarter turns, clockwise, that make a page face the player whose turn it is."""
        self.today: Callable[[], date] = date.today
        """Gives the local date."""
        self._thinker: Thinker | None = None
        self._progress: dict[bool, ProgressStore] = {}
        """By whether it is a kiosk's."""
        store.on_finished = self._count_late
        speak(self.settings.language)
        self.resize(size)

    @cached_property
    def venue(self) -> KioskStore:
        """The kiosk's PIN and leaderboard. The first use reads them from the data folder."""
        from game.kiosk.store import KioskStore

        return KioskStore(self.store, ink_names)

    @cached_property
    def evening(self) -> EveningStore:
        """Tonight's guests and their tournament, at home as at a kiosk."""
        from game.evening.store import EveningStore

        return EveningStore(self.store, lambda: self.input.time)

    @property
    def progress(self) -> ProgressStore:
        """What people have done alone. The first use reads it from the data folder.

        A kiosk's guests get an empty one, which is never saved and lasts only for their group.
        """
        from game.solo.progress_store import ProgressStore

        guests = self.allowed.leaderboard
        if guests not in self._progress:
            self._progress[guests] = ProgressStore(None if guests else self.store, ink_names)
        return self._progress[guests]

    def count(self, match: Match) -> None:
        """Give a game that has just ended, of a kind that counts, to whatever keeps its result."""
        if self.leaderboard:
            self.leaderboard.count(match)
        self.evening.count(match, at_kiosk=self.allowed.leaderboard)

    @property
    def leaderboard(self) -> KioskStore | None:
        """`venue` where results go on a leaderboard, and None elsewhere."""
        return self.venue if self.allowed.leaderboard else None

    @property
    def screen(self) -> Screen:
        return self.painter.screen

    @property
    def lively(self) -> bool:
        """Whether things may move. False under Reduced motion."""
        return not self.settings.reduced_motion

    def resize(self, size: tuple[int, int]) -> None:
        """Lay out for a window of that many pixels. It replaces `painter` and `screen`."""
        screen = Screen.of(size, self.settings.margin, self.settings.larger_text)
        self.painter = Painter(self.brush, screen)
        self.input.size = size
        self.brush.room = max(2_000_000, 2 * size[0] * size[1])

    def think(self, record: Record, level: Level | None) -> Future[list[Stroke]]:
        """The rest of a turn or, with no level, a hint. The first question starts a worker."""
        from game.computer.thinker import Thinker

        self._thinker = self._thinker or Thinker(self.workers)
        return self._thinker.ask(record, level)

    def stop_thinking(self) -> None:
        """End that worker, with any question that it has not answered."""
        if self._thinker:
            self._thinker.stop()
        self._thinker = None

    @property
    def volume(self) -> float:
        """The setting for all sound, from 0 to 1. It is 0 while sound is off."""
        return 0 if self.silent or self.settings.muted else self.settings.volume / 100

    def play(self, sound: Sound) -> None:
        """Sound it at the volume of the settings, unless sound is off."""
        self.speaker.play(sound, self.volume)

    def scribble(self, pixels: float) -> None:
        """Sound the nib of a pen, which has just moved that far across the paper."""
        self.speaker.scribble(pixels / min(self.screen.size), self.volume)

    # Short for the same methods of `preferences`

    def change(self, **settings: Any) -> None:
        self.preferences.change(**settings)

    def keep_as_defaults(self) -> None:
        self.preferences.keep_as_defaults()

    def return_to_defaults(self) -> None:
        self._progress.pop(True, None)
        self.preferences.return_to_defaults()

    def lock(self) -> None:
        self.venue.note_kiosk_mode(on=True)
        self.preferences.lock()

    def unlock(self) -> None:
        self.preferences.unlock()
        self.venue.note_kiosk_mode(on=False)

    def _apply(self) -> None:
        speak(self.settings.language)
        self.resize(self.screen.size)

    def _count_late(self, match: Match) -> None:
        """As `count`, for a game that ended just before a kill, and may be counted already."""
        self.progress.follow(match)
        if kind_for(match.occasion).counted:
            if self.leaderboard:
                self.leaderboard.catch_up(match)
            self.evening.count(match, at_kiosk=self.allowed.leaderboard)


def ink_names(ink: Ink) -> set[str]:
    """What a player who gave no name is called, in any language."""
    return in_every_language(ink.capitalize())
