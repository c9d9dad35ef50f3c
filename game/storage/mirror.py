"""A data folder in memory, whose every change is copied to storage that answers later."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from game.storage.disk import Disk

Changes = list[tuple[str, bytes | None]]
"""Files by their path inside the folder, each with its content, or None if it has gone."""

_Stamp = tuple[int, int, int]


class MirroredDisk(Disk):
    """For a folder that only this copy of the game sees, and that starts as the storage has it.

    Call `send` after each frame. `write` must store a batch whole or not at all, and in order, and
    its outcome is to be given to `answered` with the batch's number.
    """

    def __init__(self, folder: Path, write: Callable[[int, Changes], None]) -> None:
        self._folder, self._write = folder, write
        self._known = {Path(each): _stamps(Path(each)) for each, _, _ in os.walk(folder)}
        self._touched: set[Path] = set()
        self._unconfirmed: dict[Path, int] = {}
        """Each file that the storage may lack, with the last batch that held it."""
        self._batch = 0

    def lock(self, file: Path) -> Callable[[], None]:
        """Always granted. It is the storage that keeps two copies of the game apart."""
        return lambda: None

    def flush_file(self, stream: BinaryIO) -> None:
        stream.flush()

    def flush_folder(self, folder: Path) -> None:
        self._touched.add(folder)

    def send(self, *, retry: bool = False) -> None:
        """Have what has changed written, in one batch with all that is still unconfirmed.

        So the storage never holds half of a move. `retry` sends even if nothing is new.
        """
        changed: list[Path] = []
        while self._touched:
            folder = self._touched.pop()
            before, now = self._known.get(folder, {}), _stamps(folder)
            changed += {folder / name for name, _stamp in before.items() ^ now.items()}
            self._known[folder] = now
        if changed or (retry and self._unconfirmed):
            self._batch += 1
            self._unconfirmed = dict.fromkeys([*self._unconfirmed, *changed], self._batch)
            self._write(self._batch, [self._change(file) for file in self._unconfirmed])

    def answered(self, batch: int, *, stored: bool) -> None:
        """Note the outcome of a batch. A failure sets `failing` until one is stored."""
        self.failing = not stored
        if stored:
            self._unconfirmed = {
                file: last for file, last in self._unconfirmed.items() if last > batch
            }

    def _change(self, file: Path) -> tuple[str, bytes | None]:
        name = file.relative_to(self._folder).as_posix()
        return name, file.read_bytes() if file.exists() else None


def _stamps(folder: Path) -> dict[str, _Stamp]:
    """For each file directly in the folder, what changes whenever it is written or replaced."""
    with suppress(FileNotFoundError), os.scandir(folder) as entries:
        found = {entry.name: entry.stat() for entry in entries if entry.is_file()}
        return {name: (s.st_ino, s.st_mtime_ns, s.st_size) for name, s in found.items()}
    return {}
