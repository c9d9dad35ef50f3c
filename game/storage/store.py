"""The data folder: the game in progress, past games and the settings."""

import os
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Self, TypeVar

from game.match import Match
from game.record import Record
from game.settings import Settings
from game.storage.codec import dumps, read_record
from game.storage.disk import LOCAL_DISK, Disk
from game.storage.document import RecordError, read_bytes
from game.storage.files import move, move_into, remove, write_atomically
from game.storage.loading import open_match
from game.storage.settings_codec import dumps_settings, loads_settings
from game.storage.slots import Slot, used_slots
from game.storage.writer import Writer, WriteStep
from game.workers import DESKTOP, Workers

_GAME = "game"
_SETTINGS = "settings.json"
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
    again. `keep_off` is a file that is never written, moved or adopted, whatever its name.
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
        self.damaged: list[Path] = []
        """Where each unusable file lies now: in damaged/, or in its place if it would not move."""
        self.on_finished: Callable[[Match], None] = lambda _: None
        """`load_game` calls it with a save that is over, as after a kill at a game's very end."""
        self._untouchable = {os.path.realpath(keep_off)} if keep_off else set()
        self._writer = Writer(workers)
        self._latest: Record | None = None
        self._saving: Future[None] | None = None
        self._overdue_at = 0.0
        self._slot: Slot | None = None
        self._slot_is_known = False
        """Whether this store loaded or wrote what the slot holds, and so may replace it."""
        self._peeked: Record | None = None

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
        step = WriteStep(_GAME, partial(self._write_game, record), rewrites=True)
        self._saving = self._writer.request(step)

    def shelve(self) -> None:
        """Move the current game, if there is one, to games/."""
        self._latest = None
        self._writer.request(WriteStep(_GAME, self._shelve_game))

    def discard(self, past_game: Path) -> None:
        """Remove a past game that has become the current one, once that has been written."""
        self._writer.request(WriteStep(_GAME, partial(self._remove, past_game)))

    def set_game_aside(self) -> None:
        """Move the current game to damaged/, because playing it fails."""
        self._latest = None
        self._writer.request(WriteStep(_GAME, self._set_game_aside))

    def retry(self) -> None:
        """Try again whatever could not be written."""
        self._writer.retry()

    def save_settings(self, settings: Settings) -> None:
        self.save_file(_SETTINGS, dumps_settings(settings))

    def save_file(self, name: str, text: str) -> None:
        """Write a file of the data folder."""
        self._writer.request(WriteStep(name, partial(self._write_file, name, text), rewrites=True))

    def shelve_file(self, name: str, shelf: str) -> None:
        """Move a file, if it is there, to a dated name in a folder of the data folder."""
        self._writer.request(WriteStep(name, partial(self._shelve, self.folder / name, shelf)))

    @property
    def settled(self) -> bool:
        """Whether every request so far has been attempted."""
        return self._writer.settled

    @property
    def failing(self) -> bool:
        """Whether the latest attempt left something unwritten. Any request tries it again."""
        return self._writer.failing

    # Calls that wait for the disk

    def flush(self) -> None:
        """Wait until every request has been attempted."""
        self._writer.flush()

    def behind_on(self, name: str) -> bool:
        """Whether a file on the disk is older than what was saved to it."""
        return self._writer.behind_on(name)

    def close(self) -> None:
        """Write what is left, and give up the slot. `failing` then says whether all was written."""
        self._writer.close()
        self._leave_slot()

    def load_game(self) -> Match | None:
        """The unfinished game of this copy or, failing that, of one that is no longer running."""
        if self._writer.behind_on(_GAME):
            # The disk is out of date, and going back to it would lose moves.
            match = Match.replay(self._latest) if self._latest else None
            return match if match and not match.over else None
        try:
            match = self._load_own_game()
        except OSError:
            return self._peek()
        for slot in used_slots(self.folder, self.disk):
            with suppress(OSError):
                if self._acquire(slot):
                    try:
                        match = match or self._adopt(slot)
                    finally:
                        slot.release()
        self._slot_is_known = match is not None
        return match

    def load_settings(self) -> Settings:
        """The saved settings, or the defaults where there are none that can be read."""
        return self.load_file(_SETTINGS, loads_settings) or Settings()

    def load_file(self, name: str, loads: Callable[[bytes], _T]) -> _T | None:
        """A file of the data folder, as `loads` reads it.

        None where it is missing, or where `loads` raises `RecordError`: it is then set aside.
        """
        self.flush()
        file = self.folder / name
        if self._may_touch(file) and os.path.lexists(file):
            try:
                return loads(read_bytes(file))
            except RecordError:
                self._set_aside(file)
        return None

    # Loading

    def _load_own_game(self) -> Match | None:
        while True:
            file = self._own_slot().file
            match = self._sort_out(file)
            if self._may_touch(file):
                return match
            self._leave_slot()

    def _adopt(self, slot: Slot) -> Match | None:
        own = self._own_slot().file
        if os.path.lexists(own):
            return None
        if match := self._sort_out(slot.file):
            move(slot.file, own, self.disk)
        return match

    def _sort_out(self, file: Path) -> Match | None:
        """The unfinished game in a locked slot. Anything else is moved to where it belongs."""
        if not os.path.lexists(file):
            return None
        try:
            match = open_match(file)
        except RecordError:
            self._set_aside(file)
            return None
        if not match.over:
            return match
        # The result must be on the leaderboard's file before the game leaves its slot.
        self.on_finished(match)
        self.flush()
        with suppress(OSError):
            self._shelve(file, "games")
        return None

    def _peek(self) -> Match | None:
        """A folder that takes no lock, such as a read-only one, can still be read."""
        for slot in used_slots(self.folder, self.disk):
            with suppress(RecordError):
                if self._may_touch(slot.file) and not (match := open_match(slot.file)).over:
                    self._peeked = match.record()
                    return match
        return None

    def _set_aside(self, file: Path) -> None:
        try:
            self._move_to_damaged(file)
        except OSError:
            self.damaged.append(file)
            self._untouchable.add(os.path.realpath(file))

    def _move_to_damaged(self, file: Path) -> None:
        self.damaged.append(move_into(self.folder / "damaged", file, f"{file.stem}_", self.disk))

    # Steps that run on the writer's worker

    def _write_game(self, record: Record) -> None:
        if not (self._slot_is_known or self._holds_what_was_peeked()):
            self._shelve_game()
        slot = self._own_slot()
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(slot.file, dumps(record), slot.scratch, self.disk)
        self._slot_is_known = True

    def _holds_what_was_peeked(self) -> bool:
        with suppress(RecordError):
            return bool(self._peeked) and read_record(self._own_slot().file) == self._peeked
        return False

    def _shelve_game(self) -> None:
        self._shelve(self._own_slot().file, "games")

    def _shelve(self, file: Path, shelf: str) -> None:
        if os.path.lexists(file):
            move_into(self.folder / shelf, file, "", self.disk)

    def _set_game_aside(self) -> None:
        if os.path.lexists(file := self._own_slot().file):
            self._move_to_damaged(file)

    def _remove(self, file: Path) -> None:
        # A file that will not go is only a spare copy, and must not hold up later saves.
        if self._may_touch(file):
            with suppress(OSError):
                remove(file, self.disk)

    def _write_file(self, name: str, text: str) -> None:
        if self._may_touch(self.folder / name):
            write_atomically(self.folder / name, text, self._own_slot().scratch, self.disk)

    # Slots

    def _own_slot(self) -> Slot:
        """The first free slot, from then on. Raises `OSError` while the folder takes no lock."""
        if self._slot is None:
            slots = (Slot(self.folder, number, self.disk) for number in count(1))
            self._slot = next(filter(self._acquire, slots))
        return self._slot

    def _acquire(self, slot: Slot) -> bool:
        """Lock a slot, and clear away what a kill in the middle of a write left in it."""
        if not (self._may_touch(slot.file) and self._may_touch(slot.scratch) and slot.acquire()):
            return False
        with suppress(OSError):
            slot.scratch.unlink(missing_ok=True)
        return True

    def _leave_slot(self) -> None:
        if self._slot:
            self._slot.release()
        self._slot, self._slot_is_known = None, False

    def _may_touch(self, file: Path) -> bool:
        return os.path.realpath(file) not in self._untouchable
