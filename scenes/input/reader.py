"""pygame's events, turned into the game's own. Each touch is counted once."""

from collections.abc import Hashable, Iterator

import pygame

from game.vectors import Vector, clamp
from scenes.input import keys
from scenes.input.echoes import Echoes
from scenes.input.events import (
    DIRECTIONS,
    WHEEL_ZOOM,
    Command,
    Composing,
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
from scenes.input.gamepads import BUTTONS, LEFT_STICK, PLAIN_BUTTONS, RIGHT_STICK, Gamepads
from scenes.input.monitors import Monitors

PUT_AWAY = pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN
"""The events by which the window goes out of sight."""
_FINGERS = {
    pygame.FINGERDOWN: Phase.PRESS,
    pygame.FINGERMOTION: Phase.MOVE,
    pygame.FINGERUP: Phase.LIFT,
}
_MOUSE_EVENTS = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION, pygame.MOUSEWHEEL
_PAD_BUTTONS = {pygame.CONTROLLERBUTTONDOWN: BUTTONS, pygame.JOYBUTTONDOWN: PLAIN_BUTTONS}
_PLAIN_EVENTS = pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYHATMOTION, pygame.JOYAXISMOTION
_INTERRUPTIONS = pygame.WINDOWFOCUSLOST, *PUT_AWAY
_REPEATING = {*DIRECTIONS, Command.ZOOM_IN, Command.ZOOM_OUT, Command.ERASE}
_FIRST_REPEAT, _NEXT_REPEAT = 0.38, 0.11
"""Seconds until a held key first repeats, and between its repeats."""
_MOUSE = "mouse"
_MOUSE_AS_TOUCH = -1
"""The `touch_id` of the touches that SDL makes up from mouse events."""
_ECHO_REACH = 12
"""In the mouse's units: how far apart a pen's two reports of one place may be."""
_HAT = (None, Command.RIGHT, Command.LEFT), (None, Command.UP, Command.DOWN)
"""The commands for a d-pad's x and for its y, at the indexes 0, 1 and -1."""
_FULL_EVENT = 28
"""Bytes of UTF-8 after which a TEXTEDITING event may have had no room for another character."""


class Reader:
    """Turns pygame's events into `Input`, and keeps track of what is held down."""

    def __init__(self) -> None:
        self.size = (1, 1)
        """The drawn surface's size in pixels. SDL reports touches as shares of it."""
        self.density = 1.0
        """The surface's pixels for each unit of the window, in which the mouse reports."""
        self.typing = False
        """True while a page takes text: letters are not commands, and Undo becomes Erase."""
        self.free_text = False
        """True while that page is a `TextField`. Any other gets digits, read from their keys."""
        self.device = Device.FINGER
        """The device that was used last."""
        self.time = 0.0
        """Seconds, as the sum of the frames' times. Every timer of the input goes by it."""
        self.gamepads = Gamepads()
        self.monitors = Monitors()
        self._echoes = Echoes()
        self._keys_down: dict[int, int] = {}
        """The scan code of each key that is down, by its key code."""
        self._digit_key: int | None = None
        """The key that is down and has given a digit, so that its text is not typed as well."""
        self._composition = ""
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

    def take_text(self, typing: bool, free_text: bool) -> None:
        """Set `typing` and `free_text`, for the scene that is now on top."""
        self.typing, self.free_text, self._composition = typing, free_text, ""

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
        elif kind in _MOUSE_EVENTS:
            # SDL can echo a touch as a mouse event.
            if not getattr(event, "touch", False):
                yield from self._mouse_event(event)
        elif kind == pygame.KEYDOWN:
            yield from self._key_down(event)
        elif kind == pygame.KEYUP:
            self._key_up(event)
        elif kind in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            yield from self._text(event)
        elif kind in _INTERRUPTIONS:
            yield from self._compose("")
            self._held.clear()
            self._keys_down.clear()
            self._digit_key = None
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
            at = clamp(event.x, 0, 1) * self.size[0], clamp(event.y, 0, 1) * self.size[1]
            yield from self._point(_FINGERS[event.type], (event.touch_id, event.finger_id), at)

    def _point(self, phase: Phase, contact: Hashable, at: Vector) -> Iterator[Input]:
        pointer, is_mouse = Pointer(phase, contact, at, self.time), contact == _MOUSE
        if not is_mouse:
            self.device = Device.FINGER
        if self._echoes.passes(pointer, is_mouse, _ECHO_REACH * self.density):
            yield pointer

    def _mouse_event(self, event: pygame.Event) -> Iterator[Input]:
        if event.type == pygame.MOUSEWHEEL:
            notches = clamp(getattr(event, "precise_y", event.y), -5, 5)
            yield Wheel(self._mouse, self._mouse, WHEEL_ZOOM**notches)
            return
        before = self._mouse
        self._mouse = event.pos[0] * self.density, event.pos[1] * self.density
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.device = Device.MOUSE
            self._buttons.add(event.button)
            if event.button == pygame.BUTTON_LEFT:
                yield from self._point(Phase.PRESS, _MOUSE, self._mouse)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._buttons.discard(event.button)
            if event.button == pygame.BUTTON_LEFT:
                yield from self._point(Phase.LIFT, _MOUSE, self._mouse)
        elif self._buttons and not any(getattr(event, "buttons", (True,))):
            # The button was released outside the window, which sends no event.
            self._buttons.clear()
            yield Signal.INTERRUPTED
        elif pygame.BUTTON_LEFT in self._buttons:
            yield from self._point(Phase.MOVE, _MOUSE, self._mouse)
        elif self._buttons & {pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE}:
            yield Pinch(before, self._mouse)

    def _key_down(self, event: pygame.Event) -> Iterator[Input]:
        self._keys_down[event.key] = getattr(event, "scancode", 0)
        if self.typing and not self.free_text and (digit := keys.digit_of(event)):
            self._digit_key = event.key
            yield Typed(digit)
        # Enter, Backspace, Esc and the arrows belong to an input method until it has finished.
        elif not self._composition:
            yield from self._hold(event.key, keys.command_of(event, self.typing), Device.KEYS)

    def _key_up(self, event: pygame.Event) -> None:
        # If the layout was switched meanwhile, the key went down under another code.
        place = getattr(event, "scancode", 0)
        same = [key for key, its_place in self._keys_down.items() if place and its_place == place]
        for key in event.key, *same:
            self._keys_down.pop(key, None)
            self._held.pop(key, None)
            if key == self._digit_key:
                self._digit_key = None

    def _text(self, event: pygame.Event) -> Iterator[Input]:
        if event.type == pygame.TEXTEDITING:
            yield from self._compose(self._whole_composition(event) if self.free_text else "")
            return
        yield from self._compose("")
        # The Space that opened the keyboard is not the first letter typed on it.
        held = any(isinstance(key, int) and keys.can_type(key) for key in self._held)
        if not held and self._digit_key is None:
            yield Typed(event.text)

    def _whole_composition(self, event: pygame.Event) -> str:
        """On Linux a long one comes in parts, each with its own start and length."""
        before, text = self._composition, str(event.text)
        part = getattr(event, "start", 0), getattr(event, "length", 0)
        goes_on = text and part == (len(before), len(text)) and len(before.encode()) >= _FULL_EVENT
        return before + text if goes_on else text

    def _compose(self, text: str) -> Iterator[Input]:
        if text != self._composition:
            self._composition = text
            yield Composing(text)

    def _gamepad(self, event: pygame.Event) -> Iterator[Input]:
        kind, pad = event.type, getattr(event, "instance_id", -1)
        if kind in (pygame.CONTROLLERDEVICEADDED, pygame.JOYDEVICEADDED):
            self.gamepads.plug(event.device_index)
        elif kind in (pygame.CONTROLLERDEVICEREMOVED, pygame.JOYDEVICEREMOVED):
            self.gamepads.unplug(pad)
            for source in list(self._held):
                if isinstance(source, tuple) and source[0] == pad:
                    del self._held[source]
        elif kind in _PLAIN_EVENTS and self.gamepads.is_mapped(pad):
            return
        elif kind in _PAD_BUTTONS:
            command = _PAD_BUTTONS[kind].get(event.button)
            yield from self._hold((pad, "button", event.button), command, Device.GAMEPAD)
        elif kind in (pygame.CONTROLLERBUTTONUP, pygame.JOYBUTTONUP):
            self._held.pop((pad, "button", event.button), None)
        elif kind == pygame.CONTROLLERAXISMOTION:
            yield from self._tilt(pad, event.axis, event.value)
        elif kind == pygame.JOYHATMOTION:
            for axis, way in enumerate(event.value):
                yield from self._set((pad, "hat", event.hat, axis), _HAT[axis][way])
        # Only the first two axes are alike on all pads. Another may be a trigger, at rest at -1.
        elif kind == pygame.JOYAXISMOTION and event.axis in LEFT_STICK:
            yield from self._tilt(pad, event.axis, round(event.value * 32767))

    def _tilt(self, pad: int, axis: int, raw: int) -> Iterator[Input]:
        source = pad, "axis", axis
        command = self.gamepads.tilt(pad, axis, raw, self._held.get(source))
        if any(self.gamepads.stick(LEFT_STICK)):
            self.device = Device.GAMEPAD
        yield from self._set(source, command)

    def _set(self, source: Hashable, command: Command | None) -> Iterator[Input]:
        """Let a part of a gamepad hold this command, or none, unless it does so already."""
        if command is not self._held.get(source):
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
