"""The guests' own pages: to sign up, and to say that someone is not here."""

from collections.abc import Iterator

from game.evening.evening import ListFullError
from game.evening.guests import look_alike, rarest_ink
from game.players import Ink
from scenes.base.context import Context
from scenes.base.night_routes import ToMissing, ToSignUp
from scenes.base.routes import Back, Instead, Route
from scenes.base.scene import Page
from scenes.language import _
from scenes.night.guest_steps import INKS_HEIGHT, ink_buttons, postpone
from scenes.night.words import list_is_full
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.pages import player_grid, player_grid_height
from scenes.ui.widgets import LEFT, Action, Button, Look, Panel, Text, Widget
from scenes.words import shortened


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
        self._names = context.evening.now.table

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
            return postpone(self.context, self._names[action.value])
        return super().act(action)
