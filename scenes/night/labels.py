"""Titles and names on a night's sheet."""

from collections.abc import Iterator

from game.picture.inks import PENS
from game.players import Ink
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.solo.pictures import tape
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, RIGHT, Lettering, Picture, Text, Widget
from scenes.words import shortened


def heading(box: Box, title: str, note: str) -> Iterator[Widget]:
    """Gold lettering, with a quiet note to its right."""
    left, right = box.left(box.w * 0.56)
    yield Lettering(left, title, 88, align=LEFT, tilt=1)
    yield Text(right, note, 40, theme.PENCIL, align=RIGHT)


def name_tape(box: Box, name: str, ink: Ink) -> Iterator[Widget]:
    """A name on a strip of tape in its ink, as large as fits."""
    yield Picture(box, tape, (ink,))
    words = box.inset(box.h * 0.2, box.h * 0.06)
    yield Text(words, shortened(name), round(box.h * 0.6), theme.DARK, Face.SKETCH)


def ink_colour(ink: Ink) -> str:
    """For lines and words on paper."""
    return PENS[ink].on_paper
