"""The data folder: the game in progress, past games and the settings."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from game.record import Record
from game.settings import Settings
from game.storage.codec import dumps, read_record
from game.storage.disk import LOCAL_DISK, Disk
from game.storage.document import RecordError, read_bytes
from game.storage.files import move_into, remove, write_atomically
from game.storage.outlet import Outlet
from game.storage.settings_codec import dumps_settings, loads_settings
from game.storage.slots import Slots
from game.storage.writer import Writer, WriteStep
from game.workers import DESKTOP, Workers

if TYPE_CHECKING:
    from game.match import Match

GAME = "game"
"""The subject of the game's own writes. A step on it waits until the last save is on the disk."""
SETTINGS_FILE, PIN_FILE = "settings.json", "pin.json"
_FOLDER = "folder"
_PATIENCE = 1.0
"""Seconds. A disk that needs longer for one save does not hold up the game until it recovers."""

_T = TypeVar("_T")


def default_folder() -> Path:
    """The system's usual place for this user's data. It may not exist yet."""
    from platformdirs import user_data_path

    return user_data_path("hardscrabble", appauthor=False)


class Store:
    """The files of one running copy of the game. Use it from one thread, and close it.

    No method raises because of the disk: what could not be written sets `failing`, and is tried
    again. If the folder vanishes, the game and the loose files are written anew.
    `keep_off` is a file that is never written, moved or adopted, whatever its name.
    """

    def __init__(
        self,
        folder: Path,
        keep_off: Path | None = None,
        *,
        workers: Workers = DESKTOP,
        disk: Disk = LOCAL_DISK,
    ) -> None:
        self.folder, self.disk = folder, disk
        self.outlet = Outlet(folder, disk)
        """Hands files to the player. A browser puts its own here."""
        self.damaged: list[Path] = []
        """Where each unusable file lies now: in damaged/, or in its place if it would not move."""
        self.on_finished: Callable[[Match], None] = lambda _: None
        """`load_game` calls it with a save that is over, as after a kill at a game's very end."""
        self._slots = Slots(folder, disk)
        if keep_off:
            self._slots.spare(keep_off)
        self._writer = Writer(workers)
        self._latest: Record | None = None
        self._saving: Future[None] | None = None
        self._overdue_at = 0.0
        self._slot_is_known = False
        """Whether this store loaded or wrote what the slot holds, and so may replace it."""
        self._in_slot: Record | None = None
        """The game as it was last read from a slot or written to one."""
        self._shelved: Path | None = None
        """Where the latest game went in games/."""
        self._copies: dict[str, str | bytes] = {}
        """Each other file as it was last read or written, in case the folder vanishes."""
        self._vanished = self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Requests, which return before they are written

    def save(self, record: Record) -> None:
        """Write the game in progress. It waits only for the save before, so a kill loses one."""
        if self._saving and not self._saving.done():
            wait([self._saving], max(0, self._overdue_at - time.monotonic()))
        if not self._saving or self._saving.done():
            self._overdue_at = time.monotonic() + _PATIENCE
        self._latest = record
        self._saving = self.queue(GAME, partial(self._write_game, record), rewrites=True)

    def shelve(self) -> None:
        """Move the current game, if there is one, to games/."""
        self._latest = None
        self.queue(GAME, self._shelve_game)

    def amend(self, record: Record) -> None:
        """Rewrite the game that was shelved last with this record of it, which has new names."""
        self.queue(GAME, partial(self._amend, record))

    def discard(self, past_game: Path) -> None:
        """Remove a past game that has become the current one, once that has been written."""
        self.queue(GAME, partial(self._remove, past_game))

    def set_game_aside(self) -> None:
        """Move the current game to damaged/, because playing it fails."""
        self._latest = None
        self.queue(GAME, self._set_game_aside)

    def retry(self) -> None:
        """Try again whatever could not be written, and write a vanished folder anew."""
        self.queue(_FOLDER, lambda: None, rewrites=True)

    def save_settings(self, settings: Settings) -> None:
        self.save_file(SETTINGS_FILE, dumps_settings(settings))

    def save_file(self, name: str, text: str) -> None:
        """Write a file of the data folder."""
        self.queue(name, partial(self.write_now, name, text), rewrites=True)

    def shelve_file(self, name: str, shelf: str) -> None:
        """Move a file, if it is there, to a dated name in a folder of the data folder."""
        self.queue(name, partial(self._shelve, self.folder / name, shelf))

    def queue(
        self, subject: str, run: Callable[[], object], *, rewrites: bool = False
    ) -> Future[None]:
        """Have the writer call `run`, as a `WriteStep` on a file's name or on `GAME`."""

        def step() -> None:
            self._restore()
            run()

        return self._writer.request(WriteStep(subject, step, rewrites))

    @property
    def settled(self) -> bool:
        """Whether every request so far has been attempted."""
        return self._writer.settled

    @property
    def failing(self) -> bool:
        """Whether the latest attempt left something unwritten. Any request tries it again."""
        return self._writer.failing or self.disk.failing

    # Calls that wait for the disk

    def flush(self) -> None:
        """Wait until every request has been attempted."""
        self._writer.flush()

    def behind_on(self, name: str) -> bool:
        """Whether a file on the disk is older than what was saved to it."""
        return self._writer.behind_on(name)

    def close(self) -> None:
        """Write what is left, and give up the slot. `failing` then says whether all was written."""
        if not self._closed:
            self.retry()
        self._closed = True
        self._writer.close()
        self._leave_slot()

    def load_game(self) -> Match | None:
        """The unfinished game of this copy or, failing that, of one that is no longer running."""
        # The menu's first frame does not wait for the rules to be imported.
        from game.match import Match
        from game.storage.finder import SaveFinder

        if not self.is_up_to_date(GAME):
            # The disk is out of date, and going back to it would lose moves.
            match = Match.replay(self._latest) if self._latest else None
            return match if match and not match.over else None
        finder = SaveFinder(self._slots, self._set_aside, self._put_away)
        try:
            match = finder.find()
            self._slot_is_known = match is not None
        except OSError:
            match, self._slot_is_known = finder.peek(), False
        self._in_slot = self._latest = match.record() if match else None
        return match

    def load_settings(self) -> Settings:
        """The saved settings, or the defaults where there are none that can be read."""
        return self.load_file(SETTINGS_FILE, loads_settings) or Settings()

    def load_file(self, name: str, loads: Callable[[bytes], _T]) -> _T | None:
        """As `read_now`, once every request has been attempted."""
        self.flush()
        return self.read_now(name, loads)

    def is_up_to_date(self, name: str) -> bool:
        """Whether the disk can be believed about a file, even about its absence."""
        self.retry()
        return not (self.behind_on(name) or self._vanished)

    # For the steps of `queue`, or while none is under way

    def read_now(self, name: str, loads: Callable[[bytes], _T]) -> _T | None:
        """A file of the data folder, as `loads` reads it.

        None where it is missing, or where `loads` raises `RecordError`: it is then set aside.
        """
        file = self.folder / name
        if self._slots.may_touch(file) and os.path.lexists(file):
            try:
                value = loads(content := read_bytes(file))
            except RecordError:
                # Another copy of the game may have just removed it.
                if os.path.lexists(file):
                    self._set_aside(file)
            else:
                self.keep_copy(name, content)
                return value
        return None

    def write_now(self, name: str, text: str | bytes) -> bool:
        """Write a file of the data folder. False for one that must be spared. Raises `OSError`."""
        file = self.folder / name
        if not self._slots.may_touch(file):
            return False
        scratch = self._slots.own().scratch
        file.parent.mkdir(exist_ok=True)
        write_atomically(file, text, scratch, self.disk)
        self.keep_copy(name, text)
        return True

    def keep_copy(self, name: str, content: str | bytes | None) -> None:
        """Say what to write if the folder vanishes. None, or a file in a subfolder, is not kept."""
        if content is None or "/" in name:
            self._copies.pop(name, None)
        else:
            self._copies[name] = content

    # Files that cannot stay where they are

    def _put_away(self, file: Path, finished: Match) -> None:
        # The game stays in its slot until its result is on the disk, or a kill would lose that.
        self.on_finished(finished)
        if not self._writer.behind_on(GAME):
            with suppress(OSError):
                self._shelve(file, "games")

    def _set_aside(self, file: Path) -> None:
        try:
            self._move_to_damaged(file)
        except OSError:
            self.damaged.append(file)
            self._slots.spare(file)

    def _move_to_damaged(self, file: Path) -> None:
        self.damaged.append(move_into(self.folder / "damaged", file, f"{file.stem}_", self.disk))

    # Steps that run on the writer's worker

    def _restore(self) -> None:
        """If the folder has vanished, write again all that this store knew to be in it."""
        if self._slots.held and self._slots.held.vanished:
            self._vanished = True
            self._leave_slot()
        if self._vanished:
            for name, content in list(self._copies.items()):
                if not os.path.lexists(self.folder / name):
                    self.write_now(name, content)
            if self._in_slot:
                self._write_game(self._in_slot)
            self._slots.own()
            self._vanished = False

    def _write_game(self, record: Record) -> None:
        slot = self._slots.own()
        if not (self._slot_is_known or _holds(slot.file, self._in_slot)):
            self._shelve(slot.file, "games")
        write_atomically(slot.file, dumps(record), slot.scratch, self.disk)
        self._slot_is_known, self._in_slot = True, record

    def _shelve_game(self) -> None:
        self._shelved = self._shelve(self._slots.own().file, "games") or self._shelved
        self._in_slot = None

    def _shelve(self, file: Path, shelf: str) -> Path | None:
        self.keep_copy(file.name, None)
        if not os.path.lexists(file):
            return None
        return move_into(self.folder / shelf, file, "", self.disk)

    def _amend(self, record: Record) -> None:
        with suppress(RecordError):
            if self._shelved:
                before = read_record(self._shelved)
                if dumps(replace(before, players=record.players)) == dumps(record):
                    self.write_now(f"games/{self._shelved.name}", dumps(record))

    def _set_game_aside(self) -> None:
        if os.path.lexists(file := self._slots.own().file):
            self._move_to_damaged(file)
        self._in_slot = None

    def _remove(self, file: Path) -> None:
        # A file that will not go is only a spare copy, and must not hold up later saves.
        if self._slots.may_touch(file):
            with suppress(OSError):
                remove(file, self.disk)

    def _leave_slot(self) -> None:
        self._slots.leave()
        self._slot_is_known = False


def _holds(file: Path, record: Record | None) -> bool:
    with suppress(RecordError):
        return record is not None and dumps(read_record(file)) == dumps(record)
    return False
