"""Where a scene can ask to go. Scenes name each other only through these."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.dice import RollOff
    from game.options import Options
    from game.players import Player
    from scenes.table import Table
    from scenes.ui.widgets import Action


# These replace whatever is showing.


@dataclass(frozen=True)
class ToMenu:
    pass


@dataclass(frozen=True)
class ToRollOff:
    table: Table
    rounds: RollOff


@dataclass(frozen=True)
class ToTable:
    """To the roll, the drawing or the scoring: whichever the game is at."""

    table: Table


@dataclass(frozen=True)
class Quit:
    pass


# These open as a page on top, until it goes `Back`.


@dataclass(frozen=True)
class Ask:
    """A question. Only a yes comes back, as `action`. Without one, it is just a notice."""

    title: str
    text: str
    no: str
    yes: str = ""
    action: Action | None = None


@dataclass(frozen=True)
class ToWhoStarts:
    players: tuple[Player, ...]
    options: Options


@dataclass(frozen=True)
class ToPause:
    table: Table


@dataclass(frozen=True)
class ToSeats:
    table: Table


@dataclass(frozen=True)
class ToPlayer:
    """Comes back with the action "players"."""

    players: tuple[Player, ...]
    seat: int
    in_game: bool = False
    shared_dice: bool = False


@dataclass(frozen=True)
class ToSides:
    """Comes back with the action "players"."""

    players: tuple[Player, ...]


@dataclass(frozen=True)
class ToKeyboard:
    """Comes back with `action`, and the text as its value."""

    title: str
    text: str
    action: str


@dataclass(frozen=True)
class ToRules:
    pass


@dataclass(frozen=True)
class ToHouseRules:
    pass


@dataclass(frozen=True)
class ToSettings:
    pass


@dataclass(frozen=True)
class ToThumb:
    pass


@dataclass(frozen=True)
class Back:
    """Close this page, and hand an action to the scene underneath."""

    action: Action | None = None


@dataclass(frozen=True)
class Stay:
    """The same scene, with other buttons where the finger is."""


Route = (
    ToMenu
    | ToRollOff
    | ToTable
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
    | Back
    | Stay
)
