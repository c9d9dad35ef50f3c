"""What the dice promise: the worth of spare lines, and of a ring that is some lines away."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

import numpy as np

from game.computer.array_geometry import Numbers
from game.computer.paths import DEAREST
from game.dice import FACES
from game.match import Match
from game.options import DiceRule

HORIZON = 6
"""The most turns that are looked ahead. More would change no plan."""
AVERAGE_ROLL = fmean(FACES)


def turns_left(match: Match, seat: int) -> int:
    """How many turns a seat has after the open one: `HORIZON + 1` if there is no round limit."""
    if match.players[seat].away:
        return 0
    if not match.options.rounds:
        return HORIZON + 1
    return match.options.rounds - match.round + _plays_later(match, seat)


def next_roll(match: Match, seat: int) -> Numbers:
    """The chance of each face on a seat's next turn, from what all at the table can see."""
    faces = np.array(FACES)
    if match.options.dice is DiceRule.SHARED:
        possible = faces == match.shared_roll if _plays_later(match, seat) else faces > 0
    elif match.options.dice is DiceRule.EVEN:
        possible = np.isin(faces, match.faces_left(seat))
    else:
        possible = faces > (2 if match.players[seat].takes_help else 0)
    return np.asarray(possible / possible.sum())


def hostility(match: Match) -> float:
    """How far to fear cuts, from 0 to 1. The fear fades while the sheet shows no crossing."""
    if any(line.crossings for line in match.sheet.lines):
        return 1
    return max(0.4, 0.87 ** (match.round - 1))


def chances_to_win(leads: Numbers) -> Numbers:
    """The chance to win for each lead, measured in units of `Evaluation.spread`.

    A small slope takes it past 0 and 1, so that points still count in a game as good as decided.
    """
    return np.asarray((1 + np.tanh(leads / 2)) / 2 + 0.01 * leads)


def _plays_later(match: Match, seat: int) -> bool:
    seats = len(match.players)
    return (seat - match.first) % seats > (match.seat - match.first) % seats


@dataclass(frozen=True, slots=True)
class Market:
    """What lines of a roll are worth in one position, in points."""

    fresh: tuple[float, ...]
    """The points of the best fresh ring, for 0 to 6 lines."""
    rate: float
    """The points that a line earns when there are turns left to build on it."""
    trust: float
    """As `Weights.trust`."""
    survival: float
    """As `Weights.survival`, adjusted for the number of rivals and for `hostility`."""

    def spare(self, lines: int, turns: int) -> float:
        """What these lines are worth now, to a player with `turns` more turns."""
        return max(self.fresh[lines], self.rate * lines * (0, 0.75, 1)[min(turns, 2)])

    def spares(self, turns: int) -> tuple[float, ...]:
        """`spare` for each of 0 to 6 lines."""
        return _spares(self, min(turns, 2))

    def income(self, turns: int) -> float:
        """The points that so many turns bring in, with no open path to start from."""
        last_but_two, last_but_one, last = (fmean(self.spares(later)[1:]) for later in (2, 1, 0))
        return last * (turns > 0) + last_but_one * (turns > 1) + last_but_two * max(0, turns - 2)

    def edge(self, faces: Sequence[int], turns: int) -> float:
        """The points by which a roll among these faces beats any roll, with `turns` after it."""
        spares = self.spares(turns)
        return fmean(spares[face] for face in faces) - fmean(spares[1:])

    def gains(self, points: Numbers, turns: int) -> Numbers:
        """For each face of the next roll, how much a path adds to the lines' usual worth.

        `points` is the path's `Prospect.points`, and `turns` is how many its owner has left.
        """
        chance, outlay = _terms(self, min(turns, HORIZON))
        return np.asarray(self.trust * (points * chance - outlay).max(axis=1))


@lru_cache(maxsize=256)
def _spares(market: Market, turns: int) -> tuple[float, ...]:
    return tuple(market.spare(lines, turns) for lines in range(max(FACES) + 1))


@lru_cache(maxsize=256)
def _terms(market: Market, turns: int) -> tuple[Numbers, Numbers]:
    """By next roll and by cost: the chance that a ring is closed, and the lines' worth spent."""
    chance, outlay = np.zeros((2, len(FACES), DEAREST + 1))
    if turns:
        later_chance, later_outlay = (
            market.survival * table.mean(axis=0) for table in _terms(market, turns - 1)
        )
        for row, roll in enumerate(FACES):
            whole = market.spare(roll, turns - 1)
            chance[row, 1 : roll + 1] = 1
            for cost in range(1, roll + 1):
                outlay[row, cost] = whole - market.spare(roll - cost, turns - 1)
            chance[row, roll + 1 :] = later_chance[1:-roll]
            outlay[row, roll + 1 :] = whole + later_outlay[1:-roll]
    return chance, outlay
