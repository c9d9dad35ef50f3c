"""What the rest of the game hears of its devices. Positions are pixels of the drawn surface."""

import math
from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from game.vectors import Vector
from scenes.language import _

WHEEL_ZOOM = 1.18


class Device(Enum):
    FINGER = auto()
    MOUSE = auto()
    KEYS = auto()
    GAMEPAD = auto()

    @property
    def points(self) -> bool:
        return self in (Device.FINGER, Device.MOUSE)


class Phase(Enum):
    PRESS = auto()
    MOVE = auto()
    LIFT = auto()


class Pointer(NamedTuple):
    """A finger, or the mouse with its left button down."""

    phase: Phase
    id: Hashable
    at: Vector
    time: float


class Pinch(NamedTuple):
    """Zoom by `factor`, and move what lay under `before` to `after`."""

    before: Vector
    after: Vector
    factor: float = 1


class Wheel(Pinch):
    """A turn of the mouse wheel: a pinch, unless the scene has something to scroll."""

    __slots__ = ()

    @property
    def notches(self) -> float:
        """Above 0 away from the hand."""
        return math.log(self.factor, WHEEL_ZOOM)


class Dropped(NamedTuple):
    file: str


class Typed(NamedTuple):
    text: str


class Command(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PAUSE = auto()
    UNDO = auto()
    REDO = auto()
    ERASE = auto()
    END_TURN = auto()
    HINT = auto()
    FIT = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    FULLSCREEN = auto()
    HOST = auto()


class Signal(Enum):
    INTERRUPTED = auto()
    """Whatever was held can no longer be trusted: the focus went, or the window changed."""
    WOKE = auto()
    QUIT = auto()


Input = Pointer | Pinch | Typed | Dropped | Command | Signal

DIRECTIONS: dict[Command, Vector] = {
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
}


def key_name(command: Command, device: Device) -> str:
    """What to press for a command; empty for a device that points."""
    if device.points:
        return ""
    key, pad = {
        Command.CONFIRM: (_("Enter"), "A"),
        Command.BACK: (_("Esc"), "B"),
        Command.NEXT: (_("Tab"), "RB"),
        Command.PAUSE: ("P", _("Start")),
        Command.UNDO: ("Z", "X"),
        Command.ERASE: ("", "X"),
        Command.REDO: ("Y", _("Back")),
        Command.END_TURN: ("E", "Y"),
        Command.HINT: ("H", "L3"),
        Command.FIT: ("F", "R3"),
    }[command]
    return key if device is Device.KEYS else pad
