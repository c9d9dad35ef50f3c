"""What lies on the menu's spare stretch of table: a game in progress, and the five characters."""

import pygame

from scenes.render.brush import Brush
from scenes.render.ready_made import ready_made

_CAST = 0.36
"""The height of the row of characters, as a share of its width."""
_SLIDE = 0.25
"""How far the sheet slides in, as a share of its height."""


def draw_poster(surface: pygame.Surface, brush: Brush, area: pygame.Rect, shown: float) -> None:
    """Paint the poster in an area of pixels. `shown` is how far its entrance has got, 0 to 1."""
    if not shown:
        return
    sheet, cast = area.copy(), area.copy()
    if area.w > 1.9 * area.h:
        sheet.w = min(round(area.h * 1.3), area.w * 2 // 5)
        cast.w, cast.left = area.w - sheet.w, sheet.right
    else:
        cast.h = round(area.w * _CAST)
        # The characters stand on the sheet's lower edge, or further in if the area is low.
        sheet.h = min(area.w, max(area.h - cast.h // 2, min(area.h, area.w * 2 // 3)))
        spare = max(0, area.h - sheet.h - cast.h)
        sheet.y, cast.bottom = area.y + spare // 3, area.bottom - spare // 3
    sheet.y -= round(sheet.h * _SLIDE * (1 - min(1, shown)) ** 3)
    for name, place in ("sheet", sheet), ("cast", cast):
        picture = _kept(brush, name, place.size)
        surface.blit(picture, picture.get_rect(center=place.center))


def _kept(brush: Brush, name: str, size: tuple[int, int]) -> pygame.Surface:
    return brush.kept(("poster", name, size), lambda: (ready_made(size, name), (0, 0)))[0]
