"""Strokes as the fewest gestures of a finger: what a solution looks like when it is played."""

from collections.abc import Sequence
from typing import NamedTuple

from game.geometry import Point, Stroke
from game.match import Match
from game.sheet import Outcome
from game.vectors import mix, whole


class Gesture(NamedTuple):
    """One touch, from landing to lifting."""

    path: tuple[Point, ...]
    """Where the finger goes, in sheet units. One point is a tap."""
    strokes: tuple[Stroke, ...]


def gestures_for(match: Match, strokes: Sequence[Stroke]) -> list[Gesture]:
    """A tap for each stroke that reinforces, and a drag for each chain of new lines.

    The strokes must not be drawn yet. Those from the first refusal on are left out.
    """
    with match.trying(strokes) as verdicts:
        outcomes = [each for each in verdicts if isinstance(each, Outcome)]
    gestures: list[Gesture] = []
    pen = None
    for outcome in outcomes:
        start, end = stroke = outcome.stroke
        if outcome.reinforces:
            gestures.append(Gesture((whole(mix(start, end, 0.5)),), (stroke,)))
        elif start == pen:
            path, chain = gestures.pop()
            gestures.append(Gesture((*path, end), (*chain, stroke)))
        else:
            gestures.append(Gesture(stroke, (stroke,)))
        pen = None if outcome.reinforces or outcome.shape else end
    return gestures
