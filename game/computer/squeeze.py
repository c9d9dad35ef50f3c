"""Rings that only just fit, which scattering would hit once in a million tries.

A shrunken ring is easy to place. It is then blown up to size while the lines round it push back.
"""

import numpy as np

from game.computer.array_geometry import NEAR, Counts, Points, near_pairs, offset_from
from game.computer.bows import clearance, ring_forms
from game.computer.ground import FreeGround
from game.computer.sheet_arrays import SheetArrays
from game.options import GAP, LONGEST, SHORTEST

_SHRUNK = 0.85, 0.7, 0.55
_STEPS = 36
_SLACK = 6
"""Pushes aim this far inside each limit, because they never quite reach their aim."""


def squeeze_in(
    survey: SheetArrays, ground: FreeGround, lines: int, count: int, chance: np.random.Generator
) -> Points:
    """Up to about `count` rings of so many lines, as rows of corners.

    Rings that found no room are among them and still touch a line, so the caller must price each.
    """
    forms = ring_forms(lines)[::-1]
    found = []
    for scale in _SHRUNK:
        rings = ground.scatter(forms * scale, ground.spots, 40 * count, chance)
        clear = ground.is_free((rings[:, :-1] + rings[:, 1:]) / 2).all(axis=1)
        found.append(rings[clear][: count // len(_SHRUNK)])
    rings = np.concatenate(found)
    if not rings.size:
        return rings
    corners = np.round(_blown_up(survey, rings[:, :-1]))
    rings = np.concatenate([corners, corners[:, :1]], axis=1)
    # A ring that was pushed right over a line could now lie inside a shape.
    return np.asarray(
        rings[(clearance(corners, rings) >= GAP) & ground.is_free(corners).any(axis=1)]
    )


def _blown_up(arrays: SheetArrays, rings: Points) -> Points:
    """The rings, grown to legal size. Each line has the index of the corner where it starts."""
    size, corners = rings.shape[1], rings.flatten()
    numbers = np.arange(corners.size).reshape(rings.shape)
    after, before = (np.roll(numbers, way, axis=1).ravel() for way in (-1, 1))
    middles = (corners + corners[after]) / 2
    own, wall = near_pairs(middles, (arrays.a + arrays.b) / 2, NEAR)
    # The walls' ends are numbered after the corners, and never move.
    a, b = corners.size + wall, corners.size + len(arrays.a) + wall
    far = np.concatenate([np.roll(numbers, -step, axis=1).ravel() for step in range(2, size)])
    every = np.tile(numbers.ravel(), size - 2)
    dot = np.concatenate([own, a, b, far])
    start = np.concatenate([a, own, own, every])
    end = np.concatenate([b, after[own], after[own], after[every]])

    spots = np.concatenate([corners, arrays.a, arrays.b])
    corners = spots[: corners.size]
    for step in range(_STEPS):
        along = corners[after] - corners
        length = np.abs(along) + 1e-9
        wrong = np.clip(length, SHORTEST + _SLACK, LONGEST - _SLACK) - length
        # Growing slowly gives the walls time to turn the ring before it bursts through them.
        stretch = along / length * np.minimum(wrong, 30 + step) / 2
        corners += stretch[before] - stretch
        corners += _pushes(spots, dot, start, end)[: corners.size]
        arrays.push_onto_sheet(corners)
    return corners.reshape(rings.shape)


def _pushes(spots: Points, dot: Counts, start: Counts, end: Counts) -> Points:
    """How far each spot must move to part each dot from its line, start to end."""
    away = offset_from(spots[dot], spots[start], spots[end])
    gap = np.abs(away) + 1e-9
    close = np.flatnonzero(gap < GAP + _SLACK)
    push = away[close] * (0.6 * ((GAP + _SLACK) / gap[close] - 1))
    pushes = np.zeros_like(spots)
    moved = np.concatenate([dot[close], start[close], end[close]])
    np.add.at(pushes, moved, np.concatenate([push, -push * 0.7, -push * 0.7]))
    return pushes
