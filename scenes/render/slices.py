"""Work that is too dear for one frame, done a slice at a time."""

import math
import time
from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterator
from itertools import islice
from typing import Any, Generic, TypeVar

_Made = TypeVar("_Made")

Steps = Generator[None, None, _Made]
"""Work that pauses about every millisecond, and at last returns what it has made."""

LEISURE = 7
"""How many times as long the searches may take in a frame in which nothing moves."""


class Deadline:
    """Cuts a frame's searches short once it has lasted for `seconds`.

    It decides only in which frame a search ends, and never what that finds. With no limit, as in
    tests, each search takes the same number of steps on any machine.
    """

    def __init__(self) -> None:
        self.seconds = math.inf
        self._begun = time.perf_counter()
        self.owed: deque[Iterator[None]] = deque()
        """What `soon` has put off. While there is any, frames must keep coming."""

    def new_frame(self) -> None:
        self._begun = time.perf_counter()
        self._pay_one()

    def soon(self, steps: Iterator[None]) -> None:
        """Take steps while there is time, and the rest in order, one as each new frame begins."""
        self.owed.append(steps)
        while self.owed and self.left() > 0:
            self._pay_one()

    def catch_up(self) -> None:
        """Take all the steps that are owed."""
        while self.owed:
            self._pay_one()

    def _pay_one(self) -> None:
        if self.owed and not list(islice(self.owed[0], 1)):
            self.owed.popleft()

    def left(self, share: float = 1) -> float:
        """The seconds until the frame has lasted for that many times `seconds`."""
        return self._begun + self.seconds * share - time.perf_counter()

    def steps(self, most: int, share: float = 1) -> Iterator[int]:
        """Count up to `most`, while time is `left`. There is always one, so no search starves."""
        for step in range(most):
            if step and self.left(share) <= 0:
                return
            yield step


class SlicedJob(Generic[_Made]):
    """Steps that may be taken early. Calling it takes any that remain, and gives the result."""

    def __init__(self, steps: Steps[_Made]) -> None:
        self._steps = steps
        self._made: list[_Made] = []

    def __call__(self) -> _Made:
        while not self._made:
            self.step()
        return self._made[0]

    @property
    def done(self) -> bool:
        return bool(self._made)

    def step(self) -> None:
        """Take one step of a job that is not `done`."""
        try:
            next(self._steps)
        except StopIteration as end:
            self._made.append(end.value)


class Workshop:
    """Keeps one job under each name, and works on them in the order in which they were asked for.

    How far it has got decides only when the work is done, and never what is shown.
    """

    def __init__(self) -> None:
        self._jobs: dict[Hashable, tuple[Hashable, SlicedJob[Any]]] = {}

    @property
    def done(self) -> bool:
        return all(job.done for _, job in self._jobs.values())

    def order(
        self, name: Hashable, make: Callable[..., Steps[_Made]], *given: Any
    ) -> SlicedJob[_Made]:
        """The job `make(*given)`. It replaces the one of that name, unless that is the same."""
        known, job = self._jobs.get(name, (None, None))
        if job is None or known != (make, given):
            job = SlicedJob(make(*given))
            self._jobs.pop(name, None)
            self._jobs[name] = (make, given), job
        return job

    def drop(self, name: Hashable) -> None:
        """Let go of a job and its pictures, if there is one of that name."""
        self._jobs.pop(name, None)

    def work(self, seconds: float) -> bool:
        """Take steps for about that long. Returns False if it has finished with time to spare."""
        until = time.perf_counter() + seconds
        for _, job in self._jobs.values():
            while not job.done:
                job.step()
                if time.perf_counter() >= until:
                    return True
        return False
