"""Pencil marks over the ink: what lifting would draw, what is in the way, and closing spots."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

import pygame

from game.aim.closing import Closing
from game.aim.plan import Plan
from game.geometry import Point, edges
from game.options import LONGEST, SHORTEST
from game.picture.figures import LINE_WIDTH, Link, Spot
from game.picture.inks import HIGHLIGHTER, PAPER, PENCIL, PENS
from game.picture.primitives import Disc, Numeral, Path, Style
from game.players import Ink
from game.sheet import Dot, Line, Shape
from game.vectors import Vector, mix
from scenes.render import marks
from scenes.render.brush import Sprite
from scenes.render.damage import HAS_SIMD, ONTO_OPAQUE, directly
from scenes.render.paper import Medium
from scenes.render.pencil import dotted, pencil_lines, pencil_trail, wash
from scenes.render.sheet_view import SheetView
from scenes.render.surfaces import blank
from scenes.render.theme import DARK, REFUSED

_ALARM = "#FF5A3C"
_SPOT_RADIUS = 185
_MAGNIFY = 1.2
_WASH = 46
"""The opacity, of 255, of the wash in a ring that lifting would close."""
LOUPE = 74
"""The loupe's radius, in layout units."""
_enlarge = pygame.transform.smoothscale if HAS_SIMD else pygame.transform.scale
"""Without SIMD, as in a browser, smoothing the loupe would double a drag's frame."""
_RIM = (
    Disc((0, 0), LOUPE + 8, Style(DARK, 16, opacity=0.16)),
    Disc((0, 0), LOUPE, Style(DARK, 9)),
)


def value_spot(way: Closing) -> Vector:
    """Where a closing's value is written: in its spot or, if that is a dot, halfway there."""
    return way.spot if len(way.path) > 2 else mix(way.start, way.spot, 0.5)


class Preview:
    """Paints the pencil marks in one player's ink. Points are in sheet units.

    Each mark is a small sprite of its own, so that one that stands still is made only once.
    `unit` is `Screen.unit`.
    """

    def __init__(self, view: SheetView, ink: Ink) -> None:
        self._view, self._ink, self._colour = view, ink, PENS[ink].on_paper
        self._dot = Spot((0, 0), ink).draw(view.weight)

    def spots(
        self,
        surface: pygame.Surface,
        closings: Iterable[Closing],
        *,
        led: bool,
        valued: bool = False,
        taken: Sequence[Vector] = (),
    ) -> None:
        """A dashed circle on each closing spot, leaving out any that would overlap another.

        `led` adds a dotted line to each spot from the dot at which its line would start. `valued`
        writes in each what its ring would score, unless ink at one of `taken` would cover that.
        """
        ring = Disc(
            (0, 0), _SPOT_RADIUS, Style(self._colour, 16 * self._view.weight, dash=(48, 46))
        )
        shown: list[Point] = []
        for way in closings:
            if all(math.dist(way.spot, other) > 2 * _SPOT_RADIUS for other in shown):
                shown.append(way.spot)
                self._view.stamp(surface, (ring,), way.spot, 0.85)
                self._dotted(surface, way.path[:2] if led else ())
                if valued and all(math.dist(value_spot(way), at) > _SPOT_RADIUS for at in taken):
                    self._value(surface, way)

    def _value(self, surface: pygame.Surface, way: Closing) -> None:
        text = f"+{way.points}"
        label = Numeral((0, 0), text, min(180, 440 / len(text)), self._colour)
        backing = Disc((0, 0), _SPOT_RADIUS - 18, Style(fill=PAPER))
        self._view.stamp(surface, (backing, label), value_spot(way))

    def _dotted(self, surface: pygame.Surface, path: Sequence[Point]) -> None:
        dotted(surface, self._view, path, self._colour)

    def band(self, surface: pygame.Surface, start: Point) -> None:
        """Tint the ring of paper in which a line from `start` can end."""
        scale = self._view.camera.scale
        radius = round(LONGEST * scale)

        def make() -> Sprite:
            band = pygame.Surface((2 * radius + 3, 2 * radius + 3), pygame.SRCALPHA)
            # It is too faint for a rough edge to show.
            tint = (*pygame.Color(self._colour)[:3], 24)
            pygame.draw.circle(band, tint, (radius + 1, radius + 1), radius)
            pygame.draw.circle(band, (0, 0, 0, 0), (radius + 1, radius + 1), SHORTEST * scale)
            return band, (-radius - 1, -radius - 1)

        picture, (x, y) = self._view.brush.kept(("band", self._ink, radius), make)
        middle = self._view.camera.to_screen(start)
        clip = surface.get_clip()
        surface.set_clip(clip.clip(self._view.camera.paper))
        surface.blit(picture, (middle[0] + x, middle[1] + y))
        surface.set_clip(clip)

    def trail(self, surface: pygame.Surface, path: Sequence[Vector]) -> None:
        """The path that the finger has traced, as a thin pencil line."""
        pencil_trail(surface, self._view, path)

    def plan(self, surface: pygame.Surface, plan: Plan, then: Closing | None = None) -> None:
        """A plan's lines, with what they close and cross, and whatever refuses the next one.

        `then` is a way to close a ring afterwards, which is shown dotted.
        """
        view, weight = self._view, self._view.weight
        for shape in filter(None, (outcome.shape for outcome in plan.outcomes)):
            wash(surface, view, shape.ring, self._colour if shape.live else PENCIL, _WASH)
        if plan.sketch:
            wash(surface, view, plan.sketch.ring, self._colour)
            pencil_lines(surface, view, plan.sketch.path)
        if plan.refusal:
            self._light(surface, plan.refusal.culprit, _ALARM)
        if then:
            self._dotted(surface, then.path)
        for outcome in plan.outcomes:
            for crossed in outcome.crossings:
                self._light(surface, crossed, HIGHLIGHTER)
        if plan.refused:
            view.mark(surface, plan.refused, _barred, *plan.refused, weight)
        self.lines(surface, plan)

    def lines(self, surface: pygame.Surface, plan: Plan) -> None:
        """Only a plan's lines, in crayon, and their dots."""
        for outcome in plan.outcomes:
            link = Link(*outcome.stroke, self._ink, outcome.strength)
            self._view.mark(surface, outcome.stroke, _in_crayon, link, self._view.weight)
        for end in dict.fromkeys(end for stroke in plan.strokes for end in stroke):
            self.dot(surface, end)

    def dot(self, surface: pygame.Surface, at: Vector) -> None:
        self._view.stamp(surface, self._dot, at)

    def cursor(self, surface: pygame.Surface, at: Vector, unit: float) -> None:
        ticks = tuple(
            ((x * 17, y * 17), (x * 34, y * 34)) for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))
        )
        sight = tuple(
            part
            for style in (Style(PAPER, 9), Style(DARK, 4))
            for part in (Disc((0, 0), 24, style), Path(ticks, style))
        )
        self._view.brush.paint(surface, sight, unit, self._view.camera.to_screen(at))

    def loupe(self, surface: pygame.Surface, hidden: Vector, shown: Vector, unit: float) -> None:
        """Magnify what lies around the pixel `hidden`, under the finger, at the pixel `shown`."""
        radius = round(LOUPE * unit)
        seen = round(radius / _MAGNIFY)
        source = pygame.Rect(0, 0, 2 * seen, 2 * seen).move_to(center=hidden)
        place = _lens(radius).get_rect(center=shown)

        def magnify(screen: pygame.Surface) -> None:
            glass = blank(source.size)
            glass.blit(screen, (-source.x, -source.y))
            glass = _enlarge(glass, place.size)
            glass.blit(_lens(radius), special_flags=pygame.BLEND_RGBA_MIN)
            screen.blit(glass, place, special_flags=ONTO_OPAQUE)

        directly(surface, source.union(place), magnify)
        self._view.brush.paint(surface, _RIM, unit, shown)

    def _light(
        self, surface: pygame.Surface, thing: Dot | Line | Shape | None, colour: str
    ) -> None:
        """Highlight a dot, a line or a ring."""
        view, width = self._view, 150 * self._view.weight
        match thing:
            case Dot(at=at):
                view.mark(surface, (at,), _glow, at, at, colour, 200 + width)
            case Line(a=a, b=b):
                view.mark(surface, (a, b), _glow, a, b, colour, width)
            case Shape(ring=ring):
                wash(surface, view, ring, colour, _WASH)
                for a, b in edges(ring):
                    view.mark(surface, (a, b), _glow, a, b, colour, width)


def _glow(a: Vector, b: Vector, colour: str, width: float, scale: float) -> Sprite:
    return marks.stroked([(a, b)], colour, width, scale, Medium.HIGHLIGHTER)


def _barred(a: Vector, b: Vector, weight: float, scale: float) -> Sprite:
    count = max(2, round(math.dist(a, b) / 110))
    dashes = [(mix(a, b, step / count), mix(a, b, (step + 0.4) / count)) for step in range(count)]
    return marks.stroked(dashes, REFUSED, 0.6 * LINE_WIDTH * weight, scale, Medium.CRAYON)


def _in_crayon(link: Link, weight: float, scale: float) -> Sprite:
    """A line where its ink will lie, and grainy, so that it is not taken for ink."""
    return marks.filled(link.ribbons(0.85 * weight), PENS[link.ink].on_paper, scale, Medium.CRAYON)


@lru_cache(maxsize=1)
def _lens(radius: int) -> pygame.Surface:
    """An opaque white disc, which cuts the loupe's picture round."""
    mask = blank((2 * radius, 2 * radius), "#FFFFFF")
    pygame.draw.circle(mask, "#FFFFFF", (radius, radius), radius)
    return mask
