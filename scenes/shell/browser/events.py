"""A browser's pointers, keys and gamepads, as the pygame events that a window would get."""

from collections.abc import Iterator

import pygame

from scenes.shell.browser.page import Message

_FINGERS = {
    "pointerdown": pygame.FINGERDOWN,
    "pointermove": pygame.FINGERMOTION,
    "pointerup": pygame.FINGERUP,
}
_MOUSE_BUTTONS = {1: pygame.BUTTON_LEFT, 4: pygame.BUTTON_MIDDLE, 2: pygame.BUTTON_RIGHT}
"""By their bits in a pointer event's `buttons`."""
_NAMED_KEYS = {
    "ArrowUp": pygame.K_UP,
    "ArrowDown": pygame.K_DOWN,
    "ArrowLeft": pygame.K_LEFT,
    "ArrowRight": pygame.K_RIGHT,
    "Enter": pygame.K_RETURN,
    "Escape": pygame.K_ESCAPE,
    "Tab": pygame.K_TAB,
    "Backspace": pygame.K_BACKSPACE,
}
_SCAN_CODES = {
    **{f"Key{chr(ord('A') + step)}": pygame.KSCAN_A + step for step in range(26)},
    **{f"Digit{digit}": pygame.KSCAN_1 + step for step, digit in enumerate("1234567890")},
}
_PAD_BUTTONS = (
    *(pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B),
    *(pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_Y),
    *(pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER),
    *(None, None),
    *(pygame.CONTROLLER_BUTTON_BACK, pygame.CONTROLLER_BUTTON_START),
    *(pygame.CONTROLLER_BUTTON_LEFTSTICK, pygame.CONTROLLER_BUTTON_RIGHTSTICK),
    *(pygame.CONTROLLER_BUTTON_DPAD_UP, pygame.CONTROLLER_BUTTON_DPAD_DOWN),
    *(pygame.CONTROLLER_BUTTON_DPAD_LEFT, pygame.CONTROLLER_BUTTON_DPAD_RIGHT),
)
"""In the order of the Gamepad API's standard layout. Its four axes are in SDL's order."""
_TRIGGERS = {6: pygame.CONTROLLER_AXIS_TRIGGERLEFT, 7: pygame.CONTROLLER_AXIS_TRIGGERRIGHT}


class Translator:
    """A stylus is a finger, beside which every touch is the hand that holds it.

    A message gives a place as shares of the picture's width and height.
    """

    def __init__(self) -> None:
        self._contacts: dict[int, str] = {}
        """The kind of each finger or stylus that is down and counts, by its pointer's number."""
        self._buttons = 0
        self._keys: dict[str, int] = {}
        """The key code of each key that is down, by its place. Shift may change its character."""

    @property
    def held(self) -> bool:
        """Whether a finger, a stylus or a button of the mouse is down."""
        return bool(self._contacts or self._buttons)

    def read(self, message: Message, size: tuple[int, int]) -> Iterator[pygame.Event]:
        """Yield the events for a message, if it is input. `size` is the picture's, in pixels."""
        match message["type"]:
            case "pointerdown" | "pointermove" | "pointerup" if message["kind"] == "mouse":
                yield from self._mouse(message, size)
            case "pointerdown" | "pointermove" | "pointerup":
                yield from self._contact(message)
            case "pointercancel" if message["id"] in self._contacts or message["kind"] == "mouse":
                yield self.interrupt()
            case "blur":
                yield self.interrupt()
            case "wheel":
                notches = message["notches"]
                yield pygame.Event(pygame.MOUSEWHEEL, y=round(notches), precise_y=notches)
            case "keydown" | "keyup":
                yield from self._key(message)
            case "padbutton" | "padaxis" | "padgone":
                yield from _gamepad(message)

    def interrupt(self) -> pygame.Event:
        """Forget all that is held down, and return the event that makes the game do so."""
        self._contacts.clear()
        self._buttons = 0
        return pygame.Event(pygame.WINDOWFOCUSLOST)

    def _contact(self, message: Message) -> Iterator[pygame.Event]:
        number, kind, phase = message["id"], message["kind"], _FINGERS[message["type"]]
        if phase == pygame.FINGERDOWN and "pen" not in self._contacts.values():
            if kind == "pen" and self._contacts:
                yield self.interrupt()
            self._contacts[number] = kind
        if number in self._contacts:
            yield pygame.Event(phase, touch_id=1, finger_id=number, x=message["x"], y=message["y"])
            if phase == pygame.FINGERUP:
                del self._contacts[number]

    def _mouse(self, message: Message, size: tuple[int, int]) -> Iterator[pygame.Event]:
        at = message["x"] * size[0], message["y"] * size[1]
        held = [bool(self._buttons & bit) for bit in _MOUSE_BUTTONS]
        yield pygame.Event(pygame.MOUSEMOTION, pos=at, buttons=held)
        # A second button comes as a move. One that is down already at a move was interrupted.
        if self._buttons or message["type"] == "pointerdown":
            before, self._buttons = self._buttons, message["buttons"]
            for bit, button in _MOUSE_BUTTONS.items():
                if (before ^ self._buttons) & bit:
                    kind = pygame.MOUSEBUTTONDOWN if self._buttons & bit else pygame.MOUSEBUTTONUP
                    yield pygame.Event(kind, pos=at, button=button)

    def _key(self, message: Message) -> Iterator[pygame.Event]:
        name, place = message["key"], message["code"]
        text = name if len(name) == 1 else ""
        scancode = _SCAN_CODES.get(place, 0)
        if message["type"] == "keyup":
            if place in self._keys:
                yield pygame.Event(pygame.KEYUP, key=self._keys.pop(place), scancode=scancode)
        elif key := ord(text.lower()[0]) if text else _NAMED_KEYS.get(name):
            self._keys[place] = key
            mod = pygame.KMOD_SHIFT * message["shift"]
            yield pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod, unicode=text)
            if text:
                yield pygame.Event(pygame.TEXTINPUT, text=text)


def _gamepad(message: Message) -> Iterator[pygame.Event]:
    pad = message["pad"]
    if message["type"] == "padgone":
        yield pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)
        return
    index, value = message["index"], message["value"]
    axis = index if message["type"] == "padaxis" else _TRIGGERS.get(index)
    if axis is not None:
        tilt = round(value * 32767)
        yield pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=tilt)
    elif index < len(_PAD_BUTTONS):
        kind = pygame.CONTROLLERBUTTONDOWN if value else pygame.CONTROLLERBUTTONUP
        yield pygame.Event(kind, instance_id=pad, button=_PAD_BUTTONS[index])
