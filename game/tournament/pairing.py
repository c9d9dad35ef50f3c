"""A league's tables: who meets whom, and in which order."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations

from game.tournament.field import Names

_STEPS_PER_SEAT, _MOST_STEPS = 120, 5000
_HEAVY = 3
"""What the worse of the two faults costs: a repeat meeting, or two games in a row."""
_HEAT = 0.3


def table_sizes(needs: Iterable[int], seats: int) -> list[int]:
    """The fewest tables, as even as can be, that give each guest the games that they need.

    >>> table_sizes([3] * 5, 4)
    [4, 4, 4, 3]
    """
    needs = list(needs)
    count = max(math.ceil(sum(needs) / seats), *needs, 0)
    return [(sum(needs) + count - 1 - table) // count for table in range(count)]


def pair_up(
    needs: Mapping[str, int], seats: int, earlier: Sequence[Names], chance: random.Random
) -> tuple[Names, ...]:
    """Tables in playing order, at which each guest sits as often as `needs` says.

    They are filled greedily, and then guests and tables are swapped by simulated annealing, for a
    fixed number of steps. With guests for three tables or more, a rest between games counts for
    more than a new rival. With fewer, resting would keep the same tables together all night.
    """
    names = list(needs)
    chance.shuffle(names)
    search = _Search(earlier, rest_first=len(names) >= 3 * seats)
    left = dict(needs)
    for size in table_sizes(needs.values(), seats):
        search.add_table(size, names, left)
    search.improve(min(_MOST_STEPS, _STEPS_PER_SEAT * sum(needs.values())), chance)
    return search.best


class _Search:
    """A schedule under repair. Its first and last tables are fixed ends, and not part of it."""

    def __init__(self, earlier: Sequence[Names], *, rest_first: bool) -> None:
        self._repeat, self._in_a_row = (1, _HEAVY) if rest_first else (_HEAVY, 1)
        self._tables: list[list[str]] = [list(earlier[-1]) if earlier else [], []]
        self._met: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._last_seen: dict[str, int] = {}
        self._cost = 0
        self.best: tuple[Names, ...] = ()
        for number, table in enumerate(earlier, -len(earlier)):
            self._last_seen.update(dict.fromkeys(table, number))
            for one, other in permutations(table, 2):
                self._met[one][other] += 1

    def add_table(self, size: int, names: list[str], left: dict[str, int]) -> None:
        """Seat those with the most games `left`, which always leaves a way to seat the rest."""
        at, table = len(self._tables) - 1, list[str]()
        self._tables.insert(at, table)
        for _ in range(size):
            most = max(left[name] for name in names if name not in table)
            name = min(
                (name for name in names if name not in table and left[name] == most),
                key=lambda name: (self._price(name, at), self._last_seen.get(name, -math.inf)),
            )
            self._seat(name, at)
            left[name] -= 1
            self._last_seen[name] = at

    def improve(self, steps: int, chance: random.Random) -> None:
        """Try that many swaps, or fewer if no fault is left, and keep the `best` schedule seen."""
        least, count = math.inf, len(self._tables) - 2
        for _ in range(steps + 1):
            if self._cost < least:
                least, self.best = self._cost, tuple(map(tuple, self._tables[1:-1]))
            if not least or count < 2:
                return
            one, other = (1 + int(chance.random() * count) for _ in range(2))
            allowed = self._cost - _HEAT * math.log(1 - chance.random())
            if chance.random() < 0.2:
                self._swap_tables(one, other)
                if self._cost > allowed:
                    self._swap_tables(one, other)
            else:
                self._try_guests(one, other, allowed, chance)

    def _try_guests(self, one: int, other: int, allowed: float, chance: random.Random) -> None:
        """Swap the worst-placed guest of one table with the best partner at the other."""
        here, there = self._tables[one], self._tables[other]
        movable = [name for name in here if name not in there]
        partners = [name for name in there if name not in here]
        if not (movable and partners):
            return
        guest = max(movable, key=lambda name: self._price(name, one) + 2 * chance.random())
        partner = min(partners, key=lambda name: self._price(name, one) + 2 * chance.random())
        self._swap_guests(guest, one, partner, other)
        if self._cost > allowed:
            self._swap_guests(partner, one, guest, other)

    def _swap_guests(self, guest: str, one: int, partner: str, other: int) -> None:
        self._unseat(guest, one)
        self._unseat(partner, other)
        self._seat(partner, one)
        self._seat(guest, other)

    def _swap_tables(self, one: int, other: int) -> None:
        tables, joins = self._tables, {one - 1, one, other - 1, other}

        def in_a_row() -> int:
            return sum(name in tables[at + 1] for at in joins for name in tables[at])

        before = in_a_row()
        tables[one], tables[other] = tables[other], tables[one]
        self._cost += self._in_a_row * (in_a_row() - before)

    def _price(self, name: str, at: int) -> int:
        """What seating a guest at a table adds to the cost."""
        tables, met = self._tables, self._met[name]
        in_a_row = (name in tables[at - 1]) + (name in tables[at + 1])
        return self._repeat * sum([met.get(each, 0) for each in tables[at]]) + (
            self._in_a_row * in_a_row
        )

    def _seat(self, name: str, at: int) -> None:
        self._cost += self._price(name, at)
        self._meet(name, at, 1)
        self._tables[at].append(name)

    def _unseat(self, name: str, at: int) -> None:
        self._tables[at].remove(name)
        self._meet(name, at, -1)
        self._cost -= self._price(name, at)

    def _meet(self, name: str, at: int, times: int) -> None:
        met = self._met
        for other in self._tables[at]:
            met[name][other] = met[other][name] = met[name].get(other, 0) + times
