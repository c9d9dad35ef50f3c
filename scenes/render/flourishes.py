"""The things that a celebration brings on: a ribbon, a pen, sparks, coins and a card's glow.

Artwork is in layout units, and `unit` is the pixels of one. Nothing here is cached.
"""

import math
from collections.abc import Sequence

import pygame

from game.picture import svg
from game.picture.inks import PENS, blend, mark
from game.picture.primitives import Drawing, Path, Style, extent
from game.players import Ink
from game.vectors import Vector, bounds, heading, polar
from scenes.render import theme
from scenes.render.brush import Sprite, rasterise
from scenes.render.fonts import Face, Fonts
from scenes.render.props import crown
from scenes.render.slices import Steps
from scenes.render.stars import star_corners
from scenes.render.surfaces import blank

PEN_LENGTH = 460
RIBBON_HEIGHT = 130
_RIBBON_TILT = 2.5
_SPARKS = 18
_LINE = f'stroke="{theme.OUTLINE}" stroke-linejoin="round"'


def drawn(drawing: Drawing, scale: float = 1) -> Sprite:
    """A drawing without labels, as a sprite."""
    left, top, right, bottom = (math.floor(edge * scale) for edge in extent(drawing))
    size = right - left + 3, bottom - top + 3
    return rasterise(size, scale, (1 - left, 1 - top), svg.elements(drawing)), (left - 1, top - 1)


def ribbon(fonts: Fonts, text: str, ink: Ink, unit: float, room: float) -> Steps[pygame.Surface]:
    """A crown and a few words on a ribbon in an ink, at most `room` pixels long."""
    most = round(room - 290 * unit), round(60 * unit)
    fitted = fonts.fit(text, Face.SKETCH, round(46 * unit), most)
    words = fonts.render(" ".join(fitted.lines), Face.SKETCH, fitted.size, theme.ON_INK)
    yield
    words = pygame.transform.rotozoom(words, _RIBBON_TILT, min(1, most[0] / max(1, words.width)))
    yield
    colour, half = PENS[ink].on_paper, words.width / unit / 2 + 68
    band = f'<path d="M{-half} -48H{half}V32H{-half}Z" fill="{colour}"/>'
    tail = (
        f'<path d="M{half - 30} -28H{half + 52}L{half + 30} 12L{half + 52} 52H{half - 30}Z" '
        f'fill="{blend(colour, "#000000", 0.75)}"/>'
        f'<path d="M{half} 32L{half - 30} 52V32Z" fill="{blend(colour, "#000000", 0.45)}"/>'
    )
    cloth = f'{tail}<g transform="scale(-1 1)">{tail}</g>{band}'
    body = (
        f'<g transform="rotate({-_RIBBON_TILT})" stroke-linejoin="round">'
        f'<g stroke="{theme.ON_INK}" stroke-width="14">{cloth}</g>'
        f'<g {_LINE} stroke-width="4">{cloth}</g></g>'
    )
    size = round((2 * half + 130) * unit), round((RIBBON_HEIGHT + half * 0.1) * unit)
    picture = blank(size)
    for left in range(0, size[0], step := size[0] // 4 + 1):
        picture.blit(
            rasterise((step, size[1]), unit, (size[0] / 2 - left, size[1] / 2), body), (left, 0)
        )
        yield
    sign, at = crown((round(68 * unit), 0)), (54 - half, half * 0.044 - 11)
    picture.blit(
        sign, sign.get_rect(center=(size[0] / 2 + at[0] * unit, size[1] / 2 + at[1] * unit))
    )
    picture.blit(words, words.get_rect(center=(size[0] / 2 + 32 * unit, size[1] / 2 - 9 * unit)))
    return picture


def pen(ink: Ink, angle: float, unit: float) -> Steps[list[Sprite]]:
    """A felt pen, in pieces, whose nib glints at the origin. It lies along `angle`, in radians."""
    full, light = PENS[ink].on_paper, PENS[ink].on_card
    dark, glint = blend(full, "#000000", 0.6), Style(fill="#FFFFFF")
    outline = (
        "M0 0L28 -9L52 -12L104 -23H318V-27H448Q460 -27 460 -15"
        "V15Q460 27 448 27H318V23H104L52 12L28 9Z"
    )
    stripes = "".join(f"M{x} 11l16 -22" for x in range(196, 290, 13))
    laid = f"rotate({math.degrees(angle)})"
    shadows = "".join(
        f'<path transform="translate({away * 0.4} {away}) {laid}" d="{outline}" opacity=".16"/>'
        for away in (8, 14, 20)
    )
    body = (
        f"{shadows}{svg.elements((Path((star_corners((0, 0), 8, 84, 17),), glint, closed=True),))}"
        f'<circle r="14" fill="{full}"/><g transform="{laid}" stroke-linecap="round">'
        f'<path d="{outline}" fill="{full}"/><path d="M28 -9L52 -12V12L28 9Z" fill="#EFE6D2"/>'
        '<path d="M104 -23H318V23H104Z" fill="#FFF8E8"/>'
        '<path d="M104 12H318V23H104Z" fill="#D9CBAE"/>'
        '<path d="M318 13H459Q458 27 448 27H318ZM52 6L104 13V23L52 12Z" opacity=".22"/>'
        f'<path d="M118 -21V21M128 -21V21{stripes}" stroke="{full}" stroke-width="4" fill="none"/>'
        f'<path d="M334 -15H444M60 -7L96 -13" stroke="{light}" stroke-width="6"/>'
        f'<path d="M340 1H430" stroke="{dark}" stroke-width="9" opacity=".5"/>'
        f"{svg.elements((mark(ink, (162, 0), 11, full),))}"
        f'<path d="{outline}" fill="none" stroke="{dark}" stroke-width="2"/></g>'
    )
    ends = [polar((0, 0), angle, PEN_LENGTH), (-40, -40), (40, 40)]
    left, top, right, bottom = (round(edge * unit) for edge in bounds(ends, 50))
    pieces, step = [], (bottom - top) // 5 + 1
    for y in range(top, bottom, step):
        piece = rasterise((right - left, step), unit, (-left, -y), body)
        used = piece.get_bounding_rect()
        pieces.append((piece.subsurface(used), (left + used.x, y + used.y)))
        yield
    return pieces


def sparks(ring: Sequence[Vector], unit: float) -> Steps[list[Sprite]]:
    """Bright wedges that point at a ring from all round. Its corners are pixels of the screen."""
    left, top, right, bottom = bounds(ring)
    middle, pieces = ((left + right) / 2, (top + bottom) / 2), []
    for number in range(_SPARKS):
        angle = (number + 0.3) * math.tau / _SPARKS
        across, down = math.cos(angle), math.sin(angle)
        reach = max((x - middle[0]) * across + (y - middle[1]) * down for x, y in ring)
        tip, length = polar(middle, angle, reach + 42 * unit), (36, 78, 50)[number % 3] * unit
        wedge = tip, polar(tip, angle - 0.12, length), polar(tip, angle + 0.12, length)
        pieces.append(drawn((Path((wedge,), Style(fill="#FFF4C2"), closed=True),)))
        if number % 4 == 3:
            yield
    return pieces


def coin(ink: Ink, radius: int) -> pygame.Surface:
    """A glossy counter with a white rim. `radius` is in pixels."""
    body = (
        f'<circle r="9" fill="{PENS[ink].on_paper}" stroke="#FFFFFF" stroke-width="1.8"/>'
        '<path d="M-5.4 -1.5Q-4.6 -4.6 -1.5 -5.4" fill="none" stroke="#FFFFFF" stroke-width="1.3" '
        'stroke-linecap="round" opacity=".7"/>'
    )
    return rasterise((2 * radius, 2 * radius), radius / 10, (radius, radius), body)


def trail(track: Sequence[Vector], unit: float) -> Steps[list[Sprite]]:
    """A gold streak that widens along a track of pixels, with a piece for each step of it."""
    edges = []
    for number, at in enumerate(track):
        way = heading(track[max(0, number - 1)], track[min(len(track) - 1, number + 1)])
        half = (1 + 15 * number / len(track)) * unit
        edges.append((polar(at, way + math.pi / 2, half), polar(at, way - math.pi / 2, half)))
    pieces = []
    for number in range(len(track) - 1):
        corners = *edges[number], *edges[number + 1][::-1]
        pieces.append(drawn((Path((corners,), Style(theme.MAIN, 1.5, theme.MAIN), closed=True),)))
        yield
    return pieces


def glow(size: tuple[int, int], unit: float) -> pygame.Surface:
    """Gold light to lie centred behind a card of `size` pixels."""
    coarse, margin = 7 * unit, 5
    inner = pygame.Rect(margin, margin, size[0] / coarse, size[1] / coarse)
    small = blank(inner.inflate(2 * margin + 1, 2 * margin + 1).size, theme.MAIN)
    pygame.draw.rect(small, theme.MAIN, inner.inflate(4, 4), border_radius=4)
    whole = [side + 2 * margin * coarse for side in size]
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 2), whole)
