"""Panels into pixels. Each part is drawn once at the screen's own resolution, then kept."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

import pygame

from game.vectors import Vector
from scenes.input.events import Command, Device, key_name
from scenes.render.brush import Brush, Sprite
from scenes.render.characters import character
from scenes.render.damage import directly
from scenes.render.fonts import BASELINE, LEADING, Face, Fitted
from scenes.render.lettering import BORDER, lettered
from scenes.render.surfaces import blank, quarter_turned
from scenes.render.theme import MAIN, MUTED, TABLE
from scenes.ui.buttons import parts
from scenes.ui.layout import Box, Screen
from scenes.ui.plates import plate_sprite
from scenes.ui.widgets import (
    Action,
    Art,
    Button,
    Count,
    Heading,
    Lettering,
    Panel,
    Part,
    Picture,
    Plate,
    Portrait,
    Slab,
    Text,
    Widget,
)

_NUMBER = re.compile(r"(\D*?)\s*(\d+)\s*(.*)")
_LARGE_TYPE = 44
"""Larger text enlarges type up to this size in layout units, and leaves larger type alone."""


class _Placed(NamedTuple):
    """A panel as pictures on the screen."""

    panel: Panel
    manner: object
    """All else that its pictures depend on."""
    by_widget: list[list[Sprite]]
    whole: list[Sprite]


class Painter:
    """Paints panels at one `Screen`'s scale. A change of screen needs a new painter.

    A widget that the previous frame had in the same place costs only its blits.
    """

    def __init__(self, brush: Brush, screen: Screen) -> None:
        self.brush, self.screen = brush, screen
        self._placed: dict[Box, list[_Placed]] = {}
        self._placed_before = self._placed

    def width(self, text: str, size: float, face: Face = Face.BOLD) -> float:
        """The layout units that this text needs on one line. `size` is in layout units too."""
        return self.brush.type.width(text, face, self._pixels(size)) / self.screen.unit + 4

    def fit(self, text: Text) -> Fitted:
        """The size in pixels, and the lines, with which a text fits its box.

        If Larger text would cut it short, it is fitted at its usual size.
        """
        box = text.box.pixels(self.screen.unit).size
        fit = partial(self.brush.type.fit, text.text, text.face)
        larger = fit(self._pixels(text.size), box)
        return fit(round(text.size * self.screen.unit), box) if larger.cut else larger

    def new_frame(self) -> None:
        """Call before each frame. Forgets the panels that the last frame did not paint."""
        self._placed_before, self._placed = self._placed, {}

    def paint(
        self,
        surface: pygame.Surface,
        panel: Panel,
        pressed: frozenset[Action] = frozenset(),
        focus: Action | None = None,
        device: Device = Device.FINGER,
    ) -> None:
        """Paint a panel. `pressed` and `focus` name buttons by their actions.

        If `device` is keys or a gamepad, buttons show the key that fires them.
        """
        if panel.hasty:
            self._paint_hastily(surface, panel, device)
            return
        manner = panel.turn, pressed, focus, device
        alike = [each for each in self._placed_before.get(panel.box, ()) if each.manner == manner]
        # Comparing is far quicker than hashing, since most widgets are the very same objects.
        kept = next((each for each in alike if each.panel == panel), None)
        if kept is None:
            pictures = [
                _kept_at(number, widget, alike)
                or [self._place(panel, part) for part in _parts_of(widget, pressed, focus, device)]
                for number, widget in enumerate(panel.widgets)
            ]
            placed = [*chain.from_iterable(pictures)]
            if panel.scale != 1:
                placed = [_scaled(placed, self.screen.pixel(panel.box.middle), panel.scale)]
            kept = _Placed(panel, manner, pictures, placed)
        painted = self._placed.setdefault(panel.box, [])
        if not any(each is kept for each in painted):
            painted.append(kept)
        placed = kept.whole
        if isinstance(surface, pygame.Surface) and surface.get_masks()[3]:
            placed = [(_plain(picture), at) for picture, at in placed]
        surface.fblits(placed)

    def _paint_hastily(self, surface: pygame.Surface, panel: Panel, device: Device) -> None:
        """With flat colours in the place of slabs, which take long to make."""
        unit = self.screen.unit
        for widget in panel.widgets:
            for part in _parts_of(widget, frozenset(), None, device):
                if not isinstance(part, Slab):
                    surface.blit(*self._place(panel, part))
                elif pygame.Color(part.fill).a:
                    area, radius = panel.place(part.box).pixels(unit), round(part.radius * unit)
                    fill = partial(
                        pygame.draw.rect, color=part.fill, rect=area, border_radius=radius
                    )
                    directly(surface, area, fill)

    def _place(self, panel: Panel, part: Part) -> tuple[pygame.Surface, tuple[int, int]]:
        unit = self.screen.unit
        size = part.box.pixels(unit).size
        key = type(part).__name__, part[1:], size, panel.turn, unit, self.screen.text
        picture, (x, y) = self.brush.kept(key, partial(self._sprite, part, size, panel.turn))
        left, top = panel.place(part.box).pixels(unit).topleft
        return picture, (left + x, top + y)

    def _sprite(self, part: Part, size: tuple[int, int], turn: int) -> Sprite:
        picture, (x, y) = self._upright_sprite(part, size)
        (width, height), room = picture.size, size
        for _ in range(turn % 4):
            x, y, width, height, room = room[1] - y - height, x, height, width, room[::-1]
        picture = quarter_turned(picture, turn)
        # Run-length encoding lets a blit skip what is clear, and copy what is opaque.
        picture.set_alpha(255, pygame.RLEACCEL)
        return picture, (x, y)

    def _upright_sprite(self, part: Part, size: tuple[int, int]) -> Sprite:
        match part:
            case Plate():
                return plate_sprite(Slab(*part, depth=0, shadow=0), size, self.screen.unit)
            case Slab():
                return plate_sprite(part, size, self.screen.unit)
            case Heading() | Count() if found := _NUMBER.fullmatch(part.text):
                return self._numbered(part, found.groups(), size)
            case Text():
                return self._text(part, size)
            case Lettering():
                return self._lettering(part, size)
            case Art(_, drawing, span):
                scale = min(size[0] / span[0], size[1] / span[1])
                picture, (x, y) = self.brush.sprite(drawing, scale)
                return picture, (size[0] // 2 + x, size[1] // 2 + y)
            case Picture(_, draw, arguments):
                picture = draw(size, *arguments)
            case Portrait(_, level, ink, mood):
                picture = character(self.brush, level, ink, mood, max(1, min(size)))
        return picture.copy(), ((size[0] - picture.width) // 2, (size[1] - picture.height) // 2)

    def _text(self, text: Text, size: tuple[int, int]) -> Sprite:
        fitted = self.fit(text)
        step = fitted.size * LEADING
        top = 0 if text.top else (size[1] - step * len(fitted.lines)) / 2
        rows = []
        for number, line in enumerate(fitted.lines):
            row = self.brush.type.render(line, text.face, fitted.size, text.colour)
            y = top + step * (number + 0.5) - row.height / 2
            rows.append(
                (row, row.get_rect(x=round((size[0] - row.width) * text.align), y=round(y)))
            )
        if not rows:
            return blank((1, 1)), (0, 0)
        area = rows[0][1].unionall([place for _row, place in rows])
        picture = blank(area.size, text.colour)
        picture.fblits([(row, place.move(-area.x, -area.y)) for row, place in rows])
        return picture, area.topleft

    def _numbered(self, text: Text, pieces: Sequence[str], size: tuple[int, int]) -> Sprite:
        """The words before a number, the number and the words after it, on one baseline."""
        fonts, usual = self.brush.type, min(self._pixels(text.size), size[1] / 1.1)
        looks = [(text.face, usual, text.colour)] * 3
        if isinstance(text, Heading):
            looks[1:] = (Face.HEAVY, usual * 1.08, MAIN), (Face.BOLD, usual * 0.7, MUTED)
        else:
            looks[1] = Face.SCORE, size[1] * 0.98, text.colour
        runs = [(piece, *look) for piece, look in zip(pieces, looks, strict=True) if piece]
        gap = usual * 0.28
        width = sum(fonts.width(piece, face, round(high)) + gap for piece, face, high, _ in runs)
        shrink = min(1, size[0] / width)
        margin = size[1] // 2
        picture, x = blank((size[0] + margin, size[1] + 2 * margin), text.colour), 0.0
        baseline = picture.height / 2 + BASELINE * shrink * max(run[2] for run in runs)
        for piece, face, high, colour in runs:
            row = fonts.render(piece, face, int(high * shrink), colour)
            picture.blit(row, (x, round(baseline - BASELINE * high * shrink - row.height / 2)))
            x += row.width + gap * shrink
        return picture, (0, -margin)

    def _lettering(self, part: Lettering, size: tuple[int, int]) -> Sprite:
        fonts = self.brush.type
        pixels = max(1, min(round(part.size * self.screen.unit), int(size[1] / 1.1)))
        width = fonts.width(part.text, part.face, pixels) + 2 * BORDER * pixels
        if width > size[0]:
            pixels, width = max(1, int(pixels * size[0] / width)), size[0]
        picture = lettered(fonts, part.text, pixels, part.fill, part.side, part.face, part.tilt)
        x = (size[0] - width) * part.align + (width - picture.width) / 2
        return picture, (round(x), (size[1] - picture.height) // 2)

    def _pixels(self, size: float) -> int:
        larger = min(size * self.screen.text, max(size, _LARGE_TYPE))
        return round(larger * self.screen.unit)


def _plain(picture: pygame.Surface) -> pygame.Surface:
    """A copy for a see-through surface, which a run-length blit would take for opaque."""
    plain = picture.copy()
    plain.set_alpha(255)
    return plain


def _scaled(placed: list[Sprite], middle: Vector, scale: float) -> Sprite:
    """All the pictures as one, scaled about a pixel."""
    first, *others = (picture.get_rect(topleft=at) for picture, at in placed)
    area = first.unionall(others)
    whole = blank(area.size)
    for picture, (x, y) in placed:
        whole.blit(_plain(picture), (x - area.x, y - area.y))
    corner = pygame.Vector2(middle) + (area.topleft - pygame.Vector2(middle)) * scale
    return pygame.transform.smoothscale_by(whole, scale), (round(corner.x), round(corner.y))


def _kept_at(number: int, widget: Widget, alike: list[_Placed]) -> list[Sprite] | None:
    """The pictures of an equal widget that had the same number in one of these panels."""
    for each in alike:
        for known in each.panel.widgets[number : number + 1]:
            if type(known) is type(widget) and known == widget:
                return each.by_widget[number]
    return None


def _parts_of(
    widget: Widget, pressed: frozenset[Action], focus: Action | None, device: Device
) -> list[Part]:
    if not isinstance(widget, Button):
        return [widget]
    found: list[Part] = []
    focused = widget.focusable and widget.action == focus
    if focused:
        found.append(Plate(widget.box.inset(-8), TABLE, MAIN, radius=widget.radius + 8, line=5))
    key = widget.shortcut or (Command.CONFIRM if focused else None)
    return [*found, *parts(widget, widget.action in pressed, key_name(key, device) if key else "")]
