"""A stand-in for a child at a first game, to measure the beginner against.

The novice draws one rough ring a turn, of up to five dots, wherever it happens to look, and the
ring is tidied as a finger's would be. It wastes 1s and 2s, and never builds, cuts or packs.
"""

import math

import numpy as np

from game.aim.fit import fit
from game.aim.plan import SlicedSearch, leans_long
from game.computer.player import chance_for
from game.geometry import Stroke
from game.match import Match
from game.options import THUMB
from game.rules import judge_spot
from game.vectors import Vector, polar, whole

_LARGEST_RING = 5
_LOOKS = 12
"""How many random places are tried for a ring, before a smaller ring is tried."""
_WOBBLE = 0.15


def choose_naively(match: Match, seed: int = 0) -> list[Stroke]:
    """The strokes of one rough ring for the open turn, or none if no try fits."""
    chance = chance_for(match, seed)
    width, height = match.options.sheet
    for dots in range(min(match.lines_left, _LARGEST_RING), 2, -1):
        for _ in range(_LOOKS):
            middle = chance.uniform(0, width), chance.uniform(0, height)
            if judge_spot(match.sheet, match.options, whole(middle)):
                continue
            loop = _rough_ring(middle, dots, chance)
            plan = SlicedSearch(fit(match, loop, ring=True, stretch=leans_long(match))).run()
            if plan and plan.shape and not plan.refusal:
                return plan.strokes
    return []


def _rough_ring(middle: Vector, dots: int, chance: np.random.Generator) -> list[Vector]:
    radius, turned = THUMB / 2 / math.sin(math.pi / dots), chance.uniform(0, math.tau)
    wobbles = chance.uniform(-_WOBBLE, _WOBBLE, (dots, 2)).tolist()
    return [
        polar(middle, turned + math.tau * (dot + sideways) / dots, radius * (1 + outwards))
        for dot, (sideways, outwards) in enumerate(wobbles)
    ]
