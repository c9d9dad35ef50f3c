"""The things that can be seen on a sheet, as small values whose `draw` gives their primitives.

Two equal figures look the same, so a screen need only redraw where its set of figures changed.
Lengths are in sheet units. `weight` thickens the pen, from 1, for sheets that are shown small.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.geometry import edges
from game.picture.inks import HIGHLIGHTER, PAPER, PENCIL, PENS, blend, hatching, mark
from game.picture.primitives import Disc, Drawing, Label, Path, Style, segment
from game.players import Ink
from game.vectors import Vector, centre, heading, mix, polar

LINE_WIDTH = 40
DOT_RADIUS = 68
_MOST_ARCS = 8


class Ground(NamedTuple):
    """The inside of a shape: hatched when live, grey when dead."""

    ring: tuple[Vector, ...]
    ink: Ink
    live: bool

    def draw(self, weight: float) -> Drawing:
        if not self.live:
            return (Path((self.ring,), Style(fill=PENCIL, opacity=0.13), closed=True),)
        return _hatched(self.ring, (), self.ink, weight)


class HoledGround(NamedTuple):
    """The inside of a live shape, without the live shapes in it, which would hide the paint."""

    ring: tuple[Vector, ...]
    ink: Ink
    holes: tuple[tuple[Vector, ...], ...]

    def draw(self, weight: float) -> Drawing:
        # A part of a filled path that runs the other way round is a hole.
        way = _is_clockwise(self.ring)
        holes = tuple(hole[::-1] if _is_clockwise(hole) == way else hole for hole in self.holes)
        return _hatched(self.ring, holes, self.ink, weight)


class Halo(NamedTuple):
    """Highlighter under a line that is worth a look."""

    a: Vector
    b: Vector

    def draw(self, weight: float) -> Drawing:
        return (segment(self.a, self.b, Style(blend(HIGHLIGHTER, PAPER, 0.6), 170 * weight)),)


class Link(NamedTuple):
    """A line: once straight, and an arc for each further point of strength."""

    a: Vector
    b: Vector
    ink: Ink
    strength: int = 1
    beaten: bool = False
    """Drawn dashed."""
    faded: bool = False
    """Drawn pale: part of a dead shape, or cut for good."""

    def draw(self, weight: float) -> Drawing:
        colour, width = _colour(self.ink, self.faded), LINE_WIDTH * weight
        dash = (width * 1.5, width * 2.1) if self.beaten else None
        straight = segment(self.a, self.b, Style(colour, width, dash=dash))
        arcs = tuple(self.arc(number) for number in range(min(self.strength - 1, _MOST_ARCS)))
        return (
            (straight, Path(arcs, Style(colour, width * 0.7, dash=dash))) if arcs else (straight,)
        )

    def arc(self, number: int) -> tuple[Vector, ...]:
        """The points of one arc, counted from 0. Arcs alternate sides, moving outwards."""
        # The same side whichever way round the line was drawn.
        a, b = sorted((self.a, self.b))
        bulge = (125 + 80 * (number // 2)) * (-1 if number % 2 else 1)
        across = heading(a, b) + math.pi / 2
        shares = (step / 14 for step in range(15))
        return tuple(polar(mix(a, b, at), across, 4 * bulge * at * (1 - at)) for at in shares)


class Spot(NamedTuple):
    """A dot, in its ink's mark. The dots of a dead shape are hollow."""

    at: Vector
    ink: Ink
    hollow: bool = False

    def draw(self, weight: float) -> Drawing:
        colour, fill = _colour(self.ink, self.hollow), PAPER if self.hollow else None
        return (mark(self.ink, self.at, DOT_RADIUS * weight, colour, fill),)


class Worth(NamedTuple):
    """What a shape scored: its points, or the word for dead."""

    at: Vector
    ink: Ink
    text: str
    live: bool = True

    def draw(self, weight: float) -> Drawing:
        if not self.live:
            return (Label(self.at, self.text, 150 * weight, PENCIL),)
        radius = (120 + 30 * len(self.text)) * weight**0.7
        text = Label(self.at, self.text, 215 * weight**0.8, PENS[self.ink].on_paper)
        return Disc(self.at, radius, Style(fill=PAPER)), text


class Count(NamedTuple):
    """The strengths at a crossing, in the ink of the line that leads. Grey when none does."""

    at: Vector
    ink: Ink | None
    text: str

    def draw(self, weight: float) -> Drawing:
        (x, y), half = self.at, (len(self.text) * 24 - 45) * weight
        colour = PENS[self.ink].on_paper if self.ink else PENCIL
        pill = segment((x - half, y), (x + half, y), Style(colour, 180 * weight))
        return pill, Label(self.at, self.text, 120 * weight, "#FFFFFF")


class Tail(NamedTuple):
    """The point of a `Count` that lies `at`, which shows the crossing that it belongs to."""

    at: Vector
    ink: Ink | None
    crossing: Vector

    def draw(self, weight: float) -> Drawing:
        angle = heading(self.at, self.crossing)
        root = (polar(self.at, angle + side * math.pi / 2, 62 * weight) for side in (1, -1))
        wedge = (polar(self.crossing, angle, -70 * weight), *root)
        colour = PENS[self.ink].on_paper if self.ink else PENCIL
        return (Path((wedge,), Style(fill=colour), closed=True),)


Figure = Ground | HoledGround | Halo | Link | Spot | Worth | Tail | Count
_LAYERS = {Ground: 0, HoledGround: 0, Halo: 1, Worth: 2, Link: 3, Spot: 4, Tail: 5, Count: 6}


def flatten(figures: Iterable[Figure], weight: float = 1) -> Drawing:
    """Figures as one drawing, each kind in its own layer."""
    layered = sorted(figures, key=lambda figure: _LAYERS[type(figure)])
    return tuple(primitive for figure in layered for primitive in figure.draw(weight))


def outline(corners: Sequence[Vector], ink: Ink, *, closed: bool) -> list[Figure]:
    """The lines and dots of a plain path or ring, for an illustration."""
    links = list(edges(corners))[: None if closed else -1]
    return [*(Link(a, b, ink) for a, b in links), *(Spot(at, ink) for at in corners)]


def live_ring(corners: Sequence[Vector], ink: Ink) -> list[Figure]:
    """A live shape that scores its dots, for an illustration."""
    worth = Worth(centre(corners), ink, str(len(corners)))
    return [Ground(tuple(corners), ink, live=True), *outline(corners, ink, closed=True), worth]


def _hatched(
    ring: tuple[Vector, ...], holes: Sequence[tuple[Vector, ...]], ink: Ink, weight: float
) -> Drawing:
    """A wash of colour, and then the hatching, if the ring is wide enough to have any."""
    colour, hatch = PENS[ink].on_paper, PENS[ink].hatch
    strokes = tuple(
        stroke
        for degrees in hatch.degrees
        for stroke in hatching(ring, degrees, hatch.spacing * weight, holes)
    )
    dash = (hatch.dash[0] * weight, hatch.dash[1] * weight) if hatch.dash else None
    wash = Path((ring, *holes), Style(fill=blend(colour, PAPER, 0.11)), closed=True)
    lines = Path(strokes, Style(blend(colour, PAPER, 0.45), hatch.width * weight, dash=dash))
    return (wash, lines) if strokes else (wash,)


def _is_clockwise(ring: Sequence[Vector]) -> bool:
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in edges(ring)) > 0


def _colour(ink: Ink, faded: bool) -> str:
    return blend(PENS[ink].on_paper, PAPER, 0.45) if faded else PENS[ink].on_paper
