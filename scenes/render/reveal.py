"""Flowing ink. The old pixels are kept on top of the new, and rubbed away along the strokes."""

import math
from collections.abc import Iterator, Sequence

import pygame

from game.geometry import Stroke, crosses
from game.picture.figures import Ground, HoledGround
from game.picture.inks import PENS
from game.vectors import Vector, bounds, heading, intersection, mix, polar, whole
from scenes.render.canvas import Canvas

_HOLE = "#FF00FF"
_NIB = 105
"""Half the width that is rubbed away, in sheet units: enough for a dot."""
_SWEEP = 190
"""The width of a stroke that uncovers a ring's colour."""
_MOST_SWEEPS = 60
_SNAP_SECONDS = 0.25
_COLOURING_SECONDS = 0.5
FLOOD_SECONDS = 0.32


def flow_seconds(strokes: int) -> float:
    """How long the ink takes to run along that many strokes, before the rest floods in."""
    return 0.075 + 0.045 * strokes


class Reveal:
    """Uncovers a change to the sheet along its strokes, and then outwards from their end.

    Make it before the canvas is redrawn, since it copies the old pixels. `box` bounds the change,
    in sheet units. It needs at least one stroke, and holds only while the camera stands still.

    The lines that are `cut` snap into dashes, from where a stroke crosses them to both their ends.
    A `ring` is uncovered by strokes to and fro, as it would be coloured in.
    """

    def __init__(
        self,
        canvas: Canvas,
        box: pygame.FRect,
        strokes: Sequence[Stroke],
        weight: float,
        cut: Sequence[tuple[Vector, Vector]] = (),
        ring: Ground | HoledGround | None = None,
    ) -> None:
        self.camera = canvas.camera
        area = canvas.pixels_of(box).clip(canvas.surface.get_rect())
        self._cover = pygame.Surface(area.size, 0, canvas.surface)
        tiles = (tile.clip(area) for tile in canvas.stale_tiles() or [area])
        self._patches = [tile.move(-area.x, -area.y) for tile in tiles if tile]
        """The parts of the cover that are in use: those over tiles which will change."""
        for patch in self._patches:
            self._cover.blit(canvas.surface, patch, patch.move(area.topleft))
        self._cover.set_colorkey(_HOLE)
        self._pictures = [self._cover.subsurface(patch) for patch in self._patches]
        self._corner = area.move(self.camera.rect.topleft).topleft
        self._strokes = [(self._local(a), self._local(b)) for a, b in strokes]
        self._nib = _NIB * weight * self.camera.scale
        self._age = 0.0
        self._flowed = 0.0
        self._snaps = [snap for line in cut for snap in self._snaps_of(line, strokes)]
        self._sweeps = self._to_and_fro(ring) if ring else []
        self._swept = 0.0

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

    def _to_and_fro(self, ring: Ground | HoledGround) -> list[tuple[Vector, Vector, float]]:
        """The ends and the width of strokes that cover a ring, from the pen's side onwards."""
        degrees = PENS[ring.ink].hatch.degrees[0]
        corners = [pygame.Vector2(self._local(at)).rotate(-degrees) for at in ring.ring]
        left, top, right, bottom = bounds([(x, y) for x, y in corners], self._nib)
        count = min(_MOST_SWEEPS, 1 + int((bottom - top) / (_SWEEP * self.camera.scale)))
        if pygame.Vector2(self._strokes[-1][1]).rotate(-degrees).y > (top + bottom) / 2:
            top, bottom = bottom, top
        sweeps = []
        for step in range(count):
            level = top + (bottom - top) * (step + 0.5) / count
            a, b = (pygame.Vector2(x, level).rotate(degrees) for x in (left, right))
            sweeps.append(((a.x, a.y), (b.x, b.y), abs(bottom - top) / count + 2))
            left, right = right, left
        return sweeps

    def _rub(self, a: Vector, b: Vector, width: float) -> None:
        across = heading(a, b) + math.pi / 2
        sides = (a, 1), (b, 1), (b, -1), (a, -1)
        corners = [polar(end, across, side * width / 2) for end, side in sides]
        self._renew(pygame.draw.polygon(self._cover, _HOLE, corners))
        self._dab(b, width / 2)

    def _dab(self, at: Vector, radius: float) -> None:
        self._renew(pygame.draw.circle(self._cover, _HOLE, at, radius))

    def _renew(self, rubbed: pygame.Rect) -> None:
        """The screen repaints a patch only when it is given another picture of it."""
        for number in rubbed.collidelistall(self._patches):
            self._pictures[number] = self._cover.subsurface(self._patches[number])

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
            self._dab(at, self._nib)
            self._flowed += 1 / 16
        for start, at, end in self._snaps:
            if (snapped := min(1, (self._age - start) / _SNAP_SECONDS)) > 0:
                self._rub(at, mix(at, end, snapped), 2 * self._nib)
        since = self._age - flow_seconds(count)
        if since > 0 and self._sweeps:
            self._sweep(min(1, since / _COLOURING_SECONDS) * len(self._sweeps))
        elif since > 0:
            self._flood(since / FLOOD_SECONDS)
        return since < (_COLOURING_SECONDS if self._sweeps else FLOOD_SECONDS)

    def _sweep(self, swept: float) -> None:
        for number in range(int(self._swept), math.ceil(swept)):
            a, b, width = self._sweeps[number]
            start, stop = max(0, self._swept - number - 0.01), min(1, swept - number)
            self._rub(mix(a, b, start), mix(a, b, stop), width)
        self._swept = swept

    def _flood(self, share: float) -> None:
        """Patches that the flood has passed are dropped, and only those at its edge are rubbed."""
        pen, radius = self._strokes[-1][1], self._nib + share * math.hypot(*self._cover.size)
        for number, patch in reversed(list(enumerate(self._patches))):
            away, reach = math.dist(pen, patch.center), math.hypot(*patch.size) / 2
            if away + reach < radius:
                del self._patches[number], self._pictures[number]
            elif away - reach < radius:
                self._cover.set_clip(patch)
                self._dab(pen, radius)
        self._cover.set_clip(None)

    def draw(self, surface: pygame.Surface) -> None:
        places = (patch.move(self._corner).topleft for patch in self._patches)
        surface.fblits(zip(self._pictures, places, strict=True))
