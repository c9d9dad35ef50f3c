"""The pictures in assets/menu, which would take too long to draw while the game starts."""

import pygame

from scenes.render.surfaces import loaded


def ready_made(size: tuple[int, int], name: str, align: float = 0.5) -> pygame.Surface:
    """The picture of that name, as large as fits in `size` pixels. It is not cached.

    The surface is as wide as `size`, and `align` is the share of the spare width to its left.
    """
    art = loaded("menu", f"{name}.png")
    place = art.get_rect().fit((0, 0), size)
    picture = pygame.Surface((max(1, size[0]), max(1, place.h)), pygame.SRCALPHA)
    place.topleft = round((size[0] - place.w) * align), 0
    if place:
        pygame.transform.smoothscale(art, place.size, picture.subsurface(place))
    return picture
