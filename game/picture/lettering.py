"""Text for a picture, players' names included: cleaned of controls, and fitted without a font."""

import re
import unicodedata
from itertools import accumulate
from typing import NamedTuple

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_SMALLEST_SHARE = 0.62
_SKETCHED_WIDTH = 1.2
"""How much wider the title's font is than the other."""
_JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling of Persian words and of many emoji."""
_NOT_XML = "\ufffe\uffff"
_REGION_FLAG = re.compile("(\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f)")
"""A flag such as Scotland's is a black flag, and then the region in invisible letters."""
_INVISIBLE = re.compile("[\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e01ef]")
_EMOJI = re.compile("[\U0001f000-\U0001faff]|.\ufe0f|.\u20e3")
_SKIN_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")
_FLAG_LETTERS = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_VOWELS_BEFORE = "เแโใไເແໂໃໄ"
"""Thai and Lao vowels that are written before their consonant."""
_VOWELS_AFTER = "ำຳ"
_VIRAMA = 9
"""The combining class of the sign that ties two consonants together, in Indic scripts."""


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
    return harmless(" ".join(text.split()))


def harmless(text: str) -> str:
    """As `plain`, but spaces stay as they are."""
    kept = (
        char
        for at, part in enumerate(_REGION_FLAG.split(text))
        for char in part
        if at % 2 or char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
        if char not in _NOT_XML
    )
    return unicodedata.normalize("NFC", "".join(kept))


def is_invisible(char: str) -> bool:
    """Whether a character only changes the look of its neighbours, as a joiner does."""
    return bool(_INVISIBLE.match(char))


def is_emoji(cluster: str) -> bool:
    """Whether one of `clusters` asks to be drawn as an emoji."""
    return bool(_EMOJI.match(cluster))


def clusters(text: str) -> list[str]:
    """The text in the smallest parts between which it may be cut.

    One part is a letter with its marks, a group of tied consonants, or a whole emoji.
    """
    parts: list[str] = []
    for char in text:
        if parts and _continues(parts[-1], char):
            parts[-1] += char
        else:
            parts.append(char)
    return parts


def _continues(cluster: str, char: str) -> bool:
    if char.isascii() or cluster == " ":
        return False
    kind, last = unicodedata.category(char), cluster[-1]
    if kind[0] == "M" or is_invisible(char) or char in _VOWELS_AFTER or _SKIN_TONE.match(char):
        return True
    if kind == "Lo":
        sign = cluster.rstrip("\u200d")[-1:] or last
        # In Tamil the sign is a dot that stays in sight, and the consonants stand apart.
        tied = unicodedata.combining(sign) == _VIRAMA and sign != "\N{TAMIL SIGN VIRAMA}"
        return tied or last in _VOWELS_BEFORE
    joined = last == "\u200d" and kind in ("So", "Sm", "Cn")
    return joined or bool(_FLAG_LETTERS.fullmatch(cluster + char))


def start_of(text: str, most: int) -> str:
    """As many of the first `clusters` as fit in `most` characters.

    If even the first does not fit, it is cut.
    """
    if len(text) <= most:
        return text
    return "".join(clusters(text[: most + 1])[:-1]) or text[:most]


def fitted(caption: Caption) -> Caption:
    """The caption made `plain`, then shrunk and if need be cut short to fit its area's width.

    Widths are estimated, because whatever shows an SVG may use a font of its own.
    """
    text, room = plain(caption.text), caption.area.w
    parts = clusters(text)
    width = _SKETCHED_WIDTH if caption.sketched else 1
    ends = list(accumulate((width * _cluster_ems(part) for part in parts), initial=0.0))
    if ends[-1] * caption.size <= room:
        return caption._replace(text=text)
    if (size := room / ends[-1]) < caption.size * _SMALLEST_SHARE:
        size = caption.size * _SMALLEST_SHARE
        fitting = sum(end + 1 <= room / size for end in ends[1:])
        text = "".join(parts[:fitting]).rstrip() + "…"
    return caption._replace(text=text, size=size)


def _cluster_ems(cluster: str) -> float:
    return 1.3 if is_emoji(cluster) else sum(map(_ems, cluster))


def _ems(char: str) -> float:
    """A little more than the width of a letter in a bold sans-serif."""
    if is_invisible(char) or unicodedata.category(char) in ("Mn", "Me"):
        return 0
    if unicodedata.name(char, "").startswith(("ARABIC", "HEBREW", "THAI", "DEVANAGARI")):
        return 0.72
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
