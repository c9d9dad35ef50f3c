"""The list of earlier tournaments and leaderboards."""

from collections.abc import Iterator
from functools import cache

from game.evening.store import Earlier
from game.evening.summary import summary_of
from game.storage.document import RecordError
from game.storage.past import PastGame
from scenes.base.context import Context
from scenes.base.night_routes import ToEarlier, ToEnding, ToNight
from scenes.base.routes import Route
from scenes.language import _
from scenes.night import words
from scenes.night.paging import PAGER, ListPage
from scenes.past.cards import date_of
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Panel, Text, Widget
from scenes.words import why


class EarlierNights(ListPage[ToEarlier]):
    """Newest first. Only the files of the page in view are read."""

    per_page = 6

    def __init__(self, context: Context, route: ToEarlier) -> None:
        super().__init__(context, route)
        self._nights = context.evening.earlier()
        self._about = cache(_about)

    def panels(self) -> list[Panel]:
        return self.card(_("Earlier nights"), 720 if self._nights else 200, self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        if not self._nights:
            text = _("Tournaments and leaderboards are kept here once the next has begun.")
            yield Text(box, text, 32, theme.MUTED, Face.PLAIN)
            return
        foot, box = box.bottom(84)
        for night, cell in zip(
            self.shown(self._nights), box.grid(1, self.per_page, 8), strict=False
        ):
            label, detail, ending = self._about(night)
            yield Button(
                cell, Action("open", night), label, detail, icon="trophy", enabled=bool(ending)
            )
        yield from self.pager(foot.right(PAGER)[0], self._nights)

    def act(self, action: Action) -> Route | None:
        if action.name == "open" and (ending := self._about(action.value)[2]):
            is_host = self.context.allowed.open_files
            ending.back = ToNight(ToEarlier() if is_host else None)
            return ending
        return super().act(action)


def _about(night: Earlier) -> tuple[str, str, ToEnding | None]:
    """Two lines about a night, and the way to it unless its file cannot be read."""
    when = date_of(PastGame(night.when, night.file.name))
    try:
        source = night.read()
    except RecordError as error:
        return when, why(error), None
    summary = summary_of(source)
    winners = _("Won by {names}").format(names=words.listed(summary.champions[:3]))
    detail = f"{words.guests_count(len(summary.places))} · {winners}" if summary.champions else ""
    return f"{when} · {words.format_name(summary.format)}", detail, ToEnding(source, when)
