"""Flowing ink. The old pixels are kept on top of the new, and rubbed away along the strokes."""

import math
from collections.abc import Sequence

import pygame

from game.geometry import Stroke
from game.vectors import Vector, mix
from scenes.render.canvas import Canvas

_HOLE = "#FF00FF"
_NIB = 105
"""Half the width that is rubbed away, in sheet units: enough for a dot."""
FLOOD_SECONDS = 0.32


def flow_seconds(strokes: int) -> float:
    """How long the ink takes to run along that many strokes, before the rest floods in."""
    return 0.1 + 0.045 * strokes


class Reveal:
    """Uncovers a change to the sheet along its strokes, and then outwards from their end.

    Make it before the canvas is redrawn, since it copies the old pixels. `box` bounds the change,
    in sheet units. It needs at least one stroke, and holds only while the camera stands still.
    """

    def __init__(
        self, canvas: Canvas, box: pygame.FRect, strokes: Sequence[Stroke], weight: float
    ) -> None:
        self.camera = canvas.camera
        area = canvas.pixels_of(box).clip(canvas.surface.get_rect())
        self._cover = canvas.surface.subsurface(area or (0, 0, 0, 0)).copy()
        self._cover.set_colorkey(_HOLE)
        self._corner = area.move(self.camera.rect.topleft).topleft
        self._strokes = [(self._local(a), self._local(b)) for a, b in strokes]
        self._nib = _NIB * weight * self.camera.scale
        self._age = 0.0
        self._flowed = 0.0

    def _local(self, point: Vector) -> Vector:
        x, y = self.camera.to_screen(point)
        return x - self._corner[0], y - self._corner[1]

    def advance(self, dt: float) -> bool:
        """Let `dt` seconds pass. Returns whether there is more to uncover."""
        self._age += dt
        count = len(self._strokes)
        flowed = min(1, self._age / flow_seconds(count)) * count
        while self._flowed <= flowed and self._flowed < count:
            at = mix(*self._strokes[int(self._flowed)], self._flowed % 1)
            pygame.draw.circle(self._cover, _HOLE, at, self._nib)
            self._flowed += 1 / 16
        flooded = (self._age - flow_seconds(count)) / FLOOD_SECONDS
        if flooded > 0:
            radius = self._nib + flooded * math.hypot(*self._cover.size)
            pygame.draw.circle(self._cover, _HOLE, self._strokes[-1][1], radius)
        return flooded < 1

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(self._cover, self._corner)
