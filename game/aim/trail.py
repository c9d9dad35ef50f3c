"""The path of a finger, without its tremor and without the parts that it went back over."""

import math
from bisect import bisect
from itertools import accumulate, pairwise, repeat

from game.geometry import edges
from game.options import THUMB
from game.vectors import Vector, centre, mix, path_length, resample

_SPACING = 110
"""The least distance between the points that are kept, in sheet units."""
_CORRIDOR = 210
"""Going back within this distance of the trail rubs it out."""
_LOOK_BACK = 1300
"""Only this much of the trail, back from its end, can be rubbed out."""
_SHORTEST_LOOP = 1900
_MOST_POINTS = 150
"""A loop is sought in this many points: more than any roll can follow, and quick to pair up."""
_MODEL_LENGTH, _MODEL_POINTS = 7000, 60
"""A big loop is sought in a model of the path, of this length and with this many points."""
_TOUCHING = 260
"""Two points of a trail this near each other close a loop."""
_FALLS_SHORT = 0.72 * THUMB
"""Ends this near each other also close a loop, since the gap is too short to hold a line."""


class Trail:
    """A finger's path in sheet units, thinned out. Going back along it rubs that part out."""

    def __init__(self, start: Vector) -> None:
        self._points = [start]
        self.tip = start
        """The finger's latest position, exactly as reported."""

    def extend(self, tip: Vector) -> None:
        """Follow the finger in a straight line to its new position."""
        # A quick finger reports few positions, so fill in between them.
        last, steps = self.tip, max(1, round(math.dist(self.tip, tip) / (2 * _SPACING)))
        for step in range(1, min(steps, 200) + 1):
            self._add(mix(last, tip, step / steps))
        self.tip = tip

    def _add(self, point: Vector) -> None:
        points = self._points
        walked, keep = math.dist(point, points[-1]), len(points)
        for index in reversed(range(len(points) - 1)):
            walked += math.dist(points[index], points[index + 1])
            if walked > _LOOK_BACK:
                break
            direct = math.dist(point, points[index])
            # The sharpest corner of a ring makes a detour of about two to one.
            if direct < _CORRIDOR and walked > 2.6 * direct:
                keep = index + 1
        del points[keep:]
        if math.dist(point, points[-1]) >= _SPACING:
            points.append(point)

    def smooth(self) -> list[Vector]:
        """The kept points, each averaged with its neighbours. The last may be short of `tip`."""
        points = self._points
        middle = [centre(points[index - 1 : index + 2]) for index in range(1, len(points) - 1)]
        return [points[0], *middle, points[-1]] if len(points) > 1 else points[:]


def find_loop(path: list[Vector]) -> list[Vector] | None:
    """The part of a path that goes round, whether its ends meet, overshoot or fall short.

    None if the path has no loop.
    """
    path = path[:_MOST_POINTS]
    walked = list(accumulate((math.dist(a, b) for a, b in pairwise(path)), initial=0.0))

    best: tuple[float, int, int] | None = None
    for last, point in enumerate(path):
        far_enough_back = path[: bisect(walked, walked[last] - _SHORTEST_LOOP)]
        gaps = [*map(math.dist, far_enough_back, repeat(point))]
        nearest = (least := min(gaps), gaps.index(least), last) if gaps else None
        if best and best[0] < _TOUCHING and (nearest is None or nearest[0] >= best[0] - 20):
            break
        if nearest and (best is None or nearest < best):
            best = nearest
    if best is None:
        return None
    gap, first, last = best
    # Ends that pass wide of each other still make a loop, but only while the finger is near.
    loose = gap < _FALLS_SHORT and walked[-1] - walked[last] < THUMB and walked[first] < THUMB
    return path[first : last + 1] if gap < _TOUCHING or loose else None


def find_big_loop(path: list[Vector]) -> list[Vector] | None:
    """As `find_loop`, for a path of any length. The longer it is, the wider its ends may miss."""
    shrink = _MODEL_LENGTH / max(_MODEL_LENGTH, path_length(path))
    loop = find_loop([(x * shrink, y * shrink) for x, y in resample(path, _MODEL_POINTS)])
    return loop and [(x / shrink, y / shrink) for x, y in loop]


def roundness(loop: list[Vector]) -> float:
    """1 for a circle, 0.6 for a triangle, and near 0 for a path that went out and came back."""
    area = sum(a[0] * b[1] - b[0] * a[1] for a, b in edges(loop)) / 2
    return 4 * math.pi * abs(area) / path_length([*loop, loop[0]]) ** 2
