"""Any number of gamepads, plugged in at any time. Each can act for whoever's turn it is."""

import math
from contextlib import suppress
from types import ModuleType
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

_IN_ORDER = (
    *(Command.CONFIRM, Command.BACK, Command.UNDO, Command.END_TURN),
    *(Command.PREVIOUS, Command.NEXT),
    # Back and Start are 6 and 7 on some pads, and 8 and 9 on others.
    *(Command.REDO, Command.PAUSE) * 2,
    *(Command.HINT, Command.FIT),
)
PLAIN_BUTTONS = dict(enumerate(_IN_ORDER))
"""By number, for a pad that SDL has no mapping for."""
_PUSHES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, Command.ZOOM_OUT),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, Command.ZOOM_IN),
}
_DEAD_ZONE = 0.27
"""The share of each axis's travel in which a stick rests. SDL's docs say 0.244, XInput 0.265."""
_PUSHED, _RELEASED = 0.65, 0.4
"""Shares of an axis's travel: a command starts above the first, and ends below the second."""


class Gamepads:
    """The open gamepads and the positions of their sticks. `pad` is SDL's instance id.

    A pad that SDL has a mapping for sends CONTROLLER events, with named buttons. Any other is
    *plain*: it sends only JOY events, with numbered ones.
    """

    def __init__(self) -> None:
        self._open: dict[int, Any] = {}
        self._mapped: set[int] = set()
        self._axes: dict[int, dict[int, float]] = {}

    @staticmethod
    def start() -> None:
        """Ask SDL for gamepads. Each one, present or later, is then announced by an event."""
        with suppress(pygame.error):
            pygame.joystick.init()
            if controller := _controller_module():
                controller.init()

    def plug(self, device_index: int) -> None:
        """Open a gamepad that SDL has announced, so that it sends events. Twice does no harm."""
        controller = _controller_module()
        # The pad may be unplugged again by the time that its event is read.
        with suppress(pygame.error):
            if controller and controller.get_init() and controller.is_controller(device_index):
                mapped = controller.Controller(device_index)
                pad = mapped.as_joystick().get_instance_id()
                self._open[pad] = mapped
                self._mapped.add(pad)
            # A laptop's tilt sensor is a joystick too, but has no buttons.
            elif (plain := pygame.joystick.Joystick(device_index)).get_numbuttons():
                self._open[plain.get_instance_id()] = plain

    def is_mapped(self, pad: int) -> bool:
        """Whether its JOY events only repeat its CONTROLLER events."""
        return pad in self._mapped

    def unplug(self, pad: int) -> None:
        self._open.pop(pad, None)
        self._mapped.discard(pad)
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
        pushes = [push for push in pushes if max(map(abs, push)) > _DEAD_ZONE]
        if not pushes:
            return 0, 0
        x, y = max(pushes, key=lambda push: math.hypot(*push))
        length = math.hypot(x, y)
        gain = ((min(1, length) - _DEAD_ZONE) / (1 - _DEAD_ZONE)) ** 2 / length
        return x * gain, y * gain


def _controller_module() -> ModuleType | None:
    """None where pygame lacks it, as in a browser. Every pad is then plain."""
    try:
        from pygame._sdl2 import controller
    except ImportError:
        return None
    return controller
