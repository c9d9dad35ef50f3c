"""A kiosk's idle pages about tonight, which take turns with the demonstration."""

from functools import partial

import pygame

from game.evening.summary import summary_of
from scenes.base.big_sheet import NOWHERE, SheetScene, Slide
from scenes.base.context import Context
from scenes.base.idle import IdleScene
from scenes.base.night_routes import ToBestRing, ToShow
from scenes.base.routes import Route
from scenes.night import poster
from scenes.night.slides import guests_slide, standings_slides, tournament_slides
from scenes.ui.widgets import Action, Button, Look

_SLIDE_SECONDS = 9.0


class Show(IdleScene, SheetScene):
    """Who is next or who has won, and then each page of the bracket or the standings."""

    def __init__(self, context: Context, route: ToShow) -> None:
        super().__init__(context)
        context.evening.refresh()
        context.evening.keep_time()
        self._route, self._age = route, 0.0
        self._evening = evening = context.evening.now
        self._ended = summary_of(evening) if evening.cup and not evening.running else None

    def slides(self) -> list[Slide]:
        context, evening = self.context, self._evening
        if not evening.cup:
            standings = standings_slides(summary_of(context.venue.night), self.room)
            guests = partial(guests_slide, evening)
            return [guests, *standings] if evening.guests or not standings else standings
        slides = tournament_slides(evening, context.evening.seconds, self.room)
        if self._ended:
            slides.insert(0, partial(poster.poster_slide, context.painter, self._ended, ""))
        return slides

    def paper(self, size: tuple[int, int]) -> pygame.Surface:
        if self.page or not self._ended:
            return super().paper(size)
        return poster.poster_paper(size, poster.party_inks(self._ended), self.context.screen.unit)

    def buttons(self) -> list[Button]:
        return [
            Button(NOWHERE, Action("play"), self.invitation, look=Look.MAIN, size=64, default=True)
        ]

    @property
    def animating(self) -> bool:
        return not self._age

    def update(self, dt: float) -> Route | None:
        self._age += dt
        if self._age < _SLIDE_SECONDS or self.touched:
            return None
        self.page, self._age = self.page + 1, 0
        return ToBestRing(self._route.demonstration) if self.page >= len(self.slides()) else None
