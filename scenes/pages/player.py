"""One player: their name and ink before a game, their seat during one, and a helping hand."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.options import SEAT_COUNTS
from game.players import Ink, Level, inks_of, with_ink
from scenes.base.context import Context
from scenes.base.routes import Back, Route, ToKeyboard, ToPlayer
from scenes.base.scene import Page
from scenes.language import _
from scenes.render import theme
from scenes.render.characters import Mood
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.pages import CLOSE
from scenes.ui.widgets import LEFT, Action, Button, Look, Panel, Part, Portrait, Text, Widget
from scenes.words import character_name, ink_name, level_name, short_names

_button = partial(Button, size=30)


class PlayerPage(Page[ToPlayer]):
    """Edits a copy of the players, and hands it back however the page is closed."""

    def __init__(self, context: Context, route: ToPlayer) -> None:
        super().__init__(context, route)
        self._players = route.players

    def panels(self) -> list[Panel]:
        title = short_names(self._players)[self.route.seat]
        return self.card(title, 780 if self.route.in_game else 766, self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        route, player = self.route, self._players[self.route.seat]
        row, box = box.top(104)
        yield _button(row, Action("rename"), _("Change name"), look=Look.OUTLINED, default=True)
        middle, box = box.top(214 if route.in_game else 200)
        yield from self._seat(middle) if route.in_game else self._inks(middle)
        grid, box = box.top(192)
        for cell, level in zip(grid.grid(3, 2), (None, *Level), strict=True):
            chosen = level is player.computer
            face = _level_face(cell, level, inks_of(self._players)[route.seat], chosen)
            yield Button(cell, Action("level", level), selected=chosen, face=face)
        row, box = box.top(108, 20)
        about = _("Their 1s and 2s are rolled again, and everyone can see it")
        if route.shared_dice:
            about = _("It has no effect with shared or even dice")
        helped, person = player.helped, not player.computer
        yield _button(
            row, Action("helped"), _("Helping hand"), about, switch=helped, enabled=person
        )
        done, box = box.right(box.w / 2 - 7)
        if not route.in_game:
            spare = len(self._players) > SEAT_COUNTS[0]
            yield _button(
                box, Action("remove"), _("Remove player"), look=Look.DANGER, enabled=spare
            )
        yield Button(done, Action("done"), _("Done"), size=32, look=Look.MAIN)

    def _inks(self, box: Box) -> Iterator[Widget]:
        own = inks_of(self._players)[self.route.seat]
        for cell, ink in zip(box.grid(4, 2), Ink, strict=True):
            yield Button(
                cell, Action("ink", ink), ink_name(ink), ink=ink, size=26, selected=ink is own
            )

    def _seat(self, box: Box) -> Iterator[Widget]:
        away = self._players[self.route.seat].away
        possible = away or sum(not player.away for player in self._players) > 1
        hand_over, sit_out = box.grid(1, 2)
        about = _("A latecomer takes this seat, with its ink and its score")
        yield _button(hand_over, Action("hand over"), _("Hand the seat over"), about)
        about = _("Their turns pass by themselves until they come back")
        yield _button(sit_out, Action("away"), _("Sit out"), about, switch=away, enabled=possible)

    def act(self, action: Action) -> Route | None:
        seat, players = self.route.seat, self._players
        match action:
            case Action("rename"):
                return ToKeyboard(_("Name"), players[seat].name, "named")
            case Action("hand over"):
                return ToKeyboard(_("Who takes this seat?"), "", "handed over")
            case Action("named", name):
                self._change(name=name)
            case Action("handed over", name):
                self._change(name=name, away=False, helped=False, computer=None)
            case Action("ink", ink):
                self._players = with_ink(players, seat, ink)
            case Action("level", level):
                self._change(computer=level)
            case Action("helped"):
                self._change(helped=not players[seat].helped)
            case Action("away"):
                self._change(away=not players[seat].away)
            case Action("remove"):
                return Back(Action("players", players[:seat] + players[seat + 1 :]))
            case Action("done" | CLOSE.name):
                return Back(Action("players", players))
        return None

    def _change(self, **changes: Any) -> None:
        players = list(self._players)
        players[self.route.seat] = replace(players[self.route.seat], **changes)
        self._players = tuple(players)


def _level_face(box: Box, level: Level | None, ink: Ink, chosen: bool) -> tuple[Part, ...]:
    """Who would take the seat. Only the one that is chosen wears the seat's ink."""
    figure, words = box.face().inset(6, 2).left(80, 6)
    name, about = words.inset(0, 4).top(words.h * 0.5, 0)
    mood = Mood.CHEERING if chosen else Mood.CALM
    return (
        Portrait(figure, level, ink if chosen or not level else None, mood),
        Text(name, level_name(level), 27, align=LEFT),
        Text(
            about,
            character_name(level) if level else _("At the table"),
            22,
            theme.MUTED,
            Face.PLAIN,
            LEFT,
        ),
    )
