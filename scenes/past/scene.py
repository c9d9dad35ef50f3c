"""Past games, a page at a time: look at one again, resume it, share it or delete it."""

import math
from collections.abc import Iterator
from concurrent.futures import Future
from typing import Any, NamedTuple

import pygame

from game.storage.document import RecordError
from game.storage.past import PastGame
from game.vectors import clamp
from scenes.base.context import Context
from scenes.base.routes import Ask, Route, Stay, ToMenu, ToPastGames, ToReview, ToShare
from scenes.base.start_game import open_game
from scenes.base.tabletop_scene import TabletopScene
from scenes.input.events import Command, Phase, Pointer
from scenes.language import _, said
from scenes.past import browsing, cards, empty
from scenes.past.browsing import GAME, Browsing, Touch
from scenes.past.cards import BAR, Grid
from scenes.past.header import DELETING, SHARING, header
from scenes.past.loader import Loader
from scenes.past.summary import Damage, Summary
from scenes.render import theme
from scenes.sound import Sound
from scenes.ui.controls import targets_of
from scenes.ui.icons import icon
from scenes.ui.layout import TOUCH, Box
from scenes.ui.widgets import Action, Art, Button, Look, Panel, Part, Slab, Widget
from scenes.words import short_names, why

_SLIDE = 160
"""How far from its place a new page starts, in layout units."""
_SETTLING = 18
_BADGES = {DELETING: ("trash", theme.REFUSED), SHARING: ("share", theme.TRAY)}


class _Request(NamedTuple):
    purpose: str
    game: PastGame
    future: Future[Any]


class PastGames(TabletopScene):
    """Pages of cards, newest first. A `Loader` reads only the games on the page in view."""

    controls: Browsing

    def __init__(self, context: Context, route: ToPastGames) -> None:
        super().__init__(context)
        context.facing = 0
        self.controls = Browsing(context.input)
        self.shelf = Loader(context.store, context.brush, context.workers)
        self._first = route.first
        """The page shown is the one that holds this game, whatever the window's size."""
        self._chosen: PastGame | None = None
        """The unfinished game whose card offers Resume and Review."""
        self._request: _Request | None = None
        self._choosing = ""
        """`DELETING` or `SHARING` while that is what a tap on a card does."""
        self._slide = self._notches = 0.0

    # What is in view

    @property
    def _grid(self) -> Grid:
        return cards.grid_of(self.context.screen)

    @property
    def _games(self) -> list[PastGame]:
        return self.shelf.games or []

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self._games) / len(self._grid.cells)))

    @property
    def _page(self) -> int:
        return int(clamp(self._first // len(self._grid.cells), 0, self._pages - 1))

    def in_view(self) -> list[PastGame]:
        count, page = len(self._grid.cells), self._page
        return self._games[page * count : (page + 1) * count]

    def _summary(self, game: PastGame) -> Summary | Damage | None:
        shown = self.shelf.shown.get(game.name)
        return shown.glance if shown else None

    def panels(self) -> list[Panel]:
        grid, (width, height) = self._grid, self.context.screen.units(self.context.screen.size)
        opening = self._request is not None and self._request.purpose != "delete"
        fixed = [
            *header(self.context, grid.header, self.shelf.games, self._choosing, opening=opening)
        ]
        if self._pages > 1:
            fixed += browsing.pager(grid.footer, self._page, self._pages)
        if self.shelf.games == []:
            fixed += empty.widgets(grid.area, self.shelf.trouble)
        placed = zip(grid.cells, self.in_view(), strict=False)
        sliding = tuple(widget for cell, game in placed for widget in self._card(cell, game))
        return [
            Panel(Box(self._slide, 0, width, height), sliding),
            Panel(Box(0, 0, width, height), tuple(fixed)),
            *self.not_saving(grid.header.centred(260, BAR)),
        ]

    def _card(self, cell: Box, game: PastGame) -> Iterator[Widget]:
        summary = self._summary(game)
        if game == self._chosen and isinstance(summary, Summary):
            words = cards.split(cell, len(summary.players))[1]
            row = words.centred(words.w, min(words.h, TOUCH + 32))
            # Resume is the wider, so it is the nearer to the focus that the card leaves behind.
            resume, review = row.left(row.w * 0.52, 10)
            yield Slab(cell, theme.MANILA, radius=18)
            yield Button(resume, Action("resume", game), _("Resume"), look=Look.MAIN, default=True)
            yield Button(review, Action("review", game), _("Review"), on_paper=True)
        else:
            face: list[Part] = [*cards.contents(self.context.painter, cell, game, summary)]
            if self._choosing:
                badge, (name, fill) = cell.inset(8).right(44)[0].top(44)[0], _BADGES[self._choosing]
                sign = Art(badge.inset(7), icon(name, theme.ON_INK))
                face += Slab(badge, fill, radius=22, depth=0, shadow=3), sign
            yield Button(cell, Action(GAME, game), face=tuple(face), default=not self._chosen)

    def draw_over(self, surface: pygame.Surface) -> None:
        for cell, game in zip(self._grid.cells, self.in_view(), strict=False):
            shown = self.shelf.shown.get(game.name)
            if shown and shown.thumbnail and isinstance(shown.glance, Summary):
                box = cards.split(cell, len(shown.glance.players))[0]
                room = box._replace(x=box.x + self._slide).pixels(self.context.screen.unit)
                place = shown.thumbnail.get_rect(center=room.center)
                # After a resize, the old one serves for as long as it fits.
                if room.inflate(4, 4).contains(place):
                    surface.blit(shown.thumbnail, place)

    # Turning pages

    def _turn_to(self, page: int, *, sliding: bool = True) -> None:
        page = int(clamp(page, 0, self._pages - 1))
        if page != self._page:
            if sliding and self.context.lively:
                self._slide = math.copysign(_SLIDE, page - self._page)
            self._first, self._chosen = page * len(self._grid.cells), None

    def scroll(self, notches: float) -> bool:
        # A touchpad sends a notch in many small parts.
        self._notches += notches
        whole = int(round(self._notches, 3))
        self._notches -= whole
        self._turn_to(self._page - whole)
        return True

    def command(self, command: Command) -> Route | None:
        if way := {Command.ZOOM_OUT: -1, Command.ZOOM_IN: 1}.get(command):
            self._turn_to(self._page + way * browsing.leap(self._pages))
        return None

    def point(self, pointer: Pointer) -> Route | None:
        at, controls = self.context.screen.units(pointer.at), self.controls
        track = browsing.track_of(self._grid.footer, self._pages)
        if pointer.phase is Phase.PRESS:
            # The latest contact counts, so a resting palm or a lost lift blocks nothing.
            card = browsing.card_at(at, targets_of(self.panels()))
            controls.touch = Touch(pointer.id, at, card, track.holds(at))
        if (touch := controls.touch) is None or touch.id != pointer.id:
            return None
        touch.follow(at)
        if touch.on_track:
            self._turn_to(browsing.page_at(at[0], track, self._pages), sliding=False)
        elif touch.travelled and self.context.lively:
            self._slide = touch.moved[0] * 0.6
        if pointer.phase is not Phase.LIFT:
            return None
        controls.touch = None
        if touch.card and not touch.travelled:
            self.context.play(Sound.TAP)
            return self.act(touch.card)
        self._chosen = None
        if not touch.on_track:
            self._turn_to(self._page + touch.pages)
        return None

    def interrupt(self) -> None:
        self.controls.touch, self._slide = None, 0

    # Opening and deleting

    def act(self, action: Action) -> Route | None:
        game = action.value
        match action.name:
            case "menu" if self.context.input.device.points or not (self._chosen or self._choosing):
                return ToMenu()
            case "menu":
                self._chosen, self._choosing = None, ""
            case "turn":
                self._turn_to(self._page + action.value)
            case "deleting" | "sharing" as name:
                self._chosen, self._choosing = None, "" if self._choosing == name else name
            case "open file":
                self.context.store.outlet.ask_for_file()
            case _ if self._request:
                pass
            case "game":
                return self._choose(game)
            case "delete" if self.context.allowed.delete_games:
                self._request = _Request("delete", game, self.shelf.delete(game))
            case "open" | "resume" | "review" | "share":
                self._request = _Request(action.name, game, self.shelf.open(game))
        return None

    def _choose(self, game: PastGame) -> Route | None:
        summary, self._chosen = self._summary(game), None
        if self._choosing == DELETING:
            return _question(game, summary)
        if isinstance(summary, Damage):
            return _unreadable(game, said(summary.cause))
        if self._choosing:
            return self.act(Action("share", game))
        if summary and not summary.winners:
            self._chosen = game
            return Stay()
        return self.act(Action("open", game))

    def _finish(self, request: _Request) -> Route | None:
        try:
            match = request.future.result()
        except RecordError as error:
            self.shelf.shown.pop(request.game.name, None)
            return _unreadable(request.game, why(error))
        except OSError as error:
            cause = _("The disk refused it: {cause}").format(cause=why(error))
            return Ask(_("The game was not deleted"), cause, _("OK"))
        if request.purpose == "delete":
            self._games.remove(request.game)
            return None
        if request.purpose == "share":
            return ToShare(match)
        if request.purpose == "open" and not match.over:
            # It was tapped before its card could tell.
            self._chosen = request.game
            return None
        back = ToPastGames(self._page * len(self._grid.cells))
        if request.purpose == "review":
            return ToReview(match, back)
        return open_game(self.context, match, back, self.shelf.folder / request.game.name)

    # Time

    @property
    def working(self) -> bool:
        return self.shelf.busy or self._request is not None

    @property
    def animating(self) -> bool:
        return self.just_changed or (self._slide != 0 and not self.controls.touch)

    def update(self, dt: float) -> Route | None:
        route, self.just_changed = None, self.shelf.collect()
        if self._request and self._request.future.done():
            request, self._request, self.just_changed = self._request, None, True
            route = self._finish(request)
        if not (self._games and self.context.allowed.delete_games):
            self._choosing = ""
        self.shelf.look_at(self.in_view(), self._grid.rooms)
        if self._slide and not self.controls.touch:
            slide = self._slide * math.exp(-_SETTLING * dt)
            self._slide, self.just_changed = slide if abs(slide) > 1 else 0, True
        return route

    def leave(self) -> None:
        self.shelf.close()


def _question(game: PastGame, summary: Summary | Damage | None) -> Ask:
    if isinstance(summary, Summary):
        names = ", ".join(short_names(summary.players))
        text = _("The game of {date} will be gone for good. Players: {names}")
        text = text.format(date=cards.date_of(game), names=names)
    else:
        text = _("The file {file} will be gone for good.").format(file=cards.file_name(game))
    return Ask(_("Delete this game?"), text, _("Cancel"), _("Delete"), Action("delete", game))


def _unreadable(game: PastGame, cause: str) -> Ask:
    text = _("The file {file} was left as it is. Cause: {cause}")
    text = text.format(file=cards.file_name(game), cause=cause)
    return Ask(_("This game cannot be opened"), text, _("OK"))
