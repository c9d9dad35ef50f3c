"""Make assets/menu: the title, the cards' pictures and the poster. Run it again after a change.

The games in them are played by the real rules, and drawn as any other.
"""

import math
from pathlib import Path

import pygame

from game.geometry import Stroke, edges
from game.match import Match
from game.options import Options, ScoringRule, Size
from game.picture import svg
from game.picture.figures import flatten
from game.picture.illustrator import Illustrator
from game.picture.primitives import labels_of
from game.players import Ink, Level
from game.vectors import Vector, polar, whole
from scenes.render.brush import Brush, rasterise
from scenes.render.characters import Mood, character
from scenes.render.lettering import lettered, shadowed
from scenes.render.paper import Medium, paint_paper, roughen
from scenes.render.props import felt_pen
from scenes.render.surfaces import blank

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "menu"
SIZE = 7400, 3800
"""In sheet units."""
_WEIGHT = 1.9


def _ring(middle: Vector, corners: int, angle: float, side: float = 1000) -> list[Stroke]:
    radius = side / 2 / math.sin(math.pi / corners)
    dots = [polar(middle, angle + math.tau * step / corners, radius) for step in range(corners)]
    return list(edges([whole(dot) for dot in dots]))


def _small_rings() -> list[list[Stroke]]:
    """Each seat's strokes."""
    return [
        _ring((1500, 1800), 6, 0.2, 1150),
        _ring((3750, 1150), 4, 0.45, 1100),
        _ring((5950, 1950), 5, 0.75, 1150),
        _ring((3850, 2850), 3, 1.4, 1100),
    ]


def _a_big_ring_and_a_cut() -> list[list[Stroke]]:
    """Each seat's strokes. The first seat's last one crosses the second seat's open path."""
    cut = (4000, 1980), (5050, 1800)
    return [[*_ring((1900, 1900), 10, 0.1, 980), cut], _ring((5750, 1900), 8, math.pi / 8)[1:7]]


def _a_game_in_progress() -> list[list[Stroke]]:
    """Each seat's strokes, on the poster's sheet."""
    return [
        [*_ring((1650, 1500), 7, 0.2), *_ring((4800, 3250), 7, 0)[:3]],
        [*_ring((3800, 1000), 4, 0.5), *_ring((1100, 3550), 3, 0.9, 1100)],
        _ring((5350, 1600), 5, 0.3),
        _ring((2650, 3400), 4, 0.2),
    ]


def _ink(
    seats: list[list[Stroke]], size: Size, scoring: ScoringRule, scale: float
) -> pygame.Surface:
    """The sheet after those strokes, without its paper. `scale` is pixels for each sheet unit."""
    match = Match([""] * len(seats), Options(size, max(map(len, seats)), scoring))
    while not match.over:
        match.roll(2)
        match.draw(*seats[match.seat][match.round - 1 : match.round])
        match.end_turn()
    drawing = flatten(Illustrator(match.sheet, size, tuple(Ink), "").figures(), _WEIGHT)
    pixels = round(size[0] * scale), round(size[1] * scale)
    picture = rasterise(pixels, scale, (0, 0), svg.elements(drawing))
    roughen(picture, Medium.FELT)
    Brush().label(picture, labels_of(drawing), scale, (0, 0))
    return picture


def _sheet() -> pygame.Surface:
    """A sheet that lies askew, with two pens on it."""
    ink = _ink(_a_game_in_progress(), (6600, 4600), ScoringRule.DOTS, 0.135)
    paper = blank((ink.width + 8, ink.height + 8), "#FBF6EA")
    paint_paper(paper, paper.get_rect().inflate(-8, -8))
    paper.blit(ink, (4, 4))
    paper = pygame.transform.rotozoom(paper, -6, 1)
    picture = blank((paper.width + 50, paper.height + 130))
    picture.blit(paper, (25, 15))
    picture = shadowed(picture, 12)
    picture.blit(felt_pen((520, 0), Ink.BLUE, 4), (10, 625))
    picture.blit(felt_pen((520, 0), Ink.RED, 24), (470, 470))
    return picture


def _cast() -> pygame.Surface:
    """Three of the characters in a huddle, with the master at the back."""
    picture, brush = blank((600, 400)), Brush()
    for level, x, size in (
        (Level.MASTER, 310, 400),
        (Level.HARD, 495, 280),
        (Level.EASY, 115, 290),
    ):
        figure = character(brush, level, None, Mood.CALM, size)
        picture.blit(figure, figure.get_rect(midbottom=(x, picture.height)))
    return picture


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    title = lettered(Brush().type, "Hardscrabble", 200, tilt=1.8)
    for name, picture in {
        "title": title.subsurface(title.get_bounding_rect(4)),
        "small-rings": _ink(_small_rings(), SIZE, ScoringRule.DOTS, 0.125),
        "big-ring": _ink(_a_big_ring_and_a_cut(), SIZE, ScoringRule.LAND, 0.125),
        "sheet": _sheet(),
        "cast": _cast(),
    }.items():
        pygame.image.save(picture, FOLDER / f"{name}.png")


if __name__ == "__main__":
    main()
