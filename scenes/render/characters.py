"""Pictures of the five computer characters, and of a person's pen, in any ink and mood.

Each is one file in assets/characters, with one element to a line. A line whose class lists moods
is drawn only in those. The files are in red, whose shades are swapped for those of the ink.
"""

import re
from enum import StrEnum
from functools import cache
from pathlib import Path

import pygame

import assets
from game.picture import svg
from game.picture.inks import PENS, blend, mark
from game.players import Ink, Level
from scenes.render.brush import Brush, rasterise
from scenes.render.stickers import sticker


class Mood(StrEnum):
    """The look on a character's face."""

    CALM = "calm"
    BLINKING = "blinking"
    THINKING = "thinking"
    GLOATING = "gloating"
    GAPING = "gaping"
    CHEERING = "cheering"
    RUEFUL = "rueful"


_CAST = {
    None: ("pen", Ink.RED),
    Level.BEGINNER: ("smudge", Ink.PINK),
    Level.EASY: ("stub", Ink.AMBER),
    Level.MEDIUM: ("rollo", Ink.GREEN),
    Level.HARD: ("snips", Ink.PURPLE),
    Level.MASTER: ("old-blot", Ink.BLUE),
}
"""Each character's file, and the ink that it wears while it has no seat."""

_SIDE, _MARGIN = 304, 14
"""A file's width and height, and the room around it for the border and the shadow."""

FEET = 0.93
"""How far down its picture a character stands, as a share of the picture's height."""


def character(
    brush: Brush, level: Level | None, ink: Ink | None, mood: Mood, size: int
) -> pygame.Surface:
    """A cached square picture, `size` pixels wide with its white border. Do not draw on it.

    A `level` of None is a person, who appears as a pen. An `ink` of None is the character's own.
    """

    def make() -> pygame.Surface:
        scale = size / (_SIDE + 2 * _MARGIN)
        corner = _MARGIN * scale, (_MARGIN - 3) * scale
        return sticker((size, size), scale, corner, markup(level, ink, mood), border=7)

    return brush.picture(("character", level, ink, mood, size), make)


def own_ink(level: Level) -> Ink:
    """The ink that a character wears while it has no seat, and takes when it is free to choose."""
    return _CAST[level][1]


@cache
def head_of(level: Level | None) -> tuple[float, float]:
    """Where a cheering character wears a hat, as shares of its picture's width and height."""
    side, across = 64, 0.72 if level is Level.MEDIUM else 0.5
    scale = side / (_SIDE + 2 * _MARGIN)
    body = markup(level, None, Mood.CHEERING)
    picture = rasterise((side, side), scale, (_MARGIN * scale,) * 2, body)
    return across, picture.subsurface(side * across + 3, 0, 1, side).get_bounding_rect().top / side


def markup(level: Level | None, ink: Ink | None, mood: Mood) -> str:
    """A character as SVG elements, in a square of 304 units."""
    name, own = _CAST[level]
    ink = ink or own
    shown = (line for moods, line in _lines(name) if not moods or mood in moods)
    shades = dict(zip(_RED_SHADES, _shades(ink), strict=True))
    body = re.sub("|".join(shades), lambda found: shades[found[0]], "".join(shown))
    badge = svg.elements((mark(ink, (0, 0), 13, "#FFFFFF"),))
    return re.sub('(<g id="mark"[^>]*>)', lambda found: found[1] + badge, body)


_RED_SHADES = "#8C2316", "#C8321F", "#E45E4C", "#FF8A78", "#FFB9AE"


def _shades(ink: Ink) -> tuple[str, ...]:
    """Five shades of an ink, from dark to pale."""
    full, light = PENS[ink].on_paper, PENS[ink].on_card
    if ink is Ink.BLACK:  # Pure black would swallow the outlines.
        full = blend(light, full, 0.2)
    dark, pale = blend(full, "#000000", 0.7), blend(light, "#FFFFFF", 0.6)
    return dark, full, blend(light, full, 0.5), light, pale


@cache
def _lines(name: str) -> list[tuple[list[str], str]]:
    """The lines inside a character's file, each with the moods that it is limited to."""
    text = Path(assets.path("characters", f"{name}.svg")).read_text(encoding="utf-8")
    return [
        (" ".join(re.findall('class="([^"]*)"', line)).split(), line.replace(' display="none"', ""))
        for line in text.splitlines()[1:-1]
    ]
