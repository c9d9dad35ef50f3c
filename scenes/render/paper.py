"""The grain of paper: as it looks bare, and as it shows through ink and pencil."""

from enum import Enum
from functools import cache

import pygame

from scenes.render.surfaces import converted, loaded

_WARMTH = 9
"""How much less blue the paper has at its foot, which is furthest from the lamp."""


class Medium(Enum):
    """What is put on the paper. The value is its opacity in the deepest and the highest grain."""

    FELT = 212, 275
    CRAYON = 50, 290
    PENCIL = 10, 250
    PALE = 0, 165
    HIGHLIGHTER = 95, 115


def coarseness(size: tuple[int, int]) -> int:
    """The pixels for each of the grain's, on a sheet that is shown in a window of that size."""
    return max(1, round(min(size) / 1000))


def bare_paper(size: tuple[int, int]) -> pygame.Surface:
    """A new sheet of that many pixels."""
    picture = pygame.Surface(size, depth=32)
    paint_paper(picture, picture.get_rect(), coarseness(size))
    return picture


def paint_paper(
    surface: pygame.Surface, paper: pygame.Rect, coarse: int = 1, bleed: int = 0
) -> None:
    """Paint as much of a bare sheet as lies on a surface. `paper` is where the whole sheet is.

    `bleed` is how many pixels are painted beyond each edge.
    """
    origin, paper = paper.topleft, paper.inflate(2 * bleed, 2 * bleed)
    area = paper.clip(surface.get_clip())
    _tile(surface, _grain(coarse), origin, area, 0)
    for level in range(1, _WARMTH + 1):
        top, bottom = (paper.y + paper.h * each // (_WARMTH + 1) for each in (level, level + 1))
        if band := area.clip(area.x, top, area.w, bottom - top):
            surface.fill((level // 8, level // 3, level), band, pygame.BLEND_RGB_SUB)


def roughen(
    ink: pygame.Surface, medium: Medium, origin: tuple[int, int] = (0, 0), coarse: int = 1
) -> None:
    """Let the grain show through a see-through picture. `origin` is the sheet's corner on it."""
    _tile(ink, _tooth(medium, coarse), origin, ink.get_rect(), pygame.BLEND_RGBA_MULT)


def _tile(
    surface: pygame.Surface,
    texture: pygame.Surface,
    origin: tuple[int, int],
    area: pygame.Rect,
    blend: int,
) -> None:
    side = texture.width
    for y in range(area.y - (area.y - origin[1]) % side, area.bottom, side):
        for x in range(area.x - (area.x - origin[0]) % side, area.right, side):
            part = area.clip(x, y, side, side)
            surface.blit(texture, part, part.move(-x, -y), blend)


@cache
def _grain(coarse: int) -> pygame.Surface:
    return _enlarged(loaded("textures", "paper.png", opaque=True), coarse)


@cache
def _tooth(medium: Medium, coarse: int) -> pygame.Surface:
    """White, and as opaque as the medium is at each point of the grain."""
    heights = loaded("textures", "tooth.png")
    low, high = medium.value
    opacity = bytes(max(0, min(255, low + (high - low) * level // 255)) for level in range(256))
    pixels = bytearray(pygame.image.tobytes(heights, "RGBA"))
    alphas = pixels[::4].translate(opacity)
    pixels[:] = b"\xff" * len(pixels)
    pixels[3::4] = alphas
    return _enlarged(converted(pygame.image.frombuffer(pixels, heights.size, "RGBA")), coarse)


def _enlarged(texture: pygame.Surface, coarse: int) -> pygame.Surface:
    return pygame.transform.smoothscale_by(texture, coarse) if coarse > 1 else texture
