"""Lines that are not ink: a plan in pencil, and the fine dots of a way to close a ring."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from game.geometry import Point
from game.picture.felt import HandLine
from game.picture.figures import DOT_RADIUS
from game.picture.inks import PENCIL
from game.vectors import Vector, mix
from scenes.render import marks
from scenes.render.brush import Sprite
from scenes.render.paper import Medium
from scenes.render.sheet_view import SheetView
from scenes.render.surfaces import blank

_FAINT = 18
"""The opacity, of 255, of the wash in a ring that is only sketched."""
_LEAD = 15
"""The width of a pencil's line, in sheet units, as all lengths here are."""
_CROSS = 52
_DOT, _DOT_PITCH = 27, 85
_TRAIL_PIECE = 8
"""How many steps of a finger's trail share a sprite."""


def pencil_lines(
    surface: pygame.Surface, view: SheetView, path: Sequence[Point], *, blocked: bool = False
) -> None:
    """A path in pencil, with a cross where each dot will go. A `blocked` one is broken and pale."""
    width = _LEAD * view.weight
    for a, b in pairwise(path):
        view.mark(surface, (a, b), _broken if blocked else _two_passes, a, b, width)
    for corner in () if blocked else path[1:-1]:
        view.mark(surface, (corner,), _cross, corner, width)


def pencil_trail(surface: pygame.Surface, view: SheetView, path: Sequence[Vector]) -> None:
    """The thin line behind a finger. As it grows, only its last piece is made again."""
    for start in range(0, len(path) - 1, _TRAIL_PIECE):
        piece = tuple(path[start : start + _TRAIL_PIECE + 1])
        view.mark(surface, piece, _lightly, piece, 0.7 * _LEAD * view.weight)


def dotted(surface: pygame.Surface, view: SheetView, path: Sequence[Point], colour: str) -> None:
    """A path in fine dots of a colour."""
    for a, b in pairwise(path):
        view.mark(surface, (a, b), _dots, a, b, colour, _DOT * view.weight)


def wash(
    surface: pygame.Surface,
    view: SheetView,
    ring: Sequence[Vector],
    colour: str,
    opacity: int = _FAINT,
) -> None:
    """A see-through fill, whose rough edge lies under the ring's lines. `opacity` is of 255.

    It is left out while the camera moves, when it would have to be made again in every frame.
    """
    if not view.moving:
        seen = view.visible.move([-part for part in view.camera.origin])
        view.mark(surface, ring, _film, tuple(ring), colour, opacity, tuple(seen))


def _two_passes(a: Vector, b: Vector, width: float, scale: float) -> Sprite:
    """A firm line, and a lighter one that strays from it."""
    # It stops short of the dots at its ends, which lie under it.
    short = min(0.3, 0.8 * DOT_RADIUS / (math.dist(a, b) or 1))
    line = HandLine(mix(a, b, short), mix(b, a, short))
    stray = width * (1.5 + 0.5 * line.wave(8)) * math.copysign(1, line.wave(9))
    second = [line.at(share / 4, stray * (share / 2.5 - 0.5)) for share in range(5)]
    picture, (x, y) = marks.stroked([line.track(4), second], PENCIL, width / 2, scale, Medium.PALE)
    firm, (left, top) = marks.stroked([line.track(4)], PENCIL, width, scale, Medium.PENCIL)
    picture.blit(firm, (left - x, top - y))
    return picture, (x, y)


def _lightly(path: Sequence[Vector], width: float, scale: float) -> Sprite:
    return marks.stroked([path], PENCIL, width, scale, Medium.PALE)


def _broken(a: Vector, b: Vector, width: float, scale: float) -> Sprite:
    dashes = [(mix(a, b, (step + 0.25) / 5), mix(a, b, (step + 0.75) / 5)) for step in range(5)]
    return marks.stroked(dashes, PENCIL, 1.2 * width, scale, Medium.PALE)


def _cross(at: Vector, width: float, scale: float) -> Sprite:
    x, y = at
    arms = [((x - _CROSS, y - rise), (x + _CROSS, y + rise)) for rise in (_CROSS, -_CROSS)]
    return marks.stroked(arms, PENCIL, width, scale, Medium.CRAYON)


def _dots(a: Vector, b: Vector, colour: str, width: float, scale: float) -> Sprite:
    return marks.beaded(a, b, _bead(colour, round(4 * width * scale)), _DOT_PITCH, scale)


@lru_cache(maxsize=32)
def _bead(colour: str, quarters: int) -> pygame.Surface:
    """A pale dot, that many quarters of a pixel across."""
    side = quarters // 4 + 2
    large = blank((4 * side, 4 * side), colour)
    tint = (*pygame.Color(colour)[:3], 150)
    pygame.draw.circle(large, tint, (2 * side, 2 * side), max(3, quarters / 2))
    return pygame.transform.smoothscale(large, (side, side))


def _film(
    ring: Sequence[Vector], colour: str, opacity: int, seen: tuple[int, int, int, int], scale: float
) -> Sprite:
    return marks.washed(ring, colour, opacity, scale, pygame.Rect(seen))
