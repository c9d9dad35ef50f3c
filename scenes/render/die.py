"""Pictures of a die: shaded poses from assets/dice, and a plain drawing at any angle."""

import math
from collections.abc import Iterable
from functools import lru_cache, partial

import pygame

from game.picture.inks import blend
from game.picture.primitives import Drawing, Path, Style
from game.vectors import Vector, polar
from scenes.render.brush import Brush
from scenes.render.lettering import shadowed
from scenes.render.surfaces import loaded
from scenes.render.theme import DARK

POSES = 16
"""How many pictures show one whole turn of a rolling die."""
REACH = 1.7
"""Half the width of a shaded picture, where half the die's own width is 1."""

_IVORY, _SHADE, _RIM = "#FFFEFA", "#B3AD9A", "#D8D2C0"
_ROUND = 0.3
PIPS: dict[int, tuple[Vector, ...]] = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}

_Space = tuple[float, float, float]
_loaded = lru_cache(12)(partial(loaded, "dice"))


def shaded_die(size: tuple[int, int], top: int) -> pygame.Surface:
    """A die at rest that fills a box of `size` pixels. Its shadow overhangs. It is not cached."""
    side = max(1, round(min(size) * REACH / 1.36))
    return shadowed(pygame.transform.smoothscale(_loaded(f"{top}.png"), (side, side)), side / 22)


def resting_die(brush: Brush, value: int, half: float) -> pygame.Surface:
    """The cached picture of a die that has come to rest. `half` is half its width in pixels."""
    side = round(2.72 * half)
    return brush.picture(("die", value, side), partial(shaded_die, (side, side), value))


def rolling_die(top: int, rolled: float) -> pygame.Surface:
    """The pose that is `rolled` radians short of rest, at its file's size. Do not change it."""
    strip = _loaded(f"{top}-rolling.png")
    number = round(rolled / math.tau * POSES) % POSES
    return strip.subsurface(number * strip.height, 0, strip.height, strip.height)


@lru_cache(32)
def die(top: int, spin: float = 0, tumble: float = 0, way: float = 0) -> Drawing:
    """A die two units wide around the origin.

    It is turned by `spin`, then rolled by `tumble` along the heading `way`, all in radians.
    With no tumble, the face with `top` pips is up.
    """

    def place(x: float, y: float, z: float) -> _Space:
        x, y = _turned(x, y, spin - way)
        z, x = _turned(z, x, tumble)
        x, y = _turned(x, y, way)
        # A slight tilt shows the near side, so that it reads as a cube even at rest.
        y, z = _turned(y, z, 0.07)
        return x, y, z

    def on_face(point: Vector, axis: int, sign: int) -> _Space:
        coordinates = [*point]
        coordinates.insert(axis, sign)
        return place(*coordinates)

    def flat(
        points: Iterable[Vector], axis: int, sign: int, scale: float = 1
    ) -> tuple[Vector, ...]:
        placed = (on_face(point, axis, sign) for point in points)
        return tuple((x * scale, y * scale) for x, y, _ in placed)

    # The faces of a smaller cube, outlined with a broad round pen, make the rounded body.
    body = Style(_SHADE, 2 * _ROUND + 0.06, _SHADE)
    drawing: list[Path] = []
    beside = [value for value in (1, 2, 3) if top not in (value, 7 - value)]
    for axis, value in enumerate((*beside, top)):
        sign = 1 if on_face((0, 0), axis, 1)[2] > 0 else -1
        light = on_face((0, 0), axis, sign)[2]
        drawing.insert(0, Path((flat(_SQUARE, axis, sign, 1 - _ROUND),), body, closed=True))
        if light > 0.12:
            spots = PIPS[value if sign > 0 else 7 - value]
            pips = tuple(
                flat(((x / 2 + u, y / 2 + v) for u, v in _PIP), axis, sign) for x, y in spots
            )
            face = (flat(_FACE, axis, sign),)
            drawing.insert(0, Path(face, Style(_SHADE, 0.1), closed=True))
            drawing.append(Path(face, Style(fill=blend(_IVORY, _RIM, light**2)), closed=True))
            drawing.append(Path(pips, Style(fill=DARK), closed=True))
    return tuple(drawing)


def _turned(x: float, y: float, angle: float) -> Vector:
    cos, sin = math.cos(angle), math.sin(angle)
    return x * cos - y * sin, x * sin + y * cos


_SQUARE = (-1, -1), (1, -1), (1, 1), (-1, 1)
_PIP = tuple(polar((0, 0), step * math.tau / 20, 0.175) for step in range(20))
_FACE = tuple(
    polar(polar((0, 0), (corner + 0.5) * math.pi / 2, 0.9), (corner + step / 6) * math.pi / 2, 0.33)
    for corner in range(4)
    for step in range(7)
)
