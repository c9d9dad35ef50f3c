"""A result picture as a self-contained SVG file: its words stay text, and its fonts are inside."""

import unicodedata
from base64 import b64encode
from html import escape

from game.picture.inks import STICKER
from game.picture.lettering import CENTRE, LEFT, RIGHT, Caption, fitted, plain
from game.picture.primitives import (
    NUMERAL_EDGE,
    NUMERAL_SLANT,
    Badge,
    Label,
    Numeral,
    Style,
    labels_of,
)
from game.picture.result_picture import TITLE, BareSheet, ResultPicture
from game.picture.svg import elements, placed
from game.vectors import Vector

_BOLD, _SKETCH = "Inter", "Lemonada"
_FALLBACKS = "Helvetica, Arial, sans-serif"
_ANCHORS = {LEFT: "start", CENTRE: "middle", RIGHT: "end"}
_OUTLINE = "#2C1812"
_GRAIN = 448
"""The side of a tile of the paper, in the picture's units."""
_BASELINE = 0.364
"""How far below a line's middle its baseline is, in ems. Some viewers lack `dominant-baseline`."""


def standalone(
    keepsake: ResultPicture,
    bold_font: bytes,
    sketch_font: bytes,
    wood: bytes = b"",
    grain: bytes = b"",
) -> str:
    """The text of the SVG file. The fonts are the contents of TrueType or OpenType files.

    `wood` and `grain` are those of PNG files, for the table and for a tile of the paper. Without
    them, each is of one colour.
    """
    width, height = keepsake.size
    root = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round"'
        f' font-family="{_BOLD}, {_FALLBACKS}" font-weight="bold">'
    )
    ink = elements(keepsake.ink) + "".join(map(_label, labels_of(keepsake.ink)))
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        root,
        f"<title>{TITLE}</title>",
        f"<desc>{escape(plain(keepsake.description))}</desc>",
        f'<rect width="{width}" height="{height}" fill="{keepsake.table}"/>',
        _image(wood, keepsake.size) if wood else "",
        elements(keepsake.furniture),
        _paper(keepsake, grain) if grain else "",
        placed(ink, keepsake.corner, keepsake.scale),
        *(_caption(number, fitted(each)) for number, each in enumerate(keepsake.captions)),
        f"<style>{_font_face(_BOLD, bold_font)}\n{_font_face(_SKETCH, sketch_font)}</style>",
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def _image(png: bytes, size: tuple[int, int]) -> str:
    return (
        f'<image width="{size[0]}" height="{size[1]}" preserveAspectRatio="none"'
        f' href="data:image/png;base64,{b64encode(png).decode()}"/>'
    )


def _paper(keepsake: ResultPicture, grain: bytes) -> str:
    tile = f'id="grain" width="{_GRAIN}" height="{_GRAIN}" patternUnits="userSpaceOnUse"'
    sheets = (each for each in keepsake.furniture if isinstance(each, BareSheet))
    # A viewer that cannot show the pattern still has the plain sheet under it.
    grainy = tuple(each._replace(style=Style(fill="url(#grain)")) for each in sheets)
    return f"<pattern {tile}>{_image(grain, (_GRAIN, _GRAIN))}</pattern>{elements(grainy)}"


def _label(label: Label) -> str:
    (x, y), text, size, colour = label
    if isinstance(label, Badge):
        w, h = label.pill
        pill = (
            f'<rect x="{x - w / 2:.0f}" y="{y - h / 2:.0f}" width="{w:.0f}" height="{h:.0f}"'
            f' rx="{0.42 * h:.0f}" fill="{colour}"{_edged(STICKER, 0.08 * h)}/>'
        )
        return pill + _text(label.at, plain(text), size, STICKER, CENTRE, ' word-spacing="-.1em"')
    extra = ""
    if isinstance(label, Numeral):
        tilt = f"rotate({-NUMERAL_SLANT} {x:.0f} {y:.0f})"
        extra = f' font-style="italic" transform="{tilt}"{_edged(STICKER, size * NUMERAL_EDGE)}'
    return _text(label.at, plain(text), size, colour, CENTRE, extra)


def _edged(colour: str, width: float) -> str:
    return f' stroke="{colour}" stroke-width="{2 * width:.1f}" paint-order="stroke"'


def _caption(number: int, caption: Caption) -> str:
    """Clipped, so that no choice of font lets a name run over its neighbours."""
    (x, y, w, h), text, size, colour, align, sketched = caption
    # Arabic tails and Thai tone marks reach further down and up than Latin letters.
    edges = f'x="{x - 4:.1f}" y="{y - 8:.1f}" width="{w + 8:.1f}" height="{h + 16:.1f}"'
    extra = f' clip-path="url(#area{number})"'
    if sketched:
        extra += f" font-family=\"'{_SKETCH}', {_BOLD}, {_FALLBACKS}\""
    if number == 0 and text == TITLE:
        extra += _edged(_OUTLINE, size / 16)
    words = _text((x + w * align, y + h / 2), _ellipses_tied(text), size, colour, align, extra)
    return f'<clipPath id="area{number}"><rect {edges}/></clipPath>{words}'


def _ellipses_tied(text: str) -> str:
    """Without a right-to-left mark after it, an Arabic name's ellipsis would stand at its start."""
    tied, backwards = "", False
    for char in text:
        if (kind := unicodedata.bidirectional(char)) in ("L", "R", "AL"):
            backwards = kind != "L"
        tied += "…\N{RIGHT-TO-LEFT MARK}" if char == "…" and backwards else char
    return tied


def _text(at: Vector, text: str, size: float, colour: str, align: float, extra: str = "") -> str:
    return (
        f'<text x="{at[0]:.1f}" y="{at[1] + size * _BASELINE:.1f}" font-size="{size:.1f}"'
        f' fill="{colour}" text-anchor="{_ANCHORS[align]}"{extra}>{escape(text)}</text>'
    )


def _font_face(family: str, font: bytes) -> str:
    source = f"url(data:font/sfnt;base64,{b64encode(font).decode()})"
    return f'@font-face {{font-family: "{family}"; font-weight: bold; src: {source}}}'
