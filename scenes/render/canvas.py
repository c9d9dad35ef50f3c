"""The sheet's ink as one camera sees it, kept as pixels and redrawn a few tiles at a time."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import cached_property, partial

import pygame

from game.picture.primitives import Label
from game.vectors import Vector
from scenes.render.brush import Brush, rasterise
from scenes.render.camera import Camera
from scenes.render.damage import ONTO_OPAQUE
from scenes.render.inked import Inked, Pending, Prepared
from scenes.render.paper import Medium, coarseness, paint_paper, roughen

_TILES = 80
"""About how many tiles a canvas has, whatever its size."""
_SETTING_UP = 3
"""The cost of rasterising even nothing, as `Canvas.refresh` counts it."""
_HANDING_OVER = 0.6
"""The share of a layer's cost that is counted when another thread rasterises it."""
_AT_ONCE = 24
"""The most work between two looks at the time."""
_NEW_LABEL = 18
"""The cost of a label that the brush has not made before."""
_NEWS_FRAMES = 3
_MOST_PENDING = 14
"""How many tiles may be with the worker at once: more than it finishes in a frame."""

_Piece = tuple[pygame.Surface, tuple[int, int]]
"""A part of a canvas, and where it goes on the screen."""


@dataclass
class _Draft:
    """A tile that is being redrawn."""

    number: int
    box: pygame.FRect
    """The part of the sheet that shows on it."""
    waiting: deque[Prepared]
    picture: pygame.Surface
    """The paper, with the figures that are no longer waiting, once the `layers` are done."""
    labels: list[Label] = field(default_factory=list)
    layers: list[Future[None]] = field(default_factory=list)


def _cost_of(part: Inked, box: pygame.FRect, effort: int) -> float:
    """The work to rasterise a figure on a tile: for its points, and for each layer's pixels."""
    covered = part.box.clip(box)
    share = covered.w * covered.h / (box.w * box.h)
    return effort * (0.1 + len(part.markup) / 4200) + 0.75 * share * part.markup.count("<")


def _lay_ink(
    tile: pygame.Surface, markup: str, scale: float, corner: tuple[int, int], coarse: int
) -> None:
    layer = rasterise(tile.size, scale, corner, markup)
    roughen(layer, Medium.FELT, corner, coarse)
    tile.blit(layer, special_flags=ONTO_OPAQUE)


class Canvas:
    """A surface the size of one camera's window, cut into tiles that are redrawn separately.

    It takes over a `spare` surface of that size, which is quicker than making one.
    """

    def __init__(self, camera: Camera, spare: pygame.Surface | None = None) -> None:
        self.camera = camera
        fits = spare and spare.size == camera.rect.size
        self.surface: pygame.Surface = (
            spare if spare and fits else pygame.Surface(camera.rect.size, depth=32)
        )
        area = self.surface.get_rect()
        side = math.ceil(math.sqrt(area.w * area.h / _TILES))
        self._tiles = [
            pygame.Rect(x, y, side, side).clip(area)
            for y in range(0, area.h, side)
            for x in range(0, area.w, side)
        ]
        self._in_one = self._piece(area)
        self._news: deque[tuple[int, _Piece]] = deque()
        """The tiles that have changed lately, each after the number of the last `paint` before."""
        self._paints = 0
        self.stale = set(range(len(self._tiles)))
        """The numbers of the tiles that need redrawing."""
        self._boxed: tuple[Sequence[Prepared], list[pygame.FRect]] = (), []
        """What was last drawn from, and the bounds of each."""
        self._turns = [0] * len(self._tiles)
        """For each tile, how many had been redrawn when it last was."""
        self._draft: _Draft | None = None
        self._pending: dict[int, _Draft] = {}
        """By tile, the drafts whose last layers the brush's worker has yet to rasterise."""
        self._facing: int | None = None
        self._labelled: dict[int, tuple[pygame.Surface, list[Label]]] = {}
        """For each tile that has labels: its pixels without them, and the labels."""

    def paint(self, surface: pygame.Surface) -> None:
        """Show it in the camera's window.

        The screen takes it for one picture that never changes. So a tile that does is also laid on
        top for a few frames, as a picture of its own, and only that much is repainted.
        """
        self._paints += 1
        while self._news and self._news[0][0] < self._paints - _NEWS_FRAMES:
            self._news.popleft()
        surface.fblits([self._in_one, *(piece for _, piece in self._news)])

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
                self._news.append((self._paints, self._piece(self._tiles[number])))

    def pixels_of(self, box: pygame.FRect) -> pygame.Rect:
        """The part of the surface that shows a box of the sheet."""
        x, y = self.camera.to_screen(box.topleft)
        left, top = self.camera.window[:2]
        scale = self.camera.scale
        return pygame.Rect(x - left, y - top, box.w * scale, box.h * scale).inflate(6, 6)

    def spoil(self, boxes: Iterable[pygame.FRect]) -> None:
        """Mark the tiles under these boxes of the sheet as stale."""
        listed = list(boxes)
        if self._draft and self._draft.box.collidelist(listed) >= 0:
            self._draft = None
        self._pending = {
            number: draft
            for number, draft in self._pending.items()
            if draft.box.collidelist(listed) < 0
        }
        self.stale.update(at for at, box in enumerate(self._boxes) if box.collidelist(listed) >= 0)

    @cached_property
    def _boxes(self) -> list[pygame.FRect]:
        return [*map(self._box_of, self._tiles)]

    def _box_of(self, tile: pygame.Rect) -> pygame.FRect:
        """The box of the sheet that can show on a tile."""
        camera, seen = self.camera, tile.move(self.camera.window[:2]).inflate(4, 4)
        size = [side / camera.scale for side in seen.size]
        return pygame.FRect(camera.to_sheet(seen.topleft), size)

    def refresh(
        self,
        brush: Brush,
        inked: Sequence[Prepared],
        near: Vector,
        work: float,
        fair: bool = False,
        time_left: Callable[[], float] | None = None,
    ) -> None:
        """Redraw stale tiles, nearest to the screen's pixel `near` first, until `work` is spent.

        A tile of bare paper costs 1. One with ink costs 4 or more, by how much it holds. A tile
        that costs more than is left keeps its old pixels, and is finished by the next call.
        If it is to be `fair`, those that were redrawn longest ago come first, so that none is left
        out while the sheet keeps changing. A tile is shown by a later call, which writes its
        labels. It also stops when there is no `time_left`. Infinite `work` finishes every tile.
        """
        if self._boxed[0] is not inked or not isinstance(inked, tuple):
            self._boxed = inked, [each.box for each in inked]
        if work == math.inf:
            self._redraw_all(brush)
            return
        spot = near[0] - self.camera.window[0], near[1] - self.camera.window[1]
        work = self._collect(brush, work)
        due = self.stale - self._pending.keys() - {self._draft and self._draft.number}
        order = sorted(due, key=lambda at: -math.dist(self._tiles[at].center, spot))
        if fair:
            order.sort(key=self._turns.__getitem__, reverse=True)
        while (self._draft or order) and work > 0 and len(self._pending) < _MOST_PENDING:
            draft = self._draft = self._draft or self._begin(order.pop())
            work -= self._ink_in(brush, draft, min(work, _AT_ONCE))
            if not draft.waiting:
                self._pending[draft.number], self._draft, work = draft, None, work - 1
            if time_left and time_left() <= 0:
                return

    def _redraw_all(self, brush: Brush) -> None:
        while self._pending:
            self._finish(brush, self._pending.popitem()[1])
        while self.stale:
            draft, self._draft = self._draft or self._begin(min(self.stale)), None
            self._ink_in(brush, draft, math.inf)
            self._finish(brush, draft)

    def _collect(self, brush: Brush, work: float) -> float:
        """Show the drafts that the worker has finished, while `work` lasts. Returns the rest."""
        for draft in list(self._pending.values()):
            if work > 0 and all(each.done() for each in draft.layers):
                known = brush.labels_made
                self._finish(brush, self._pending.pop(draft.number))
                work -= _NEW_LABEL * (brush.labels_made - known)
        return work

    def _begin(self, number: int) -> _Draft:
        (inked, boxes), tile = self._boxed, self._tiles[number]
        box, picture = self._box_of(tile), pygame.Surface(tile.size, depth=32)
        # A little too large, so that stretching the canvas never brings in what lies beyond it.
        paint_paper(picture, self._paper_on(tile), coarseness(self.surface.size), bleed=4)
        return _Draft(
            number, box, deque(map(inked.__getitem__, box.collidelistall(boxes))), picture
        )

    def _ink_in(self, brush: Brush, draft: _Draft, work: float) -> float:
        """Rasterise a draft's next figures, at least one, for about `work`. Returns their cost."""
        scale, markup, cost = self.camera.scale, list[str](), 0.0
        while draft.waiting and (not markup or cost + _SETTING_UP < work):
            each = draft.waiting.popleft()
            # Making a figure's markup is about as much work as rasterising it.
            effort = 2 if isinstance(each, Pending) and not each.is_ready(scale) else 1
            for part in [each] if isinstance(each, Inked) else each.within(draft.box, scale):
                markup.append(part.markup)
                draft.labels += part.labels
                cost += _cost_of(part, draft.box, effort)
        if not markup:
            return 0
        corner = self._paper_on(self._tiles[draft.number]).topleft
        given = draft.picture, "".join(markup), scale, corner, coarseness(self.surface.size)
        draft.layers.append(brush.worker.run(partial(_lay_ink, *given)))
        return (cost + _SETTING_UP) * (1 if draft.layers[-1].done() else _HANDING_OVER)

    def _finish(self, brush: Brush, draft: _Draft) -> None:
        for layer in draft.layers:
            layer.result()
        number, tile = draft.number, self._tiles[draft.number]
        self.surface.blit(draft.picture, tile)
        self.stale.discard(number)
        self._turns[number] = max(self._turns) + 1
        self._news.append((self._paints, self._piece(tile)))
        self._labelled.pop(number, None)
        if draft.labels:
            self._labelled[number] = draft.picture, draft.labels
            self._label(brush, tile, draft.labels)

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
