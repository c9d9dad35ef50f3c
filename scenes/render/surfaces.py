"""Surfaces in the two pixel formats that blit quickly. Unlike `convert()`, none needs a window."""

import pygame

import assets


def blank(size: tuple[int, int], colour: str = "#000000") -> pygame.Surface:
    """A transparent surface, at least 1 by 1 pixels. Soft edges on it fade towards `colour`."""
    surface = pygame.Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour)[:3], 0))
    return surface


def converted(picture: pygame.Surface, *, opaque: bool = False) -> pygame.Surface:
    """A copy in the screen's byte order. A loader's own order takes SDL's slowest blitter."""
    return picture.convert(pygame.Surface((1, 1), 0 if opaque else pygame.SRCALPHA, 32))


def loaded(folder: str, name: str, *, opaque: bool = False) -> pygame.Surface:
    """A picture from `assets/`, `converted`. It is not cached."""
    return converted(pygame.image.load(assets.path(folder, name)), opaque=opaque)


def quarter_turned(picture: pygame.Surface, turn: int | None) -> pygame.Surface:
    """The picture after that many quarter turns clockwise. With none, it is not a copy."""
    return pygame.transform.rotate(picture, -90 * turn) if turn else picture
