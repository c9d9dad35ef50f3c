"""Labels as pictures: a ring's number with its white edge, a count on its pill, and plain words."""

import math

import pygame

from game.picture.inks import STICKER
from game.picture.primitives import NUMERAL_EDGE, NUMERAL_SLANT, Badge, Label, Numeral
from scenes.render.fonts import Face, Fonts

_SHADOW = 60, 35, 15, 60


def label_picture(fonts: Fonts, label: Label, pixels: int, facing: int | None) -> pygame.Surface:
    """A label in type of that size, with its place in the middle of the picture.

    `facing` is quarter turns clockwise. It is None unless people read from several sides.
    """
    if isinstance(label, Numeral):
        picture = _numeral(fonts, label, pixels, underlined=facing is not None)
    elif isinstance(label, Badge):
        picture = _badge(fonts, label, pixels)
    else:
        picture = fonts.render(label.text, Face.BOLD, pixels, label.colour)
    return pygame.transform.rotate(picture, -90 * facing) if facing else picture


def _numeral(fonts: Fonts, label: Label, pixels: int, underlined: bool) -> pygame.Surface:
    # Small type is made at twice the size, so that it is still sharp after it has been tilted.
    fine = 2 if pixels < 70 else 1
    size = pixels * fine

    def digits(colour: str) -> pygame.Surface:
        line = fonts.render(label.text, Face.SCORE, size, colour)
        if underlined and not label.text.strip("69"):
            line.fill(
                colour, (size * 0.06, line.height * 0.86, line.width - size * 0.12, size / 11)
            )
        return line

    white, edge = digits(STICKER), math.ceil(size * NUMERAL_EDGE)
    picture = _clear((white.width + 2 * edge, white.height + 2 * edge), STICKER)
    around = (pygame.Vector2(edge, 0).rotate(22.5 * step) for step in range(16))
    picture.fblits([(white, (edge + round(x), edge + round(y))) for x, y in around])
    picture.blit(white, (edge, edge))
    picture.blit(digits(label.colour), (edge, edge))
    # `rotozoom` mixes black into whatever touches the picture's border.
    padded = _clear((picture.width + 4, picture.height + 4), STICKER)
    padded.blit(picture, (2, 2))
    return pygame.transform.smoothscale_by(
        pygame.transform.rotozoom(padded, NUMERAL_SLANT, 1), 1 / fine
    )


def _badge(fonts: Fonts, label: Badge, pixels: int) -> pygame.Surface:
    fine = 3 if pixels < 40 else 2
    w, h = (side / label.size * pixels * fine for side in label.pill)
    rim = max(fine, round(h * 0.08))
    size = math.ceil((w + 6 * rim) / fine), math.ceil((h + 6 * rim) / fine)
    large = _clear((size[0] * fine, size[1] * fine), "#3C230F")
    pill = pygame.Rect(0, 0, w, h).move_to(center=large.get_rect().center)
    edge = pill.inflate(2 * rim, 2 * rim)
    for colour, rect in (_SHADOW, edge.move(0, rim)), (STICKER, edge), (label.colour, pill):
        pygame.draw.rect(large, colour, rect, border_radius=round(rect.h * 0.42))
    picture = pygame.transform.smoothscale(large, size)
    words = fonts.render(label.text.replace(" ", "\N{THIN SPACE}"), Face.HEAVY, pixels, STICKER)
    picture.blit(words, words.get_rect(center=picture.get_rect().center))
    return picture


def _clear(size: tuple[int, int], colour: str) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour)[:3], 0))
    return surface
