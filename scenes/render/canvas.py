"""The sheet's ink as one camera sees it, kept as pixels and redrawn a few tiles at a time."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pygame

from game.options import LONGEST
from game.picture import svg
from game.picture.figures import HUGE_RING, Figure, Ground, HoledGround, from_afar, is_distant
from game.picture.pieces import pieces
from game.picture.primitives import Drawing, Label, extent, labels_of
from game.vectors import Vector, bounds
from scenes.render.brush import Brush, rasterise
from scenes.render.camera import Camera
from scenes.render.paper import Medium, coarseness, paint_paper, roughen

_TILES = 80
"""About how many tiles a canvas has, whatever its size."""
_UNEVEN = 30
"""How much further a figure may reach when it is drawn by hand, in sheet units."""

_Piece = tuple[pygame.Surface, tuple[int, int]]
"""A part of a canvas, and where it goes on the screen."""


class Inked(NamedTuple):
    """A figure made ready to rasterise: its SVG elements, its labels and its bounds."""

    markup: str
    labels: tuple[Label, ...]
    box: pygame.FRect
    """In sheet units."""

    @classmethod
    def of(cls, figure: Figure, weight: float) -> "Inked":
        """`weight` is the factor by which lines are thickened."""
        return _inked(figure.draw(weight))


class Patchwork:
    """The ground of a huge ring made ready to rasterise, in patches, so that a tile needs few."""

    def __init__(self, ground: Ground | HoledGround, weight: float) -> None:
        self._wash, *self._hatch = (_inked((piece,)) for piece in pieces(ground.draw(weight)))
        self._boxes = [each.box for each in self._hatch]
        self.box = self._wash.box.unionall(self._boxes)
        """In sheet units."""

    def within(self, box: pygame.FRect, scale: float) -> list[Inked]:
        """What paints a box of the sheet, from the bottom up. It is the same at any scale."""
        # No ground is further than a line's length from its hatching.
        if self._boxes and box.inflate(2 * LONGEST, 2 * LONGEST).collidelist(self._boxes) < 0:
            return []
        return [self._wash, *(self._hatch[index] for index in box.collidelistall(self._boxes))]


class Pending:
    """A figure that is made ready to rasterise when a tile first needs it, from near or afar."""

    __slots__ = "_figure", "_ready", "_weight", "box"

    def __init__(self, figure: Figure, weight: float) -> None:
        self._figure, self._weight = figure, weight
        self._ready: dict[bool, list[Inked]] = {}
        edges = (
            bounds(figure.ring) if isinstance(figure, Ground) else extent(from_afar(figure, weight))
        )
        self.box = _box(*edges).inflate(2 * _UNEVEN * weight, 2 * _UNEVEN * weight)
        """In sheet units."""

    def within(self, box: pygame.FRect, scale: float) -> list[Inked]:
        """What paints a box of the sheet at that scale, which is all of the figure."""
        figure, weight = self._figure, self._weight
        if (afar := is_distant(weight, scale)) not in self._ready:
            drawing = from_afar(figure, weight) if afar else figure.draw(weight)
            self._ready[afar] = [Inked(svg.elements(drawing), labels_of(drawing), self.box)]
        return self._ready[afar]


Prepared = Inked | Patchwork | Pending


def prepared(figure: Figure, weight: float) -> Prepared:
    """A figure as `Canvas.refresh` takes it. `weight` is the factor that thickens its lines."""
    if isinstance(figure, HoledGround) or (
        isinstance(figure, Ground) and len(figure.ring) > HUGE_RING
    ):
        return Patchwork(figure, weight)
    return Pending(figure, weight)


def _inked(drawing: Drawing) -> Inked:
    return Inked(svg.elements(drawing), labels_of(drawing), _box(*extent(drawing)))


def _box(left: float, top: float, right: float, bottom: float) -> pygame.FRect:
    return pygame.FRect(left, top, right - left, bottom - top)


class Canvas:
    """A surface the size of one camera's window, cut into tiles that are redrawn separately."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.surface = pygame.Surface(camera.rect.size, depth=32)
        area = self.surface.get_rect()
        side = math.ceil(math.sqrt(area.w * area.h / _TILES))
        self._tiles = [
            pygame.Rect(x, y, side, side).clip(area)
            for y in range(0, area.h, side)
            for x in range(0, area.w, side)
        ]
        self._pieces = [self._piece(tile) for tile in self._tiles]
        self._in_one: _Piece | None = None
        self.stale = set(range(len(self._tiles)))
        """The numbers of the tiles that need redrawing."""
        self._boxed: tuple[Sequence[Prepared], list[pygame.FRect]] = (), []
        """What was last drawn from, and the bounds of each."""
        self._facing: int | None = None
        self._labelled: dict[int, tuple[pygame.Surface, list[Label]]] = {}
        """For each tile that has labels: its pixels without them, and the labels."""

    def paint(self, surface: pygame.Surface) -> None:
        """Show it in the camera's window: tile by tile while they change, and then in one piece.

        Each is the same picture until it is redrawn, so the screen repaints nothing else.
        """
        if self._in_one is None or self.stale:
            surface.fblits(self._pieces)
            self._in_one = self._piece(self.surface.get_rect())
        else:
            surface.blit(*self._in_one)

    def _piece(self, tile: pygame.Rect) -> _Piece:
        return self.surface.subsurface(tile), tile.move(self.camera.window[:2]).topleft

    def stale_tiles(self) -> list[pygame.Rect]:
        """The parts of the surface that need redrawing."""
        return [self._tiles[number] for number in self.stale]

    def face(self, brush: Brush, facing: int | None) -> None:
        """Turn every label at once, and redraw no ink. `facing` is as for `Brush`."""
        if facing != self._facing:
            self._facing = facing
            for number, (bare, labels) in self._labelled.items():
                self.surface.blit(bare, self._tiles[number])
                self._label(brush, self._tiles[number], labels)
                self._pieces[number], self._in_one = self._piece(self._tiles[number]), None

    def pixels_of(self, box: pygame.FRect) -> pygame.Rect:
        """The part of the surface that shows a box of the sheet."""
        x, y = self.camera.to_screen(box.topleft)
        left, top = self.camera.window[:2]
        scale = self.camera.scale
        return pygame.Rect(x - left, y - top, box.w * scale, box.h * scale).inflate(6, 6)

    def spoil(self, boxes: Iterable[pygame.FRect]) -> None:
        """Mark the tiles under these boxes of the sheet as stale."""
        for box in boxes:
            self.stale.update(self.pixels_of(box).collidelistall(self._tiles))

    def refresh(self, brush: Brush, inked: Sequence[Prepared], near: Vector, work: float) -> None:
        """Redraw stale tiles, nearest to the screen's pixel `near` first, until `work` is spent.

        A tile of bare paper costs 1. One with ink costs 5 or more, by how much it holds, and is
        left for later if most of that is more than is left. The first is always drawn.
        """
        camera, first = self.camera, True
        left, top = camera.window[:2]
        if self._boxed[0] is not inked or not isinstance(inked, tuple):
            self._boxed = inked, [each.box for each in inked]
        boxes = self._boxed[1]
        spot = near[0] - left, near[1] - top
        for number in sorted(self.stale, key=lambda at: math.dist(self._tiles[at].center, spot)):
            if work <= 0:
                break
            tile = self._tiles[number]
            seen = tile.move(left, top).inflate(4, 4)
            box = pygame.FRect(
                camera.to_sheet(seen.topleft), [side / camera.scale for side in seen.size]
            )
            here: list[Inked] = []
            for each in map(inked.__getitem__, box.collidelistall(boxes)):
                here += [each] if isinstance(each, Inked) else each.within(box, camera.scale)
            cost = 5 + sum(len(each.markup) for each in here) / 1500 if here else 1
            if cost > 2 * work and not first:
                break
            work, first = work - cost, False
            self.stale.remove(number)
            self._draw(brush, number, here)

    def _draw(self, brush: Brush, number: int, inked: list[Inked]) -> None:
        tile, scale = self._tiles[number], self.camera.scale
        part, paper = self.surface.subsurface(tile), self._paper_on(tile)
        self._pieces[number], self._in_one = self._piece(tile), None
        coarse = coarseness(self.surface.size)
        # A little too large, so that stretching the canvas never brings in what lies beyond it.
        paint_paper(part, paper.inflate(8, 8), coarse)
        self._labelled.pop(number, None)
        if not inked:
            return
        markup = "".join(each.markup for each in inked)
        ink = rasterise(tile.size, scale, paper.topleft, markup)
        roughen(ink, Medium.FELT, paper.topleft, coarse)
        part.blit(ink)
        if labels := [label for each in inked for label in each.labels]:
            self._labelled[number] = part.copy(), labels
            self._label(brush, tile, labels)

    def _label(self, brush: Brush, tile: pygame.Rect, labels: list[Label]) -> None:
        part, corner = self.surface.subsurface(tile), self._paper_on(tile).topleft
        brush.label(part, labels, self.camera.scale, corner, self._facing)

    def _paper_on(self, tile: pygame.Rect) -> pygame.Rect:
        """Where the whole sheet lies, from a tile's corner."""
        left, top = self.camera.window[:2]
        return self.camera.paper.move(-left - tile.x, -top - tile.y)

    def project(self, target: pygame.Surface, camera: Camera, area: pygame.Rect) -> None:
        """Fill an area of the screen with this canvas, stretched to how another camera sees it."""
        area = area.clip(self.seen_by(camera)).clip(target.get_rect())
        if not area:
            return
        x, y = self.camera.to_screen(camera.to_sheet(area.topleft))
        ratio = self.camera.scale / camera.scale
        corner = round(x) - self.camera.window[0], round(y) - self.camera.window[1]
        source = pygame.Rect(corner, [max(1, round(side * ratio)) for side in area.size])
        source = source.clamp(self.surface.get_rect()).clip(self.surface.get_rect())
        if source.size == area.size:
            target.blit(self.surface, area, source)
        elif (
            target.get_masks()[:3] == self.surface.get_masks()[:3]
            and target.get_bitsize() == 32
            and not target.get_masks()[3]
        ):
            pygame.transform.scale(
                self.surface.subsurface(source), area.size, target.subsurface(area)
            )
        else:
            target.blit(pygame.transform.scale(self.surface.subsurface(source), area.size), area)

    def seen_by(self, camera: Camera) -> pygame.Rect:
        """Where on the screen another camera puts what this canvas holds."""
        own = self.camera.rect
        left, top = camera.to_screen(self.camera.to_sheet(own.topleft))
        right, bottom = camera.to_screen(self.camera.to_sheet(own.bottomright))
        return pygame.Rect(
            round(left), round(top), round(right) - round(left), round(bottom) - round(top)
        )
