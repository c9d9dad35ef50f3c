"""Panels into pixels. Each part is drawn once at the screen's own resolution, then kept."""

from functools import partial

import pygame

from scenes.input.events import Command, Device, key_name
from scenes.render.brush import Brush, Sprite, blank
from scenes.render.characters import character
from scenes.render.fonts import LEADING, Face, Fitted
from scenes.render.lettering import BORDER, lettered
from scenes.render.theme import MAIN, TABLE
from scenes.ui.buttons import parts
from scenes.ui.layout import Box, Screen
from scenes.ui.plates import plate_sprite
from scenes.ui.widgets import (
    Action,
    Art,
    Button,
    Lettering,
    Panel,
    Part,
    Picture,
    Plate,
    Portrait,
    Slab,
    Text,
)

_LARGE_TYPE = 44
"""Larger text enlarges type up to this size in layout units, and leaves larger type alone."""


class Painter:
    """Paints panels at one `Screen`'s scale. A change of screen needs a new painter.

    A panel that equals one of the previous frame costs only its blits.
    """

    def __init__(self, brush: Brush, screen: Screen) -> None:
        self.brush, self.screen = brush, screen
        self._placed: dict[object, list[tuple[pygame.Surface, tuple[int, int]]]] = {}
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
        key = panel, pressed, focus, device
        placed = self._placed_before.get(key)
        if placed is None:
            placed = [self._place(panel, part) for part in _parts_of(*key)]
        self._placed[key] = placed
        surface.fblits(placed)

    def _place(self, panel: Panel, part: Part) -> tuple[pygame.Surface, tuple[int, int]]:
        unit = self.screen.unit
        size = part.box.pixels(unit).size
        key = type(part).__name__, part[1:], size, panel.turn, unit, self.screen.text
        picture, (x, y) = self.brush.kept(key, partial(self._sprite, part, size, panel.turn))
        left, top = panel.place(part.box).pixels(unit).topleft
        return picture, (left + x, top + y)

    def _sprite(self, part: Part, size: tuple[int, int], turn: int) -> Sprite:
        match part:
            case Plate():
                flat = Slab(*part, depth=0, shadow=0)
                picture, (x, y) = plate_sprite(flat, size, self.screen.unit)
            case Slab():
                picture, (x, y) = plate_sprite(part, size, self.screen.unit)
            case Text():
                picture, (x, y) = self._text(part, size)
            case Lettering():
                picture, (x, y) = self._lettering(part, size)
            case Picture(_, draw, arguments):
                picture = draw(size, *arguments).copy()
                x, y = (size[0] - picture.width) // 2, (size[1] - picture.height) // 2
            case Portrait(_, level, ink, mood):
                picture = character(self.brush, level, ink, mood, max(1, min(size))).copy()
                x, y = (size[0] - picture.width) // 2, (size[1] - picture.height) // 2
            case Art(_, drawing, span):
                scale = min(size[0] / span[0], size[1] / span[1])
                picture, (x, y) = self.brush.sprite(drawing, scale)
                x, y = size[0] // 2 + x, size[1] // 2 + y
        (width, height), room = picture.size, size
        for _ in range(turn % 4):
            x, y, width, height, room = room[1] - y - height, x, height, width, room[::-1]
        if turn:
            picture = pygame.transform.rotate(picture, -90 * turn)
        # Run-length encoding lets a blit skip what is clear, and copy what is opaque.
        picture.set_alpha(255, pygame.RLEACCEL)
        return picture, (x, y)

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


def _parts_of(
    panel: Panel, pressed: frozenset[Action], focus: Action | None, device: Device
) -> list[Part]:
    found: list[Part] = []
    for widget in panel.widgets:
        if not isinstance(widget, Button):
            found.append(widget)
            continue
        focused = widget.focusable and widget.action == focus
        if focused:
            ring: Box = widget.box.inset(-8)
            found.append(Plate(ring, TABLE, MAIN, radius=widget.radius + 8, line=5))
        key = widget.shortcut or (Command.CONFIRM if focused else None)
        hint = key_name(key, device) if key else ""
        found += parts(widget, widget.action in pressed, hint)
    return found
