"""Writes and moves that leave either the old state or the new, whenever the power fails."""

import errno
import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from game.phrase import Phrase
from game.storage.disk import LOCAL_DISK, Disk


def write_atomically(path: Path, text: str | bytes, scratch: Path, disk: Disk = LOCAL_DISK) -> None:
    """Replace a file whole, or raise `OSError` and leave it as it was. Text is written as UTF-8.

    `scratch` is a name in the same folder that nobody else writes to.
    """
    try:
        with scratch.open("wb") as stream:
            stream.write(text.encode() if isinstance(text, str) else text)
            disk.flush_file(stream)
        move(scratch, path, disk)
    finally:
        scratch.unlink(missing_ok=True)


def write_file(path: Path, content: bytes, disk: Disk = LOCAL_DISK) -> None:
    """Write where a user asked, whole or not at all. Raises `OSError`.

    A rename could replace anything, so it is held to what `open` would do: it follows a link,
    keeps the permissions and spares a file that is read-only.
    """
    target = Path(os.path.realpath(path))
    mode = target.stat().st_mode if os.path.lexists(target) else None
    if mode is not None and not stat.S_ISREG(mode):
        if stat.S_ISDIR(mode):
            raise OSError(errno.EINVAL, Phrase("it is a folder", "Is a folder"))
        raise OSError(errno.EINVAL, Phrase("it is not an ordinary file", "Not an ordinary file"))
    if mode is not None and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    write_atomically(target, content, target.with_name(f".{os.urandom(6).hex()}.tmp"), disk)
    if mode is not None:
        with suppress(OSError):
            target.chmod(stat.S_IMODE(mode))


def move(source: Path, target: Path, disk: Disk = LOCAL_DISK) -> None:
    """Rename a file, over any that is there. Raises `OSError`."""
    source.replace(target)
    for folder in dict.fromkeys([target.parent, source.parent]):
        disk.flush_folder(folder)


def move_into(folder: Path, source: Path, prefix: str = "", disk: Disk = LOCAL_DISK) -> Path:
    """Move a file to a new, dated name in the folder, and return that. Raises `OSError`."""
    folder.mkdir(exist_ok=True)
    now = datetime.now().astimezone()
    # Counting up to a free name would race with another copy of the game; chance does not.
    target = folder / f"{prefix}{now:%Y-%m-%d_%H%M%S}_{os.urandom(4).hex()}.json"
    move(source, target, disk)
    return target


def remove(file: Path, disk: Disk = LOCAL_DISK) -> None:
    """Delete a file, if it is there. Raises `OSError`."""
    file.unlink(missing_ok=True)
    disk.flush_folder(file.parent)


@contextmanager
def locked(file: Path, disk: Disk, busy: str, tries: int = 1, pause: float = 0) -> Iterator[None]:
    """Hold a lock for the block. Raises `OSError`, which says `busy` if it is held at every try."""
    for _try in range(tries):
        if release := disk.lock(file):
            try:
                yield
            finally:
                release()
            return
        time.sleep(pause)
    raise OSError(errno.EBUSY, busy)
