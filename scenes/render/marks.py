"""Marks that pass over the ink, as small sprites which are quick enough to make during a drag.

None is rasterised from SVG. Points and widths are in sheet units, and each function returns a
sprite whose offset is from the sheet's corner, at `scale` pixels for each unit.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import pygame

from game.picture.felt import Outline
from game.vectors import Vector, bounds, heading, mix, polar
from scenes.render.brush import Sprite
from scenes.render.paper import Medium, roughen
from scenes.render.surfaces import blank

_Pixels = list[Vector]


def filled(outlines: Iterable[Outline], colour: str, scale: float, medium: Medium) -> Sprite:
    """Polygons with smooth edges, through which the paper's grain shows."""
    (picture, corner), shapes = _room_for(outlines, colour, scale, 0)
    for corners in shapes:
        _fill(picture, colour, corners)
    roughen(picture, medium, (-corner[0], -corner[1]))
    return picture, corner


def stroked(
    paths: Iterable[Sequence[Vector]], colour: str, width: float, scale: float, medium: Medium
) -> Sprite:
    """Lines with round ends, through which the paper's grain shows."""
    radius = width * scale / 2
    (picture, corner), tracks = _room_for(paths, colour, scale, radius)
    # A smooth edge adds half a pixel on each side.
    half = max(0, radius - 0.5)
    for track in tracks:
        for a, b in pairwise(track):
            across = heading(a, b) + math.pi / 2
            sides = (a, 1), (b, 1), (b, -1), (a, -1)
            corners = [polar(end, across, side * half) for end, side in sides]
            if half > 1.2:
                _fill(picture, colour, corners)
            else:
                # A polygon of whole pixels would be thicker at some angles than at others.
                pygame.draw.aalines(picture, colour, False, [*corners, a, b])
        for end in (track[0], track[-1]) if radius > 1.5 else ():
            pygame.draw.aacircle(picture, colour, end, radius)
    roughen(picture, medium, (-corner[0], -corner[1]))
    return picture, corner


def beaded(a: Vector, b: Vector, bead: pygame.Surface, pitch: float, scale: float) -> Sprite:
    """Copies of a small picture, about `pitch` apart, from `a` up to `b`."""
    count = max(1, round(math.dist(a, b) / pitch))
    (picture, corner), ((start, end),) = _room_for([(a, b)], "#000000", scale, bead.width / 2)
    places = (mix(start, end, step / count) for step in range(count))
    half = bead.width / 2
    picture.fblits([(bead, (round(x - half), round(y - half))) for x, y in places])
    return picture, corner


def washed(
    ring: Sequence[Vector], colour: str, opacity: int, scale: float, within: pygame.Rect
) -> Sprite:
    """The part of a see-through fill that lies `within` some pixels. `opacity` is of 255."""
    corners = [(x * scale, y * scale) for x, y in ring]
    left, top, right, bottom = bounds(corners, 1)
    area = pygame.Rect(left, top, right - left, bottom - top).clip(within)
    film = pygame.Surface(area.size, pygame.SRCALPHA)
    tint = (*pygame.Color(colour)[:3], opacity)
    pygame.draw.polygon(film, tint, [(x - area.x, y - area.y) for x, y in corners])
    return film, area.topleft


def _room_for(
    paths: Iterable[Sequence[Vector]], colour: str, scale: float, margin: float
) -> tuple[Sprite, list[_Pixels]]:
    """A clear sprite that holds the paths with a margin in pixels, and the paths on it."""
    scaled = [[(x * scale, y * scale) for x, y in path] for path in paths]
    box = bounds([point for path in scaled for point in path], margin + 2)
    left, top, right, bottom = map(math.floor, box)
    moved = [[(x - left, y - top) for x, y in path] for path in scaled]
    return (blank((right - left + 1, bottom - top + 1), colour), (left, top)), moved


def _fill(picture: pygame.Surface, colour: str, corners: _Pixels) -> None:
    # The polygon's corners are cut down to whole pixels, so it is moved by half a one.
    pygame.draw.polygon(picture, colour, [(x + 0.5, y + 0.5) for x, y in corners])
    pygame.draw.aalines(picture, colour, True, corners)
