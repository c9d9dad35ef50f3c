"""Keeps everyone's progress up to date from their games, and saves each change."""

import os
from collections.abc import Callable, Container
from dataclasses import replace
from functools import partial, reduce
from typing import Any

from game.match import Match
from game.players import Ink, Player, inks_of
from game.record import Occasion
from game.solo.challenge import PERSON
from game.solo.duel import Duel, as_it_stands, seats_in_duel
from game.solo.ladder import challenge_of
from game.solo.progress import Profile, Progress
from game.solo.progress_codec import PROGRESS_FILE, dumps_progress, loads_progress
from game.solo.tally import tally_of
from game.storage.files import locked
from game.storage.store import Store

_Change = Callable[[Progress], Progress]


class ProgressStore:
    """The progress of one data folder or, with no store, of guests who leave none.

    Each change is made again to whatever the file holds by then, so two copies of the game lose
    nothing of each other's. While the disk refuses, it goes on from memory. Only making one waits.
    """

    def __init__(
        self, store: Store | None, ink_names: Callable[[Ink], Container[str]] = lambda ink: ()
    ) -> None:
        """`ink_names` gives an ink's name in every language: a player called so gave no name."""
        self._store, self._ink_names = store, ink_names
        saved = store.load_file(PROGRESS_FILE, loads_progress) if store else None
        self.all = self._written = saved or Progress()
        """Everyone's records, as this copy of the game knows them."""

    @property
    def profile(self) -> Profile:
        """The record of whoever is playing alone now."""
        return self.all.of(self.all.current)

    @property
    def duels(self) -> list[Duel]:
        """That person's duels that count, oldest first."""
        return self.all.settled(self.profile)

    def change(self, **news: Any) -> None:
        """Add these fields of a `Profile` to that person's record. Nothing in it is taken away."""
        self._add(Profile(self.profile.name, **news))

    def choose(self, name: str) -> None:
        """Make this the person who plays alone. A new name begins a record."""
        self._make(lambda progress: replace(progress.plus(Profile(name)), current=name))

    def is_taken(self, name: str) -> bool:
        """Whether someone else has a record of that name."""
        return (other := self.all.of(name)) in self.all.profiles and other != self.profile

    def rename(self, name: str) -> None:
        """Put that person's record under another name. If that has one, the two are joined."""
        self._make(partial(Progress.renamed, old=self.all.current, new=name))

    def remove(self) -> None:
        """Delete that person's record."""
        self._make(partial(Progress.without, name=self.all.current))

    def text(self) -> str:
        """All the records, as progress.json holds them."""
        return dumps_progress(self.all)

    def take_in(self, data: bytes) -> None:
        """Add the records of another progress.json. Taking the same ones twice adds nothing.

        Raises `RecordError`, and then adds none.
        """
        profiles = loads_progress(data).profiles
        self._make(lambda progress: reduce(Progress.plus, profiles, progress))

    def occasion_for(self, players: tuple[Player, ...]) -> Occasion:
        """For a free game that is about to begin. A duel gets a ticket, and a place on a record."""
        seats = seats_in_duel(players)
        if not (seats and (level := players[seats[1]].computer)):
            return Occasion()
        duel = Duel(os.urandom(6).hex(), level)
        self._add(Profile(self.name_at(players, seats[0]), (duel,)))
        return Occasion(ticket=duel.ticket)

    def name_at(self, players: tuple[Player, ...], seat: int) -> str:
        """The name under which the person in a seat has their record."""
        name = players[seat].name
        has_record = self.all.of(name) in self.all.profiles
        return "" if not has_record and name in self._ink_names(inks_of(players)[seat]) else name

    def follow(self, match: Match) -> None:
        """Take note of the saved game as it stands. It may be given any game, and more than once.

        A duel counts only on the device on which it began.
        """
        ticket, owner = match.occasion.ticket, self.owner_of(match)
        playing = ticket if owner and not match.over else ""
        if playing != self.all.playing:
            self._make(partial(replace, playing=playing))
        if owner:
            duel = next(duel for duel in reversed(owner.duels) if duel.ticket == ticket)
            if (now := as_it_stands(duel, match)) != duel:
                self._add(_news_of(owner.name, now, match))
        elif match.over and (challenge := challenge_of(match)):
            tally = tally_of(match.record(), PERSON, len(challenge.record.turns))
            stars = {challenge.name: met} if (met := challenge.stars(match)) else {}
            name = self.name_at(match.players, PERSON)
            self._add(Profile(name, (), stars, tally.best_ring, tally.best_cut))

    def owner_of(self, match: Match) -> Profile | None:
        """The record that this game is on, if any."""
        ticket = match.occasion.ticket
        profiles = self.all.profiles if ticket else ()
        return next((p for p in profiles if any(ticket == d.ticket for d in p.duels[::-1])), None)

    def _add(self, news: Profile) -> None:
        self._make(lambda progress: progress.plus(news))

    def _make(self, change: _Change) -> None:
        before, self.all = self.all, change(self.all)
        if self._store and self.all != before:
            self._store.queue(PROGRESS_FILE, partial(self._write, self._store, change))

    def _write(self, store: Store, change: _Change) -> None:
        """Runs on the store's worker. An `OSError` has it tried again later."""
        store.folder.mkdir(parents=True, exist_ok=True)
        busy = "another copy of the game is writing the progress"
        with locked(store.folder / "progress.lock", store.disk, busy):
            changed = change(store.read_now(PROGRESS_FILE, loads_progress) or self._written)
            store.write_now(PROGRESS_FILE, dumps_progress(changed))
            self._written = changed


def _news_of(name: str, duel: Duel, match: Match) -> Profile:
    """What a duel adds to a record. The bests are taken once, at its end."""
    seats = seats_in_duel(match.players)
    if not (duel.finished and seats) or match.ledger.computer_seats:
        return Profile(name, (duel,))
    tally = tally_of(match.record(), seats[0])
    return Profile(name, (duel,), best_ring=tally.best_ring, best_cut=tally.best_cut)
