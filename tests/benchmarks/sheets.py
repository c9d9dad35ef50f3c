"""A full A4 sheet as a long game leaves it: packed with rings, and fought over in between."""

import math
import random

from game.aim.plan import plan_strokes
from game.options import A4, Options
from tests.games import Scribbler, new_match, polygon

LINES = 300
FREE = (13_300, 9_000)
"""The middle of a patch that is left free, so that there is still a ring to close."""


def packed_sheet():
    """Four players, and a roll of 6 to use."""
    return _packed(new_match(4, Options(A4, rounds=0)), FREE, 1500, LINES)


def huge_ring_sheet():
    """Likewise, with 240 lines and land scoring. One more line closes a huge ring."""
    match, middle = new_match(4, Options(A4, 0, "land")), (7400, 5200)
    ring = polygon(middle, 12)
    for strokes in ring[:6], [], [], [], ring[6:11]:
        match.roll(6)
        match.draw(*strokes)
        match.end_turn()
    return _packed(match, middle, 2600, 240, until_seat=0)


def _packed(match, free, radius, lines, until_seat=None):
    chance = random.Random(4)
    scribbler = Scribbler(match, chance)
    spots = [(x, y) for y in range(700, A4[1], 150) for x in range(700, A4[0], 150)]

    def rings(corners):
        while spots:
            yield polygon(
                spots.pop(0), corners, chance.uniform(805, 880), chance.uniform(0, math.tau)
            )

    def is_legal(strokes):
        clear = all(math.dist(end, free) > radius for stroke in strokes for end in stroke)
        return clear and not plan_strokes(match, strokes).refusal

    while len(match.sheet.lines) < lines or until_seat not in (None, match.seat):
        match.roll(roll := chance.randint(1, 6))
        doodles = ([scribbler.doodle()] for _ in range(30))
        gestures = rings(roll) if roll >= 3 and spots else doodles
        if gesture := next(filter(is_legal, gestures), None):
            match.draw(*gesture)
        match.end_turn()
    match.roll(6)
    return match
