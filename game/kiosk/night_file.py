"""night.json, kept so that each result is in it exactly once, whatever fails and whoever shares it.

A result is first written to a file of its own in results/, straight after its game's last save.
Then any kiosk, holding the lock, adds the waiting results to the totals and deletes their files.
The totals name the results that they hold, so a kill between those two steps adds none twice.
"""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import lru_cache, partial

from game.kiosk.codec import NIGHT_FILE, dumps_night, loads_night
from game.kiosk.night import Night
from game.storage.files import locked, remove
from game.storage.store import GAME, Store

_RESULTS = "results"
_END = "end"
"""Stands for a game's digest in the result that ends a night."""
_NAMES_KEPT = 32
_BUSY = "another kiosk is writing the leaderboard"


class NightFile:
    """The leaderboard of one data folder. Only making one waits for the disk.

    A result is a `Night` of its own, named after the nanosecond at which it came and its game.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._loads = lru_cache(1)(loads_night)
        self.shared = Night()
        """The totals of all that is on the disk, as the store's worker last found them."""
        self._unshared: dict[str, Night] = {}
        """This kiosk's results that are not yet in `shared`, by name."""
        self._waiting: dict[str, Night] = {}
        """The files in results/ as they were last read. They never change."""
        self._stamp = 0
        self.sync()
        store.flush()

    @property
    def night(self) -> Night:
        """The totals, with every result that was given to `add`."""
        # In this order, a result that the worker is just moving is seen in one or both.
        unshared = dict(self._unshared)
        return _sum(self.shared, unshared)[-1][1] if unshared else self.shared

    def add(self, result: Night) -> None:
        """Count a result now. It is written only after all that was asked of the saved game."""
        self._stamp = max(self._stamp + 1, time.time_ns())
        name = f"{self._stamp:020}_{result.last_game}"
        self._unshared[name] = result
        self._store.queue(GAME, partial(self._write_result, name, result))
        self.sync()

    def end(self) -> None:
        """Put the totals so far into nights/, and start from nothing."""
        self.add(Night(last_game=_END))

    def has_counted(self, digest: str) -> bool:
        """Whether the game with that digest is among the latest results."""
        night = self.night
        return digest == night.last_game or any(name.endswith(digest) for name in night.added)

    def sync(self) -> None:
        """Have the waiting results added, and `shared` brought up to date."""
        self._store.queue(NIGHT_FILE, self._merge, rewrites=True)

    # Steps that run on the store's worker

    def _write_result(self, name: str, result: Night) -> None:
        self._store.write_now(f"{_RESULTS}/{name}.json", dumps_night(result))
        # The result is safe. Trouble with the totals must not hold up the game's saves.
        with suppress(OSError):
            self._merge()

    def _merge(self) -> None:
        if not self._read()[1]:
            return
        store = self._store
        with locked(store.folder / "night.lock", store.disk, _BUSY, tries=25, pause=0.02):
            nights, waiting = self._read()
            *ended, (_, tonight) = nights
            for name, night in ended:
                store.write_now(f"nights/{_dated(name)}.json", dumps_night(night))
            if store.write_now(NIGHT_FILE, dumps_night(tonight)):
                for name in waiting:
                    remove(store.folder / _RESULTS / f"{name}.json", store.disk)

    def _read(self) -> tuple[list[tuple[str, Night]], dict[str, Night]]:
        """Update `shared`. Returns the `_sum` of what is on the disk, and the waiting results."""
        store, waiting = self._store, {}
        # Results come first: one that another kiosk deletes meanwhile is in the totals by then.
        for file in (store.folder / _RESULTS).glob(f"{'[0-9]' * 20}_*.json"):
            known = self._waiting.get(file.stem)
            if result := known or store.read_now(f"{_RESULTS}/{file.name}", loads_night):
                waiting[file.stem] = result
        self._waiting = waiting
        nights = _sum(store.read_now(NIGHT_FILE, self._loads) or self.shared, waiting)
        self.shared = nights[-1][1]
        for name in self.shared.added:
            self._unshared.pop(name, None)
        return nights, waiting


def _sum(night: Night, results: Mapping[str, Night]) -> list[tuple[str, Night]]:
    """Add the results that are not in the totals yet, oldest first.

    Gives each night that one of them ends, with that result's name, and last the night that runs.
    """
    old, latest = night.added[:-_NAMES_KEPT], night.added[-_NAMES_KEPT:]
    nights = []
    night = replace(night, added=(*(name for name in old if name in results), *latest))
    for name in sorted(results.keys() - night.added):
        added = (*night.added, name)
        if results[name].last_game == _END:
            nights.append((name, night))
            night = Night(added=added)
        else:
            night = replace(night.plus(results[name]), added=added)
    return [*nights, ("", night)]


def _dated(name: str) -> str:
    """A name for a night that has ended. It is the same each time, should it be written twice."""
    stamp = int(name[:20])
    ended = datetime.fromtimestamp(stamp / 1e9).astimezone()
    return f"{ended:%Y-%m-%d_%H%M%S}_{stamp % 16**8:08x}"
