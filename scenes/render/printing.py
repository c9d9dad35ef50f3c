"""Whole pictures, made in one go and without a window."""

import io

import pygame

from game.picture import svg
from game.picture.keepsake import Keepsake
from game.picture.lettering import Caption, plain
from game.picture.primitives import labels_of
from scenes.render.brush import Brush, rasterise
from scenes.render.type import Face

_PNG_ZOOM = 1.6


def png(keepsake: Keepsake) -> bytes:
    picture = unlettered(keepsake, _PNG_ZOOM)
    letter(picture, Brush(), keepsake, _PNG_ZOOM)
    file = io.BytesIO()
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def unlettered(keepsake: Keepsake, zoom: float) -> pygame.Surface:
    """All but the words. Any thread may make it, whereas fonts belong to one."""
    size = round(keepsake.size[0] * zoom), round(keepsake.size[1] * zoom)
    x, y = keepsake.corner
    ink = f'<g transform="translate({x:.3f} {y:.3f}) scale({keepsake.scale:.9f})">'
    body = f"{svg.elements(keepsake.furniture)}{ink}{svg.elements(keepsake.ink)}</g>"
    picture = pygame.Surface(size, depth=32)
    picture.fill(keepsake.table)
    picture.blit(rasterise(size, zoom, (0, 0), body))
    return picture


def letter(picture: pygame.Surface, brush: Brush, keepsake: Keepsake, zoom: float) -> None:
    corner = keepsake.corner[0] * zoom, keepsake.corner[1] * zoom
    brush.label(picture, labels_of(keepsake.ink), keepsake.scale * zoom, corner)
    for caption in keepsake.captions:
        _write(picture, brush, caption, zoom)


def _write(picture: pygame.Surface, brush: Brush, caption: Caption, zoom: float) -> None:
    x, y, w, h = (round(part * zoom) for part in caption.area)
    face, size = Face.SKETCH if caption.sketched else Face.BOLD, round(caption.size * zoom)
    fitted = brush.type.fit(plain(caption.text), face, size, (w, round(size * 1.2)))
    for line in fitted.lines[:1]:
        row = brush.type.render(line, face, fitted.size, caption.colour)
        picture.blit(row, (x + round((w - row.width) * caption.align), y + (h - row.height) // 2))
