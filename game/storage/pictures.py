"""pictures/ in the data folder: what Save picture wrote."""

import os
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.picture.lettering import start_of
from game.storage.disk import LOCAL_DISK, Disk
from game.storage.files import write_file

_LONGEST_NAME = 12


def picture_name(names: Sequence[str], scores: Sequence[int]) -> str:
    """The two leaders and their scores, as the start of a file name that any system takes."""
    leaders = sorted(zip(names, scores, strict=True), key=lambda seat: -seat[1])[:2]
    parts = (f"{_letters(name) or 'player'}-{score}" for name, score in leaders)
    return "_".join(["hardscrabble", *parts])


def keep_picture(
    data_folder: Path, name: str, suffix: str, content: bytes, disk: Disk = LOCAL_DISK
) -> Path:
    """As `keep_file`, into pictures/. Raises `OSError`."""
    return keep_file(data_folder / "pictures", name, suffix, content, disk)


def keep_file(folder: Path, name: str, suffix: str, content: bytes, disk: Disk) -> Path:
    """Write a file whose name starts with `name`, and return it. Raises `OSError`.

    No file is ever replaced, and one that is already there is not written again.
    """
    folder.mkdir(parents=True, exist_ok=True)
    import hashlib

    stem = f"{name}_{hashlib.sha256(content).hexdigest()[:8]}"
    files = (folder / f"{stem}{f'-{copy}' if copy > 1 else ''}{suffix}" for copy in count(1))
    file = next(each for each in files if not os.path.lexists(each) or _holds(each, content))
    if not file.exists():
        write_file(file, content, disk)
    return file


def _holds(file: Path, content: bytes) -> bool:
    with suppress(OSError):
        return file.stat().st_size == len(content) and file.read_bytes() == content
    return False


def _letters(name: str) -> str:
    kept = ""
    for char in unicodedata.normalize("NFC", name):
        if len(kept) > _LONGEST_NAME:
            break
        # Under an old locale, file names cannot hold every letter.
        with suppress(UnicodeEncodeError):
            if (char.isalnum() or _is_sign_of(kept[-1:], char)) and os.fsencode(char):
                kept += char
    return start_of(kept, _LONGEST_NAME)


def _is_sign_of(letter: str, char: str) -> bool:
    """Whether `char` is a mark of the letter's own script, as most vowels are in Hindi or Thai."""
    if not letter or unicodedata.category(char)[0] != "M":
        return False
    return len({unicodedata.name(each, "").partition(" ")[0] for each in (letter, char)}) == 1
