"""The roll-off: everyone's die at once, and again for those tied for highest."""

import math
from collections.abc import Iterator

import pygame

from game.dice import RollOff, highest
from game.picture.inks import PAPER, PENS
from game.vectors import clamp, polar
from scenes.base.button_row import confirm_button
from scenes.base.context import Context
from scenes.base.play_scene import PlayScene
from scenes.base.routes import Route, ToTable
from scenes.base.table import Table
from scenes.input.events import Command, Pinch
from scenes.input.hands import Nib, Pen
from scenes.language import _
from scenes.render import theme
from scenes.render.die import shaded_die
from scenes.render.fonts import Face
from scenes.render.tumble import Tumble
from scenes.sound import Sound
from scenes.ui.icons import ink_mark
from scenes.ui.layout import GAP, Box
from scenes.ui.widgets import LEFT, Action, Art, Look, Panel, Picture, Slab, Text, Widget, upright

_PAUSE_SECONDS = 1.4
_NAME = 56
_LEAST_ROOM = 540
_TABLE_ROOM = 760
"""In table mode the sheet is smaller, so the scrap of paper grows to this where there is room."""
_NARROW = 170
"""In table mode, a player's place that is narrower than this gives more of it to the name."""


class RollOffScene(PlayScene):
    """The rolls were made, and the game saved, before this scene shows the first of them."""

    def __init__(self, context: Context, table: Table, rounds: RollOff) -> None:
        self._rounds = rounds
        self._shown = -1
        """The round whose dice are on the table."""
        self._tumbles: dict[int, Tumble] = {}
        self._rested = 0.0
        super().__init__(context, table)
        if not context.allowed.roll_off_by_hand:
            self._go_on()

    @property
    def _leaders(self) -> list[int]:
        """Who is still in, as far as the dice have shown."""
        if self._shown < 0:
            return list(range(len(self.match.players)))
        rolls = self._rounds[self._shown]
        return list(rolls) if self._tumbles else highest(rolls)

    @property
    def seat(self) -> int | None:
        return None

    def card_status(self, seat: int) -> tuple[str, bool]:
        return super().card_status(seat)[0], self._leaders == [seat]

    def buttons(self, box: Box) -> Iterator[Widget]:
        label = _("Roll for the start") if self._shown < 0 else _("Go on")
        place = box.bottom(min(box.h, 200))[0]
        yield confirm_button(place, Action("roll"), label, Look.MAIN, 42)

    def _panel(self, *widgets: Widget) -> Panel:
        """Over the sheet itself or, where that is only a strip, a scrap of paper laid over it."""
        window = self.table.frame.window
        width, height = self.context.screen.units(self.view.camera.paper.size)
        least = _TABLE_ROOM if self.table.strips else _LEAST_ROOM
        room = window.inset(GAP)
        box = window.centred(max(width, min(least, room.w)), max(height, min(least, room.h)))
        return Panel(box, widgets, self.context.facing)

    def _paper(self) -> Box:
        """That panel, as its reader sees it."""
        return upright(self._panel().box, self.context.facing)

    def _places(self) -> tuple[Box, list[Box]]:
        """The heading, and a place on the paper for each player's die and name."""
        area = self._paper().inset(24)
        heading, rest = area.top(max(80, area.h * 0.18))
        count = len(self.match.players)
        columns = min(count, 2 if count == 4 else 4 if area.w > area.h and count > 6 else 3)
        rows = math.ceil(count / columns)
        room = rest.centred(min(rest.w, 420 * columns), min(rest.h, 400 * rows))
        return heading, room.grid(columns, rows)[:count]

    def _die_size(self, cell: Box) -> float:
        return min(78, cell.w / 4, (cell.h - 60) / 3.2)

    def notes(self) -> Iterator[Panel]:
        heading, cells = self._places()
        leaders = self._leaders
        words = _("The highest roll starts")
        if len(leaders) == 1:
            words = _("{name} starts!").format(name=self.table.names[leaders[0]])
        elif self._shown > 0 or (self._shown == 0 and not self._tumbles):
            words = _("A tie! The highest roll again")
        fitting = 68 * heading.w / self.context.painter.width(words, 68, Face.SKETCH)
        size = int(clamp(fitting, 44, 68))
        widgets: list[Widget] = [
            Slab(self._paper(), PAPER, radius=7, depth=0, shadow=6),
            Text(heading, words, size, theme.LETTER_SIDE, Face.SKETCH),
        ]
        for seat, cell in enumerate(cells):
            widgets += self._player(cell, seat, still_in=seat in leaders)
        yield self._panel(*widgets)

    def _player(self, cell: Box, seat: int, *, still_in: bool) -> Iterator[Widget]:
        """Their name and, unless it is tumbling, their die."""
        label, room = cell.bottom(_NAME, 4)
        ink, name = self.table.inks[seat], self.table.names[seat]
        width = min(label.w, self.context.painter.width(name, 32, Face.SKETCH) + 100)
        label = label.centred(width, label.h)
        if self.table.strips and cell.w < _NARROW:
            mark, words = label.inset(8, 4).left(30, 4)
        else:
            mark, words = label.inset(18, 4).left(40, 8)
        fill = PENS[ink].on_paper if still_in else theme.TINT
        colour = theme.ON_INK if still_in else theme.PENCIL
        yield Slab(label, fill, radius=28, depth=4 * still_in, shadow=5 * still_in)
        yield Art(mark, ink_mark(ink, colour))
        yield Text(words, name, 32, colour, Face.SKETCH, LEFT)
        if seat not in self._tumbles:
            rolls = [each[seat] for each in self._rounds[: self._shown + 1] if seat in each]
            side = self._die_size(cell) * (2.72 if still_in else 1.7)
            yield Picture(room.centred(side, side), shaded_die, (rolls[-1] if rolls else 1,))

    def act(self, action: Action) -> Route | None:
        return self._go_on() if action.name == "roll" else super().act(action)

    def pen(self, pen: Pen) -> Route | None:
        return self._go_on() if pen.nib is Nib.UP else None

    def command(self, command: Command) -> Route | None:
        return super().command(command) if command is Command.BACK else None

    def pinch(self, pinch: Pinch) -> None:
        """The paper is still empty, and the dice lie on it."""

    def _go_on(self) -> Route | None:
        self._rested = 0
        if self._tumbles:
            self._tumbles = {}
            return None
        if self._shown == len(self._rounds) - 1:
            return ToTable(self.table)
        self._shown += 1
        unit, chance, cells = self.context.screen.unit, self.context.chance, self._places()[1]
        for seat, roll in self._rounds[self._shown].items() if self.context.lively else ():
            room = self._panel().place(cells[seat].bottom(_NAME, 4)[1]).pixels(unit)
            half = self._die_size(cells[seat]) * unit
            velocity = polar((0, 0), chance.uniform(0, math.tau), 10 * half)
            self._tumbles[seat] = Tumble(room, room.center, velocity, half, chance)
            self._tumbles[seat].land(roll)
        return None

    @property
    def animating(self) -> bool:
        return super().animating or self._shown >= 0

    def update(self, dt: float) -> Route | None:
        super().update(dt)
        if sum(tumble.update(dt) for tumble in self._tumbles.values()):
            self.context.play(Sound.KNOCK)
        if self._shown >= 0 and all(tumble.settled for tumble in self._tumbles.values()):
            self._rested += dt
        return self._go_on() if self._rested > (0.35 if self._tumbles else _PAUSE_SECONDS) else None

    def draw_over(self, surface: pygame.Surface) -> None:
        for tumble in self._tumbles.values():
            tumble.draw(surface, self.context.brush)
