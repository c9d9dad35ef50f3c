"""A line that the game's own font cannot draw alone, set in pieces on one baseline.

SDL_ttf shapes text with HarfBuzz, but only in one font, script and direction at a time, and it
guesses none of them.
"""

import math
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame

from game.picture.lettering import clusters, is_emoji, is_invisible
from scenes.render.code_boxes import ASCENT, DIGIT_SIZE, box_width, digits_of, draw_box
from scenes.render.direction import ordered
from scenes.render.font_files import FileFace
from scenes.render.surfaces import blank
from scenes.render.system_fonts import EMOJI, HAN, KANA, faces_with
from scenes.render.theme import OVERHANG

_OWN, _ACCENTED = "", "ACCENTED"
"""Values for a cluster's script: the game's font draws it, or it does with the accents lifted."""
_AS_EMOJI = "\N{VARIATION SELECTOR-16}"
_ABOVE = 230
"""The combining class of an accent above a letter."""
_EAST_ASIAN = "CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "HALFWIDTH", "FULLWIDTH"
_NO_SCRIPT = "Zyyy"
_SCRIPT_CODES = {
    HAN: "Hani",
    KANA: "Kana",
    EMOJI: _NO_SCRIPT,
    "LATIN": "Latn",
    "CYRILLIC": "Cyrl",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "ORIYA": "Orya",
    "TAMIL": "Taml",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "LAO": "Laoo",
    "TIBETAN": "Tibt",
    "MYANMAR": "Mymr",
    "KHMER": "Khmr",
    "SYRIAC": "Syrc",
    "NKO": "Nkoo",
    "ADLAM": "Adlm",
    "MEETEI": "Mtei",
    "CHAKMA": "Cakm",
    "HANIFI": "Rohg",
    "TIFINAGH": "Tfng",
}
"""ISO 15924 codes that are not simply the first four letters of the script's name."""
_LARGEST_PICTURE = 200
"""A size at which a font of pictures gives its largest ones."""
_MOST_TRIES = 8


class Setting(NamedTuple):
    """How a font is set up for one piece. A `face` of None is the game's own font."""

    face: FileFace | None = None
    script: str = _NO_SCRIPT
    backwards: bool = False


Opener = Callable[[Setting, int], pygame.font.Font]
"""Gives the font for a setting and a size in pixels. It raises `OSError` or `pygame.error`."""
_Drawn = tuple[pygame.Surface, int]
"""A picture, and how many of its rows lie above the baseline."""


class _Piece(NamedTuple):
    text: str
    setting: Setting | None
    """None for a character that no font has. Then `text` is the digits for its box."""
    accents: str = ""


class Typesetter:
    """Measures and draws lines in one weight. Sizes are in pixels.

    `is_own(character)` says whether the game's font has it. What that lacks comes from an installed
    font, and what they all lack is drawn as its code point in a box.
    """

    def __init__(self, font: Opener, is_own: Callable[[str], bool], weight: int) -> None:
        self._font, self._is_own, self._weight = font, is_own, weight
        self._pieces = lru_cache(256)(lambda text: tuple(self._split(text)))
        self._setting = lru_cache(1024)(self._find_setting)

    def width(self, text: str, size: int) -> int:
        """The width of what `render` gives."""
        return max(1, sum(width for _piece, width in self._measured(text, size)))

    def render(self, text: str, size: int, colour: str) -> pygame.Surface:
        """The line, with `OVERHANG` above and below where the game's font would have its edges."""
        own, margin = self._font(Setting(), size), math.ceil(size * OVERHANG)
        line = blank((self.width(text, size), own.get_height() + 2 * margin), colour)
        x, baseline = 0, margin + own.get_ascent()
        for piece, width in self._measured(text, size):
            if not piece.setting:
                digits = self._font(Setting(), round(size * DIGIT_SIZE))
                corner = x, baseline - round(size * ASCENT)
                draw_box(line, corner, piece.text, size, digits, colour)
            else:
                # SDL_ttf refuses text that has no width, and a glyph that is damaged.
                with suppress(pygame.error):
                    drawn = self._draw(piece.text, piece.setting, size, colour)
                    picture, above = self._accented(drawn, piece.accents, size, colour)
                    line.blit(picture, (x, baseline - above))
            x += width
        return line

    def _measured(self, text: str, size: int) -> Iterator[tuple[_Piece, int]]:
        for piece in self._pieces(text):
            try:
                yield piece, self._width(piece, size)
            except (OSError, pygame.error):
                # The font was uninstalled after it was chosen, or is damaged.
                for digits in map(digits_of, piece.text):
                    yield _Piece(digits, None), box_width(digits, size)

    def _split(self, text: str) -> Iterator[_Piece]:
        """The line's pieces, from left to right."""
        for run, backwards in ordered(clusters(text)):
            pieces = [
                piece
                for script, group in groupby(run, self._script_of)
                for piece in self._pieces_of(list(group), script, backwards)
            ]
            before = ""
            for at, (char, setting, _accents) in enumerate(pieces):
                if not setting:
                    pieces[at] = _Piece(digits_of(char, before), None)
                before = "" if setting else char
            yield from reversed(pieces) if backwards else pieces

    def _script_of(self, cluster: str) -> str:
        if is_emoji(cluster):
            return EMOJI
        if all(map(self._is_own, _visible(cluster))):
            above = sum(unicodedata.combining(char) == _ABOVE for char in cluster[1:])
            # The font places one accent on a small letter, and lays any other over the letter.
            small = cluster[0].islower() and cluster[0] not in "bdfhklt"
            return _ACCENTED if above > small else _OWN
        name = unicodedata.name(cluster[0], "UNKNOWN").removeprefix("EXTENDED ")
        script = name.replace("-", " ").split()[0]
        if script in _EAST_ASIAN:
            return HAN
        return EMOJI if unicodedata.category(cluster[0]) == "So" else script

    def _pieces_of(self, group: list[str], script: str, backwards: bool) -> Iterator[_Piece]:
        """In the order of reading. A piece for a box still holds its character, not its digits."""
        text, own = "".join(group), Setting(backwards=backwards)
        if script == HAN and any("ぁ" <= char <= "ヿ" for char in text):
            script = KANA
        if script == _OWN:
            yield _Piece(_visible(text), own)
        elif script == _ACCENTED:
            for cluster in map(_visible, group):
                accents = "".join(c for c in cluster[1:] if unicodedata.combining(c) == _ABOVE)
                rest = "".join(char for char in cluster[1:] if char not in accents)
                yield _Piece(cluster[0] + rest, own, accents)
        elif setting := self._setting(text, script, backwards):
            yield _Piece(text, setting)
        elif len(group) > 1:
            for cluster in group:
                yield from self._pieces_of([cluster], script, backwards)
        else:
            for char in text.replace(_AS_EMOJI, ""):
                has = self._is_own(char) and unicodedata.category(char)[0] != "M"
                yield _Piece(char, own if has else None)

    def _find_setting(self, text: str, script: str, backwards: bool) -> Setting | None:
        # Digits in a right-to-left script run the other way, and need no shaping.
        code = _SCRIPT_CODES.get(script, script[:4].title().ljust(4))
        code = _NO_SCRIPT if text.isdigit() else code
        faces = faces_with(_visible(text), script, self._weight)
        for _try, face in zip(range(_MOST_TRIES), faces, strict=False):
            setting = Setting(face, code, backwards)
            # FreeType draws some colour formats as nothing, and a file may be damaged.
            try:
                if self._open(setting, 24).render(text[:8], True, "white").get_bounding_rect():
                    return setting
            except (OSError, pygame.error):
                continue
        return None

    def _open(self, setting: Setting, size: int) -> pygame.font.Font:
        fixed = setting.face and not setting.face.scalable
        return self._font(setting, _LARGEST_PICTURE if fixed else size)

    def _zoom(self, setting: Setting, size: int) -> float:
        """What makes a font of pictures as high as the game's font. For other fonts it is 1."""
        if not setting.face or setting.face.scalable:
            return 1
        return size * 1.15 / max(1, self._open(setting, size).get_height())

    def _width(self, piece: _Piece, size: int) -> int:
        if not piece.setting:
            return box_width(piece.text, size)
        width = self._open(piece.setting, size).size(piece.text)[0]
        return round(width * self._zoom(piece.setting, size))

    def _draw(self, text: str, setting: Setting, size: int, colour: str) -> _Drawn:
        picture, above = _on_baseline(self._open(setting, size), text, colour)
        if (zoom := self._zoom(setting, size)) == 1:
            return picture, above
        scaled = max(1, round(picture.width * zoom)), max(1, round(picture.height * zoom))
        return pygame.transform.smoothscale(picture, scaled), round(above * zoom)

    def _accented(self, letter: _Drawn, accents: str, size: int, colour: str) -> _Drawn:
        """The letter with the accents stacked above it."""
        if not accents:
            return letter
        picture = blank((letter[0].width, letter[0].height + size), colour)
        ink = letter[0].get_bounding_rect().move(picture.blit(letter[0], (0, size)).topleft)
        for accent in accents:
            drawn = self._font(Setting(), size).render(f"  {accent} ", True, colour)
            part = drawn.get_bounding_rect()
            ink = part.move_to(midbottom=(ink.centerx, ink.top - size // 20))
            picture.blit(drawn, ink, part)
        return picture, letter[1] + size


def _visible(text: str) -> str:
    return "".join(char for char in text if not is_invisible(char))


def _on_baseline(font: pygame.font.Font, text: str, colour: str) -> _Drawn:
    picture = font.render(text, True, colour)
    if picture.height <= font.get_height():
        return picture, font.get_ascent()
    # SDL_ttf moves a line down to make room for tall marks, and does not say how far. An underline
    # moves with it, and under the spaces at either end there is nothing else.
    font.underline = True
    try:
        samples = [font.render(f"    {each}    ", True, colour) for each in (text, "")]
    finally:
        font.underline = False
    moved, usual = (each.subsurface(0, 0, 1, each.height).get_bounding_rect().y for each in samples)
    return picture, font.get_ascent() + moved - usual
