"""What one seat has done in a game: the counts that a record and a challenge's goals ask for."""

from dataclasses import dataclass, replace

from game.match import Match
from game.record import Record
from game.review.cuts import cut_by, wins_back


@dataclass(frozen=True, slots=True)
class Tally:
    """One seat's deeds over some turns."""

    rings: int = 0
    """Those that scored."""
    best_ring: int = 0
    """In points."""
    cuts: int = 0
    """The strokes that beat a rival's unbeaten line."""
    best_cut: int = 0
    """The lines of the longest path that was cut."""
    won_back: int = 0
    """The strokes that made a beaten line superior again."""


def tally_of(record: Record, seat: int, since: int = 0) -> Tally:
    """What a seat did in the turns from index `since` on. It replays the game."""
    match = Match.replay(replace(record, turns=record.turns[:since], ended=False))
    rings, cuts, won_back = [], [], 0
    for turn in record.turns[since:]:
        match.roll(turn.roll, away=turn.away)
        for stroke in turn.strokes:
            (outcome,) = match.draw(stroke)
            if outcome.seat != seat:
                continue
            if outcome.shape and outcome.shape.points:
                rings.append(outcome.shape.points)
            if wins_back(outcome):
                won_back += 1
            elif cut := cut_by(match.sheet, outcome):
                cuts.append(cut.lines)
        match.end_turn()
    return Tally(len(rings), max(rings, default=0), len(cuts), max(cuts, default=0), won_back)
