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
    from scenes.table import Table
    from scenes.ui.widgets import Action


# These replace whatever is showing.


@dataclass(eq=False, repr=False)
class ToMenu:
    pass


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


@dataclass(eq=False, repr=False)
class ToAttract:
    """To the kiosk's demonstration."""


@dataclass(eq=False, repr=False)
class Quit:
    pass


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


@dataclass(eq=False, repr=False)
class ToRules:
    pass


@dataclass(eq=False, repr=False)
class ToHouseRules:
    pass


@dataclass(eq=False, repr=False)
class ToSettings:
    pass


@dataclass(eq=False, repr=False)
class ToThumb:
    pass


@dataclass(eq=False, repr=False)
class ToLessons:
    pass


@dataclass(eq=False, repr=False)
class ToPicture:
    match: Match


@dataclass(eq=False, repr=False)
class ToLanguages:
    pass


@dataclass(eq=False, repr=False)
class ToLeaderboard:
    after: Match | None = None
    """The game that has just ended, whose people may still put their names to it."""


@dataclass(eq=False, repr=False)
class ToStillPlaying:
    pass


@dataclass(eq=False, repr=False)
class ToPin:
    """Asks for the PIN, and leads on to the host's page."""


@dataclass(eq=False, repr=False)
class ToNewPin:
    """Comes back with the action "pin set"."""

    optional: bool = True


@dataclass(eq=False, repr=False)
class ToHost:
    pass


@dataclass(eq=False, repr=False)
class Instead:
    """Close this page, and go there."""

    route: Route


@dataclass(eq=False, repr=False)
class Back:
    """Close this page, and hand an action to the scene underneath."""

    action: Action | None = None


@dataclass(eq=False, repr=False)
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
