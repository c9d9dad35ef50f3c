"""A seat's last turn. Its score is then final, so the chance to win can be counted out."""

import numpy as np

from game.computer.batches import Numbers
from game.computer.fresh import FreshRings
from game.computer.outlook import Outlook
from game.dice import FACES


def final_chance(outlook: Outlook, fresh: FreshRings) -> float:
    """The chance that no rival's last roll overtakes this seat. A shared win counts as half."""
    position = outlook.position
    scores, waiting = position.match.scores, outlook.waiting(outlook.seat)
    still_fresh = fresh.still_fitting(position.survey) if waiting else ()
    alone = at_least_shared = 1.0
    for rival in outlook.seats:
        if rival != outlook.seat:
            offers = [each.points for each in position.prospects(rival)] if rival in waiting else []
            reach = _reach(np.array(still_fresh), offers) if rival in waiting else 0
            lead = np.full(len(FACES), scores[outlook.seat] - scores[rival]) - reach
            alone *= outlook.rolls[rival] @ (lead > 0)
            at_least_shared *= outlook.rolls[rival] @ (lead >= 0)
    return float(alone + at_least_shared) / 2


def _reach(best: Numbers, offers: list[Numbers]) -> Numbers:
    """The most points for each face, sharing the roll between a fresh ring and open paths."""
    for points in offers:
        best = np.array([(best[: n + 1] + points[n::-1]).max() for n in range(len(best))])
    return best[1:]
