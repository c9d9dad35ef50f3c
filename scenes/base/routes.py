"""Where a scene can ask to go. Scenes name each other only through these routes.

`scenes/directory.py` gives the scene for each. They are dataclasses without `__eq__` and
`__repr__`, because generating those would slow every start.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.dice import RollOff
    from game.match import Match
    from game.options import Options
    from game.players import Player
    from game.record import Occasion
    from scenes.base.table import Table
    from scenes.ui.widgets import Action


# These replace whatever is showing.


@dataclass(init=False, eq=False, repr=False)
class ToMenu:
    """To the menu, where the next game is set up."""


@dataclass(eq=False, repr=False)
class ToRollOff:
    """To the roll for who starts. The scene only shows `rounds`, which are rolled already."""

    table: Table
    rounds: RollOff


@dataclass(eq=False, repr=False)
class ToTable:
    """To the scene that the game is waiting for: the roll, a turn or the final scores."""

    table: Table
    counted: bool = False
    """True if the counting of the final scores has been shown already, and is to be skipped."""
    roll: bool = False
    """True if the next player's die is thrown at once."""


@dataclass(eq=False, repr=False)
class ToLesson:
    """To a lesson. They are numbered from 0."""

    number: int = 0


@dataclass(eq=False, repr=False)
class ToReview:
    """To the review of a game. Leaving it goes to `back`."""

    match: Match
    back: Route


@dataclass(eq=False, repr=False)
class ToPastGames:
    """To the cards of past games, newest first."""

    first: int = 0
    """How many newer games lie before the first one shown."""


@dataclass(init=False, eq=False, repr=False)
class ToAttract:
    """To the kiosk's demonstration."""


@dataclass(init=False, eq=False, repr=False)
class Quit:
    """End the program. A kiosk refuses it to guests."""


# These open as a page on top, until it goes `Back`.


@dataclass(eq=False, repr=False)
class Ask:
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


@dataclass(eq=False, repr=False)
class ToWhoStarts:
    """To ask who won a roll-off with a real die. The answer starts the game."""

    players: tuple[Player, ...]
    options: Options
    occasion: Occasion | None = None


@dataclass(eq=False, repr=False)
class ToPause:
    """To the pause menu of a game in progress."""

    table: Table


@dataclass(eq=False, repr=False)
class ToSeats:
    """To the list of a game's players, where one can sit out, come back or hand over."""

    table: Table


@dataclass(eq=False, repr=False)
class ToPlayer:
    """To edit the player in one seat. Comes back with `Action("players", all the players)`."""

    players: tuple[Player, ...]
    seat: int
    in_game: bool = False
    """True offers sitting out and handing over, in place of the inks and Remove player."""
    shared_dice: bool = False
    """True makes the page say that a helping hand has no effect."""


@dataclass(eq=False, repr=False)
class ToSides:
    """To pick each player's side of the table.

    Comes back with `Action("players", all the players)` once everyone has picked.
    """

    players: tuple[Player, ...]


@dataclass(eq=False, repr=False)
class ToKeyboard:
    """To edit `text`. Comes back with `Action(action, the new text)`, unless it is closed."""

    title: str
    text: str
    action: str


@dataclass(init=False, eq=False, repr=False)
class ToRules:
    """To the rules in pictures."""


@dataclass(eq=False, repr=False)
class ToHouseRules:
    """To the house rules. A kiosk refuses it to guests."""

    playable: bool = True
    """True gives the page a Play, which comes back with `Action("play", Variant.HOUSE_RULES)`."""


@dataclass(init=False, eq=False, repr=False)
class ToSettings:
    """To the settings. A kiosk refuses it to guests."""


@dataclass(init=False, eq=False, repr=False)
class ToThumb:
    """To measure the master thumb. Comes back with `Action("measured")`, unless it is closed."""


@dataclass(init=False, eq=False, repr=False)
class ToLessons:
    """To the list of lessons."""


@dataclass(eq=False, repr=False)
class ToPicture:
    """To save a picture of a game, with its scores."""

    match: Match


@dataclass(eq=False, repr=False)
class ToShare:
    """To share a game as a link or a file. Offer it only if `Allowed.share`."""

    match: Match


@dataclass(init=False, eq=False, repr=False)
class ToLanguages:
    """To the choice of language."""


@dataclass(eq=False, repr=False)
class ToLeaderboard:
    """To the kiosk's leaderboard for tonight."""

    after: Match | None = None
    """The game that has just ended, whose people may still put their names to it."""


@dataclass(init=False, eq=False, repr=False)
class ToStillPlaying:
    """To the kiosk's countdown, which asks a quiet table whether anyone is still there."""


@dataclass(init=False, eq=False, repr=False)
class ToPin:
    """To the PIN pad. The right PIN leads on to the host's page."""


@dataclass(eq=False, repr=False)
class ToNewPin:
    """To choose a PIN. Comes back with `Action("pin set")`, unless it is closed."""

    optional: bool = True
    """False leaves the page without a close button."""


@dataclass(init=False, eq=False, repr=False)
class ToHost:
    """To the page of the kiosk's host. It does not check the PIN: `ToPin` does."""


# The larger features have their routes in modules of their own, and each its own directory.


class SoloRoute:
    """Leads to a scene of `scenes/solo/`. See `solo_routes`."""


class PuzzleRoute:
    """Leads to a scene of `scenes/puzzles/`. See `puzzle_routes`."""


class NightRoute:
    """Leads to a scene of `scenes/night/`. See `night_routes`."""


# These open no scene of their own.


@dataclass(eq=False, repr=False)
class Instead:
    """Close this page, and then take `route`."""

    route: Route


@dataclass(eq=False, repr=False)
class Back:
    """Close this page, and hand `action`, if there is one, to `act` of the scene underneath."""

    action: Action | None = None


@dataclass(init=False, eq=False, repr=False)
class Stay:
    """Stay in this scene, whose buttons have changed, and ignore the rest of a double tap."""


Route = (
    ToMenu
    | ToRollOff
    | ToTable
    | ToLesson
    | ToReview
    | ToPastGames
    | ToAttract
    | Quit
    | Ask
    | ToWhoStarts
    | ToPause
    | ToSeats
    | ToPlayer
    | ToSides
    | ToKeyboard
    | ToRules
    | ToHouseRules
    | ToSettings
    | ToThumb
    | ToLessons
    | ToPicture
    | ToShare
    | ToLanguages
    | ToLeaderboard
    | ToStillPlaying
    | ToPin
    | ToNewPin
    | ToHost
    | SoloRoute
    | PuzzleRoute
    | NightRoute
    | Instead
    | Back
    | Stay
)
