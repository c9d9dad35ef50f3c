"""The result picture as pixels or as a PNG file, made without a window."""

import io
from typing import NamedTuple

import pygame

from game.picture import svg
from game.picture.lettering import Caption, plain
from game.picture.primitives import extent, labels_of
from game.picture.result_picture import PNG_ZOOM, TITLE, BareSheet, ResultPicture
from scenes.render.brush import Brush, rasterise
from scenes.render.fonts import Face
from scenes.render.lettering import lettered
from scenes.render.paper import Medium, paint_paper, roughen
from scenes.render.surfaces import converted
from scenes.render.tabletop import new_table
from scenes.render.theme import TABLE

_LEEWAY = 3
"""How far a caption may reach above and below its area, in the picture's units."""


class Pixels(NamedTuple):
    """An opaque picture, in a form that can pass between processes."""

    size: tuple[int, int]
    data: bytes

    @classmethod
    def of(cls, surface: pygame.Surface) -> "Pixels":
        return cls(surface.size, pygame.image.tobytes(surface, "RGBX"))

    def surface(self) -> pygame.Surface:
        """A new surface with these pixels."""
        return converted(pygame.image.frombuffer(self.data, self.size, "RGBX"), opaque=True)


def png(keepsake: ResultPicture) -> bytes:
    """The contents of a PNG file of the result picture."""
    file = io.BytesIO()
    pygame.image.save(printed(keepsake, PNG_ZOOM), file, "png")
    return file.getvalue()


def printed(keepsake: ResultPicture, zoom: float) -> pygame.Surface:
    """The result picture on a new surface, with `zoom` pixels for each of its units."""
    size = round(keepsake.size[0] * zoom), round(keepsake.size[1] * zoom)
    corner = round(keepsake.corner[0] * zoom), round(keepsake.corner[1] * zoom)
    scale, brush = keepsake.scale * zoom, Brush()
    picture, coarse = new_table(size), max(1, round(zoom))
    if keepsake.table != TABLE:
        picture.fill(keepsake.table)
    picture.blit(rasterise(size, zoom, (0, 0), svg.elements(keepsake.furniture)))
    for sheet in (each for each in keepsake.furniture if isinstance(each, BareSheet)):
        left, top, right, bottom = (round(edge * zoom) for edge in extent((sheet,)))
        paint_paper(picture, pygame.Rect(left, top, right - left, bottom - top), coarse)
    ink = rasterise(size, scale, corner, svg.elements(keepsake.ink))
    roughen(ink, Medium.FELT, corner, coarse)
    picture.blit(ink)
    brush.label(picture, labels_of(keepsake.ink), scale, corner)
    for number, caption in enumerate(keepsake.captions):
        (_letter if number == 0 and caption.text == TITLE else _write)(
            picture, brush, caption, zoom
        )
    return picture


def _letter(picture: pygame.Surface, brush: Brush, caption: Caption, zoom: float) -> None:
    x, y, _w, h = (part * zoom for part in caption.area)
    title = lettered(brush.type, caption.text, max(8, round(caption.size * zoom)), caption.colour)
    picture.blit(title, (x - title.get_bounding_rect(128).x, y + (h - title.height) / 2))


def _write(picture: pygame.Surface, brush: Brush, caption: Caption, zoom: float) -> None:
    x, y, w, h = (round(part * zoom) for part in caption.area)
    face, size = Face.SKETCH if caption.sketched else Face.BOLD, round(caption.size * zoom)
    fitted = brush.type.fit(plain(caption.text), face, size, (w, round(size * 1.2)))
    for line in fitted.lines[:1]:
        row = brush.type.render(line, face, fitted.size, caption.colour)
        place = row.get_rect(x=x + round((w - row.width) * caption.align))
        place.y = y + (h - row.height) // 2
        if brush.type.overhang(line, fitted.size):
            # Tails and tall marks stay off the neighbours: the line moves, and then is clipped.
            room = pygame.Rect(x, y, w, h).inflate(0, 2 * int(_LEEWAY * zoom))
            ink = row.get_bounding_rect().move(place.topleft)
            place.y += ink.clamp(room).y - ink.y if ink.h <= room.h else 0
            picture.set_clip(room)
        picture.blit(row, place)
        picture.set_clip(None)
