"""What the host has chosen for a tournament, and how long that will take."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import product
from statistics import median
from typing import NamedTuple

from game.choices import playing_minutes
from game.options import DiceRule, Mode, Options
from game.players import Player
from game.tournament.knockout import knockout_sizes
from game.tournament.league import league_sizes
from game.tournament.tournament import TABLE_SIZES, Format

LEAGUE_LENGTHS = range(1, 9)
TIMES = 0, 15, 20, 30, 45, 60, 75, 90, 120, 150, 180, 240
"""In minutes. 0 is no limit."""
_CHANGE_SECONDS = 60
"""From one game's end to the next one's start. It is a guess, as is `_OPEN_ROUNDS`."""
_OPEN_ROUNDS = 25
_ENOUGH_ROUNDS, _ENOUGH_GAMES = 6, 3


class Timing(NamedTuple):
    """Some turns of one of tonight's games, and the time that they took."""

    turns: int
    seconds: int


@dataclass(frozen=True, slots=True)
class Plan:
    """The settings of a tournament."""

    format: Format = Format.KNOCKOUT
    mode: Mode = Mode.QUICK
    seats: int = 2
    games_each: int = 3
    rounds: int = 0
    """Cuts each game short, as one of `round_limits`. 0 leaves the mode as it is."""
    minutes: int = 0
    """The time that there is, or 0. It ends Winner stays, and other formats are `fitted` to it."""

    @property
    def round_limits(self) -> tuple[int, ...]:
        """The shorter games that its mode allows. Even dice come in sets of six."""
        own = self.mode.options(self.seats)
        shorter = (6,) if own.dice is DiceRule.EVEN else (4, 6, 8)
        return tuple(limit for limit in shorter if limit < (own.rounds or math.inf))

    def options(self, players: int) -> Options:
        """The rules at a table of that many."""
        own = self.mode.options(players)
        shorter = 0 < self.rounds < (own.rounds or math.inf)
        return replace(own, rounds=self.rounds) if shorter else own

    def sizes(self, guests: int) -> list[int]:
        """The players in each game, for two or more guests. Winner stays gives one game."""
        if self.format is Format.LEAGUE:
            return league_sizes(guests, self.seats, self.games_each)
        if self.format is Format.WINNER_STAYS:
            return [min(guests, self.seats)]
        return knockout_sizes(guests, self.seats)

    def minutes_for(self, sizes: Iterable[int], timings: Iterable[Timing]) -> int:
        """How long games of these sizes take: at tonight's middle pace, or else the menu's."""
        paces = [timing.seconds / timing.turns for timing in timings]
        seconds = 0.0
        for size in sizes:
            options = self.options(size)
            options = replace(options, rounds=options.rounds or _OPEN_ROUNDS)
            guess = 60 * (playing_minutes(options, [Player("")] * size) or 0)
            seconds += _CHANGE_SECONDS + (median(paces) * size * options.rounds if paces else guess)
        return math.ceil(seconds / 60)

    def fitted(self, guests: int, timings: Iterable[Timing]) -> "Plan":
        """The fullest plan in this format and mode that takes at most `minutes`, or the shortest.

        Larger tables are preferred to games of under six rounds, or a league of under three games.
        """
        if not self.minutes or self.format is Format.WINNER_STAYS or guests < 2:
            return self
        lengths = LEAGUE_LENGTHS if self.format is Format.LEAGUE else [self.games_each]
        timings = list(timings)
        plans = {
            plan: plan.minutes_for(plan.sizes(guests), timings)
            for seats, games in product(TABLE_SIZES, lengths)
            for table in [replace(self, seats=seats, games_each=games)]
            for plan in (replace(table, rounds=rounds) for rounds in (0, *table.round_limits))
        }

        def fullness(plan: Plan) -> tuple[float, ...]:
            rounds = plan.options(plan.seats).rounds or _OPEN_ROUNDS
            enough = min(plan.games_each / _ENOUGH_GAMES, 1) + min(rounds / _ENOUGH_ROUNDS, 1)
            return enough, not plan.rounds, plan.seats == self.seats, plans[plan]

        fitting = [plan for plan in plans if plans[plan] <= self.minutes]
        return max(fitting, key=fullness) if fitting else min(plans, key=plans.__getitem__)
