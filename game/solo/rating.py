"""A person's rating, by Glicko (Mark Glickman, 1999), against characters of fixed ratings."""

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from game.players import Level
from game.solo.duel import Duel, Verdict, above

_BEGINNER = 600
_SHARES = 0.942, 0.835, 0.955, 0.920
"""How often each level beats the one below in Showdown: see docs/computer.md."""
_GAPS = (round(400 * math.log10(share / (1 - share)), -1) for share in _SHARES)
ANCHORS = dict(zip(Level, map(int, accumulate(_GAPS, initial=_BEGINNER)), strict=True))
"""The characters' ratings. Each gap is the one at which the method expects the measured share."""

_Q = math.log(10) / 400
_UNKNOWN = 350
"""A newcomer's deviation, and the most that there can be."""
_GROWTH = 45
"""What is added, in squares, to the deviation before each game, because people get better."""
_LUCK = 0.5
"""Where each rolls their own die the levels lie about half as far apart, and a game says less."""


class Rating(NamedTuple):
    """An estimate of strength. The truth is within two deviations of it 19 times in 20."""

    value: float = 700
    deviation: float = _UNKNOWN


def after_game(rating: Rating, opponent: float, score: float, weight: float = 1) -> Rating:
    """Glicko's update for one game. `weight` is its g: 1 for an opponent who is known exactly.

    >>> [round(each) for each in after_game(Rating(1500, 200), 1500, 1)]
    [1586, 173]
    """
    expected = 1 / (1 + 10 ** (weight * (opponent - rating.value) / 400))
    precision = rating.deviation**-2 + (_Q * weight) ** 2 * expected * (1 - expected)
    return Rating(rating.value + _Q * weight * (score - expected) / precision, precision**-0.5)


def ratings(duels: Iterable[Duel]) -> list[Rating]:
    """A newcomer's rating, and then the one after each rated duel."""
    history = [Rating()]
    for duel in duels:
        if duel.rated and duel.verdict is not Verdict.NONE:
            value, deviation = history[-1]
            before = Rating(value, min(_UNKNOWN, math.hypot(deviation, _GROWTH)))
            weight = 1 if duel.even_dice else _LUCK
            history.append(after_game(before, ANCHORS[duel.level], duel.verdict.score, weight))
    return history


def suitable_level(duels: Sequence[Duel]) -> Level:
    """The character whose rating is nearest, but after a clear win at least the next one up."""
    value = ratings(duels)[-1].value
    levels = [min(Level, key=lambda level: abs(ANCHORS[level] - value))]
    if duels and duels[-1].verdict is Verdict.CLEAR_WIN:
        levels.append(above(duels[-1].level) or Level.MASTER)
    return max(levels, key=ANCHORS.__getitem__)
