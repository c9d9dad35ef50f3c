"""The PIN pad: to let the host in, and to choose a PIN."""

import math
from collections.abc import Iterator
from typing import TypeVar

from game.kiosk.pin import LENGTHS, NO_MATCH
from scenes.base.context import Context
from scenes.base.night_routes import ToHostsPin
from scenes.base.routes import Back, Instead, Route, ToHost, ToNewPin, ToPin
from scenes.base.scene import Page
from scenes.input.events import Command
from scenes.language import _, with_count
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.sound import Sound
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Look, Panel, Plate, Text, Widget

_Route = TypeVar("_Route")


class Pad(Page[_Route]):
    """A page with ten digits and a hidden entry. A subclass gives `words` and `enter`."""

    takes_text = for_host = True

    def __init__(self, context: Context, route: _Route) -> None:
        super().__init__(context, route)
        self._digits = ""
        self._refused = False

    @property
    def _usable(self) -> bool:
        return True

    def words(self) -> tuple[str, str]:
        """The title, and the line under it."""
        raise NotImplementedError

    def enter(self, digits: str) -> Route | None:
        """Handle an entry of an allowed length. The field has been cleared already."""
        raise NotImplementedError

    def refuse(self) -> None:
        """Play the refusal's sound, and turn the line under the title red until the next digit."""
        self._refused = True
        self.context.play(Sound.REFUSE)

    def panels(self) -> list[Panel]:
        return self.card(self.words()[0], 680, self._widgets, width=640)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        about, box = box.top(104, 8)
        colour = theme.DANGER if self._refused else theme.MUTED
        yield Text(about, self.words()[1], 28, colour, Face.PLAIN)
        field, box = box.top(96, 22)
        yield Plate(field, theme.WHITE, theme.PENCIL, line=3)
        yield Text(field.inset(12), " ".join("●" * len(self._digits)), 44, theme.DARK)
        *nine, erase, zero, enter = box.grid(3, 4, 10)
        for cell, digit in zip((*nine, zero), "1234567890", strict=True):
            yield Button(cell, Action("digit", digit), digit, size=44, enabled=self._usable)
        yield Button(
            erase, Action("erase"), icon="erase", enabled=bool(self._digits), shortcut=Command.ERASE
        )
        # This button is never disabled, or Enter would press whichever button took over the focus.
        look = Look.MAIN if len(self._digits) in LENGTHS else Look.PLAIN
        yield Button(enter, Action("enter"), icon="accept", look=look, default=True)

    def type(self, text: str) -> None:
        self._add("".join(each for each in text if each in "0123456789"))
        # Enter should try the PIN, not press whichever digit had the focus.
        self.controls.forget_focus()

    def _add(self, digits: str) -> None:
        if self._usable and digits:
            self._digits, self._refused = (self._digits + digits)[: LENGTHS[-1]], False

    def act(self, action: Action) -> Route | None:
        match action:
            case Action("digit", digit):
                self._add(digit)
            case Action("erase"):
                self._digits = self._digits[:-1]
            case Action("enter") if len(self._digits) in LENGTHS:
                digits, self._digits = self._digits, ""
                return self.enter(digits)
        return super().act(action)


class AskPin(Pad[ToPin | ToHostsPin]):
    """Asks for the PIN, and leads to the host's page or wherever else the host was going.

    Too many wrong tries disable it for a time.
    """

    @property
    def _usable(self) -> bool:
        return not self.context.venue.wait and self.context.venue.pin is not NO_MATCH

    def words(self) -> tuple[str, str]:
        venue = self.context.venue
        about = _("Wrong PIN.") if self._refused else _("Enter the PIN.")
        if venue.pin is NO_MATCH:
            about = _("The PIN cannot be read. Reset it with: hardscrabble reset-pin")
        elif seconds := math.ceil(venue.wait):
            about = with_count(
                "Too many wrong tries. Wait {count} second.",
                "Too many wrong tries. Wait {count} seconds.",
                seconds,
            )
        return _("For the host"), about

    def enter(self, digits: str) -> Route | None:
        if self.context.venue.admits(digits):
            return Instead(self.route.then if isinstance(self.route, ToHostsPin) else ToHost())
        self.refuse()
        return None

    @property
    def animating(self) -> bool:
        return self.context.venue.wait > 0


class NewPin(Pad[ToNewPin]):
    """Asks for a new PIN twice, and saves it if the two agree."""

    def __init__(self, context: Context, route: ToNewPin) -> None:
        super().__init__(context, route)
        self.closable = route.optional
        self._first = ""

    def words(self) -> tuple[str, str]:
        if self._first:
            return _("Once more"), _("Enter the same PIN again.")
        about = _("4 to 8 digits. To get in later, hold the top left corner for 3 seconds.")
        if self._refused:
            about = _("Those two were different. Start again.")
        return _("Choose the host’s PIN"), about

    def enter(self, digits: str) -> Route | None:
        first, self._first = self._first, "" if self._first else digits
        if first == digits:
            self.context.venue.set_pin(digits)
            return Back(Action("pin set"))
        if first:
            self.refuse()
        return None
