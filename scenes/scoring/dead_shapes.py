"""Why each dead shape of a finished sheet died."""

import math
from collections.abc import Iterator

import pygame

from game.geometry import Point, encloses
from game.picture.inks import HIGHLIGHTER
from game.picture.primitives import Path, Style
from game.sheet import Line, Shape, Sheet
from game.vectors import Vector, mix
from scenes.base.play_scene import PlayScene
from scenes.language import _
from scenes.render.sheet_view import SheetView
from scenes.ui.widgets import Panel, turned


class DeadShapes:
    """The dead shapes of a finished sheet, of which one may be lit."""

    def __init__(self, sheet: Sheet) -> None:
        self._dead = {shape: _crossing(sheet, shape) for shape in sheet.shapes if not shape.live}
        self.marked = [(line.a, line.b) for pair in self._dead.values() for line in pair]
        """The lines that explain the deaths."""
        self.lit: Shape | None = None

    def light(self, at: Point) -> None:
        """Light the shape round a point of the sheet, or none if there is none."""
        self.lit = next((shape for shape in self._dead if encloses(shape.ring, at)), None)

    def draw(self, surface: pygame.Surface, view: SheetView) -> None:
        if self.lit:
            glow = Style(HIGHLIGHTER, 150 * view.weight, opacity=0.55)
            view.paint(surface, (Path((self.lit.ring,), glow, closed=True),))

    def notes(self, scene: PlayScene) -> Iterator[Panel]:
        """Why each one died. Where tags would collide, the lit shape's comes first."""
        shown: list[Panel] = []
        for shape in sorted(self._dead, key=lambda shape: shape != self.lit):
            beaten, cutter = self._dead[shape]
            words = _("Cut by {name}, {strong} : {weak}")
            if beaten.strength == cutter.strength:
                words = _("Tied with {name}, {strong} : {weak}")
            name = scene.table.names[cutter.owner]
            text = words.format(name=name, strong=cutter.strength, weak=beaten.strength)
            at = _clear_of_the_cut(scene, shape, beaten)
            tag = scene.note(text, at, 0, 22)
            in_view = scene.table.frame.window.inset(-42).holds(at)
            if in_view and not any(tag.box.overlaps(each.box) for each in shown):
                shown.append(tag)
        yield from shown


def _crossing(sheet: Sheet, shape: Shape) -> tuple[Line, Line]:
    """A beaten line of a dead shape, and the line that beat it."""
    beaten = next(line for line in sheet.lines_of(shape) if not line.superior)
    return beaten, max(beaten.crossings, key=lambda rival: rival.strength)


def _clear_of_the_cut(scene: PlayScene, shape: Shape, beaten: Line) -> Vector:
    """Just above or below the word "dead", whichever is further from the beaten line."""
    x, y = scene.spot_of(scene.table.illustrator.heart(shape))
    dx, dy = turned((0, 42), scene.context.facing)
    cut = scene.spot_of(mix(beaten.a, beaten.b, 0.5))
    return max((x + dx, y + dy), (x - dx, y - dy), key=lambda at: math.dist(at, cut))
