"""A knockout: a tree of tables, from each of which one winner goes on."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from game.tournament.field import Draw, Field, Game, Merit, Names, Score, forms

_Entrant = str | int
"""A guest, or the number of the table whose winner takes the seat."""
_Tables = tuple[tuple[_Entrant, ...], ...]


class Fixture(NamedTuple):
    """One table of a bracket as things stand, with all that leads to it."""

    number: int
    depth: int
    """The rounds that come after it: 0 for the final."""
    entrants: tuple["Fixture | str", ...]
    players: Names
    """Those who are known to sit at it."""
    game: Game | None
    settled: bool
    """It has been played, or needs no game because one player at most is left for it."""
    winner: str | None

    @property
    def ready(self) -> bool:
        return not self.settled and all(each.settled for each in self.feeders)

    @property
    def feeders(self) -> list["Fixture"]:
        return [each for each in self.entrants if isinstance(each, Fixture)]

    def walk(self) -> Iterator["Fixture"]:
        """Itself and every table that leads to it, each before its feeders."""
        yield self
        for feeder in self.feeders:
            yield from feeder.walk()


@dataclass(frozen=True, slots=True)
class Knockout(Draw):
    """Holds each table's entrants. Table 0 is the final."""

    entrants: _Tables

    @classmethod
    def of(cls, seeds: Sequence[str], seats: int) -> Self:
        """A bracket with even branches, for two or more guests.

        Only tables of two need byes. They are all in the first round, and go to the first seeds.
        """
        tables: list[tuple[_Entrant, ...]] = []

        def branch(names: Sequence[str]) -> _Entrant:
            if len(names) == 1:
                return names[0]
            number, full = len(tables), 1
            tables.append(())
            while full * seats < len(names):
                full *= seats
            tables[number] = tuple(map(branch, _dealt(names, math.ceil(len(names) / full))))
            return number

        branch(seeds)
        return cls(tuple(tables))

    def final(self, field: Field) -> Fixture:
        """The whole bracket."""
        games = {game.fixture: game for game in field.counted}

        def resolve(number: int, depth: int, went_on: Names | None) -> Fixture:
            game = games.get(number)
            seated = game.names if game else went_on
            entrants = tuple(
                each if isinstance(each, str) else resolve(each, depth + 1, seated)
                for each in self.entrants[number]
            )
            arrived = (name for name in map(arrival, entrants) if name is not None)
            if seated is None:
                players = tuple(name for name in arrived if name not in field.gone)
            else:
                players = tuple(name for name in arrived if name in seated)
            waits = any(isinstance(each, Fixture) and not each.settled for each in entrants)
            settled = game is not None or not (waits or len(players) > 1)
            winner = next(iter(game.names if game else players), None) if settled else None
            return Fixture(number, depth, entrants, players, game, settled, winner)

        return resolve(0, 0, None)

    def tables(self, field: Field) -> list[Names]:
        ready = (each for each in self.final(field).walk() if each.ready)
        earliest = sorted(ready, key=lambda each: -each.depth)
        return field.in_calling_order(each.players for each in earliest)

    def game_of(self, field: Field, scores: tuple[Score, ...]) -> Game | None:
        names = {each.name for each in scores}
        ready = (each for each in self.final(field).walk() if each.ready)
        return next((Game(scores, each.number) for each in ready if {*each.players} == names), None)

    def joined(self, field: Field, name: str, called: Names, *, under_way: bool) -> "Knockout":
        """A leaver keeps their place. Anyone without one enters as near the first round as can be.

        That is an empty seat or, failing that, a new game against someone who is waiting.
        """
        final = self.final(field)
        playing = {*called} if under_way else set()
        unplayed = list(_unplayed(final, playing))
        has_played = any(name in game.names for game in field.counted if game.fixture is not None)
        if has_played or any(name in each.entrants for each in unplayed):
            return self
        first_round = max(each.depth for each in final.walk())
        places = [
            (abs(first_round - each.depth - (kind > _EMPTY)), kind, -order, each.number, seat)
            for order, each in enumerate(unplayed)
            for kind, seat in _openings(each, field)
        ]
        if not places:
            return self
        _, kind, _, number, seat = min(places)
        tables = [tuple(each for each in table if each != name) for table in self.entrants]
        table, entrant = tables[number], name if kind == _EMPTY else len(tables)
        if kind != _EMPTY:
            tables.append((table[seat], name))
        tables[number] = (*table[:seat], entrant, *table[seat + 1 :])
        return Knockout(tuple(tables))

    def revised(self, field: Field, index: int, before: Game) -> tuple[Self, Field]:
        game = field.games[index]
        if not game.void and game.winners == before.winners:
            return self, field
        others = (each for each in self.final(field).walk() if each.number != game.fixture)
        later = [each.number for each in others if game.fixture in {t.number for t in each.walk()}]
        return self, field.voiding(later)

    def merits(self, field: Field) -> dict[str, Merit]:
        """Those who are still in come first, and the others by how far they got."""
        final = self.final(field)
        form = forms(field.guests, (game for game in field.counted if game.fixture is not None))
        merits: dict[str, Merit] = dict.fromkeys(field.guests, (math.inf,))
        for fixture in reversed(list(final.walk())):
            seated = fixture.game.names if fixture.game else ()
            for name in filter(None, map(arrival, fixture.entrants)):
                if name == fixture.winner or (name in fixture.players and not fixture.settled):
                    merits[name] = -1, not form[name].wins
                else:
                    place = seated.index(name) if name in seated else field.seats
                    merits[name] = fixture.depth, place
        return merits

    def sizes_left(self, field: Field) -> list[int]:
        waiting = (each for each in self.final(field).walk() if not each.settled)
        sizes = (
            len(each.players) + sum(not feeder.settled for feeder in each.feeders)
            for each in waiting
        )
        return [size for size in sizes if size > 1]


def knockout_sizes(guests: int, seats: int) -> list[int]:
    """The players in each game of a knockout that has not begun."""
    names = [str(number) for number in range(guests)]
    return [len(table) for table in Knockout.of(names, seats).entrants]


def arrival(entrant: Fixture | str) -> str | None:
    """The guest who takes an entrant's seat, once that is known."""
    return entrant if isinstance(entrant, str) else entrant.winner


_EMPTY, _AGAINST_A_BYE, _AGAINST_A_WINNER = range(3)


def _openings(fixture: Fixture, field: Field) -> Iterator[tuple[int, int]]:
    """The ways into a table for a latecomer, each with its seat."""
    if len(fixture.entrants) < field.seats:
        yield _EMPTY, len(fixture.entrants)
    for seat, entrant in enumerate(fixture.entrants):
        if isinstance(entrant, str):
            yield _EMPTY if entrant in field.gone else _AGAINST_A_BYE, seat
        elif entrant.game:
            yield _AGAINST_A_WINNER, seat


def _unplayed(fixture: Fixture, playing: set[str]) -> Iterator[Fixture]:
    """The tables that can still change: neither they nor any after them have begun."""
    if not (fixture.game or (playing and playing <= {*fixture.players} and fixture.ready)):
        yield fixture
        for feeder in fixture.feeders:
            yield from _unplayed(feeder, playing)


def _dealt(names: Sequence[str], piles: int) -> list[list[str]]:
    """Dealt to and fro, which keeps the first seeds apart and gives them the smaller piles."""
    dealt: list[list[str]] = [[] for _ in range(piles)]
    for turn, name in enumerate(names):
        lap, pile = divmod(turn, piles)
        dealt[piles - 1 - pile if lap % 2 else pile].append(name)
    return dealt
