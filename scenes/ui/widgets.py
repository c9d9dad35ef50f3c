"""What a scene shows, as plain values. A scene builds them afresh; nothing here has state.

Boxes and sizes are in layout units. A `turn` is a number of quarter turns clockwise.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

import pygame

from game.picture.primitives import Drawing
from game.players import Ink, Level, Side
from game.vectors import Vector
from scenes.input.events import Command
from scenes.render.characters import Mood
from scenes.render.fonts import Face
from scenes.render.theme import CARD, LETTER_SIDE, MAIN, PAPER, TEXT
from scenes.ui.layout import DEPTH, Box, box_at

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
"""Values for `Text.align`: the share of the spare width that lies left of the text."""


class Action(NamedTuple):
    """What a button asks its scene to do. Buttons are told apart by it, so it must be hashable."""

    name: str
    value: Any = None


class Look(Enum):
    """A button's colours. `MAIN` is for the obvious next step, and `DANGER` for what removes."""

    PLAIN = auto()
    MAIN = auto()
    OUTLINED = auto()
    DANGER = auto()
    INKED = auto()
    """Filled with the button's ink."""
    DARK = auto()
    """Recedes into the table, for what is seldom needed."""
    EMPTY = auto()
    """A dashed outline, for a place on the table that can be filled."""
    BARE = auto()
    """Only its face, for a target that lies on a card."""


class Plate(NamedTuple):
    """A rectangle with round corners. `line` is the width of its outline.

    Its colours are #RRGGBB, or #RRGGBBAA to let the ground show through.
    """

    box: Box
    fill: str = CARD
    outline: str | None = None
    radius: float = 18
    line: float = 4


class Slab(NamedTuple):
    """A `Plate` that is as thick as card, and casts a soft shadow."""

    box: Box
    fill: str = PAPER
    outline: str | None = None
    radius: float = 20
    line: float = 3
    depth: float = DEPTH
    """The height of its darker lower edge, which lies inside the box."""
    shadow: float = 9
    """How far its shadow spreads outside the box."""
    dashed: bool = False


class Text(NamedTuple):
    """Words that wrap, then shrink, and at last end in an ellipsis, to stay inside their box."""

    box: Box
    text: str
    size: float = 28
    colour: str = TEXT
    face: Face = Face.BOLD
    align: float = CENTRE
    top: bool = False
    """Starts at the top of its box rather than in the middle."""


class Heading(Text):
    """A `Text` on the table whose first number is gold, with the words after it smaller."""

    __slots__ = ()


class Count(Text):
    """A `Text` whose first number is as high as its box."""

    __slots__ = ()


class Art(NamedTuple):
    """A drawing around the origin, scaled so that `span` of its units fill the box."""

    box: Box
    drawing: Drawing
    span: Vector = (2.6, 2.6)


class Lettering(NamedTuple):
    """One line of display lettering with an outline, a side and a border. It shrinks to fit."""

    box: Box
    text: str
    size: float = 72
    fill: str = MAIN
    side: str = LETTER_SIDE
    face: Face = Face.SKETCH
    align: float = CENTRE
    tilt: float = 0
    """In degrees anticlockwise."""


class Picture(NamedTuple):
    """The surface that `draw(size, *arguments)` gives, centred on the box, which it may overhang.

    `size` is the box's in pixels. It is drawn once and kept, so `draw` must be a plain function
    whose result depends on nothing else.
    """

    box: Box
    draw: Callable[..., pygame.Surface]
    arguments: tuple[Hashable, ...] = ()


class Portrait(NamedTuple):
    """A computer's character, or with a `level` of None a person's pen, as large as fits."""

    box: Box
    level: Level | None
    ink: Ink | None = None
    mood: Mood = Mood.CALM


Part = Plate | Slab | Text | Art | Lettering | Picture | Portrait
"""A widget that is painted as one picture."""


@dataclass(frozen=True, slots=True)
class Button:
    """Fires its `action` when it is pressed. `detail` is a smaller line under the label."""

    box: Box
    action: Action
    label: str = ""
    detail: str = ""
    icon: str = ""
    """A name that `icons.icon` knows. The mark of an `ink` takes its place."""
    ink: Ink | None = None
    look: Look = Look.PLAIN
    size: float = 28
    enabled: bool = True
    selected: bool = False
    switch: bool | None = None
    """Unless it is None, the button shows an on-off switch in that position."""
    shortcut: Command | None = None
    """The command that fires it, wherever the focus is."""
    default: bool = False
    """Has the focus until it is moved."""
    face: tuple[Part, ...] = ()
    """Shown in place of the usual label and icon."""
    fill: str = ""
    """A colour to fill it with, in place of its look's."""
    focusable: bool = True
    """False for a larger target of a finger, beside a button that has the same action."""
    on_paper: bool = False
    """Whether it lies on paper rather than on the table."""
    radius: float = 18


Widget = Part | Button


@dataclass(frozen=True, slots=True)
class Panel:
    """Widgets that turn together to face one side of the table.

    `box` is the panel's place on the screen. The widgets' boxes are measured from the panel's top
    left corner as its reader sees it, so they lie within `upright(box, turn)`.
    """

    box: Box
    widgets: tuple[Widget, ...]
    turn: int = 0
    """Quarter turns clockwise."""
    scale: float = 1
    """Its size about its middle, while it pops in. That moves only pixels, and no target."""
    hasty: bool = False
    """For a single frame that must be quick: its slabs are flat, and are not kept."""

    def place(self, box: Box) -> Box:
        """Where on the screen one of its widgets' boxes lies."""
        own = upright(self.box, self.turn)
        x, y = turned((box.middle[0] - own.w / 2, box.middle[1] - own.h / 2), self.turn)
        middle = self.box.middle[0] + x, self.box.middle[1] + y
        return box_at(middle, *upright(box, self.turn)[2:])


def upright(box: Box, turn: int) -> Box:
    """A box of the screen as the reader of a panel with that turn sees it, moved to the origin."""
    return Box(0, 0, box.h, box.w) if turn % 2 else Box(0, 0, box.w, box.h)


def turned(vector: Vector, turn: int) -> Vector:
    """A vector rotated by quarter turns, clockwise on the screen. A negative turn undoes it."""
    x, y = vector
    return ((x, y), (-y, x), (-x, -y), (y, -x))[turn % 4]


def turn_of(side: Side) -> int:
    """The quarter turns that make a panel face a player at that side."""
    return list(Side).index(side)
