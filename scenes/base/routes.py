"""Where a scene can ask to go. Scenes name each other only through these routes.

`scenes/directory.py` gives the scene for each.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, dataclass_transform

if TYPE_CHECKING:
    from game.dice import RollOff
    from game.match import Match
    from game.options import Options
    from game.players import Player
    from game.record import Occasion
    from scenes.base.table import Table
    from scenes.ui.widgets import Action


@dataclass_transform(eq_default=False)
class Route:
    """The base of every route. A subclass that has fields is made a dataclass.

    It gets no `__eq__` and no `__repr__`, because generating those would slow every start.
    """

    def __init_subclass__(cls) -> None:
        if cls.__annotations__:
            dataclass(cls, eq=False, repr=False)


# These replace whatever is showing.


class ToMenu(Route):
    """To the menu, where the next game is set up."""


class ToRollOff(Route):
    """To the roll for who starts. The scene only shows `rounds`, which are rolled already."""

    table: Table
    rounds: RollOff


class ToTable(Route):
    """To the scene that the game is waiting for: the roll, a turn or the final scores."""

    table: Table
    counted: bool = False
    """True if the counting of the final scores has been shown already, and is to be skipped."""
    roll: bool = False
    """True if the next player's die is thrown at once."""


class ToLesson(Route):
    """To a lesson. They are numbered from 0."""

    number: int = 0


class ToReview(Route):
    """To the review of a game. Leaving it goes to `back`."""

    match: Match
    back: Route


class ToPastGames(Route):
    """To the cards of past games, newest first."""

    first: int = 0
    """How many newer games lie before the first one shown."""


class ToAttract(Route):
    """To the kiosk's demonstration."""


class Quit(Route):
    """End the program. A kiosk refuses it to guests."""


# These open as a page on top, until it goes `Back`.


class Ask(Route):
    """A question, with the labels of its two answers. With no `action` or `then`, it is a notice.

    A notice has only the `no` button. A no, like closing the page, hands nothing back.
    """

    title: str
    text: str
    no: str
    yes: str = ""
    action: Action | None = None
    """Handed to the scene underneath on a yes."""
    then: Callable[[], Route] | None = None
    """Called on a yes, for the route to take. For a question that no scene is waiting on."""


class ToWhoStarts(Route):
    """To ask who won a roll-off with a real die. The answer starts the game."""

    players: tuple[Player, ...]
    options: Options
    occasion: Occasion | None = None


class ToPause(Route):
    """To the pause menu of a game in progress."""

    table: Table


class ToSeats(Route):
    """To the list of a game's players, where one can sit out, come back or hand over."""

    table: Table


class ToPlayer(Route):
    """To edit the player in one seat. Comes back with `Action("players", all the players)`."""

    players: tuple[Player, ...]
    seat: int
    in_game: bool = False
    """True offers sitting out and handing over, in place of the inks and Remove player."""
    shared_dice: bool = False
    """True makes the page say that a helping hand has no effect."""


class ToSides(Route):
    """To pick each player's side of the table.

    Comes back with `Action("players", all the players)` once everyone has picked.
    """

    players: tuple[Player, ...]


class ToKeyboard(Route):
    """To edit `text`. Comes back with `Action(action, the new text)`, unless it is closed."""

    title: str
    text: str
    action: str


class ToRules(Route):
    """To the rules in pictures."""


class ToHouseRules(Route):
    """To the house rules. A kiosk refuses it to guests."""

    playable: bool = True
    """True gives the page a Play, which comes back with `Action("play", Variant.HOUSE_RULES)`."""


class ToSettings(Route):
    """To the settings. A kiosk refuses it to guests."""


class ToThumb(Route):
    """To measure the master thumb. Comes back with `Action("measured")`, unless it is closed."""


class ToLessons(Route):
    """To the list of lessons."""


class ToPicture(Route):
    """To save a picture of a game, with its scores."""

    match: Match


class ToShare(Route):
    """To share a game as a link or a file. Offer it only if `Allowed.share`."""

    match: Match


class ToLanguages(Route):
    """To the choice of language."""


class ToLeaderboard(Route):
    """To the kiosk's leaderboard for tonight."""

    after: Match | None = None
    """The game that has just ended, whose people may still put their names to it."""


class ToStillPlaying(Route):
    """To the kiosk's countdown, which asks a quiet table whether anyone is still there."""


class ToPin(Route):
    """To the PIN pad. The right PIN leads on to the host's page."""


class ToNewPin(Route):
    """To choose a PIN. Comes back with `Action("pin set")`, unless it is closed."""

    optional: bool = True
    """False leaves the page without a close button."""


class ToHost(Route):
    """To the page of the kiosk's host. It does not check the PIN: `ToPin` does."""


# The larger features have their routes in modules of their own, and each its own directory.


class SoloRoute(Route):
    """Leads to a scene of `scenes/solo/`. See `solo_routes`."""


class PuzzleRoute(Route):
    """Leads to a scene of `scenes/puzzles/`. See `puzzle_routes`."""


class NightRoute(Route):
    """Leads to a scene of `scenes/night/`. See `night_routes`."""


# These open no scene of their own.


class Instead(Route):
    """Close this page, and then take `route`."""

    route: Route


class Back(Route):
    """Close this page, and hand `action`, if there is one, to `act` of the scene underneath."""

    action: Action | None = None


class Stay(Route):
    """Stay in this scene, whose buttons have changed, and ignore the rest of a double tap."""
