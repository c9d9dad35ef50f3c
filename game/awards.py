"""An award for each player of a finished game, which says something true about it."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.match import Match
from game.moments import leader
from game.sheet import Line, Shape

_LEAST_COMEBACK = 5
_LEAST_STRENGTH = 3


class Feat(Enum):
    """What an award is for, the most prized first. Each says what its award's `number` is.

    Rings are those that scored. "The most" is always more than anyone else.
    """

    COMEBACK = auto()
    """Won, after ending a round this many points behind."""
    BIGGEST_RING = auto()
    """Its points."""
    MOST_CUTS = auto()
    """The rivals' lines that the player drew across."""
    FIRST_RING = auto()
    """Its round."""
    MOST_RINGS = auto()
    NEVER_CUT = auto()
    """The player's lines, of which none was ever beaten."""
    LONGEST_LEAD = auto()
    """The rounds that ended with the player alone in front."""
    LAST_RING = auto()
    """Its round. The game had other rings before it."""
    STRONGEST_LINE = auto()
    """Its strength."""
    MOST_SIXES = auto()
    MOST_LINES = auto()
    MOST_CUT = auto()
    """The player's lines that rivals drew across."""
    MOST_ONES = auto()
    BEST_RING = auto()
    """The points of the player's own best ring. This and the next two are for anyone left over."""
    LINES = auto()
    """The player's lines."""
    WATCHED = auto()
    """Drew nothing. The number is 0."""


class Award(NamedTuple):
    """A feat, and the number that goes with it."""

    feat: Feat
    number: int


def awards(match: Match) -> list[Award]:
    """One award for each seat. As many as can be are for different feats, and the most prized."""
    claims: dict[Feat, dict[int, int]] = {feat: {} for feat in Feat}
    for feat, seat, count in _claims(match):
        claims[feat][seat] = count
    held: dict[int, Feat] = {}

    def give(feat: Feat, tried: set[int]) -> bool:
        """Find the feat a seat, if need be by passing that seat's own feat on to another."""
        for seat in sorted(claims[feat], key=held.__contains__):
            if seat not in tried:
                tried.add(seat)
                if seat not in held or give(held[seat], tried):
                    held[seat] = feat
                    return True
        return False

    for feat in Feat:
        give(feat, set())
    seats = range(len(match.players))
    feats = (held.get(seat) or next(f for f in Feat if seat in claims[f]) for seat in seats)
    return [Award(feat, claims[feat][seat]) for seat, feat in enumerate(feats)]


def _claims(match: Match) -> Iterator[tuple[Feat, int, int]]:
    """Everything that is true, as a feat, a seat and a count. The game is not replayed."""
    seats = range(len(match.players))
    rings = _rings_with_rounds(match)
    points = [[ring.points for ring, _ in rings if ring.owner == seat] for seat in seats]
    lines = [[line for line in match.sheet.lines if line.owner == seat] for seat in seats]
    rolls = [_rolls(match, seat) for seat in seats]
    age = {line: index for index, line in enumerate(match.sheet.lines)}
    standings = _scores_by_round(match, rings)

    def crossed_by(own: list[Line]) -> set[Line]:
        return {other for line in own for other in line.crossings if age[other] < age[line]}

    victims = [crossed_by(own) for own in lines]
    cut = set().union(*victims)
    leaders = [leader(scores) for scores in standings]
    for feat, counts, least in (
        (Feat.BIGGEST_RING, [max(own, default=0) for own in points], 1),
        (Feat.MOST_CUTS, [len(own) for own in victims], 1),
        (Feat.MOST_RINGS, [len(own) for own in points], 2),
        (Feat.LONGEST_LEAD, [leaders.count(seat) for seat in seats], 2),
        (Feat.STRONGEST_LINE, [_strongest(own) for own in lines], _LEAST_STRENGTH),
        (Feat.MOST_SIXES, [own.count(6) for own in rolls], 2),
        (Feat.MOST_LINES, [len(own) for own in lines], 1),
        (Feat.MOST_CUT, [len(cut.intersection(own)) for own in lines], 1),
        (Feat.MOST_ONES, [own.count(1) for own in rolls], 2),
    ):
        if (best := leader(counts)) is not None and counts[best] >= least:
            yield feat, best, counts[best]
    if rings:
        yield Feat.FIRST_RING, rings[0][0].owner, rings[0][1]
    if len(rings) > 1:
        yield Feat.LAST_RING, rings[-1][0].owner, rings[-1][1]
    for seat in match.winners:
        behind = max((max(scores) - scores[seat] for scores in standings), default=0)
        if behind >= _LEAST_COMEBACK:
            yield Feat.COMEBACK, seat, behind
    for seat, own in enumerate(lines):
        # Crossing takes a strength of two, so a single line has never beaten or tied with any.
        if own and cut and all(rival.strength == 1 for line in own for rival in line.crossings):
            yield Feat.NEVER_CUT, seat, len(own)
        if points[seat]:
            yield Feat.BEST_RING, seat, max(points[seat])
        yield Feat.LINES if own else Feat.WATCHED, seat, len(own)


def _strongest(lines: Sequence[Line]) -> int:
    return max((line.strength for line in lines), default=0)


def _rolls(match: Match, seat: int) -> list[int]:
    own = (turn for index, turn in enumerate(match.turns) if match.seat_of(index) == seat)
    return [turn.roll for turn in own if not turn.away]


def _rings_with_rounds(match: Match) -> list[tuple[Shape, int]]:
    """The rings that scored, oldest first, each with the round in which it closed."""
    first_drawn: dict[frozenset[tuple[int, int]], int] = {}
    for index, turn in enumerate(match.turns):
        for stroke in turn.strokes:
            first_drawn.setdefault(frozenset(stroke), index // len(match.players) + 1)
    return [
        (shape, first_drawn[frozenset((shape.ring[0], shape.ring[-1]))])
        for shape in match.sheet.shapes
        if shape.points
    ]


def _scores_by_round(match: Match, rings: Sequence[tuple[Shape, int]]) -> list[list[int]]:
    """The scores at the end of each round that was played to its end."""
    scores, standings, waiting = [0] * len(match.players), [], list(reversed(rings))
    for number in range(1, match.round):
        while waiting and waiting[-1][1] == number:
            ring = waiting.pop()[0]
            scores[ring.owner] += ring.points
        standings.append(scores[:])
    return standings
