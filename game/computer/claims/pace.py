"""When a plan can be finished, over the faces that each die has left, and whether it lasts."""

from statistics import fmean

import numpy as np

from game.computer.array_geometry import Counts, Numbers
from game.computer.levels import Weights
from game.computer.odds import Market
from game.computer.paths import DEAREST
from game.dice import FACES
from game.match import Match
from game.options import DiceRule

_BEYOND = DEAREST + 9
"""No plan that costs this much is finished."""
_HORIZON = 8
"""The most turns that a plan may take."""
_RING_CUT = 5
"""The least roll that cuts the middle of a path for good."""
_ALL = tuple(FACES)
_ROLLS = np.array(FACES)[:, None]


class Pace:
    """One seat's rolls over so many `turns`. Under even dice, every order of its faces counts."""

    def __init__(
        self, match: Match, market: Market, weights: Weights, seat: int, turns: int
    ) -> None:
        self._market, self._turns = market, turns
        self._even = match.options.dice is DiceRule.EVEN
        rivals = len(match.players) - 1
        # The seat in turn meets a rival's next roll before its own, and the evaluation sees to it.
        hunter, met = (seat + 1) % len(match.players), int(seat == match.seat)
        known = match.faces_left(hunter)
        self._survival: list[Numbers] = []
        for turn in range(met, met + _HORIZON):
            cutting = fmean(face >= _RING_CUT for face in (known if turn < len(known) else FACES))
            cut = weights.exposure * (0.3 + 2.1 * cutting)
            self._survival.append((weights.shelter * np.array([1, max(0, 1 - cut)])) ** rivals**0.5)
        self._known: dict[tuple[tuple[int, ...], int], Numbers] = {}
        left = match.faces_left(seat)
        self._table = np.stack([self._after(face, left, 0) for face in FACES], axis=2) * (turns > 0)

    def gains(self, costs: Counts, points: Numbers, risks: Numbers, lasting: Numbers) -> Numbers:
        """What each plan (a column) adds to the lines' usual worth, by the next roll (a row).

        A plan's risk runs from 0, where its path is sheltered, to 1. `lasting` is the share of its
        points that outlasts the exposed lines still to be drawn. Rows of `costs` give a table each.
        """
        costs = np.minimum(costs, _BEYOND)[..., None, :]
        sheltered, exposed = self._table[:, :, _ROLLS - 1, costs]
        chance, outlay = sheltered + risks * (exposed - sheltered)
        kept = np.where(costs <= _ROLLS, 1, lasting + risks * (1 - lasting))
        return np.asarray(points * kept * chance - outlay)

    def _after(self, roll: int, left: tuple[int, ...], turn: int) -> Numbers:
        """Sheltered and exposed: by cost, the chance to close, and the worth of the lines spent."""
        spares = np.array(self._market.spares(max(0, self._turns - turn - 1)))
        table = np.zeros((2, 2, _BEYOND + 1))
        table[:, 0, 1 : roll + 1] = 1
        table[:, 1, 1:] = spares[roll]
        table[:, 1, 1 : roll + 1] -= spares[roll - 1 :: -1]
        if turn + 1 < min(self._turns, _HORIZON):
            rest = tuple(face for face in left if face != roll) if self._even else left
            table[..., roll + 1 :] += self._before(rest or _ALL, turn + 1)[..., 1:-roll]
        table[:, 0, -1] = 0
        return table

    def _before(self, left: tuple[int, ...], turn: int) -> Numbers:
        """As `_after`, before the rivals' turns and the roll."""
        if (left, turn) not in self._known:
            total = sum(self._after(face, left, turn) for face in left)
            self._known[left, turn] = total * self._survival[turn - 1][:, None, None] / len(left)
        return self._known[left, turn]
