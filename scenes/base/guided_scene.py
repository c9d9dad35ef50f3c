"""What lessons and puzzles share: they wrap a real turn's scene, and mark what is drawn in it."""

from collections.abc import Callable, Hashable, Iterable, Sequence

import pygame

from game.aim.plan import Plan
from game.picture.inks import PENS
from game.vectors import Vector, path_length
from scenes.base import hud
from scenes.base.board_table import BoardTable
from scenes.base.button_row import stacked
from scenes.base.context import Context
from scenes.base.ghost import Ghost
from scenes.base.play_scene import PlayScene
from scenes.base.routes import Route
from scenes.input.events import Command, Phase, Pinch, Pointer
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Look, Panel, Widget

_GHOST_SPEED = 1900
"""In sheet units a second."""
_SMALL_SHEET = 0.17
"""In layout units for each sheet unit. Below this scale, the hand would hide its own trail."""


class GuidedScene(PlayScene):
    """Passes input and time on to `turn`, and hands what comes of them to `follow`.

    It also keeps one automatic step waiting, which any press brings forward, and a ghost finger.
    """

    table: BoardTable
    moves_focus = False

    def __init__(self, context: Context, table: BoardTable) -> None:
        self.tries: list[Plan] = []
        """The gestures that have ended, legal or not, and that `follow` has yet to take."""
        table.coach = self.tries.append
        super().__init__(context, table)
        self.turn: PlayScene | None = None
        """The real scene of the player's turn. None while they only watch."""
        self.ghost: Ghost | None = None
        self._touches: set[Hashable] = set()
        self._cue: tuple[float, Callable[[], None]] | None = None

    # For each scene to fill in

    def follow(self, route: Route | None) -> Route | None:
        """Mark any of `tries`, and return what to do in place of a route that `turn` gave."""
        raise NotImplementedError

    @property
    def ghost_path(self) -> list[Vector]:
        """Where the ghost finger goes, in pixels. Empty while it is hidden."""
        raise NotImplementedError

    @property
    def ghost_is_left(self) -> bool:
        """Whether the ghost is a left hand."""
        return self.context.settings.left_handed

    # Automatic steps

    def after(self, seconds: float, step: Callable[[], None]) -> None:
        """Take a step later, in place of any that is waiting."""
        self._cue = seconds, step

    @property
    def waiting(self) -> bool:
        """Whether a step is waiting."""
        return self._cue is not None

    def take_cue(self) -> None:
        """Take the step that is waiting, if there is one, at once."""
        if cue := self._cue:
            self._cue = None
            cue[1]()

    def cancel_cue(self) -> None:
        """Drop the step that is waiting, if there is one."""
        self._cue = None

    def summon_ghost(self, path: tuple[Vector, ...], delay: float) -> Ghost:
        """A new `ghost`, paced for a path in sheet units, that appears after `delay` seconds."""
        colour = PENS[self.table.inks[self.match.seat]].on_paper
        self.ghost = Ghost(self.context, colour, path_length(path) / _GHOST_SPEED, delay)
        return self.ghost

    # Input

    @property
    def touched(self) -> bool:
        """Whether a finger is down."""
        return bool(self._touches)

    def point(self, pointer: Pointer) -> Route | None:
        if pointer.phase is Phase.PRESS:
            self._touches.add(pointer.id)
        elif pointer.phase is Phase.LIFT:
            # Any other contact has rested through this touch, or its lift was lost.
            self._touches.clear()
        if pointer.phase is Phase.PRESS and self._hurry():
            return None
        return self.follow(self.turn.point(pointer) if self.turn else super().point(pointer))

    def command(self, command: Command) -> Route | None:
        if command is not Command.BACK and self._hurry():
            return None
        return self.follow(self.turn.command(command) if self.turn else super().command(command))

    def _hurry(self) -> bool:
        """End any pause at once. True if the player was watching, which uses the press up."""
        watching = self.waiting and self.turn is None
        self.take_cue()
        return watching

    def engaged(self) -> bool:
        return self.turn.engaged() if self.turn else super().engaged()

    def pinch(self, pinch: Pinch) -> None:
        if self.turn:
            self.turn.pinch(pinch)

    def interrupt(self) -> None:
        super().interrupt()
        self._touches.clear()
        if self.turn:
            self.turn.interrupt()

    # Time and pixels

    @property
    def animating(self) -> bool:
        if self._cue or self.just_changed or (self.ghost and self.ghost.moving and self.ghost_path):
            return True
        return self.turn.animating if self.turn else super().animating

    def update(self, dt: float) -> Route | None:
        route = self.follow(self.turn.update(dt) if self.turn else super().update(dt))
        if self.ghost and self.ghost_path:
            self.ghost.update(dt)
        if self._cue and self._cue[0] > dt:
            self._cue = self._cue[0] - dt, self._cue[1]
        else:
            self.take_cue()
        return route

    def panel_beside(
        self,
        title: Callable[[Box], Iterable[Widget]],
        others: Sequence[tuple[Action, str]],
        in_place_of_cards: Sequence[Widget] = (),
    ) -> Panel:
        """The side panel: a title, a button that fires "leave", the cards, and `buttons`.

        `others` has the actions and labels of up to two buttons for the row under the cards.
        """
        frame, cards = self.table.frame, self.cards()
        leave, heading = frame.heading.right(84)
        # A second button takes Pause's key. Back leaves too, once the pen is lifted.
        keys = Command.REDO, Command.PAUSE
        back = None if self.turn and self.turn.pen_is_down else Command.BACK
        way_out = back if len(others) > 1 else Command.PAUSE
        widgets = [*title(heading), Button(leave, Action("leave"), icon="close", shortcut=way_out)]
        widgets += in_place_of_cards or hud.cards(frame, cards, self.faces(), self.standings(cards))
        cells = self.table.aside.grid(max(1, len(others)), 1)
        for cell, (action, label), key in zip(cells, others, keys, strict=False):
            widgets.append(Button(cell, action, label, look=Look.DARK, size=26, shortcut=key))
        return Panel(frame.side, (*widgets, *self.buttons(frame.controls)))

    def tag_panels(self, notes: list[Panel]) -> list[Panel]:
        return self.turn.tag_panels(notes) if self.turn else []

    def draw_over(self, surface: pygame.Surface) -> None:
        if self.ghost and (path := self.ghost_path):
            small = self.view.camera.fit_scale / self.context.screen.unit < _SMALL_SHEET
            self.ghost.draw(surface, path, 0.7 if small else 1, left=self.ghost_is_left)
        super().draw_over(surface)


def onward_button(box: Box, name: str, label: str) -> Button:
    """The main button once the task is done. `box` is the one that `buttons` is given."""
    return Button(stacked(box)[2], Action(name), label, look=Look.MAIN, size=38, default=True)
