"""Writes and moves that leave either the old state or the new, whenever the power fails."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path


def write_atomically(path: Path, text: str, scratch: Path) -> None:
    """`scratch` is a name in the same folder that nobody else writes to."""
    try:
        with scratch.open("wb") as stream:
            stream.write(text.encode())
            stream.flush()
            os.fsync(stream.fileno())
        move(scratch, path)
    finally:
        scratch.unlink(missing_ok=True)


def move(source: Path, target: Path) -> None:
    source.replace(target)
    for folder in dict.fromkeys([target.parent, source.parent]):
        _sync_folder(folder)


def move_into(folder: Path, source: Path, prefix: str = "") -> Path:
    """Move a file to a new, dated name in the folder, and return that."""
    folder.mkdir(exist_ok=True)
    now = datetime.now().astimezone()
    # Counting up to a free name would race with another copy of the game; chance does not.
    target = folder / f"{prefix}{now:%Y-%m-%d_%H%M%S}_{os.urandom(4).hex()}.json"
    move(source, target)
    return target


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some file systems cannot sync one.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
