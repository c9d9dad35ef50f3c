"""The host's guest list: adding names by hand or from a file, and what to do about one guest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from game.evening.evening import Evening, ListFullError
from game.evening.guests import Guest
from game.evening.name_file import read_names
from game.kiosk.night import folded
from game.storage.causes import about_file, cause_of
from game.storage.document import RecordError
from scenes.base.context import Context
from scenes.base.list_page import PAGER, ListPage
from scenes.base.night_routes import ToGuest, ToGuests, ToMerge
from scenes.base.routes import Ask, Back, Route, Stay, ToKeyboard
from scenes.base.scene import Page
from scenes.language import _, with_count
from scenes.night import words
from scenes.night.guest_steps import INKS_HEIGHT, ink_buttons, postpone
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, Action, Button, Look, Panel, Plate, Text, Widget
from scenes.words import shortened, why


class GuestList(ListPage[ToGuests]):
    """Names that are added while a tournament runs join it as latecomers."""

    takes_files = True
    per_page = 18

    def __init__(self, context: Context, route: ToGuests) -> None:
        super().__init__(context, route)
        self._file, self._news = route.file, ""

    def panels(self) -> list[Panel]:
        count = len(self.context.evening.now.guests)
        return self.card(words.guests_count(count) if count else _("Guests"), 776, self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        evening = self.context.evening.now
        row, box = box.top(96)
        yield from self._note(row, evening)
        foot, box = box.bottom(92)
        for (name, ink), cell in zip(self.shown(evening.guests), box.grid(3, 6, 8), strict=False):
            status = _status(evening, name)
            look = Look.OUTLINED if status else Look.PLAIN
            yield Button(
                cell, Action("guest", name), shortened(name), status, ink=ink, look=look, size=26
            )
        if len(evening.guests) > self.per_page:
            pager, foot = foot.right(PAGER)
            yield from self.pager(pager, evening.guests)
        buttons = [(Action("type"), _("Type names"), Look.MAIN)]
        if self.context.allowed.share:
            buttons.append((Action("choose"), _("Open a file"), Look.PLAIN))
        if evening.guests and not evening.cup:
            buttons.append((Action("clear"), _("Empty the list"), Look.DANGER))
        for (action, label, look), cell in zip(buttons, foot.grid(len(buttons), 1, 8), strict=True):
            yield Button(cell, action, label, look=look, default=look is Look.MAIN)

    def _note(self, row: Box, evening: Evening) -> Iterator[Widget]:
        if evening.look_alikes:
            button, note = row.right(220)
            one, other = map(shortened, evening.look_alikes[0])
            text = _("Are {one} and {other} the same guest?").format(one=one, other=other)
            yield Plate(note, theme.NOTE)
            yield Text(note.inset(16, 4), text, 28, theme.DARK, align=LEFT)
            yield Button(button, Action("merge"), _("Merge…"))
        else:
            text = self._news or _("Type the names, or drop a text or CSV file on the window.")
            yield Text(row, text, 28, theme.MAIN if self._news else theme.MUTED, Face.PLAIN, LEFT)

    def act(self, action: Action) -> Route | None:
        store = self.context.evening
        match action:
            case Action("guest", name):
                return ToGuest(name)
            case Action("merge") if store.now.look_alikes:
                return ToMerge(store.now.look_alikes[0])
            case Action("type"):
                return self._keyboard()
            case Action("typed", name) if folded(name):
                return self._add([name]) or self._keyboard()
            case Action("choose"):
                self.context.store.outlet.ask_for_file()
            case Action("clear"):
                text = _("Every name comes off the list.")
                return Ask(
                    _("Empty the list?"), text, _("Cancel"), _("Empty the list"), Action("empty")
                )
            case Action("empty"):
                store.keep(replace(store.now, guests=(), different=()))
                self._news = ""
        return super().act(action)

    def _keyboard(self) -> Route:
        number = len(self.context.evening.now.guests) + 1
        return ToKeyboard(_("Guest {number}, or Done to stop").format(number=number), "", "typed")

    def take_file(self, file: str) -> Route | None:
        try:
            names = read_names(file)
        except RecordError as error:
            named = RecordError(about_file(Path(file).name[-40:], cause_of(error)))
            return Ask(_("No names were added"), why(named), _("OK"))
        return self._add(names) or Stay()

    def _add(self, names: Sequence[str]) -> Ask | None:
        store = self.context.evening
        before = store.refresh()
        try:
            store.keep(before.signed_up(names))
        except ListFullError as error:
            return words.list_is_full(error.count)
        new = len(store.now.guests) - len(before.guests)
        self._news = with_count("{count} name was added.", "{count} names were added.", new)
        if known := len(names) - new:
            self._news += " " + with_count(
                "{count} was there already.", "{count} were there already.", known
            )
        self.page = len(before.guests) // self.per_page
        return None

    def update(self, dt: float) -> Route | None:
        file, self._file = self._file, ""
        return self.take_file(file) if file else None


def _status(evening: Evening, name: str) -> str:
    """Why a guest has no part in the running tournament. Empty if they have one."""
    if not (cup := evening.cup):
        return ""
    if name not in cup.guests:
        return _("Not playing")
    if name not in cup.present:
        return _("Has left")
    placed = not cup.bracket or any(name in table.entrants for table in cup.bracket.walk())
    return "" if placed or evening.has_played(name) else _("Came too late")


class GuestPage(Page[ToGuest]):
    """One guest's ink and name, and their part in the tournament."""

    for_host = True

    def __init__(self, context: Context, route: ToGuest) -> None:
        super().__init__(context, route)
        self._name = route.name

    def panels(self) -> list[Panel]:
        return self.card(shortened(self._name), INKS_HEIGHT + 130, self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        evening, name = self.context.evening.now, self._name
        row, box = box.bottom(106, 24)
        yield from ink_buttons(box, evening.ink_of(name))
        cup = evening.cup
        buttons = []
        if not (cup and name in cup.guests):
            buttons += [("rename", _("Rename")), ("drop", _("Take off the list"))]
        if cup and cup.table and name in cup.present:
            buttons += [("later", _("Call later")), ("drop", _("Drop out"))]
        elif cup and cup.table:
            buttons.insert(0, ("bring", _("Bring into the tournament")))
        for (action, label), cell in zip(buttons, row.grid(max(2, len(buttons)), 1), strict=False):
            look = Look.DANGER if action == "drop" else Look.PLAIN
            yield Button(cell, Action(action), label, look=look)

    def act(self, action: Action) -> Route | None:
        store, name = self.context.evening, self._name
        evening = store.now
        match action:
            case Action("ink", ink):
                store.keep(evening.with_guest(name, Guest(name, ink)))
            case Action("rename"):
                return ToKeyboard(_("Name"), name, "renamed")
            case Action("renamed", new) if (known := evening.spelling_of(new)) not in (None, name):
                text = _("{name} is on the list already.").format(name=shortened(known or ""))
                return Ask(_("Already signed up"), text, _("OK"))
            case Action("renamed", new) if folded(new):
                store.keep(evening.with_guest(name, Guest(new, evening.ink_of(name))))
                self._name = new
            case Action("later"):
                return postpone(self.context, name)
            case Action("drop" | "bring" as way):
                store.keep(evening.without(name) if way == "drop" else evening.bringing_in(name))
                return Back()
        return super().act(action)


class Merge(Page[ToMerge]):
    """Keeps one of two spellings. One that has played in the tournament cannot be the one to go."""

    for_host = True

    def panels(self) -> list[Panel]:
        return self.card(_("One guest or two?"), 350, self._widgets, width=820)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        evening, names = self.context.evening.now, self.route.names
        *keep, apart = box.grid(1, 3)
        for cell, name, other in zip(keep, names, reversed(names), strict=True):
            label = _("One guest: keep {name}").format(name=shortened(name))
            ink, possible = evening.ink_of(name), not evening.has_played(other)
            yield Button(cell, Action("keep", (name, other)), label, ink=ink, enabled=possible)
        yield Button(
            apart, Action("apart"), _("They are two guests"), look=Look.OUTLINED, default=True
        )

    def act(self, action: Action) -> Route | None:
        store = self.context.evening
        match action:
            case Action("keep", (name, other)):
                store.keep(store.now.bringing_in(name).without(other))
                if self.context.leaderboard:
                    self.context.leaderboard.merge(name, other)
                return Back()
            case Action("apart"):
                store.keep(replace(store.now, different=(*store.now.different, self.route.names)))
                return Back()
        return super().act(action)
