"""Input as scenes receive it, from any device. Positions are pixels of the drawn surface."""

import math
from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple, Protocol, runtime_checkable

from game.vectors import Vector
from scenes.language import _, pgettext

WHEEL_ZOOM = 1.18
"""The zoom factor of one notch of the mouse wheel."""


class Device(Enum):
    """A kind of input device. The one last used decides whether focus and key names are shown."""

    FINGER = auto()
    MOUSE = auto()
    KEYS = auto()
    GAMEPAD = auto()

    @property
    def points(self) -> bool:
        """True for a finger and the mouse, which need neither a focus nor a cursor."""
        return self in (Device.FINGER, Device.MOUSE)


class Phase(Enum):
    PRESS = auto()
    MOVE = auto()
    LIFT = auto()


class Pointer(NamedTuple):
    """A finger, or the mouse with its left button down."""

    phase: Phase
    id: Hashable
    """The same from a contact's press to its lift. A later contact may get it again."""
    at: Vector
    time: float
    """Seconds, by `Reader.time`."""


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
        """How far the wheel turned: positive away from the hand, which zooms in."""
        return math.log(self.factor, WHEEL_ZOOM)


class Dropped(NamedTuple):
    """The path of a file that was dropped on the window."""

    file: str


class Typed(NamedTuple):
    text: str


class Composing(NamedTuple):
    """An input method's unfinished text. It replaces the one before, and is empty at the end."""

    text: str


@runtime_checkable
class TextField(Protocol):
    """A scene in which any text can be typed. Only there is the system's input method on."""

    def compose(self, text: str) -> None:
        """Show the text of a `Composing`. What is chosen in the end comes as `Typed`."""

    def text_area(self) -> tuple[int, int, int, int]:
        """The field's left, top, width and height in pixels. Candidates are listed beside it."""


class Command(Enum):
    """What a key or a gamepad's button means."""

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
    """News of the window or the system."""

    INTERRUPTED = auto()
    """Releases may have been missed, as when the window loses the focus: drop whatever is held."""
    WOKE = auto()
    """The program has come back from a sleep or from the background."""
    QUIT = auto()


Input = Pointer | Pinch | Typed | Composing | Dropped | Command | Signal

DIRECTIONS: dict[Command, Vector] = {
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
}


def key_name(command: Command, device: Device) -> str:
    """The translated name of the key or button for a command; empty for a device that points.

    For other devices, raises KeyError for a command that is not listed here.
    """
    if device.points:
        return ""
    key, pad = {
        Command.CONFIRM: (_("Enter"), "A"),
        Command.BACK: (_("Esc"), "B"),
        Command.NEXT: (_("Tab"), "RB"),
        Command.PREVIOUS: (_("Shift+Tab"), "LB"),
        Command.PAUSE: ("P", pgettext("gamepad", "Start")),
        Command.UNDO: ("Z", "X"),
        Command.ERASE: ("", "X"),
        Command.REDO: ("Y", pgettext("gamepad", "Back")),
        Command.END_TURN: ("E", "Y"),
        Command.HINT: ("H", "L3"),
        Command.FIT: ("F", "R3"),
    }[command]
    return key if device is Device.KEYS else pad
