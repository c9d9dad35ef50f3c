"""Typing a name, on the screen or on a real keyboard."""

import unicodedata
from collections.abc import Iterator

from game.picture.lettering import is_emoji, start_of
from scenes.base.context import Context
from scenes.base.guest_names import returning_names
from scenes.base.routes import Back, Route, ToKeyboard
from scenes.base.scene import Page
from scenes.input.events import Command
from scenes.language import ENGLISH, _, spoken
from scenes.render import theme
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, Action, Button, Look, Panel, Plate, Text, Widget
from scenes.words import LONGEST_NAME

# Each layer of keys has four rows, of which the last is the one key beside the space bar.
_LETTERS = {
    ENGLISH: ("qwertyuiop", "asdfghjkl-", "zxcvbnm'", "."),
    "de": ("qwertzuiop", "asdfghjkl-", "yxcvbnm'", "."),
    "es": ("qwertyuiop", "asdfghjklñ", "zxcvbnm-", "'"),
    "fr": ("azertyuiop", "qsdfghjklm", "wxcvbné-", "'"),
}
_ACCENTS = "áàâäãåæçéè", "êëíìîïñóòô", "öõøœúùûü", "ß"
_OTHERS = "1234567890", "ÿýćčłńřśšž", "ąęğışżź&", "."
_LAYER_KEYS = ("áéñ", "123", "abc")
_GAP = 8
_NAMES = 100
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
"""They have no shape, but Persian, the scripts of India and emoji are spelt with them."""
_FLAG_TAGS = range(0xE0020, 0xE0080)


class Keyboard(Page[ToKeyboard]):
    """Edits a name of at most `LONGEST_NAME` characters. A kiosk also offers tonight's names."""

    takes_text = True

    def __init__(self, context: Context, route: ToKeyboard) -> None:
        super().__init__(context, route)
        self._text = route.text
        self._composition = ""
        self._layer = 0
        self._shifted = False
        self._has_names = bool(returning_names(context))

    @property
    def _capital(self) -> bool:
        """Whether the next letter is a capital. A word's first is, and Shift reverses that."""
        return (self._text[-1:] in ("", " ", "-")) != self._shifted

    def panels(self) -> list[Panel]:
        return self.card(self.route.title, 520 + _NAMES * self._has_names, self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        field, box = box.top(104, 24)
        yield Plate(field, theme.WHITE, theme.PENCIL, line=3)
        yield from self._entry(field.inset(24, 20))
        if self._has_names:
            row, box = box.top(_NAMES - 24, 24)
            typed = "" if self._text == self.route.text else self._text
            names = returning_names(self.context, [self.route.text], typed)
            for cell, name in zip(row.grid(4, 1, _GAP), names, strict=False):
                yield Button(cell, Action("name", name), name, look=Look.OUTLINED)
        cells = box.grid(10, 4, _GAP)
        rows = (_LETTERS.get(spoken(), _LETTERS[ENGLISH]), _ACCENTS, _OTHERS)[self._layer]
        keys = [*cells[:20], *cells[21:29], cells[36]]
        for cell, letter in zip(keys, "".join(rows), strict=True):
            # The capital of ß is two letters.
            shown = letter.upper() if self._capital and len(letter.upper()) == 1 else letter
            yield Button(cell, Action("key", shown), shown, size=36)
        yield Button(cells[20], Action("shift"), icon="shift", selected=self._capital)
        yield Button(
            cells[29],
            Action("erase"),
            icon="erase",
            enabled=bool(self._text),
            shortcut=Command.ERASE,
        )
        layer, row = box.bottom(cells[0].h)[0].left(2 * cells[0].w + _GAP, _GAP)
        done, space = row.right(3 * cells[0].w + 2 * _GAP, _GAP)
        space = space.right(cells[0].w, _GAP)[1]
        yield Button(layer, Action("layer"), _LAYER_KEYS[self._layer], size=30)
        yield Button(space, Action("key", " "), _("Space"), size=26)
        yield Button(done, Action("done"), _("Done"), size=32, look=Look.MAIN, default=True)

    def _entry(self, box: Box) -> Iterator[Widget]:
        """The name so far, with a line under the part that an input method has not finished."""
        shown = (self._text + self._composition)[-LONGEST_NAME:]
        text = Text(box, shown + "|", 48, theme.DARK, align=LEFT)
        yield text
        if self._composition:
            painter = self.context.painter
            size, unit = painter.fit(text).size, painter.screen.unit
            start, end = (
                min(box.w, painter.brush.type.width(part, text.face, size) / unit)
                for part in (shown[: -len(self._composition)], shown)
            )
            yield Plate(Box(box.x + start, box.y + box.h, end - start, 5), theme.DARK, radius=2)

    def text_area(self) -> tuple[int, int, int, int]:
        (panel,) = self.panels()
        entry = next(each for each in panel.widgets[1:] if isinstance(each, Plate))
        area = panel.place(entry.box).pixels(self.context.screen.unit)
        return area.x, area.y, area.w, area.h

    def compose(self, text: str) -> None:
        self._composition = _spelling(text)

    def type(self, text: str) -> None:
        self._add(text)
        # Enter should finish the name, not press whichever key had the focus.
        self.controls.forget_focus()

    def _add(self, text: str) -> None:
        typed = unicodedata.normalize("NFC", self._text + _spelling(text))
        self._text, self._shifted = start_of(typed.lstrip(), LONGEST_NAME), False

    def act(self, action: Action) -> Route | None:
        match action:
            case Action("key", letter):
                self._add(letter)
            case Action("erase"):
                self._text = self._text[:LONGEST_NAME][:-1]
            case Action("shift"):
                self._shifted = not self._shifted
            case Action("layer"):
                self._layer = (self._layer + 1) % len(_LAYER_KEYS)
            case Action("name", name):
                return Back(Action(self.route.action, name))
            case Action("done"):
                self._add(self._composition)
                visible = self._text.strip(_JOINERS + " ")
                return Back(Action(self.route.action, self._text.strip() if visible else ""))
        return super().act(action)


def _spelling(text: str) -> str:
    """The text without its control characters, and with a plain space for any other kind."""
    spaced = (" " if unicodedata.category(each) == "Zs" else each for each in text)
    return "".join(
        each
        for each in spaced
        if each.isprintable() or is_emoji(each) or each in _JOINERS or ord(each) in _FLAG_TAGS
    )
