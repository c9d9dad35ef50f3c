"""How a hand colours a ring in: broad strokes that overlap and stop short, and the hatch on top."""

import math
from collections.abc import Iterator, Sequence

from game.geometry import edges
from game.picture.felt import Outline, wave
from game.picture.inks import PAPER, PENS, blend, hatching
from game.picture.primitives import Drawing, Path, Style
from game.players import Ink
from game.vectors import Vector, mix

_NIB = 150
"""The width of a broad stroke, in sheet units."""
_PITCH = 0.76
"""The distance between broad strokes, as a share of their width."""
_PRESSURES = 0.5, 0.62, 0.55
"""The opacity of the broad strokes. Neighbours differ, and are darker where they overlap."""
_LIGHTS = {Ink.BLUE: "#6DB0F2", Ink.BLACK: "#B0B6BE"}
"""The broad pen's colour, where the ink's colour on a card would look grey or pale on paper."""

Span = tuple[float, float]


def coloured_in(ring: Outline, ink: Ink, weight: float) -> Drawing:
    """The inside of a live ring. It hides whatever lies under it."""
    light, hatch, nib = _light(ink), PENS[ink].hatch, _NIB * weight**0.6
    rows = _broad_strokes(ring, hatch.degrees[0], nib)
    layers = [Path((ring,), Style(fill=blend(light, PAPER, 0.14)), closed=True)]
    for first, pressure in enumerate(_PRESSURES):
        strokes = tuple(each for row in rows[first :: len(_PRESSURES)] for each in row)
        layers.append(Path(strokes, Style(light, nib, opacity=pressure)))
    layers += _hatch_by_hand(ring, ink, weight)
    return tuple(layer for layer in layers if layer.parts)


def flat(ring: Outline, holes: Sequence[Outline], ink: Ink, weight: float) -> Drawing:
    """The same from afar: an even wash, and then the hatch, if the ring is wide enough for any."""
    pen, wash = PENS[ink], blend(_light(ink), PAPER, 0.62)
    strokes = tuple(_hatch_strokes(ring, holes, ink, weight))
    style = Style(
        blend(pen.on_paper, wash, 0.42), pen.hatch.width * weight, dash=_dash(ink, weight)
    )
    ground = Path((ring, *holes), Style(fill=wash), closed=True)
    return (ground, Path(strokes, style)) if strokes else (ground,)


def _broad_strokes(ring: Outline, degrees: float, width: float) -> list[list[Outline]]:
    """Rows of strokes at about that angle, whose round ends stay inside a ring, convex or not."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    sides = list(edges([(x * cos + y * sin, y * cos - x * sin) for x, y in ring]))
    first = min(v for (_, v), _ in sides) + width * 0.56
    depth = max(v for (_, v), _ in sides) - width * 0.56 - first
    steps = max(1, math.ceil(depth / (width * _PITCH)))

    def end(u: float, v: float, number: int) -> Vector:
        v += 0.09 * width * wave(ring[0], number)
        return round(u * cos - v * sin), round(u * sin + v * cos)

    rows: list[list[Outline]] = []
    for row in range(steps + 1):
        v = first + depth * row / steps
        rows.append([])
        for start, stop in _room(sides, v, width * 0.52):
            slack = min(0.13 * width, (stop - start) / 4)
            near, far = (slack * (1 + wave(ring[1], 2 * row + side)) for side in (0, 1))
            rows[-1].append((end(start + near, v, 2 * row), end(stop - far, v, 2 * row + 1)))
    return rows


def _room(sides: Sequence[tuple[Vector, Vector]], v: float, clear: float) -> Iterator[Span]:
    """The parts of the level line at `v` that lie inside a ring, and `clear` of all its sides."""
    blocked = []
    for a, b in sides:
        if min(a[1], b[1]) - clear < v < max(a[1], b[1]) + clear:
            blocked.append((_shadow(a, b, v, clear), (a[1] <= v) != (b[1] <= v)))
    inside, reached = False, -math.inf
    for (start, stop), crosses in sorted(blocked):
        if inside and start > reached:
            yield reached, start
        inside, reached = inside != crosses, max(reached, stop)


def _shadow(a: Vector, b: Vector, v: float, clear: float) -> Span:
    """The part of the level line at `v` that is within `clear` of a side. There must be one."""
    ends: list[float] = []
    for u, level in a, b:
        if abs(v - level) < clear:
            half = math.sqrt(clear**2 - (v - level) ** 2)
            ends += u - half, u + half
    run, rise, length = b[0] - a[0], b[1] - a[1], math.dist(a, b)
    for aside in (clear / length, -clear / length) if rise else ():
        if 0 <= (share := (v - a[1] - aside * run) / rise) <= 1:
            ends.append(a[0] - aside * rise + share * run)
    return min(ends), max(ends)


def _hatch_by_hand(ring: Outline, ink: Ink, weight: float) -> list[Path]:
    """The hatch in two strengths. A solid stroke is a flick of the pen, which tapers."""
    pen, dash = PENS[ink], _dash(ink, weight)
    width = pen.hatch.width * weight
    passes: tuple[list[Outline], list[Outline]] = [], []
    for number, (a, b) in enumerate(_hatch_strokes(ring, (), ink, weight)):
        if (length := math.dist(a, b)) < 130 * weight:
            continue
        short, slip = 42 * weight / length, 13 * weight / length
        lean, luck = slip * wave(a, number), wave(b, number)
        start, stop = short * (1 + 0.4 * luck), 1 - short * (1 - 0.4 * luck)
        belly, half = start + (stop - start) * (0.5 + 0.3 * luck), 0.5 * width / length
        corners = [(start, lean), (stop, -lean)]
        if not dash:
            out = [(start, lean + half / 2), (belly, 1.3 * half), (stop, half / 3 - lean)]
            back = [(stop, -half / 3 - lean), (belly, -1.3 * half), (start, lean - half / 2)]
            corners = out + back
        passes[wave(a, number + 1) > 0].append(tuple(_beside(a, b, *each) for each in corners))
    if dash:
        style = Style(pen.on_paper, width, opacity=0.45, dash=dash)
        return [Path((*passes[0], *passes[1]), style)]
    return [
        Path(tuple(strokes), Style(fill=pen.on_paper, opacity=opacity), closed=True)
        for strokes, opacity in zip(passes, (0.36, 0.54), strict=True)
    ]


def _beside(a: Vector, b: Vector, along: float, aside: float) -> Vector:
    """A point by a stroke. Both distances are shares of the stroke's length."""
    x, y = mix(a, b, along)
    return round(x - (b[1] - a[1]) * aside), round(y + (b[0] - a[0]) * aside)


def _hatch_strokes(
    ring: Outline, holes: Sequence[Outline], ink: Ink, weight: float
) -> Iterator[tuple[Vector, Vector]]:
    hatch = PENS[ink].hatch
    for degrees in hatch.degrees:
        yield from hatching(ring, degrees, hatch.spacing * weight, holes)


def _dash(ink: Ink, weight: float) -> Span | None:
    dash = PENS[ink].hatch.dash
    return (dash[0] * weight, dash[1] * weight) if dash else None


def _light(ink: Ink) -> str:
    return _LIGHTS.get(ink, PENS[ink].on_card)
