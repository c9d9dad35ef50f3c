"""The routes of a game night. `scenes/night/directory.py` gives the scene for each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scenes.base.routes import NightRoute, Route

if TYPE_CHECKING:
    from game.evening.evening import Evening
    from game.kiosk.night import Night
    from scenes.base.context import Context
    from scenes.base.table import Table


# These replace whatever is showing.


class ToNight(NightRoute):
    """To tonight's tournament, wherever it stands."""

    page: Route | None = None
    """A page to open on top of it."""


class ToEnding(NightRoute):
    """To the podium of a tournament or a leaderboard that has been put away."""

    source: Evening | Night
    when: str = ""
    """Its date, as it is to be shown."""
    back: Route | None = None
    """None is the menu."""


class ToShow(NightRoute):
    """To a kiosk's idle pages about tonight. They lead on to `ToBestRing`."""

    demonstration: Table | None = None
    """The demonstration that is to go on afterwards."""


class ToBestRing(NightRoute):
    """To the replay of tonight's best ring, and from there back to the demonstration."""

    demonstration: Table | None = None


class ToDemonstration(NightRoute):
    """As `ToAttract`, but to go on with the game on `table`, if there is one."""

    table: Table | None = None


# These open as a page on top. Those for the host do not check the PIN: see `as_host`.


class ToHostsPin(NightRoute):
    """To the PIN pad. The right PIN leads to `then`."""

    then: Route


class ToSignUp(NightRoute):
    """To a new guest's choice of ink, which puts them on the list."""

    name: str


class ToMissing(NightRoute):
    """To say who of the next table is not here."""


class ToDesk(NightRoute):
    """To the host's page for the tournament."""


class ToGuests(NightRoute):
    """To the host's guest list."""

    file: str = ""
    """A file of names to add to it."""


class ToGuest(NightRoute):
    """To what the host can do about one guest."""

    name: str


class ToMerge(NightRoute):
    """To ask whether two names are one guest."""

    names: tuple[str, str]


class ToPlan(NightRoute):
    """To set up a tournament, and start it."""


class ToResults(NightRoute):
    """To the list of the tournament's results, to pick one to change."""


class ToScores(NightRoute):
    """To enter the scores of one of the tournament's games or, given None, of its next table."""

    game: int | None = None


class ToEarlier(NightRoute):
    """To the list of earlier tournaments and leaderboards."""


def as_host(context: Context, route: Route) -> Route:
    """The route, by way of the PIN pad if a kiosk's guest may be asking."""
    return route if context.allowed.host_pages else ToHostsPin(route)
