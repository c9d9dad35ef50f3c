"""The picture of a die: a rounded cube, seen from above, at any angle."""

import math

from pymunk.autogeometry import to_convex_hull

from game.picture.inks import blend
from game.picture.primitives import Drawing, Path, Style
from game.vectors import Vector, polar
from scenes.render.theme import DARK

_IVORY, _SHADE, _RIM = "#FFFEFA", "#A9A38F", "#D8D2C0"
_ROUND = 0.3
_PIPS: dict[int, tuple[Vector, ...]] = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}

_Space = tuple[float, float, float]


def die(top: int, spin: float = 0, tumble: float = 0, way: float = 0) -> Drawing:
    """A die two units wide around the origin.

    It is turned by `spin`, then rolled by `tumble` radians along the heading `way`.
    With no tumble, `top` faces up.
    """

    def place(x: float, y: float, z: float) -> _Space:
        x, y = _turned(x, y, spin - way)
        z, x = _turned(z, x, tumble)
        x, y = _turned(x, y, way)
        # A slight tilt shows the near side, so that it reads as a cube even at rest.
        y, z = _turned(y, z, 0.1)
        return x, y, z

    inner = 1 - _ROUND
    signs = (-inner, inner)
    corners = [place(x, y, z)[:2] for x in signs for y in signs for z in signs]
    body = tuple((x, y) for x, y in to_convex_hull(corners, 0)[:-1])
    drawing = [Path((body,), Style(_SHADE, 2 * _ROUND + 0.04, _SHADE), closed=True)]

    beside = [value for value in (1, 2, 3) if top not in (value, 7 - value)]
    for axis, value in enumerate((*beside, top)):
        for sign in 1, -1:

            def on_face(point: Vector, axis: int = axis, sign: int = sign) -> _Space:
                coordinates = [*point]
                coordinates.insert(axis, sign)
                return place(*coordinates)

            light = on_face((0, 0))[2]
            if light > 0.12:
                face = tuple(on_face(point)[:2] for point in _FACE)
                pips = tuple(
                    tuple(
                        on_face(polar((x / 2, y / 2), at * math.tau / 20, 0.175))[:2]
                        for at in range(20)
                    )
                    for x, y in _PIPS[value if sign > 0 else 7 - value]
                )
                fill = blend(_IVORY, _RIM, light**2)
                drawing += Path((face,), Style(fill=fill), True), Path(pips, Style(fill=DARK), True)
    return tuple(drawing)


def _turned(x: float, y: float, angle: float) -> Vector:
    cos, sin = math.cos(angle), math.sin(angle)
    return x * cos - y * sin, x * sin + y * cos


_FACE = tuple(
    polar(polar((0, 0), (corner + 0.5) * math.pi / 2, 0.9), (corner + step / 6) * math.pi / 2, 0.33)
    for corner in range(4)
    for step in range(7)
)
