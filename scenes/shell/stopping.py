"""Ctrl+C and SIGTERM: end between two frames, or cut short whatever takes too long."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self

_HAS_TIMER = hasattr(signal, "setitimer")
_AGAIN = 0.2
"""Seconds between further cuts, for work that runs into another wait as it unwinds."""


class _Overdue(BaseException):
    """Unwinds overdue work. It is no `Exception`, so a kiosk does not try to recover from it."""


class StopSignals:
    """Hears Ctrl+C and SIGTERM, from `listen` on or inside a `with`. For the main thread only.

    A signal interrupts nothing outside `within`, so a save that is being written is finished.
    """

    def __init__(self) -> None:
        self.received: int | None = None
        """The first signal that came."""
        self.cut_short = False
        """True once some work was abandoned half done."""
        self._on_signal: Callable[[], None] = lambda: None
        self._patience: float | None = None
        self._earlier_handlers: dict[int, Any] = {}

    def __enter__(self) -> Self:
        self.listen(lambda: None)
        return self

    def __exit__(self, *_: object) -> None:
        # After a signal the process is ending, and a second Ctrl+C must not disturb that.
        if not self.received:
            for number, handler in self._earlier_handlers.items():
                signal.signal(number, handler)

    def listen(self, on_signal: Callable[[], None]) -> None:
        """Call `on_signal` when a signal comes, or at once if one has."""
        self._on_signal = on_signal
        for number in signal.SIGINT, signal.SIGTERM:
            # A shell starts a background job with Ctrl+C ignored.
            if number == signal.SIGTERM or signal.getsignal(number) != signal.SIG_IGN:
                self._earlier_handlers.setdefault(number, signal.signal(number, self._hear))
        if self.received:
            on_signal()

    @contextmanager
    def within(self, seconds: float) -> Iterator[None]:
        """Run a block. After a signal it gets this many seconds, and the rest of it is skipped.

        Windows has no timer for this: there a signal ends the block that it arrives in, at once.
        """
        with suppress(_Overdue):
            try:
                self._patience = seconds
                if self.received:
                    self._set_timer(seconds)
                yield
            finally:
                self._patience = None
                if self.received:
                    self._set_timer(0)

    def exit_if_stuck(self, code: int) -> None:
        """End the process here if abandoned work left a thread that Python would wait for."""
        if self.cut_short and threading.active_count() > 1:
            import multiprocessing

            for child in multiprocessing.active_children():
                child.kill()
            os._exit(code)

    def _hear(self, number: int, _frame: object) -> None:
        if self.received:
            return
        self.received = number
        self._on_signal()
        if not _HAS_TIMER:
            self._cut()
        elif self._patience:
            self._set_timer(self._patience)

    def _set_timer(self, seconds: float) -> None:
        """0 turns it off."""
        if _HAS_TIMER:
            signal.signal(signal.SIGALRM, self._cut)
            signal.setitimer(signal.ITIMER_REAL, seconds, _AGAIN)

    def _cut(self, *_: object) -> None:
        if self._patience:
            self.cut_short = True
            raise _Overdue
