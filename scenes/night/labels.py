"""Titles and names on a night's sheet."""

from collections.abc import Iterator

from game.picture.inks import PENS
from game.players import Ink
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.solo.pictures import tape
from scenes.ui.layout import Box
from scenes.ui.widgets import CENTRE, LEFT, RIGHT, Lettering, Picture, Text, Widget
from scenes.words import shortened

_LETTERS_PER_SIZE = 2.1
"""Narrow letters fit at this many to each unit of the type's size. Wider ones shrink further."""


def heading(box: Box, title: str, note: str) -> Iterator[Widget]:
    """Gold lettering, with a quiet note to its right."""
    left, right = box.left(box.w * 0.56)
    yield Lettering(left, title, 88, align=LEFT, tilt=1)
    yield Text(right, note, 40, theme.PENCIL, align=RIGHT)


def name_tape(box: Box, name: str, ink: Ink) -> Iterator[Widget]:
    """A name on a strip of tape in its ink, as large as fits."""
    yield Picture(box, tape, (ink,))
    words = box.inset(box.h * 0.2, box.h * 0.06)
    yield name_text(words, name, box.h * 0.6)


def name_text(
    box: Box,
    name: str,
    most: float,
    colour: str = theme.DARK,
    face: Face = Face.SKETCH,
    align: float = CENTRE,
) -> Text:
    """A name in type of at most that size. A long one starts smaller, so that it is not cut."""
    name = shortened(name)
    size = min(most, max(26, _LETTERS_PER_SIZE * box.w / len(name)))
    return Text(box, name, round(size), colour, face, align)


def ink_colour(ink: Ink) -> str:
    """For lines and words on paper."""
    return PENS[ink].on_paper
