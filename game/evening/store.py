"""evening.json, and the tournaments and nights that are over."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.evening.codec import dumps_evening, loads_evening
from game.evening.evening import BestRing, Evening
from game.evening.plan import Timing
from game.evening.rematches import Rematches
from game.kinds import TOURNAMENT
from game.kiosk.codec import loads_night
from game.kiosk.night import Night, biggest_ring, contestants
from game.match import Match
from game.record import Occasion
from game.storage.codec import read_record
from game.storage.document import RecordError, read_bytes
from game.storage.loading import replay_file
from game.storage.past import past_games
from game.storage.store import GAME, Store

EVENING_FILE = "evening.json"
_TOURNAMENTS, _NIGHTS = "tournaments", "nights"
_TIMINGS_KEPT, _LEAST_TURNS = 9, 4
_GAMES_SEARCHED = 100


class Earlier(NamedTuple):
    """The file of a tournament or of a night's leaderboard. `when` is in local time."""

    when: datetime
    file: Path

    def read(self) -> Evening | Night:
        """Raises `RecordError`."""
        loads = loads_night if self.file.parent.name == _NIGHTS else loads_evening
        return loads(read_bytes(self.file))


class EveningStore:
    """Tonight's `Evening`, each change saved through the store. The first use reads it.

    While the disk refuses, it goes on from memory. `clock` gives the seconds of this run.
    """

    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._store, self._clock = store, clock
        self._evening: Evening | None = None
        self._on_disk = self._text = b""
        """The file's content, as it was last read or written, and as it is to be."""
        self._saved_at = clock()
        self._watched: tuple[Match, int, float] | None = None
        self.rematches = Rematches()

    @property
    def now(self) -> Evening:
        return self._evening or self.refresh()

    @property
    def seconds(self) -> float:
        """How long the tournament has run. Time while the game is closed does not count."""
        return self.now.seconds + (self._clock() - self._saved_at) * self.now.running

    def refresh(self) -> Evening:
        """Notice what another copy of the game has written. Only the first use waits for a save."""
        if not self._evening:
            self._evening = self._store.load_file(EVENING_FILE, self._loads) or Evening()
        elif self._text == self._on_disk:
            with suppress(RecordError):
                self._evening = self._loads(read_bytes(self._store.folder / EVENING_FILE))
        return self._evening

    def _loads(self, text: bytes) -> Evening:
        if self._evening and text == self._text:
            return self._evening
        evening = loads_evening(text)
        self._on_disk, self._text, self._saved_at = text, text, self._clock()
        self._store.keep_copy(EVENING_FILE, text)
        return evening

    def keep(self, evening: Evening) -> None:
        """Make this tonight's evening, and save it."""
        same_cup = evening.cup and evening.started == self.now.started
        self._evening = replace(evening, seconds=round(self.seconds) if same_cup else 0)
        self._text, self._saved_at = dumps_evening(self._evening).encode(), self._clock()
        self._store.queue(EVENING_FILE, self._write, rewrites=True)

    def _write(self) -> None:
        text = self._text
        if self._store.write_now(EVENING_FILE, text):
            self._on_disk = text

    # The tournament

    def begin(self, seed: int) -> None:
        """Make the draw. Raises `ValueError` for fewer than two guests."""
        self.keep(self.now.begun(seed, f"{datetime.now().astimezone():%Y-%m-%d_%H%M%S}"))

    def keep_time(self) -> None:
        """End Winner stays if its time is up, though never in the middle of a game."""
        evening = self.now
        if evening.cup and evening.running and evening.is_late(self.seconds) and not evening.ticket:
            self.keep(replace(evening, cup=evening.cup.finished()))

    def put_away(self) -> Evening | None:
        """End the tournament and keep the guests. One that had a result is filed, and returned."""
        evening, ended = self.now, None
        if (cup := evening.cup) and cup.counted:
            ended = replace(evening, cup=cup.finished() if cup.table else cup, tickets=())
            name = f"{_TOURNAMENTS}/{evening.started}_{cup.seed % 16**8:08x}.json"
            write = partial(self._store.write_now, name, dumps_evening(ended))
            self._store.queue(EVENING_FILE, write)
            # The evening's file must not lose the tournament before its own is written.
            self._store.flush()
        self.keep(evening.cleared())
        return ended

    def new_night(self) -> Evening | None:
        """As `put_away`, and then forget the guests and all else but the host's plan."""
        ended = self.put_away()
        self.rematches = Rematches()
        self.keep(Evening(plan=self.now.plan))
        return ended

    def earlier(self) -> list[Earlier]:
        """The tournaments and the leaderboards that were put away, newest first."""
        self._store.flush()
        found: list[Earlier] = []
        for folder in (self._store.folder / name for name in (_TOURNAMENTS, _NIGHTS)):
            with suppress(OSError):
                found += (Earlier(when, folder / name) for when, name in past_games(folder))
        return sorted(found, reverse=True)

    # Games

    def issue_ticket(self) -> Occasion:
        """For a new game of the next table. The ticket is on the disk before the game can be."""
        number = os.urandom(8).hex()
        self.keep(self.now.with_ticket(number))
        return Occasion(TOURNAMENT.word, number)

    def game_under_way(self) -> tuple[Match, Path | None] | None:
        """The next table's unfinished game, with its file if another game has taken its place."""
        saved = self._store.load_game()
        if not (ticket := self.now.ticket):
            return None
        if saved and saved.occasion.ticket == ticket.number:
            return saved, None
        folder = self._store.folder / "games"
        with suppress(OSError):
            for _when, name in past_games(folder)[:_GAMES_SEARCHED]:
                with suppress(RecordError):
                    if read_record(folder / name).occasion.ticket == ticket.number:
                        match = replay_file(folder / name)
                        if not (match.over or match.branched):
                            return match, folder / name
        return None

    def watch(self, match: Match) -> None:
        """Start timing a game that has just been put on the table."""
        self._watched = match, match.turns_ended, self._clock()

    def count(self, match: Match, *, at_kiosk: bool) -> None:
        """Take note of a finished game. Its result counts once, however often it is given.

        A free game leaves the tournament as it was. At home it is noted only while one runs.
        """
        timing = None
        if self._watched and self._watched[0] is match:
            timing = self._timing(*self._watched)
            self.rematches.count(match)
            self._watched = None
        is_running = self._evening is not None and self._evening.running
        if not (at_kiosk or is_running or match.occasion.kind == TOURNAMENT.word):
            return
        before = self.refresh()
        evening = _with_best_ring(before.counting(match), match)
        if timing:
            evening = replace(evening, timings=(*evening.timings, timing)[-_TIMINGS_KEPT:])
        if evening is not before:
            self.keep(evening)
            # The game stays in its slot until this is written, so a kill cannot lose the result.
            if evening.cup is not before.cup:
                self._store.queue(GAME, self._write)

    def _timing(self, match: Match, turns: int, since: float) -> Timing | None:
        if any(player.computer for player in match.players):
            return None
        timing = Timing(match.turns_ended - turns, round(self._clock() - since))
        return timing if timing.turns >= _LEAST_TURNS else None


def _with_best_ring(evening: Evening, match: Match) -> Evening:
    dots, seat = max(((biggest_ring(match, s), s) for s in contestants(match)), default=(0, 0))
    if dots <= (evening.best_ring.dots if evening.best_ring else 0):
        return evening
    return replace(evening, best_ring=BestRing(match.record(), seat, dots))
