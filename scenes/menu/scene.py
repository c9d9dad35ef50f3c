"""The menu: who plays, which mode, and Play."""

import math
from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.match import Match
from game.options import SEAT_COUNTS, DiceRule
from game.players import inks_of
from game.settings import HouseRules, Setup
from scenes.base import routes
from scenes.base.context import Context
from scenes.base.guest_names import returning_names
from scenes.base.routes import Route
from scenes.base.scene import Scene
from scenes.base.start_game import before_quitting, before_replacing, laid_out, resume, start
from scenes.language import _, spoken
from scenes.menu import strip
from scenes.menu.poster import draw_poster
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.layout import GAP, Box
from scenes.ui.pages import not_saving
from scenes.ui.widgets import LEFT, Action, Button, Look, Panel, Text, Widget, upright
from scenes.words import describe, mode_words, round_of, short_names, status_of

_HEIGHT = 800
"""The controls' height in layout units, with one row of players."""
_PLAYER_ROW = 96
_ENTRANCE = 0.5


class Menu(Scene):
    """Edits the next game's `Setup` in the settings, and starts or continues a game."""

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
    def _setup(self) -> Setup:
        return self.context.settings.setup

    def _names(self) -> list[str]:
        return returning_names(self.context, (player.name for player in self._setup.players))

    def _poster_and_strip(self) -> tuple[Box, Box]:
        art = self._boxes()[0]
        below, above = art.bottom(strip.HEIGHT, 6)
        returning = self.context.leaderboard and self.context.leaderboard.night.standings
        return above if self._offering or returning else art, below

    def _boxes(self) -> tuple[Box, Box]:
        """The room for the poster, and the room for the controls."""
        safe = self.context.screen.safe.inset(36, 30)
        height = _HEIGHT + _PLAYER_ROW + GAP
        if self.context.screen.portrait:
            controls, art = safe.bottom(height, 20)
            return art, controls
        safe = safe.centred(min(safe.w, 2000), min(safe.h, 1100))
        controls, art = safe.right(800 if safe.w > 1500 else 740, min(70, safe.w / 30))
        return art.centred(art.w, min(art.h, art.w * 1.45)), controls.centred(controls.w, height)

    def panels(self) -> list[Panel]:
        box, below = self._boxes()[1], self._poster_and_strip()[1]
        panels = [Panel(box, tuple(self._widgets(upright(box, 0))))]
        if self._offering:
            panels.append(Panel(below, tuple(strip.offer(upright(below, 0)))))
        elif names := self._names():
            panels.append(Panel(below, tuple(strip.returning(upright(below, 0), names))))
        if self.context.store.failing:
            panels.append(not_saving(self.context.painter, self.context.screen.safe))
        return panels

    def _widgets(self, box: Box) -> Iterator[Widget]:
        setup, allowed = self._setup, self.context.allowed
        label, box = box.top(40, 6)
        yield Text(label, _("Players"), 28, theme.MUTED, align=LEFT)
        players, box = box.top(2 * _PLAYER_ROW + GAP if len(setup.players) > 3 else 130, 26)
        yield from self._players(players)

        label, box = box.top(40, 6)
        yield Text(label, _("Game"), 28, theme.MUTED, align=LEFT)
        row, box = box.top(160)
        modes = self.context.preferences.modes
        for cell, mode in zip(row.grid(len(modes), 1), modes, strict=True):
            name, about = mode_words(mode)
            yield Button(
                cell, Action("mode", mode), name, about, size=32, selected=mode is setup.mode
            )
        row, box = box.top(76)
        summary, table, house = row.grid(3, 1)
        if not allowed.settings:
            table, summary = row.right(house.w)
        yield Text(summary, describe(setup.options), 25, theme.MUTED, Face.PLAIN, LEFT)
        laid = self.context.settings.table_mode
        yield Button(table, Action("table"), _("Table mode"), size=26, selected=laid)
        if allowed.settings:
            changed = setup.house != HouseRules()
            yield Button(house, Action("house rules"), _("House rules"), size=26, selected=changed)

        row, box = box.bottom(96)
        yield from self._play_buttons(box.centred(box.w, min(box.h - 20, 156)))
        yield from self._bottom_row(row)

    def _bottom_row(self, row: Box) -> Iterator[Widget]:
        allowed = self.context.allowed
        leave, row = row.right(96) if allowed.quit else (row, row)
        language, row = row.right(96)
        lessons, past, settings = row.grid(3, 1)
        yield Button(lessons, Action("lessons"), _("How to play"), size=26)
        yield Button(past, Action("past"), _("Past games"), size=26)
        if allowed.settings:
            yield Button(settings, Action("settings"), _("Settings"), size=26)
        elif allowed.leaderboard:
            yield Button(settings, Action("tonight"), _("Tonight"), size=26)
        yield Button(language, Action("language"), spoken().upper(), icon="globe", size=20)
        if allowed.quit:
            yield Button(leave, Action("quit"), _("Quit"), icon="power", size=20)

    def _players(self, box: Box) -> Iterator[Widget]:
        players = self._setup.players
        count = len(players)
        if count <= 3:
            add, box = box.right(130)
            cells = [*box.grid(count, 1), add]
        else:
            cells = box.grid(min(4, math.ceil((count + 1) / 2)), 2)
        for seat, (name, ink) in enumerate(
            zip(short_names(players), inks_of(players), strict=True)
        ):
            detail = status_of(players[seat], players[seat].helped) or (
                _("Tap to change") if count == 2 else ""
            )
            yield Button(
                cells[seat],
                Action("player", seat),
                name,
                detail,
                ink=ink,
                size=32 if count <= 3 else 27,
            )
        if count < SEAT_COUNTS[-1]:
            yield Button(
                cells[count], Action("add"), _("Add"), icon="plus", size=22, look=Look.OUTLINED
            )

    def _play_buttons(self, box: Box) -> Iterator[Widget]:
        if saved := self._saved:
            new, box = box.right(box.grid(3, 1)[0].w)
            yield Button(
                box,
                Action("continue"),
                _("Continue"),
                round_of(saved),
                look=Look.MAIN,
                size=56,
                default=True,
            )
            yield Button(new, Action("play"), _("New game"), look=Look.OUTLINED, size=32)
        elif self._age:
            yield Button(box, Action("play"), _("Play"), look=Look.MAIN, size=60, default=True)

    def act(self, action: Action) -> Route | None:
        setup, context = self._setup, self.context
        match action:
            case Action("play") if ask := before_replacing(self._saved):
                return ask
            case Action("play" | "start"):
                return start(context, setup.players, laid_out(context, setup.options))
            case Action("continue") if self._saved:
                return resume(context, self._saved, is_saved=True)
            case Action("mode", mode):
                context.preferences.choose_mode(mode)
            case Action("add"):
                context.change(setup=setup.with_seat())
            case Action("join", name):
                context.change(setup=setup.joined_by(name))
                # Another name takes this button's place, so a double tap must not reach it.
                return routes.Stay()
            case Action("decline"):
                self._offering = False
            case Action("players", players):
                context.change(setup=replace(setup, players=players))
            case Action("player", seat):
                return routes.ToPlayer(
                    setup.players, seat, shared_dice=setup.options.dice is not DiceRule.OWN
                )
            case Action("quit") if context.store.failing and self._saved:
                return before_quitting()
        elsewhere: dict[str, Route] = {
            "house rules": routes.ToHouseRules(),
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
        brush, area = (
            self.context.brush,
            self._poster_and_strip()[0].pixels(self.context.screen.unit),
        )
        surface.fill(theme.TABLE)
        shown = self._age / _ENTRANCE if self.context.lively else 1
        draw_poster(surface, brush, area, shown)
