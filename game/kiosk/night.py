"""Tonight's leaderboard. It holds running totals, so its size does not depend on past games."""

import unicodedata
from bisect import bisect_left
from collections.abc import Container
from dataclasses import dataclass, field, replace

from game.match import Match
from game.options import ScoringRule

_LONGEST_NAME = 200
_TOTALS = {ScoringRule.DOTS: "points", ScoringRule.CAPTURES: "captures", ScoringRule.LAND: "land"}
_DOTLESS = str.maketrans({"ı": "i"})


@dataclass(frozen=True, slots=True)
class Standing:
    """One name's totals."""

    name: str
    games: int = 0
    wins: int = 0
    points: int = 0
    """From games that score a point for each dot. Other scorings have totals of their own."""
    ring: int = 0
    """The dots of their biggest live ring, which every way of scoring has."""
    captures: int = 0
    land: int = 0

    def points_by(self, scoring: ScoringRule) -> int:
        """Their points from the games that were scored in that way."""
        return int(getattr(self, _TOTALS[scoring]))


@dataclass(frozen=True, slots=True)
class Night:
    """Every name's totals so far. A night has no date: it lasts until the host starts the next."""

    standings: tuple[Standing, ...] = ()
    """In the order in which they last played, the latest first."""
    games: int = 0
    last_game: str = ""
    """A digest of the game counted last, so that a restart does not count it again."""
    added: tuple[str, ...] = field(default=(), compare=False)
    """The names of the latest results that are in these totals: see `NightFile`."""
    best_rush: int = 0
    """The most puzzles that anyone has solved in one rush."""
    merging: tuple[str, ...] = ()
    """In a result only: a name, and then other spellings whose totals are to be added to it."""

    @property
    def scorings(self) -> list[ScoringRule]:
        """The ways of scoring in which anyone has points."""
        return [way for way in ScoringRule if any(each.points_by(way) for each in self.standings)]

    @property
    def ranking(self) -> list[tuple[int, Standing]]:
        """Places from 1, by wins, then points, then the biggest ring. Equals share a place.

        Points count only while all of tonight's were scored in one way.
        """
        ways = self.scorings

        def merit(each: Standing) -> tuple[int, int, int]:
            return -each.wins, -each.points_by(ways[0]) if len(ways) == 1 else 0, -each.ring

        in_order = sorted(self.standings, key=lambda each: (merit(each), folded(each.name)))
        merits = [merit(each) for each in in_order]
        return [(1 + bisect_left(merits, merit(each)), each) for each in in_order]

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
        return replace(self, standings=_with(self.standings, _result(name, match, seat), place))

    def plus(self, later: "Night") -> "Night":
        """With the totals of games that were played after these."""
        standings = self.standings
        for place, standing in enumerate(later.standings):
            standings = _with(standings, standing, place)
        return replace(
            self,
            standings=_merged(standings, *later.merging) if later.merging else standings,
            games=self.games + later.games,
            last_game=later.last_game or self.last_game,
            best_rush=max(self.best_rush, later.best_rush),
        )


def _merged(standings: tuple[Standing, ...], name: str, *spellings: str) -> tuple[Standing, ...]:
    others = set(map(folded, spellings))
    merged = tuple(each for each in standings if folded(each.name) not in others)
    for standing in standings:
        if folded(standing.name) in others:
            merged = _with(merged, replace(standing, name=name), 0)
    return merged


def _with(standings: tuple[Standing, ...], result: Standing, place: int) -> tuple[Standing, ...]:
    others = {folded(each.name): each for each in standings}
    before = others.pop(folded(result.name), Standing(result.name))
    standing = Standing(
        before.name,
        before.games + result.games,
        before.wins + result.wins,
        before.points + result.points,
        max(before.ring, result.ring),
        before.captures + result.captures,
        before.land + result.land,
    )
    rest = tuple(others.values())
    return *rest[:place], standing, *rest[place:]


def contestants(match: Match) -> list[int]:
    """The seats of a finished game's people, the best first. Empty if the game does not count.

    One in which nobody scored does not, or stopping at once would be a win for all.
    Nor does a branch of another game, or one win could be finished again and again.
    A seat that a computer has played is left out, whoever holds it at the end.
    """
    scores = match.scores
    people = [
        seat
        for seat, player in enumerate(match.players)
        if not (player.computer or seat in match.ledger.computer_seats)
    ]
    counts = any(scores) and not match.branched
    return sorted(people, key=lambda seat: -scores[seat]) if counts else []


def is_too_early(match: Match) -> bool:
    """Whether a game is short of its last round or, with no round limit, of equal turns."""
    seats, rounds, turns = len(match.players), match.options.rounds, len(match.turns)
    if rounds:
        return turns <= (rounds - 1) * seats
    only_rolled = match.turn is not None and not match.turn.gestures
    return (turns - only_rolled) % seats != 0


def gives_a_win(match: Match) -> bool:
    """Whether stopping here earns the leader a win: it is not too early, or no room is left.

    To prove that a full A4 sheet has no room takes up to a second.
    """
    from game.aim.plan import SlicedSearch
    from game.aim.room import find_opening

    return not is_too_early(match) or SlicedSearch(find_opening(match)).run() is None


def folded(name: str) -> str:
    """A name in the form in which it is compared, whatever its letter case and spacing.

    Turkish pairs I with ı and İ with i, so all four are one letter. Joiners and other marks that
    only steer how a name is drawn are left out.
    """
    letters = unicodedata.normalize("NFKC", name[:_LONGEST_NAME]).casefold().translate(_DOTLESS)
    seen = "".join(char for char in letters if unicodedata.category(char) != "Cf")
    return " ".join(unicodedata.normalize("NFC", seen.replace("i\u0307", "i")).split())


def biggest_ring(match: Match, seat: int) -> int:
    """The dots of a seat's biggest live ring, or 0."""
    shapes = match.sheet.shapes
    return max((len(each.ring) for each in shapes if each.live and each.owner == seat), default=0)


def _result(name: str, match: Match, seat: int) -> Standing:
    won = seat in match.winners and gives_a_win(match)
    points = {_TOTALS[match.options.scoring]: match.scores[seat]}
    return Standing(name[:_LONGEST_NAME], 1, int(won), ring=biggest_ring(match, seat), **points)
