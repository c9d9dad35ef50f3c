"""The menu: who plays, and the games that one tap starts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from game.options import DiceRule
from scenes.base import routes
from scenes.base.context import Context
from scenes.base.routes import Route
from scenes.base.scene import Scene
from scenes.base.solo_routes import ToSolo
from scenes.base.start_game import before_quitting, before_replacing, resume, start_choice
from scenes.language import _, own_name, spoken
from scenes.menu import players, strip
from scenes.menu.features import Features
from scenes.menu.games import Games
from scenes.menu.layout import Places, places
from scenes.menu.poster import draw_poster
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.render.ready_made import ready_made
from scenes.render.tabletop import paint_table
from scenes.ui.icons import icon
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, RIGHT, Action, Art, Button, Look, Panel, Picture, Text, Widget
from scenes.words import round_of, stars_of_all, title_of

if TYPE_CHECKING:
    from game.match import Match

_ENTRANCE = 0.5
_WALNUT = "#653B22"


class Menu(Scene):
    """Edits the next game's players in the settings, and starts or continues a game."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.facing = 0
        context.stop_thinking()
        self._saved: Match | None = None
        self._age = 0.0
        self._offering = context.allowed.lessons_offer and not context.settings.lessons_offered

    @property
    def animating(self) -> bool:
        return self._age < _ENTRANCE

    def update(self, dt: float) -> Route | None:
        # Only the program's very first frame has a `dt` of 0. It must not wait for the disk.
        if dt and not self._age:
            self._saved = self.context.store.load_game()
            if self._offering:
                self.context.change(lessons_offered=True)
        self._age += dt
        return None

    @property
    def _starting(self) -> bool:
        """Whether this is the program's very first frame."""
        return not (self._age or self.context.input.time)

    def _games(self) -> Games:
        setup, context = self.context.settings.setup, self.context
        return Games(
            context.preferences.games(setup.players),
            setup.players,
            editing=context.allowed.settings,
            departing=setup.has_house_rules,
            leading=not self._saved,
            pictured=not self._starting,
        )

    def _places(self, games: Games) -> Places:
        board = self.context.leaderboard
        with_strip = self._offering or bool(board and board.night.standings)
        screen, resume, count = self.context.screen, bool(self._saved), len(self._tools())
        return places(screen, games, resume=resume, with_strip=with_strip, tool_count=count)

    def panels(self) -> list[Panel]:
        menu = Panel(self.context.screen.whole, tuple(self._widgets()), hasty=self._starting)
        return [menu, *self.not_saving()]

    def _widgets(self) -> Iterator[Widget]:
        games = self._games()
        at = self._places(games)
        yield from _title(at.title, pictured=games.pictured)
        yield from players.buttons(at.players, games.players)
        yield from games.widgets(at.games)
        if at.resume and self._saved:
            yield _continue_button(at.resume, self._saved)
        if at.strip and self._offering:
            yield from strip.offer(at.strip)
        elif at.strip:
            from scenes.base.guest_names import returning_names

            if names := returning_names(self.context, (each.name for each in games.players)):
                yield from strip.returning(at.strip, names)
        yield from self._features().widgets(at.features)
        for cell, (name, label, sign) in zip(at.tools, self._tools(), strict=True):
            on = name == "table" and self.context.settings.table_mode
            look = Look.PLAIN if on else Look.DARK
            yield Button(cell, Action(name), label, icon=sign, look=look, size=22, selected=on)

    def _features(self) -> Features:
        if self._starting:
            return Features(pictured=False)
        profile, today = self.context.progress.profile, self.context.today()
        stars = stars_of_all(profile.star_count) if profile.stars else ""
        return Features(True, stars, profile.puzzles.streak(today), today in profile.puzzles.days)

    def _tools(self) -> list[tuple[str, str, str]]:
        """The action, label and icon of each small button that is on offer."""
        allowed = self.context.allowed
        tools = [
            ("lessons", _("How to play"), "question", True),
            ("past", _("Past games"), "picture", True),
            ("settings", _("Settings"), "sliders", allowed.settings),
            ("tonight", _("Tonight"), "trophy", allowed.leaderboard),
            ("table", _("Table mode"), "table", True),
            ("language", own_name(spoken()), "globe", True),
            ("quit", _("Quit"), "power", allowed.quit),
        ]
        return [(name, label, sign) for name, label, sign, offered in tools if offered]

    def act(self, action: Action) -> Route | None:
        from scenes.base.night_routes import ToNight
        from scenes.base.puzzle_routes import ToDailyPuzzle

        setup, context = self.context.settings.setup, self.context
        match action:
            case Action("play", choice) if ask := before_replacing(
                self._saved if self._age else context.store.load_game(), choice
            ):
                return ask
            case Action("play" | "start", choice):
                return start_choice(context, setup.players, choice)
            case Action("continue") if self._saved:
                return resume(context, self._saved, is_saved=True)
            case Action("add"):
                context.change(setup=setup.with_seat())
            case Action("join", name):
                context.change(setup=setup.joined_by(name))
                # Another name takes this button's place, so a double tap must not reach it.
                return routes.Stay()
            case Action("decline"):
                self._offering = False
                # Continue or a player may take this button's place.
                return routes.Stay()
            case Action("players", seated):
                context.change(setup=replace(setup, players=seated))
            case Action("player", seat):
                games = context.preferences.games(setup.players).values()
                no_help = all(each.dice is not DiceRule.OWN for each in games)
                return routes.ToPlayer(setup.players, seat, shared_dice=no_help)
            case Action("quit") if context.store.failing and self._saved:
                return before_quitting()
        elsewhere: dict[str, Route] = {
            "house rules": routes.ToHouseRules(),
            "solo": ToSolo(),
            "daily": ToDailyPuzzle(routes.ToMenu()),
            "night": ToNight(),
            "lessons": routes.ToLessons(),
            "learn": routes.ToLesson(),
            "tonight": routes.ToLeaderboard(),
            "past": routes.ToPastGames(),
            "language": routes.ToLanguages(),
            "table": routes.ToSides(setup.players),
            "settings": routes.ToSettings(),
            "quit": routes.Quit(),
        }
        return elsewhere.get(action.name)

    def draw_under(self, surface: pygame.Surface) -> None:
        context = self.context
        if self._starting:
            # The first frame has every word and button. The wood, shadows and pictures follow it.
            surface.fill(_WALNUT)
            return
        paint_table(surface)
        if box := self._places(self._games()).poster:
            shown = self._age / _ENTRANCE if context.lively else 1
            area = box.inset(-16, -10).pixels(context.screen.unit)
            draw_poster(surface, context.brush, area, shown)


def _title(box: Box, *, pictured: bool) -> Iterator[Widget]:
    under, name = box.bottom(40, 0)
    motto, credit = under.inset(24, 0).left(under.w * 0.55)
    if pictured:
        yield Picture(name.inset(0, -4), ready_made, ("title", LEFT))
    yield Text(motto, _("Roll. Draw. Close the ring."), 30, face=Face.SKETCH, align=LEFT)
    yield Text(credit, _("A game by David McDonough"), 22, theme.MUTED, Face.PLAIN, RIGHT)


def _continue_button(box: Box, saved: Match) -> Button:
    words = box.inset(24, 10).face()
    label, detail = words.centred(min(words.w, 470), 126).top(84, 0)
    sign, label = label.left(64, 4)
    where = f"{title_of(saved)} · {round_of(saved)}"
    face = (
        Art(sign, icon("play", theme.DARK)),
        Text(label, _("Continue"), 64, theme.DARK, Face.SKETCH),
        Text(detail, where, 26, theme.DARK),
    )
    return Button(box, Action("continue"), look=Look.MAIN, default=True, face=face, radius=24)
