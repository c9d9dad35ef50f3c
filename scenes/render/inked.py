"""Figures made ready to rasterise: their SVG elements, their labels and their bounds."""

from typing import NamedTuple

import pygame

from game.options import LONGEST
from game.picture import svg
from game.picture.figures import (
    HUGE_RING,
    Figure,
    Ground,
    HoledGround,
    from_afar,
    is_distant,
    reach_of,
)
from game.picture.pieces import pieces
from game.picture.primitives import Drawing, Label, extent, labels_of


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
        self.box = _box(*reach_of(figure, weight))
        """In sheet units."""

    def is_ready(self, scale: float) -> bool:
        """Whether `within` has nothing left to work out at that scale."""
        return is_distant(self._weight, scale) in self._ready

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
