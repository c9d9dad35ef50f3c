"""The list of earlier tournaments and leaderboards."""

from collections.abc import Iterator
from functools import cache

from game.evening.store import Earlier
from game.evening.summary import summary_of
from game.storage.document import RecordError
from game.storage.past import PastGame
from scenes.base.context import Context
from scenes.base.list_page import PAGER, ListPage
from scenes.base.night_routes import ToEarlier, ToEnding, ToNight
from scenes.base.routes import Route
from scenes.language import _
from scenes.night import words
from scenes.past.cards import date_of
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Panel, Text, Widget
from scenes.words import why

_ROW, _FOOT = 106, 98


class EarlierNights(ListPage[ToEarlier]):
    """Newest first. Only the files of the page in view are read."""

    per_page = 6

    def __init__(self, context: Context, route: ToEarlier) -> None:
        super().__init__(context, route)
        self._nights = context.evening.earlier()
        self._about = cache(_about)

    def panels(self) -> list[Panel]:
        rows = min(len(self._nights), self.per_page)
        height = rows * _ROW + _FOOT * (len(self._nights) > rows)
        return self.card(_("Earlier nights"), height or 200, self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        if not self._nights:
            text = _("Tournaments and leaderboards are kept here once the next has begun.")
            yield Text(box, text, 32, theme.MUTED, Face.PLAIN)
            return
        cells = box.top(self.per_page * _ROW)[0].grid(1, self.per_page, 8)
        for night, cell in zip(self.shown(self._nights), cells, strict=False):
            label, detail, ending = self._about(night)
            yield Button(
                cell, Action("open", night), label, detail, icon="trophy", enabled=bool(ending)
            )
        yield from self.pager(box.bottom(84)[0].right(PAGER)[0], self._nights)

    def act(self, action: Action) -> Route | None:
        if action.name == "open" and (ending := self._about(action.value)[2]):
            # Whoever leaves the podium at a kiosk need not be the host.
            ending.back = ToNight(ToEarlier() if self.context.allowed.settings else None)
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
