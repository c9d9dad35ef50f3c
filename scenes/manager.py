"""The stack of scenes: it hands input to the top one, and switches where a scene asks."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from scenes.base import routes
from scenes.base.context import Context
from scenes.base.routes import Back, Instead, Quit, Route, Stay
from scenes.base.scene import Page, Scene
from scenes.base.start_game import before_quitting
from scenes.directory import open_scene
from scenes.input.events import (
    Command,
    Composing,
    Input,
    Phase,
    Pinch,
    Pointer,
    Signal,
    TextField,
    Typed,
    Wheel,
)
from scenes.input.guard import Guard
from scenes.render.surfaces import blank
from scenes.sound import Sound
from scenes.ui.controls import Target, shortcut, targets_of
from scenes.ui.widgets import Action

if TYPE_CHECKING:
    from scenes.base.table import Table

_HOST_PAGES = Quit, routes.ToSettings, routes.ToHouseRules
_SAME_PLACE = 110
"""In layout units: how near the second half of a double tap lands to the first."""
_SHADE, _SHADE_ROWS = (38, 16, 6, 185), 128
"""A strip of it is kept, and repeated down the screen."""


class Manager:
    """Holds one whole-screen scene at the bottom of `stack`, and the pages open on top of it.

    Only the top one gets input and time. `running` turns False once a scene has asked to quit.
    """

    def __init__(self, context: Context) -> None:
        self._context = context
        self.stack: list[Scene] = []
        self.guard = Guard()
        self.running = True
        self._shade = pygame.Surface((0, 0))
        self._last_question: Scene | None = None

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def game(self) -> Table | None:
        """The table, while the saved game is being played on it."""
        table = self.stack[0].table if self.stack else None
        return table if table and table.director.keeps and not table.match.over else None

    def targets(self) -> list[Target]:
        """The top scene's buttons, and where they lie in layout units."""
        return targets_of(self.top.panels())

    def go(self, route: Route | None) -> None:
        """Follow a route. None, and a route that is not allowed to a kiosk's guests, do nothing."""
        if route is None or (
            isinstance(route, _HOST_PAGES) and not self._context.allowed.host_pages
        ):
            return
        self.guard.scene_changed()
        if isinstance(route, routes.Ask | routes.ToStillPlaying):
            self.guard.asked(self._context.input.time)
        if isinstance(route, Stay):
            return
        if isinstance(route, Quit):
            self.running = False
            return
        if self.stack:
            self.interrupt()
        if isinstance(route, Back):
            self.stack.pop().leave()
            self.go(self.top.act(route.action) if route.action else None)
        elif isinstance(route, Instead):
            self.stack.pop().leave()
            self.go(route.route)
        else:
            scene = open_scene(route, self._context)
            if not isinstance(scene, Page):
                self.close()
            self.stack.append(scene)
        self._context.input.take_text(self.top.takes_text, isinstance(self.top, TextField))
        self._context.silent = self.top.demonstration

    def close(self) -> None:
        """Leave every scene, from the top down."""
        while self.stack:
            self.stack.pop().leave()

    def interrupt(self) -> None:
        """Drop the press or gesture that is under way, without acting on it."""
        self.top.controls.release()
        self.top.interrupt()

    def hear(self, event: Input) -> None:
        """Give an input to the top scene's buttons, or else to the scene. Accidents are dropped."""
        now = self._context.input.time
        match event:
            case Pointer():
                self._point(event)
            case Command():
                self._command(event)
            case Pinch():
                self.guard.stirred(now)
                if not (isinstance(event, Wheel) and self.top.scroll(event.notches)):
                    self.top.pinch(event)
            case Typed(text):
                self.guard.stirred(now)
                self.top.type(text)
            case Composing(text) if isinstance(self.top, TextField):
                self.guard.stirred(now)
                self.top.compose(text)
            case Signal.QUIT if self._context.allowed.quit:
                self._close_the_window()
            case Signal.WOKE:
                self.guard.woke(now)
                self.interrupt()
            case Signal.INTERRUPTED:
                self.interrupt()

    def fire_waiting(self) -> bool:
        """Fire the presses that overlapped, in the order pressed. Returns whether any fired."""
        fired = False
        while self.top.controls.waiting and (
            action := self.top.controls.due(self._context.input.time, self.targets())
        ):
            self._fire(action)
            fired = True
        return fired

    def _close_the_window(self) -> None:
        store = self._context.store
        if not (store.failing and store.load_game()):
            self.running = False
        elif self.top is not self._last_question:
            self.go(before_quitting())
            # One click on the window's cross comes as two events.
            self._last_question = self.top

    def _point(self, pointer: Pointer) -> None:
        scene, screen = self.top, self._context.screen
        at = screen.units(pointer.at)
        scene.controls.watch(pointer)
        if pointer.phase is Phase.PRESS:
            if not self.guard.allows(pointer.time, at, _SAME_PLACE):
                return
            if not scene.engaged() and scene.controls.press(pointer, at, self.targets()):
                return
        elif scene.controls.holds(pointer):
            self._fire(scene.controls.follow(pointer, at, self.targets()))
            self.fire_waiting()
            return
        route = scene.point(pointer)
        if scene.engaged():
            # Whatever holds a button while a line is being drawn is the side of a hand.
            scene.controls.release()
        self.go(route)

    def _command(self, command: Command) -> None:
        scene, context = self.top, self._context
        if command is Command.FULLSCREEN:
            if context.allowed.windowed:
                context.change(fullscreen=not context.fullscreen)
        elif command is not Command.HOST and self.guard.allows(context.input.time, command):
            targets = self.targets()
            action = shortcut(command, targets)
            if action is None and scene.moves_focus:
                action = scene.controls.command(command, targets)
            if action:
                self._fire(action)
            else:
                self.go(scene.command(command))

    def _fire(self, action: Action | None) -> None:
        if action is None:
            return
        self._context.play(Sound.TAP)
        self.guard.stirred(self._context.input.time)
        self.go(self.top.act(action))

    def draw(self, surface: pygame.Surface) -> None:
        """The scene at the bottom and, over a shade, the top page if there is one."""
        self._context.painter.new_frame()
        self._draw(surface, self.stack[0])
        if len(self.stack) > 1:
            self.shade(surface)
            self._draw(surface, self.top)

    def shade(self, surface: pygame.Surface) -> None:
        """Darken all that has been drawn."""
        if self._shade.width != surface.width:
            self._shade = blank((surface.width, _SHADE_ROWS))
            self._shade.fill(_SHADE)
        surface.fblits([(self._shade, (0, y)) for y in range(0, surface.height, _SHADE_ROWS)])

    def _draw(self, surface: pygame.Surface, scene: Scene) -> None:
        device = self._context.input.device
        scene.draw_under(surface)
        panels = scene.panels()
        shows_focus = scene is self.top and scene.moves_focus and not device.points
        focus = scene.controls.focused(targets_of(panels)) if shows_focus else None
        action = focus.button.action if focus else None
        for panel in panels:
            self._context.painter.paint(surface, panel, scene.controls.pressed, action, device)
        scene.draw_over(surface)
