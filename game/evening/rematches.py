"""The tally between players who meet again."""

from collections import Counter, defaultdict

from game.kiosk.night import folded
from game.match import Match
from game.players import Level, Player

_Who = tuple[str, Level | None]


class Rematches:
    """Counts the wins at each table of the same players, in whatever seats. It is not saved."""

    def __init__(self) -> None:
        self._games: Counter[frozenset[_Who]] = Counter()
        self._wins: defaultdict[frozenset[_Who], Counter[_Who]] = defaultdict(Counter)

    def count(self, match: Match) -> None:
        """Add a finished game, unless nobody scored or it is a branch of another."""
        if any(match.scores) and not match.branched:
            table = frozenset(map(_who, match.players))
            self._games[table] += 1
            self._wins[table].update(_who(match.players[seat]) for seat in match.winners)

    def tally(self, players: tuple[Player, ...]) -> list[int]:
        """Each seat's wins against just these others. Empty until they have played twice."""
        table = frozenset(map(_who, players))
        if self._games[table] < 2 or len(table) < len(players):
            return []
        return [self._wins[table][_who(player)] for player in players]

    def forget(self, names: set[str]) -> None:
        """Drop the tables at which any of these names sat."""
        spellings = set(map(folded, names))
        for table in list(self._games):
            if any(name in spellings for name, _level in table):
                del self._games[table], self._wins[table]


def _who(player: Player) -> _Who:
    return folded(player.name), player.computer
