"""The chance to win after a seat's last turn: its score is final, and rivals' rolls decide."""

import numpy as np

from game.computer.array_geometry import Numbers
from game.computer.evaluation import Evaluation
from game.computer.fresh import FreshRings
from game.dice import FACES


def final_chance(outlook: Evaluation, fresh: FreshRings) -> float:
    """The chance that no rival's last roll overtakes the seat to move. A shared win counts half."""
    position, scores = outlook.position, outlook.position.match.scores
    still_fresh = np.array(fresh.still_fitting(position.survey))
    alone = at_least_shared = 1.0
    for rival in outlook.seats:
        if rival != outlook.seat:
            offers = [each.points for each in position.prospects(rival)]
            reach = _reach(still_fresh, offers) if outlook.turns[rival] else np.zeros(len(FACES))
            lead = scores[outlook.seat] - scores[rival] - reach
            alone *= float(outlook.rolls[rival][lead > 0].sum())
            at_least_shared *= float(outlook.rolls[rival][lead >= 0].sum())
    return (alone + at_least_shared) / 2


def _reach(best: Numbers, offers: list[Numbers]) -> Numbers:
    """The most points for each face, sharing the roll between a fresh ring and open paths."""
    for points in offers:
        best = np.array([(best[: n + 1] + points[n::-1]).max() for n in range(len(best))])
    return best[1:]
