"""What a key of a real keyboard means, under any layout.

SDL gives a key two numbers. Its key code is the character that it types without Shift, and follows
the layout. Its scan code is its position, named after the key that a US keyboard has there.
"""

import unicodedata

import pygame

from scenes.input.events import Command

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
_CHARACTERS = {
    " ": Command.CONFIRM,
    "p": Command.PAUSE,
    "z": Command.UNDO,
    "y": Command.REDO,
    "e": Command.END_TURN,
    "h": Command.HINT,
    "f": Command.FIT,
    "+": Command.ZOOM_IN,
    "=": Command.ZOOM_IN,
    "-": Command.ZOOM_OUT,
}
"""These are commands except while a page takes text."""
_SHIFTED = {Command.NEXT: Command.PREVIOUS, Command.UNDO: Command.REDO}

_KEYPAD = {
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    **{getattr(pygame, f"K_KP_{digit}"): digit for digit in "0123456789"},
}
_LETTER_PLACES = dict(enumerate("abcdefghijklmnopqrstuvwxyz", pygame.KSCAN_A))
_DIGIT_PLACES = dict(enumerate("1234567890", pygame.KSCAN_1))
_SIGN_PLACES = {pygame.KSCAN_MINUS: "-", pygame.KSCAN_EQUALS: "+"}
_HIDDEN_SIGNS = {
    ("6", False): ("-", "ù"),  # French
    ("8", False): ("-", "ê"),  # BÉPO
    ("7", False): ("+", "ê"),  # BÉPO
    ("1", False): ("+", "ůô"),  # Czech, Slovak
    ("1", True): ("+", "§"),  # Swiss
    ("3", True): ("+", "ő"),  # Hungarian
    ("4", True): ("+", "ğ"),  # Turkish
    (";", True): ("+", "@"),  # Japanese
}
"""Signs that the key code does not show, and text input is off so as to keep input methods away.

(key, with Shift): (its sign, characters by whose keys the layout is known).
"""


def command_of(event: pygame.Event, typing: bool) -> Command | None:
    """The command of a KEYDOWN, if it has one. While `typing`, no key that types has one."""
    command = _KEYS.get(event.key) or (None if typing else _CHARACTERS.get(_character(event)))
    modifiers = getattr(event, "mod", 0)
    if modifiers & pygame.KMOD_ALT:
        return Command.FULLSCREEN if command is Command.CONFIRM else None
    if command and modifiers & pygame.KMOD_SHIFT and event.key != pygame.K_BACKSPACE:
        return _SHIFTED.get(command, command)
    return command


def digit_of(event: pygame.Event) -> str:
    """The digit on the key of a KEYDOWN, whatever the state of Shift and Num Lock, or else ""."""
    own = _own_character(event)
    if own in _DIGIT_PLACES.values():
        return own
    return _DIGIT_PLACES.get(getattr(event, "scancode", 0), "")


def can_type(key: int) -> bool:
    """Whether the key with this code types something, unlike Enter or an arrow."""
    return key not in _KEYS


def _character(event: pygame.Event) -> str:
    """The Latin letter or the sign that a key stands for."""
    own, place = _own_character(event), getattr(event, "scancode", 0)
    if (typed := getattr(event, "unicode", "")) in ("+", "-"):
        return typed
    script = unicodedata.name(own, "").partition(" ")[0]
    if own in _CHARACTERS or script == "LATIN":
        return own
    if letter := _LETTER_PLACES.get(place):
        # Dvorak has punctuation in these places, and the letters elsewhere.
        other_script = unicodedata.category(own).startswith(("Lo", "Ll", "Mn", "Mc"))
        return letter if other_script or not _layout_has(letter) else own
    shifted = bool(getattr(event, "mod", 0) & pygame.KMOD_SHIFT)
    sign, telltales = _HIDDEN_SIGNS.get((own, shifted), ("", ""))
    if any(map(_layout_has, telltales)) and not _layout_has(sign):
        return sign
    return _SIGN_PLACES.get(place, own)


def _own_character(event: pygame.Event) -> str:
    """The character of the key code: NUL for a key such as F1, whose code lies beyond Unicode."""
    return _KEYPAD.get(event.key) or chr(event.key if 0 < event.key < 0x110000 else 0)


def _layout_has(character: str) -> bool:
    """Whether some key of the layout in use types it without Shift."""
    # pygame's only way from a key code to a scan code: this tuple is indexed through the layout.
    # A key code that the layout lacks leads to scan code 0.
    return pygame.key.ScancodeWrapper([False] + [True] * 511)[ord(character)]
