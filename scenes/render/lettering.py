"""Display lettering and stickers: a grown outline, a coloured side, a white border, a shadow."""

import math

import pygame

from game.picture.inks import blend
from scenes.render import theme
from scenes.render.fonts import Face, Fonts
from scenes.render.slices import SlicedJob, Steps
from scenes.render.surfaces import blank

BORDER = 0.13
"""How far the border of lettering reaches beyond its letters, as a share of the type's size."""
_DIRECTIONS = 8


def lettered(
    fonts: Fonts,
    text: str,
    size: int,
    fill: str = theme.MAIN,
    side: str = theme.LETTER_SIDE,
    face: Face = Face.SKETCH,
    tilt: float = 0,
) -> pygame.Surface:
    """One line of lettering, centred on its surface. It is not cached.

    `size` is the type's, in pixels, and `tilt` is in degrees anticlockwise.
    """
    return SlicedJob(lettering(fonts, text, size, fill, side, face, tilt))()


def lettering(
    fonts: Fonts, text: str, size: int, fill: str, side: str, face: Face, tilt: float
) -> Steps[pygame.Surface]:
    """The same as `lettered`, a slice at a time."""
    line = fonts.render(fonts.showable(text) or " ", face, size, "#FFFFFF")
    yield
    line = line.subsurface(line.get_bounding_rect())
    if tilt:
        line = pygame.transform.rotozoom(padded(line, 2), tilt, 1)
        yield
    letters = padded(line, math.ceil(size * 0.26), lift=size // 30)
    yield
    outlined = yield from _growing(letters, size * 0.028)
    drop = round(size * 0.025), round(size * 0.07)
    body = _swept(outlined, drop)
    yield
    picture = yield from _growing(body, size * 0.055)
    picture = yield from _shadowing(_tint(picture, theme.ON_INK), size * 0.06)
    yield
    picture.blit(_tint(body, theme.OUTLINE))
    # Fresh memory is slow to touch, so each layer makes way for the next.
    del body
    yield
    picture.blit(_tint(_swept(letters, drop), side))
    yield
    picture.blit(_tint(outlined, theme.OUTLINE))
    yield
    crayon = yield from _crayon(letters.size, size, fill)
    yield
    letters.blit(crayon, special_flags=pygame.BLEND_RGB_MULT)
    yield
    picture.blit(letters)
    return picture


def padded(shape: pygame.Surface, margin: int, lift: int = 0) -> pygame.Surface:
    """A white shape with clear room all round, and raised by `lift` pixels within that."""
    picture = blank((shape.width + 2 * margin, shape.height + 2 * margin), "#FFFFFF")
    picture.blit(shape, (margin, margin - lift), special_flags=pygame.BLEND_RGBA_MAX)
    return picture


def grown(shape: pygame.Surface, radius: float) -> pygame.Surface:
    """A white shape, thickened by `radius` pixels. The surface must have room for that.

    Smearing it a little in each of eight directions adds up to a round pen.
    """
    return SlicedJob(_growing(shape, radius))()


def _growing(shape: pygame.Surface, radius: float) -> Steps[pygame.Surface]:
    step = 2 * radius * math.tan(math.pi / 2 / _DIRECTIONS)
    if step < 1.5:
        result = shape.copy()
        for at in range(_DIRECTIONS):
            way = pygame.Vector2(max(1, radius), 0).rotate(at * 360 / _DIRECTIONS)
            result.blit(shape, (round(way.x), round(way.y)), special_flags=pygame.BLEND_RGBA_MAX)
        return result
    spread = pygame.Vector2()
    for at in range(_DIRECTIONS):
        way = pygame.Vector2(step, 0).rotate(at * 180 / _DIRECTIONS)
        way = pygame.Vector2(round(way.x), round(way.y))
        # Each smear goes to whichever side keeps the shape nearer to where it was.
        way = min(way, -way, key=lambda each: (spread + each).length())
        spread += way
        shape, before = shape.copy(), shape
        shape.blit(before, way, special_flags=pygame.BLEND_RGBA_MAX)
        yield
    shape.scroll(round(-spread.x / 2), round(-spread.y / 2))
    return shape


def shadowed(picture: pygame.Surface, blur: float) -> pygame.Surface:
    """The picture over its own soft shadow. The surface must have `2 * blur` pixels of room."""
    return SlicedJob(_shadowing(picture, blur))()


def _shadowing(picture: pygame.Surface, blur: float) -> Steps[pygame.Surface]:
    shrink = max(1, blur / 2)
    small = [max(1, round(side / shrink)) for side in picture.size]
    shadow = pygame.transform.box_blur(pygame.transform.scale(picture, small), 1)
    _tint(shadow, "#00000078")
    yield
    shadow = pygame.transform.smoothscale(pygame.transform.box_blur(shadow, 1), picture.size)
    yield
    shadow.scroll(round(blur * 0.2), round(blur * 0.7))
    shadow.blit(picture)
    return shadow


def _swept(shape: pygame.Surface, by: tuple[int, int]) -> pygame.Surface:
    result = shape.copy()
    for share in 1 / 3, 2 / 3, 1:
        at = round(by[0] * share), round(by[1] * share)
        result.blit(shape, at, special_flags=pygame.BLEND_RGBA_MAX)
    return result


def _tint(shape: pygame.Surface, colour: str) -> pygame.Surface:
    """Colour a white shape, in place."""
    shape.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return shape


def _crayon(area: tuple[int, int], size: int, colour: str) -> Steps[pygame.Surface]:
    """What fills the letters: lighter above, deeper below, with slanting strokes."""
    deep = "#FFA51E" if colour == theme.MAIN else blend(theme.OUTLINE, colour, 0.12)
    width, height = area
    period = max(4, round(size * 0.085))
    tile = pygame.Surface((period, height), pygame.SRCALPHA)
    light = pygame.Color(blend("#FFFFFF", colour, 0.4))
    deep_stroke = blend(theme.LETTER_SIDE, deep, 0.35)
    for y in range(height):
        share = min(1, max(0, (y / height - 0.2) / 0.55))
        ground = light.lerp(deep, share)
        tile.fill(ground, (0, y, period, 1))
        stroke = ground.lerp(deep_stroke, 0.08 + 0.35 * share)
        for x in range(max(1, period // 4)):
            tile.set_at(((x - y) % period, y), stroke)
        if y % 100 == 99:
            yield
    whole = pygame.Surface(area, pygame.SRCALPHA)
    whole.fblits([(tile, (x, 0)) for x in range(0, width, period)])
    return whole
