"""The roll-off with a real die: the players roll, and tell the game who won."""

from collections.abc import Iterator

from game.players import inks_of
from scenes.base.routes import Route, ToWhoStarts
from scenes.base.scene import Page
from scenes.base.start_game import start
from scenes.language import _
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.pages import player_grid, player_grid_height
from scenes.ui.widgets import LEFT, Action, Panel, Text, Widget
from scenes.words import short_names


class WhoStarts(Page[ToWhoStarts]):
    """A button for each player, which starts the game with that player first."""

    def panels(self) -> list[Panel]:
        return self.card(
            _("Who starts?"), 110 + player_grid_height(len(self.route.players)), self._widgets
        )

    def _widgets(self, box: Box) -> Iterator[Widget]:
        players = self.route.players
        words, box = box.top(96)
        text = _(
            "Everyone rolls the die. The highest starts, and those tied for highest roll again."
        )
        yield Text(words, text, 29, face=Face.PLAIN, align=LEFT, top=True)
        yield from player_grid(box, short_names(players), inks_of(players), [""] * len(players))

    def act(self, action: Action) -> Route | None:
        if action.name == "seat":
            route = self.route
            return start(self.context, route.players, route.options, action.value, route.occasion)
        return super().act(action)
