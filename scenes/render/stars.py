"""The stars of the ladder."""

import math
from functools import cache

from game.picture.primitives import Drawing, Path, Style
from game.vectors import polar
from scenes.render import theme


@cache
def star(*, earned: bool) -> Drawing:
    """About 1 in radius. An earned one is gold with a heavy edge, and any other only an outline."""
    corners = tuple(
        polar((0, 0.08), math.pi * (at / 5 - 0.5), 0.52 if at % 2 else 1.08) for at in range(10)
    )
    look = Style(theme.OCHRE, 0.16, "#FFC431") if earned else Style("#8A8373", 0.08, theme.WHITE)
    return tuple(Path((corners,), each, closed=True) for each in (Style(theme.ON_INK, 0.42), look))
