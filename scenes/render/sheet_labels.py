"""Labels as pictures: a ring's number with its white edge, a count on its pill, and plain words."""

import math

import pygame

from game.picture.inks import STICKER
from game.picture.primitives import NUMERAL_EDGE, NUMERAL_SLANT, Badge, Label, Numeral
from scenes.render.fonts import Face, Fonts
from scenes.render.surfaces import blank

_SHADOW = 60, 35, 15, 60
_MODEL_SIZES: dict[type[Label], int] = {Numeral: 112, Badge: 64}


def model_size(label: Label, pixels: int) -> int:
    """The size at which to make a label that is then shrunk to `pixels`.

    Numerals and badges are dear, so one picture serves for all the sizes of a zoom.
    """
    size = _MODEL_SIZES.get(type(label), pixels)
    while size < pixels:
        size *= 2
    return size


def label_picture(fonts: Fonts, label: Label, pixels: int, any_way_up: bool) -> pygame.Surface:
    """A label in type of that size, with its place in the middle of the picture.

    If people read it `any_way_up`, a number of only sixes and nines is underlined.
    """
    if isinstance(label, Numeral):
        return _numeral(fonts, label, pixels, any_way_up)
    if isinstance(label, Badge):
        return _badge(fonts, label, pixels)
    return fonts.render(label.text, Face.BOLD, pixels, label.colour)


def _numeral(fonts: Fonts, label: Label, size: int, underlined: bool) -> pygame.Surface:
    def digits(colour: str) -> pygame.Surface:
        line = fonts.render(label.text, Face.SCORE, size, colour)
        if underlined and not label.text.strip("69"):
            line.fill(
                colour, (size * 0.06, line.height * 0.86, line.width - size * 0.12, size / 11)
            )
        return line

    white, edge = digits(STICKER), math.ceil(size * NUMERAL_EDGE)
    picture = blank((white.width + 2 * edge, white.height + 2 * edge), STICKER)
    around = (pygame.Vector2(edge, 0).rotate(22.5 * step) for step in range(16))
    places = [(edge + round(x), edge + round(y)) for x, y in (*around, (0, 0))]
    # The copies are of one colour, so they need no blending, which is slow in a browser.
    picture.fblits([(white, place) for place in places], pygame.BLEND_RGBA_MAX)
    picture.blit(digits(label.colour), (edge, edge))
    # `rotozoom` mixes black into whatever touches the picture's border.
    padded = blank((picture.width + 4, picture.height + 4), STICKER)
    padded.blit(picture, (2, 2))
    return pygame.transform.rotozoom(padded, NUMERAL_SLANT, 1)


def _badge(fonts: Fonts, label: Badge, pixels: int) -> pygame.Surface:
    fine = 2
    w, h = (side / label.size * pixels * fine for side in label.pill)
    rim = max(fine, round(h * 0.08))
    size = math.ceil((w + 6 * rim) / fine), math.ceil((h + 6 * rim) / fine)
    large = blank((size[0] * fine, size[1] * fine), "#3C230F")
    pill = pygame.Rect(0, 0, w, h).move_to(center=large.get_rect().center)
    edge = pill.inflate(2 * rim, 2 * rim)
    for colour, rect in (_SHADOW, edge.move(0, rim)), (STICKER, edge), (label.colour, pill):
        pygame.draw.rect(large, colour, rect, border_radius=round(rect.h * 0.42))
    picture = pygame.transform.smoothscale(large, size)
    words = fonts.render(label.text.replace(" ", "\N{THIN SPACE}"), Face.HEAVY, pixels, STICKER)
    picture.blit(words, words.get_rect(center=picture.get_rect().center))
    return picture
