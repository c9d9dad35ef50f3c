"""The paper: dots, lines and shapes. It adds what the judge allowed, and takes it back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from game.geometry import Point, Stroke, edges, encloses
from game.vectors import Vector


@dataclass(slots=True, eq=False)
class Line:
    owner: int
    a: Point
    b: Point
    strength: int = 0
    crossings: list[Line] = field(default_factory=list, repr=False)
    shape: Shape | None = field(default=None, repr=False)

    @property
    def superior(self) -> bool:
        """Stronger than every line that crosses it. Any other line is beaten."""
        return all(self.strength > rival.strength for rival in self.crossings)

    @property
    def cut_for_good(self) -> bool:
        """Beaten, and crossed by a shape, so that it can never be won back."""
        return not self.superior and any(rival.shape for rival in self.crossings)


@dataclass(slots=True, eq=False)
class Dot:
    owner: int
    at: Point
    lines: dict[Point, Line] = field(default_factory=dict, repr=False)
    """Its lines, by their other end."""
    shape: Shape | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Shape:
    owner: int
    ring: tuple[Point, ...]
    live: bool
    points: int
    ground: int
    """Twice the area that it holds and no earlier live shape does. 0 when dead."""

    def __hash__(self) -> int:
        # Shapes share no dot, and hashing a long ring on each look-up would be slow.
        return hash(self.ring[0])


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a legal stroke does."""

    seat: int
    stroke: Stroke
    cost: int
    strength: int
    """The line's strength once the stroke is drawn."""
    crossings: tuple[Line, ...]
    shape: Shape | None

    @property
    def reinforces(self) -> bool:
        return self.strength > self.cost


class Sheet:
    def __init__(self) -> None:
        # pymunk is slow to import, and the menu comes up without a sheet.
        from game.index import Index

        self.dots: dict[Point, Dot] = {}
        self.lines: list[Line] = []
        self.shapes: list[Shape] = []
        self._index: Index[Line | Shape] = Index()

    def along(self, start: Point, end: Point) -> list[Line | Shape]:
        """At least every line that the stroke crosses or comes too close to, and every shape
        that holds one of its ends."""
        return self._index.along(start, end)

    def around(self, points: Sequence[Vector], reach: float = 0) -> list[Line | Shape]:
        """At least every line and shape within `reach` of the box that holds these points."""
        return self._index.around(points, reach)

    def lines_around(self, points: Sequence[Vector], reach: float = 0) -> list[Line]:
        return [item for item in self.around(points, reach) if isinstance(item, Line)]

    def is_sealed(self, point: Point) -> bool:
        """Whether the point lies on a shape or inside one."""
        shapes = (item for item in self.around([point]) if isinstance(item, Shape))
        return any(encloses(shape.ring, point) for shape in shapes)

    def lines_of(self, shape: Shape) -> list[Line]:
        return [self.dots[a].lines[b] for a, b in edges(shape.ring)]

    def path(self, start: Point, end: Point) -> list[Point] | None:
        """The dots that join two different dots, both included; None where nothing does.

        The search grows from both ends in turn, so joining a short path to a long one costs
        no more than the short one.
        """
        trails: tuple[dict[Point, Point], ...] = ({start: start}, {end: end})
        fronts = [[start], [end]]
        while fronts[0] and fronts[1]:
            half = 0 if len(trails[0]) <= len(trails[1]) else 1
            front, fronts[half] = fronts[half], []
            for here in front:
                for there in self.dots[here].lines:
                    if there in trails[half]:
                        continue
                    trails[half][there] = here
                    if there in trails[1 - half]:
                        head, tail = (list(_trace_back(trail, there)) for trail in trails)
                        return head[::-1] + tail[1:]
                    fronts[half].append(there)
        return None

    def add(self, outcome: Outcome) -> None:
        """Ink a stroke that was judged on the sheet as it is now."""
        a, b = outcome.stroke
        line = self.dots[a].lines[b] if outcome.reinforces else self._add_line(outcome)
        line.strength = outcome.strength
        if shape := outcome.shape:
            self.shapes.append(shape)
            self._index.add_hull(shape, shape.ring)
            self._seal(shape, shape)

    def take_back(self, outcome: Outcome) -> None:
        """Undo the latest `add`."""
        if shape := outcome.shape:
            self._seal(shape, None)
            self._index.remove(self.shapes.pop())
        a, b = outcome.stroke
        line = self.dots[a].lines[b]
        line.strength -= outcome.cost
        if line.strength == 0:
            self._index.remove(self.lines.pop())
            for rival in line.crossings:
                rival.crossings.remove(line)
            for end, other in (a, b), (b, a):
                del self.dots[end].lines[other]
                if not self.dots[end].lines:
                    del self.dots[end]

    def _add_line(self, outcome: Outcome) -> Line:
        a, b = outcome.stroke
        line = Line(outcome.seat, a, b, crossings=list(outcome.crossings))
        for end, other in (a, b), (b, a):
            self.dots.setdefault(end, Dot(outcome.seat, end)).lines[other] = line
        for rival in outcome.crossings:
            rival.crossings.append(line)
        self.lines.append(line)
        self._index.add_segment(line, a, b)
        return line

    def _seal(self, shape: Shape, mark: Shape | None) -> None:
        for at, line in zip(shape.ring, self.lines_of(shape), strict=True):
            self.dots[at].shape = line.shape = mark


def _trace_back(trail: dict[Point, Point], at: Point) -> Iterator[Point]:
    yield at
    while trail[at] != at:
        at = trail[at]
        yield at
