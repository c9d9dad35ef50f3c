"""Layouts that many scenes share: a page over the table, rows of choices, and speech bubbles.

Lengths are in layout units, and `turn` is in quarter turns clockwise.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from game.picture.inks import PENS
from game.players import Ink
from game.vectors import Vector
from scenes.input.events import Command
from scenes.language import _
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.buttons import contrast_to
from scenes.ui.layout import EDGE, GAP, TOUCH, Box, Screen, box_at
from scenes.ui.leaf import leaf
from scenes.ui.painter import Painter
from scenes.ui.paper import on_paper
from scenes.ui.widgets import (
    LEFT,
    Action,
    Button,
    Panel,
    Picture,
    Slab,
    Text,
    Widget,
    turned,
    upright,
)

PAGE = 940
"""A page is at most this wide and high, so that it fits any window from any side of a table."""
POP_SECONDS = 0.16
ROW = 84
CLOSE = Action("close")
_PAD = 34
_TITLE = TOUCH + 20


def page(
    screen: Screen,
    title: str,
    height: float,
    fill: Callable[[Box], Iterable[Widget]],
    turn: int = 0,
    width: float = PAGE,
    *,
    closable: bool = True,
) -> Panel:
    """A titled card in the middle of the screen. `fill` lays out a body of the given height.

    If it is `closable`, a button beside the title fires `CLOSE`.
    """
    card = Box(0, 0, width, height + 2 * _PAD + _TITLE)
    heading, body = card.inset(_PAD).top(TOUCH, _TITLE - TOUCH)
    close, heading = heading.right(TOUCH + 12)
    widgets = (
        Picture(card, leaf, (screen.unit,)),
        Text(heading, title, 48, theme.LETTER_SIDE, Face.SKETCH, LEFT),
        *map(on_paper, fill(body)),
        *([on_paper(Button(close, CLOSE, icon="close", shortcut=Command.BACK))] * closable),
    )
    return Panel(screen.safe.centred(*upright(card, turn)[2:]), widgets, turn)


def not_saving(painter: Painter, within: Box, turn: int = 0) -> Panel:
    """The small "Not saving" warning, in the top left corner of `within`."""
    corner = within.x, within.y
    return bubble(
        painter, _("Not saving"), corner, 0, turn, size=22, fill=theme.REFUSED, within=within
    )


def choices(
    box: Box, name: str, options: Sequence[tuple[Any, str]], chosen: object
) -> list[Widget]:
    """A row with a button for each (value, label), which fires `Action(name, value)`.

    The one whose value is `chosen` is marked.
    """
    return [
        Button(cell, Action(name, value), label, size=26, selected=value == chosen)
        for cell, (value, label) in zip(box.grid(len(options), 1), options, strict=True)
    ]


def stepper(box: Box, name: str, steps: Sequence[int], value: int, text: str) -> list[Widget]:
    """`text` between a minus and a plus, which fire `name` with the step below or above `value`."""
    less, rest = box.left(ROW, 6)
    more, middle = rest.right(ROW, 6)
    lower = max((step for step in steps if step < value), default=None)
    higher = min((step for step in steps if step > value), default=None)
    return [
        Button(less, Action(name, lower), icon="minus", enabled=lower is not None),
        Text(middle, text, 27),
        Button(more, Action(name, higher), icon="plus", enabled=higher is not None),
    ]


def player_grid_height(count: int) -> float:
    """The height that `player_grid` needs for that many players."""
    return math.ceil(count / 2) * (112 + GAP) - GAP


def player_grid(
    box: Box, names: Sequence[str], inks: Sequence[Ink], details: Sequence[str]
) -> Iterator[Widget]:
    """A button for each player, in two columns. Each fires `Action("seat", seat)`."""
    for seat, cell in enumerate(box.grid(2, math.ceil(len(names) / 2))[: len(names)]):
        yield Button(
            cell, Action("seat", seat), names[seat], details[seat], ink=inks[seat], size=32
        )


def bubble(
    painter: Painter,
    text: str,
    near: Vector,
    lift: float,
    turn: int = 0,
    *,
    size: float = 28,
    fill: str = theme.DARK,
    colour: str = theme.TEXT,
    within: Box | None = None,
) -> Panel:
    """A few words, `lift` above the point `near` as the reader sees it, or below if need be.

    With a `lift` of 0 they are centred on the point. They stay inside `within`, which defaults to
    the screen's safe area. A line break in the text starts a new line. The dark `fill` that is
    the default stands for plain paper, on which `colour` is swapped as by `on_paper`.
    """
    room = (within or painter.screen.safe).inset(8)
    parts, widest = text.split("\n"), upright(room, turn).w - 2 * size
    needed = [painter.width(part, size) for part in parts]
    line = size * painter.screen.text * 1.3
    heights = [line * min(3, math.ceil(width / widest)) for width in needed]
    own = Box(0, 0, min(max(needed), widest) + 1.6 * size, sum(heights) + size * 0.75)
    places = []
    for side in -1, 1:
        x, y = turned((0, side * (lift + own.h / 2) if lift else 0), turn)
        box = box_at((near[0] + x, near[1] + y), *upright(own, turn)[2:]).inside(room)
        kept = abs(turned((box.middle[0] - near[0], box.middle[1] - near[1]), -turn)[1])
        places.append((min(kept - own.h / 2, lift * 0.8), -side, box))
    box = max(places)[2]
    if plain := fill == theme.DARK:
        fill = theme.ON_INK
    widgets: list[Widget] = [Slab(own, fill, contrast_to(fill), min(22, line * 0.45), 2.5, 0, 6)]
    rest = own.inset(size * 0.7, 4)
    spare = (rest.h - sum(heights)) / len(parts)
    for part, height in zip(parts, heights, strict=True):
        row, rest = rest.top(height + spare, 0)
        words = Text(row, part, size, colour)
        widgets.append(on_paper(words) if plain else words)
    return Panel(box, tuple(widgets), turn)


def ribbon(
    painter: Painter, text: str, near: Vector, turn: int, size: float, fill: str, within: Box
) -> Panel:
    """Large words on a thick card, centred on `near` as far as `within` allows.

    An ink's colour for dark cards gives a card in the ink itself.
    """
    room = within.inset(EDGE + 12)
    needed, widest = painter.width(text, size, Face.SKETCH), upright(room, turn).w - 1.2 * size
    height = size * (1.3 * min(3, math.ceil(needed / widest)) + 0.4)
    own = Box(0, 0, min(needed, widest) + 1.2 * size, height)
    fill = next((pen.on_paper for pen in PENS.values() if pen.on_card == fill), fill)
    widgets = (
        Slab(own, theme.ON_INK, radius=30, depth=0, shadow=14),
        Slab(own.inset(6), fill, radius=24, shadow=0),
        Text(own.inset(size * 0.5, 6).face(8), text, size, contrast_to(fill), Face.SKETCH),
    )
    return Panel(box_at(near, *upright(own, turn)[2:]).inside(room), widgets, turn)


def popping(panel: Panel, age: float) -> Panel:
    """The panel `age` seconds after it appeared: it grows, overshoots once and settles."""
    if age >= POP_SECONDS:
        return panel
    left = 1 - max(0, age) / POP_SECONDS
    return replace(panel, scale=round(1 - 2.4 * left**3 + 1.85 * left**2, 2))
