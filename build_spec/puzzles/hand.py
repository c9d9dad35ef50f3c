"""An unsteady finger, which tries a solution through the game's own aiming."""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from game.aim.closing import find_closings
from game.aim.drag import Drag
from game.aim.plan import SlicedSearch
from game.geometry import Point, Stroke
from game.match import Match
from game.options import THUMB
from game.puzzles.gestures import gestures_for
from game.vectors import Vector, path_length, resample

SLIP = 0.1 * THUMB
"""How far off, in each direction, the finger may be all along a gesture."""
SWAY = 0.07 * THUMB
"""How far it wobbles besides."""
_REACHES = 230, 380
"""The least and the most that counts as on a dot, from the largest screen to the smallest."""
_STEP = 150


def unsteady(path: Sequence[Point], chance: random.Random) -> list[Vector]:
    """The places that a finger reports as it means to follow a path. One point is a tap."""
    slip = [chance.uniform(-SLIP, SLIP) for _ in range(2)]
    waves = [(chance.uniform(0.2, 0.7), chance.uniform(0, math.tau)) for _ in range(2)]
    meant = resample(path, math.ceil(path_length(path) / _STEP)) if len(path) > 1 else path

    def off(axis: int, step: int) -> float:
        rate, phase = waves[axis]
        return slip[axis] + SWAY * math.sin(rate * step + phase)

    return [(x + off(0, step), y + off(1, step)) for step, (x, y) in enumerate(meant)]


@contextmanager
def drawn_by_hand(match: Match, strokes: Sequence[Stroke], chance: random.Random) -> Iterator[None]:
    """Until the block ends, the match has what an unsteady finger made of these strokes."""
    reach = chance.uniform(*_REACHES)
    for gesture in gestures_for(match, strokes):
        press, *moves = unsteady(gesture.path, chance)
        drag = Drag(match, press, reach, sketches=False)
        for point in moves:
            drag.move(point)
        near = moves and len(gesture.strokes) <= 2
        closings = SlicedSearch(find_closings(match)).run() if near else None
        match.draw(*drag.think(closings or ()).strokes)
    try:
        yield
    finally:
        while match.can_undo:
            match.undo()
