"""Lines that are not ink: a plan in pencil, and the fine dots of a way to close a ring."""

from collections.abc import Sequence
from itertools import pairwise

import pygame

from game.geometry import Point
from game.picture.inks import PENCIL
from game.picture.primitives import Path, Style, segment
from scenes.render.sheet_view import SheetView

_CROSS = ((-55, -55), (55, 55)), ((-55, 55), (55, -55))


def pencil_lines(
    surface: pygame.Surface, view: SheetView, path: Sequence[Point], *, blocked: bool = False
) -> None:
    """A path in pencil, with a cross where each dot will go. A `blocked` one is broken and pale."""
    style = Style(PENCIL, 17 * view.weight, opacity=0.62)
    if blocked:
        style = style._replace(opacity=0.4, dash=(110, 110))
    for a, b in pairwise(path):
        view.paint(surface, (segment(a, b, style),))
    for corner in () if blocked else path[1:-1]:
        view.stamp(surface, (Path(_CROSS, style._replace(opacity=0.9)),), corner)


def dotted(surface: pygame.Surface, view: SheetView, path: Sequence[Point], colour: str) -> None:
    """A path in fine dots of a colour."""
    style = Style(colour, 26 * view.weight, opacity=0.5, dash=(1, 84))
    for a, b in pairwise(path):
        view.paint(surface, (segment(a, b, style),))
