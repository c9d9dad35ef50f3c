"""The lights go down round a huge ring: a glow, rays that stand still, and dusk beyond them."""

import math
from collections.abc import Sequence

import pygame

from game.picture.inks import PENS, blend
from game.players import Ink
from game.vectors import Vector, bounds, polar
from scenes.render.brush import rasterise
from scenes.render.slices import Steps
from scenes.render.surfaces import converted

_BANDS = 18
_RAYS = 13
_MOST_CORNERS = 48
_DUSK = "#5E3F62"
_LEVELS, _LIFT = 6, 35
"""The steps of a fade, and how much lighter each makes the map."""
_GLOW = (190, 0.07), (150, 0.1), (116, 0.14), (88, 0.2), (66, 0.3), (48, 0.45)
"""The width, in layout units, and the opacity of each stroke round the ring."""


class _Band:
    """A strip of the light map, and a paler copy of it for the fades."""

    def __init__(self, full: pygame.Surface) -> None:
        self._full, self._pale = full, full.copy()
        self._level, self._shown = _LEVELS, full

    def at(self, level: int) -> pygame.Surface:
        if level != self._level:
            lift = _LIFT * ((self._level if level < self._level else _LEVELS) - level)
            if level > self._level:
                self._pale.blit(self._full)
            self._pale.fill((lift, lift, lift), special_flags=pygame.BLEND_RGB_ADD)
            self._level, self._shown = level, self._pale.subsurface(self._pale.get_rect())
        return self._shown


class Spotlight:
    """A light map that is multiplied with the screen, in level bands from the top down."""

    def __init__(self, bands: list[_Band]) -> None:
        self._bands = bands

    def draw(self, surface: pygame.Surface, strength: float) -> None:
        """At a `strength` of 0 it changes nothing, and at 1 it is as dark as it gets."""
        placed = []
        for number, band in enumerate(self._bands):
            # Each band takes its next step a moment after the last, so no frame repaints them all.
            level = min(_LEVELS, int(strength * _LEVELS + 1 - (number + 1) / len(self._bands)))
            if level > 0:
                picture = band.at(level)
                placed.append((picture, (0, number * picture.height)))
        surface.fblits(placed, pygame.BLEND_RGB_MULT)


def spotlight(
    size: tuple[int, int], ring: Sequence[Vector], ink: Ink, unit: float
) -> Steps[Spotlight]:
    """The light for a screen of `size` pixels, round a ring whose corners are pixels too."""
    coarse = max(2, round(5 * unit))
    width, rows = math.ceil(size[0] / coarse), math.ceil(size[1] / coarse / _BANDS)
    body, bands = _markup(size, ring, ink, unit), []
    for top in range(0, math.ceil(size[1] / coarse), rows):
        # Enlarging blends each row with the next, so one more row makes the bands join.
        small = rasterise((width + 1, rows + 1), 1 / coarse, (0.5, 0.5 - top), body)
        small = converted(small, opaque=True)
        bands.append(_Band(pygame.transform.smoothscale(small, (width * coarse, rows * coarse))))
        yield
    return Spotlight(bands)


def _markup(size: tuple[int, int], ring: Sequence[Vector], ink: Ink, unit: float) -> str:
    left, top, right, bottom = bounds(ring)
    x, y = middle = (left + right) / 2, (top + bottom) / 2
    near = min(right - left, bottom - top) / 2
    far, pen = max(right - left, bottom - top) / 2 + 720 * unit, PENS[ink]

    def gradient(name: str, *colours: str) -> str:
        places = near / far, 0.3 + 0.7 * near / far, 0.62 + 0.38 * near / far, 1
        stops = zip(places, colours, strict=True)
        return (
            f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" '
            f'fx="{x}" fy="{y}" r="{far}">'
            + "".join(f'<stop offset="{at:.3f}" stop-color="{each}"/>' for at, each in stops)
            + "</radialGradient>"
        )

    def path(corners: Sequence[Vector]) -> str:
        return "M" + "L".join(f"{a:.1f} {b:.1f}" for a, b in corners) + "Z"

    angles = ((ray + 0.2) * math.tau / _RAYS for ray in range(_RAYS))
    rays = (
        (middle, polar(middle, at, 2 * far), polar(middle, at + 0.25, 2 * far)) for at in angles
    )
    shade = blend(pen.on_paper, "#A8484A", 0.45)
    outline = path(ring[:: math.ceil(len(ring) / _MOST_CORNERS)])
    strokes = [("#FFD66B", *each) for each in _GLOW] + [("#FFF0B8", 38, 0.8), ("#FFFFFF", 28, 1)]
    return "".join(
        (
            gradient("a", blend("#FF9A4A", shade, 0.5), shade, blend(shade, _DUSK, 0.4), _DUSK),
            gradient("b", "#FFB648", "#E88C48", "#A8604E", _DUSK),
            f'<rect x="-50" y="-50" width="{2 * size[0]}" height="{2 * size[1]}" fill="url(#a)"/>',
            f'<path d="{"".join(map(path, rays))}" fill="url(#b)"/>',
            *(
                f'<path d="{outline}" fill="none" stroke="{colour}" stroke-linejoin="round" '
                f'stroke-width="{width * unit}" stroke-opacity="{opacity}"/>'
                for colour, width, opacity in strokes
            ),
            f'<path d="{outline}" fill="{blend(pen.on_card, "#FFFFFF", 0.62)}"/>',
        )
    )
