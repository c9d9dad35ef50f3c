"""A result picture as a self-contained SVG file: its words stay text, and its fonts are inside."""

import unicodedata
from base64 import b64encode
from html import escape

from game.picture.lettering import CENTRE, LEFT, RIGHT, Caption, fitted, plain
from game.picture.primitives import Label, labels_of
from game.picture.result_picture import TITLE, ResultPicture
from game.picture.svg import elements, placed
from game.vectors import Vector

_BOLD, _SKETCH = "Inter", "Lemonada"
_FALLBACKS = "Helvetica, Arial, sans-serif"
_ANCHORS = {LEFT: "start", CENTRE: "middle", RIGHT: "end"}
_BASELINE = 0.364
"""How far below a line's middle its baseline is, in ems. Some viewers lack `dominant-baseline`."""


def standalone(keepsake: ResultPicture, bold_font: bytes, sketch_font: bytes) -> str:
    """The text of the SVG file. The fonts are the contents of TrueType or OpenType files."""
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
        elements(keepsake.furniture),
        placed(ink, keepsake.corner, keepsake.scale),
        *(_caption(number, fitted(each)) for number, each in enumerate(keepsake.captions)),
        f"<style>{_font_face(_BOLD, bold_font)}\n{_font_face(_SKETCH, sketch_font)}</style>",
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def _label(label: Label) -> str:
    return _text(label.at, plain(label.text), label.size, label.colour, CENTRE)


def _caption(number: int, caption: Caption) -> str:
    """Clipped, so that no choice of font lets a name run over its neighbours."""
    (x, y, w, h), text, size, colour, align, sketched = caption
    # Arabic tails and Thai tone marks reach further down and up than Latin letters.
    edges = f'x="{x - 4:.1f}" y="{y - 8:.1f}" width="{w + 8:.1f}" height="{h + 16:.1f}"'
    extra = f' clip-path="url(#area{number})"'
    if sketched:
        extra += f" font-family=\"'{_SKETCH}', {_BOLD}, {_FALLBACKS}\""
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
