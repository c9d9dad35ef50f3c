"""Walks through a group of joined dots. The caller says which lines count."""

from collections.abc import Callable, Iterable

from game.geometry import Point

Onward = Callable[[Point], Iterable[Point]]
"""The dots that are one line away from a dot."""


def walk(start: Point, onward: Onward) -> dict[Point, Point]:
    """Each dot that `start` leads to, mapped to the dot before it, the furthest last.

    The search is breadth first, and `start` maps to itself.
    """
    came_from, queue = {start: start}, [start]
    for here in queue:
        for there in onward(here):
            if there not in came_from:
                came_from[there] = here
                queue.append(there)
    return came_from


def longest_run(group: dict[Point, Point], onward: Onward) -> list[Point]:
    """The dots of the longest path through a group from `walk`. The group must have no ring."""
    came_from = walk(next(reversed(group)), onward)
    dots = [next(reversed(came_from))]
    while came_from[dots[-1]] != dots[-1]:
        dots.append(came_from[dots[-1]])
    return dots
