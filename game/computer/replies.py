"""Test a turn against the next player's best answer on each of the six rolls."""

from collections.abc import Iterator

import numpy as np

from game.computer import moves
from game.computer.array_geometry import Numbers
from game.computer.evaluation import Evaluation
from game.computer.fresh import Move
from game.computer.ground import FreeGround
from game.computer.odds import chances_to_win, hostility
from game.dice import FACES


class Replies:
    """Rates pencilled turns by the chance to win after the seat `rival` has answered them."""

    def __init__(
        self, outlook: Evaluation, ground: FreeGround, rival: int, chance: np.random.Generator
    ) -> None:
        self._evaluation, self._ground, self._rival, self._chance = outlook, ground, rival, chance
        self._position, self._seat = outlook.position, outlook.seat
        self._hostility = hostility(self._position.match)
        self._turns = [left - (seat == rival) for seat, left in enumerate(outlook.turns)]
        self._spread = outlook.spread_over(self._turns[rival] + self._turns[self._seat] - 1)

    def chance_to_win(self, to_beat: float) -> float:
        """The chance with the turn as pencilled in. It stops early once no better than `to_beat`.

        This looks two rolls ahead, the rival's and then this seat's own. Because the chance levels
        off, a leader shuns a gamble that the margin would take, and whoever trails seeks one.
        """
        evaluation, rival = self._evaluation, self._rival
        standings = evaluation.standings(
            evaluation.turns, evaluation.waiting(self._seat), harmless=rival
        )
        bonus = evaluation.room_bonus(evaluation.margin(standings))
        calm = self._chances(standings, self._luck(rival), bonus)
        spare = np.array(evaluation.market.spares(self._turns[rival]))
        answered = calm.copy()

        def overall() -> float:
            return float(evaluation.rolls[rival] @ (calm + self._hostility * (answered - calm)))

        for reply in self._candidates():
            if overall() <= to_beat:
                break
            with self._position.trying(rival, reply, max(FACES)) as outcomes:
                if cost := sum(outcome.cost for outcome in outcomes):
                    standings = evaluation.standings(self._turns, evaluation.waiting(rival))
                    chances = self._chances(standings, spare[: len(spare) - cost], bonus)
                    answered[cost - 1 :] = np.minimum(answered[cost - 1 :], chances)
        return overall()

    def _chances(self, standings: list[float], extras: Numbers, bonus: float) -> Numbers:
        """For each extra that the rival may score, the chance over this seat's own next roll."""
        evaluation, rival = self._evaluation, self._rival
        margins = [
            evaluation.margin(
                [each + extra * (seat == rival) for seat, each in enumerate(standings)]
            )
            for extra in extras.tolist()
        ]
        leads = (np.array(margins)[:, None] + bonus + self._luck(self._seat)) / self._spread
        return np.asarray(chances_to_win(leads) @ evaluation.rolls[self._seat])

    def _luck(self, seat: int) -> Numbers:
        """How much better each face of a seat's next roll is than its average."""
        evaluation = self._evaluation
        worth = evaluation.gains(seat) + evaluation.market.spares(evaluation.turns[seat] - 1)[1:]
        return np.asarray(worth - worth @ evaluation.rolls[seat])

    def _candidates(self) -> Iterator[Move]:
        position, rival, lines = self._position, self._rival, max(FACES)
        for target in self._evaluation.richest(position.prospects(self._seat))[:1]:
            yield from moves.attacks(position, self._ground, rival, target, lines, self._chance)
        for prospect in position.prospects(rival):
            if any(line.crossings for line in prospect.path.lines):
                yield from moves.closings(prospect, lines, 1)
