"""The page that chooses who is playing alone, among the people who share the device."""

import math
from collections.abc import Iterator

from game.solo.progress import Profile
from scenes.base.context import Context
from scenes.base.list_page import PAGER, ListPage
from scenes.base.routes import Ask, Back, Route, ToKeyboard
from scenes.base.solo_routes import ToPeople
from scenes.language import _, with_count
from scenes.ui.layout import GAP, Box
from scenes.ui.widgets import Action, Button, Look, Panel, Widget
from scenes.words import shortened

_ROW = 100


class People(ListPage[ToPeople]):
    """A button for each record, and those that add one, or rename or delete the current one."""

    for_host = False
    per_page = 8

    def __init__(self, context: Context, route: ToPeople) -> None:
        super().__init__(context, route)
        self.page = self._profiles.index(context.progress.profile) // self.per_page

    @property
    def _profiles(self) -> list[Profile]:
        """The current one is among them even while it is empty, and so not saved."""
        saved, current = self.context.progress.all.profiles, self.context.progress.profile
        return [*saved] if current in saved else [*saved, current]

    @property
    def _has_pages(self) -> bool:
        return len(self._profiles) > self.per_page

    @property
    def _rows(self) -> int:
        return math.ceil(min(self.per_page, len(self._profiles)) / 2)

    def panels(self) -> list[Panel]:
        height = (self._rows + 1 + self._has_pages) * (_ROW + GAP)
        return self.card(_("Who is playing?"), height, self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        tools, box = box.bottom(_ROW, 2 * GAP)
        shown, current = self.shown(self._profiles), self.context.progress.profile
        if self._has_pages:
            row, box = box.bottom(_ROW)
            yield from self.pager(row.centred(PAGER, 84), self._profiles)
        for cell, profile in zip(box.grid(2, self._rows), shown, strict=False):
            count = profile.star_count
            stars = with_count("{count} star", "{count} stars", count)
            mine, action = profile == current, Action("choose", profile.name)
            yield Button(cell, action, _name_of(profile), stars, selected=mine, default=mine)
        add, rename, remove = tools.grid(3, 1)
        yield Button(add, Action("add"), _("Someone new"), icon="plus", size=26)
        yield Button(rename, Action("rename"), _("Rename"), icon="pencil", size=26)
        yield Button(remove, Action("remove"), _("Delete"), icon="trash", look=Look.DANGER, size=26)

    def act(self, action: Action) -> Route | None:
        progress = self.context.progress
        match action:
            case Action("add"):
                return ToKeyboard(_("Name"), "", "choose")
            case Action("choose", name):
                progress.choose(name)
                return Back()
            case Action("rename"):
                return ToKeyboard(_("Name"), progress.profile.name, "renamed")
            case Action("renamed", name) if progress.is_taken(name):
                text = _("That name has a record already. Joining the two cannot be undone.")
                return Ask(
                    _("Join the records?"), text, _("Cancel"), _("Combine"), Action("join", name)
                )
            case Action("renamed" | "join", name):
                progress.rename(name)
                return Back()
            case Action("remove"):
                text = _("{name}: the stars, games and puzzles are gone for good.")
                text = text.format(name=_name_of(progress.profile))
                return Ask(
                    _("Delete this record?"), text, _("Cancel"), _("Delete"), Action("delete")
                )
            case Action("delete"):
                progress.remove()
                return Back()
        return super().act(action)


def _name_of(profile: Profile) -> str:
    return shortened(profile.name) or _("No name yet")
