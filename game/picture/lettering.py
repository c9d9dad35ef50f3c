"""Text for a picture, players' names included: cleaned of controls, and fitted without a font."""

import unicodedata
from itertools import accumulate
from typing import NamedTuple

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_SMALLEST_SHARE = 0.62
_JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling of Persian words and of many emoji."""
_NOT_XML = "\ufffe\uffff"


class Area(NamedTuple):
    """A rectangle by its top left corner, width and height."""

    x: float
    y: float
    w: float
    h: float


class Caption(NamedTuple):
    """One line of bold text, which shrinks and is then cut to stay inside its area."""

    area: Area
    text: str
    size: float
    colour: str
    align: float
    """`LEFT`, `CENTRE` or `RIGHT`."""
    sketched: bool = False
    """Set in the title's font."""


def plain(text: str) -> str:
    """The text on one line, without control characters, direction overrides or lone surrogates."""
    kept = (
        char
        for char in " ".join(text.split())
        if char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
        if char not in _NOT_XML
    )
    return unicodedata.normalize("NFC", "".join(kept))


def fitted(caption: Caption) -> Caption:
    """The caption made `plain`, then shrunk and if need be cut short to fit its area's width.

    Widths are estimated, because whatever shows an SVG may use a font of its own.
    """
    text, room = plain(caption.text), caption.area.w
    ends = list(accumulate(map(_ems, text), initial=0.0))
    if ends[-1] * caption.size <= room:
        return caption._replace(text=text)
    if (size := room / ends[-1]) < caption.size * _SMALLEST_SHARE:
        size = caption.size * _SMALLEST_SHARE
        fitting = sum(end + 1 <= room / size for end in ends[1:])
        text = text[:fitting].rstrip() + "…"
    return caption._replace(text=text, size=size)


def _ems(char: str) -> float:
    """A little more than the width of a letter in a bold sans-serif."""
    if char in _JOINERS or unicodedata.combining(char):
        return 0
    if unicodedata.east_asian_width(char) in "WF":
        return 1.2
    letter = unicodedata.normalize("NFD", char)[0]
    if letter in " !',.:;Iijl|":
        return 0.32
    if letter in "()-/frt":
        return 0.46
    if letter in "%@MWmw" or not (letter.isascii() or letter.islower()):
        return 1.05
    return 0.66 if letter.isascii() and not letter.isupper() else 0.79
