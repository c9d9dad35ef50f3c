"""Under even dice, the faces that a player has left, as their card shows them."""

from collections.abc import Iterator
from typing import NamedTuple

from game.dice import FACES
from scenes.render import theme
from scenes.render.die import die
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.widgets import Art, Plate, Text, Widget

_SMALLEST_DIE = 34
"""In layout units. Below this, digits are easier to read than pips."""


class Faces(NamedTuple):
    """The faces that a player has still to roll, and the one that they are drawing with, if any."""

    left: tuple[int, ...]
    now: int | None = None


def face_row(box: Box, faces: Faces) -> Iterator[Widget]:
    """Six places in a row. A face that is used leaves a dot, and the one in use is gold."""
    for value, cell in zip(FACES, box.grid(len(FACES), 1, 2), strict=True):
        side = min(cell.w, cell.h)
        square = cell.centred(side, side)
        in_use = value == faces.now
        if not (in_use or value in faces.left):
            yield Plate(square.centred(6, 6), theme.DISABLED, radius=3)
        elif side < _SMALLEST_DIE:
            yield Plate(square, theme.MAIN if in_use else theme.TEXT, radius=side / 4)
            yield Text(cell, str(value), 20, theme.DARK, Face.HEAVY)
        else:
            yield from [Plate(square, theme.MAIN, radius=side / 4)] * in_use
            yield Art(square, die(value), (2.8, 2.8))
