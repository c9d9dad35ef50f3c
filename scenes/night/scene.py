"""The screen of a game night: the guest list before the draw, and then the call of each table."""

from functools import partial

from game.kinds import TOURNAMENT
from game.tournament.tournament import Format
from scenes.base import night_routes as routes
from scenes.base.big_sheet import NOWHERE, SheetScene, Slide
from scenes.base.context import Context
from scenes.base.idle import is_awaited
from scenes.base.routes import Route, ToKeyboard, ToMenu
from scenes.base.start_game import laid_out, open_game, resume, start
from scenes.input.events import Command
from scenes.language import _
from scenes.night.guest_steps import sign_up
from scenes.night.slides import guests_slide, time_note, tournament_slides
from scenes.sound import Sound
from scenes.ui.widgets import Action, Button, Look


class NightScene(SheetScene):
    """Follows the evening as the host's pages change it, and gives way to `Ending` at its end."""

    def __init__(self, context: Context, route: routes.ToNight) -> None:
        super().__init__(context)
        context.stop_thinking()
        self._store, self._page_to_open = context.evening, route.page
        self._seen: object = None
        """The evening as of the last update."""
        self._note = ""
        self.takes_files = context.allowed.open_files

    def slides(self) -> list[Slide]:
        evening = self._store.now
        if not evening.cup:
            return [partial(guests_slide, evening)]
        return tournament_slides(evening, self._store.seconds, self.room)

    def state(self) -> object:
        return self._store.now, self._note

    def buttons(self) -> list[Button]:
        evening = self._store.now
        button = partial(Button, NOWHERE, size=26)
        main = partial(Button, NOWHERE, look=Look.MAIN, size=48, default=True)
        menu = button(Action("menu"), _("Menu"), icon="back", look=Look.DARK, shortcut=Command.BACK)
        host = button(Action("host"), _("For the host"), icon="sliders")
        if not evening.cup:
            enough = len(evening.guests) > 1
            draw = button(Action("plan"), _("Start the tournament"), icon="trophy", enabled=enough)
            return [menu, host, draw, main(Action("sign up"), _("Sign up"), icon="pencil")]
        is_queue = evening.cup.format is Format.WINNER_STAYS
        tables = _("Bracket") if evening.cup.format is Format.KNOCKOUT else _("Standings")
        join = [button(Action("sign up"), _("Join the queue"), icon="plus")] if is_queue else []
        return [
            menu,
            host,
            button(Action("more"), _("More") if self.page else tables, icon="graph"),
            button(Action("missing"), _("Not here?"), icon="clock"),
            *join,
            main(Action("start"), _("Continue") if evening.ticket else _("Play"), icon="play"),
        ]

    def act(self, action: Action) -> Route | None:
        context = self.context
        match action:
            case Action("more"):
                self.page = (self.page + 1) % len(self.slides())
            case Action("named", name):
                return sign_up(context, name)
            case Action("start"):
                return self._start()
        elsewhere: dict[str, Route] = {
            "menu": ToMenu(),
            "host": routes.as_host(context, routes.ToDesk()),
            "plan": routes.as_host(context, routes.ToPlan()),
            "sign up": ToKeyboard(_("Your name, or your team’s"), "", "named"),
            "missing": routes.ToMissing(),
        }
        return elsewhere.get(action.name)

    def _start(self) -> Route | None:
        context, evening = self.context, self._store.refresh()
        if not (table := evening.table):
            return None
        if found := self._store.game_under_way():
            match, file = found
            if file:
                return open_game(context, match, routes.ToNight(), file)
            return resume(context, match, is_saved=True)
        options = laid_out(context, evening.plan.options(len(table)))
        return start(context, evening.players(table), options, None, self._store.issue_ticket())

    def take_file(self, file: str) -> Route | None:
        return routes.ToGuests(file)

    @property
    def working(self) -> bool:
        evening = self._store.now
        return evening.running and evening.plan.format is Format.WINNER_STAYS

    def update(self, dt: float) -> Route | None:
        if page := self._page_to_open:
            self._page_to_open = None
            return page
        self._store.keep_time()
        evening, before = self._store.now, self._note
        self._note = time_note(evening, self._store.seconds) if self.working else ""
        self.just_changed = self._note != before
        if evening is not self._seen:
            self._seen, self.page = evening, 0
            self._put_away_a_stale_game()
            if evening.running:
                self.context.play(Sound.TURN)
        return routes.ToNight() if evening.cup and not evening.running else None

    def _put_away_a_stale_game(self) -> None:
        """One that the host has settled, so that the menu does not offer to continue it."""
        saved = self.context.store.load_game()
        if saved and saved.occasion.kind == TOURNAMENT.word and not is_awaited(self.context, saved):
            self.context.store.shelve()
