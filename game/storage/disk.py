"""What storage needs beyond plain file calls: a lock between copies of the game, and a flush."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO


class Disk:
    """The machine's own file system. Another kind of storage overrides these three methods."""

    failing = False
    """True while storage that finishes its flushes later has not been able to."""

    def lock(self, file: Path) -> Callable[[], None] | None:
        """Take the lock of that name without waiting, and return the call that releases it.

        Returns None where another copy of the game holds it. A lock dies with its process.
        Raises `OSError` where the folder takes no lock.
        """
        from filelock import FileLock, Timeout

        # A worker's thread may take a lock that the main thread releases.
        lock = FileLock(file, thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            return None
        return lock.release

    def flush_file(self, stream: BinaryIO) -> None:
        """Return once what was written would survive a power cut. Raises `OSError`."""
        stream.flush()
        _sync(stream.fileno())

    def flush_folder(self, folder: Path) -> None:
        """The same for a folder, after a file in it was renamed or removed. It never raises."""
        # Windows cannot open a folder, and some file systems cannot sync one.
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                _sync(descriptor)
            finally:
                os.close(descriptor)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There `fsync` stops at the drive's own cache. Some file systems refuse to go further.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


LOCAL_DISK = Disk()
