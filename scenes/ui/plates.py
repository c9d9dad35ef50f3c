"""The picture of a `Slab`: a card with round corners, a thick edge and a soft shadow."""

import math
from functools import lru_cache

import pygame

from game.picture.inks import blend
from scenes.render.brush import Sprite, rasterise
from scenes.render.dashes import dashed
from scenes.ui.layout import Box
from scenes.ui.widgets import Slab

_SHADE = "#1A0B05"
_EDGE = "#3A1E0C"


def plate_sprite(plate: Slab, size: tuple[int, int], unit: float) -> Sprite:
    """The plate at `size` pixels. Its shadow lies outside that size.

    Only the corners are rasterised and blurred, and what lies between them is stretched.
    """
    radius = min(plate.radius * unit, min(size) / 2)
    margin = math.ceil(plate.shadow * unit * 1.5)
    corner = math.ceil(max(radius, plate.line * unit) + plate.depth * unit) + margin + 1
    core = size if plate.dashed else (min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1))
    look = plate._replace(box=Box(0, 0, 0, 0))
    picture = _whole(look, (max(1, core[0]), max(1, core[1])), radius, margin, unit)
    for axis in 0, 1:
        picture = _stretched(picture, axis, size[axis] + 2 * margin)
    return picture, (-margin, -margin)


@lru_cache(64)
def _whole(
    plate: Slab, size: tuple[int, int], radius: float, margin: int, unit: float
) -> pygame.Surface:
    (w, h), depth = size, round(plate.depth * unit)
    canvas = w + 2 * margin, h + 2 * margin

    def rect(top: float, height: float, paint: str, inset: float = 0) -> str:
        return (
            f'<rect x="{inset}" y="{top + inset}" width="{w - 2 * inset}" {paint} '
            f'height="{height - 2 * inset}" rx="{max(0, radius - inset)}"/>'
        )

    body, solid = "", plate.fill[:7]
    if depth:
        body += rect(0, h, _paint("fill", blend(_EDGE, solid, 0.3)))
        body += rect(0, h - depth, _paint("fill", blend("#FFFFFF", solid, 0.3)))
    gleam = 1.5 * unit if depth else 0
    body += rect(gleam, h - depth - gleam, _paint("fill", plate.fill))
    if plate.outline:
        line = max(1, round(plate.line * unit))
        if plate.dashed:
            outline = line / 2, line / 2, w - line, h - depth - line
            body += dashed(outline, radius - line / 2, plate.outline[:7], line)
        else:
            pen = f'fill="none" {_paint("stroke", plate.outline)} stroke-width="{line}"'
            body += rect(0, h - depth, pen, line / 2)
    picture = rasterise(canvas, 1, (margin, margin), body)
    if not margin:
        return picture
    cast = rect(plate.shadow * unit * 0.4, h, _paint("fill", _SHADE + "70"))
    shadow = rasterise(canvas, 1, (margin, margin), cast)
    for _ in range(2):
        shadow = pygame.transform.box_blur(shadow, max(1, round(plate.shadow * unit / 2)))
    shadow.blit(picture)
    return shadow


def _paint(kind: str, colour: str) -> str:
    """SVG attributes for a #RRGGBB or #RRGGBBAA colour."""
    return f'{kind}="{colour[:7]}" {kind}-opacity="{pygame.Color(colour).a / 255:.3f}"'


def _stretched(picture: pygame.Surface, axis: int, length: int) -> pygame.Surface:
    """A copy whose middle column (`axis` 0) or row is repeated until it has that length."""
    have, across = picture.size[axis], picture.size[1 - axis]
    if length <= have:
        return picture.copy()

    def band(start: int, extent: int) -> pygame.Rect:
        return pygame.Rect((0, start, across, extent) if axis else (start, 0, extent, across))

    result = pygame.Surface(band(0, length).size, pygame.SRCALPHA)
    half, extra = have // 2, length - have
    for source, target in (
        (band(0, half), band(0, half)),
        (band(half, 1), band(half, extra)),
        (band(half, have - half), band(half + extra, have - half)),
    ):
        pygame.transform.scale(picture.subsurface(source), target.size, result.subsurface(target))
    return result
