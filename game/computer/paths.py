"""The rings that an open path could become."""

import math
from dataclasses import dataclass

import numpy as np

from game.computer.array_geometry import Numbers, Points, as_points, as_strokes
from game.computer.bows import bows_between
from game.computer.sheet_arrays import SheetArrays
from game.geometry import Stroke
from game.open_paths import (
    OpenPath,
    open_paths,  # noqa: F401 - the released place.
    parts_of,
    winning_back,
)
from game.options import LONGEST

DEAREST = 16
"""A ring that takes more lines than this is too far off to plan."""
_PROBES = np.array(
    [
        [along + 1j * side * 210, along + 1j * side * (210 - 810)]
        for along in (-150, 150)
        for side in (1, -1)
    ]
)
"""The shortest strokes across a line through 0 along x, each with little room on one side."""


@dataclass(frozen=True, slots=True)
class ClosingMove:
    """One way to make a live ring: draw the `repairs` to win lines back, then draw the bow."""

    repairs: tuple[Stroke, ...]
    bow: Points

    def strokes(self, *, backwards: bool = False) -> tuple[Stroke, ...]:
        """In drawing order. `backwards` draws the bow from its other end."""
        return self.repairs + as_strokes(self.bow[::-1] if backwards else self.bow)


@dataclass(frozen=True, slots=True, eq=False)
class Prospect:
    """The rings that one open path could become, by the lines that each would cost."""

    path: OpenPath
    points: Numbers
    """The most that the path can score, for each cost from 0 to `DEAREST`."""
    closings: dict[int, ClosingMove]
    """By cost. Each scores more than every cheaper one."""
    exposed: tuple[bool, ...]
    """For each line of the path, whether a rival has the room to cross it."""
    footprint: Points
    """The corners of the path and of all its closings."""


def prospect_of(survey: SheetArrays, path: OpenPath, longest: int, variety: int) -> Prospect:
    """Find a path's closings, by trying bows of up to `longest` lines on it and on its parts."""
    points, closings = closings_of(survey, path, longest, variety)
    dots = as_points(path.dots)
    footprint = np.concatenate([dots, *(closing.bow for closing in closings.values())])
    return Prospect(path, points, closings, _exposed(survey, dots) if closings else (), footprint)


def closings_of(
    survey: SheetArrays, path: OpenPath, longest: int, variety: int
) -> tuple[Numbers, dict[int, ClosingMove]]:
    """The `points` and `closings` of `prospect_of`."""
    best = np.zeros(DEAREST + 1)
    found: dict[int, ClosingMove] = {}
    dots = as_points(path.dots)
    for first, last in parts_of(path):
        if survey.sheet.is_sealed(path.dots[first]):
            continue
        repairs, surcharge = winning_back(survey.options, path.lines[first:last])
        bows = bows_between(dots[last], dots[first], longest, variety)
        if last - first == 1:
            bows = bows[bows[:, 1] != dots[first]]
        costs = survey.costs(path.owner, bows) + surcharge
        bows, costs = bows[costs <= DEAREST], costs[costs <= DEAREST]
        points = survey.points(bows, dots[first : last + 1])
        for index, (cost, gain) in enumerate(zip(map(int, costs), points.tolist(), strict=True)):
            if gain > best[cost]:
                best[cost], found[cost] = gain, ClosingMove(repairs, bows[index])
        # Giving up lines is worth a look only while something stands between the ends.
        direct = max(2, math.ceil(abs(dots[last] - dots[first]) / LONGEST))
        if best[: direct + 2].any() or (direct > longest and not repairs):
            break
    best = np.maximum.accumulate(best)
    return best, {cost: found[cost] for cost in sorted(found) if best[cost] > best[cost - 1]}


def strokes_across(a: Points, b: Points) -> Points:
    """For each line ab, a few strokes that cross it squarely."""
    along = ((b - a) / np.abs(b - a))[:, None, None]
    return np.asarray(np.round(((a + b) / 2)[:, None, None] + along * _PROBES))


def _exposed(arrays: SheetArrays, dots: Points) -> tuple[bool, ...]:
    if len(dots) <= 3:
        # So short a path is seldom worth a cut, and looking costs as much as for a long one.
        return (True,) * (len(dots) - 1)
    probes = strokes_across(dots[:-1], dots[1:])
    nobody = -1
    costs = arrays.costs(nobody, probes.reshape(-1, 2)).reshape(len(probes), -1)
    return tuple(any(row) for row in np.isfinite(costs).tolist())


Path = OpenPath  # The released name.
Closing = ClosingMove  # The released name.
