"""Boxes, and the screen that they are cut from.

Layout is in units that are one pixel at 1080p. How many the window holds depends on its shape,
and everything is drawn at the window's own resolution.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.vectors import Vector, bounds

TOUCH = 72
"""The least width and height of anything that can be pressed, in layout units."""
GAP = 14
"""The usual space between neighbours, in layout units."""
EDGE = 28
"""The usual margin around the screen and the sheet, in layout units."""
DEPTH = 7
"""The usual height of the lower edge of a slab or a button, in layout units."""
SMALLEST_WINDOW = (800, 600)
"""In pixels."""
_TOUCH_PIXELS = 44
"""The least size of a touch target in a small window, in pixels."""


class Box(NamedTuple):
    """A rectangle in layout units, given by its top left corner and its size. y runs down.

    `top`, `bottom`, `left` and `right` cut a strip off that side. Each returns the strip, and then
    what remains beyond a gap. Nothing checks that a cut or an inset fits.
    """

    x: float
    y: float
    w: float
    h: float

    @property
    def middle(self) -> Vector:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Vector) -> bool:
        """Whether the point lies inside or on the edge."""
        return 0 <= point[0] - self.x <= self.w and 0 <= point[1] - self.y <= self.h

    def overlaps(self, other: Box) -> bool:
        """Whether the two share any area. Boxes that only touch do not."""
        return bool(pygame.FRect(self).inflate(-0.5, -0.5).colliderect(other))

    def inset(self, across: float, down: float | None = None) -> Box:
        """Smaller by that much on each side, or larger if it is negative.

        `down` is for the top and the bottom, and defaults to `across`.
        """
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def centred(self, w: float, h: float) -> Box:
        """A box of that size with the same middle."""
        return self.inset((self.w - w) / 2, (self.h - h) / 2)

    def inside(self, other: Box) -> Box:
        """This box, moved as little as puts it inside the other. One too large is centred."""
        return Box(*pygame.FRect(self).clamp(other))

    def top(self, h: float, gap: float = GAP) -> tuple[Box, Box]:
        return self._replace(h=h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def bottom(self, h: float, gap: float = GAP) -> tuple[Box, Box]:
        rest, piece = self.top(self.h - h - gap, gap)
        return piece, rest

    def left(self, w: float, gap: float = GAP) -> tuple[Box, Box]:
        return self._replace(w=w), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def right(self, w: float, gap: float = GAP) -> tuple[Box, Box]:
        rest, piece = self.left(self.w - w - gap, gap)
        return piece, rest

    def face(self, depth: float = DEPTH) -> Box:
        """The top of a `Slab` or a button in this box: all but its lower edge of that depth."""
        return self._replace(h=self.h - depth)

    def grid(self, columns: int, rows: int, gap: float = GAP) -> list[Box]:
        """Equal cells, in reading order."""
        w, h = (self.w + gap) / columns, (self.h + gap) / rows
        return [
            Box(self.x + column * w, self.y + row * h, w - gap, h - gap)
            for row in range(rows)
            for column in range(columns)
        ]

    def pixels(self, unit: float) -> pygame.Rect:
        """The same area in whole pixels. `unit` is `Screen.unit`."""
        return pygame.Rect([round(part * unit) for part in self])


def box_at(middle: Vector, w: float, h: float) -> Box:
    """A box of that size, centred on a point."""
    return Box(*middle, 0, 0).centred(w, h)


def box_around(points: Sequence[Vector], margin: float) -> Box:
    """The smallest box that holds the points, with a margin on each side."""
    left, top, right, bottom = bounds(points, margin)
    return Box(left, top, right - left, bottom - top)


@dataclass(frozen=True, slots=True)
class Screen:
    """The window's size, and the scale between layout units and its pixels."""

    size: tuple[int, int]
    """In pixels."""
    unit: float
    """Pixels for each unit of layout."""
    safe: Box
    """The area inside a TV's margin, in layout units. It is at least about 980 by 1300."""
    text: float
    """The factor by which small text is enlarged: 1, or more with Larger text."""

    @classmethod
    def of(cls, size: tuple[int, int], margin: int = 0, larger_text: bool = False) -> Screen:
        """For a window of `size` pixels. `margin` is the percentage to leave free at each edge."""
        short, long = sorted(size)
        least_long, least_short = SMALLEST_WINDOW
        # A TV's margin gives way before the buttons would become too small.
        share = min(1, max(1 - margin / 50, least_short / short, least_long / long))
        roomy = min(short / 1080, long / 1440) * share
        unit = max(roomy, min(_TOUCH_PIXELS / TOUCH, roomy * 1.1))
        whole = Box(0, 0, size[0] / unit, size[1] / unit)
        safe = whole.centred(whole.w * share, whole.h * share)
        return cls(size, unit, safe, 1.25 if larger_text else 1)

    @property
    def portrait(self) -> bool:
        return self.size[1] > self.size[0]

    @property
    def whole(self) -> Box:
        """All of the window, in layout units."""
        return Box(0, 0, *self.units(self.size))

    def units(self, pixel: Vector) -> Vector:
        """A position in pixels, as layout units."""
        return pixel[0] / self.unit, pixel[1] / self.unit

    def pixel(self, point: Vector) -> Vector:
        """A position in layout units, as pixels."""
        return point[0] * self.unit, point[1] * self.unit
