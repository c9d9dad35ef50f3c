"""What every format knows: who is in the tournament, and the games that they have played."""

import random
from abc import ABC, abstractmethod
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from game.kiosk.night import folded
from game.options import within

MOST_GUESTS = 64

Names = tuple[str, ...]
Merit = tuple[float, ...]
"""Sorts guests, the best first. Equal merits share a place."""


class Score(NamedTuple):
    """One guest's part of a result."""

    name: str
    points: int
    ring: int = 0
    """The dots of their biggest live ring. It settles a tie."""


@dataclass(frozen=True, slots=True)
class Game:
    """A result. Its `scores` are in the order of finishing, with any tie settled."""

    scores: tuple[Score, ...]
    fixture: int | None = None
    """Its table in a bracket. None in a league's own games, and in Winner stays."""
    shares_ties: bool = False
    """Whether all who have the top score have won."""
    void: bool = False
    """Struck out, to be played again or because it followed from a wrong result."""

    @property
    def names(self) -> Names:
        return tuple(each.name for each in self.scores)

    @property
    def tied(self) -> bool:
        return self.scores[0].points == self.scores[1].points

    @property
    def winners(self) -> Names:
        best = self.scores[0].points
        sharing = tuple(each.name for each in self.scores if each.points == best)
        return sharing if self.shares_ties else sharing[:1]


class Form(NamedTuple):
    """A guest's totals over some games."""

    games: int = 0
    wins: int = 0
    points: int = 0
    streak: int = 0
    """Their latest wins in a row."""
    best_streak: int = 0


@dataclass(frozen=True)
class Field:
    """The guests and the results so far."""

    seats: int
    seed: int
    guests: Names
    """Everyone who has ever been in it, in the order of their coming."""
    gone: frozenset[str] = frozenset()
    games: tuple[Game, ...] = ()
    """Oldest first, with the void ones."""
    postponed: tuple[tuple[str, int], ...] = ()
    """Each guest who is to be called late, and the number of `games` at which that ends."""

    @property
    def present(self) -> Names:
        return tuple(name for name in self.guests if name not in self.gone)

    @cached_property
    def counted(self) -> tuple[Game, ...]:
        """The games that are not void."""
        return tuple(game for game in self.games if not game.void)

    @property
    def just_played(self) -> Names:
        return self.counted[-1].names if self.counted else ()

    def lot(self, name: str, occasion: int = -1) -> float:
        """A guest's number out of the hat, from 0 to 1. Each `occasion` is a fresh draw."""
        return random.Random(f"{self.seed} {occasion} {self.guests.index(name)}").random()

    def ordered(self, scores: Iterable[Score], game: int) -> tuple[Score, ...]:
        """The best first. A tie goes to the bigger ring, and after that it is drawn by lot."""
        return tuple(
            sorted(scores, key=lambda each: (-each.points, -each.ring, self.lot(each.name, game)))
        )

    def result(self, index: int) -> Game:
        """One of `games`. Raises `ValueError` if there is none such, or it is void."""
        if not within(range(len(self.games)), index) or self.games[index].void:
            raise ValueError(f"there is no game {index}")
        return self.games[index]

    def with_game(self, index: int, game: Game) -> Self:
        return replace(self, games=(*self.games[:index], game, *self.games[index + 1 :]))

    def voiding(self, fixtures: Container[int]) -> Self:
        """With the results of those tables of the bracket struck out."""
        games = (
            replace(game, void=True)
            if game.fixture is not None and game.fixture in fixtures
            else game
            for game in self.games
        )
        return replace(self, games=tuple(games))

    def in_calling_order(self, tables: Iterable[Names]) -> list[Names]:
        """Tables that wait for someone go last, behind those at which someone has just played."""
        late = {
            name: turn
            for turn, (name, until) in enumerate(self.postponed, 1)
            if until > len(self.games)
        }
        tired = set(self.just_played)
        return sorted(
            tables,
            key=lambda table: (max(late.get(name, 0) for name in table), bool(tired & {*table})),
        )


def check_names(names: Names) -> None:
    """Raises `ValueError` for too many names, a blank one, or two that are the same."""
    if len(names) > MOST_GUESTS:
        raise ValueError(f"a tournament has at most {MOST_GUESTS} guests")
    spellings = set(map(folded, names))
    if "" in spellings or len(spellings) < len(names):
        raise ValueError("each guest needs a name of their own")


def forms(guests: Names, games: Iterable[Game]) -> dict[str, Form]:
    """Each guest's totals over these games."""
    totals = dict.fromkeys(guests, Form())
    for game in games:
        winners = game.winners
        for name, points, _ring in game.scores:
            before, won = totals[name], name in winners
            streak = before.streak + 1 if won else 0
            totals[name] = Form(
                before.games + 1,
                before.wins + won,
                before.points + points,
                streak,
                max(streak, before.best_streak),
            )
    return totals


class Draw(ABC):
    """A format's own state: who is to meet whom. A method gets the field after the change."""

    @abstractmethod
    def tables(self, field: Field) -> list[Names]:
        """The tables that could play next, in the order of calling. Empty when it is over."""

    @abstractmethod
    def game_of(self, field: Field, scores: tuple[Score, ...]) -> Game | None:
        """The result that these scores would be, or None if those guests have no game to play."""

    def can_play(self, field: Field, names: Iterable[str]) -> bool:
        return self.game_of(field, tuple(Score(name, 0) for name in names)) is not None

    def played(self, field: Field) -> "Draw":
        """After the field's latest game."""
        return self

    @abstractmethod
    def joined(self, field: Field, name: str, called: Names, *, under_way: bool) -> "Draw":
        """With a latecomer, or a leaver who is back. `called` is the table that was next."""

    def left(self, field: Field, name: str, called: Names) -> "Draw":
        """Without a guest."""
        return self

    def postponed(self, field: Field, name: str) -> "Draw":
        """With a guest who is to be called later."""
        return self

    @abstractmethod
    def revised(self, field: Field, index: int, before: Game) -> tuple["Draw", Field]:
        """After a game was corrected or struck out. The field loses what followed from it."""

    @abstractmethod
    def merits(self, field: Field) -> dict[str, Merit]:
        """Every guest's standing. If it ended here, the best would be the champions."""

    @abstractmethod
    def sizes_left(self, field: Field) -> list[int]:
        """The number of players in each game that is known or likely to come."""
