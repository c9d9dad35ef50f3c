"""Between turns: whose turn it is, and their roll."""

import math
from collections import deque
from collections.abc import Iterator

import pygame

from game.dice import FACES
from game.vectors import Vector, heading, polar
from scenes.base.button_row import ROW_GAP, is_row, small_and_main
from scenes.base.context import Context
from scenes.base.faces import Faces
from scenes.base.routes import Route, ToTable
from scenes.base.table import Table
from scenes.base.turn_in_play import TurnInPlay
from scenes.input.events import Command
from scenes.input.hands import Nib, Pen
from scenes.language import _
from scenes.render import theme
from scenes.render.die import shaded_die
from scenes.render.effects import Effect, die_going_home
from scenes.render.fonts import Face
from scenes.render.props import pips
from scenes.render.tumble import Tumble
from scenes.sound import Sound
from scenes.ui.layout import Box
from scenes.ui.pages import popping
from scenes.ui.widgets import Action, Button, Look, Panel, Part, Picture, Text, Widget

_BANNER_SECONDS = 1.6
_REROLL_SECONDS = 0.8
_SAVE_PATIENCE = 4.0
"""A disk that has not answered in this many seconds does not hold up the game any longer."""
_DIE = 62
_FLICK_SECONDS = 0.12
_RESTING = 1.2


class DiceRoll(TurnInPlay):
    """Waits for a tap, a flick or a real die's face, and shows the die until it has settled.

    The roll is made and saved as the throw begins. The tumble only shows it.
    """

    def __init__(self, context: Context, table: Table, at_once: bool = False) -> None:
        """`at_once` throws the die without waiting, unless a real die is to be rolled."""
        super().__init__(context, table)
        self._age = 0.0
        self._throws: list[int] = []
        """The throws still to be shown, the one that is tumbling first."""
        self._tumble: Tumble | None = None
        self._waited = self._rested = 0.0
        self._hurried = False
        self._flick: deque[tuple[float, Vector]] = deque(maxlen=30)
        self._landed: tuple[float, Vector] = 0, (0, 0)
        self.show_whole_sheet()
        context.play(Sound.TURN)
        table.call_last_round()
        self._at_once = at_once and not self._by_hand
        if self._at_once:
            self._throw()

    @property
    def _by_hand(self) -> bool:
        real = self.context.settings.real_die and self.table.kind.real_die
        return real and not self.table.computer and not self.table.director.standing_roll

    @property
    def _asks_for_face(self) -> bool:
        return self._by_hand and not self._throws

    @property
    def _may_take_back(self) -> bool:
        seat = self.match.previous_seat
        return self.match.can_reopen and seat is not None and not self.match.players[seat].computer

    def panels(self) -> list[Panel]:
        return self.table.with_tip(super().panels())

    def faces(self) -> list[Faces]:
        """The card does not give the roll away while the die tumbles."""
        return [Faces((*each.left, each.now)) if each.now else each for each in super().faces()]

    def buttons(self, box: Box) -> Iterator[Widget]:
        if in_row := is_row(box):
            (back, zoom), box = small_and_main(box, 2, wide=0)
        else:
            row, box = box.top(88)
            zoom, back = row.right(124)
        yield Button(
            back,
            Action("take back"),
            _("Take back"),
            icon="undo",
            size=26,
            enabled=self._may_take_back,
            shortcut=Command.UNDO,
        )
        yield self.zoom_button(zoom)
        if not self._asks_for_face:
            yield self._roll_button(box, in_row)
        elif in_row:
            yield from self._faces(box.grid(len(FACES), 1, ROW_GAP))
        else:
            title, grid = box.top(64, 8)
            yield Text(title, self._question(), 30)
            yield from self._faces(grid.grid(3, 2))

    def _roll_button(self, box: Box, in_row: bool) -> Button:
        seat, shared = self.match.seat, self.match.shared_roll
        if in_row:
            name, rest = box.face().inset(16, 8).left(box.w * 0.38, 10)
        else:
            name, rest = box.inset(20, 16).top(box.h * 0.38, 0)
        picture, words = rest.left(rest.h, 10)
        prompt = _("Tap to roll") if self.context.input.device.points else _("Roll the die")
        if self._throws:
            prompt = _("Rolling…")
        elif self.table.computer:
            prompt = _("About to roll")
        elif shared:
            prompt = _("Play this round's {roll}").format(roll=shared)
        face: list[Part] = [
            Text(name, self.table.names[seat], 46 if in_row else 80, theme.ON_INK, Face.SKETCH)
        ]
        if self._throws:
            face.append(Text(rest, prompt, 36, theme.ON_INK))
        else:
            face.append(Picture(picture.inset(picture.h * 0.1), shaded_die, (shared or 5,)))
            face.append(Text(words, prompt, 34, theme.ON_INK))
        return Button(
            box,
            Action("roll"),
            ink=self.table.inks[seat],
            look=Look.INKED,
            face=tuple(face),
            shortcut=Command.CONFIRM,
            default=True,
        )

    def _question(self) -> str:
        seat = self.match.seat
        words = _("{name}, what did you roll?")
        if self.table.director.is_helped(seat):
            words = _("{name}, what did you roll? Roll a 1 or 2 again.")
        return words.format(name=self.table.names[seat])

    def _faces(self, cells: list[Box]) -> Iterator[Widget]:
        seat = self.match.seat
        helped = self.table.director.is_helped(seat)
        for value, cell in zip(FACES, cells, strict=True):
            usable = (value > 2 or not helped) and value in self.match.faces_left(seat)
            face = (Picture(cell.face().inset(8), pips, (value,)),) if usable else ()
            yield Button(
                cell,
                Action("rolled", value),
                str(value),
                face=face,
                enabled=usable,
                default=value == 3,
            )

    def notes(self) -> Iterator[Panel]:
        seat = self.match.seat
        colour = self.table.card_colour(seat)
        announcing = self._at_once or not self._throws
        if self._rested and len(self._throws) > 1:
            words = _("Helping hand: the {roll} is rolled again").format(roll=self._throws[0])
            yield self.note(words, self.edge(0.12), 0, 44, colour, theme.DARK)
        elif announcing and self._age < _BANNER_SECONDS:
            words = _("{name}'s turn").format(name=self.table.names[seat])
            banner = self.banner(words, 0.1, colour)
            yield popping(banner, self._age) if self.context.lively else banner
        # A row has no room for the question, so it lies at the sheet's near edge.
        if self._asks_for_face and is_row(self.table.frame.controls):
            yield self.note(self._question(), self.edge(1), 0, 28, theme.DARK, colour)

    def act(self, action: Action) -> Route | None:
        match action:
            case Action("roll"):
                self._throw()
            case Action("rolled", value):
                self.table.director.roll(value)
                return ToTable(self.table)
            case Action("take back"):
                self.table.director.reopen_turn()
                return ToTable(self.table)
        return super().act(action)

    def pen(self, pen: Pen) -> Route | None:
        now = self.context.input.time
        if pen.nib is Nib.DOWN:
            self._flick.clear()
            self._landed = now, pen.at
        self._flick.append((now, pen.at))
        since, place = self._landed
        # A roll cannot be undone, so a hand that only rested on the sheet must not make one.
        rested = (
            now - since > _RESTING and math.dist(place, pen.at) < _DIE * self.context.screen.unit
        )
        if pen.nib is Nib.UP and not (self._by_hand or rested):
            then, start = next(step for step in self._flick if now - step[0] <= _FLICK_SECONDS)
            seconds = max(now - then, 1 / 60)
            self._throw(
                pen.at, ((pen.at[0] - start[0]) / seconds, (pen.at[1] - start[1]) / seconds)
            )
        return None

    def _throw(self, start: Vector | None = None, velocity: Vector = (0, 0)) -> None:
        if self._throws:
            self._hurried = True
            return
        # A shared roll is already on the table, and reduced motion wants no tumbling.
        self._hurried = self.match.shared_roll is not None or not self.context.lively
        self._throws = self.table.director.roll()
        if not self.table.computer:
            self.table.tips.play_goes_on()
        self._toss(start or self._home(), velocity)

    def _toss(self, start: Vector, velocity: Vector = (0, 0)) -> None:
        camera, chance, unit = self.view.camera, self.context.chance, self.context.screen.unit
        area = camera.paper.clip(camera.rect)
        if min(area.size) < 5 * _DIE * unit:
            area = camera.rect
        if math.hypot(*velocity) < 400 * unit:
            aim = heading(start, area.center) + chance.uniform(-0.4, 0.4)
            velocity = polar((0, 0), aim, chance.uniform(1900, 2600) * unit)
        self._tumble, self._rested = Tumble(area, start, velocity, _DIE * unit, chance), 0

    def _home(self) -> Vector:
        """Where the die lies while its player draws."""
        return self.table.pixel_in_panel(self.table.frame.die)

    @property
    def animating(self) -> bool:
        waiting = self._age < _BANNER_SECONDS or self.table.computer is not None
        return super().animating or bool(self._throws) or waiting or self.tags_are_due

    def update(self, dt: float) -> Route | None:
        super().update(dt)
        self.table.tips.update()
        self.arrange_tags(at_leisure=not self._throws)
        self._age += dt
        # A computer waits long enough for a mistaken End turn to be taken back.
        pause = _BANNER_SECONDS if self._may_take_back else _BANNER_SECONDS / 2
        if self.table.computer and not self._throws and self._age > pause:
            self._throw()
        if not (tumble := self._tumble):
            # Sitting out, from the pause menu, can use up the last turns.
            return ToTable(self.table) if self.match.over else None
        self._waited += dt
        if self.table.director.saved or self._waited > _SAVE_PATIENCE:
            tumble.land(self._throws[0])
        if self._hurried:
            tumble.hurry()
        if tumble.update(dt):
            self.context.play(Sound.KNOCK)
        if not tumble.settled:
            return None
        if len(self._throws) > 1:
            self._rested += dt
            if self._rested > _REROLL_SECONDS or (self._hurried and self.context.lively):
                self._throws.pop(0)
                self._toss(tumble.at)
            return None
        if not self._hurried:
            home = die_going_home(
                self._throws[0], tumble.at, tumble.spin, tumble.half, self._home()
            )
            self.table.animate(Effect(0.75, home, showy=True))
        self.context.play(Sound.SETTLE)
        return ToTable(self.table)

    def draw_over(self, surface: pygame.Surface) -> None:
        super().draw_over(surface)
        if self._tumble and (self.context.lively or self._tumble.settled):
            self._tumble.draw(surface, self.context.brush)
