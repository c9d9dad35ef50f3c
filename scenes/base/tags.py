"""A tag: a few words on the sheet, with a tail that points at what they are about."""

import math
from collections.abc import Hashable
from typing import NamedTuple

from game.picture.inks import PENS, mark
from game.picture.primitives import Path, Style
from game.players import Ink
from game.vectors import Vector, heading, polar
from scenes.render import theme
from scenes.ui.icons import icon
from scenes.ui.layout import TOUCH, Box, box_around
from scenes.ui.painter import Painter
from scenes.ui.widgets import Art, Panel, Plate, Text, Widget, turned, upright

_WORDS, _VALUE, _HEIGHT = 22, 26, 42
_PAD, _MARK, _CROSS = 11, 22, 54
_CARD = "#FFFDF7"
_TAIL_WIDTH, _TAIL_GAP = 9, 9
"""Half of a tail's width at its root, and how far short of its target it stops."""
_ROOT = 12
"""How far inside the tag its tail begins."""


class Tag(NamedTuple):
    """What a tag says, and about what. Points are in sheet units."""

    name: Hashable
    """Tells it apart from the other tags."""
    ink: Ink
    words: str
    about: tuple[Vector, ...]
    """The points at which it may point, the best first."""
    value: str = ""
    """Points, written after the words in the ink's colour."""
    ring: tuple[Vector, ...] = ()
    """It needs no tail in the middle of this ring."""
    brief: str = ""
    """Shorter words, for a sheet that has no room for the others."""
    urgent: bool = False
    """Gold, as a main button is."""
    removable: bool = False
    """It ends in a small cross."""


class PlacedTag(NamedTuple):
    """A tag on the screen. Lengths are in layout units."""

    tag: Tag
    box: Box
    target: Vector | None
    """Where its tail points, if it has one."""
    turn: int

    def touches(self, at: Vector) -> bool:
        """Whether a tap there is on it. A tag is smaller than a finger, so that reaches further."""
        return _touchable(self.box).holds(at)

    @property
    def root(self) -> Vector:
        """Where its tail begins."""
        return Box(*(self.target or self.box.middle), 0, 0).inside(self.box.inset(_ROOT)).middle

    @property
    def cross(self) -> Box | None:
        """Where a tap is on its cross, if it has one."""
        if not self.tag.removable:
            return None
        own = upright(self.box, self.turn).right(_CROSS)[0]
        # It reaches outwards, so that a tap on the words never rubs anything out.
        return _touchable(Panel(self.box, (), self.turn).place(own._replace(w=TOUCH)))

    def panel(self, painter: Painter) -> Panel:
        tag, own = self.tag, upright(self.box, self.turn)
        colour = theme.DARK if tag.urgent else PENS[tag.ink].on_paper
        widgets: list[Widget] = [*self._tail(own, colour)]
        widgets.append(Plate(own, theme.MAIN if tag.urgent else _CARD, colour, 13, 2.5))
        if tag.removable:
            cross, own = own.right(_CROSS, 0)
            widgets.append(Plate(Box(cross.x, cross.y + 9, 2, cross.h - 18), theme.MUTED, radius=0))
            widgets.append(Art(cross.centred(26, 26), icon("close", theme.DARK)))
        sign, rest = own.inset(_PAD, 0).left(_MARK, 4)
        dot = mark(tag.ink, (0, 0), 1, PENS[tag.ink].on_paper)
        widgets.append(Art(sign.centred(_MARK, _MARK), (dot,), (3.2, 3.2)))
        if tag.value:
            value, rest = rest.right(painter.width(tag.value, _VALUE), 4)
            widgets.append(Text(value, tag.value, _VALUE, colour))
        widgets.append(Text(rest, tag.words, _WORDS, theme.DARK))
        return Panel(self.box, tuple(widgets), self.turn)

    def _tail(self, own: Box, colour: str) -> list[Art]:
        if self.target is None:
            return []
        (x, y), middle = self.target, self.box.middle
        x, y = turned((x - middle[0], y - middle[1]), -self.turn)
        tip = own.middle[0] + x, own.middle[1] + y
        root = Box(*tip, 0, 0).inside(own.inset(_ROOT)).middle
        angle = heading(root, tip)
        corners = [
            polar(tip, angle, -_TAIL_GAP),
            *(polar(root, angle + side * math.pi / 2, _TAIL_WIDTH) for side in (1, -1)),
        ]
        box = box_around(corners, 3)
        wedge = tuple((round(x - box.middle[0]), round(y - box.middle[1])) for x, y in corners)
        return [Art(box, (Path((wedge,), Style(colour, 2, colour), closed=True),), box[2:])]


def size_of(tag: Tag, painter: Painter, turn: int) -> Vector:
    """A tag's width and height on the screen, in layout units."""
    width = 2 * _PAD + _MARK + 6 + painter.width(tag.words, _WORDS) + _CROSS * tag.removable
    if tag.value:
        width += 4 + painter.width(tag.value, _VALUE)
    return upright(Box(0, 0, width, _HEIGHT * painter.screen.text), turn)[2:]


def _touchable(box: Box) -> Box:
    return box.centred(max(box.w, TOUCH), max(box.h, TOUCH))
