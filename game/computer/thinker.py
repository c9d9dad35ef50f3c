"""The computer's thinking, in a process of its own: a busy thread would slow every frame."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from game.geometry import Stroke
from game.match import Match
from game.players import Level
from game.record import Record

_Result = TypeVar("_Result")

Job = Callable[[], Iterator[_Result]]
"""Work that can be pickled, and that gives the same results each time it is begun."""


class Thinker:
    """Questions are answered in order. Nothing here makes the caller wait."""

    def __init__(self) -> None:
        # Starting a process and talking to it both block, so a thread does that.
        self._courier = ThreadPoolExecutor(1, "thinker")
        self._lock = threading.Lock()
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._stopped = False

    def ask(self, record: Record, level: Level | None) -> Future[list[Stroke]]:
        """The rest of the record's open turn. With no level, it is a hint for a person."""
        return self._courier.submit(self._fetch, record, level)

    def follow(self, job: Job[_Result], hear: Callable[[_Result], None]) -> Future[None]:
        """Run a long job. `hear` is given each result as it comes, on another thread."""
        return self._courier.submit(self._relay, job, hear)

    def stop(self) -> None:
        """End all thinking at once, and for good."""
        with self._lock:
            self._stopped = True
            if self._process:
                self._process.kill()
        self._courier.shutdown(cancel_futures=True)
        self._dismiss()

    def _fetch(self, record: Record, level: Level | None) -> list[Stroke]:
        strokes: list[Stroke] = []
        self._relay(partial(_answering, record, level), strokes.extend)
        return strokes

    def _relay(self, job: Job[_Result], hear: Callable[[_Result], None]) -> None:
        heard = 0
        try:
            with self._lock:
                if self._stopped:
                    return
                if self._process is None:
                    self._spawn()
            self._pipe.send(job)
            while parcel := self._pipe.recv():
                hear(*parcel)
                heard += 1
            return
        except (OSError, EOFError):
            with self._lock:
                self._dismiss()
        # Without a process the frames slow down, but the game goes on.
        results = enumerate(job())
        while not self._stopped and (parcel := next(results, None)):
            if parcel[0] >= heard:
                hear(parcel[1])

    def _spawn(self) -> None:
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


def answer(record: Record, level: Level | None) -> list[Stroke]:
    from game.computer.player import advise, choose

    match, seed = Match.replay(record), len(record.turns)
    return choose(match, level, seed) if level else advise(match, seed)


def _answering(record: Record, level: Level | None) -> Iterator[list[Stroke]]:
    yield answer(record, level)


def _serve(pipe: Any) -> None:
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
