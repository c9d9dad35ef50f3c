"""Tonight's leaderboard. It holds running totals, so its size does not depend on past games."""

import unicodedata
from collections.abc import Container
from dataclasses import dataclass, replace

from game.match import Match


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    games: int = 0
    wins: int = 0
    points: int = 0
    ring: int = 0
    """The dots of their biggest live ring, which every way of scoring has."""


@dataclass(frozen=True, slots=True)
class Night:
    """Every name's totals so far. A night has no date: it lasts until the host starts the next."""

    standings: tuple[Standing, ...] = ()
    """In the order in which they last played, the latest first."""
    games: int = 0
    last_game: str = ""
    """A digest of the game counted last, so that a restart does not count it again."""

    @property
    def ranking(self) -> list[tuple[int, Standing]]:
        """Places from 1, by wins, then points, then the biggest ring. Equals share a place."""
        ranked: list[tuple[int, Standing]] = []
        for number, each in enumerate(sorted(self.standings, key=_order), 1):
            tied = ranked and _merit(ranked[-1][1]) == _merit(each)
            ranked.append((ranked[-1][0] if tied else number, each))
        return ranked

    def after(self, match: Match, mark: str = "", left_out: Container[int] = ()) -> "Night":
        """With a finished game counted, for all its people but those at the seats left out."""
        if not (seats := contestants(match)):
            return self
        night, counted = replace(self, games=self.games + 1, last_game=mark), {""}
        # Someone who holds two seats played one game, and their better seat counts.
        for seat in seats:
            name = match.players[seat].name
            if seat not in left_out and folded(name) not in counted:
                night = night.crediting(name, match, seat, place=len(counted) - 1)
                counted.add(folded(name))
        return night

    def crediting(self, name: str, match: Match, seat: int, place: int = 0) -> "Night":
        """With one seat's result added to a name, which moves to that place among the latest."""
        others = {folded(each.name): each for each in self.standings}
        standing = _add(others.pop(folded(name), Standing(name)), match, seat)
        rest = tuple(others.values())
        return replace(self, standings=(*rest[:place], standing, *rest[place:]))


def contestants(match: Match) -> list[int]:
    """The seats of a finished game's people, the best first. Empty if the game does not count.

    One in which nobody scored does not, or stopping at once would be a win for all.
    Nor does a branch of another game, or one win could be finished again and again.
    """
    scores = match.scores
    people = [seat for seat, player in enumerate(match.players) if not player.computer]
    counts = any(scores) and not match.branched
    return sorted(people, key=lambda seat: -scores[seat]) if counts else []


def folded(name: str) -> str:
    """A name in the form in which it is compared, whatever its letter case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _add(before: Standing, match: Match, seat: int) -> Standing:
    rings = [len(each.ring) for each in match.sheet.shapes if each.live and each.owner == seat]
    return replace(
        before,
        games=before.games + 1,
        wins=before.wins + (seat in match.winners),
        points=before.points + match.scores[seat],
        ring=max([before.ring, *rings]),
    )


def _merit(standing: Standing) -> tuple[int, int, int]:
    return -standing.wins, -standing.points, -standing.ring


def _order(standing: Standing) -> tuple[tuple[int, int, int], str]:
    return _merit(standing), folded(standing.name)
