"""Asking for the computer's turn without waiting for it. numpy loads only where the work runs."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from game.geometry import Stroke
from game.match import Match
from game.players import Level
from game.record import Record
from game.workers import DESKTOP, Job, Workers

_Result = TypeVar("_Result")


class Thinker:
    """Answers questions about turns in the order asked, on a heavy worker of its own."""

    def __init__(self, workers: Workers = DESKTOP) -> None:
        self._worker = workers.heavy()

    def ask(self, record: Record, level: Level | None) -> Future[list[Stroke]]:
        """The rest of the record's open turn. With no level, it is a hint for a person."""
        return self._worker.run(partial(answer, record, level))

    def follow(self, job: Job[_Result], hear: Callable[[_Result], None]) -> Future[None]:
        """Run any other job on that worker, as `Worker.follow` does."""
        return self._worker.follow(job, hear)

    def stop(self) -> None:
        """End all thinking at once, and for good."""
        self._worker.stop()


def answer(record: Record, level: Level | None) -> list[Stroke]:
    """What `Thinker.ask` gives, worked out here and now. One record always gets the same answer."""
    from game.computer.player import advise, choose

    match, seed = Match.replay(record), len(record.turns)
    return choose(match, level, seed) if level else advise(match, seed)
