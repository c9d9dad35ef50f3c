"""Pencil marks over the ink: what lifting would draw, what is in the way, and closing spots."""

import math
from collections.abc import Iterable, Sequence

import pygame

from game.aim.closing import Closing
from game.aim.plan import Plan
from game.geometry import Point, edges
from game.options import LONGEST, SHORTEST
from game.picture.figures import LINE_WIDTH, Link, Spot
from game.picture.inks import HIGHLIGHTER, PAPER, PENCIL, PENS
from game.picture.primitives import Disc, Label, Path, Style, segment
from game.players import Ink
from game.sheet import Dot, Line, Shape
from game.vectors import Vector, bounds, mix
from scenes.render.brush import Sprite, blank, faded
from scenes.render.pencil import dotted, pencil_lines
from scenes.render.sheet_view import SheetView
from scenes.render.theme import DARK, REFUSED

_ALARM = "#FF5A3C"
_SPOT_RADIUS = 185
_MAGNIFY = 1.2
_FAINT = 18
"""The opacity, of 255, of the wash in a ring that is only sketched."""
LOUPE = 74
"""The loupe's radius, in layout units."""
_RIM = (
    Disc((0, 0), LOUPE + 8, Style(DARK, 16, opacity=0.16)),
    Disc((0, 0), LOUPE, Style(DARK, 9)),
)


def value_spot(way: Closing) -> Vector:
    """Where a closing's value is written: in its spot or, if that is a dot, halfway there."""
    return way.spot if len(way.path) > 2 else mix(way.start, way.spot, 0.5)


class Preview:
    """Paints the pencil marks in one player's ink. Points are in sheet units.

    Each mark is a small drawing of its own, so that one that stands still is rasterised only once.
    `unit` is `Screen.unit`.
    """

    def __init__(self, view: SheetView, ink: Ink) -> None:
        self._view, self._ink, self._colour = view, ink, PENS[ink].on_paper

    def spots(
        self,
        surface: pygame.Surface,
        closings: Iterable[Closing],
        *,
        led: bool,
        valued: bool = False,
    ) -> None:
        """A dashed circle on each closing spot, leaving out any that would overlap another.

        `led` adds a dotted line to each spot from the dot at which its line would start. `valued`
        writes in each what its ring would score.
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
                if valued:
                    self._value(surface, way)

    def _value(self, surface: pygame.Surface, way: Closing) -> None:
        text = f"+{way.points}"
        label = Label((0, 0), text, min(190, 490 / len(text)), self._colour)
        backing = Disc((0, 0), _SPOT_RADIUS - 18, Style(fill=PAPER))
        self._view.stamp(surface, (backing, label), value_spot(way))

    def _dotted(self, surface: pygame.Surface, path: Sequence[Point]) -> None:
        dotted(surface, self._view, path, self._colour)

    def band(self, surface: pygame.Surface, start: Point) -> None:
        """Tint the ring of paper in which a line from `start` can end."""
        scale = self._view.camera.scale
        radius = round(LONGEST * scale)

        def make() -> Sprite:
            band = blank((2 * radius + 3, 2 * radius + 3), self._colour)
            width = round((LONGEST - SHORTEST) * scale)
            pygame.draw.aacircle(band, self._colour, (radius + 1, radius + 1), radius, width)
            return faded((band, (-radius - 1, -radius - 1)), 24)

        picture, (x, y) = self._view.brush.kept(("band", self._ink, radius), make)
        middle = self._view.camera.to_screen(start)
        clip = surface.get_clip()
        surface.set_clip(clip.clip(self._view.camera.paper))
        surface.blit(picture, (middle[0] + x, middle[1] + y))
        surface.set_clip(clip)

    def trail(self, surface: pygame.Surface, path: Sequence[Vector]) -> None:
        """The path that the finger has traced, as a thin pencil line."""
        if len(path) > 1:
            pygame.draw.aalines(surface, PENCIL, False, [*map(self._view.camera.to_screen, path)])

    def plan(self, surface: pygame.Surface, plan: Plan, then: Closing | None = None) -> None:
        """A plan's lines, with what they close and cross, and whatever refuses the next one.

        `then` is a way to close a ring afterwards, which is shown dotted.
        """
        view, weight = self._view, self._view.weight
        for shape in filter(None, (outcome.shape for outcome in plan.outcomes)):
            self._wash(surface, shape.ring, self._colour if shape.live else PENCIL)
        if plan.sketch:
            self._wash(surface, plan.sketch.ring, self._colour, _FAINT)
            pencil_lines(surface, view, plan.sketch.path)
        if plan.refusal:
            self._light(surface, plan.refusal.culprit, _ALARM)
        if then:
            self._dotted(surface, then.path)
        for outcome in plan.outcomes:
            for crossed in outcome.crossings:
                self._light(surface, crossed, HIGHLIGHTER)
        if plan.refused:
            barred = Style(REFUSED, LINE_WIDTH * weight * 0.6, opacity=0.6, dash=(40, 70))
            view.paint(surface, (segment(*plan.refused, barred),))
        self.lines(surface, plan)

    def lines(self, surface: pygame.Surface, plan: Plan) -> None:
        """Only a plan's lines, at half strength, and their dots."""
        for outcome in plan.outcomes:
            link = Link(*outcome.stroke, self._ink, outcome.strength)
            self._view.paint(surface, link.draw(self._view.weight), 0.5)
        for end in dict.fromkeys(end for stroke in plan.strokes for end in stroke):
            self.dot(surface, end)

    def dot(self, surface: pygame.Surface, at: Vector) -> None:
        self._view.stamp(surface, Spot((0, 0), self._ink).draw(self._view.weight), at)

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
        glass = blank((2 * seen, 2 * seen))
        glass.blit(surface, (seen - hidden[0], seen - hidden[1]))
        glass = pygame.transform.smoothscale(glass, (2 * radius, 2 * radius))
        mask = blank(glass.size, "#FFFFFF")
        pygame.draw.circle(mask, "#FFFFFF", (radius, radius), radius)
        glass.blit(mask, special_flags=pygame.BLEND_RGBA_MIN)
        surface.blit(glass, glass.get_rect(center=shown))
        self._view.brush.paint(surface, _RIM, unit, shown)

    def _light(
        self, surface: pygame.Surface, thing: Dot | Line | Shape | None, colour: str
    ) -> None:
        """Highlight a dot, a line or a ring."""
        glow = Style(colour, 150 * self._view.weight, opacity=0.42)
        match thing:
            case Dot(at=at):
                self._view.stamp(surface, (Disc((0, 0), 100, glow),), at)
            case Line(a=a, b=b):
                self._view.paint(surface, (segment(a, b, glow),))
            case Shape(ring=ring):
                self._wash(surface, ring, colour)
                for a, b in edges(ring):
                    self._view.paint(surface, (segment(a, b, glow),))

    def _wash(
        self, surface: pygame.Surface, ring: Sequence[Vector], colour: str, opacity: int = 46
    ) -> None:
        """A see-through fill. Its rough edge lies under the ring's lines."""
        corners = [*map(self._view.camera.to_screen, ring)]
        left, top, right, bottom = bounds(corners, 1)
        area = pygame.Rect(left, top, right - left, bottom - top).clip(surface.get_clip())
        film = pygame.Surface(area.size, pygame.SRCALPHA)
        tint = (*pygame.Color(colour)[:3], opacity)
        pygame.draw.polygon(film, tint, [(x - area.x, y - area.y) for x, y in corners])
        surface.blit(film, area)
