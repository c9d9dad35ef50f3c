"""Finding the game to continue among the slots of the data folder."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.match import Match
from game.storage.document import RecordError
from game.storage.files import move
from game.storage.loading import open_match
from game.storage.slots import Slots


class SaveFinder:
    """Looks through the slots, and has any save that cannot be continued taken out of the way."""

    def __init__(
        self,
        slots: Slots,
        on_damaged: Callable[[Path], None],
        on_finished: Callable[[Path, Match], None],
    ) -> None:
        self._slots, self._on_damaged, self._on_finished = slots, on_damaged, on_finished

    def find(self) -> Match | None:
        """The unfinished game of this copy's slot, or else one that it takes over.

        Raises `OSError` where the folder takes no lock.
        """
        while True:
            file = self._slots.own().file
            match = self._open(file)
            if self._slots.may_touch(file):
                return match or self._adopt(file)
            # A damaged save that would not move keeps its slot.
            self._slots.leave()

    def peek(self) -> Match | None:
        """Any unfinished game, read without a lock, as a read-only folder needs."""
        for slot in self._slots.used():
            with suppress(RecordError):
                if self._slots.may_touch(slot.file) and not (match := open_match(slot.file)).over:
                    return match
        return None

    def _adopt(self, own: Path) -> Match | None:
        """Move in the game of a copy that no longer runs, unless `own` is still occupied."""
        for slot in self._slots.used():
            with suppress(OSError):
                if not os.path.lexists(own) and self._slots.acquire(slot):
                    try:
                        if match := self._open(slot.file):
                            move(slot.file, own, self._slots.disk)
                            return match
                    finally:
                        slot.release()
        return None

    def _open(self, file: Path) -> Match | None:
        if not os.path.lexists(file):
            return None
        try:
            match = open_match(file)
        except RecordError:
            self._on_damaged(file)
            return None
        if not match.over:
            return match
        self._on_finished(file, match)
        return None
