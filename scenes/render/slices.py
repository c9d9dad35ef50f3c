"""Pictures that are too dear for one frame, made a slice at a time before they are needed."""

import time
from collections.abc import Callable, Generator, Hashable
from typing import Any, Generic, TypeVar

_Made = TypeVar("_Made")

Steps = Generator[None, None, _Made]
"""Work that pauses about every millisecond, and at last returns what it has made."""


class Job(Generic[_Made]):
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
        self._jobs: dict[Hashable, tuple[Hashable, Job[Any]]] = {}

    @property
    def done(self) -> bool:
        return all(job.done for _, job in self._jobs.values())

    def order(self, name: Hashable, make: Callable[..., Steps[_Made]], *given: Any) -> Job[_Made]:
        """The job `make(*given)`. It replaces the one of that name, unless that is the same."""
        known, job = self._jobs.get(name, (None, None))
        if job is None or known != (make, given):
            job = Job(make(*given))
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
