"""Why each dead shape of a finished sheet died."""

import math
from collections.abc import Iterator

from game.sheet import Line, Shape, Sheet
from game.vectors import Vector, mix
from scenes.base.play_scene import PlayScene
from scenes.language import _
from scenes.ui.widgets import Panel, turned


def fatal_crossing(sheet: Sheet, shape: Shape) -> tuple[Line, Line]:
    """A beaten line of a dead shape, and the line that beat it."""
    beaten = next(line for line in sheet.lines_of(shape) if not line.superior)
    return beaten, max(beaten.crossings, key=lambda rival: rival.strength)


def dead_shape_notes(
    scene: PlayScene, dead: dict[Shape, tuple[Line, Line]], lit: Shape | None
) -> Iterator[Panel]:
    """Why each dead shape died. Where tags would collide, the lit shape's comes first."""
    shown: list[Panel] = []
    for shape in sorted(dead, key=lambda shape: shape != lit):
        beaten, cutter = dead[shape]
        words = _("Cut by {name}, {strong} : {weak}")
        if beaten.strength == cutter.strength:
            words = _("Tied with {name}, {strong} : {weak}")
        name = scene.table.names[cutter.owner]
        text = words.format(name=name, strong=cutter.strength, weak=beaten.strength)
        at = _clear_of_the_cut(scene, shape, beaten)
        tag = scene.note(text, at, 0, 22)
        if scene.table.frame.window.inset(-42).holds(at) and not any(
            tag.box.overlaps(each.box) for each in shown
        ):
            shown.append(tag)
    yield from shown


def _clear_of_the_cut(scene: PlayScene, shape: Shape, beaten: Line) -> Vector:
    """Just above or below the word "dead", whichever is further from the beaten line."""
    x, y = scene.spot_of(scene.table.illustrator.heart(shape))
    dx, dy = turned((0, 42), scene.context.facing)
    cut = scene.spot_of(mix(beaten.a, beaten.b, 0.5))
    return max((x + dx, y + dy), (x - dx, y - dy), key=lambda at: math.dist(at, cut))
