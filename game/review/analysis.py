"""The search for a game's key turns, as it stands while the computer works through them."""

from collections.abc import Iterator
from functools import partial
from queue import SimpleQueue

from game.computer.thinker import Thinker
from game.record import Record
from game.review.misses import Miss, key_turns
from game.review.timeline import was_played


class Analysis:
    """It has a thinker to itself, so stopping it cannot silence a computer player."""

    def __init__(self, record: Record) -> None:
        self.turns = sum(was_played(turn) and not turn.open for turn in record.turns)
        self.checked = 0
        self.key_turns: list[Miss] = []
        """Among the turns checked so far."""
        self.running = self.turns > 0
        self._verdicts = SimpleQueue[Miss | None]()
        self._thinker = Thinker()
        if self.running:
            self._work = self._thinker.follow(partial(_verdicts, record), self._verdicts.put)

    def catch_up(self) -> bool:
        """Take in what the computer has found. Returns whether there was any news."""
        if not self.running:
            return False
        self.running, checked = not self._work.done(), self.checked
        while not self._verdicts.empty():
            self.checked += 1
            if miss := self._verdicts.get():
                self.key_turns = key_turns([*self.key_turns, miss])
        if not self.running:
            self.stop()
        return self.checked > checked or not self.running

    def stop(self) -> None:
        self._thinker.stop()


def _verdicts(record: Record) -> Iterator[Miss | None]:
    # numpy belongs in the thinking process.
    from game.review.critic import criticise

    yield from criticise(record)
