"""The search for a game's key turns, as it stands while the computer works through them."""

from collections.abc import Iterator
from functools import partial
from queue import SimpleQueue

from game.record import Record
from game.review.misses import Miss, key_turns, people_against_computers
from game.review.timeline import was_played
from game.workers import DESKTOP, Workers


class Analysis:
    """Checks a record's turns from the moment that it is made. Call `catch_up` in each frame.

    It has a worker to itself, so stopping it cannot silence a computer player.
    """

    def __init__(self, record: Record, workers: Workers = DESKTOP) -> None:
        self.turns = sum(was_played(turn) and not turn.open for turn in record.turns)
        """How many turns there are to check."""
        self.checked = 0
        self.key_turns: list[Miss] = []
        """The costliest of the turns checked so far, with any person's before a computer's."""
        self._people = people_against_computers(record.players)
        self.running = self.turns > 0
        self._verdicts = SimpleQueue[Miss | None]()
        self._worker = workers.heavy()
        if self.running:
            self._work = self._worker.follow(partial(_verdicts, record), self._verdicts.put)

    def catch_up(self) -> bool:
        """Take in what the computer has found. Returns whether there was any news."""
        if not self.running:
            return False
        self.running, checked = not self._work.done(), self.checked
        while not self._verdicts.empty():
            self.checked += 1
            if miss := self._verdicts.get():
                self.key_turns = key_turns([*self.key_turns, miss], self._people)
        if not self.running:
            self.stop()
        return self.checked > checked or not self.running

    def stop(self) -> None:
        self._worker.stop()


def _verdicts(record: Record) -> Iterator[Miss | None]:
    # Imported here, so that numpy loads in the worker's process and not in the window's.
    from game.review.critic import criticise

    yield from criticise(record)
