"""What a kiosk keeps in the data folder: the PIN and tonight's leaderboard."""

import hashlib
from collections.abc import Callable, Container
from dataclasses import replace

from game.kiosk.codec import (
    NIGHT_FILE,
    PIN_FILE,
    dumps_night,
    dumps_pin,
    loads_night,
    loads_pin,
)
from game.kiosk.night import Night, contestants, folded
from game.kiosk.pin import NO_MATCH, Pin
from game.match import Match
from game.players import Ink, Player, inks_of
from game.storage.codec import dumps
from game.storage.document import RecordError, read_bytes
from game.storage.store import Store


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
        self._claimed: dict[int, str] = {}
        self.pin: Pin | None = None
        self.night = store.load_file(NIGHT_FILE, loads_night) or Night()
        self.wait = 0.0
        """Seconds until the PIN may be tried again."""
        self.reread_pin()

    def reread_pin(self) -> None:
        """Notice a reset from the command line."""
        if self._store.behind_on(PIN_FILE):
            return
        before, file = self.pin, self._store.folder / PIN_FILE
        try:
            self.pin = loads_pin(read_bytes(file)) if file.exists() else None
        except (RecordError, OSError):
            self.pin = NO_MATCH
        if self.pin != before:
            self.wait = self.pin.penalty if self.pin else 0

    def set_pin(self, digits: str) -> None:
        """Replace the PIN. Raises `ValueError` unless it is 4 to 8 digits."""
        self._keep(Pin.of(digits))

    def admits(self, digits: str) -> bool:
        """Try a PIN. During a wait, even the right one is refused."""
        if self.pin is None or self.pin is NO_MATCH or self.wait > 0:
            return False
        right = self.pin.matches(digits)
        self._keep(replace(self.pin, wrong_tries=0 if right else self.pin.wrong_tries + 1))
        return right

    def tick(self, dt: float) -> None:
        """Let `dt` seconds of `wait` pass."""
        self.wait = max(0, self.wait - dt)

    def count(self, match: Match) -> None:
        """Put a game that has just ended on the leaderboard."""
        inks = inks_of(match.players)
        self._latest, self._claimed = match, {}
        self._unclaimed = [
            seat
            for seat in contestants(match)
            if match.players[seat].name in self._ink_names(inks[seat])
            or not folded(match.players[seat].name)
        ]
        self._post(self.night.after(match, _mark(match), self._unclaimed))

    def unclaimed_in(self, match: Match | None) -> list[int]:
        """The seats whose people gave no name and still may: in the latest game only."""
        return list(self._unclaimed) if match is self._latest else []

    def claim(self, seat: int, name: str) -> None:
        """Put a name to one of the unclaimed seats, unless it has a seat in that game already."""
        if not (self._latest and seat in self._unclaimed and folded(name)):
            return
        seated = enumerate(self.players_of(self._latest))
        if folded(name) not in {
            folded(each.name) for at, each in seated if at not in self._unclaimed
        }:
            self._unclaimed.remove(seat)
            self._claimed[seat] = name
            self._post(self.night.crediting(name, self._latest, seat))

    def players_of(self, match: Match) -> tuple[Player, ...]:
        """A game's players, with any names that they claimed after it."""
        names = self._claimed if match is self._latest else {}
        return tuple(
            replace(player, name=names.get(seat, player.name))
            for seat, player in enumerate(match.players)
        )

    def catch_up(self, match: Match) -> None:
        """Count a game that ended just before a kill, unless it was counted in time."""
        if _mark(match) != self.night.last_game:
            self.count(match)

    def new_night(self) -> None:
        """Start an empty leaderboard. The old one's file moves to nights/."""
        self.night, self._unclaimed = Night(), []
        self._store.shelve_file(NIGHT_FILE, "nights")

    def _post(self, night: Night) -> None:
        if night != self.night:
            self.night = night
            self._store.save_file(NIGHT_FILE, dumps_night(night))

    def _keep(self, pin: Pin) -> None:
        if pin != self.pin:
            self._store.save_file(PIN_FILE, dumps_pin(pin))
        self.pin, self.wait = pin, pin.penalty


def _mark(match: Match) -> str:
    return hashlib.sha256(dumps(match.record()).encode()).hexdigest()[:16]


Venue = KioskStore  # The released name.
