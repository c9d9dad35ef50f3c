"""What a kiosk keeps in the data folder: the PIN and tonight's leaderboard."""

import hashlib
from collections.abc import Callable, Container
from dataclasses import replace

from game.kiosk.codec import PIN_FILE, dumps_pin
from game.kiosk.lock import read_pin
from game.kiosk.night import Night, contestants, folded
from game.kiosk.night_file import NightFile
from game.kiosk.pin import NO_MATCH, Pin
from game.match import Match
from game.players import Ink, Player, inks_of
from game.storage.codec import dumps
from game.storage.store import Store

_SYNC_SECONDS = 5.0


class KioskStore:
    """The PIN and the leaderboard, each change saved through the store.

    While the disk refuses, it goes on from memory. No method raises because of the disk.
    """

    def __init__(
        self, store: Store, ink_names: Callable[[Ink], Container[str]] = lambda ink: ()
    ) -> None:
        """`ink_names` gives an ink's name in every language: a player called so gave no name."""
        self._store, self._ink_names = store, ink_names
        self._unclaimed: list[int] = []
        self._latest: Match | None = None
        self._night = NightFile(store)
        self._until_sync = _SYNC_SECONDS
        self.pin: Pin | None = None
        """None until one is set, and `NO_MATCH` while its file is damaged."""
        self.wait = 0.0
        """Seconds until the PIN may be tried again."""
        self._read_pin()

    @property
    def night(self) -> Night:
        """Tonight's totals, with those of any other kiosk on this folder up to a moment ago."""
        return self._night.night

    @night.setter
    def night(self, night: Night) -> None:
        self._night.shared = night

    def reread_pin(self) -> None:
        """Notice a reset from the command line. A folder that has vanished is no reset."""
        if self._store.is_up_to_date(PIN_FILE):
            self._read_pin()

    def note_kiosk_mode(self, *, on: bool) -> None:
        """Copy the kiosk's switch into the PIN's file: see `settings_at_start`."""
        if self.pin and self.pin is not NO_MATCH:
            self._keep(replace(self.pin, kiosk=on))

    def set_pin(self, digits: str) -> None:
        """Replace the PIN. Raises `ValueError` unless it is 4 to 8 digits."""
        self._keep(replace(Pin.of(digits), kiosk=self.pin.kiosk if self.pin else None))

    def admits(self, digits: str) -> bool:
        """Try a PIN. During a wait, even the right one is refused."""
        if self.pin is None or self.pin is NO_MATCH or self.wait > 0:
            return False
        right = self.pin.matches(digits)
        self._keep(replace(self.pin, wrong_tries=0 if right else self.pin.wrong_tries + 1))
        return right

    def tick(self, dt: float) -> None:
        """Let `dt` seconds of `wait` pass, and now and then look for other kiosks' results."""
        self.wait = max(0, self.wait - dt)
        self._until_sync -= dt
        if self._until_sync <= 0:
            self._until_sync = _SYNC_SECONDS
            self._night.sync()

    def count(self, match: Match) -> None:
        """Put a game that has just ended on the leaderboard."""
        inks = inks_of(match.players)
        self._latest = match
        self._unclaimed = [
            seat
            for seat in contestants(match)
            if match.players[seat].name in self._ink_names(inks[seat])
            or not folded(match.players[seat].name)
        ]
        result = Night().after(match, _mark(match), self._unclaimed)
        if result.games:
            self._night.add(result)

    def note_rush(self, score: int) -> None:
        """Keep a puzzle rush's score as `night.best_rush`, if it is the best tonight."""
        if score > self.night.best_rush:
            self._night.add(Night(best_rush=score))

    def merge(self, name: str, spelling: str) -> None:
        """Add the totals of another spelling to those of a name."""
        if any(folded(each.name) == folded(spelling) for each in self.night.standings):
            self._night.add(Night(merging=(name, spelling)))

    def unclaimed_in(self, match: Match | None) -> list[int]:
        """The seats whose people gave no name and still may: in the latest game only."""
        return list(self._unclaimed) if match is self._latest else []

    def claim(self, seat: int, name: str) -> None:
        """Put a name to one of the unclaimed seats, unless it has a seat in that game already.

        The name goes on the leaderboard, into the finished match, and into its past game.
        """
        if not ((match := self._latest) and seat in self._unclaimed and folded(name)):
            return
        players = list(match.players)
        named = (each for at, each in enumerate(players) if at not in self._unclaimed)
        if folded(name) not in {folded(each.name) for each in named}:
            self._unclaimed.remove(seat)
            players[seat] = replace(players[seat], name=name)
            match.players = tuple(players)
            self._store.amend(match.record())
            self._night.add(Night().crediting(name, match, seat))

    def players_of(self, match: Match) -> tuple[Player, ...]:
        """A game's players, with any names that they claimed after it."""
        return match.players

    def catch_up(self, match: Match) -> None:
        """Count a game that ended just before a kill, unless it was counted in time."""
        if not self._night.has_counted(_mark(match)):
            self.count(match)

    def new_night(self) -> None:
        """Start an empty leaderboard. The old one goes to nights/."""
        self._unclaimed = []
        self._night.end()

    def _read_pin(self) -> None:
        before, (self.pin, content) = self.pin, read_pin(self._store.folder)
        self._store.keep_copy(PIN_FILE, content)
        if self.pin != before:
            self.wait = self.pin.penalty if self.pin else 0

    def _keep(self, pin: Pin) -> None:
        if pin != self.pin:
            self._store.save_file(PIN_FILE, dumps_pin(pin))
        self.pin, self.wait = pin, pin.penalty


def _mark(match: Match) -> str:
    return hashlib.sha256(dumps(match.record()).encode()).hexdigest()[:16]


Venue = KioskStore  # The released name.
