"""The fonts, and fitting any text, a player's included, into a box."""

import unicodedata
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

import pygame

import assets
from scenes.render.theme import BOLD_FONT, SKETCH_FONT

LEADING = 1.26
"""The distance between lines, as a multiple of the type's size."""
_LONGEST_TEXT = 600
_SMALLEST_SHARE = 0.62
_NO_GLYPH = "□"
_UNASSIGNED = "\u0378"
_NO_BREAK = "\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}"


class Face(Enum):
    PLAIN = "Inter-Medium.otf"
    BOLD = BOLD_FONT
    HEAVY = "Inter-ExtraBold.otf"
    SKETCH = SKETCH_FONT


class Fitted(NamedTuple):
    """A text broken into lines, and the size in pixels at which they fit their box."""

    size: int
    lines: tuple[str, ...]
    cut: bool
    """True if some of the text was replaced by an ellipsis."""


class Fonts:
    """Measures and renders text. Sizes are in pixels. It is not safe to share between threads.

    `font(face, size)` gives a pygame font. `fit(text, face, size, (width, height))` gives a
    `Fitted`: it wraps the text, then shrinks it, and only then cuts it. Both are cached.
    """

    def __init__(self) -> None:
        pygame.font.init()
        self.font = lru_cache(64)(self._font)
        self.fit = lru_cache(512)(self._fit)

    @staticmethod
    def _font(face: Face, size: int) -> pygame.font.Font:
        return pygame.font.Font(assets.path("fonts", face.value), max(1, size))

    def showable(self, text: str) -> str:
        """The text with a box for each glyph that the font lacks, and no control characters."""
        if text.isascii() and text.isprintable():
            return text[:_LONGEST_TEXT]
        font = self.font(Face.BOLD, 16)
        # For a glyph that it lacks, a font reports the metrics of its placeholder glyph.
        missing = [None], font.metrics(_UNASSIGNED)
        shown = []
        for char in unicodedata.normalize("NFC", text[:_LONGEST_TEXT]):
            if char.isspace():
                shown.append(char if char in _NO_BREAK else " ")
            elif char.isprintable() and not unicodedata.category(char).startswith("M"):
                shown.append(_NO_GLYPH if font.metrics(char) in missing else char)
        return "".join(shown)

    def width(self, text: str, face: Face, size: int) -> int:
        return self.font(face, size).size(self.showable(text))[0]

    def render(self, text: str, face: Face, size: int, colour: str) -> pygame.Surface:
        """One line of text. Pass a player's text through `showable` or `fit` first."""
        return self.font(face, size).render(text, True, colour)

    def _fit(self, text: str, face: Face, size: int, box: tuple[int, int]) -> Fitted:
        text = self.showable(text)
        width, height = box
        size = max(1, min(size, int(height / 1.1)))
        smallest = max(1, int(size * _SMALLEST_SHARE))
        while True:
            font = self.font(face, size)
            room = max(1, int(height / (size * LEADING) + 0.15))
            lines = _wrap(font, text, width)
            if len(lines) <= room and all(font.size(line)[0] <= width for line in lines):
                return Fitted(size, tuple(lines), cut=False)
            if size == smallest:
                kept = [*lines[: room - 1], " ".join(lines[room - 1 :])]
                return Fitted(size, tuple(_cut(font, line, width) for line in kept if line), True)
            size = max(smallest, int(size * 0.92))


def _wrap(font: pygame.font.Font, text: str, width: int) -> list[str]:
    lines: list[str] = []
    for word in filter(None, text.split(" ")):
        if lines and font.size(f"{lines[-1]} {word}")[0] <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _cut(font: pygame.font.Font, line: str, width: int) -> str:
    if (full := font.size(line)[0]) <= width:
        return line
    line = line[: len(line) * 2 * width // full + 1]
    while line and font.size(line + "…")[0] > width:
        line = line[:-1]
    return line.rstrip() + "…"


Type = Fonts  # The released name.
