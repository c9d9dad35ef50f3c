"""Turning the pages: by a swipe, along the track, or with keys and a gamepad."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from game.picture.primitives import Drawing, Path
from game.vectors import Vector, clamp
from scenes.input.events import Command, Device, Pointer
from scenes.input.reader import Reader
from scenes.language import _
from scenes.past.cards import BAR
from scenes.render import theme
from scenes.ui.controls import Controls, Target
from scenes.ui.icons import icon
from scenes.ui.layout import Box, box_at
from scenes.ui.widgets import Action, Art, Button, Plate, Slab, Text, Widget

GAME = "game"
"""The name of the action that a game's card fires."""
_WOBBLE = 28
"""Layout units that a tap may move and still be a tap."""
_SWIPE = 90
"""Layout units that a swipe must move to turn the page."""
_KNOB = 36
_FEW_PAGES = 10
_SHOULDERS = {Command.PREVIOUS: -1, Command.NEXT: 1}
_SIDEWAYS = {Command.LEFT: -1, Command.RIGHT: 1}


@dataclass(slots=True)
class Touch:
    """A pointer on the cards: a tap on `card` until it has travelled, and then a swipe."""

    id: Hashable
    start: Vector
    card: Action | None
    on_track: bool
    moved: Vector = (0, 0)
    travelled: bool = False

    def follow(self, at: Vector) -> None:
        """Note where the pointer is, in layout units."""
        self.moved = at[0] - self.start[0], at[1] - self.start[1]
        self.travelled |= math.hypot(*self.moved) > _WOBBLE

    @property
    def pages(self) -> int:
        """The pages that this swipe turns: 1 to older games for left or up, -1 to newer, or 0."""
        push = max(self.moved, key=abs)
        return 0 if abs(push) < _SWIPE else -1 if push > 0 else 1


class Browsing(Controls):
    """Controls that leave a press on a card to the scene, so that a swipe can begin on one."""

    def __init__(self, reader: Reader) -> None:
        super().__init__()
        self._reader = reader
        self.touch: Touch | None = None

    @property
    def pressed(self) -> frozenset[Action]:
        if self.touch and self.touch.card and not self.touch.travelled:
            return super().pressed | {self.touch.card}
        return super().pressed

    def press(self, pointer: Pointer, at: Vector, targets: list[Target]) -> bool:
        return super().press(pointer, at, [each for each in targets if not _is_card(each)])

    def command(self, command: Command, targets: list[Target]) -> Action | None:
        """The shoulder buttons turn the page, and so does moving off the side of the cards."""
        if command in _SHOULDERS and self._reader.device is Device.GAMEPAD:
            return Action("turn", _SHOULDERS[command])
        before = self.focused(targets)
        action = super().command(command, targets)
        if command in _SIDEWAYS and before and _is_card(before):
            after = self.focused(targets)
            if after == before or not (after and after.box.inset(-1e4, 0).overlaps(before.box)):
                self._focus = before
                return Action("turn", _SIDEWAYS[command])
        return action


def card_at(at: Vector, targets: list[Target]) -> Action | None:
    """The action of the card at a position in layout units, if there is one."""
    cards = (each for each in targets if _is_card(each) and each.box.holds(at))
    return next((card.button.action for card in cards), None)


def _is_card(target: Target) -> bool:
    return target.button.action.name == GAME


def leap(pages: int) -> int:
    """The pages that a double arrow skips: a tenth of them, and at least 2."""
    return max(2, round(pages / 10))


def track_of(footer: Box, pages: int) -> Box:
    """The part of the footer between its buttons, along which the knob slides."""
    return footer.inset((3 if pages > _FEW_PAGES else 2) * (BAR + 10), 0)


def page_at(x: float, track: Box, pages: int) -> int:
    """The page, counted from 0, that an x position on the track stands for."""
    rail = track.inset(_KNOB, 0)
    return round(clamp((x - rail.x) / rail.w, 0, 1) * (pages - 1))


def pager(footer: Box, page: int, pages: int) -> Iterator[Widget]:
    """The track, between buttons that go by a page, by a leap and to the ends.

    Each fires "turn" with a number of pages. `page` counts from 0, and `pages` must be at least 2.
    """
    steps = [("first", "last", pages), ("back", "next", 1)]
    if pages > _FEW_PAGES:
        steps.insert(1, ("back", "next", leap(pages)))
    rest = footer
    for newer, older, step in steps:
        left, rest = rest.left(BAR, 10)
        right, rest = rest.right(BAR, 10)
        for box, name, way in (left, newer, -1), (right, older, 1):
            enabled = 0 <= page + way < pages
            drawing = icon(name, theme.TEXT if enabled else theme.DISABLED)
            art = Art(box.centred(48, 48), _doubled(drawing) if 1 < step < pages else drawing)
            yield Button(box, Action("turn", way * step), enabled=enabled, face=(art,))
    words, rail = track_of(footer, pages).inset(_KNOB, 0).top(BAR - _KNOB - 4, 0)
    yield Text(words, _("{page} of {pages}").format(page=page + 1, pages=pages), 26, theme.MUTED)
    yield Plate(rail.centred(rail.w, 10), theme.TABLE, radius=5)
    knob = box_at((rail.x + rail.w * page / (pages - 1), rail.middle[1]), _KNOB, _KNOB)
    yield Slab(knob, theme.MAIN, radius=_KNOB / 2, depth=3, shadow=4)


def _doubled(chevron: Drawing) -> Drawing:
    return tuple(
        path._replace(parts=tuple(tuple((x + shift, y) for x, y in part) for part in path.parts))
        for path in chevron
        if isinstance(path, Path)
        for shift in (-0.35, 0.35)
    )
