"""What a guest may do without the host: sign up, and say that someone is not here."""

from collections.abc import Iterator
from dataclasses import replace

from game.evening.evening import ListFullError
from game.evening.guests import look_alike, rarest_ink
from game.kiosk.night import folded
from game.players import Ink
from game.tournament.tournament import MOST_GUESTS
from scenes.base.context import Context
from scenes.base.night_routes import ToMissing, ToSignUp
from scenes.base.routes import Ask, Back, Instead, Route
from scenes.base.scene import Page
from scenes.language import _
from scenes.night.words import list_is_full
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.pages import player_grid, player_grid_height
from scenes.ui.widgets import LEFT, Action, Button, Look, Panel, Portrait, Text, Widget
from scenes.words import ink_name, shortened

INKS_HEIGHT = 350


def sign_up(context: Context, name: str) -> Route | None:
    """The next step for a name that a guest has typed. Someone who had left is back at once."""
    evening = context.evening.refresh()
    if not folded(name):
        return None
    if (known := evening.spelling_of(name)) is None:
        full = len(evening.guests) >= MOST_GUESTS
        return list_is_full(MOST_GUESTS + 1) if full else ToSignUp(name)
    if (back := evening.bringing_in(known)) is not evening:
        context.evening.keep(back)
        return None
    text = _("{name} is on the list already. If that is someone else, add a letter to your name.")
    return Ask(_("Already signed up"), text.format(name=shortened(known)), _("OK"))


def ink_buttons(box: Box, chosen: Ink) -> Iterator[Button]:
    """A pen in each ink, which fires `Action("ink", ink)`."""
    for ink, cell in zip(Ink, box.grid(4, 2, 10), strict=True):
        label, pen = cell.inset(6, 8).bottom(40, -4)
        face = Portrait(pen, None, ink), Text(label, ink_name(ink), 25, theme.DARK)
        fill, here = theme.NOTE if ink is chosen else "", ink is chosen
        yield Button(cell, Action("ink", ink), face=face, fill=fill, default=here)


class SignUp(Page[ToSignUp]):
    """One tap on an ink puts the guest on the list. A name much like theirs is pointed out."""

    def __init__(self, context: Context, route: ToSignUp) -> None:
        super().__init__(context, route)
        names = context.evening.now.names
        self._alike = next((name for name in names if look_alike(name, route.name)), None)

    def panels(self) -> list[Panel]:
        title = _("Pick your ink, {name}").format(name=shortened(self.route.name))
        return self.card(title, INKS_HEIGHT + 120 * bool(self._alike), self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        if self._alike:
            row, box = box.top(100, 20)
            button, note = row.right(280)
            text = _("{name} is on the list already.").format(name=shortened(self._alike))
            yield Text(note, text, 30, align=LEFT)
            yield Button(button, Action("same"), _("That is me"), look=Look.OUTLINED)
        yield from ink_buttons(box, rarest_ink(self.context.evening.now.guests))

    def act(self, action: Action) -> Route | None:
        store = self.context.evening
        if action.name == "same" and self._alike:
            store.keep(store.now.bringing_in(self._alike))
            return Back()
        if action.name == "ink":
            try:
                store.keep(store.now.signed_up([self.route.name], action.value))
            except ListFullError as error:
                return Instead(list_is_full(error.count))
            return Back()
        return super().act(action)


class Missing(Page[ToMissing]):
    """Postpones one of the next table, so that a no-show holds nobody up."""

    def __init__(self, context: Context, route: ToMissing) -> None:
        super().__init__(context, route)
        cup = context.evening.now.cup
        self._names = (cup.table or ()) if cup else ()

    def panels(self) -> list[Panel]:
        height = player_grid_height(len(self._names)) + 110
        return self.card(_("Who is not here?"), height, self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        note, box = box.top(96)
        text = _("They are called again later, and others play first.")
        yield Text(note, text, 30, face=Face.PLAIN, align=LEFT)
        inks = [each.ink or Ink.BLACK for each in self.context.evening.now.players(self._names)]
        yield from player_grid(box, [*map(shortened, self._names)], inks, [""] * len(inks))

    def act(self, action: Action) -> Route | None:
        if action.name == "seat":
            notice = postpone(self.context, self._names[action.value])
            return Instead(notice) if notice else Back()
        return super().act(action)


def postpone(context: Context, name: str) -> Ask | None:
    """Have a guest called later. If no game can be played without them, say so instead."""
    evening = context.evening.now
    if evening.cup and name not in ((later := evening.cup.postponed(name)).table or ()):
        context.evening.keep(replace(evening, cup=later))
        return None
    text = _("No other game can be played first. Wait for {name}, or ask the host to drop them.")
    return Ask(_("Nobody else can play"), text.format(name=shortened(name)), _("OK"))
