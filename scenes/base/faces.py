"""Under even dice, the faces that a player has left, as their card shows them."""

from collections.abc import Iterator
from typing import NamedTuple

from game.dice import FACES
from game.picture.inks import blend
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.render.props import flat_face
from scenes.ui.layout import Box
from scenes.ui.widgets import Picture, Plate, Text, Widget

_SMALLEST_DIE = 30
"""In layout units. Below this, digits are easier to read than pips."""


class Faces(NamedTuple):
    """The faces that a player has still to roll, and the one that they are drawing with, if any."""

    left: tuple[int, ...]
    now: int | None = None


def face_row(box: Box, faces: Faces, ground: str) -> Iterator[Widget]:
    """Six places in a row, on a card of the colour `ground`.

    A face that is used leaves a trace, and the one in use is gold.
    """
    paper = ground == theme.PAPER
    trace = theme.PENCIL if paper else theme.ON_INK
    side = min(box.h, (box.w - 10) / len(FACES))
    gap = min(side, (box.w - side * len(FACES)) / (len(FACES) - 1))
    for number, value in enumerate(FACES):
        square = Box(box.x + number * (side + gap), box.middle[1] - side / 2, side, side)
        fill = theme.MAIN if value == faces.now else theme.WHITE
        used = value != faces.now and value not in faces.left
        if side >= _SMALLEST_DIE:
            yield Picture(square, flat_face, (value, trace, ground) if used else (value, fill))
        elif used:
            yield Plate(square.centred(6, 6), blend(trace, ground, 0.6), radius=3)
        else:
            yield Plate(square, fill, theme.RULE if paper else None, side / 4, 1.5)
            yield Text(square.inset(0, -2), str(value), 19, theme.DARK, Face.HEAVY)
