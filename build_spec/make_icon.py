"""Draw assets/icons/hardscrabble.png with the game's own pens. Run it again if they change."""

import io
import math
from pathlib import Path

import pygame

from game.picture import svg
from game.picture.figures import Ground, flatten, outline
from game.picture.inks import PAPER
from game.picture.primitives import Drawing, Style
from game.picture.primitives import Path as Polyline
from game.players import Ink
from game.vectors import polar
from scenes.render.die import die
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


def placed(drawing: Drawing, x: float = 0, y: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{svg.elements(drawing)}</g>'


def picture() -> str:
    """A live ring on paper, and the die."""
    ring = tuple(polar((1340, 1360), (step / 5 - 0.28) * math.tau, 830) for step in range(5))
    figures = [Ground(ring, Ink.RED, live=True), *outline(ring, Ink.RED, closed=True)]
    # The pen is thick so that the ring still reads at 16 pixels.
    paper = placed((tile(TABLE, 90), tile(PAPER, 170), *flatten(figures, weight=2.7)))
    cube = die(5, -0.2)
    # Ivory on paper needs an edge, and a larger die in one colour is that.
    dark = Style(TABLE, 0.8, TABLE)
    edge = tuple(
        part._replace(style=dark)
        for part in cube
        if isinstance(part, Polyline) and part.style.width > 0.5
    )
    body = paper + placed((*edge, *cube), 2030, 2030, 450)
    return svg.document((PIXELS, PIXELS), f"scale({PIXELS / SIDE})", body)


def main() -> None:
    pygame.image.save(pygame.image.load(io.BytesIO(picture().encode()), "icon.svg"), FILE)


if __name__ == "__main__":
    main()
