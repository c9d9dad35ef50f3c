"""The one way to run work outside a frame: thinking, saving, and reading past games.

Code that has such work asks a `Workers` for a `Worker`, and polls the futures that it gets back.
Whoever starts the game chooses the `Workers`, so nothing else knows of threads or processes.
"""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, Protocol, TypeVar

_Result = TypeVar("_Result")

Job = Callable[[], Iterable[_Result]]
"""Work with many results, which gives the same ones each time that it is begun."""

_BEAT = 1.0
"""Seconds between the signs of life of a process that is working."""
_SILENT_BEATS = 10
_PROCESSES_FOR_A_JOB = 2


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
    it both block, so the thread does that. A process that dies or stops working is replaced.
    If the second does no better, the thread finishes the work itself.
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
        if results := list(self._results_of(partial(once, task))):
            return results[0]
        raise CancelledError

    def _results_of(self, job: Job[_Result]) -> Iterator[_Result]:
        heard = 0
        for _attempt in range(_PROCESSES_FOR_A_JOB):
            with suppress(OSError, EOFError), closing(self._from_the_process(job)) as results:
                for result in islice(results, heard, None):
                    yield result
                    heard += 1
                return
        yield from islice(super()._results_of(job), heard, None)

    def _from_the_process(self, job: Job[_Result]) -> Generator[_Result, None, None]:
        """Raises `OSError` or `EOFError` if the process dies, or is killed for its silence."""
        finished = False
        try:
            with self._lock:
                if self._stopped:
                    return
                if self._process is None:
                    self._spawn()
            with self._watched(self._process) as signs_of_life:
                self._pipe.send(job)
                while (parcel := self._pipe.recv()) != ():
                    signs_of_life.put(True)
                    yield from parcel or ()
            finished = True
        finally:
            if not finished:
                with self._lock:
                    self._dismiss()

    @contextmanager
    def _watched(self, process: Any) -> Iterator[SimpleQueue[bool]]:
        """Watch the process from a thread that has ended by the time that the block is left."""
        signs_of_life = SimpleQueue[bool]()
        watch = threading.Thread(target=self._watch, args=(process, signs_of_life), daemon=True)
        watch.start()
        try:
            yield signs_of_life
        finally:
            signs_of_life.put(False)
            watch.join()

    def _watch(self, process: Any, signs_of_life: SimpleQueue[bool]) -> None:
        """Kill the process once it has been silent for too long. A False ends the watch."""
        # Counted in beats, so that the time for which the whole machine slept is one beat only.
        silent = 0
        while silent < _SILENT_BEATS:
            try:
                if not signs_of_life.get(timeout=_BEAT):
                    return
                silent = 0
            except Empty:
                silent += 1
        with self._lock:
            if self._process is process:
                process.kill()

    def _spawn(self) -> None:
        import multiprocessing.resource_tracker

        if sys.platform != "win32":
            # The process inherits this thread's mask, so Ctrl+C cannot disturb its start. Starting
            # the tracker would lift the mask, so that comes first.
            multiprocessing.resource_tracker.ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        spawning = multiprocessing.get_context("spawn")
        self._pipe, theirs = spawning.Pipe()
        with theirs:
            process = spawning.Process(target=_serve, args=(theirs, _BEAT), daemon=True)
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


def once(task: Callable[[], _Result]) -> Iterator[_Result]:
    """With `partial`, a task as a job of one result."""
    yield task()


def _serve(pipe: Any, beat: float) -> None:
    """A worker process's whole life.

    It sends `(result,)` for each result, `()` after a job, and None as a sign of life in between.
    """
    import pickle

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # One core, and the last in the queue for it: the window comes first.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if hasattr(os, "nice"):
        os.nice(10)
    sending, working = threading.Lock(), threading.Event()

    def send(parcel: tuple[object, ...] | None) -> None:
        with sending:
            pipe.send(parcel)

    def show_life() -> None:
        """A job that is stuck waiting uses no processor time, and so gives no sign."""
        with suppress(OSError):
            while working.wait():
                before = time.process_time() - time.thread_time()
                time.sleep(beat)
                if working.is_set() and time.process_time() - time.thread_time() > before + 0.001:
                    send(None)
        # The game has gone in the middle of a job, whose result nobody is waiting for.
        os._exit(0)

    threading.Thread(target=show_life, daemon=True).start()
    # The pipe closes when the game ends, even by a kill.
    with suppress(EOFError, OSError):
        while True:
            job = pipe.recv_bytes()
            # Unpickling a job imports its modules, which is work too.
            working.set()
            for result in pickle.loads(job)():
                send((result,))
            working.clear()
            send(())
