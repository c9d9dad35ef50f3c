"""The places for a game in progress. Each running copy of the game locks one for itself."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.storage.disk import LOCAL_DISK, Disk

_NAME = re.compile(r"current(?:-([2-9]|[1-9][0-9]+))?\.(?:json|tmp)")


class Slot:
    """current.json, current-2.json and so on, each with a scratch file and a lock beside it."""

    def __init__(self, folder: Path, number: int, disk: Disk = LOCAL_DISK) -> None:
        self.file = folder / ("current.json" if number == 1 else f"current-{number}.json")
        self.scratch = self.file.with_suffix(".tmp")
        self._disk = disk
        self._unlock: Callable[[], None] | None = None
        self._lock_file = self.file.with_suffix(".lock")
        self._locked_as: int | None = None

    def acquire(self) -> bool:
        """False where another copy holds it. Raises `OSError` where the folder takes no lock."""
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self._unlock = self._unlock or self._disk.lock(self._lock_file)
        self._locked_as = _identity(self._lock_file)
        return self._unlock is not None

    @property
    def vanished(self) -> bool:
        """Whether the folder has been deleted, emptied or replaced since the slot was acquired."""
        return _identity(self._lock_file) != self._locked_as or _identity(self.file.parent) is None

    def release(self) -> None:
        if self._unlock:
            self._unlock()
        self._unlock = None


class Slots:
    """The slot of this copy of the game, and which files it may touch."""

    def __init__(self, folder: Path, disk: Disk) -> None:
        self._folder, self.disk = folder, disk
        self._spared: set[str] = set()
        self.held: Slot | None = None

    def own(self) -> Slot:
        """The first free slot, from then on. Raises `OSError` while the folder takes no lock."""
        if self.held is None:
            slots = (Slot(self._folder, number, self.disk) for number in count(1))
            self.held = next(filter(self.acquire, slots))
        return self.held

    def acquire(self, slot: Slot) -> bool:
        """Lock a slot, and clear away what a kill in the middle of a write left in it."""
        if not (self.may_touch(slot.file) and self.may_touch(slot.scratch) and slot.acquire()):
            return False
        with suppress(OSError):
            slot.scratch.unlink(missing_ok=True)
        return True

    def used(self) -> list[Slot]:
        return used_slots(self._folder, self.disk)

    def leave(self) -> None:
        if self.held:
            self.held.release()
        self.held = None

    def spare(self, file: Path) -> None:
        """Never write, move or adopt this file, by whatever name it is reached."""
        self._spared.add(os.path.realpath(file))

    def may_touch(self, file: Path) -> bool:
        return os.path.realpath(file) not in self._spared


def used_slots(folder: Path, disk: Disk = LOCAL_DISK) -> list[Slot]:
    """Every slot that holds a game or the remains of a write, in order."""
    try:
        names = [_NAME.fullmatch(path.name) for path in folder.iterdir()]
    except OSError:
        return []
    numbers = {int(name[1] or 1) for name in names if name}
    return [Slot(folder, number, disk) for number in sorted(numbers)]


def _identity(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_ino
    return None
