"""Dashed outlines, dash by dash. SDL's SVG reader leaves stray strokes in a closed dashed shape."""

import math

from game.vectors import Vector, polar

_INKED = 0.42
"""The share of each step that is a dash, before its round ends are added."""


def dashed(box: tuple[float, float, float, float], radius: float, colour: str, line: float) -> str:
    """An SVG path of evenly spaced dashes round a rectangle with round corners.

    `box` is its left, top, width and height, and `line` the pen's width. `colour` is #RRGGBB.
    """
    x, y, w, h = box
    radius = max(0.01, min(radius, w / 2, h / 2))
    across, down, bend = w - 2 * radius, h - 2 * radius, math.pi * radius / 2
    left, top = x + radius, y + radius
    corners = (left + across, top + down), (left, top + down), (left, top), (left + across, top)
    length = 2 * (across + down) + 4 * bend

    def at(way: float) -> Vector:
        half, way = divmod(way, length / 2)
        quarter = 2 * int(half)
        if way > bend + across:
            quarter, way = quarter + 1, way - bend - across
        angle = quarter * math.pi / 2 + min(way, bend) / radius
        on_bend = polar(corners[quarter], angle, radius)
        return polar(on_bend, angle + math.pi / 2, max(0, way - bend))

    count = max(1, round(length / (5.2 * line)))
    strokes = "".join(
        "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(
            *at(length * step / count), *at(length * (step + _INKED) / count)
        )
        for step in range(count)
    )
    return f'<path d="{strokes}" fill="none" stroke="{colour}" stroke-width="{line}"/>'
