"""pygame's events, turned into the game's own. Each touch is counted once."""

from collections.abc import Hashable, Iterator

import pygame

from game.vectors import Vector, clamp
from scenes.input.events import (
    DIRECTIONS,
    WHEEL_ZOOM,
    Command,
    Device,
    Dropped,
    Input,
    Phase,
    Pinch,
    Pointer,
    Signal,
    Typed,
    Wheel,
)
from scenes.input.gamepads import BUTTONS, LEFT_STICK, RIGHT_STICK, Gamepads

_KEYS = {
    pygame.K_UP: Command.UP,
    pygame.K_DOWN: Command.DOWN,
    pygame.K_LEFT: Command.LEFT,
    pygame.K_RIGHT: Command.RIGHT,
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_TAB: Command.NEXT,
    pygame.K_BACKSPACE: Command.UNDO,
    pygame.K_F10: Command.HOST,
    pygame.K_F11: Command.FULLSCREEN,
}
_TEXT_KEYS = {
    pygame.K_SPACE: Command.CONFIRM,
    pygame.K_p: Command.PAUSE,
    pygame.K_z: Command.UNDO,
    pygame.K_y: Command.REDO,
    pygame.K_e: Command.END_TURN,
    pygame.K_h: Command.HINT,
    pygame.K_f: Command.FIT,
    pygame.K_PLUS: Command.ZOOM_IN,
    pygame.K_EQUALS: Command.ZOOM_IN,
    pygame.K_KP_PLUS: Command.ZOOM_IN,
    pygame.K_MINUS: Command.ZOOM_OUT,
    pygame.K_KP_MINUS: Command.ZOOM_OUT,
}
"""Keys that are commands except while a name is being typed."""
_SHIFTED = {Command.NEXT: Command.PREVIOUS, Command.UNDO: Command.REDO}
_FINGERS = {
    pygame.FINGERDOWN: Phase.PRESS,
    pygame.FINGERMOTION: Phase.MOVE,
    pygame.FINGERUP: Phase.LIFT,
}
_INTERRUPTIONS = pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN
_REPEATING = {*DIRECTIONS, Command.ZOOM_IN, Command.ZOOM_OUT, Command.ERASE}
_FIRST_REPEAT, _NEXT_REPEAT = 0.38, 0.11
"""Seconds until a held key first repeats, and between its repeats."""
_MOUSE = "mouse"
_MOUSE_AS_TOUCH = -1
"""The `touch_id` of the touches that SDL makes up from mouse events."""


class Reader:
    """Turns pygame's events into `Input`, and keeps track of what is held down."""

    def __init__(self) -> None:
        self.size = (1, 1)
        """The drawn surface's size in pixels. SDL reports touches as shares of it."""
        self.density = 1.0
        """The surface's pixels for each unit of the window, in which the mouse reports."""
        self.typing = False
        """True while a page takes text: letters are not commands, and Undo becomes Erase."""
        self.device = Device.FINGER
        """The device that was used last."""
        self.time = 0.0
        """Seconds, as the sum of the frames' times. Every timer of the input goes by it."""
        self.gamepads = Gamepads()
        self._mouse: Vector = (0, 0)
        self._buttons: set[int] = set()
        self._held: dict[Hashable, Command] = {}
        self._repeat_at = 0.0

    @property
    def steer(self) -> Vector:
        """The direction in which the arrows, a d-pad or a left stick are held: x and y, -1 to 1."""
        if any(stick := self.gamepads.stick(LEFT_STICK)):
            return stick
        ways = {DIRECTIONS[each] for each in self._held.values() if each in DIRECTIONS}
        return sum(x for x, _ in ways), sum(y for _, y in ways)

    @property
    def pan(self) -> Vector:
        """The direction in which a right stick is held, at most 1 long."""
        return self.gamepads.stick(RIGHT_STICK)

    @property
    def repeating(self) -> list[Command]:
        """The commands that are held down and repeat, oldest first."""
        return [each for each in self._held.values() if each in _REPEATING]

    def tick(self, dt: float) -> list[Input]:
        """Let `dt` seconds pass. Returns the newest held command, if it is due to repeat."""
        self.time += dt
        repeating = self.repeating
        if not repeating or self.time < self._repeat_at:
            return []
        self._repeat_at = self.time + _NEXT_REPEAT
        return [repeating[-1]]

    def read(self, event: pygame.Event) -> Iterator[Input]:
        """Yield what one pygame event means, if anything. Nothing happens until it is iterated."""
        kind = event.type
        if kind in _FINGERS:
            yield from self._finger(event)
        elif kind in (
            pygame.MOUSEBUTTONDOWN,
            pygame.MOUSEBUTTONUP,
            pygame.MOUSEMOTION,
            pygame.MOUSEWHEEL,
        ):
            # SDL can echo a touch as a mouse event.
            if not getattr(event, "touch", False):
                yield from self._mouse_event(event)
        elif kind == pygame.KEYDOWN:
            yield from self._hold(event.key, self._key_command(event), Device.KEYS)
        elif kind == pygame.KEYUP:
            self._held.pop(event.key, None)
        elif kind == pygame.TEXTINPUT:
            # The Space that opened the keyboard is not the first letter typed on it.
            if not self._held.keys() & _TEXT_KEYS:
                yield Typed(event.text)
        elif kind in _INTERRUPTIONS:
            self._held.clear()
            self._buttons.clear()
            self.gamepads.centre()
            yield Signal.INTERRUPTED
        elif kind == pygame.APP_DIDENTERFOREGROUND:
            yield Signal.WOKE
        elif kind == pygame.DROPFILE:
            yield Dropped(event.file)
        elif kind in (pygame.QUIT, pygame.WINDOWCLOSE):
            yield Signal.QUIT
        else:
            yield from self._gamepad(event)

    def _finger(self, event: pygame.Event) -> Iterator[Input]:
        if event.touch_id != _MOUSE_AS_TOUCH:
            self.device = Device.FINGER
            at = clamp(event.x, 0, 1) * self.size[0], clamp(event.y, 0, 1) * self.size[1]
            yield Pointer(_FINGERS[event.type], (event.touch_id, event.finger_id), at, self.time)

    def _mouse_event(self, event: pygame.Event) -> Iterator[Input]:
        if event.type == pygame.MOUSEWHEEL:
            notches = clamp(getattr(event, "precise_y", event.y), -5, 5)
            yield Wheel(self._mouse, self._mouse, WHEEL_ZOOM**notches)
            return
        before, self._mouse = (
            self._mouse,
            (event.pos[0] * self.density, event.pos[1] * self.density),
        )
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.device = Device.MOUSE
            self._buttons.add(event.button)
            if event.button == pygame.BUTTON_LEFT:
                yield Pointer(Phase.PRESS, _MOUSE, self._mouse, self.time)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._buttons.discard(event.button)
            if event.button == pygame.BUTTON_LEFT:
                yield Pointer(Phase.LIFT, _MOUSE, self._mouse, self.time)
        elif self._buttons and not any(getattr(event, "buttons", (True,))):
            # The button was released outside the window, which sends no event.
            self._buttons.clear()
            yield Signal.INTERRUPTED
        elif pygame.BUTTON_LEFT in self._buttons:
            yield Pointer(Phase.MOVE, _MOUSE, self._mouse, self.time)
        elif self._buttons & {pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE}:
            yield Pinch(before, self._mouse)

    def _key_command(self, event: pygame.Event) -> Command | None:
        command = _KEYS.get(event.key) or (None if self.typing else _TEXT_KEYS.get(event.key))
        modifiers = getattr(event, "mod", 0)
        if modifiers & pygame.KMOD_ALT:
            return Command.FULLSCREEN if command is Command.CONFIRM else None
        if command and modifiers & pygame.KMOD_SHIFT and event.key != pygame.K_BACKSPACE:
            return _SHIFTED.get(command, command)
        return command

    def _gamepad(self, event: pygame.Event) -> Iterator[Input]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self.gamepads.plug(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.gamepads.unplug(event.instance_id)
            for source in list(self._held):
                if isinstance(source, tuple) and source[0] == event.instance_id:
                    del self._held[source]
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            source = event.instance_id, "button", event.button
            yield from self._hold(source, BUTTONS.get(event.button), Device.GAMEPAD)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._held.pop((event.instance_id, "button", event.button), None)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            source = event.instance_id, "axis", event.axis
            held = self._held.get(source)
            command = self.gamepads.tilt(event.instance_id, event.axis, event.value, held)
            if any(self.gamepads.stick(LEFT_STICK)):
                self.device = Device.GAMEPAD
            if command is not held:
                self._held.pop(source, None)
                yield from self._hold(source, command, Device.GAMEPAD)

    def _hold(self, source: Hashable, command: Command | None, device: Device) -> Iterator[Input]:
        if command is Command.UNDO and self.typing:
            command = Command.ERASE
        if command:
            if command is not Command.FULLSCREEN:
                self.device = device
            self._held[source] = command
            self._repeat_at = self.time + _FIRST_REPEAT
            yield command
