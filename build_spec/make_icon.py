"""Draw assets/icons/hardscrabble.png with the game's own pens. Run it again if they change."""

import math
from pathlib import Path

import pygame

from game.picture import svg
from game.picture.figures import Ground, flatten, outline
from game.picture.inks import PAPER, PENS
from game.picture.primitives import Drawing, Style
from game.picture.primitives import Path as Polyline
from game.players import Ink
from game.vectors import polar
from scenes.render.brush import rasterise
from scenes.render.die import shaded_die
from scenes.render.lettering import grown
from scenes.render.tabletop import new_table
from scenes.render.theme import TABLE

FILE = Path(__file__).resolve().parent.parent / "assets" / "icons" / "hardscrabble.png"
PIXELS = 512
SIDE = 2900
"""The width of the icon, in the sheet's units."""


def tile(colour: str, inset: float) -> Polyline:
    """A broad round pen makes the rounded corners."""
    near, far = 620, SIDE - 620
    corners = (near, near), (far, near), (far, far), (near, far)
    return Polyline((corners,), Style(colour, 2 * (near - inset), colour), closed=True)


def leaf(colour: str, half: float, turn: float, opacity: float = 1, drop: float = 0) -> Polyline:
    """A square of paper, `turn` radians askew."""
    angles = (turn + (step + 0.5) * math.pi / 2 for step in range(4))
    middle = SIDE / 2, SIDE / 2 + drop
    corners = tuple(polar(middle, angle, half * math.sqrt(2)) for angle in angles)
    return Polyline((corners,), Style(fill=colour, opacity=opacity), closed=True)


def placed(drawing: Drawing, x: float = 0, y: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{svg.elements(drawing)}</g>'


def picture() -> str:
    """A live ring on paper, over a backing sheet, as SVG elements."""
    ring = tuple(polar((1370, 1390), (step / 5 - 0.28) * math.tau, 800) for step in range(5))
    figures = [Ground(ring, Ink.RED, live=True), *outline(ring, Ink.RED, closed=True)]
    pad = (
        leaf(TABLE, 1135, 0.05, 0.5, 45),
        leaf(PENS[Ink.BLUE].on_paper, 1120, 0.05),
        leaf(TABLE, 1070, -0.04, 0.35, 25),
        leaf(PAPER, 1060, -0.04),
    )
    # The pen is thick so that the ring still reads at 16 pixels.
    return placed((*pad, *flatten(figures, weight=2.3)))


def icon() -> pygame.Surface:
    """The picture and the die, on a tile of the table."""
    size, scale = (PIXELS, PIXELS), PIXELS / SIDE
    result = rasterise(size, scale, (0, 0), placed((tile("#FFFFFF", 60),)))
    result.blit(new_table((3 * PIXELS // 2,) * 2), (-130, -80), None, pygame.BLEND_RGB_MULT)
    result.blit(rasterise(size, scale, (0, 0), picture()))
    cube = shaded_die((205, 205), 5)
    # Ivory on paper needs a dark edge.
    solid = pygame.mask.from_surface(cube, 200).to_surface(setcolor="white", unsetcolor=(0,) * 4)
    edge = pygame.transform.box_blur(grown(solid, 7), 1)
    edge.fill(TABLE, special_flags=pygame.BLEND_RGB_MULT)
    for layer in edge, cube:
        result.blit(layer, layer.get_rect(center=(366, 366)))
    return result


def main() -> None:
    pygame.image.save(icon(), FILE)


if __name__ == "__main__":
    main()
