"""The picture of a page: grainy paper on a backing sheet that lies a little askew."""

import pygame

from scenes.render import theme
from scenes.render.paper import coarseness, paint_paper
from scenes.render.surfaces import blank
from scenes.ui.layout import Box
from scenes.ui.plates import plate_sprite
from scenes.ui.widgets import Slab

_ASKEW = (-15, -5), (6, -15), (15, 7), (-6, 15)
"""How far the backing sheet's corners are from the page's, clockwise, in layout units."""


def leaf(size: tuple[int, int], unit: float) -> pygame.Surface:
    """A page of `size` pixels, in the middle of a larger surface. `unit` is `Screen.unit`."""
    look = Slab(Box(0, 0, 0, 0), theme.PAPER, radius=4, depth=0, shadow=6)
    paper, (x, y) = plate_sprite(look, size, unit)
    margin = round(18 * unit)
    page = pygame.Rect((margin, margin), size)
    picture = blank(page.inflate(2 * margin, 2 * margin).size, theme.LETTER_SIDE)
    own = page.topleft, page.topright, page.bottomright, page.bottomleft
    corners = [pygame.Vector2(by) * unit + at for at, by in zip(own, _ASKEW, strict=True)]
    pygame.draw.aalines(picture, theme.LETTER_SIDE, True, corners)
    pygame.draw.polygon(
        picture, theme.LETTER_SIDE, [at.move_towards(page.center, 1) for at in corners]
    )
    picture.blit(paper, page.move(x, y))
    paint_paper(picture, page.inflate(-2, -2), coarseness((round(1080 * unit),) * 2))
    return picture
