"""Stars: those of the ladder, and those of a task well done."""

import math
from functools import cache

from game.picture.inks import PENS
from game.picture.primitives import Drawing, Path, Style
from game.players import Ink
from game.vectors import Vector, polar
from scenes.render import theme


def star_corners(
    at: Vector, points: int, outer: float, inner: float, tilt: float = -math.pi / 2
) -> tuple[Vector, ...]:
    """One of its points lies at an angle of `tilt` radians, which by default is up."""
    steps = range(2 * points)
    return tuple(polar(at, tilt + math.pi * n / points, inner if n % 2 else outer) for n in steps)


def gold_star(tilt: float) -> Drawing:
    """Of radius 1, with one point at an angle of `tilt` radians."""
    look = Style(PENS[Ink.AMBER].on_paper, 0.1, theme.MAIN)
    return (Path((star_corners((0, 0), 5, 1, 0.48, tilt),), look, closed=True),)


@cache
def star(*, earned: bool) -> Drawing:
    """About 1 in radius. An earned one is gold with a heavy edge, and any other only an outline."""
    corners = star_corners((0, 0.08), 5, 1.08, 0.52)
    look = Style(theme.OCHRE, 0.16, "#FFC431") if earned else Style("#8A8373", 0.08, theme.WHITE)
    return tuple(Path((corners,), each, closed=True) for each in (Style(theme.ON_INK, 0.42), look))
