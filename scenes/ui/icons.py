"""Line icons, drawn between -1 and 1."""

import math
from functools import cache

from game.picture.inks import PENS, mark
from game.picture.primitives import Drawing, Path, Style
from game.players import Ink
from game.vectors import Vector, polar


def _arc(middle: Vector, radius: float, start: float, end: float) -> tuple[Vector, ...]:
    angles = (math.radians(start + (end - start) * step / 20) for step in range(21))
    return tuple(polar(middle, angle, radius) for angle in angles)


def _flipped(parts: tuple[tuple[Vector, ...], ...]) -> tuple[tuple[Vector, ...], ...]:
    return tuple(tuple((-x, y) for x, y in part) for part in parts)


@cache
def icon(name: str, colour: str) -> Drawing:
    """The icon of that name, around the origin. Raises KeyError for an unknown name."""
    strokes = _strokes()[name]
    if name == "play":
        return (Path(strokes, Style(colour, 0.22, colour), closed=True),)
    return (Path(strokes, Style(colour, 0.4 if name == "pause" else 0.22)),)


@cache
def _strokes() -> dict[str, tuple[tuple[Vector, ...], ...]]:
    undo = (
        ((-0.45, -0.9), (-1, -0.35), (-0.45, 0.2)),
        ((-1, -0.35), *_arc((0.35, 0.27), 0.62, -90, 90), (-0.25, 0.89)),
    )
    back = (((0.3, -0.75), (-0.4, 0), (0.3, 0.75)),)
    minus = (((-0.75, 0), (0.75, 0)),)
    first = (((0.6, -0.75), (-0.1, 0), (0.6, 0.75)), ((-0.6, -0.75), (-0.6, 0.75)))
    tray = (-0.8, 0.05), (-0.8, 0.88), (0.8, 0.88), (0.8, 0.05)
    corners = [(x, y) for x in (-0.85, 0.85) for y in (-0.85, 0.85)]
    return {
        "undo": undo,
        "redo": _flipped(undo),
        "back": back,
        "next": _flipped(back),
        "minus": minus,
        "plus": (*minus, ((0, -0.75), (0, 0.75))),
        "menu": tuple(((-0.85, y), (0.85, y)) for y in (-0.68, 0, 0.68)),
        "close": (((-0.65, -0.65), (0.65, 0.65)), ((-0.65, 0.65), (0.65, -0.65))),
        "fit": tuple(((x, y * 0.4), (x, y), (x * 0.4, y)) for x, y in corners),
        "zoom": (
            _arc((-0.2, -0.2), 0.72, 0, 360),
            ((0.35, 0.35), (0.9, 0.9)),
            ((-0.48, -0.2), (0.08, -0.2)),
            ((-0.2, -0.48), (-0.2, 0.08)),
        ),
        "hint": (
            ((-0.32, 0.5), *_arc((0, -0.3), 0.68, 130, 410), (0.32, 0.5), (-0.32, 0.5)),
            ((-0.25, 0.92), (0.25, 0.92)),
        ),
        "accept": (((-0.85, 0.05), (-0.3, 0.62), (0.85, -0.62)),),
        "shift": (((-0.75, 0), (0, -0.8), (0.75, 0)), ((0, -0.8), (0, 0.8))),
        "erase": (
            ((-1.1, 0), (-0.45, -0.72), (1.05, -0.72), (1.05, 0.72), (-0.45, 0.72), (-1.1, 0)),
            ((-0.05, -0.27), (0.5, 0.27)),
            ((-0.05, 0.27), (0.5, -0.27)),
        ),
        "first": first,
        "last": _flipped(first),
        "play": (((-0.5, -0.8), (0.8, 0), (-0.5, 0.8), (-0.5, -0.8)),),
        "pause": tuple(((x, -0.6), (x, 0.6)) for x in (-0.36, 0.36)),
        "trash": (
            ((-0.85, -0.55), (0.85, -0.55)),
            ((-0.3, -0.55), (-0.3, -0.92), (0.3, -0.92), (0.3, -0.55)),
            ((-0.62, -0.55), (-0.5, 0.92), (0.5, 0.92), (0.62, -0.55)),
        ),
        "picture": (
            ((-1, -0.8), (1, -0.8), (1, 0.8), (-1, 0.8), (-1, -0.8)),
            ((-1, 0.55), (-0.35, -0.15), (0.15, 0.35), (0.5, 0.05), (1, 0.5)),
        ),
        "globe": (
            _arc((0, 0), 0.92, 0, 360),
            tuple((x * 0.42, y) for x, y in _arc((0, 0), 0.92, 0, 360)),
            ((-0.92, 0), (0.92, 0)),
        ),
        "trophy": (
            ((-0.52, -0.88), (0.52, -0.88), *_arc((0, -0.2), 0.52, 0, 180), (-0.52, -0.88)),
            _arc((-0.58, -0.3), 0.38, 90, 270),
            _arc((0.58, -0.3), 0.38, -90, 90),
            ((0, 0.32), (0, 0.88)),
            ((-0.45, 0.88), (0.45, 0.88)),
        ),
        "lock": (
            ((-0.72, -0.1), (0.72, -0.1), (0.72, 0.9), (-0.72, 0.9), (-0.72, -0.1)),
            ((-0.42, -0.1), *_arc((0, -0.5), 0.42, 180, 360), (0.42, -0.1)),
        ),
        "flag": (((-0.65, 0.92), (-0.65, -0.88), (0.8, -0.38), (-0.65, 0.12)),),
        "graph": (
            ((-0.9, -0.85), (-0.9, 0.85), (0.9, 0.85)),
            ((-0.5, 0.35), (-0.05, -0.2), (0.3, 0.1), (0.85, -0.6)),
        ),
        "clock": (_arc((0, 0), 0.9, 0, 360), ((0, -0.5), (0, 0), (0.38, 0.26))),
        "question": ((*_arc((0, -0.42), 0.48, 180, 430), (0, 0.35)), ((0, 0.82), (0, 0.86))),
        "sliders": tuple(
            part
            for x, y in ((-0.35, -0.62), (0.4, 0), (-0.15, 0.62))
            for part in (((-0.9, y), (0.9, y)), ((x, y - 0.22), (x, y + 0.22)))
        ),
        "table": (
            ((-0.5, -0.45), (0.5, -0.45), (0.5, 0.45), (-0.5, 0.45), (-0.5, -0.45)),
            *(((-0.28, y), (0.28, y)) for y in (-0.9, 0.9)),
            *(((x, -0.25), (x, 0.25)) for x in (-0.95, 0.95)),
        ),
        "page": (
            ((-0.7, -0.92), (0.25, -0.92), (0.7, -0.45), (0.7, 0.92), (-0.7, 0.92), (-0.7, -0.92)),
            *(((-0.3, y), (0.3, y)) for y in (-0.05, 0.42)),
        ),
        "pencil": (
            (
                (-0.85, 0.85),
                (-0.7, 0.25),
                (0.42, -0.87),
                (0.87, -0.42),
                (-0.25, 0.7),
                (-0.85, 0.85),
            ),
        ),
        "people": (
            _arc((-0.3, -0.42), 0.36, 0, 360),
            _arc((-0.3, 0.88), 0.66, 180, 360),
            _arc((0.42, -0.42), 0.36, -80, 80),
            _arc((0.4, 0.88), 0.66, 285, 360),
        ),
        "share": (tray, ((0, 0.35), (0, -0.9)), ((-0.42, -0.5), (0, -0.92), (0.42, -0.5))),
        "open": (
            ((-0.95, 0.75), (-0.95, -0.75), (-0.3, -0.75), (0, -0.4), (0.95, -0.4), (0.95, 0.75)),
            ((-0.95, 0.75), (0.95, 0.75)),
        ),
        "power": (_arc((0, 0.1), 0.82, -50, 230), ((0, -0.95), (0, 0))),
    }


@cache
def ink_mark(ink: Ink, colour: str | None = None) -> Drawing:
    """The shape that stands for an ink, at an icon's size, by default in the ink's own colour."""
    return (mark(ink, (0, 0), 0.92, colour or PENS[ink].on_card),)
