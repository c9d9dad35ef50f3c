"""A tag: a few words on the sheet, with a tail that points at what they are about."""

import math
from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

from game.picture.inks import PENS, STICKER, mark
from game.picture.primitives import Path, Style
from game.players import Ink
from game.vectors import Vector, heading, polar
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.icons import icon
from scenes.ui.layout import TOUCH, Box, box_around
from scenes.ui.pages import POP_SECONDS
from scenes.ui.painter import Painter
from scenes.ui.widgets import Art, Panel, Plate, Slab, Text, Widget, turned, upright

_WORDS, _VALUE, _HEIGHT = 23, 29, 46
_PAD, _MARK, _CROSS = 11, 22, 54
_TAIL_WIDTH, _TAIL_GAP = 9, 9
"""Half of a tail's width at its root, and how far short of its target it stops."""
_BRIEFLY = 0.6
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

    @property
    def _fill(self) -> str:
        return theme.MAIN if self.tag.urgent else STICKER

    def panel(self, painter: Painter) -> Panel:
        return self._kept_panel(painter.width(self.tag.value, _VALUE, Face.HEAVY))

    @lru_cache(32)  # noqa: B019 - A tag is a small value.
    def _kept_panel(self, value_width: float) -> Panel:
        """As `panel`, given the width of its value's text."""
        tag, own = self.tag, upright(self.box, self.turn)
        colour = theme.DARK if tag.urgent else PENS[tag.ink].on_paper
        widgets: list[Widget] = [*self._tail(own, colour)]
        widgets.append(Slab(own, self._fill, colour, 13, 2.5, 0, 5))
        if tag.removable:
            cross, own = own.right(_CROSS, 0)
            widgets.append(Plate(Box(cross.x, cross.y + 9, 2, cross.h - 18), theme.RULE, radius=0))
            widgets.append(Art(cross.centred(26, 26), icon("close", theme.DARK)))
        sign, rest = own.inset(_PAD, 0).left(_MARK, 4)
        dot = mark(tag.ink, (0, 0), 1, PENS[tag.ink].on_paper)
        widgets.append(Art(sign.centred(_MARK, _MARK), (dot,), (3.2, 3.2)))
        if tag.value:
            value, rest = rest.right(value_width, 4)
            widgets.append(Text(value, tag.value, _VALUE, colour, Face.HEAVY))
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
        return [Art(box, (Path((wedge,), Style(colour, 2.5, self._fill), closed=True),), box[2:])]


class Arrivals:
    """When each tag appeared, so that it can pop in. One that was away only briefly does not."""

    def __init__(self) -> None:
        self._since: dict[Hashable, float] = {}
        self._left: dict[Hashable, float] = {}
        self._now = 0.0

    def see(self, tags: Iterable[PlacedTag], now: float) -> None:
        """Note which tags there are at a time, in seconds."""
        names, self._now = {each.tag.name for each in tags}, now
        self._left = {name: at for name, at in self._left.items() if now - at < _BRIEFLY}
        for name in self._since.keys() - names:
            del self._since[name]
            self._left[name] = now
        for name in names - self._since.keys():
            self._since[name] = -math.inf if name in self._left else now

    def age(self, tag: PlacedTag) -> float:
        """The seconds for which a tag had been there at the last `see`."""
        return self._now - self._since.get(tag.tag.name, -math.inf)

    @property
    def popping(self) -> bool:
        """Whether a tag has yet to reach its size."""
        return any(self._now - since < POP_SECONDS for since in self._since.values())


def size_of(tag: Tag, painter: Painter, turn: int) -> Vector:
    """A tag's width and height on the screen, in layout units."""
    width = 2 * _PAD + _MARK + 6 + painter.width(tag.words, _WORDS) + _CROSS * tag.removable
    if tag.value:
        width += 4 + painter.width(tag.value, _VALUE, Face.HEAVY)
    return upright(Box(0, 0, width, _HEIGHT * painter.screen.text), turn)[2:]


def _touchable(box: Box) -> Box:
    return box.centred(max(box.w, TOUCH), max(box.h, TOUCH))
