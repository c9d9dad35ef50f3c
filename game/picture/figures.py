"""The things that can be seen on a sheet, as small values whose `draw` gives their primitives.

Two equal figures look the same, so a screen need only redraw where its set of figures changed.
Lengths are in sheet units. `weight` thickens the pen, from 1, for sheets that are shown small.
Where the pen would be too fine for its unevenness to show, `from_afar` gives fewer primitives.
"""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from game.geometry import edges
from game.picture.colouring import coloured_in, flat
from game.picture.felt import MOST_BOW, HandLine, Outline, blotted
from game.picture.inks import PAPER, PENCIL, PENS, blend, mark
from game.picture.primitives import Badge, Drawing, Label, Numeral, Path, Style, extent, segment
from game.players import Ink
from game.vectors import Vector, bounds, centre, heading, mix, polar

LINE_WIDTH = 40
DOT_RADIUS = 68
HUGE_RING = 64
"""A ring of more dots than this, which is more than go round A4, is never coloured in by hand."""
_MOST_ARCS = 8
_FELT_WIDTH = 1.18 * LINE_WIDTH
"""The width of a felt pen's line between its ends."""
_FINEST_FELT = 2.4
"""In pixels: the thinnest `LINE_WIDTH` at which a hand's unevenness can be seen."""
_LEMON = "#FFE12E"


class Ground(NamedTuple):
    """The inside of a shape: coloured in and hatched when live, grey when dead."""

    ring: tuple[Vector, ...]
    ink: Ink
    live: bool

    def draw(self, weight: float) -> Drawing:
        if not self.live:
            return (Path((self.ring,), Style(fill=PENCIL, opacity=0.13), closed=True),)
        if len(self.ring) > HUGE_RING:
            return flat(self.ring, (), self.ink, weight)
        return coloured_in(self.ring, self.ink, weight)


class HoledGround(NamedTuple):
    """The inside of a live shape, without the live shapes in it, which would hide the paint."""

    ring: tuple[Vector, ...]
    ink: Ink
    holes: tuple[tuple[Vector, ...], ...]

    def draw(self, weight: float) -> Drawing:
        # A part of a filled path that runs the other way round is a hole.
        way = _is_clockwise(self.ring)
        holes = tuple(hole[::-1] if _is_clockwise(hole) == way else hole for hole in self.holes)
        return flat(self.ring, holes, self.ink, weight)


class Halo(NamedTuple):
    """Highlighter under a line that is worth a look."""

    a: Vector
    b: Vector

    def draw(self, weight: float) -> Drawing:
        track = HandLine(self.a, self.b).track(4)
        return (Path((track,), Style(_LEMON, 200 * weight, opacity=0.55)),)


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
        colour, width = _colour(self.ink, self.faded), _FELT_WIDTH * weight
        straight = HandLine(self.a, self.b)
        if self.beaten:
            dashes = tuple(dash for arc in self._arcs() for dash in arc.dashes(0.85 * width))
            main = Path(straight.dashes(0.85 * width), Style(colour, 0.85 * width))
            return (main, Path(dashes, Style(colour, 0.62 * width))) if dashes else (main,)
        return (
            Path(self.ribbons(weight), Style(fill=_wet(colour)), closed=True),
            Path(straight.streaks(width), Style(fill=_dry(colour)), closed=True),
        )

    def ribbons(self, weight: float) -> tuple[Outline, ...]:
        """The edges of the ink of the line and of its arcs, if it is not beaten."""
        width = _FELT_WIDTH * weight
        arcs = (arc.ribbon(0.62 * width) for arc in self._arcs())
        return HandLine(self.a, self.b).ribbon(width), *arcs

    def _arcs(self) -> list[HandLine]:
        return [HandLine(self.a, self.b, _bulge(number)) for number in _arc_numbers(self)]

    def arc(self, number: int) -> tuple[Vector, ...]:
        """The points of one arc, counted from 0. Arcs alternate sides, moving outwards."""
        # The same side whichever way round the line was drawn.
        a, b = sorted((self.a, self.b))
        bulge = _bulge(number)
        across = heading(a, b) + math.pi / 2
        shares = (step / 14 for step in range(15))
        return tuple(polar(mix(a, b, at), across, 4 * bulge * at * (1 - at)) for at in shares)


class Spot(NamedTuple):
    """A dot, in its ink's mark. The dots of a dead shape are hollow."""

    at: Vector
    ink: Ink
    hollow: bool = False

    def draw(self, weight: float) -> Drawing:
        colour, radius = _colour(self.ink, self.hollow), DOT_RADIUS * weight
        # Ink pools at the rim.
        rim, fill = (colour, PAPER) if self.hollow else (_wet(colour), colour)
        exact = mark(self.ink, self.at, radius, colour)
        return (blotted(exact, self.at, exact.style._replace(stroke=rim, fill=fill)),)


class Worth(NamedTuple):
    """What a shape scored: its points, or the word for dead."""

    at: Vector
    ink: Ink
    text: str
    live: bool = True

    def draw(self, weight: float) -> Drawing:
        if not self.live:
            return (Label(self.at, self.text, 150 * weight, PENCIL),)
        points = self.text.lstrip("+")
        size = min(400, 195 + 27 * math.sqrt(int(points))) if points.isdecimal() else 240
        return (Numeral(self.at, self.text, size * weight**0.6, _colour(self.ink)),)


class Count(NamedTuple):
    """The strengths at a crossing, in the ink of the line that leads. Grey when none does."""

    at: Vector
    ink: Ink | None
    text: str

    def draw(self, weight: float) -> Drawing:
        return (Badge(self.at, self.text, 125 * weight, _colour(self.ink)),)


class Tail(NamedTuple):
    """The point of a `Count` that lies `at`, which shows the crossing that it belongs to."""

    at: Vector
    ink: Ink | None
    crossing: Vector

    def draw(self, weight: float) -> Drawing:
        angle = heading(self.at, self.crossing)
        root = (polar(self.at, angle + side * math.pi / 2, 62 * weight) for side in (1, -1))
        wedge = (polar(self.crossing, angle, -70 * weight), *root)
        return (Path((wedge,), Style(fill=_colour(self.ink)), closed=True),)


Figure = Ground | HoledGround | Halo | Link | Spot | Worth | Tail | Count
_LAYERS = {Ground: 0, HoledGround: 0, Halo: 1, Worth: 2, Link: 3, Spot: 4, Tail: 5, Count: 6}


def is_distant(weight: float, scale: float) -> bool:
    """Whether figures should be drawn `from_afar`, at `scale` pixels for each unit."""
    return LINE_WIDTH * weight * scale < _FINEST_FELT


def from_afar(figure: Figure, weight: float) -> Drawing:
    """A figure with ruled lines and even colour, which is far less work to paint."""
    match figure:
        case Ground(ring, ink, True):
            return flat(ring, (), ink, weight)
        case Link(a, b, ink, _, beaten, faded):
            colour, width = _colour(ink, faded), _FELT_WIDTH * weight
            dash = (width * 1.1, width * 2.1) if beaten else None
            ruled = segment(a, b, Style(colour, width, dash=dash))
            arcs = tuple(map(figure.arc, _arc_numbers(figure)))
            return (ruled, Path(arcs, Style(colour, width * 0.62, dash=dash))) if arcs else (ruled,)
        case Spot(at, ink, hollow):
            fill = PAPER if hollow else None
            return (mark(ink, at, DOT_RADIUS * weight, _colour(ink, hollow), fill),)
    return figure.draw(weight)


def reach_of(figure: Figure, weight: float) -> tuple[float, float, float, float]:
    """Left, top, right and bottom of a box that holds a figure. The commonest are not drawn."""
    if type(figure) is Spot:
        (x, y), radius = figure.at, 1.5 * DOT_RADIUS * weight
        return x - radius, y - radius, x + radius, y + radius
    if type(figure) is Link and figure.strength == 1:
        return bounds((figure.a, figure.b), MOST_BOW + LINE_WIDTH * weight)
    if type(figure) is Ground:
        return bounds(figure.ring, MOST_BOW * weight)
    left, top, right, bottom = extent(from_afar(figure, weight))
    return bounds([(left, top), (right, bottom)], 1.2 * MOST_BOW * weight)


def flatten(figures: Iterable[Figure], weight: float = 1, scale: float = math.inf) -> Drawing:
    """Figures as one drawing, each kind in its own layer, fit to be shown at `scale`."""
    layered = sorted(figures, key=lambda figure: _LAYERS[type(figure)])
    afar = is_distant(weight, scale)
    drawings = (from_afar(each, weight) if afar else each.draw(weight) for each in layered)
    return tuple(primitive for drawing in drawings for primitive in drawing)


def outline(corners: Sequence[Vector], ink: Ink, *, closed: bool) -> list[Figure]:
    """The lines and dots of a plain path or ring, for an illustration."""
    links = list(edges(corners))[: None if closed else -1]
    return [*(Link(a, b, ink) for a, b in links), *(Spot(at, ink) for at in corners)]


def live_ring(corners: Sequence[Vector], ink: Ink) -> list[Figure]:
    """A live shape that scores its dots, for an illustration."""
    worth = Worth(centre(corners), ink, str(len(corners)))
    return [Ground(tuple(corners), ink, live=True), *outline(corners, ink, closed=True), worth]


def _arc_numbers(link: Link) -> range:
    return range(min(link.strength - 1, _MOST_ARCS))


def _bulge(number: int) -> float:
    return (125 + 80 * (number // 2)) * (-1 if number % 2 else 1)


def _is_clockwise(ring: Sequence[Vector]) -> bool:
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in edges(ring)) > 0


@cache
def _wet(colour: str) -> str:
    """Ink that has soaked in twice over, in part, which is deeper and no greyer."""
    levels = bytes.fromhex(colour[1:])
    return blend("#" + bytes(level * level // 255 for level in levels).hex(), colour, 0.27)


@cache
def _dry(colour: str) -> str:
    return blend(colour, PAPER, 0.92)


@cache
def _colour(ink: Ink | None, faded: bool = False) -> str:
    colour = PENS[ink].on_paper if ink else PENCIL
    return blend(colour, PAPER, 0.45) if faded else colour
