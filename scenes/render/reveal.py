"""Flowing ink. The old pixels are kept on top of the new, and rubbed away along the strokes."""

import math
from collections.abc import Iterator, Sequence

import pygame

from game.geometry import Stroke, crosses
from game.vectors import Vector, heading, intersection, mix, polar, whole
from scenes.render.canvas import Canvas

_HOLE = "#FF00FF"
_NIB = 105
"""Half the width that is rubbed away, in sheet units: enough for a dot."""
_SWEEP = 190
"""The width of a stroke that uncovers a ring's colour."""
_MOST_SWEEPS = 60
_SNAP_SECONDS = 0.25
FLOOD_SECONDS = 0.32


def flow_seconds(strokes: int) -> float:
    """How long the ink takes to run along that many strokes, before the rest floods in."""
    return 0.1 + 0.045 * strokes


class Reveal:
    """Uncovers a change to the sheet along its strokes, and then outwards from their end.

    Make it before the canvas is redrawn, since it copies the old pixels. `box` bounds the change,
    in sheet units. It needs at least one stroke, and holds only while the camera stands still.

    The lines that are `cut` snap into dashes, from where a stroke crosses them to both their ends.
    With a `slant`, in degrees, the rest is uncovered by strokes to and fro, as a ring is coloured.
    """

    def __init__(
        self,
        canvas: Canvas,
        box: pygame.FRect,
        strokes: Sequence[Stroke],
        weight: float,
        cut: Sequence[tuple[Vector, Vector]] = (),
        slant: float | None = None,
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
        self._snaps = [snap for line in cut for snap in self._snaps_of(line, strokes)]
        self._sweeps = [] if slant is None else self._to_and_fro(math.radians(slant))
        self._swept = 0

    def _snaps_of(
        self, line: tuple[Vector, Vector], strokes: Sequence[Stroke]
    ) -> Iterator[tuple[float, Vector, Vector]]:
        """When the pen reaches a line, the pixel at which it does, and each of the line's ends."""
        for number, (a, b) in enumerate(strokes):
            if crosses(a, b, whole(line[0]), whole(line[1])):
                at = intersection(a, b, *line)
                share = (number + math.dist(a, at) / math.dist(a, b)) / len(strokes)
                for end in line:
                    yield share * flow_seconds(len(strokes)), self._local(at), self._local(end)

    def _to_and_fro(self, angle: float) -> list[tuple[Vector, Vector, float]]:
        """The ends and the width of strokes that cover the change, from the pen's side onwards."""
        (w, h), across = self._cover.size, angle + math.pi / 2
        depth = abs(w * math.cos(across)) + abs(h * math.sin(across))
        count = min(_MOST_SWEEPS, 1 + int(depth / (_SWEEP * self.camera.scale)))
        places = (depth * ((step + 0.5) / count - 0.5) for step in range(count))
        middles = [polar((w / 2, h / 2), across, each) for each in places]
        pen, half = self._strokes[-1][1], math.hypot(w, h) / 2
        if math.dist(pen, middles[-1]) < math.dist(pen, middles[0]):
            middles.reverse()
        ways = (angle + number * math.pi for number in range(count))
        return [
            (polar(middle, way, -half), polar(middle, way, half), depth / count + 2)
            for middle, way in zip(middles, ways, strict=True)
        ]

    def _rub(self, a: Vector, b: Vector, width: float) -> None:
        across = heading(a, b) + math.pi / 2
        sides = (a, 1), (b, 1), (b, -1), (a, -1)
        corners = [polar(end, across, side * width / 2) for end, side in sides]
        pygame.draw.polygon(self._cover, _HOLE, corners)
        pygame.draw.circle(self._cover, _HOLE, b, width / 2)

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
        for start, at, end in self._snaps:
            if (snapped := min(1, (self._age - start) / _SNAP_SECONDS)) > 0:
                self._rub(at, mix(at, end, snapped), 2 * self._nib)
        flooded = (self._age - flow_seconds(count)) / FLOOD_SECONDS
        if flooded > 0 and self._sweeps:
            swept = min(1, flooded) * len(self._sweeps)
            for number in range(self._swept, math.ceil(swept)):
                a, b, width = self._sweeps[number]
                self._rub(a, mix(a, b, min(1, swept - number)), width)
            self._swept = int(swept)
        elif flooded > 0:
            radius = self._nib + flooded * math.hypot(*self._cover.size)
            pygame.draw.circle(self._cover, _HOLE, self._strokes[-1][1], radius)
        return flooded < 1

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(self._cover, self._corner)
