"""Heavy workers in a browser. Both ends are here: the page's, and `serve` in the Web Worker.

A Web Worker with a Python of its own takes seconds to start, so it is kept, and any number of
`Worker`s take turns on it, a result at a time. It sees none of the data folder.
"""

import pickle
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from itertools import count, islice
from typing import Any, NamedTuple, TypeVar

from game.workers import Job, once
from scenes.shell.browser.page import WebPage

_Result = TypeVar("_Result")

_TRIES = 2
_PATIENCE = 3.0
"""Seconds for which work that was stopped may hold up other work, about the time of a new start."""


class _Request(NamedTuple):
    number: int
    job: bytes | None
    """Pickled. None once it is under way in the Web Worker."""
    heard: int
    """How many of its results an earlier Web Worker has given."""
    wanted: frozenset[int]
    """The jobs that are to be kept."""


@dataclass(eq=False)
class _Work:
    number: int
    job: bytes
    hear: Callable[[Any], None] | None
    """None for a task, whose one result goes into the future."""
    future: Future[Any] = field(default_factory=Future)
    heard: int = 0
    crashes: int = 0
    begun: bool = False


class Lane:
    """One Web Worker, and the work that waits for it. Call `tick` in every frame."""

    def __init__(self, page: WebPage, name: str) -> None:
        self._page, self._name = page, name
        self._numbers = count()
        self._queues: deque[deque[_Work]] = deque()
        """That of each worker which has work, the next to be served first."""
        self._out: _Work | None = None
        self._held_up = 0.0

    def worker(self) -> "LaneWorker":
        return LaneWorker(self)

    def add(self, queue: deque[_Work], job: Job[Any], hear: Callable[[Any], None] | None) -> _Work:
        """Put a job at the end of a worker's queue."""
        queue.append(work := _Work(next(self._numbers), pickle.dumps(job), hear))
        if not any(each is queue for each in self._queues):
            self._queues.append(queue)
        self._ask()
        return work

    def answered(self, answer: bytes) -> None:
        """Take what `serve` returned."""
        work, self._out = self._out, None
        if work and not work.future.done():
            try:
                _take(work, pickle.loads(answer))
            except Exception as error:  # noqa: BLE001 - `future.result()` raises it again.
                work.future.set_exception(error)
        self._ask()

    def crashed(self) -> None:
        """Go on in a new Web Worker. A job that two have died of fails with a `RuntimeError`."""
        work, self._out = self._out, None
        if work and not work.future.done():
            work.crashes += 1
            if work.crashes == _TRIES:
                work.future.set_exception(RuntimeError("the Web Worker died twice"))
        for queue in self._queues:
            for each in queue:
                each.begun = False
        self._page.replace_worker(self._name)
        self._ask()

    def tick(self, dt: float) -> None:
        """Let `dt` seconds pass. Only a new Web Worker can end a long step that nobody wants."""
        unwanted = self._out is not None and self._out.future.done()
        self._held_up = self._held_up + dt if unwanted and self._next_up() else 0
        if self._held_up > _PATIENCE:
            self.crashed()

    def _next_up(self) -> list[_Work]:
        for queue in self._queues:
            while queue and queue[0].future.done():
                queue.popleft()
        self._queues = deque(filter(None, self._queues))
        return [queue[0] for queue in self._queues]

    def _ask(self) -> None:
        if self._out is None and (waiting := self._next_up()):
            work = self._out = waiting[0]
            self._queues.rotate(-1)
            wanted = frozenset(each.number for each in waiting)
            request = _Request(work.number, None if work.begun else work.job, work.heard, wanted)
            work.begun = True
            self._page.ask_worker(self._name, pickle.dumps(request))


class LaneWorker:
    """A `Worker` on a lane. Its futures are finished between frames, so never wait for one."""

    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        self._queue: deque[_Work] = deque()

    def run(self, task: Callable[[], _Result]) -> Future[_Result]:
        return self._lane.add(self._queue, partial(once, task), None).future

    def follow(self, job: Job[_Result], hear: Callable[[_Result], None]) -> Future[None]:
        return self._lane.add(self._queue, job, hear).future

    def stop(self) -> None:
        for work in list(self._queue):
            work.future.cancel()


def _take(work: _Work, answer: list[Any] | Exception) -> None:
    if isinstance(answer, Exception):
        raise answer
    if answer and work.hear:
        work.heard += 1
        work.hear(answer[0])
    else:
        work.future.set_result(answer[0] if answer else None)


_under_way: dict[int, Iterator[object]] = {}


def serve(pickled: bytes) -> bytes:
    """In the Web Worker: a list of a job's next result, an empty one at its end, or its error."""
    request: _Request = pickle.loads(bytes(pickled))
    for number in _under_way.keys() - request.wanted:
        del _under_way[number]
    try:
        if request.job is not None:
            _under_way[request.number] = islice(pickle.loads(request.job)(), request.heard, None)
        return pickle.dumps([*islice(_under_way[request.number], 1)])
    except Exception as error:  # noqa: BLE001 - the page raises it again.
        error.add_note(traceback.format_exc())
        return pickle.dumps(error)
