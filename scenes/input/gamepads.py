"""Any number of gamepads, plugged in at any time. Each can act for whoever's turn it is."""

import math
from contextlib import suppress
from typing import Any

import pygame

from game.vectors import Vector
from scenes.input.events import Command

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_X: Command.UNDO,
    pygame.CONTROLLER_BUTTON_Y: Command.END_TURN,
    pygame.CONTROLLER_BUTTON_BACK: Command.REDO,
    pygame.CONTROLLER_BUTTON_START: Command.PAUSE,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.NEXT,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Command.HINT,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Command.FIT,
}
LEFT_STICK = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
RIGHT_STICK = pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY

_PUSHES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, Command.ZOOM_OUT),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, Command.ZOOM_IN),
}
_DEAD_ZONE = 0.22
_PUSHED, _RELEASED = 0.65, 0.4
"""Shares of an axis's travel: a command starts above the first, and ends below the second."""


class Gamepads:
    """The open gamepads and the positions of their sticks. `pad` is SDL's instance id."""

    def __init__(self) -> None:
        self._open: dict[int, Any] = {}
        self._axes: dict[int, dict[int, float]] = {}

    @staticmethod
    def start() -> None:
        """Ask SDL for gamepads. Each one, present or later, is then announced by an event."""
        from pygame._sdl2 import controller

        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def plug(self, device_index: int) -> None:
        """Open a gamepad that SDL has announced, so that it sends events."""
        from pygame._sdl2 import controller

        # The pad may be unplugged again by the time that its event is read.
        with suppress(pygame.error):
            pad = controller.Controller(device_index)
            self._open[pad.as_joystick().get_instance_id()] = pad

    def unplug(self, pad: int) -> None:
        self._open.pop(pad, None)
        self._axes.pop(pad, None)

    def centre(self) -> None:
        """Treat every stick and trigger as released, until it next moves."""
        self._axes.clear()

    def tilt(self, pad: int, axis: int, raw: int, held: Command | None) -> Command | None:
        """Record an axis's position, -32768 to 32767, and return the command that it holds down.

        `held` is the command that this axis held before, if any.
        """
        value = self._axes.setdefault(pad, {})[axis] = raw / 32767
        command = _PUSHES.get(axis, (None, None))[value > 0]
        return command if abs(value) > (_RELEASED if command is held else _PUSHED) else None

    def stick(self, axes: tuple[int, int]) -> Vector:
        """The furthest that any pad pushes this stick, gentle near the middle, at most 1 long."""
        pushes = [(pad.get(axes[0], 0), pad.get(axes[1], 0)) for pad in self._axes.values()]
        x, y = max(pushes, key=lambda push: math.hypot(*push), default=(0, 0))
        length = math.hypot(x, y)
        if length < _DEAD_ZONE:
            return 0, 0
        gain = ((min(1, length) - _DEAD_ZONE) / (1 - _DEAD_ZONE)) ** 2 / length
        return x * gain, y * gain
