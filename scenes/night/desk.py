"""The host's page for the tournament."""

from collections.abc import Iterator
from dataclasses import replace

from game.evening.evening import Evening
from game.kiosk.night import Night
from scenes.base import night_routes as routes
from scenes.base.big_sheet import NOWHERE
from scenes.base.idle import before_a_new_night, end_the_night
from scenes.base.routes import Ask, Back, Instead, Route
from scenes.base.scene import Page
from scenes.language import _
from scenes.night import words
from scenes.night.saving import save_results
from scenes.ui.layout import GAP, Box
from scenes.ui.widgets import Action, Button, Look, Panel, Widget

_ROW = 124


class Desk(Page[routes.ToDesk]):
    """All that only the host may do to a tournament. It always lies on top of `NightScene`."""

    for_host = takes_files = True

    def panels(self) -> list[Panel]:
        buttons = list(self._buttons())
        rows = (len(buttons) + 1) // 2

        def fill(box: Box) -> Iterator[Widget]:
            for button, cell in zip(buttons, box.grid(2, rows), strict=False):
                yield replace(button, box=cell)

        return self.card(_("For the host"), rows * (_ROW + GAP) - GAP, fill)

    def _buttons(self) -> Iterator[Button]:
        evening = self.context.evening.now
        cup = evening.cup
        about = _("Add, drop or postpone") if evening.running else _("Type names, or drop a file")
        if evening.look_alikes:
            about = _("Two names look alike")
        yield _button("guests", _("Guests"), about, "people")
        if not cup:
            count = len(evening.guests)
            about = words.guests_count(count)
            yield _button("plan", _("Start the tournament"), about, "trophy", enabled=count > 1)
        elif cup.table:
            about = _("Next: {names}").format(names=words.listed(cup.table))
            yield _button("enter", _("Enter the result"), about, "pencil")
        else:
            yield _button("another", _("New tournament"), _("With the same guests"), "trophy")
        if cup:
            played = bool(cup.counted)
            yield _button("results", _("Results"), _("Correct or replay"), "graph", enabled=played)
            last = words.change_words(cup.changes[-1]) if cup.changes else _("The draw")
            yield _button("undo", _("Undo"), last, "undo")
        if evening.running:
            begun = evening.ticket is not None
            about = _("From an empty sheet")
            yield _button("restart", _("Restart this game"), about, "redo", enabled=begun)
            about = _("The leaders win")
            yield _button("end", _("End the tournament"), about, "flag", Look.DANGER)
        about = _("As CSV, for a spreadsheet")
        yield _button("csv", _("Save results"), about, "page", enabled=bool(self._results))
        yield _button("earlier", _("Earlier nights"), _("Podiums and standings"), "clock")
        used = bool(evening.guests or self._results)
        about = _("Starts with nobody")
        yield _button("night", _("New night"), about, "power", Look.DANGER, enabled=used)

    @property
    def _results(self) -> Evening | Night | None:
        """The tournament's or, without one, the leaderboard's."""
        evening, board = self.context.evening.now, self.context.leaderboard
        if evening.cup:
            return evening
        return board.night if board and board.night.standings else None

    def take_file(self, file: str) -> Route | None:
        return routes.ToGuests(file)

    def act(self, action: Action) -> Route | None:
        store = self.context.evening
        evening = store.now
        match action.name:
            case "undo" if evening.cup:
                now = replace(evening, seconds=round(store.seconds))
                store.keep(now.undone() if evening.cup.changes else evening.cleared())
            case "restart":
                text = _("What has been drawn so far does not count.")
                return Ask(
                    _("Restart this game?"), text, _("Cancel"), _("Restart"), Action("afresh")
                )
            case "afresh":
                store.keep(evening.restarting())
                return Back()
            case "end":
                text = _("Whoever leads is champion. Undo reopens it.")
                return Ask(
                    _("End the tournament now?"), text, _("Play on"), _("End it"), Action("finish")
                )
            case "finish" if evening.cup:
                if evening.results:
                    store.keep(replace(evening, cup=evening.cup.finished()))
                else:
                    store.put_away()
                return Back()
            case "another":
                store.put_away()
                return Instead(routes.ToPlan())
            case "csv" if results := self._results:
                return save_results(self.context, results)
            case "night":
                return before_a_new_night(Action("new"))
            case "new":
                return end_the_night(self.context) or Back()
        elsewhere: dict[str, Route] = {
            "guests": routes.ToGuests(),
            "plan": routes.ToPlan(),
            "enter": routes.ToScores(),
            "results": routes.ToResults(),
            "earlier": routes.ToEarlier(),
        }
        return elsewhere.get(action.name) or super().act(action)


def _button(
    name: str, label: str, about: str, icon: str, look: Look = Look.PLAIN, *, enabled: bool = True
) -> Button:
    return Button(NOWHERE, Action(name), label, about, icon, look=look, enabled=enabled)
