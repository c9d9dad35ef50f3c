"""Keeps the stakes and the sketches of a match up to date, on a worker or a slice at a time."""

import math
from concurrent.futures import Future
from functools import partial

from game.aim.plan import Search, SlicedSearch, Stake
from game.aim.sketch import Pencil, find_pencil
from game.aim.stakes import find_stakes, highest
from game.match import Match
from game.record import Record
from game.workers import Worker

_Answers = tuple[list[Pencil], list[Stake]]


class StakeSearch:
    """Never stale: when the match changes, it has no answers until `ask` or `run` catches up."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._asked: tuple[object, Future[_Answers]] | None = None
        """The state that a worker was last asked about, and its answers."""
        self._restart()

    @property
    def busy(self) -> bool:
        """Whether the answers are still to come."""
        self._check()
        return not self._stakes.done

    def ask(self, worker: Worker) -> None:
        """Have a worker search a copy of the match. It never waits: call it until not `busy`.

        One question is out at a time, so a run of quick changes leaves no queue behind it.
        """
        if self.busy and self._asked is None:
            self._asked = self._state, worker.run(partial(_answers, self._match.record()))
        if self._asked and self._asked[1].done():
            (state, future), self._asked = self._asked, None
            if state == self._state:
                pencils, stakes = future.result()
                self._pencils.finish(pencils)
                self._stakes.finish(stakes)

    def run(self, steps: float = math.inf) -> None:
        """Do that many steps of the searches here, or all that remain. The pencils come first."""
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


def _answers(record: Record) -> _Answers:
    search = StakeSearch(Match.replay(record))
    search.run()
    return search.pencils() or [], search.stakes


def _find_pencils(match: Match) -> Search[list[Pencil]]:
    pencils = []
    for sketch in match.sketches:
        pencil = yield from find_pencil(match, sketch.seat)
        pencils.append(pencil)
    return [*filter(None, pencils)]
