"""Open paths: the lines that could still become part of a live ring."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from game.geometry import Point, Stroke
from game.options import Options
from game.rules import stroke_cost
from game.runs import longest_run, walk
from game.sheet import Line, Sheet


@dataclass(frozen=True, slots=True)
class OpenPath:
    """The longest run through a group of joined lines that could still be part of a live ring."""

    owner: int
    dots: tuple[Point, ...]
    lines: tuple[Line, ...]


def open_paths(
    sheet: Sheet, owner: int | None = None, among: Iterable[Line] | None = None
) -> list[OpenPath]:
    """The open paths of the seat `owner`, or of every seat if that is None.

    With `among`, the sheet's other lines are overlooked.
    """
    links: dict[Point, dict[Point, Line]] = {}
    for line in sheet.lines if among is None else among:
        if line.shape or owner not in (None, line.owner) or (line.crossings and line.cut_for_good):
            continue
        if not (sheet.dots[line.a].shape or sheet.dots[line.b].shape):
            links.setdefault(line.a, {})[line.b] = line
            links.setdefault(line.b, {})[line.a] = line
    paths: list[OpenPath] = []
    seen: set[Point] = set()
    for start in links:
        if start not in seen:
            seen.update(group := walk(start, links.__getitem__))
            dots = longest_run(group, links.__getitem__)
            lines = tuple(links[a][b] for a, b in pairwise(dots))
            paths.append(OpenPath(lines[0].owner, tuple(dots), lines))
    return paths


def parts_of(path: OpenPath) -> list[tuple[int, int]]:
    """First and last dot of each part to try: all, the longest unbeaten run, all but an end."""
    size = len(path.lines)
    beaten = [-1, *(index for index, line in enumerate(path.lines) if not line.superior), size]
    sound = max(((a + 1, b) for a, b in pairwise(beaten)), key=lambda part: part[1] - part[0])
    parts = dict.fromkeys([(0, size), sound, (1, size), (0, size - 1)])
    return [(first, last) for first, last in parts if first < last]


def winning_back(options: Options, lines: tuple[Line, ...]) -> tuple[tuple[Stroke, ...], int]:
    """The strokes that make all these lines superior, and their cost."""
    strokes: list[Stroke] = []
    total = 0
    for line in lines:
        have, rival = line.strength, max((each.strength for each in line.crossings), default=0)
        while have <= rival:
            have += stroke_cost(options, have, rival)
            strokes.append((line.a, line.b))
        total += have - line.strength
    return tuple(strokes), total
