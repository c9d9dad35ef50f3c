"""The one way to run work outside a frame: thinking, saving, and reading past games.

Code that has such work asks a `Workers` for a `Worker`, and polls the futures that it gets back.
Whoever starts the game chooses the `Workers`, so nothing else knows of threads or processes.
"""

import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, Protocol, TypeVar

_Result = TypeVar("_Result")

Job = Callable[[], Iterable[_Result]]
"""Work with many results, which gives the same ones each time that it is begun."""


class Worker(Protocol):
    """Does one piece of work at a time, in the order asked. An error goes into the future."""

    def run(self, task: Callable[[], _Result]) -> Future[_Result]:
        """Call `task`. The future holds what it returns."""

    def follow(self, job: Job[_Result], hear: Callable[[_Result], None]) -> Future[None]:
        """Give `hear` each of the job's results as it comes, perhaps on another thread."""

    def stop(self) -> None:
        """End for good. Work that has not begun is cancelled, and a job gives no more results."""


class InlineWorker:
    """Works in the caller's own thread, so every future is done by the time that it is returned."""

    _stopped = False

    def run(self, task: Callable[[], _Result]) -> Future[_Result]:
        return self._start(task)

    def follow(self, job: Job[_Result], hear: Callable[[_Result], None]) -> Future[None]:
        def relay() -> None:
            for result in self._results_of(job):
                hear(result)

        return self._start(relay)

    def stop(self) -> None:
        self._stopped = True

    def _start(self, task: Callable[[], _Result]) -> Future[_Result]:
        future = Future[_Result]()
        try:
            future.set_result(task())
        except Exception as error:  # noqa: BLE001 - `future.result()` raises it again.
            future.set_exception(error)
        return future

    def _results_of(self, job: Job[_Result]) -> Iterator[_Result]:
        results = iter(job())
        with suppress(StopIteration):
            while not self._stopped:
                yield next(results)


class ThreadWorker(InlineWorker):
    """Works in a thread of its own. `stop` waits for the task, or the result, that is under way."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "worker")

    def stop(self) -> None:
        super().stop()
        self._thread.shutdown(cancel_futures=True)

    def _start(self, task: Callable[[], _Result]) -> Future[_Result]:
        return self._thread.submit(task)


class ProcessWorker(ThreadWorker):
    """Works in a process of its own, because a thread that computes would slow every frame.

    The process starts with the first piece of work, and `stop` kills it. Starting it and talking to
    it both block, so the thread does that. If the process dies, the thread finishes its work.
    """

    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.Lock()
        """Guards `_process` and `_pipe`, which `stop` reaches from another thread."""
        self._process: Any = None
        self._pipe: Any = None

    def run(self, task: Callable[[], _Result]) -> Future[_Result]:
        return self._start(partial(self._result_of, task))

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            if self._process:
                self._process.kill()
        super().stop()
        self._dismiss()

    def _result_of(self, task: Callable[[], _Result]) -> _Result:
        if results := list(self._results_of(partial(_once, task))):
            return results[0]
        raise CancelledError

    def _results_of(self, job: Job[_Result]) -> Iterator[_Result]:
        heard, finished = 0, False
        try:
            with self._lock:
                if self._stopped:
                    return
                if self._process is None:
                    self._spawn()
            self._pipe.send(job)
            while parcel := self._pipe.recv():
                yield parcel[0]
                heard += 1
            finished = True
        except (OSError, EOFError):
            pass
        finally:
            if not finished:
                with self._lock:
                    self._dismiss()
        if not finished:
            yield from islice(super()._results_of(job), heard, None)

    def _spawn(self) -> None:
        import multiprocessing

        spawning = multiprocessing.get_context("spawn")
        self._pipe, theirs = spawning.Pipe()
        with theirs:
            process = spawning.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
        self._process = process

    def _dismiss(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._process.close()
        if self._pipe:
            self._pipe.close()
        self._process = self._pipe = None


class Workers(NamedTuple):
    """Makes workers. Whoever makes one stops it."""

    light: Callable[[], Worker]
    """For work that is short or waits for the disk. It shares the caller's memory."""
    heavy: Callable[[], Worker]
    """For long computing. Its work and results must pickle, and it may share no memory."""


DESKTOP = Workers(ThreadWorker, ProcessWorker)
INLINE = Workers(InlineWorker, InlineWorker)
"""Needs no thread and no process, at the price that a frame waits for the work."""


def _once(task: Callable[[], _Result]) -> Iterator[_Result]:
    yield task()


def _serve(pipe: Any) -> None:
    """A worker process's whole life. It sends `(result,)` for each result, and `()` after a job."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # One core, and the last in the queue for it: the window comes first.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if hasattr(os, "nice"):
        os.nice(10)
    # The pipe closes when the game ends, even by a kill.
    with suppress(EOFError, OSError):
        while True:
            for result in pipe.recv()():
                pipe.send((result,))
            pipe.send(())
