"""The ladder's pictures, for the `Picture` widget. Each takes its size in pixels first."""

import math

import pygame

from game.geometry import edges
from game.picture import svg
from game.picture.colouring import coloured_in
from game.picture.felt import HandLine
from game.picture.inks import PAPER, PENCIL, PENS, blend
from game.picture.primitives import Drawing, Path, Style
from game.players import Ink
from game.vectors import Vector, mix, polar, whole
from scenes.render.brush import rasterise
from scenes.render.paper import Medium, roughen

Size = tuple[int, int]
_RADIUS = 1150
"""In sheet units, in which the felt pen draws."""
_RED = PENS[Ink.RED].on_paper


def corners(middle: Vector, radius: float, *, point_up: bool) -> list[Vector]:
    """A pentagon's, from the left end of its flat side, round by its point, to the right end."""
    turn = math.tau / 5 * (1 if point_up else -1)
    first = math.radians(126 if point_up else 234)
    return [polar(middle, first + turn * step, radius) for step in range(5)]


def pentagon(size: Size, point_up: bool, ink: Ink, passed: tuple[bool, ...]) -> pygame.Surface:
    """One character's ring, in a square round its corners. `passed` is by corner.

    A side is inked once both its ends are passed, and the whole is coloured in once all are.
    """
    ring = tuple(whole(at) for at in corners((0, 0), _RADIUS, point_up=point_up))
    scale, middle = size[0] / 2 / _RADIUS, (size[0] / 2 + 8, size[1] / 2 + 8)
    room = size[0] + 16, size[1] + 16
    pale = Path((ring,), Style(fill=blend(PENS[ink].on_card, PAPER, 0.45)), closed=True)
    ground = coloured_in(ring, Ink.RED, 1) if all(passed) else (pale,)
    picture = rasterise(room, scale, middle, svg.elements(ground))
    roughen(picture, Medium.FELT)
    ends = zip(edges(ring), edges(passed), strict=True)
    sides = tuple(part for side, both in ends for part in _line(*side, inked=all(both)))
    picture.blit(rasterise(room, scale, middle, svg.elements(sides)))
    return picture


def link(size: Size, rising: bool, inked: bool, unit: float) -> pygame.Surface:
    """The line from one ring to the next, across its box. `unit` is `Screen.unit`."""
    scale = unit / 6.5
    x, y = size[0] / 2 / scale, size[1] / 2 / scale * (-1 if rising else 1)
    room = size[0] + 16, size[1] + 16
    body = svg.elements(_line((-x, -y), (x, y), inked=inked))
    return rasterise(room, scale, (room[0] / 2, room[1] / 2), body)


def _line(a: Vector, b: Vector, *, inked: bool) -> Drawing:
    if inked:
        return (Path((HandLine(a, b).ribbon(54),), Style(fill=_RED), closed=True),)
    faint = Path(((a, mix(a, b, 0.97)),), Style(PENCIL, 8, opacity=0.35))
    return faint, Path((HandLine(a, b).track(),), Style(PENCIL, 18, opacity=0.75, dash=(70, 60)))


def tape(size: Size, ink: Ink) -> pygame.Surface:
    """A strip of striped sticky tape with torn ends, to write a name on."""
    width, height = size
    teeth = [(height * 0.07 * (step % 2), height * step / 8) for step in range(9)]
    outline = (*teeth, *((width - x, y) for x, y in reversed(teeth)))
    starts = range(height // 4, width - height * 3 // 4, max(4, height // 3))
    stripes = tuple(((x, height * 0.92), (x + height * 0.55, height * 0.08)) for x in starts)
    shadow = tuple((x + 1, y + height * 0.05) for x, y in outline)
    drawing = (
        Path((shadow,), Style(fill="#000000", opacity=0.16), closed=True),
        Path((outline,), Style(fill=blend(PENS[ink].on_card, "#FFFFFF", 0.85)), closed=True),
        Path(stripes, Style("#FFFFFF", height / 12, opacity=0.3)),
    )
    body = f'<g transform="rotate(-2 {width / 2} {height / 2})">{svg.elements(drawing)}</g>'
    return rasterise((width + 24, height + 24), 1, (12, 12), body)
