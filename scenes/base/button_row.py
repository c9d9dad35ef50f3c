"""How a scene lays out its buttons in its box: stacked, or in table mode in one low row."""

from scenes.input.events import Command
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Look

ROW_GAP = 8
"""Between the buttons of a row, in layout units."""
_TALLY = 0.29
"""The share of a row that the die and its tally take."""
_SMALL, _WIDER = 112, 60
"""The greatest width of a small button, and how much wider a wide one is."""
_MAIN = 1.8
"""The main button is at least this many small ones wide."""


def is_row(box: Box) -> bool:
    """Whether the box that a scene was given for its buttons is too low to stack them in."""
    return box.h < 200


def stacked(box: Box) -> tuple[Box, Box, Box]:
    """From the top of a high box: the dice tray, a row for small buttons, and the main button."""
    main, rest = box.bottom(104)
    small, tray = rest.bottom(92)
    return tray, small, main


def confirm_button(box: Box, action: Action, label: str, look: Look, size: float) -> Button:
    """A scene's main button: it has the focus at first, and Confirm fires it from anywhere."""
    return Button(box, action, label, look=look, size=size, shortcut=Command.CONFIRM, default=True)


def tally_and_rest(row: Box) -> tuple[Box, Box]:
    """The place of the die and the lines left, and what remains for buttons."""
    return row.left(row.w * _TALLY, ROW_GAP)


def small_and_main(row: Box, count: int, wide: int | None = None) -> tuple[list[Box], Box]:
    """Places for `count` small buttons and, to their right, the main one, which takes the rest.

    The place whose index is `wide` has room for a label of two or three words.
    """
    extra = 0 if wide is None else _WIDER
    width = min(_SMALL, (row.w + ROW_GAP - extra) / (count + _MAIN) - ROW_GAP)
    places = []
    for index in range(count):
        place, row = row.left(width + (extra if index == wide else 0), ROW_GAP)
        places.append(place)
    return places, row
