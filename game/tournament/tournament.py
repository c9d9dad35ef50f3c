"""The tournament itself: its start, the changes since, and what follows from them."""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from game.options import within
from game.tournament.changes import (
    Change,
    Corrected,
    Finished,
    Joined,
    Left,
    Played,
    Postponed,
    Replayed,
)
from game.tournament.field import Draw, Field, Form, Game, Names, Score, check_names, forms
from game.tournament.knockout import Fixture, Knockout
from game.tournament.league import League
from game.tournament.state import State, next_state, settled
from game.tournament.winner_stays import WinnerStays

TABLE_SIZES = range(2, 5)
GAMES_EACH = range(1, 21)


class Format(StrEnum):
    KNOCKOUT = "knockout"
    LEAGUE = "league"
    WINNER_STAYS = "winner-stays"


class Place(NamedTuple):
    """A row of the standings. Equals share a `place`, which counts from 1."""

    place: int
    name: str
    form: Form
    gone: bool = False


@dataclass(frozen=True)
class Tournament:
    """Make one with `start`. Each method returns a new one, and `undone` takes any of them back.

    A method raises `ValueError` for a guest, a game or a table that there is not.
    """

    starters: Names
    format: Format
    seats: int
    seed: int
    games_each: int
    changes: tuple[Change, ...]
    _states: tuple[State, ...] = dataclasses.field(compare=False, repr=False)
    """At the start, and after each change."""

    @classmethod
    def start(
        cls,
        guests: Iterable[str],
        format: Format,  # noqa: A002 - the word that hosts use.
        seats: int = 2,
        seed: int = 0,
        games_each: int = 3,
    ) -> Self:
        """Make the draw, which `seed` decides. `games_each` is for a league.

        Raises `ValueError` unless there are 2 to 64 different names, and 2 to 4 `seats`.
        """
        names, kind = tuple(guests), Format(format)
        if len(names) < 2:
            raise ValueError("a tournament needs at least 2 guests")
        check_names(names)
        if not within(TABLE_SIZES, seats):
            raise ValueError("a table has 2 to 4 seats")
        if not within(GAMES_EACH, games_each):
            raise ValueError(f"a league has 1 to {GAMES_EACH[-1]} games each")
        field = Field(seats, seed, names)
        draw: Draw = WinnerStays(names)
        if kind is Format.KNOCKOUT:
            draw = Knockout.of(sorted(names, key=field.lot), seats)
        elif kind is Format.LEAGUE:
            draw = League(games_each).planned(field)
        return cls(names, kind, seats, seed, games_each, (), (settled(field, draw),))

    # Where things stand

    @property
    def table(self) -> Names | None:
        """The names that play next, or None when it is over."""
        return self._now.table or None

    @property
    def champions(self) -> Names:
        """The winning names once it is over, and () before. Ended early, the leaders share it."""
        return self._now.champions

    @property
    def guests(self) -> Names:
        """Everyone who is or was in it."""
        return self._now.field.guests

    @property
    def present(self) -> Names:
        """The guests who have not left."""
        return self._now.field.present

    @property
    def games(self) -> tuple[Game, ...]:
        """Every result, oldest first. One that was struck out stays, marked as `void`."""
        return self._now.field.games

    @property
    def counted(self) -> tuple[Game, ...]:
        """The results that stand, oldest first."""
        return self._now.field.counted

    @cached_property
    def on_deck(self) -> Names:
        """Those who play after this table, whoever wins at it."""
        table = self.table or ()
        first, *others = [
            self.after({name: int(name == winner) for name in table}).table or ()
            for winner in table
        ] or [()]
        return tuple(name for name in first if all(name in other for other in others))

    @cached_property
    def standings(self) -> list[Place]:
        """Every guest, the best first."""
        field, draw = self._now[:2]
        merits = {
            name: (name not in self.champions, *merit) for name, merit in draw.merits(field).items()
        }
        totals = forms(field.guests, field.counted)
        order = sorted(merits.values())
        return [
            Place(1 + order.index(merits[name]), name, totals[name], name in field.gone)
            for name in sorted(field.guests, key=merits.__getitem__)
        ]

    @cached_property
    def bracket(self) -> Fixture | None:
        """The final of a knockout, or of a league that has come so far, with all before it."""
        field, draw = self._now[:2]
        knockout = draw.finals if isinstance(draw, League) else draw
        return knockout.final(field) if isinstance(knockout, Knockout) else None

    @property
    def queue(self) -> Names:
        """In Winner stays, those who wait behind the table. Otherwise empty."""
        draw, table = self._now.draw, self._now.table
        waiting = draw.queue if isinstance(draw, WinnerStays) and table else ()
        return tuple(name for name in waiting if name not in table)

    @cached_property
    def sizes_left(self) -> list[int]:
        """The number of players in each game to come. Winner stays has no end, and gives none."""
        return self._now.draw.sizes_left(self._now.field) if self.table else []

    def can_play(self, names: Iterable[str]) -> bool:
        """Whether these guests have a game to play together, be it the next or not."""
        return bool(self.table) and self._now.draw.can_play(self._now.field, names)

    @property
    def _now(self) -> State:
        return self._states[-1]

    # Changes

    def after(self, scores: Mapping[str, int], rings: Mapping[str, int] | None = None) -> Self:
        """With the result of `table`. Raises `ValueError` unless the scores are for just those.

        Where one must win, a tie goes to the bigger of the `rings`, and is then drawn by lot.
        """
        if self.table and scores.keys() != {*self.table}:
            raise ValueError(f"the next table is {', '.join(self.table)}")
        return self.changed(Played(_scores(scores, rings or {})))

    def corrected(self, game: int, scores: Mapping[str, int]) -> Self:
        """With other scores for one of `games`. What followed from a wrong winner is void."""
        rings = {each.name: each.ring for each in self._now.field.result(game).scores}
        return self.changed(Corrected(game, _scores(scores, rings)))

    def replayed(self, game: int) -> Self:
        """With one of `games` void, and any that followed from it. It is called next."""
        return self.changed(Replayed(game))

    def joined(self, name: str, *, under_way: bool = False) -> Self:
        """With a latecomer, or a leaver who is back. A table that is `under_way` is left alone."""
        return self.changed(Joined(name, under_way))

    def left(self, name: str) -> Self:
        """Without a guest. Their results stand, and a rival who is left alone goes through."""
        return self.changed(Left(name))

    def postponed(self, name: str) -> Self:
        """With a guest's table held back for two games, if others can play. In a queue, go last."""
        return self.changed(Postponed(name))

    def finished(self) -> Self:
        """Ended here and now."""
        return self.changed(Finished())

    def undone(self) -> Self:
        """Without the last change, if there has been any."""
        if not self.changes:
            return self
        return replace(self, changes=self.changes[:-1], _states=self._states[:-1])

    def changed(self, change: Change) -> Self:
        """With any one change. A `Played` may be for any table that `can_play`."""
        states = *self._states, next_state(self._now, change)
        return replace(self, changes=(*self.changes, change), _states=states)


def _scores(points: Mapping[str, int], rings: Mapping[str, int]) -> tuple[Score, ...]:
    if not all(isinstance(each, int) and each >= 0 for each in points.values()):
        raise ValueError("a score is a whole number, from 0")
    return tuple(Score(name, each, rings.get(name, 0)) for name, each in points.items())
