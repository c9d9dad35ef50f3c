"""One background thread that does the writing, in order, and forgets no step that failed."""

import logging
from collections import defaultdict, deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

logger = logging.getLogger(__name__)


class WriteStep(NamedTuple):
    subject: str
    """A step that fails holds back the later steps on its subject, and no others."""
    run: Callable[[], None]
    rewrites: bool = False
    """Replaces the whole file, so of several in a row only the last matters."""


class Writer:
    def __init__(self) -> None:
        self.failing = False
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="writer")
        self._latest: Future[None] | None = None
        self._backlogs: defaultdict[str, deque[WriteStep]] = defaultdict(deque)
        """Touched by the writer thread only, or while that is idle."""

    @property
    def settled(self) -> bool:
        return self._latest is None or self._latest.done()

    def request(self, step: WriteStep) -> Future[None]:
        """The future is done once the step has been attempted."""
        self._latest = self._thread.submit(self._take, step)
        return self._latest

    def retry(self) -> None:
        self._latest = self._thread.submit(self._work)

    def flush(self) -> None:
        if self._latest:
            self._latest.result()

    def behind_on(self, subject: str) -> bool:
        """Wait for every request, then say whether a step on this subject is still undone."""
        self.flush()
        return bool(self._backlogs.get(subject))

    def close(self) -> None:
        """Finish what was requested, and give whatever failed a last try."""
        self._thread.shutdown()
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
