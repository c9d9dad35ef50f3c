"""Which past games there are. No file is opened to find out."""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

_DATED = re.compile(r"\d{4}-\d\d-\d\d_\d{6}")
_SYSTEM_FILES = ("thumbs.db", "desktop.ini")


class PastGame(NamedTuple):
    when: datetime
    """In local time: from the name that the game gave it, or else the file's last change."""
    name: str


def past_games(folder: Path) -> list[PastGame]:
    """The files in a folder of past games, newest first. A folder that is not there has none.

    Raises `OSError` if it cannot be listed.
    """
    try:
        with os.scandir(folder) as entries:
            games = [PastGame(_when(entry), entry.name) for entry in entries if _is_game(entry)]
    except FileNotFoundError:
        return []
    return sorted(games, reverse=True)


def _is_game(entry: os.DirEntry[str]) -> bool:
    """Any file but those that file managers leave behind."""
    name = entry.name.lower()
    hidden = name.startswith("._") or (name.startswith(".") and not name.endswith(".json"))
    if hidden or name in _SYSTEM_FILES:
        return False
    with suppress(OSError):
        return not entry.is_dir()
    return True


def _when(entry: os.DirEntry[str]) -> datetime:
    if dated := _DATED.match(entry.name):
        with suppress(ValueError):
            return datetime.fromisoformat(dated[0])
    with suppress(OSError, OverflowError, ValueError):
        changed = entry.stat(follow_symlinks=False).st_mtime
        return datetime.fromtimestamp(changed)  # noqa: DTZ006 - as local as the names.
    return datetime.min  # noqa: DTZ901
