"""Draws primitives with smooth edges, and caches the sprites that will be needed again."""

import io
import math
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from pathlib import Path

import pygame

from game.picture import svg
from game.picture.primitives import Disc, Drawing, Label, Style, extent, labels_of
from game.vectors import Vector
from game.workers import InlineWorker, Worker
from scenes.render.fonts import Fonts
from scenes.render.sheet_labels import label_picture, model_size
from scenes.render.surfaces import blank as blank  # noqa: PLC0414 - It was released here.
from scenes.render.surfaces import converted, quarter_turned

_KEPT_PIXELS = 5_000_000
_KEPT_MODELS = 96
_FADE_STEPS = 8

Sprite = tuple[pygame.Surface, tuple[int, int]]
"""A picture, and the offset in pixels from the origin of what it shows to its top left."""


def rasterise(size: tuple[int, int], scale: float, origin: Vector, body: str) -> pygame.Surface:
    """SVG elements on a transparent surface of `size` pixels.

    Their origin lies at the pixel `origin`, and each of their units is `scale` pixels.
    """
    text = svg.document(size, f"translate({origin[0]} {origin[1]}) scale({scale:.9f})", body)
    return converted(pygame.image.load_sized_svg(_as_a_file(text.encode()), size))


def _as_a_file(content: bytes) -> io.BytesIO | Path:
    if sys.platform == "emscripten":
        # There pygame reads no file object. Its files are in memory, and it has one thread.
        (file := Path("/tmp/drawing.svg")).write_bytes(content)
        return file
    return io.BytesIO(content)


def faded(sprite: Sprite, level: int) -> Sprite:
    """Multiply a sprite's opacity by `level`, 0 to 255, in place, and return it.

    With `set_alpha`, every blit of it would be ten times slower.
    """
    if level < 255:
        sprite[0].fill((255, 255, 255, level), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


def rounded(surface: pygame.Surface, colour: str, rect: pygame.Rect, radius: float) -> None:
    """A filled rectangle with smooth round corners. Far quicker than SVG for a large one."""
    r = max(0, min(round(radius), (min(rect.size) - 1) // 2))
    inner = rect.inflate(-2 * r, -2 * r)
    for x in inner.left, inner.right - 1:
        for y in inner.top, inner.bottom - 1:
            if r and surface.get_clip().colliderect(x - r, y - r, 2 * r + 1, 2 * r + 1):
                pygame.draw.aacircle(surface, colour, (x, y), r)
    for part in rect.inflate(-2 * r, 0), rect.inflate(0, -2 * r):
        surface.fill(colour, part.clip(surface.get_clip()))


class Brush:
    """Paints drawings, and owns the fonts and a cache of sprites that all scenes share.

    `scale` is pixels for each unit of a drawing, and `origin` the pixel at which its (0, 0) lies.
    `facing` turns its labels by quarter turns clockwise, for people who sit round the screen.
    """

    def __init__(self) -> None:
        self.type = Fonts()
        self._kept: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._model = lru_cache(_KEPT_MODELS, typed=True)(self._new_model)
        """Apart from the other sprites, which would push them out between one zoom and the next."""
        self._pixels = 0
        self.room = _KEPT_PIXELS
        """How many pixels the cache may hold."""
        self.worker: Worker = InlineWorker()
        """Rasterises a sheet's tiles. A thread takes that out of the frames."""
        self.pace = 1.0
        """The share of the usual work on tiles that a frame does. A slow host lowers it."""

    def kept(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        """The cached sprite for a key, made on first use. Do not draw on it.

        When the cache is full, the sprites that have gone unused for longest are dropped.
        """
        if (sprite := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return sprite
        sprite = self._kept[key] = make()
        self._pixels += _cost(sprite)
        while self._pixels > self.room:
            self._pixels -= _cost(self._kept.popitem(last=False)[1])
        return sprite

    def picture(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """As `kept`, for a picture that needs no offset."""
        return self.kept(key, lambda: (make(), (0, 0)))[0]

    def forget(self) -> None:
        """Empty the cache. The fonts go too, since each size of a font holds its own glyphs."""
        self._kept.clear()
        self._model.cache_clear()
        self._pixels = 0
        self.type.font.cache_clear()

    def sprite(self, drawing: Drawing, scale: float, facing: int | None = None) -> Sprite:
        """Rasterise a drawing, with its labels. It is slow, and the result is not cached."""
        left, top, right, bottom = (edge * scale for edge in extent(drawing))
        x, y = math.floor(left) - 1, math.floor(top) - 1
        size = math.ceil(right) + 1 - x, math.ceil(bottom) + 1 - y
        picture = rasterise(size, scale, (-x, -y), svg.elements(drawing))
        self.label(picture, labels_of(drawing), scale, (-x, -y), facing)
        return picture, (x, y)

    def paint(
        self,
        surface: pygame.Surface,
        drawing: Drawing,
        scale: float,
        origin: Vector,
        alpha: float = 1,
        facing: int | None = None,
    ) -> None:
        """Paint a drawing through the cache. `alpha`, 0 to 1, is rounded to eighths."""
        level = round(alpha * _FADE_STEPS) * 255 // _FADE_STEPS
        picture, (x, y) = self.kept(
            (drawing, scale, level, facing),
            lambda: faded(self.sprite(drawing, scale, facing), level),
        )
        surface.blit(picture, (round(origin[0]) + x, round(origin[1]) + y))

    def frame(self, surface: pygame.Surface, colour: str, rect: pygame.Rect, width: int) -> None:
        """An outline just inside `rect`, `width` pixels thick, with round corners.

        The corners are the quarters of one small ring, so nothing large is rasterised.
        """
        r = 3 * width
        ring = (Disc((0, 0), r - width / 2, Style(colour, width)),)
        inner, clip = rect.inflate(-2 * r, -2 * r), surface.get_clip()
        for x, left in (inner.left, rect.left), (inner.right, inner.right):
            for y, top in (inner.top, rect.top), (inner.bottom, inner.bottom):
                surface.set_clip(clip.clip(left, top, r, r))
                self.paint(surface, ring, 1, (x, y))
        surface.set_clip(clip)
        for x in rect.left, rect.right - width:
            surface.fill(colour, (x, inner.top, width, inner.h))
        for y in rect.top, rect.bottom - width:
            surface.fill(colour, (inner.left, y, inner.w, width))

    def label(
        self,
        surface: pygame.Surface,
        labels: Iterable[Label],
        scale: float,
        origin: Vector,
        facing: int | None = None,
    ) -> None:
        """Write a drawing's labels, which `rasterise` cannot. Any under 4 pixels is left out."""
        for label in labels:
            if (pixels := round(label.size * scale)) >= 4:
                picture, (x, y) = self._label_sprite(label, pixels, facing)
                x += round(label.at[0] * scale) + int(origin[0])
                y += round(label.at[1] * scale) + int(origin[1])
                surface.blit(picture, (x, y))

    @property
    def labels_made(self) -> int:
        """How many labels were made from nothing, which takes far longer than resizing one."""
        return self._model.cache_info().misses

    def _new_model(self, label: Label, any_way_up: bool) -> pygame.Surface:
        return label_picture(self.type, label, int(label.size), any_way_up)

    def _label_sprite(self, label: Label, pixels: int, facing: int | None) -> Sprite:
        key = type(label).__name__, label.text, label.colour

        def make() -> Sprite:
            size = model_size(label, pixels)
            picture = self._model(label._replace(at=(0, 0), size=size), facing is not None)
            if size != pixels:
                picture = pygame.transform.smoothscale_by(picture, pixels / size)
            picture = quarter_turned(picture, facing)
            return picture, (-(picture.width // 2), -(picture.height // 2))

        return self.kept((*key, pixels, facing), make)


def _cost(sprite: Sprite) -> int:
    # The key and the bookkeeping weigh something too, or tiny sprites would pile up.
    return sprite[0].width * sprite[0].height + 2000
