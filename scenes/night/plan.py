"""The host's set-up of a tournament, with how long it will take."""

from collections.abc import Iterator
from dataclasses import replace

from game.evening.plan import LEAGUE_LENGTHS, TIMES, Plan
from game.options import Mode
from game.tournament.tournament import TABLE_SIZES, Format
from scenes.base.context import Context
from scenes.base.night_routes import ToNight, ToPlan
from scenes.base.routes import Route
from scenes.base.scene import Page
from scenes.language import _
from scenes.night import words
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.pages import choices, stepper
from scenes.ui.widgets import LEFT, Action, Button, Look, Panel, Plate, Text, Widget
from scenes.words import mode_name

_ROW, _GAP = 74, 8
_FULL = 999
"""The step of the rounds that stands for the mode's own."""
_HOUR = 60


class PlanPage(Page[ToPlan]):
    """Giving the time that there is fits the other choices to it. Changing one of them lifts it."""

    for_host = True

    def __init__(self, context: Context, route: ToPlan) -> None:
        super().__init__(context, route)
        self._evening = context.evening.now
        self._count = max(2, len(self._evening.guests))
        self._wished_seats = self._evening.plan.seats
        self._plan = self._fitted(self._evening.plan)

    def _fitted(self, plan: Plan) -> Plan:
        return replace(plan, seats=self._wished_seats).fitted(self._count, self._evening.timings)

    def panels(self) -> list[Panel]:
        return self.card(_("Set up the tournament"), 780, self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        plan = self._plan
        row, box = box.top(84, 4)
        yield from choices(
            row, "format", [(each, words.format_name(each)) for each in Format], plan.format
        )
        row, box = box.top(104, 4)
        yield Text(row, words.format_rules(plan.format), 24, theme.MUTED, Face.PLAIN, LEFT)
        row, box = box.top(_ROW, 14)
        yield from choices(row, "mode", [(each, mode_name(each)) for each in Mode], plan.mode)
        rounds = plan.options(plan.seats).rounds
        limits = *plan.round_limits, _FULL
        limit = plan.rounds if plan.rounds in limits else _FULL
        settings = [
            ("seats", _("Players at a table"), TABLE_SIZES, plan.seats, str(plan.seats)),
            ("rounds", _("Rounds in a game"), limits, limit, str(rounds or _("No limit"))),
            ("minutes", _("Time available"), TIMES, plan.minutes, words.duration(plan.minutes)),
        ]
        if plan.format is Format.LEAGUE:
            games = plan.games_each
            settings.append(("games_each", _("Games each"), LEAGUE_LENGTHS, games, str(games)))
        rows, box = box.top(4 * (_ROW + _GAP) - _GAP)
        for (name, label, steps, value, shown), row in zip(
            settings, rows.grid(1, len(settings), _GAP), strict=True
        ):
            control, left = row.centred(row.w, _ROW).right(420)
            yield Text(left, label, 28, theme.MUTED, align=LEFT)
            yield from stepper(control, name, steps, value, shown)
        begin, note = box.right(270)
        yield from self._estimate(note)
        enough = len(self._evening.guests) > 1
        yield Button(
            begin,
            Action("begin"),
            _("Start"),
            look=Look.MAIN,
            size=44,
            enabled=enough,
            default=True,
        )

    def _estimate(self, box: Box) -> Iterator[Widget]:
        plan, timings = self._plan, self._evening.timings
        sizes = plan.sizes(self._count)
        minutes = plan.minutes_for(sizes, timings)
        basis = _("A guess, until a game has been played.")
        if timings:
            basis = _("Going by tonight’s games.")
        if plan.format is Format.WINNER_STAYS:
            games = words.games_count(max(1, (plan.minutes or _HOUR) // minutes))
            time = words.duration(plan.minutes or _HOUR)
            text = _("About {games} in {time}").format(games=games, time=time)
        else:
            games, time = words.games_count(len(sizes)), words.duration(minutes)
            text = _("{games}, about {time}").format(games=games, time=time)
            if 0 < plan.minutes < minutes:
                basis = _("Nothing shorter is possible. Try Winner stays.")
        above, below = box.inset(18, 10).top(box.h * 0.5, 0)
        yield Plate(box, theme.NOTE)
        yield Text(above, text, 38, theme.DARK, Face.SKETCH, LEFT)
        yield Text(below, basis, 24, theme.DARK, Face.PLAIN, LEFT)

    def act(self, action: Action) -> Route | None:
        plan, store = self._plan, self.context.evening
        match action:
            case Action("format" | "minutes" as name, value):
                self._plan = self._fitted(replace(plan, **{name: value}))
            case Action("mode", mode):
                self._plan = self._fitted(replace(plan, mode=mode, rounds=0))
            case Action("seats" | "games_each" | "rounds" as name, value):
                minutes = plan.minutes if plan.format is Format.WINNER_STAYS else 0
                self._plan = replace(plan, minutes=minutes, **{name: value % _FULL})
                self._wished_seats = self._plan.seats
            case Action("begin") if len(store.now.guests) > 1:
                store.keep(replace(store.now, plan=plan))
                # The draw comes from the die, so that --seed fixes it too.
                store.begin(int("".join(str(self.context.die()) for _throw in range(9))))
                return ToNight()
        return super().act(action)
