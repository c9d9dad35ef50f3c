"""The chance to win a game for two in which each line is a point and the room can run out.

Each table is worked back from the game's end, over every roll. Its last axis is the lead, which
counts the lines of open paths as scored. `turns` counts both players' turns still to come.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.computer.array_geometry import Counts, Numbers
from game.computer.fresh import RING_SIZES
from game.dice import FACES

AMPLE = 40
"""Room for this many lines lasts as long as any game on a small sheet."""
MOST_TURNS = 24
FURTHEST = 28
"""The tables cover fences up to this many lines short. Any further off count as this far."""

_WIDEST = 50
_LEADS = np.arange(-_WIDEST, _WIDEST + 1)
_SLOPE = 0.004
"""The chance that each point of lead adds, so that points count in a game as good as decided."""
_MISHAP = 0.01
"""The chance that a rival's turn ruins a fence without cutting it."""
_DETOUR, _DETOUR_CHANCE = 2, 0.25
"""The lines that a rival's turn can add to a fence far from closed, and the chance that it does."""
_ROOMS = 0, 3, 4, 6, 9, 13, 20, AMPLE


class Stakes(NamedTuple):
    """What a fence's chances depend on."""

    size: int
    """The points that the fence scores."""
    room: int
    """How many lines could still score outside it."""
    hazard: float
    """The chance that one turn of the rival cuts it for good."""


def open_chance(lead: int, turns: int, room: int, *, to_move: bool) -> float:
    """The chance to win with no fence, `lead` points ahead and with room for `room` more lines.

    `to_move` says whether the next turn is this player's.
    """
    return _at(_open(min(turns, MOST_TURNS), to_move)[min(room, AMPLE)], lead)


def fenced_chance(lead: int, turns: int, short: int, stakes: Stakes, *, to_move: bool) -> float:
    """As `open_chance`, for the owner of a fence `short` lines from closed, who times it best."""
    # Rounding lets many fences share one table.
    room = next((each for each in _ROOMS if each >= stakes.room), AMPLE)
    rounded = Stakes(4 * round(stakes.size / 4), room, round(stakes.hazard * 25) / 25)
    return _at(_fenced(min(turns, MOST_TURNS), to_move, rounded)[min(short, FURTHEST)], lead)


def _at(row: Numbers, lead: int) -> float:
    return float(row[max(-_WIDEST, min(lead, _WIDEST)) + _WIDEST])


def _after(table: Numbers, gains: Counts | int) -> Numbers:
    """The table as it looks before each row's lead grows by its gain."""
    if isinstance(gains, int):
        return table.take(_LEADS + (_WIDEST + gains), axis=1, mode="clip")
    leads = np.clip(_LEADS + gains[:, None], -_WIDEST, _WIDEST) + _WIDEST
    return np.take_along_axis(table, leads, axis=1)


def _usable(roll: int, turns: int) -> int:
    """The points that a roll brings. A 1 or a 2 scores only with the help of a later turn."""
    return roll if roll >= RING_SIZES.start or turns > 2 else 0


@cache
def _open(turns: int, to_move: bool) -> Numbers:
    """The chances with no fence, by room and lead."""
    rooms = np.arange(AMPLE + 1)
    if not turns:
        return np.tile((1 + np.sign(_LEADS)) / 2 + _SLOPE * _LEADS, (len(rooms), 1))
    later, chances = _open(turns - 1, not to_move), []
    for roll in FACES:
        least = RING_SIZES.start if roll >= RING_SIZES.start else 2 * RING_SIZES.start
        gains = np.where(rooms >= least, np.minimum(rooms, _usable(roll, turns)), 0)
        left = np.where(rooms == AMPLE, AMPLE, rooms - gains)
        chances.append(_after(later[left], gains if to_move else -gains))
    return np.asarray(np.mean(chances, axis=0))


@lru_cache(maxsize=512)
def _fenced(turns: int, to_move: bool, stakes: Stakes) -> Numbers:
    """The chances of a fence's owner, by the lines that it is short and the lead."""
    short = np.arange(FURTHEST + 1)
    drawn = np.maximum(stakes.size - short, 2)
    if not turns:
        return _after(_open(0, to_move)[:1], -drawn)
    later, unfenced = _fenced(turns - 1, not to_move, stakes), _open(turns - 1, not to_move)
    if to_move:
        chances = []
        for roll in FACES:
            best = _after(later[np.maximum(short - roll, 1)], roll)
            # Whoever could just close it, and waits, has a line too many.
            best[roll] = _after(later[1:2], roll - 1)
            best[: roll + 1] = np.maximum(best[: roll + 1], _after(unfenced[[stakes.room]], roll))
            chances.append(best)
        return np.asarray(np.mean(chances, axis=0))
    # The pieces of a ruined fence can still be closed, as far as the turns last.
    lost = np.maximum(2, drawn - 2 * turns)
    ruined = np.minimum(later, _after(unfenced[[AMPLE]], -lost))
    later = later + (_MISHAP + stakes.hazard) * (ruined - later)
    blocked = _DETOUR_CHANCE * np.minimum(1, 0.1 + short / 8)[:, None]
    later = later + blocked * (later[np.minimum(short + _DETOUR, FURTHEST)] - later)
    return np.asarray(np.mean([_after(later, -_usable(roll, turns)) for roll in FACES], axis=0))
