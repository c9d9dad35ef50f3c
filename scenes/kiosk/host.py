"""The host's page, behind the PIN. While it is open, changes are saved for every group."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.options import Mode
from game.settings import COUNTDOWNS, IDLE_TIMES, TURN_TIMES, VOLUMES
from scenes.base import routes
from scenes.base.context import Context
from scenes.base.idle import before_a_new_night, end_the_night
from scenes.base.night_routes import ToDesk, ToGuests, ToNight
from scenes.base.routes import Route, ToHost
from scenes.base.scene import Page
from scenes.language import _
from scenes.render import theme
from scenes.sound import Sound
from scenes.ui.layout import Box
from scenes.ui.pages import stepper
from scenes.ui.widgets import LEFT, Action, Button, Look, Panel, Text, Widget
from scenes.words import clock_time, mode_name

_ROW, _GAP, _LABEL = 76, 9, 300


class HostPage(Page[ToHost]):
    """The kiosk's modes, timers and volume, and the way to all else that only the host may do."""

    for_host = takes_files = True

    def __init__(self, context: Context, route: ToHost) -> None:
        super().__init__(context, route)
        context.hosting = True

    def leave(self) -> None:
        self.context.hosting = False

    def take_file(self, file: str) -> Route | None:
        return ToNight(ToGuests(file))

    def panels(self) -> list[Panel]:
        return self.card(_("For the host"), 776, self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        settings = self.context.settings
        hosting = settings.hosting
        row, box = box.top(_ROW, _GAP)
        for cell, mode in zip(row.grid(len(Mode), 1, _GAP), Mode, strict=True):
            offered = mode in hosting.modes
            last = offered and len(hosting.modes) == 1
            action = Action("offer", mode)
            yield Button(cell, action, mode_name(mode), size=26, switch=offered, enabled=not last)
        for name, label, steps in (
            ("idle_between_games", _("Demonstration after"), IDLE_TIMES),
            ("idle_in_game", _("“Still playing?” after"), IDLE_TIMES),
            ("countdown", _("Time to answer it"), COUNTDOWNS),
            ("turn", _("Time for a turn"), TURN_TIMES),
        ):
            row, box = box.top(_ROW, _GAP)
            seconds = getattr(hosting, name)
            shown = clock_time(seconds) if seconds else _("No limit")
            yield from _setting(row, label, name, steps, seconds, shown)
        row, box = box.top(_ROW, 24)
        volume = 0 if settings.muted else settings.volume
        shown = _("{share}%").format(share=volume)
        yield from _setting(row, _("Volume"), "volume", tuple(VOLUMES), volume, shown)
        yield from self._buttons(box)

    def _buttons(self, box: Box) -> Iterator[Widget]:
        context, button = self.context, partial(Button, size=26)
        row, box = box.top(86, _GAP)
        offer, keep = row.left(row.grid(3, 1, _GAP)[0].w, _GAP)
        label, any_rules = _("Offer house rules"), context.settings.setup.has_house_rules
        offered = any_rules and context.settings.hosting.house_rules
        yield button(offer, Action("offer house rules"), label, switch=offered, enabled=any_rules)
        about = _("The menu’s players, table mode and language")
        differs = context.preferences.differs_from_defaults
        yield button(keep, Action("keep"), _("Start every group like this"), about, enabled=differs)
        upper, lower = box.grid(1, 2, _GAP)
        desk, rules, settings, pin = upper.grid(4, 1, _GAP)
        night, leave, close = lower.grid(3, 1, _GAP)
        yield button(desk, Action("desk"), _("Game night"), look=Look.MAIN)
        yield button(rules, Action("house rules"), _("House rules"))
        yield button(settings, Action("settings"), _("Settings"))
        yield button(pin, Action("pin"), _("Change the PIN"))
        played = bool(context.venue.night.standings or context.evening.now.guests)
        yield button(night, Action("night"), _("New night"), enabled=played)
        yield button(leave, Action("leave"), _("Leave kiosk mode"), look=Look.DANGER)
        yield button(close, Action("quit"), _("Quit"), look=Look.DANGER)

    def act(self, action: Action) -> Route | None:
        context, hosting = self.context, self.context.settings.hosting
        match action:
            case Action("offer", mode):
                modes = tuple(each for each in Mode if (each in hosting.modes) != (each is mode))
                context.change(hosting=replace(hosting, modes=modes))
            case Action("offer house rules"):
                context.change(hosting=replace(hosting, house_rules=not hosting.house_rules))
            case Action("idle_between_games" | "idle_in_game" | "countdown" | "turn" as name, time):
                context.change(hosting=replace(hosting, **{name: time}))
            case Action("volume", volume):
                context.change(volume=volume, muted=False)
                context.play(Sound.POINT)
            case Action("house rules"):
                # The host edits the saved rules, which those in force may have left behind:
                # they lose their sheet and rounds while their mode is not on offer.
                context.change(setup=context.preferences.hosts_setup())
            case Action("keep"):
                context.keep_as_defaults()
            case Action("night"):
                return before_a_new_night(Action("new night"))
            case Action("new night"):
                return end_the_night(context)
            case Action("leave"):
                context.unlock()
                return routes.ToMenu()
        elsewhere: dict[str, Route] = {
            "desk": ToNight(ToDesk()),
            "house rules": routes.ToHouseRules(playable=False),
            "settings": routes.ToSettings(),
            "pin": routes.ToNewPin(),
            "quit": routes.Quit(),
        }
        return elsewhere.get(action.name) or super().act(action)


def _setting(
    row: Box, label: str, name: str, steps: tuple[int, ...], value: int, shown: str
) -> Iterator[Widget]:
    control, words = row.right(_LABEL + 90)
    yield Text(words, label, 28, theme.MUTED, align=LEFT)
    yield from stepper(control, name, steps, value, shown)
