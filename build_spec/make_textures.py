"""Make assets/textures: the walnut table and the grain of paper. Run it again after a change.

Each is a PNG with a palette, which is small and quick to load.
"""

from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

from game.picture.inks import PAPER, blend

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "textures"
WALNUT = {0: "#1A0D09", 0.22: "#2C1812", 0.5: "#57321D", 0.8: "#8C5630", 1: "#A86C3E"}
"""The wood's colour at each brightness."""
TABLE = 640, 1080
"""The grain runs lengthwise, so the picture needs few columns. It is stretched to the window."""
PLANKS = 5
GRAIN = 448
"""The side of the paper's tile."""
TOOTH = 192

Field = NDArray[np.float64]


def noise(size: tuple[int, int], across: float, down: float, seed: int) -> Field:
    """Smooth noise that tiles, indexed by x and y. Its blobs have about those sizes in pixels."""
    white = np.random.default_rng(seed).normal(size=size)
    u, v = np.fft.fftfreq(size[0])[:, None], np.fft.fftfreq(size[1])[None, :]
    blur = np.exp(-((u * across) ** 2 + (v * down) ** 2) * np.pi**2 / 2)
    field = np.fft.ifft2(np.fft.fft2(white) * blur).real
    return np.asarray(field / field.std())


def plank(size: tuple[int, int], seed: int) -> Field:
    """One board's brightness, around 1: growth rings that wander, with pores along them."""
    y = np.arange(size[1])[None, :]
    years = y / 19 + 1.25 * noise(size, 210, 80, seed) + 0.07 * noise(size, 30, 14, seed + 1)
    # A ring darkens slowly through its year, and ends sharply.
    age = years % 1
    rings = age**2.5 * np.minimum(1, (1 - age) * 7)
    strength = np.clip(0.17 + 0.07 * noise(size, 120, 40, seed + 2), 0.03, 1)
    pores = 0.024 * noise(size, 22, 1.3, seed + 3) + 0.018 * noise(size, 110, 4, seed + 4)
    tone = 0.025 * noise(size, 260, 60, seed + 5) + np.random.default_rng(seed).uniform(0, 0.07)
    return np.asarray(1 - strength * rings + pores + tone)


def table() -> pygame.Surface:
    """Planks with dark joints, under a lamp that hangs a little above the middle."""
    width, height = TABLE
    deep = height // PLANKS
    wood = np.hstack([plank((width, deep), 10 * number) for number in range(PLANKS)])
    for joint in range(deep, height, deep):
        wood[:, joint - 2 : joint + 3] *= (0.88, 0.5, 0.42, 1.1, 1.06)
    x, y = np.linspace(-1, 1, width)[:, None], np.linspace(-1, 1, height)[None, :]
    lamp = 0.29 + 0.46 * np.exp(-0.62 * (x + 0.06) ** 2 - 0.5 * (y + 0.2) ** 2)
    return indexed(wood * lamp, WALNUT, 128)


def paper() -> pygame.Surface:
    """A tile of drawing paper, lit from above: small bumps, faint clouds and a few fibres."""
    size, chance = (GRAIN, GRAIN), np.random.default_rng(7)
    bumps = noise(size, 3, 3, 100)
    relief = np.roll(bumps, (1, 1), (0, 1)) - bumps
    shade = 0.055 * relief + 0.018 * noise(size, 1, 1, 101) + 0.012 * noise(size, 50, 50, 102)
    for _ in range(26):
        turns = chance.uniform(0, 2 * np.pi) + chance.normal(0, 0.09) * np.arange(
            chance.integers(7, 20)
        )
        fibre = chance.uniform(0, GRAIN, (2, 1)) + np.cumsum([np.cos(turns), np.sin(turns)], axis=1)
        shade[*fibre.astype(int) % GRAIN] -= chance.uniform(0.1, 0.3)
    return indexed(0.7 + shade, {0: blend("#8A7650", PAPER, 0.3), 0.7: PAPER, 1: "#FFFFFA"}, 41)


def tooth() -> pygame.Surface:
    """A tile of the paper's height, in grey. Ink and pencil miss its low points."""
    size = TOOTH, TOOTH
    heights = 0.62 + 0.2 * noise(size, 1.7, 1.7, 110) + 0.08 * noise(size, 7, 7, 111)
    return indexed(heights, {0: "#000000", 1: "#FFFFFF"}, 32)


def indexed(field: Field, ramp: dict[float, str], levels: int) -> pygame.Surface:
    """A picture of a field of values from 0 to 1, in so many colours along a ramp."""
    picture = pygame.Surface(field.shape, depth=8)
    stops = np.array([pygame.Color(colour)[:3] for colour in ramp.values()])
    channels = [np.interp(np.linspace(0, 1, levels), list(ramp), each) for each in stops.T]
    picture.set_palette([tuple(map(round, colour)) for colour in zip(*channels, strict=True)])
    pygame.surfarray.blit_array(picture, np.rint(field.clip(0, 1) * (levels - 1)).astype(np.uint8))
    return picture


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for make in table, paper, tooth:
        pygame.image.save(make(), FOLDER / f"{make.__name__}.png")


if __name__ == "__main__":
    main()
