"""The one mapping between the sheet's units and the screen's pixels."""

from __future__ import annotations

from dataclasses import dataclass, replace

import pygame

from game.options import THUMB, Size
from game.vectors import Vector, clamp, mix


@dataclass(frozen=True, slots=True)
class Camera:
    """One view of the sheet. It is a value: each way to move it returns a new camera.

    A `point` is in sheet units, of which a thumb has `THUMB`, and a `pixel` is on the screen. A
    camera that is made without a scale is of no use until it is `fitted`.
    """

    window: tuple[int, int, int, int]
    """The part of the screen that shows the sheet: x, y, width and height in pixels."""
    sheet: Size
    """The sheet's width and height, in sheet units."""
    scale: float = 0
    """Pixels for each unit of the sheet."""
    corner: Vector = (0, 0)
    """The pixel at which the sheet's top left lies. It may be outside the window."""

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect(self.window)

    @property
    def origin(self) -> tuple[int, int]:
        """`corner` in whole pixels, so that panning never blurs what is already drawn."""
        return round(self.corner[0]), round(self.corner[1])

    @property
    def paper(self) -> pygame.Rect:
        """The pixels of the whole sheet, including any that lie outside the window."""
        return pygame.Rect(self.origin, [round(side * self.scale) for side in self.sheet])

    @property
    def thumb(self) -> float:
        """The length of a thumb, in pixels."""
        return self.scale * THUMB

    @property
    def fit_scale(self) -> float:
        """The scale at which the whole sheet just fits the window."""
        room = (max(1, side) for side in self.window[2:])
        return min(pixels / units for pixels, units in zip(room, self.sheet, strict=True))

    @property
    def zoomed(self) -> bool:
        """Whether the scale differs from `fit_scale`, in either direction."""
        return abs(self.scale / self.fit_scale - 1) > 1e-6

    def to_screen(self, point: Vector) -> Vector:
        x, y = self.origin
        return x + point[0] * self.scale, y + point[1] * self.scale

    def to_sheet(self, pixel: Vector) -> Vector:
        x, y = self.origin
        return (pixel[0] - x) / self.scale, (pixel[1] - y) / self.scale

    def fitted(self) -> Camera:
        """The view of the whole sheet, centred in the window."""
        return self.looking(self.fit_scale, (0, 0), (0, 0))

    def looking(self, scale: float, point: Vector, pixel: Vector) -> Camera:
        """At that scale, with a point of the sheet as near to a pixel as the edges allow."""
        corner = []
        for axis in 0, 1:
            start, room = self.window[axis], self.window[axis + 2]
            spare = room - self.sheet[axis] * scale
            wanted = pixel[axis] - point[axis] * scale
            corner.append(start + spare / 2 if spare >= 0 else clamp(wanted, start + spare, start))
        return replace(self, scale=scale, corner=(corner[0], corner[1]))

    def pinched(self, before: Vector, after: Vector, factor: float) -> Camera:
        """Zoomed by `factor`, with what lay under the pixel `before` moved to `after`.

        Zooming stops at the whole sheet, and at three thumbs across the window's shorter side.
        """
        closest = max(self.fit_scale, self.scale, min(self.window[2:]) / (3 * THUMB))
        scale = clamp(self.scale * factor, min(self.fit_scale, self.scale), closest)
        held = (before[0] - self.corner[0]) / self.scale, (before[1] - self.corner[1]) / self.scale
        return self.looking(scale, held, after)

    def following(self, point: Vector) -> Camera:
        """Panned as little as keeps a point of the sheet well inside the window."""
        room = self.rect.scale_by(0.7)
        x, y = pixel = self.to_screen(point)
        held = clamp(x, room.left, room.right), clamp(y, room.top, room.bottom)
        return self.pinched(pixel, held, 1) if held != pixel and self.zoomed else self

    def towards(self, other: Camera, share: float) -> Camera:
        """The view that lies `share` of the way, 0 to 1, from this one to the other."""
        scale = self.scale + (other.scale - self.scale) * share
        return replace(other, scale=scale, corner=mix(self.corner, other.corner, share))

    def local(self) -> Camera:
        """The same view, for a surface that is just the size of the window."""
        x, y, width, height = self.window
        corner = self.origin[0] - x, self.origin[1] - y
        return replace(self, window=(0, 0, width, height), corner=corner)
