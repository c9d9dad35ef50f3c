"""Where a scene can ask to go. Scenes name each other only through these.

They are bare dataclasses because generating the other methods would slow every start.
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
    from scenes.base.table import Table
    from scenes.ui.widgets import Action


# These replace whatever is showing.


@dataclass(init=False, eq=False, repr=False)
class ToMenu:
    """To the menu."""


@dataclass(eq=False, repr=False)
class ToRollOff:
    table: Table
    rounds: RollOff


@dataclass(eq=False, repr=False)
class ToTable:
    """To the roll, the drawing or the scoring: whichever the game is at."""

    table: Table
    counted: bool = False
    """The final count has been shown already."""


@dataclass(eq=False, repr=False)
class ToLesson:
    number: int = 0


@dataclass(eq=False, repr=False)
class ToReview:
    match: Match
    back: Route


@dataclass(eq=False, repr=False)
class ToPastGames:
    first: int = 0
    """How many newer games lie before the first one shown."""


@dataclass(init=False, eq=False, repr=False)
class ToAttract:
    """To the kiosk's demonstration."""


@dataclass(init=False, eq=False, repr=False)
class Quit:
    """End the program."""


# These open as a page on top, until it goes `Back`.


@dataclass(eq=False, repr=False)
class Ask:
    """A question. Only a yes comes back, as `action`. Without one, it is just a notice."""

    title: str
    text: str
    no: str
    yes: str = ""
    action: Action | None = None
    then: Callable[[], Route] | None = None
    """In place of `action`, where no scene asked: what a yes does."""


@dataclass(eq=False, repr=False)
class ToWhoStarts:
    players: tuple[Player, ...]
    options: Options


@dataclass(eq=False, repr=False)
class ToPause:
    table: Table


@dataclass(eq=False, repr=False)
class ToSeats:
    table: Table


@dataclass(eq=False, repr=False)
class ToPlayer:
    """Comes back with the action "players"."""

    players: tuple[Player, ...]
    seat: int
    in_game: bool = False
    shared_dice: bool = False


@dataclass(eq=False, repr=False)
class ToSides:
    """Comes back with the action "players"."""

    players: tuple[Player, ...]


@dataclass(eq=False, repr=False)
class ToKeyboard:
    """Comes back with `action`, and the text as its value."""

    title: str
    text: str
    action: str


@dataclass(init=False, eq=False, repr=False)
class ToRules:
    """The rules in pictures."""


@dataclass(init=False, eq=False, repr=False)
class ToHouseRules:
    """The next game's options."""


@dataclass(init=False, eq=False, repr=False)
class ToSettings:
    """The settings."""


@dataclass(init=False, eq=False, repr=False)
class ToThumb:
    """Measuring the master thumb."""


@dataclass(init=False, eq=False, repr=False)
class ToLessons:
    """The list of lessons."""


@dataclass(eq=False, repr=False)
class ToPicture:
    match: Match


@dataclass(init=False, eq=False, repr=False)
class ToLanguages:
    """The choice of language."""


@dataclass(eq=False, repr=False)
class ToLeaderboard:
    after: Match | None = None
    """The game that has just ended, whose people may still put their names to it."""


@dataclass(init=False, eq=False, repr=False)
class ToStillPlaying:
    """A kiosk's question to a quiet table."""


@dataclass(init=False, eq=False, repr=False)
class ToPin:
    """Asks for the PIN, and leads on to the host's page."""


@dataclass(eq=False, repr=False)
class ToNewPin:
    """Comes back with the action "pin set"."""

    optional: bool = True


@dataclass(init=False, eq=False, repr=False)
class ToHost:
    """The host's page."""


@dataclass(eq=False, repr=False)
class Instead:
    """Close this page, and go there."""

    route: Route


@dataclass(eq=False, repr=False)
class Back:
    """Close this page, and hand an action to the scene underneath."""

    action: Action | None = None


@dataclass(init=False, eq=False, repr=False)
class Stay:
    """The same scene, with other buttons where the finger is."""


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
    | ToLanguages
    | ToLeaderboard
    | ToStillPlaying
    | ToPin
    | ToNewPin
    | ToHost
    | Instead
    | Back
    | Stay
)
