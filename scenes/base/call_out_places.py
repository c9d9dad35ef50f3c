"""Where call-outs lie, so that they face the mover, stay over the sheet and keep off each other."""

from collections.abc import Iterable

import pygame

from game.vectors import Vector
from scenes.ui.layout import Box, Screen, box_at
from scenes.ui.widgets import Panel, turned, upright


class CallOutPlaces:
    """Shares out the sheet's `window`. Its boxes are layout units, as the mover sees the window."""

    def __init__(self, screen: Screen, window: Box, facing: int) -> None:
        self._screen, self._window, self._facing = screen, window, facing
        self.room = upright(window, facing)
        self._taken: list[Box] = []

    def seen(self, pixel: Vector) -> Vector:
        """Where a pixel of the screen lies for the mover."""
        (x, y), middle = self._screen.units(pixel), self._window.middle
        x, y = turned((x - middle[0], y - middle[1]), -self._facing)
        return self.room.w / 2 + x, self.room.h / 2 + y

    def take(self, x: float, heights: Iterable[float], w: float, h: float) -> Vector:
        """Take a box at the first height where it covers least. Returns its middle pixel."""

        def covered(box: Box) -> float:
            return sum(pygame.FRect(box).clip(each).h for each in self._taken)

        box = min((box_at((x, y), w, h).inside(self.room) for y in heights), key=covered)
        self._taken.append(box)
        return self._screen.pixel(Panel(self._window, (), self._facing).place(box).middle)
