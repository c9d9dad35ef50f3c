"""Does the writing on a worker, in order, and keeps each step that failed for another try."""

import logging
from collections import defaultdict, deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from game.workers import DESKTOP, Workers

logger = logging.getLogger(__name__)


class WriteStep(NamedTuple):
    subject: str
    """A step that fails holds back the later steps on its subject, and no others."""
    run: Callable[[], None]
    rewrites: bool = False
    """Replaces the whole file, so of several in a row only the last matters."""


class Writer:
    """A queue of writes for one caller. An error in a step is logged, and sets `failing`."""

    def __init__(self, workers: Workers = DESKTOP) -> None:
        self.failing = False
        """Whether the latest attempt left a step undone."""
        self._worker = workers.light()
        self._latest: Future[None] | None = None
        self._backlogs: defaultdict[str, deque[WriteStep]] = defaultdict(deque)
        """The undone steps on each subject. Only the worker touches them, unless it is idle."""

    @property
    def settled(self) -> bool:
        """Whether every request so far has been attempted."""
        return self._latest is None or self._latest.done()

    def request(self, step: WriteStep) -> Future[None]:
        """Queue a step, behind any that failed. The future is done once it has been attempted."""
        self._latest = self._worker.run(partial(self._take, step))
        return self._latest

    def retry(self) -> None:
        self._latest = self._worker.run(self._work)

    def flush(self) -> None:
        """Wait until it is `settled`."""
        if self._latest:
            self._latest.result()

    def behind_on(self, subject: str) -> bool:
        """Wait for every request, then say whether a step on this subject is still undone."""
        self.flush()
        return bool(self._backlogs.get(subject))

    def close(self) -> None:
        """Finish what was requested, and give whatever failed a last try."""
        self.flush()
        self._worker.stop()
        self._work()

    def _take(self, step: WriteStep) -> None:
        backlog = self._backlogs[step.subject]
        if step.rewrites and backlog and backlog[-1].rewrites:
            backlog.pop()
        backlog.append(step)
        self._work()

    def _work(self) -> None:
        for subject, backlog in self._backlogs.items():
            try:
                while backlog:
                    backlog[0].run()
                    backlog.popleft()
            except OSError:
                logger.debug("could not write the %s", subject, exc_info=True)
            except Exception:
                logger.exception("could not write the %s", subject)
        self.failing = any(self._backlogs.values())


Step = WriteStep  # The released name.
