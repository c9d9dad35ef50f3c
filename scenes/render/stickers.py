"""SVG artwork as a sticker: cut out with a white border, and casting a soft shadow."""

import re

import pygame

from game.vectors import Vector
from scenes.render.brush import rasterise
from scenes.render.lettering import shadowed

_WHITE = "#FFFDF7"
_SHAPE = re.compile(r"<(path|circle|ellipse|rect|polygon)\b([^>]*?)/>")
_PAINT = re.compile(r' (?:fill|stroke|stroke-width|opacity)="[^"]*"')


def sticker(
    size: tuple[int, int], scale: float, origin: Vector, body: str, border: float
) -> pygame.Surface:
    """As `rasterise`, with a border that is `border` of the artwork's units wide.

    The shadow falls about as far again below it, so `size` must leave room for both.
    """
    picture = shadowed(rasterise(size, scale, origin, _grown(body, border)), border * scale * 0.8)
    picture.blit(rasterise(size, scale, origin, body))
    return picture


def _grown(body: str, border: float) -> str:
    """The same shapes in plain white, each `border` larger all round."""

    def grow(shape: re.Match[str]) -> str:
        stroke = re.search(r'stroke-width="([\d.]+)"', shape[2])
        width = 2 * border + (float(stroke[1]) if stroke else 0)
        fill = "none" if 'fill="none"' in shape[2] else _WHITE
        paint = f'fill="{fill}" stroke="{_WHITE}" stroke-width="{width}"'
        return f"<{shape[1]}{_PAINT.sub('', shape[2])} {paint}/>"

    return _SHAPE.sub(grow, body)
