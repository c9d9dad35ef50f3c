"""Flowing ink. The old pixels are kept on top of the new, and rubbed away along the strokes."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

import pygame

from game.geometry import Stroke, crosses
from game.picture.figures import Figure, Ground, HoledGround, Link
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


def newly_cut(gone: Iterable[Figure], new: Iterable[Figure]) -> list[tuple[Vector, Vector]]:
    """The ends of the lines that were solid, and are now dashed."""
    solid = {(each.a, each.b) for each in gone if isinstance(each, Link) and not each.beaten}
    dashed = ((each.a, each.b) for each in new if isinstance(each, Link) and each.beaten)
    return [ends for ends in dashed if ends in solid]


def new_ring(new: Iterable[Figure]) -> Ground | HoledGround | None:
    """The ground that a change has coloured in, if any."""
    return next((each for each in new if isinstance(each, Ground | HoledGround)), None)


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
        self._canvas, self.camera = canvas, canvas.camera
        self._area = area = canvas.pixels_of(box).clip(canvas.surface.get_rect())
        self._cover = pygame.Surface(area.size, 0, canvas.surface)
        self._patches = self._stale_patches() or [self._cover.get_rect()]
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

    def _stale_patches(self) -> list[pygame.Rect]:
        """The parts of the cover under which the canvas still has its old pixels."""
        tiles = (tile.clip(self._area) for tile in self._canvas.stale_tiles())
        return [tile.move(-self._area.x, -self._area.y) for tile in tiles if tile]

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
        rubbed = pygame.draw.polygon(self._cover, _HOLE, corners)
        for number in rubbed.collidelistall(self._patches):
            if self._patches[number].inflate(width + 4, width + 4).clipline(a, b):
                self._renew(number)
        self._dab(b, width / 2)

    def _dab(self, at: Vector, radius: float) -> None:
        rubbed = pygame.draw.circle(self._cover, _HOLE, at, radius)
        for number in rubbed.collidelistall(self._patches):
            self._renew(number)

    def _renew(self, number: int) -> None:
        """The screen repaints a patch only when it is given another picture of it."""
        self._pictures[number] = self._cover.subsurface(self._patches[number])

    def _drop(self, passed: Callable[[pygame.Rect], bool]) -> None:
        """Stop painting the patches that have nothing left to hide."""
        for number, patch in reversed(list(enumerate(self._patches))):
            if passed(patch):
                del self._patches[number], self._pictures[number]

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
        if int(self._swept) < int(swept) < len(self._sweeps):
            self._drop_behind(*self._sweeps[int(swept)])
        self._swept = swept

    def _drop_behind(self, a: Vector, b: Vector, width: float) -> None:
        """Drop the patches that lie wholly between this sweep and the first."""
        back = pygame.Vector2(self._sweeps[0][0]) - a
        back = (back - back.project(pygame.Vector2(b) - a)).normalize()
        edge, x, y = back.dot(a) + width / 2, abs(back.x) / 2, abs(back.y) / 2
        self._drop(lambda patch: back.dot(patch.center) - x * patch.w - y * patch.h > edge)

    def _flood(self, share: float) -> None:
        """Patches that the flood has passed are dropped, and only those at its edge are rubbed."""
        pen, radius = self._strokes[-1][1], self._nib + share * math.hypot(*self._cover.size)
        self._drop(lambda patch: math.dist(pen, patch.center) + _reach(patch) < radius)
        for patch in self._patches:
            if math.dist(pen, patch.center) - _reach(patch) < radius:
                self._cover.set_clip(patch)
                self._dab(pen, radius)
        self._cover.set_clip(None)

    def draw(self, surface: pygame.Surface) -> None:
        """Lay the cover over the tiles that have been redrawn. The others look like it anyway."""
        stale = self._stale_patches()
        surface.fblits(
            (picture, patch.move(self._corner).topleft)
            for picture, patch in zip(self._pictures, self._patches, strict=True)
            if patch not in stale
        )


def _reach(patch: pygame.Rect) -> float:
    return math.hypot(*patch.size) / 2
