"""What the people who share a device have done alone, as plain values."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.kiosk.night import folded
from game.players import Level
from game.puzzles.log import PuzzleLog
from game.solo.duel import Duel, Verdict


@dataclass(frozen=True, slots=True)
class Profile:
    """One person's record. The name is empty for whoever has given none."""

    name: str = ""
    duels: tuple[Duel, ...] = ()
    """Oldest first."""
    stars: Mapping[str, frozenset[int]] = field(default_factory=dict)
    """By a challenge's name, the goals that were met. They count from 0."""
    best_ring: int = 0
    """In points."""
    best_cut: int = 0
    """The lines of the longest path that was cut."""
    puzzles: PuzzleLog = field(default_factory=PuzzleLog)

    @property
    def star_count(self) -> int:
        return sum(map(len, self.stars.values()))

    def stars_in(self, challenge: str) -> frozenset[int]:
        """The goals met in the challenge of that name. Empty until it is passed."""
        return self.stars.get(challenge, frozenset())

    def plus(self, other: "Profile") -> "Profile":
        """All that either holds, under this name. A duel of the other's replaces an open one."""
        duels = {duel.ticket: duel for duel in self.duels}
        for duel in other.duels:
            if duel.ticket not in duels or not duels[duel.ticket].finished:
                # A game that is resumed counts when it ends, so it moves to the end.
                duels.pop(duel.ticket, None)
                duels[duel.ticket] = duel
        stars = {
            name: self.stars_in(name) | other.stars_in(name) for name in (*self.stars, *other.stars)
        }
        return Profile(
            self.name,
            tuple(duels.values()),
            stars,
            max(self.best_ring, other.best_ring),
            max(self.best_cut, other.best_cut),
            self.puzzles.plus(other.puzzles),
        )


@dataclass(frozen=True, slots=True)
class Progress:
    """Everyone's records. Names are compared whatever their letter case and spacing."""

    profiles: tuple[Profile, ...] = ()
    current: str = ""
    """The name of whoever is playing alone now."""
    playing: str = ""
    """The ticket of the saved game. Any other duel that is not finished has been left."""

    def of(self, name: str) -> Profile:
        """That person's record, which is empty for a newcomer."""
        key = folded(name)
        return next((each for each in self.profiles if folded(each.name) == key), Profile(name))

    def plus(self, news: Profile) -> "Progress":
        """With the news added to the record of the same name, which is begun if need be."""
        old = self.of(news.name)
        profiles = self.profiles if old in self.profiles else (*self.profiles, old)
        return replace(self, profiles=tuple(p.plus(news) if p == old else p for p in profiles))

    def without(self, name: str) -> "Progress":
        """With that person's record removed. If it was the current one, the first takes over."""
        profiles = tuple(each for each in self.profiles if folded(each.name) != folded(name))
        first = profiles[0].name if profiles else ""
        current = first if folded(self.current) == folded(name) else self.current
        return replace(self, profiles=profiles, current=current)

    def renamed(self, old: str, new: str) -> "Progress":
        """With a record under another name, which becomes current. Two of one name are joined."""
        return replace(self.without(old).plus(replace(self.of(old), name=new)), current=new)

    def settled(self, profile: Profile) -> list[Duel]:
        """The duels of a record that count: those that are over, and those that were left lost."""
        return [
            duel
            for duel in profile.duels
            if duel.verdict is not Verdict.NONE and (duel.finished or duel.ticket != self.playing)
        ]

    def games_and_wins(self, profile: Profile, level: Level) -> tuple[int, int]:
        """Against one character, rated or not."""
        duels = [duel for duel in self.settled(profile) if duel.level is level]
        return len(duels), sum(duel.verdict.score == 1 for duel in duels)
