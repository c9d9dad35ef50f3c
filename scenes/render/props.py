"""Small things that lie on the table, as pictures for the `Picture` widget.

Each function takes the size of its box in pixels first. None of the results is cached here.
"""

import math
from functools import cache
from pathlib import Path

import pygame

import assets
from game.picture import svg
from game.picture.inks import PENS, blend, mark
from game.players import Ink
from scenes.render import theme
from scenes.render.brush import rasterise
from scenes.render.dashes import dashed
from scenes.render.die import PIPS
from scenes.render.lettering import shadowed
from scenes.render.stickers import sticker
from scenes.render.surfaces import blank

Size = tuple[int, int]


def chip(size: Size, ink: Ink, on_ink: bool = False) -> pygame.Surface:
    """A player's counter, with their mark. It is white if it lies `on_ink`."""
    colour = PENS[ink].on_paper
    face, sign = (theme.ON_INK, colour) if on_ink else (colour, theme.ON_INK)
    body = (
        f'<circle cy="2.5" r="47" fill="{blend(theme.OUTLINE, colour, 0.45)}"/>'
        f'<circle cy="-2.5" r="47" fill="{face}"/>'
    )
    if stitched := min(size) >= 34:
        body += dashed((-37, -39.5, 74, 74), 37, blend(sign, face, 0.6), 3.5)
    body += svg.elements((mark(ink, (0, -2.5), 20 if stitched else 26, sign),))
    return _centred(size, 100, body)


def crown(size: Size) -> pygame.Surface:
    """The leader's crown, as a sticker that is as high as its box is wide."""
    side = max(1, size[0])
    return sticker((side, side), side / 100, (0, 0), _elements("crown"), border=6)


def felt_pen(size: Size, ink: Ink, degrees: float = 0) -> pygame.Surface:
    """A pen as long as its box is wide, with its nib to the left and then turned clockwise."""
    colour, scale = PENS[ink].on_paper, size[0] / 400
    body = _elements("felt-pen").replace(PENS[Ink.RED].on_paper, colour)
    body = body.replace("></g>", f">{svg.elements((mark(ink, (0, 0), 9, colour),))}</g>")
    body = f'<g transform="rotate({degrees}) translate(-200 -30)">{body}</g>'
    area = round(440 * scale), round((100 + 400 * abs(math.sin(math.radians(degrees)))) * scale)
    return shadowed(rasterise(area, scale, (area[0] / 2, area[1] / 2), body), 9 * scale)


def flat_face(size: Size, value: int, fill: str, ground: str = "") -> pygame.Surface:
    """One face of a die. Given the colour of its `ground`, it is only a dashed trace on that."""
    square = '<rect x="-46" y="{}" width="92" height="{}" rx="20" {}/>'.format
    if ground:
        spots = blend(fill, ground, 0.38)
        body = square(-46, 90, f'fill="{blend("#000000", ground, 0.1)}"')
        body += dashed((-46, -46, 92, 90), 20, blend(fill, ground, 0.6), 3)
    else:
        spots, edge = theme.DARK, blend("#6B5236", fill, 0.42)
        body = square(-48, 97, f'fill="{edge}"')
        body += square(-48, 90, f'fill="{fill}" stroke="{edge}" stroke-width="2.5"')
    for x, y in PIPS[value]:
        body += f'<circle cx="{x * 22}" cy="{y * 22 - 2}" r="8.5" fill="{spots}"/>'
    return _centred(size, 100, body)


def pips(size: Size, value: int) -> pygame.Surface:
    """Only the pips of a face, for a button that stands for it."""
    spots = (f'<circle cx="{x * 30}" cy="{y * 30}" r="11.5"/>' for x, y in PIPS[value])
    return _centred(size, 100, f'<g fill="{theme.DARK}">{"".join(spots)}</g>')


def score_bar(
    size: Size, scored: float, at_stake: float, colour: str, ground: str
) -> pygame.Surface:
    """A bar, hatched for the share that is `scored` and then dashed for the share `at_stake`."""
    width, height = size
    if min(size) < 2:
        return blank(size)
    line = max(1, height / 9)

    def bar(share: float, paint: str) -> str:
        length = max(height, width * share)
        return f'<rect width="{length}" height="{height}" rx="{height / 2}" {paint}/>'

    body = bar(1, f'fill="{blend("#000000", ground, 0.24 if colour == theme.ON_INK else 0.11)}"')
    if at_stake:
        share = min(1, scored + at_stake + height / width)
        body += bar(share, f'fill="{blend(colour, ground, 0.2)}"')
        outline = line / 2, line / 2, width * share - line, height - line
        body += dashed(outline, height, colour, line)
    if scored:
        body += bar(scored, f'fill="{colour}"')
        starts = range(height // 3, round(width * scored - height * 1.2), max(4, height * 2 // 3))
        strokes = "".join(f"M{x} {height - 1}l{height - 2} {2 - height}" for x in starts)
        body += f'<path d="{strokes}" stroke="{blend(ground, colour, 0.4)}" stroke-width="{line}"/>'
    return rasterise(size, 1, (0, 0), body)


def round_pips(size: Size, rounds: int, now: int, group: int = 0) -> pygame.Surface:
    """A pip for each round: filled if it is over, large and gold `now`, and hollow if to come.

    A wider space follows each `group` of them.
    """
    places = [at + (at // group * 0.45 if group else 0) for at in range(rounds)]
    step = min(size[1] * 1.25, size[0] / (places[-1] + 1))
    radius, body = min(size[1] * 0.3, step * 0.3), ""
    for number, place in enumerate(places, 1):
        paint = f'r="{radius}" fill="{theme.TEXT}"'
        if number == now:
            paint = f'r="{radius * 1.55}" fill="{theme.MAIN}"'
        elif number > now:
            line = f'stroke="{theme.DISABLED}" stroke-width="{radius / 3}"'
            paint = f'r="{radius}" fill="{theme.TABLE}" {line}'
        body += f'<circle cx="{(place + 0.5) * step}" cy="{size[1] / 2}" {paint}/>'
    return rasterise(size, 1, (0, 0), body)


def tally_line(size: Size, ink: Ink, colour: str) -> pygame.Surface:
    """One line of a roll: a slanting stroke between two of the ink's dots."""
    radius = min(size[0] * 0.2, size[1] * 0.13)
    x, y = size[0] * 0.17, size[1] / 2 - radius * 1.4
    body = f'<path d="M{-x} {y}L{x} {-y}" stroke="{colour}" stroke-width="{radius * 0.85}"/>'
    body += svg.elements(tuple(mark(ink, at, radius, colour) for at in ((-x, y), (x, -y))))
    return rasterise(size, 1, (size[0] / 2, size[1] / 2), body)


def _centred(size: Size, span: float, body: str) -> pygame.Surface:
    side = max(1, min(size))
    return rasterise((side, side), side / span, (side / 2, side / 2), body)


@cache
def _elements(name: str) -> str:
    """What lies between the first and the last line of a file in assets/props."""
    text = Path(assets.path("props", f"{name}.svg")).read_text(encoding="utf-8")
    return "".join(text.splitlines()[1:-1])
