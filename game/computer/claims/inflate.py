"""Blowing a bow up until it holds all the land that its lines can."""

import numpy as np

from game.aim.plan import SAFE_LONGEST
from game.computer.array_geometry import Points, signed_areas
from game.computer.bows import clearance
from game.computer.sheet_arrays import SheetArrays
from game.options import GAP

_TRIES = 40
_PUSHES = 300, 220, 150, 100, 60
"""How far the corners are pushed outwards, round by round."""
_TIGHTENINGS = 12


def inflated(
    survey: SheetArrays, seat: int, stem: Points, bow: Points, chance: np.random.Generator
) -> Points:
    """A bow of no greater cost, between the same ends of the stem, that rings in no less land."""
    if len(bow) < 3:
        return bow
    held = signed_areas(stem[None])[0]
    area = held + signed_areas(bow[None])[0]
    turning, cost = np.sign(area), survey.costs(seat, bow[None])[0]
    points = survey.points(bow[None], stem)[0]
    for push in _PUSHES:
        bows = _pushed(survey, bow, -turning * push, chance)
        areas = held + signed_areas(bows)
        bows = bows[np.argsort(-turning * areas)[: (turning * areas > turning * area).sum()]]
        bows = bows[survey.costs(seat, bows) <= cost]
        best = bows[clearance(bows, bows) >= GAP][:1]
        if best.size and (more := survey.points(best, stem)[0]) >= points:
            bow, points, area = best[0], more, held + signed_areas(best)[0]
    return bow


def _pushed(survey: SheetArrays, bow: Points, push: float, chance: np.random.Generator) -> Points:
    """Copies of the bow with its corners pushed aside unevenly, and its lines pulled to length."""
    across = bow[2:] - bow[:-2]
    shape = _TRIES, len(across)
    shoves = 1j * chance.normal(0.6, 0.7, shape) + chance.normal(0, 0.5, shape)
    bows = np.tile(bow, (_TRIES, 1))
    inner = bows[:, 1:-1]
    inner += push * shoves * across / np.abs(across) * (chance.random(shape) < 0.7)
    for _ in range(_TIGHTENINGS):
        along = np.diff(bows)
        excess = along * np.maximum(0, 1 - (SAFE_LONGEST - 4) / (np.abs(along) + 1e-9))
        inner += 0.75 * np.diff(excess)
        survey.push_onto_sheet(inner)
    return np.round(bows)
