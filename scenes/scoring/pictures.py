"""The podium's artwork. Each function takes a size in pixels first, and caches nothing."""

import math
import random
from collections.abc import Sequence

import pygame

from game.awards import Feat
from game.picture import svg
from game.picture.figures import Ground, flatten, outline
from game.picture.inks import PENS, blend
from game.picture.primitives import Path, Style
from game.players import Ink
from game.vectors import Vector, polar
from scenes.render import theme
from scenes.render.brush import rasterise
from scenes.render.fonts import Face, Fonts
from scenes.render.lettering import grown, padded, shadowed
from scenes.render.paper import Medium, roughen
from scenes.render.scraps import Scraps
from scenes.render.stars import star_corners
from scenes.render.surfaces import blank
from scenes.ui.icons import icon

Size = tuple[int, int]

PHOTO_BORDER, PHOTO_FOOT = 18, 66
"""The white round a photo, and under it, in layout units."""
_RAYS = 14
_PEN_SCALE = 0.15
"""Layout units for each sheet unit of a column's ink."""

_RING = "M0 -10L9 -5V5L0 10L-9 5V-5Z"
_DIE = "M-9 -9H9V9H-9Z"
_PENCIL = "M-9 9L-7 2L4 -9L9 -4L-2 7Z"
_EMBLEMS = {
    Feat.COMEBACK: "M-10 2L-4 8L9 -8M1 -8H9V0",
    Feat.BIGGEST_RING: _RING,
    Feat.MOST_CUTS: "M-6 -10L4 4M6 -10L-4 4M-3 7a3.4 3.4 0 1 0 0 .1M9.8 7a3.4 3.4 0 1 0 0 .1",
    Feat.FIRST_RING: "M3 -11L-7 2H0L-3 11L7 -2H0Z",
    Feat.MOST_RINGS: "M3 -3a6 6 0 1 0 0 .1M9 3a6 6 0 1 0 0 .1",
    Feat.NEVER_CUT: "M0 -10L9 -7Q9 6 0 11Q-9 6 -9 -7Z",
    Feat.LONGEST_LEAD: "M-6 11V-10L9 -4L-6 2",
    Feat.LAST_RING: "M-7 -10H7L-7 10H7Z",
    Feat.STRONGEST_LINE: "M-10 0H10Q0 -13 -10 0Q0 13 10 0",
    Feat.MOST_SIXES: _DIE + "".join(f"M{x} {y}h.1" for x in (-3.5, 3.5) for y in (-4.4, 0, 4.4)),
    Feat.MOST_LINES: "M-6 -8V8M0 -8V8M6 -8V8M-10 5L10 -5",
    Feat.MOST_CUT: "M-10 4L4 -10L10 -4L-4 10ZM-4 -2L2 4M-2 -4L4 2",
    Feat.MOST_ONES: _DIE + "M0 0h.1",
    Feat.BEST_RING: _RING,
    Feat.LINES: _PENCIL,
    Feat.WATCHED: "M-11 0Q0 -13 11 0Q0 13 -11 0ZM0 0h.1",
}


def with_rays(bare: pygame.Surface, source: Vector, floor: float, scraps: Scraps) -> pygame.Surface:
    """The poster with rays that fade out above the `floor`, and scraps that have settled on it."""
    picture, (x, y), reach = bare.copy(), source, math.hypot(*bare.size)
    angles = ((ray + 0.25) * math.tau / _RAYS for ray in range(_RAYS))
    corners = (
        (*polar(source, at, reach), *polar(source, at + math.pi / _RAYS, reach)) for at in angles
    )
    rays = "".join("M{} {}L{} {}L{} {}Z".format(x, y, *each) for each in corners)
    body = (
        f'<linearGradient id="a" gradientUnits="userSpaceOnUse" '
        f'x1="0" x2="0" y1="{y}" y2="{floor}">'
        f'<stop offset="0" stop-color="{theme.MAIN}" stop-opacity=".55"/>'
        f'<stop offset="1" stop-color="{theme.MAIN}" stop-opacity="0"/></linearGradient>'
        f'<path d="{rays}" fill="url(#a)"/>'
    )
    picture.blit(rasterise((bare.width, round(floor)), 1, (0, 0), body))
    chance = random.Random(3)
    for number in range(64):
        across = chance.random()
        down = chance.random() * floor * (0.2 + 0.7 * abs(across - 0.5))
        picture.blit(chance.choice(scraps[number % len(scraps)]), (across * bare.width - 15, down))
    return picture


def column(size: Size, ink: Ink, unit: float) -> pygame.Surface:
    """A ring of four corners, coloured in, and centred on its picture with room for its dots."""
    scale, margin = _PEN_SCALE * unit, math.ceil(18 * unit)
    width, height = size[0] / scale, size[1] / scale
    corners = (0, 0), (width, 0), (width, height), (0, height)
    drawing = flatten([Ground(corners, ink, live=True), *outline(corners, ink, closed=True)], 1.15)
    area = size[0] + 2 * margin, size[1] + 2 * margin
    picture = rasterise(area, scale, (margin, margin), svg.elements(drawing))
    roughen(picture, Medium.FELT)
    return picture


def numeral(size: Size, fonts: Fonts, text: str, ink: Ink, tilt: float = 0) -> pygame.Surface:
    """Heavy digits with a white edge, in type as high as the box."""
    white = fonts.render(text, Face.SCORE, max(1, size[1]), "#FFFFFF")
    margin = size[1] // 8 + 2
    picture = grown(padded(white, margin), size[1] * 0.085)
    white.fill(PENS[ink].on_paper, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(white, (margin, margin))
    return pygame.transform.rotozoom(picture, tilt, 1) if tilt else picture


def rosette(size: Size, ink: Ink, feat: Feat) -> pygame.Surface:
    """A prize in an ink, with the feat's emblem. It is as high as the box."""
    colour = PENS[ink].on_paper
    frill = Path((star_corners((0, 0), 14, 33, 27),), Style(colour, 3, colour), closed=True)
    body = (
        '<path d="M-16 18L-25 52L-13 47L-5 56L0 24L5 56L13 47L25 52L16 18Z" '
        f'fill="{blend(colour, "#000000", 0.8)}"/>{svg.elements((frill,))}'
        f'<circle r="22" fill="{theme.WHITE}"/><path transform="scale(1.25)" d="{_EMBLEMS[feat]}" '
        f'fill="none" stroke="{colour}" stroke-width="2.4" stroke-linecap="round" '
        'stroke-linejoin="round"/>'
    )
    side = max(1, size[1])
    return rasterise((side, side), side / 94, (side / 2, side * 0.38), body)


def photo(
    size: Size,
    fonts: Fonts,
    sheet: pygame.Surface,
    words: Sequence[str],
    ink: Ink | None,
    unit: float,
) -> pygame.Surface:
    """A tilted print of the sheet, under a strip of tape, with a title and a note as `words`."""
    margin, border, foot = (round(each * unit) for each in (34, PHOTO_BORDER, PHOTO_FOOT))
    picture = blank((size[0] + 2 * margin, size[1] + 2 * margin), theme.WHITE)
    card = pygame.Rect((margin, margin), size)
    view = pygame.Rect(
        card.x + border, card.y + border, card.w - 2 * border, card.h - border - foot
    )
    picture.fill(theme.WHITE, card)
    picture.fill(theme.RULE, view.inflate(2, 2))
    picture.blit(pygame.transform.smoothscale(sheet, view.size), view)
    lens, middle = round(40 * unit), view.bottom + foot // 2
    zoom = svg.elements(icon("zoom", theme.PENCIL))
    sign = rasterise((lens, lens), lens / 2.8, (lens / 2, lens / 2), zoom)
    picture.blit(sign, (view.right - lens, middle - lens // 2))
    room = max(1, view.w - lens - 6)
    for text, face, height, colour, side in (
        (words[1], Face.BOLD, 22, theme.PENCIL, {"midright": (view.left + room, middle)}),
        (words[0], Face.SKETCH, 29, theme.DARK, {"midleft": (view.left, middle)}),
    ):
        fitted = fonts.fit(text, face, round(height * unit), (room, round(height * unit * 1.3)))
        if fitted.lines and not fitted.cut:
            line = fonts.render(fitted.lines[0], face, fitted.size, colour)
            picture.blit(line, line.get_rect(**side))
            room = max(1, room - line.width - border)
    tape = PENS[ink].on_card if ink else theme.MAIN
    stripes = "".join(f"M{x} 16l14 -32" for x in range(-80, 70, 19))
    body = (
        f'<g transform="rotate(2)"><path d="M-92 -22H92l-4 9l4 9l-4 9l4 9l-3 8H-92l4 -9l-4 -9l4 -9'
        f'l-4 -9Z" fill="{tape}" opacity=".88"/>'
        f'<path d="{stripes}" stroke="#FFFFFF" stroke-width="5" opacity=".45"/></g>'
    )
    picture.blit(rasterise((picture.width, 2 * margin), unit, (picture.width / 2, margin), body))
    return shadowed(pygame.transform.rotozoom(picture, -1.8, 1), 9 * unit)
