"""The stack of scenes: it hands input to the top one, and switches where a scene asks."""

from collections.abc import Callable
from typing import Any

import pygame

from scenes import routes
from scenes.context import Context
from scenes.input.events import Command, Input, Phase, Pinch, Pointer, Signal, Typed
from scenes.input.guard import Guard
from scenes.render.brush import blank
from scenes.routes import Back, Quit, Route, Stay
from scenes.scene import Page, Scene
from scenes.sound import Sound
from scenes.ui.controls import Target, shortcut, targets_of
from scenes.ui.widgets import Action

_SAME_PLACE = 110
"""In layout units: how near the second half of a double tap lands to the first."""
_SHADE = (10, 12, 15, 170)


class Manager:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.stack: list[Scene] = []
        self.guard = Guard()
        self.running = True
        self._shade = blank((1, 1))

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    def targets(self) -> list[Target]:
        return targets_of(self.top.panels())

    def go(self, route: Route | None) -> None:
        if route is None:
            return
        self.guard.scene_changed()
        if isinstance(route, routes.Ask):
            self.guard.asked(self._context.input.time)
        if isinstance(route, Stay):
            return
        if isinstance(route, Quit):
            self.running = False
            return
        if self.stack:
            self.interrupt()
        if isinstance(route, Back):
            self.stack.pop()
            self.go(self.top.act(route.action) if route.action else None)
        else:
            scene = _open(route, self._context)
            self.stack[len(self.stack) if isinstance(scene, Page) else 0 :] = [scene]
        self._context.input.typing = self.top.takes_text

    def interrupt(self) -> None:
        self.top.controls.release()
        self.top.interrupt()

    def hear(self, event: Input) -> None:
        now = self._context.input.time
        match event:
            case Pointer():
                self._point(event)
            case Command():
                self._command(event)
            case Pinch():
                self.guard.stirred(now)
                self.top.pinch(event)
            case Typed(text):
                self.guard.stirred(now)
                self.top.type(text)
            case Signal.QUIT:
                self.running = False
            case Signal.WOKE:
                self.guard.woke(now)
                self.interrupt()
            case Signal.INTERRUPTED:
                self.interrupt()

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
            return
        route = scene.point(pointer)
        if scene.engaged():
            # Whatever holds a button while a line is being drawn is the side of a hand.
            scene.controls.release()
        self.go(route)

    def _command(self, command: Command) -> None:
        scene, context = self.top, self._context
        if command is Command.FULLSCREEN:
            context.change(fullscreen=not context.fullscreen)
        elif self.guard.allows(context.input.time, command):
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
        if self._shade.size != surface.size:
            self._shade = blank(surface.size)
            self._shade.fill(_SHADE)
        surface.blit(self._shade)

    def _draw(self, surface: pygame.Surface, scene: Scene) -> None:
        device = self._context.input.device
        scene.draw_under(surface)
        panels = scene.panels()
        focus = None
        if scene is self.top and scene.moves_focus and not device.points:
            focus = scene.controls.focused(targets_of(panels))
        for panel in panels:
            action = focus.button.action if focus else None
            self._context.painter.paint(surface, panel, scene.controls.pressed, action, device)
        scene.draw_over(surface)


def _open(route: Route, context: Context) -> Scene:
    """Make the scene for a route. Each is imported when first shown, to keep the start quick."""
    if isinstance(route, routes.ToMenu):
        from scenes.menu.scene import Menu

        return Menu(context)
    return _open_at_table(route, context) or _open_page(route, context)


def _open_at_table(route: Route, context: Context) -> Scene | None:
    from scenes.computer_turn import ComputerTurn
    from scenes.dice_roll import DiceRoll
    from scenes.drawing.scene import Drawing
    from scenes.roll_off import RollOffScene
    from scenes.scoring import Scoring

    match route:
        case routes.ToRollOff(table, rounds):
            return RollOffScene(context, table, rounds)
        case routes.ToTable(table) if table.match.over:
            return Scoring(context, table)
        case routes.ToTable(table) if not table.match.turn:
            return DiceRoll(context, table)
        case routes.ToTable(table):
            level = table.computer
            return ComputerTurn(context, table, level) if level else Drawing(context, table)
    return None


def _open_page(route: Route, context: Context) -> Scene:
    from scenes.pages.ask import Question
    from scenes.pages.house_rules import HouseRulesPage
    from scenes.pages.keyboard import Keyboard
    from scenes.pages.pause import Pause
    from scenes.pages.player import PlayerPage
    from scenes.pages.rules import RulesPage
    from scenes.pages.seats import Seats
    from scenes.pages.settings import SettingsPage
    from scenes.pages.sides import Sides
    from scenes.pages.thumb import ThumbPage
    from scenes.pages.who_starts import WhoStarts

    pages: dict[type, Callable[[Context, Any], Scene]] = {
        routes.Ask: Question,
        routes.ToHouseRules: HouseRulesPage,
        routes.ToKeyboard: Keyboard,
        routes.ToPause: Pause,
        routes.ToPlayer: PlayerPage,
        routes.ToRules: RulesPage,
        routes.ToSeats: Seats,
        routes.ToSettings: SettingsPage,
        routes.ToSides: Sides,
        routes.ToThumb: ThumbPage,
        routes.ToWhoStarts: WhoStarts,
    }
    return pages[type(route)](context, route)
