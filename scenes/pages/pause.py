"""The pause menu."""

from collections.abc import Iterator
from functools import partial

from game.kinds import Exit
from game.kiosk.night import is_too_early
from scenes.base import routes
from scenes.base.night_routes import ToDesk, ToNight, as_host
from scenes.base.routes import Ask, Back, Route, ToPause
from scenes.base.scene import Page
from scenes.base.start_game import before_restarting, is_lost_duel
from scenes.input.events import Command
from scenes.language import _
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Look, Panel, Widget


class Pause(Page[ToPause]):
    """The rules, the seats and the settings during a game, and the ways to end or leave it."""

    def panels(self) -> list[Panel]:
        height = 610 if self.context.allowed.share else 490
        return self.card(_("Paused"), height, self._widgets, width=760)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        resume, box = box.top(116, 20)
        yield Button(
            resume,
            Action("resume"),
            _("Resume"),
            look=Look.MAIN,
            size=44,
            default=True,
            shortcut=Command.PAUSE,
        )
        table, allowed, button = self.route.table, self.context.allowed, partial(Button, size=30)
        if allowed.share:
            share, box = box.top(106)
            yield button(share, Action("share"), _("Share this game"), icon="share")
        rules, seats, sides, settings, end, leave = box.grid(2, 3)
        yield button(rules, Action("rules"), _("Rules"), icon="question")
        if Exit.NIGHT in table.kind.exits:
            yield button(seats, Action("host"), _("For the host"), icon="sliders")
        else:
            open_seats = table.kind.open_seats
            yield button(seats, Action("seats"), _("Players"), icon="people", enabled=open_seats)
        table_mode = self.context.settings.table_mode
        yield button(sides, Action("sides"), _("Table mode"), icon="table", selected=table_mode)
        if allowed.settings:
            yield button(settings, Action("settings"), _("Settings"), icon="sliders")
        elif allowed.leaderboard:
            yield button(settings, Action("tonight"), _("Tonight"), icon="trophy")
        if table.challenge:
            yield button(end, Action("restart"), _("Restart"), icon="first")
        else:
            yield button(end, Action("end"), _("End game"), icon="flag", look=Look.DANGER)
        yield button(leave, Action("leave"), _("Leave"), icon="back")

    def act(self, action: Action) -> Route | None:
        table = self.route.table
        match action:
            case Action("restart") if table.challenge:
                return before_restarting(self.context, table.challenge, table.match.players[0].name)
            case Action("end"):
                text = self._cost_of_ending()
                ask = Ask(_("End the game now?"), text, _("Play on"), _("End game"), Action("stop"))
                return ask if table.kind.ends_early else as_host(self.context, ask)
            case Action("stop"):
                table.director.stop()
                return routes.ToTable(table)
            case Action("leave") if self.context.store.failing and self.context.allowed.quit:
                text = _("This game could not be saved. It is lost if you quit from the menu.")
                return Ask(_("Leave the game?"), text, _("Play on"), _("Leave"), Action("menu"))
            case Action("players", players):
                table.director.reseat(players)
        elsewhere: dict[str, Route] = {
            "resume": Back(),
            "rules": routes.ToRules(),
            "seats": routes.ToSeats(table),
            "sides": routes.ToSides(table.match.players),
            "settings": routes.ToSettings(),
            "share": routes.ToShare(table.match),
            "tonight": routes.ToLeaderboard(),
            "host": as_host(self.context, ToNight(ToDesk())),
            "leave": ToNight() if Exit.NIGHT in table.kind.exits else routes.ToMenu(),
            "menu": routes.ToMenu(),
        }
        return elsewhere.get(action.name) or super().act(action)

    def _cost_of_ending(self) -> str:
        table = self.route.table
        if not table.kind.ends_early:
            return _("The scores are counted as they stand, and go into the tournament.")
        if self.context.leaderboard and is_too_early(table.match):
            return _(
                "It is too early for a win on tonight’s leaderboard, unless the sheet is "
                "full. The points count."
            )
        if is_too_early(table.match) and is_lost_duel(table.match):
            return _("Ending it now goes on your record as a loss.")
        return _("The scores are counted as they stand. This cannot be undone.")
