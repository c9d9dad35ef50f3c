"""The past games as the scene sees them. Every call returns at once, and `collect` brings news."""

import sys
import threading
from collections import OrderedDict
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.computer.thinker import Thinker
from game.match import Match
from game.storage.loading import replay_file
from game.storage.past import PastGame, past_games
from game.storage.store import Store
from scenes.past.summary import Damage, Rooms, Summary, summarise
from scenes.render.brush import Brush

_LARGE_FILE = 16_000
"""Bytes. A larger game is read by a process, since a thread would slow the frames for too long."""
_PAGES_KEPT = 3
_SWITCH_SECONDS = 0.0005
"""A frame waits this long for the thread after each blit. At Python's own 5 ms, it comes late."""


class Shown(NamedTuple):
    glance: Summary | Damage
    thumbnail: pygame.Surface | None
    rooms: Rooms


class Loader:
    def __init__(self, store: Store, brush: Brush) -> None:
        self._store, self._brush = store, brush
        self.folder = store.folder / "games"
        self.games: list[PastGame] | None = None
        """None until they are listed."""
        self.trouble: OSError | None = None
        """Why the folder could not be listed."""
        self.shown: OrderedDict[str, Shown] = OrderedDict()
        self._thread = ThreadPoolExecutor(1, "shelf")
        self._closed = threading.Event()
        self._usual_switch = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._listing: Future[list[PastGame]] | None = None
        self._small: dict[str, tuple[Future[Summary | Damage | None], Rooms]] = {}
        self._large: list[str] = []
        """Those that wait for the process, after the one that it is reading."""
        self._process: Thinker | None = None
        self._reading: tuple[Future[None], Rooms, list[Summary | Damage]] | None = None

    @property
    def busy(self) -> bool:
        return self.games is None or bool(self._small or self._large)

    def collect(self) -> bool:
        """Take in what has been listed or read. Returns whether there was any."""
        if self.games is None:
            return self._collect_list()
        news = False
        for name, (future, rooms) in list(self._small.items()):
            if future.done():
                del self._small[name]
                if (glance := future.result()) is None:
                    self._large.append(name)
                else:
                    self._show(name, glance, rooms)
                    news = True
        if self._reading and self._reading[0].done():
            (reading, rooms, heard), self._reading = self._reading, None
            reading.result()
            self._show(self._large.pop(0), heard[0], rooms)
            news = True
        return news

    def look_at(self, games: Sequence[PastGame], rooms: Rooms) -> None:
        """Have these read, and give up on any others."""
        names = [game.name for game in games]
        for name in self._small.keys() - names:
            self._small.pop(name)[0].cancel()
        if self._reading and self._large[0] not in names:
            self._stop_process()
        self._large = [name for name in self._large if name in names]
        for name in names:
            if name in self.shown:
                self.shown.move_to_end(name)
            fresh = name in self.shown and self.shown[name].rooms == rooms
            if not (fresh or name in self._small or name in self._large):
                future = self._thread.submit(_summary_if_small, self.folder / name, rooms)
                self._small[name] = future, rooms
        while len(self.shown) > _PAGES_KEPT * max(len(names), 8):
            self.shown.popitem(last=False)
        if self._large and not self._reading:
            heard: list[Summary | Damage] = []
            job = partial(summarise, self.folder / self._large[0], rooms)
            self._process = self._process or Thinker()
            self._reading = self._process.follow(job, heard.append), rooms, heard

    def open(self, game: PastGame) -> Future[Match]:
        """It raises a `RecordError` if the file has changed for the worse."""
        return self._thread.submit(replay_file, self.folder / game.name, self._closed.is_set)

    def delete(self, game: PastGame) -> Future[None]:
        return self._thread.submit((self.folder / game.name).unlink, missing_ok=True)

    def close(self) -> None:
        self._closed.set()
        self.look_at((), ())
        self._stop_process()
        self._thread.shutdown()
        sys.setswitchinterval(self._usual_switch)

    def _collect_list(self) -> bool:
        # A game that has only just ended is still on its way into the folder.
        if self._listing is None and self._store.settled:
            self._listing = self._thread.submit(past_games, self.folder)
        if not (self._listing and self._listing.done()):
            return False
        try:
            self.games = self._listing.result()
        except OSError as error:
            self.games, self.trouble = [], error
        return True

    def _show(self, name: str, glance: Summary | Damage, rooms: Rooms) -> None:
        thumbnail = None
        if isinstance(glance, Summary):
            thumbnail = glance.thumbnail.surface()
            self._brush.label(thumbnail, glance.labels, glance.scale, (0, 0))
            glance = glance._replace(thumbnail=glance.thumbnail._replace(data=b""))
        self.shown[name] = Shown(glance, thumbnail, rooms)

    def _stop_process(self) -> None:
        if self._process:
            self._process.stop()
        self._process = self._reading = None


def _summary_if_small(file: Path, rooms: Rooms) -> Summary | Damage | None:
    with suppress(OSError):
        if file.stat().st_size > _LARGE_FILE:
            return None
    return next(summarise(file, rooms))


Shelf = Loader  # The released name.
