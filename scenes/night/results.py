"""The host's list of results, and the page on which one is entered, corrected or struck out."""

from collections.abc import Iterator
from dataclasses import replace

from game.evening.evening import Evening
from scenes.base.context import Context
from scenes.base.list_page import PAGER, ListPage
from scenes.base.night_routes import ToResults, ToScores
from scenes.base.routes import Ask, Back, Route
from scenes.base.scene import Page
from scenes.input.events import Command
from scenes.language import _, with_count
from scenes.night.words import result_words
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.render.props import chip
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, RIGHT, Action, Button, Look, Panel, Picture, Text, Widget
from scenes.words import shortened

_MOST_DIGITS = 4


class Results(ListPage[ToResults]):
    """The results that stand, the latest first."""

    def panels(self) -> list[Panel]:
        return self.card(_("Results"), 740, self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        cup = self.context.evening.now.cup
        games = [each for each in enumerate(cup.games if cup else ()) if not each[1].void][::-1]
        foot, box = box.bottom(84)
        cells = box.grid(1, self.per_page, 8)
        for (index, game), cell in zip(self.shown(games), cells, strict=False):
            ink = self.context.evening.now.ink_of(game.names[0])
            yield Button(cell, Action("game", index), result_words(game.scores), ink=ink, size=26)
        pager, note = foot.right(PAGER)
        text = _("Pick a result to correct it, or to have the game played again.")
        yield Text(note, text, 25, theme.MUTED, Face.PLAIN, LEFT)
        yield from self.pager(pager, games)

    def act(self, action: Action) -> Route | None:
        return ToScores(action.value) if action.name == "game" else super().act(action)


class ScoresPage(Page[ToScores]):
    """A field for each player, and a pad of digits. A game under way fills in its scores so far."""

    for_host = takes_text = True

    def __init__(self, context: Context, route: ToScores) -> None:
        super().__init__(context, route)
        cup = context.evening.now.cup
        self._scores = dict.fromkeys(context.evening.now.table, 0)
        if cup and route.game is not None:
            self._scores = {each.name: each.points for each in cup.games[route.game].scores}
        elif found := context.evening.game_under_way():
            match = found[0]
            self._scores = {p.name: s for p, s in zip(match.players, match.scores, strict=True)}
        self._name = next(iter(self._scores), "")
        self._fresh = True
        """Whether the next digit replaces the chosen score."""

    def panels(self) -> list[Panel]:
        title = _("Enter the result") if self.route.game is None else _("Correct the result")
        return self.card(title, 560, self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        foot, box = box.bottom(104, 24)
        pad, fields = box.right(330, 24)
        evening = self.context.evening.now
        for (name, points), cell in zip(self._scores.items(), fields.grid(1, 4, 10), strict=False):
            mark, rest = cell.inset(14, 10).face(6).left(48, 10)
            number, label = rest.right(130)
            chosen = name == self._name
            colour = theme.ON_INK if chosen else theme.DARK
            face = (
                Picture(mark.centred(44, 44), chip, (evening.ink_of(name),)),
                Text(label, shortened(name), 32, colour, Face.SKETCH, LEFT),
                Text(number, str(points), 48, colour, Face.HEAVY, RIGHT),
            )
            yield Button(cell, Action("field", name), face=face, selected=chosen)
        *nine, erase, zero, following = pad.grid(3, 4, 8)
        for cell, digit in zip((*nine, zero), "1234567890", strict=True):
            yield Button(cell, Action("digit", digit), digit, size=44)
        yield Button(erase, Action("erase"), icon="erase", shortcut=Command.ERASE)
        yield Button(following, Action("next"), icon="next", shortcut=Command.NEXT)
        again, save = foot.grid(2, 1)
        if self.route.game is not None:
            yield Button(again, Action("replay"), _("Play it again"), look=Look.DANGER, size=30)
        yield Button(save, Action("save"), _("Save"), look=Look.MAIN, size=36, default=True)

    def type(self, text: str) -> None:
        for digit in filter("0123456789".__contains__, text):
            self.act(Action("digit", digit))
        # Enter should save, not press whichever digit had the focus.
        self.controls.forget_focus()

    def act(self, action: Action) -> Route | None:
        scores, evening, game = self._scores, self.context.evening.now, self.route.game
        match action:
            case Action("field", name):
                self._name, self._fresh = name, True
            case Action("next"):
                names = [*scores]
                self._name, self._fresh = names[(names.index(self._name) + 1) % len(names)], True
            case Action("digit", digit):
                digits = ("" if self._fresh else str(scores[self._name])) + digit
                scores[self._name], self._fresh = int(digits[:_MOST_DIGITS]), False
            case Action("erase"):
                scores[self._name], self._fresh = scores[self._name] // 10, False
            case Action("save"):
                return self._propose(evening.entering(game, scores), struck=0)
            case Action("replay") if evening.cup and game is not None:
                return self._propose(replace(evening, cup=evening.cup.replayed(game)), struck=1)
            case Action("keep", changed):
                self.context.evening.keep(changed)
                return Back()
        return super().act(action)

    def _propose(self, changed: Evening, struck: int) -> Route | None:
        """Keep the change, but ask first if it strikes out more games than the `struck` ones."""
        lost = len(self.context.evening.now.results) - len(changed.results) - struck
        keep = Action("keep", changed)
        if lost <= 0:
            return self.act(keep)
        text = with_count(
            "{count} later game followed from this result, and must be played again.",
            "{count} later games followed from this result, and must be played again.",
            lost,
        )
        return Ask(_("Change the result?"), text, _("Cancel"), _("Change it"), keep)
