"""All that can happen to a tournament. Its start and a list of these are its whole state."""

from dataclasses import dataclass

from game.tournament.field import Score


@dataclass(frozen=True, slots=True)
class Played:
    scores: tuple[Score, ...]


@dataclass(frozen=True, slots=True)
class Corrected:
    game: int
    """Its index in `Tournament.games`."""
    scores: tuple[Score, ...]


@dataclass(frozen=True, slots=True)
class Replayed:
    game: int


@dataclass(frozen=True, slots=True)
class Joined:
    name: str
    under_way: bool = False
    """The table that was called had begun its game."""


@dataclass(frozen=True, slots=True)
class Left:
    name: str


@dataclass(frozen=True, slots=True)
class Postponed:
    name: str


@dataclass(frozen=True, slots=True)
class Finished:
    """The host ended it, or its time was up."""


Change = Played | Corrected | Replayed | Joined | Left | Postponed | Finished
