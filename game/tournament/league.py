"""A league: the same number of games for all, and then a final."""

import random
from dataclasses import dataclass, replace

from game.tournament.field import Draw, Field, Game, Merit, Names, Score, forms
from game.tournament.knockout import Knockout, knockout_sizes
from game.tournament.pairing import pair_up, table_sizes


@dataclass(frozen=True, slots=True)
class League(Draw):
    """Holds the tables still to play and, after them, the finals.

    The final is for the best table's worth of guests. Anyone else who has won all their games
    outright is in it too, and it is then a knockout.
    """

    games_each: int
    schedule: tuple[Names, ...] = ()
    finals: Knockout | None = None

    def planned(self, field: Field, keep: Names = ()) -> "League":
        """With all games but the one to `keep` paired afresh or, if none is left, the final."""
        kept = (keep,) if keep in self.schedule and field.gone.isdisjoint(keep) else ()
        earlier = [*(game.names for game in _league_games(field)), *kept]
        needs = _needs(field, earlier, self.games_each)
        chance = random.Random(f"{field.seed} {len(field.games)} {len(field.guests)}")
        return self._scheduled(field, (*kept, *pair_up(needs, field.seats, earlier, chance)))

    def _scheduled(self, field: Field, schedule: tuple[Names, ...]) -> "League":
        """With these tables to play or, if there are none, the finals."""
        if schedule or len(field.present) < 2:
            return League(self.games_each, schedule)
        return League(self.games_each, finals=Knockout.of(self._finalists(field), field.seats))

    def _finalists(self, field: Field) -> list[str]:
        merits, games = self._table(field), _league_games(field)
        ranked = sorted(field.present, key=lambda name: (merits[name], field.lot(name)))
        played = {name for game in games for name in game.names}
        unbeaten = played - {name for game in games for name in game.names[not game.tied :]}
        return [
            name for place, name in enumerate(ranked) if place < field.seats or name in unbeaten
        ]

    def _table(self, field: Field) -> dict[str, Merit]:
        """By wins and then points. Someone with a game more than the rest is scaled down for it."""
        merits: dict[str, Merit] = {}
        for name, form in forms(field.guests, _league_games(field)).items():
            games = max(form.games, self.games_each)
            merits[name] = name in field.gone, -form.wins / games, -form.points / games
        return merits

    def tables(self, field: Field) -> list[Names]:
        return self.finals.tables(field) if self.finals else field.in_calling_order(self.schedule)

    def game_of(self, field: Field, scores: tuple[Score, ...]) -> Game | None:
        if self.finals:
            return self.finals.game_of(field, scores)
        # Any guests with games in hand will do, so that a result outlasts a fresh pairing.
        totals = forms(field.guests, _league_games(field))
        free = {name for name in field.present if totals[name].games <= self.games_each}
        names = {each.name for each in scores}
        due = names in map(set, self.schedule) or (names <= free and 1 < len(names) <= field.seats)
        return Game(scores, shares_ties=True) if due else None

    def played(self, field: Field) -> "League":
        if self.finals:
            return self
        tables = [*map(set, self.schedule)]
        if {*field.just_played} not in tables:
            return self.planned(field)
        at = tables.index({*field.just_played})
        return self._scheduled(field, self.schedule[:at] + self.schedule[at + 1 :])

    def joined(self, field: Field, name: str, called: Names, *, under_way: bool) -> "League":
        """A latecomer catches up. Once the finals have begun, they can only enter those."""
        if not (self.finals and (under_way or _finals_begun(field))):
            return self.planned(field, called)
        in_finals = any(name in table for table in self.finals.entrants)
        if not in_finals and any(name in game.names for game in field.counted):
            return self
        return replace(self, finals=self.finals.joined(field, name, called, under_way=under_way))

    def left(self, field: Field, name: str, called: Names) -> "League":
        if self.finals and _finals_begun(field):
            return self
        concerned = not self.schedule or any(name in table for table in self.schedule)
        return self.planned(field, called) if concerned else self

    def revised(self, field: Field, index: int, before: Game) -> tuple["League", Field]:
        if self.finals and before.fixture is not None:
            return self, self.finals.revised(field, index, before)[1]
        afresh = field.voiding(range(len(self.finals.entrants))) if self.finals else field
        if field.games[index].void:
            if not field.gone.isdisjoint(before.names):
                return self.planned(afresh), afresh
            return League(self.games_each, (before.names, *self.schedule)), afresh
        if not self.finals:
            return self, field
        if {*self._finalists(field)} == {*self._finalists(field.with_game(index, before))}:
            return self, field
        return self._scheduled(afresh, self.schedule), afresh

    def merits(self, field: Field) -> dict[str, Merit]:
        table = self._table(field)
        if not self.finals or (not _finals_begun(field) and self.finals.tables(field)):
            return table
        finals = self.finals.merits(field)
        return {name: (*finals[name], *table[name]) for name in field.guests}

    def sizes_left(self, field: Field) -> list[int]:
        if self.finals:
            return self.finals.sizes_left(field)
        if not self.schedule:
            return []
        return [
            *map(len, self.schedule),
            *_finals(len(field.present), field.seats, self.games_each),
        ]


def league_sizes(guests: int, seats: int, games_each: int) -> list[int]:
    """The players in each game of a league that has not begun, with its likely finals."""
    own = [max(2, size) for size in table_sizes([games_each] * guests, seats)]
    return own + _finals(guests, seats, games_each)


def _finals(guests: int, seats: int, games_each: int) -> list[int]:
    unbeaten = round(guests / seats**games_each)
    return knockout_sizes(min(guests, max(seats, unbeaten)), seats)


def _league_games(field: Field) -> list[Game]:
    return [game for game in field.counted if game.fixture is None]


def _finals_begun(field: Field) -> bool:
    return any(game.fixture is not None for game in field.counted)


def _needs(field: Field, earlier: list[Names], games_each: int) -> dict[str, int]:
    """The games that each guest is still to play.

    Where someone would sit alone, others play one more than the rest. With nobody left to do
    that, the guest who is furthest behind plays fewer.
    """
    had = {name: sum(name in table for table in earlier) for name in field.present}
    needs = {name: max(0, games_each - games) for name, games in had.items()}
    while 1 in table_sizes(needs.values(), field.seats):
        behind = max(needs, key=needs.__getitem__)
        spare = [name for name in needs if name != behind and had[name] + needs[name] <= games_each]
        if spare:
            tired = earlier[-1] if earlier else ()
            needs[min(spare, key=lambda name: (needs[name], name in tired, field.lot(name)))] += 1
        else:
            needs[behind] -= 1
    return needs
