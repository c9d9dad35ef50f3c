"""A night's end: the podium, and behind it the bracket or the standings."""

from contextlib import suppress
from functools import partial

import pygame

from game.evening.evening import Evening
from game.evening.summary import summary_of
from scenes.base.big_sheet import NOWHERE, SheetScene, Slide
from scenes.base.context import Context
from scenes.base.night_routes import ToDesk, ToEnding, ToNight, as_host
from scenes.base.routes import Route, Stay, ToMenu
from scenes.input.events import Command, Phase, Pointer
from scenes.language import _
from scenes.night import poster, saving
from scenes.night.slides import standings_slides, table_slides
from scenes.render.effects import Effect, Effects
from scenes.render.scraps import scraps, shower
from scenes.render.slices import SlicedJob
from scenes.sound import Sound
from scenes.ui.layout import TOUCH, Box
from scenes.ui.pages import CLOSE
from scenes.ui.widgets import Action, Button, Look, Panel

_SHOWER_SECONDS = 4.5


class Ending(SheetScene):
    """Tonight's tournament once it is over, or any earlier one."""

    def __init__(self, context: Context, route: ToEnding) -> None:
        super().__init__(context)
        self._route, self._summary = route, summary_of(route.source)
        self._is_tonights = route.source is context.evening.now
        self.backing = poster.champions_ink(self._summary)
        self._posing = False
        """True while the poster fills the screen, for a guest's camera."""
        self._effects = Effects()
        if not route.when:
            self._celebrate()

    def _celebrate(self) -> None:
        context, (width, height) = self.context, self.context.screen.size
        context.play(Sound.WIN)
        if context.lively:
            kinds = SlicedJob(scraps(poster.party_inks(self._summary), context.screen.unit))
            paint = shower(kinds, 140, ((0, -30), (width, -30)), (0, height), context.chance)
            self._effects.add(Effect(_SHOWER_SECONDS, paint))

    def slides(self) -> list[Slide]:
        source = self._route.source
        first = partial(poster.poster_slide, self.context.painter, self._summary, self._route.when)
        if isinstance(source, Evening):
            return [first, *table_slides(source, self.room)]
        return [first, *standings_slides(self._summary, self.room)]

    @property
    def sheet(self) -> Box:
        return self.context.screen.safe.inset(30) if self._posing else super().sheet

    def paper(self, size: tuple[int, int]) -> pygame.Surface:
        if self.page:
            return super().paper(size)
        return poster.poster_paper(size, poster.party_inks(self._summary), self.context.screen.unit)

    def panels(self) -> list[Panel]:
        if not self._posing:
            return super().panels()
        own = Box(0, 0, TOUCH, TOUCH)
        corner = self.context.screen.safe.inset(8).top(TOUCH)[0].right(TOUCH)[0]
        close = Button(own, CLOSE, icon="close", look=Look.DARK, shortcut=Command.BACK)
        return [super().panels()[0], Panel(corner, (close,))]

    def buttons(self) -> list[Button]:
        button = partial(Button, NOWHERE)
        back = _("Back") if self._route.back else _("Menu")
        buttons = [
            button(Action("menu"), back, icon="back", look=Look.DARK, shortcut=Command.BACK),
            button(Action("more"), _("More") if self.page else _("Standings"), icon="graph"),
        ]
        if self._is_tonights:
            buttons.append(button(Action("host"), _("For the host"), icon="sliders"))
        elif self._route.back or self.context.allowed.host_pages:
            buttons.append(button(Action("csv"), _("Save results"), icon="page"))
        keep = button(Action("picture"), _("Save picture"), look=Look.MAIN, size=44, default=True)
        return [*buttons, keep]

    def act(self, action: Action) -> Route | None:
        context = self.context
        self._effects.skip()
        match action.name:
            case "menu":
                return self._route.back or ToMenu()
            case "more":
                self.page = (self.page + 1) % len(self.slides())
            case "host":
                return as_host(context, ToNight(ToDesk()))
            case "csv":
                return saving.save_results(context, self._route.source)
            case "picture":
                return self._save_picture()
        return self._stop_posing()

    def _save_picture(self) -> Route:
        context = self.context
        content = poster.poster_png(context.brush, self._summary, self._route.when)
        if context.allowed.host_pages:
            return saving.hand_over(context, saving.PICTURES, ".png", content)
        # The host gets the file. A guest has no use for its name, or for word of a full disk.
        with suppress(OSError):
            context.store.outlet.hand_over(saving.PICTURES, saving.NAME, ".png", content)
        self.page, self._posing = 0, True
        return Stay()

    def _stop_posing(self) -> Route | None:
        was, self._posing = self._posing, False
        return Stay() if was else None

    def point(self, pointer: Pointer) -> Route | None:
        return self._stop_posing() if pointer.phase is Phase.LIFT else None

    def command(self, command: Command) -> Route | None:
        return self._stop_posing()

    @property
    def animating(self) -> bool:
        return bool(self._effects)

    def update(self, dt: float) -> Route | None:
        self._effects.update(dt)
        return None

    def draw_over(self, surface: pygame.Surface) -> None:
        self._effects.draw(surface, self.context.brush)
