"""The players of a game in progress, to pick one who sits out, comes back or hands over."""

from collections.abc import Iterator

from game.options import DiceRule
from scenes.base.routes import Route, ToPlayer, ToSeats, ToTable
from scenes.base.scene import Page
from scenes.language import _
from scenes.ui.layout import Box
from scenes.ui.pages import player_grid, player_grid_height
from scenes.ui.widgets import Action, Panel, Widget
from scenes.words import status_of


class Seats(Page[ToSeats]):
    """A button for each player, which opens their page. Its changes go to the game's director."""

    def panels(self) -> list[Panel]:
        return self.card(
            _("Players"), player_grid_height(len(self.route.table.inks)), self._widgets
        )

    def _widgets(self, box: Box) -> Iterator[Widget]:
        table = self.route.table
        statuses = [
            status_of(player, table.director.is_helped(seat)) or _("Playing")
            for seat, player in enumerate(table.match.players)
        ]
        return player_grid(box, table.names, table.inks, statuses)

    def act(self, action: Action) -> Route | None:
        table = self.route.table
        match action:
            case Action("seat", seat):
                shared = table.match.options.dice is not DiceRule.OWN
                return ToPlayer(table.match.players, seat, in_game=True, shared_dice=shared)
            case Action("players", players):
                table.director.reseat(players)
                return ToTable(table) if table.match.over else None
        return super().act(action)
