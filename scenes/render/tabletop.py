"""The walnut table under its lamp, which lies beneath every scene."""

from functools import lru_cache

import pygame

from scenes.render.surfaces import loaded, quarter_turned


def paint_table(surface: pygame.Surface, area: pygame.Rect | None = None) -> None:
    """Paint the table into an area of a surface, or all of it. The table fills the surface."""
    area = surface.get_rect() if area is None else area
    surface.blit(table_picture(surface.size), area, area)


@lru_cache(maxsize=1)
def table_picture(size: tuple[int, int]) -> pygame.Surface:
    """The whole table at a size in pixels, with its planks along the longer side.

    The last one is kept, so do not draw on it.
    """
    return new_table(size, turned=size[1] > size[0])


def new_table(size: tuple[int, int], *, turned: bool = False) -> pygame.Surface:
    """A table to draw on. Its planks run across, unless it is `turned`."""
    wood = loaded("textures", "table.png", opaque=True)
    return pygame.transform.smoothscale(quarter_turned(wood, turned), size)
