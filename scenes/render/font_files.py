"""What a TrueType or OpenType file holds: its faces, and the characters that each one has.

pygame cannot say whether a font has a character, and opens only the first face of a collection.
The layout of the tables is in the OpenType specification, under "cmap" and "OS/2".
"""

import io
import struct
import sys
from array import array
from bisect import bisect_left
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

_COLLECTION = b"ttcf"
_FIRST_FACE = 12
"""Where in a collection the position of its first face is written."""
_OUTLINES, _PICTURES = {b"glyf", b"CFF ", b"CFF2"}, {b"CBDT", b"sbix"}
_UNICODE_MAPS = (3, 10), (0, 4), (3, 1), (0, 3), (0, 1), (0, 0)
"""The (platform, encoding) of each character map that will do, best first."""
_MOST_FACES = 64
_LARGEST_MAP = 1 << 20


class _CharacterMap:
    """A `cmap` subtable of format 4 or 12. Raises `ValueError` or `struct.error` for any other."""

    def __init__(self, file: BinaryIO, start: int) -> None:
        kind, short_length, long_length = _read(file, start, ">HHI")
        self._words: array[int] | None = None
        if kind == 12:
            groups = _numbers(file, start + 16, "I", long_length - 16)
            self._firsts, self._lasts = groups[0::3], groups[1::3]
        elif kind == 4:
            count = (long_length & 0xFFFF) // 2
            self._words = _numbers(file, start + 14, "H", short_length - 14)
            self._firsts, self._lasts = self._words[count + 1 : 2 * count + 1], self._words[:count]
        else:
            raise ValueError(kind)

    def has(self, code: int) -> bool:
        """Whether the code point has a glyph."""
        at, count = bisect_left(self._lasts, code), len(self._lasts)
        try:
            if at == count or code < self._firsts[at]:
                return False
            # In format 4, a range may list its glyphs one by one, with 0 for a gap.
            here = 3 * count + 1 + at
            if self._words and (jump := self._words[here]):
                return self._words[here + jump // 2 + code - self._firsts[at]] != 0
        except IndexError:
            return False
        return True


@dataclass(frozen=True)
class FileFace:
    """One face in a font file."""

    file: Path
    start: int
    """The position of its table of contents, in bytes."""
    first: bool
    """True unless other faces come before it in a collection."""
    weight: int
    """400 is regular and 700 bold."""
    upright: bool
    """True unless it is italic, condensed or expanded."""
    scalable: bool
    """False for colour emoji that are pictures of fixed sizes."""
    _characters: _CharacterMap = field(compare=False, repr=False)

    def has(self, text: str) -> bool:
        """Whether it has a glyph for every character."""
        return all(map(self._characters.has, map(ord, text)))

    def source(self) -> Path | BinaryIO:
        """What to give `pygame.font.Font` so that it opens this face. Raises `OSError`."""
        return self.file if self.first else io.BufferedReader(_Reordered(self.file, self.start))


class _Reordered(io.FileIO):
    """A collection, read as if the face at `start` were its first."""

    def __init__(self, file: Path, start: int) -> None:
        super().__init__(file)
        self._position = struct.pack(">I", start)

    def readinto(self, buffer: Any) -> int:
        begin = self.tell()
        count = super().readinto(buffer) or 0
        for at, byte in enumerate(self._position, _FIRST_FACE - begin):
            if 0 <= at < count:
                buffer[at] = byte
        return count


def faces_in(path: Path) -> list[FileFace]:
    """The faces that can be drawn. There are none in a file that is unreadable or damaged."""
    try:
        with path.open("rb") as file:
            tag, _version, count = _read(file, 0, ">4sII")
            starts: tuple[int, ...] = (0,)
            if tag == _COLLECTION:
                starts = _read(file, _FIRST_FACE, f">{min(count, _MOST_FACES)}I")
            maps: dict[int, _CharacterMap] = {}
            faces = [_face(path, file, start, start == starts[0], maps) for start in starts]
    except (OSError, ValueError, struct.error):
        return []
    return [face for face in faces if face]


def _face(
    path: Path, file: BinaryIO, start: int, first: bool, maps: dict[int, _CharacterMap]
) -> FileFace | None:
    """`maps` holds the character maps already read, by position, since faces often share one."""
    tables = dict(_records(file, start + 12, ">4s4xI4x", *_read(file, start + 4, ">H")))
    # Some of Apple's fonts have outlines in a format of their own, which FreeType cannot draw.
    if b"cmap" not in tables or not tables.keys() & (_OUTLINES | _PICTURES):
        return None
    cmap = tables[b"cmap"]
    records = _records(file, cmap + 4, ">HHI", *_read(file, cmap + 2, ">H"))
    places = {(platform, encoding): cmap + at for platform, encoding, at in records}
    place = next((places[each] for each in _UNICODE_MAPS if each in places), None)
    if place is None:
        return None
    if place not in maps:
        maps[place] = _CharacterMap(file, place)
    weight, width, style = 400, 5, 0
    if b"OS/2" in tables:
        weight, width, style = _read(file, tables[b"OS/2"], ">4xHH54xH")
    upright, scalable = width == 5 and not style & 1, not tables.keys() & _PICTURES
    return FileFace(path, start, first, weight, upright, scalable, maps[place])


def _read(file: BinaryIO, start: int, layout: str) -> tuple[Any, ...]:
    file.seek(start)
    return struct.unpack(layout, file.read(struct.calcsize(layout)))


def _records(file: BinaryIO, start: int, layout: str, count: int) -> list[Any]:
    file.seek(start)
    return list(struct.iter_unpack(layout, file.read(count * struct.calcsize(layout))))


def _numbers(file: BinaryIO, start: int, kind: str, length: int) -> "array[int]":
    """The big-endian numbers in `length` bytes."""
    if not 0 < length <= _LARGEST_MAP:
        raise ValueError(length)
    file.seek(start)
    numbers = array(kind, file.read(length))
    if sys.byteorder == "little":
        numbers.byteswap()
    return numbers
