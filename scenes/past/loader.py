"""Lists and reads the past games for their scene, without holding up a frame."""

import sys
import threading
from collections import OrderedDict
from collections.abc import Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.match import Match
from game.storage.document import RecordError, read_bytes
from game.storage.files import remove
from game.storage.loading import replay_file
from game.storage.past import PastGame, past_games
from game.storage.store import Store
from game.workers import DESKTOP, Worker, Workers
from scenes.past.summary import Damage, Rooms, Summary, summarise, summary_of_content
from scenes.render.brush import Brush

_LARGE_FILE = 16_000
"""Bytes. A larger game goes to a heavy worker: a thread would slow the frames for too long."""
_PAGES_KEPT = 3
_SWITCH_SECONDS = 0.0005
"""How long a frame waits for a busy thread after each blit. Python's own 5 ms makes it late."""


class Shown(NamedTuple):
    """A game that has been read. `rooms` are the thumbnail sizes that it was read for."""

    glance: Summary | Damage
    thumbnail: pygame.Surface | None
    rooms: Rooms


class Loader:
    """Each frame, the scene calls `look_at` with the games in view and `collect` for the news.

    Only `close` waits. It must be called, because it ends the workers.
    """

    def __init__(self, store: Store, brush: Brush, workers: Workers = DESKTOP) -> None:
        self._store, self._brush, self._workers = store, brush, workers
        self.folder = store.folder / "games"
        self.games: list[PastGame] | None = None
        """None until they are listed."""
        self.trouble: OSError | None = None
        """Why the folder could not be listed."""
        self.shown: OrderedDict[str, Shown] = OrderedDict()
        self._light = workers.light()
        self._heavy: Worker | None = None
        self._deleting: list[Future[None]] = []
        self._closed = threading.Event()
        self._usual_switch = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._listing: Future[list[PastGame]] | None = None
        self._small: dict[str, tuple[Future[Summary | Damage | bytes], Rooms]] = {}
        self._large: dict[str, bytes] = {}
        """The content of each large file in view that is unread. The heavy worker has the first."""
        self._reading: tuple[Future[Summary | Damage], Rooms] | None = None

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
                if isinstance(glance := future.result(), bytes):
                    self._large[name] = glance
                else:
                    self._show(name, glance, rooms)
                    news = True
        if self._reading and self._reading[0].done():
            (reading, rooms), self._reading = self._reading, None
            del self._large[name := next(iter(self._large))]
            self._show(name, reading.result(), rooms)
            news = True
        return news

    def look_at(self, games: Sequence[PastGame], rooms: Rooms) -> None:
        """Have these games read, and give up on any others."""
        names = [game.name for game in games]
        for name in self._small.keys() - names:
            self._small.pop(name)[0].cancel()
        if self._reading and next(iter(self._large)) not in names:
            self._stop_reading()
        self._large = {name: content for name, content in self._large.items() if name in names}
        for name in names:
            if name in self.shown:
                self.shown.move_to_end(name)
            fresh = name in self.shown and self.shown[name].rooms == rooms
            if not (fresh or name in self._small or name in self._large):
                future = self._light.run(partial(_summary_if_small, self.folder / name, rooms))
                self._small[name] = future, rooms
                # Without a thread this frame has done the work, and one game is enough for it.
                if future.done():
                    break
        while len(self.shown) > _PAGES_KEPT * max(len(names), 8):
            self.shown.popitem(last=False)
        if self._large and not self._reading:
            self._heavy = self._heavy or self._workers.heavy()
            task = partial(summary_of_content, next(iter(self._large.values())), rooms)
            self._reading = self._heavy.run(task), rooms

    def open(self, game: PastGame) -> Future[Match]:
        """The whole game. The future raises `RecordError` if the file is unusable by now."""
        return self._light.run(partial(replay_file, self.folder / game.name, self._closed.is_set))

    def delete(self, game: PastGame) -> Future[None]:
        """Remove its file for good. The future raises `OSError` if the disk refuses."""
        self._deleting = [
            self._light.run(partial(remove, self.folder / game.name, self._store.disk))
        ]
        return self._deleting[0]

    def close(self) -> None:
        self._closed.set()
        self.look_at((), ())
        self._stop_reading()
        wait(self._deleting)
        self._light.stop()
        sys.setswitchinterval(self._usual_switch)

    def _collect_list(self) -> bool:
        # A game that has only just ended is still on its way into the folder.
        if self._listing is None and self._store.settled:
            self._listing = self._light.run(partial(past_games, self.folder))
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
            if not glance.blank:
                thumbnail = glance.thumbnail.surface()
                self._brush.label(thumbnail, glance.labels, glance.scale, (0, 0))
            glance = glance.without_pixels()
        self.shown[name] = Shown(glance, thumbnail, rooms)

    def _stop_reading(self) -> None:
        if self._heavy:
            self._heavy.stop()
        self._heavy = self._reading = None


def _summary_if_small(file: Path, rooms: Rooms) -> Summary | Damage | bytes:
    """Of a large file, only its content."""
    with suppress(OSError, RecordError):
        if file.stat().st_size > _LARGE_FILE:
            return read_bytes(file)
    return next(summarise(file, rooms))


Shelf = Loader  # The released name.
