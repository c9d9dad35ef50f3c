"""What lies on the menu's spare stretch of table: a game in progress, and its pens."""

import pygame

from scenes.render.brush import Brush
from scenes.render.ready_made import ready_made

_SLIDE = 0.25
"""How far the sheet slides in, as a share of its height."""


def draw_poster(surface: pygame.Surface, brush: Brush, area: pygame.Rect, shown: float) -> None:
    """Paint the poster in an area of pixels. `shown` is how far its entrance has got, 0 to 1."""
    if shown:
        sheet = brush.picture(("poster", area.size), lambda: ready_made(area.size, "sheet"))
        place = area.move(0, -round(area.h * _SLIDE * (1 - min(1, shown)) ** 3))
        surface.blit(sheet, sheet.get_rect(center=place.center))
