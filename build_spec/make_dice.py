"""Make assets/dice: a shaded die at rest, and rolling onto each face. Run it again after a change.

A ray is marched through each pixel to a rounded cube, whose faces lie 1 from its middle.
"""

import math
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

from scenes.render.die import PIPS, POSES, REACH

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "dice"
RESTING, ROLLING = 384, 160
"""The width of a picture in pixels."""
_ROUND, _PIP, _SPACING = 0.26, 0.185, 0.49
_IVORY, _SHADE, _BLACK = (255, 253, 246), (158, 139, 118), (24, 25, 30)
_LAMP = np.array((-0.36, -0.48, 0.8))

Field = NDArray[np.float64]


def _rotation(axis: int, angle: float) -> Field:
    one, other = (axis + 1) % 3, (axis + 2) % 3
    matrix = np.eye(3)
    matrix[one, one] = matrix[other, other] = math.cos(angle)
    matrix[other, one], matrix[one, other] = math.sin(angle), -math.sin(angle)
    return matrix


def _outside(points: Field) -> Field:
    """The way from the cube's sharp core to each point."""
    return np.asarray(points - points.clip(_ROUND - 1, 1 - _ROUND))


def _pips(points: Field, top: int) -> tuple[Field, Field]:
    """How far each point is inside a pip, 0 or 1, and its offset from that pip's middle."""
    inside, offset = np.zeros(points.shape[:2]), np.zeros_like(points)
    # The 1 is never a side in view, where its large pip could be counted with the top's.
    beside = [value for value in (2, 3, 6) if top not in (value, 7 - value)]
    for axis, value in enumerate((*beside, top)):
        for sign, count in (1, value), (-1, 7 - value):
            for x, y in PIPS[count]:
                away = points - np.insert([x * _SPACING, y * _SPACING], axis, sign)
                near = np.linalg.norm(away, axis=2) < _PIP * (1.3 if count == 1 else 1)
                inside[near], offset[near] = 1, away[near] / _PIP
    return inside, offset


def pose(top: int, rolled: float, size: int) -> pygame.Surface:
    """The die, `rolled` radians before it comes to rest with `top` up."""
    turn = _rotation(2, 0.2) @ _rotation(0, 0.33) @ _rotation(1, -0.27 - rolled)
    across = np.linspace(-REACH, REACH, 2 * size)
    x, y = np.meshgrid(across, across, indexing="ij")
    points = np.dstack((x, y, np.full_like(x, 2))) @ turn
    for _ in range(36):
        gap = np.linalg.norm(_outside(points), axis=2) - _ROUND
        points -= np.minimum(gap, 1)[..., None] * turn[2]
    normal = _outside(points) @ turn.T
    normal /= np.linalg.norm(normal, axis=2, keepdims=True)
    light = ((normal @ _LAMP + 0.2) / 1.12).clip(0, 1) ** 1.15
    light *= 1 - 0.028 * (x + y + 1).clip(0, 3)
    colour = np.add(_SHADE, light[..., None] * np.subtract(_IVORY, _SHADE))
    inside, offset = _pips(points, top)
    # A pip is a hollow, so it gleams on the side away from the lamp.
    gleam = np.exp(-7 * np.sum((offset @ turn.T - (0.33, 0.42, 0))[..., :2] ** 2, axis=2))
    colour = np.where(inside[..., None] > 0, np.add(_BLACK, 85 * gleam[..., None]), colour)
    picture = pygame.Surface(x.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(picture)[:] = colour.clip(0, 255)
    solid = gap < 0.004
    pygame.surfarray.pixels_alpha(picture)[:] = 255 * solid
    pygame.surfarray.pixels3d(picture)[~solid] = _SHADE
    return pygame.transform.smoothscale(picture, (size, size))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for top in PIPS:
        pygame.image.save(pose(top, 0, RESTING), FOLDER / f"{top}.png")
        strip = pygame.Surface((POSES * ROLLING, ROLLING), pygame.SRCALPHA)
        for number in range(POSES):
            picture = pose(top, number * math.tau / POSES, ROLLING)
            strip.blit(picture, (number * ROLLING, 0), special_flags=pygame.BLEND_RGBA_MAX)
        pygame.image.save(strip, FOLDER / f"{top}-rolling.png")


if __name__ == "__main__":
    main()
