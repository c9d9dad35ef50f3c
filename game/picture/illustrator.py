"""Which figures show a sheet, and where their labels go."""

import math
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from game.geometry import Outline, Point, Stroke, crosses, edges
from game.options import A6, Size
from game.picture.figures import Count, Figure, Ground, Halo, HoledGround, Link, Spot, Tail, Worth
from game.players import Ink
from game.sheet import Line, Shape, Sheet
from game.vectors import (
    Vector,
    bounds,
    centre,
    clamp,
    distance_to,
    heading,
    intersection,
    mix,
    polar,
    whole,
)

_SAME_POINT = 120
"""Crossings in the same square of this size, in sheet units, share one count."""
_ROOMY = 260
"""About how far a label should be from every line, in sheet units."""
_LONG_RING = 24
"""No ground is painted under a live ring of more dots. Under a smaller one it costs little."""
_COUNT_CELL = 150
"""The grid that keeps counts apart. A count is about three cells wide, and just over one high."""
_BATCH = 80

_Item = TypeVar("_Item")


class Illustrator:
    """Turns one sheet into figures. It remembers its labels' places, so none jumps as play goes on.

    `inks` are by seat, and `dead` is the word to write in a dead shape.
    """

    def __init__(self, sheet: Sheet, size: Size, inks: tuple[Ink, ...], dead: str) -> None:
        self._sheet, self._size, self._inks, self._dead = sheet, size, inks, dead
        self.weight = clamp((max(size) / max(A6)) ** 0.42, 1, 1.35)
        """The pen's weight to draw the figures with: 1 up to A6, and more for larger sheets."""
        self._label_spots: dict[Shape, Vector] = {}
        self._count_spots: dict[Vector, Vector] = {}
        self.labels: tuple[Vector, ...] = ()
        """The middles of the numbers and words among the latest `figures`."""

    def figures(self, marked: Iterable[Stroke] = ()) -> list[Figure]:
        """Everything on the sheet, from the bottom layer up. `marked` lines are highlighted."""
        return [figure for batch in self.batches(marked) for figure in batch]

    def batches(self, marked: Iterable[Stroke] = ()) -> Iterator[Sequence[Figure]]:
        """The `figures` a few at a time, each batch about as much work as the next.

        The sheet must not change before the last has been taken.
        """
        sheet, inks = self._sheet, self._inks
        # A ring is always closed after those that it surrounds, so the latest goes underneath.
        yield from _batched(map(self._ground, reversed(sheet.shapes)), _BATCH // 2)
        yield [Halo(a, b) for a, b in marked]
        # Under the lines, or the disc behind the points would cut a thin ring in two.
        for shapes in _batched(sheet.shapes, _BATCH // 2):
            for shape in shapes:
                if shape not in self._label_spots:
                    self.heart(shape)
                    yield ()
            yield [*map(self._worth, shapes)]
        yield from _batched(map(self.link, sheet.lines))
        yield from _batched(
            Spot(dot.at, inks[dot.owner], dot.shape is not None and not dot.shape.live)
            for dot in sheet.dots.values()
        )
        tails, counts = yield from self._counts()
        self.labels = (*map(self.heart, sheet.shapes), *(count.at for count in counts))
        yield from _batched(tails)
        yield from _batched(counts)

    def link(self, line: Line) -> Link:
        """The figure for one line of the sheet, as it stands."""
        beaten = bool(line.crossings) and not line.superior
        faded = not line.shape.live if line.shape else beaten and line.cut_for_good
        return Link(line.a, line.b, self._inks[line.owner], line.strength, beaten, faded)

    def heart(self, shape: Shape) -> Vector:
        """Where a shape's label goes: a roomy point inside it, clear of whatever it surrounds."""
        if shape not in self._label_spots:
            self._label_spots[shape] = self._find_label_spot(shape)
        return self._label_spots[shape]

    def _worth(self, shape: Shape) -> Worth:
        text = str(shape.points) if shape.live else self._dead
        return Worth(self.heart(shape), self._inks[shape.owner], text, shape.live)

    def _ground(self, shape: Shape) -> Ground | HoledGround:
        ink = self._inks[shape.owner]
        holes = tuple(each.ring for each in self._long_rings_in(shape))
        return HoledGround(shape.ring, ink, holes) if holes else Ground(shape.ring, ink, shape.live)

    def _long_rings_in(self, shape: Shape) -> list[Shape]:
        return [each for each in self._sheet.directly_inside(shape) if len(each.ring) > _LONG_RING]

    def _find_label_spot(self, shape: Shape) -> Vector:
        # The shape may be one that is only pencilled, which the sheet does not know.
        sheet, outline = self._sheet, Outline(shape.ring)
        # Asking the few long ones first saves going through every ring of a deep nest.
        inner = self._long_rings_in(shape)

        def room(at: Vector) -> float:
            point = whole(at)
            if not outline.encloses(point) or any(sheet.holds(each, point) for each in inner):
                return -1
            taken = any(
                sheet.holds(other, point) and outline.encloses(other.ring[0])
                for other in sheet.around([at])
                if isinstance(other, Shape) and other != shape
            )
            return -1 if taken else self._clearance(at)

        middle = centre(shape.ring)
        if room(middle) >= _ROOMY * 0.8:
            return middle
        left, top, right, bottom = bounds(shape.ring)
        grid = [
            (left + (right - left) * x / 7, top + (bottom - top) * y / 7)
            for x in range(1, 7)
            for y in range(1, 7)
        ]
        if room(best := max([middle, *grid], key=room)) >= 0:
            return best
        # A ring that hugs another has ground of its own only along its lines.
        beside = [
            polar(mix(a, b, 0.5), heading(a, b) + side * math.pi / 2, _ROOMY)
            for a, b in islice(edges(shape.ring), 6)
            for side in (-1, 1)
        ]
        return max([best, *beside], key=room)

    def _clearance(self, at: Vector) -> float:
        lines = self._sheet.lines_around([at], _ROOMY)
        return min([2 * _ROOMY, *(distance_to(at, line.a, line.b) for line in lines)])

    def _counts(self) -> Generator[tuple[()], None, tuple[list[Tail], list[Count]]]:
        meetings: dict[Point, tuple[Vector, list[Line]]] = {}
        for crossed in _batched((line for line in self._sheet.lines if line.crossings), 20):
            for line in crossed:
                for rival in line.crossings:
                    if line.owner < rival.owner:
                        at = crossing_of(line, rival)
                        cell = whole((at[0] / _SAME_POINT, at[1] / _SAME_POINT))
                        met = meetings.setdefault(cell, (at, []))[1]
                        met += (each for each in (line, rival) if each not in met)
            yield ()
        tails: list[Tail] = []
        counts: list[Count] = []
        taken = {
            _cell(self._count_spots[at]) for at, _ in meetings.values() if at in self._count_spots
        }
        for at, lines in meetings.values():
            if at not in self._count_spots:
                self._count_spots[at] = self._beside(at, lines[0], lines[1], taken)
                taken.add(_cell(self._count_spots[at]))
                yield ()
            elif len(counts) % 20 == 19:
                yield ()
            lines.sort(key=lambda line: -line.strength)
            leader = self._inks[lines[0].owner] if lines[0].strength > lines[1].strength else None
            text = " : ".join(str(line.strength) for line in lines)
            counts.append(Count(self._count_spots[at], leader, text))
            tails.append(Tail(self._count_spots[at], leader, at))
        return tails, counts

    def _beside(self, at: Vector, one: Line, other: Line, taken: set[Point]) -> Vector:
        """The emptiest of the four corners of a crossing. `taken` has the cells of other counts."""
        between = (heading(one.a, one.b) + heading(other.a, other.b)) / 2
        edge, (width, height) = 180 * self.weight, self._size
        corners = (polar(at, between + turn * math.pi / 2, 400) for turn in range(4))
        held = [(clamp(x, edge, width - edge), clamp(y, edge, height - edge)) for x, y in corners]
        inside = [item for item in self._sheet.around([at], 400) if isinstance(item, Shape)]
        near = self._sheet.lines_around([at], 400)

        def room(spot: Vector) -> float:
            x, y = _cell(spot)
            covers = any((x + dx, y + dy) in taken for dx in range(-3, 4) for dy in range(-1, 2))
            enclosed = any(self._sheet.holds(shape, whole(spot)) for shape in inside)
            others = (line for line in near if line not in (one, other))
            parted = any(crosses(whole(at), whole(spot), line.a, line.b) for line in others)
            return self._clearance(spot) - 150 * enclosed - 300 * parted - 1000 * covers

        return max(held, key=room)


def crossing_of(line: Line, rival: Line) -> Vector:
    """Where two lines that cross do so."""
    return intersection(line.a, line.b, rival.a, rival.b)


def _batched(items: Iterable[_Item], size: int = _BATCH) -> Iterator[list[_Item]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def _cell(at: Vector) -> Point:
    return whole((at[0] / _COUNT_CELL, at[1] / _COUNT_CELL))
