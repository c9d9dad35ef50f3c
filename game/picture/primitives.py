"""The three things that every picture is made of: paths, discs and labels."""

from typing import NamedTuple

from game.vectors import Vector, bounds

NUMERAL_EDGE = 0.11
"""The width of a numeral's white edge, as a share of its size."""
NUMERAL_SLANT = 4
"""How far a numeral is tilted, in degrees anticlockwise."""


class Style(NamedTuple):
    """How to paint a path or a disc. Colours are #RRGGBB, and None paints no outline or no fill."""

    stroke: str | None = None
    width: float = 0
    fill: str | None = None
    opacity: float = 1
    dash: tuple[float, float] | None = None
    """The lengths of a dash and of the gap after it. None for a solid outline."""


class Path(NamedTuple):
    """One or more polylines, with round ends and joints."""

    parts: tuple[tuple[Vector, ...], ...]
    style: Style
    closed: bool = False


class Disc(NamedTuple):
    at: Vector
    radius: float
    style: Style


class Label(NamedTuple):
    """Bold text, centred on `at`."""

    at: Vector
    text: str
    size: float
    colour: str


class Numeral(Label):
    """A ring's points: heavy, tilted, and edged in white to stand clear of the hatch."""

    __slots__ = ()


class Badge(Label):
    """White text on a pill, which has the label's colour."""

    __slots__ = ()

    @property
    def pill(self) -> Vector:
        """The pill's width and height."""
        digits = sum(map(str.isdigit, self.text))
        ems = 0.85 + 0.66 * digits + 0.22 * (len(self.text) - digits)
        return self.size * ems, self.size * 1.4


Primitive = Path | Disc | Label
Drawing = tuple[Primitive, ...]
"""Primitives in painting order, the bottom one first."""


def segment(a: Vector, b: Vector, style: Style) -> Path:
    """A path of one straight line from a to b."""
    return Path(((a, b),), style)


def labels_of(drawing: Drawing) -> tuple[Label, ...]:
    """The text of a drawing, which `svg.elements` leaves for the caller to set."""
    return tuple(each for each in drawing if isinstance(each, Label))


def extent(drawing: Drawing) -> tuple[float, float, float, float]:
    """Left, top, right and bottom of all that a drawing paints. It must not be empty."""
    corners: list[Vector] = []
    for primitive in drawing:
        match primitive:
            case Path(parts, style, _):
                box = bounds([point for part in parts for point in part], style.width / 2)
            case Disc(at, radius, style):
                box = bounds([at], radius + style.width / 2)
            case Label((x, y), text, size, _):
                # A square, since a label may be turned to face any side.
                half = size * max(0.7, len(text) * 0.4)
                if isinstance(primitive, Badge):
                    half = primitive.pill[0] / 2 + size * 0.25
                elif isinstance(primitive, Numeral):
                    half += size * NUMERAL_EDGE
                box = x - half, y - half, x + half, y + half
        corners += box[:2], box[2:]
    return bounds(corners)
