"""The paper: the dots, lines and shapes on it. Points are in sheet units, and owners are seats."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from game.geometry import Outline, Point, Stroke, edges
from game.loose_dots import LooseDots
from game.vectors import Vector


@dataclass(slots=True, eq=False)
class Line:
    """The straight link between two dots of one player. Lines compare by identity."""

    owner: int
    a: Point
    b: Point
    strength: int = 0
    """How many times the link is drawn: 1 when single, more when reinforced."""
    crossings: list[Line] = field(default_factory=list, repr=False)
    """The other players' lines that cross this one."""
    shape: Shape | None = field(default=None, repr=False)
    """The shape whose ring this line is part of, if any."""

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
    """An end of one or more lines of one player. No dot exists without a line."""

    owner: int
    at: Point
    lines: dict[Point, Line] = field(default_factory=dict, repr=False)
    """The lines that end here, by their other end."""
    shape: Shape | None = field(default=None, repr=False)
    """The shape whose ring this dot is part of, if any."""


@dataclass(frozen=True, slots=True)
class Shape:
    """A closed ring of one player's lines. Once closed, it never changes."""

    owner: int
    ring: tuple[Point, ...]
    """The dots in order round the ring. The first is not repeated at the end."""
    live: bool
    """Whether every line of the ring was superior when it closed. If not, the shape is dead."""
    points: int
    """What the shape scored. 0 when dead."""
    ground: int
    """Twice the area, in square units, that it holds and no earlier live shape does. 0 if dead."""

    def __hash__(self) -> int:
        # Shapes share no dot, and hashing a long ring on each look-up would be slow.
        return hash(self.ring[0])


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a legal stroke does. Valid only for the sheet as it stood when the stroke was judged."""

    seat: int
    stroke: Stroke
    cost: int
    """How many of the lines left it uses, which is also the strength that it adds."""
    strength: int
    """The line's strength once the stroke is drawn."""
    crossings: tuple[Line, ...]
    """The rival lines that it crosses: the sheet's own objects, not copies."""
    shape: Shape | None
    """The shape that it closes, if any."""

    @property
    def reinforces(self) -> bool:
        """Whether it strengthens an existing line, rather than drawing a new one."""
        return self.strength > self.cost


class Sheet:
    """Everything that is drawn, with an index to find what lies near a place.

    A sheet starts empty and checks no rule. `add` applies an `Outcome` from `rules.judge`, and
    `take_back` reverses those, the latest first. The other methods only read.

    >>> from game.options import Options
    >>> from game.rules import judge
    >>> sheet, a, b = Sheet(), (1000, 1000), (2000, 1000)
    >>> outcome = judge(sheet, Options(), seat=0, stroke=(a, b), lines_left=1)
    >>> sheet.add(outcome)
    >>> sheet.dots[a].lines[b]
    Line(owner=0, a=(1000, 1000), b=(2000, 1000), strength=1)
    >>> sheet.take_back(outcome)
    >>> sheet.dots
    {}
    """

    def __init__(self) -> None:
        # pymunk is slow to import, and the menu comes up without a sheet.
        from game.index import Index

        self.dots: dict[Point, Dot] = {}
        """Every player's dots by position, oldest first."""
        self.lines: list[Line] = []
        """Oldest first. A reinforced line keeps its place."""
        self.shapes: list[Shape] = []
        """Live and dead, in the order in which they closed."""
        self._index: Index[Line | Shape] = Index()
        self._outlines: dict[Shape, Outline] = {}
        self._inner: dict[Shape, list[Shape]] = {}
        self._loose = LooseDots()
        self._captured: list[list[Point]] = []
        """What each of the oldest shapes took from `_loose`. It catches up only when asked."""

    def line(self, a: Point, b: Point) -> Line | None:
        """The line between two points, if one is drawn."""
        return self.dots[a].lines.get(b) if a in self.dots else None

    def along(self, start: Point, end: Point) -> list[Line | Shape]:
        """What could be in a stroke's way, in no set order and perhaps with more besides.

        That is every line that it crosses or comes too close to, and every shape that holds one of
        its ends, except for a live shape that lies inside another.
        """
        return self._index.along(start, end)

    def around(self, points: Sequence[Vector], reach: float = 0) -> list[Line | Shape]:
        """At least every line and shape within `reach` of the box that holds these points."""
        return self._index.around(points, reach)

    def lines_around(self, points: Sequence[Vector], reach: float = 0) -> list[Line]:
        """As `around`, without the shapes."""
        return [item for item in self.around(points, reach) if isinstance(item, Line)]

    def is_sealed(self, point: Point) -> bool:
        """Whether the point lies on a shape or inside one."""
        return any(self.holds(shape, point) for shape in self._outermost([point]))

    def holds(self, shape: Shape, point: Point) -> bool:
        """Whether the point lies on a shape of this sheet or inside it. Quick for any ring."""
        return self._outlines[shape].encloses(point)

    def surrounded_by(self, outline: Outline) -> list[Shape]:
        """The live shapes inside a ring that is about to close live: only the outermost."""
        # Two live shapes never partly overlap, so one dot tells whether a shape is surrounded.
        shapes = self._outermost(outline.ring)
        return [shape for shape in shapes if shape.live and outline.encloses(shape.ring[0])]

    def directly_inside(self, shape: Shape) -> Sequence[Shape]:
        """What `surrounded_by` gave as a shape closed. Empty if it is dead, or not on the sheet."""
        return self._inner.get(shape, ())

    def loose_dots(self, within: Outline | None = None) -> list[Point]:
        """The dots that are neither on a live shape nor inside one, in no set order.

        `within` keeps to those on that ring or inside it.
        """
        for shape in self.shapes[len(self._captured) :]:
            self._captured.append(self._loose.within(self._outlines[shape]) if shape.live else [])
            for dot in self._captured[-1]:
                self._loose.discard(dot)
        return self._loose.within(within) if within else list(self._loose)

    def _outermost(self, points: Sequence[Vector]) -> list[Shape]:
        """The shapes near these points' box, but for live ones that lie inside live ones."""
        return [item for item in self._index.hulls_around(points) if isinstance(item, Shape)]

    def lines_of(self, shape: Shape) -> list[Line]:
        """The lines of a shape on this sheet, in the order of its ring."""
        return [self.dots[a].lines[b] for a, b in edges(shape.ring)]

    def path(self, start: Point, end: Point) -> list[Point] | None:
        """The dots along the lines from one dot to another, both included. None if not joined.

        `start` and `end` must be two different dots of the sheet. The search grows from both in
        turn, so joining a short path to a long one costs no more than the short one.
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
        """Draw a stroke. The outcome must have been judged on the sheet exactly as it stands."""
        a, b = outcome.stroke
        line = self.dots[a].lines[b] if outcome.reinforces else self._add_line(outcome)
        line.strength = outcome.strength
        if shape := outcome.shape:
            outline = self._outlines[shape] = Outline(shape.ring)
            self._inner[shape] = self.surrounded_by(outline) if shape.live else []
            for inner in self._inner[shape]:
                self._index.cover(inner, covered=True)
            self.shapes.append(shape)
            self._index.add_hull(shape, shape.ring)
            self._seal(shape, shape)

    def take_back(self, outcome: Outcome) -> None:
        """Reverse an `add`, which must be the latest one still in effect. That is not checked."""
        if shape := outcome.shape:
            self._seal(shape, None)
            self._index.remove(self.shapes.pop())
            del self._outlines[shape]
            for inner in self._inner.pop(shape):
                self._index.cover(inner, covered=False)
            if len(self._captured) > len(self.shapes):
                for dot in self._captured.pop():
                    self._loose.add(dot)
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
                    self._loose.discard(end)

    def _add_line(self, outcome: Outcome) -> Line:
        a, b = outcome.stroke
        line = Line(outcome.seat, a, b, crossings=list(outcome.crossings))
        for end, other in (a, b), (b, a):
            self.dots.setdefault(end, Dot(outcome.seat, end)).lines[other] = line
            self._loose.add(end)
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
