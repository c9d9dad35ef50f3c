"""Tonight's leaderboard. It holds running totals, so its size does not depend on past games."""

import unicodedata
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
    """It has no date: it lasts until the host starts the next one."""

    standings: tuple[Standing, ...] = ()
    """Whoever played last comes first."""
    games: int = 0
    last_game: str = ""
    """A mark of the game counted last, so that a restart does not count it again."""

    @property
    def ranking(self) -> list[tuple[int, Standing]]:
        """Places from 1, by wins, then points, then the biggest ring. Equals share a place."""
        ranked: list[tuple[int, Standing]] = []
        for number, each in enumerate(sorted(self.standings, key=_order), 1):
            tied = ranked and _merit(ranked[-1][1]) == _merit(each)
            ranked.append((ranked[-1][0] if tied else number, each))
        return ranked

    def after(self, match: Match, mark: str = "") -> "Night":
        """With a finished game counted. Computers stay off the board.

        So does a game in which nobody scored, or stopping at once would be a win for all.
        """
        people = [seat for seat, player in enumerate(match.players) if not player.computer]
        if not (people and any(match.scores)):
            return self
        others = {folded(each.name): each for each in self.standings}
        played: dict[str, Standing] = {}
        # Someone who holds two seats played one game, and their better seat counts.
        for seat in sorted(people, key=lambda seat: -match.scores[seat]):
            name = match.players[seat].name
            if (key := folded(name)) and key not in played:
                played[key] = _add(others.pop(key, Standing(name)), match, seat)
        return Night((*played.values(), *others.values()), self.games + 1, mark)


def folded(name: str) -> str:
    """The same for every way of typing one name."""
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
