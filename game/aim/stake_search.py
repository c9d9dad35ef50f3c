"""Keeps the stakes and the sketches of a match up to date, a slice of work at a time."""

import math

from game.aim.plan import Search, SlicedSearch, Stake
from game.aim.sketch import Pencil, find_pencil
from game.aim.stakes import find_stakes, highest
from game.match import Match


class StakeSearch:
    """Never stale: when the match changes, its answers are empty until `run` catches up."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._restart()

    @property
    def busy(self) -> bool:
        """Whether `run` has work to do."""
        self._check()
        return not self._stakes.done

    def run(self, steps: float = math.inf) -> None:
        """Do that many steps of the searches, or all that remain. The pencils come first."""
        self._check()
        (self._stakes if self._pencils.done else self._pencils).run(steps)
        if steps == math.inf:
            self._stakes.run()

    @property
    def stakes(self) -> list[Stake]:
        """Those of all seats, as `find_stakes` gives them."""
        self._check()
        return self._stakes.result or []

    def highest(self, seat: int) -> Stake | None:
        return highest(self._match, self.stakes, seat)

    def pencils(self, *, wait: bool = False) -> list[Pencil] | None:
        """What is left of each sketch. None until that is worked out, unless told to `wait`."""
        self._check()
        return self._pencils.run(math.inf if wait else 0)

    def _check(self) -> None:
        if self._state != (self._match.revision, self._match.sketches):
            self._restart()

    def _restart(self) -> None:
        match = self._match
        self._state = match.revision, match.sketches
        self._pencils = SlicedSearch(_find_pencils(match))
        self._stakes = SlicedSearch(find_stakes(match))
        if not match.sketches:
            self._pencils.run()


def _find_pencils(match: Match) -> Search[list[Pencil]]:
    pencils = []
    for sketch in match.sketches:
        pencil = yield from find_pencil(match, sketch.seat)
        pencils.append(pencil)
    return [*filter(None, pencils)]
