"""A sheet of paper lying a little askew, with a game in progress on it."""

import math

import pygame

from game.geometry import edges
from game.picture.figures import (
    Count,
    Figure,
    Link,
    Spot,
    flatten,
    live_ring,
    outline,
)
from game.picture.inks import PAPER, PENCIL
from game.players import Ink
from game.vectors import Vector, polar
from scenes.language import _
from scenes.render import theme
from scenes.render.brush import Brush, Sprite
from scenes.render.die import die
from scenes.render.fonts import Face

_TILT = -2.2
_DOODLE = (6000, 3900)


def _ring(middle: Vector, corners: int, angle: float, ink: Ink) -> list[Figure]:
    radius = 500 / math.sin(math.pi / corners)
    ring = tuple(
        polar(middle, angle + math.tau * step / corners, radius) for step in range(corners)
    )
    return live_ring(ring, ink)


def _doodle() -> list[list[Figure]]:
    return [
        _ring((-1850, -150), 6, 0.16, Ink.RED),
        _ring((1750, 550), 5, 0.7, Ink.BLUE),
        _ring((-250, 1400), 3, 0.35, Ink.GREEN),
        [
            *outline([(-50, 100), (-80, -900)], Ink.AMBER, closed=False),
            Link((-80, -900), (820, -1380), Ink.AMBER, beaten=True),
            Spot((820, -1380), Ink.AMBER),
            Link((200, -1650), (620, -700), Ink.BLUE, strength=2),
            Spot((200, -1650), Ink.BLUE),
            Spot((620, -700), Ink.BLUE),
            Count((960, -1020), Ink.BLUE, "2 : 1"),
        ],
    ]


def draw_poster(
    surface: pygame.Surface, brush: Brush, area: pygame.Rect, shown: float, titled: bool = True
) -> None:
    """Paint the poster in an area of pixels. `shown` is how much of its game is drawn, 0 to 1.

    Unless it is `titled`, it has no words, and the game fills the paper.
    """
    margin = math.sin(math.radians(abs(_TILT)))
    w, h = area.w * 0.98 - margin * area.h, area.h * 0.98 - margin * area.w

    def place(x: float, y: float) -> Vector:
        """The pixel that lies this far from the paper's middle, along its tilted sides."""
        turned = pygame.Vector2(x, y).rotate(_TILT)
        return area.centerx + turned.x, area.centery + turned.y

    def write(text: str, face: Face, size: float, y: float, colour: str) -> None:
        def make() -> Sprite:
            line = brush.type.render(text, face, round(size), colour)
            return pygame.transform.rotozoom(line, -_TILT, min(1, w * 0.92 / line.width)), (0, 0)

        line = brush.kept((text, area.size), make)[0]
        surface.blit(line, line.get_rect(center=place(0, y)))

    corners = tuple(place(x * w / 2, y * h / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
    pygame.draw.polygon(surface, PAPER, corners)
    for a, b in edges(corners):
        pygame.draw.aaline(surface, PAPER, a, b, 4)
        pygame.draw.aacircle(surface, PAPER, a, 2)

    room, middle = h * 0.9, 0.0
    if titled:
        # The title shrinks to leave room for the drawing, unless the paper is too flat for both.
        title = min(w / 6.6, h / (4.8 if h > w / 2 else 2.9))
        credit = max(title * 0.17, 13)
        top = -h / 2 + min(h * 0.12, title * 0.55)
        write("Hardscrabble", Face.SKETCH, title, top + title * 0.55, theme.DARK)
        write(_("Roll. Draw. Close the ring."), Face.PLAIN, title * 0.25, top + title * 1.3, PENCIL)
        write(_("A game by David McDonough"), Face.PLAIN, credit, h / 2 - 1.8 * credit, PENCIL)
        room = h / 2 - 3 * credit - (top + title * 1.65)
        middle = h / 2 - 3 * credit - room / 2
        if room <= title * 1.2:
            return
    if shown:
        scale = min(w * 0.94 / _DOODLE[0], room / _DOODLE[1])
        x, y = place(0, middle)
        pieces = [(flatten(piece, 1.15), scale, (x, y)) for piece in _doodle()]
        pieces.append((die(4, 0.25), 430 * scale, (x + 2350 * scale, y - 1300 * scale)))
        for piece in pieces[: math.ceil(shown * len(pieces))]:
            brush.paint(surface, *piece)
