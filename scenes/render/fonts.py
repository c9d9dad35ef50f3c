"""The fonts, and fitting any text, a player's included, into a box."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

import pygame

import assets
from game.picture.lettering import clusters, harmless
from scenes.render.theme import BOLD_FONT, OVERHANG, SKETCH_FONT

if TYPE_CHECKING:
    from scenes.render.shaping import Setting, Typesetter

LEADING = 1.26
"""The distance between lines, as a multiple of the type's size."""
BASELINE = 0.34
"""How far the baseline lies below a line's middle, as a multiple of the type's size."""
_LONGEST_TEXT = 600
_SMALLEST_SHARE = 0.62
_UNASSIGNED = "\u0378"
_BREAKING_SPACE = re.compile(r"[^\S\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}]")
_DIRECTIONS = pygame.DIRECTION_LTR, pygame.DIRECTION_RTL


class Face(Enum):
    PLAIN = "Inter-Medium.otf"
    BOLD = BOLD_FONT
    HEAVY = "Inter-ExtraBold.otf"
    SKETCH = SKETCH_FONT
    """For titles, names and main buttons. A line with a letter that it lacks is set in `HEAVY`."""
    SCORE = "Inter-ExtraBoldItalic.otf"


_WEIGHTS = {Face.PLAIN: 500}
"""The weight to ask of an installed font, where it is not 700, which is bold."""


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
    Text that the game's fonts cannot draw alone goes to a `Typesetter`.
    """

    def __init__(self) -> None:
        pygame.font.init()
        self.font = lru_cache(64)(self._font)
        self.fit = lru_cache(512)(self._fit)
        self._measured = lru_cache(512)(self._width)
        self._is_own = lru_cache(2048)(self._has)
        self._is_sketched = lru_cache(512)(partial(self._has, face=Face.SKETCH))
        self._typesetter = cache(self._new_typesetter)

    def _new_typesetter(self, face: Face) -> Typesetter:
        # Most starts need none, and should not wait for it.
        from scenes.render.shaping import Setting, Typesetter

        def font(setting: Setting, size: int) -> pygame.font.Font:
            if setting == Setting():
                return self.font(face, size)
            # An installed font is the same whichever face it stands in for.
            return self.font(Face.BOLD if setting.face else face, size, setting)

        return Typesetter(font, self._is_own, _WEIGHTS.get(face, 700))

    @staticmethod
    def _font(face: Face, size: int, setting: Setting | None = None) -> pygame.font.Font:
        installed = setting.face if setting else None
        source = installed.source() if installed else assets.path("fonts", face.value)
        font = pygame.font.Font(source, max(1, size))
        if setting:
            # This raises for a damaged file, which pygame opens without complaint.
            font.size(" ")
            # So does a pygame that was built without HarfBuzz, which draws the letters unshaped.
            with suppress(pygame.error):
                font.set_script(setting.script)
                font.set_direction(_DIRECTIONS[setting.backwards])
        return font

    def _has(self, char: str, face: Face = Face.BOLD) -> bool:
        if unicodedata.category(char)[0] == "C":
            # Inter keeps spare shapes of its letters at private code points.
            return False
        font = self.font(face, 16)
        # For a glyph that it lacks, a font reports the metrics of its placeholder glyph.
        return font.metrics(char) not in ([None], font.metrics(_UNASSIGNED))

    def _is_simple(self, text: str) -> bool:
        """Whether the game's font draws the text in one piece."""
        return text.isascii() or all(
            unicodedata.category(char)[0] != "M" and self._is_own(char) for char in text
        )

    def _face_for(self, text: str, face: Face) -> Face:
        if face is not Face.SKETCH or text.isascii():
            return face
        return face if self._is_simple(text) and all(map(self._is_sketched, text)) else Face.HEAVY

    def showable(self, text: str) -> str:
        """The text on one line, without control characters or direction overrides."""
        text = text[:_LONGEST_TEXT]
        if text.isascii() and text.isprintable():
            return text
        return harmless(_BREAKING_SPACE.sub(" ", text))

    def width(self, text: str, face: Face, size: int) -> int:
        """The width of any text on one line."""
        return self._measured(face, size, self.showable(text))

    def _width(self, face: Face, size: int, text: str) -> int:
        text = _spaced(text, face)
        face = self._face_for(text, face)
        if self._is_simple(text):
            return self.font(face, size).size(text)[0]
        return self._typesetter(face).width(text, size)

    def overhang(self, text: str, size: int) -> int:
        """How far other scripts in a text may reach above and below a line of the game's font."""
        return 0 if self._is_simple(text) else math.ceil(size * OVERHANG)

    def render(self, text: str, face: Face, size: int, colour: str) -> pygame.Surface:
        """One line of text. Pass a player's text through `showable` or `fit` first.

        Lines in any script share a baseline if their middles are level.
        """
        text = _spaced(text, face)
        face = self._face_for(text, face)
        if not self._is_simple(text):
            return self._typesetter(face).render(text, size, colour)
        font = self.font(face, size)
        line = font.render(text, True, colour)
        if face is not Face.SKETCH:
            return line
        # Lemonada leaves room for Arabic above, and a line's height depends on its letters.
        centred = pygame.Surface((line.width, round(size * 1.6)), pygame.SRCALPHA)
        top = round(centred.height / 2 + size * BASELINE) - font.get_ascent()
        centred.blit(line, (0, top), special_flags=pygame.BLEND_RGBA_MAX)
        return centred

    def _fit(self, text: str, face: Face, size: int, box: tuple[int, int]) -> Fitted:
        text = self.showable(text)
        width, height = box
        size = max(1, min(size, int(height / 1.1)))
        smallest = max(1, int(size * _SMALLEST_SHARE))
        while True:
            measure = partial(self._width, face, size)
            room = max(1, int(height / (size * LEADING) + 0.15))
            lines = _wrap(measure, text, width)
            if len(lines) <= room and all(measure(line) <= width for line in lines):
                return Fitted(size, tuple(lines), cut=False)
            if size == smallest:
                kept = [*lines[: room - 1], " ".join(lines[room - 1 :])]
                cut = tuple(_cut(measure, line, width) for line in kept if line)
                return Fitted(size, cut, cut=True)
            size = max(smallest, int(size * 0.92))


def _spaced(text: str, face: Face) -> str:
    """Lemonada has no narrow space, which French puts before a question mark."""
    return text.replace("\N{NARROW NO-BREAK SPACE}", " ") if face is Face.SKETCH else text


def _wrap(measure: Callable[[str], int], text: str, width: int) -> list[str]:
    lines: list[str] = []
    for word in filter(None, text.split(" ")):
        if lines and measure(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _cut(measure: Callable[[str], int], line: str, width: int) -> str:
    if (full := measure(line)) <= width:
        return line
    kept = clusters(line)
    del kept[len(kept) * 2 * width // full + 1 :]
    while kept and measure("".join(kept) + "…") > width:
        kept.pop()
    return "".join(kept).rstrip() + "…"


Type = Fonts  # The released name.
