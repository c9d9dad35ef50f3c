"""The places for a game in progress. Each running copy of the game locks one for itself."""

import re
from pathlib import Path

_NAME = re.compile(r"current(?:-([2-9]|[1-9][0-9]+))?\.(?:json|tmp)")


class Slot:
    """current.json, current-2.json and so on. The lock dies with the process that holds it."""

    def __init__(self, folder: Path, number: int) -> None:
        from filelock import FileLock

        self.file = folder / ("current.json" if number == 1 else f"current-{number}.json")
        self.scratch = self.file.with_suffix(".tmp")
        # The writer thread may take a lock that the main thread releases.
        self._lock = FileLock(self.file.with_suffix(".lock"), thread_local=False)

    def acquire(self) -> bool:
        """False where another copy holds it. Raises `OSError` where the folder takes no lock."""
        from filelock import Timeout

        self.file.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        return True

    def release(self) -> None:
        self._lock.release()


def used_slots(folder: Path) -> list[Slot]:
    """Every slot that holds a game or the remains of a write, in order."""
    try:
        names = [_NAME.fullmatch(path.name) for path in folder.iterdir()]
    except OSError:
        return []
    numbers = {int(name[1] or 1) for name in names if name}
    return [Slot(folder, number) for number in sorted(numbers)]
