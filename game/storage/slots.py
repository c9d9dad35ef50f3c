"""The places for a game in progress. Each running copy of the game locks one for itself."""

import re
from collections.abc import Callable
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

    def acquire(self) -> bool:
        """False where another copy holds it. Raises `OSError` where the folder takes no lock."""
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self._unlock = self._unlock or self._disk.lock(self.file.with_suffix(".lock"))
        return self._unlock is not None

    def release(self) -> None:
        if self._unlock:
            self._unlock()
        self._unlock = None


def used_slots(folder: Path, disk: Disk = LOCAL_DISK) -> list[Slot]:
    """Every slot that holds a game or the remains of a write, in order."""
    try:
        names = [_NAME.fullmatch(path.name) for path in folder.iterdir()]
    except OSError:
        return []
    numbers = {int(name[1] or 1) for name in names if name}
    return [Slot(folder, number, disk) for number in sorted(numbers)]
