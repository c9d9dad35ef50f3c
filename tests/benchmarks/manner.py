"""How a player went about a game, whatever came of it."""

from statistics import fmean
from typing import NamedTuple

from game.match import Match
from game.open_paths import open_paths


class Manner(NamedTuple):
    at_stake: float
    """The lines of the longest path that it left open."""
    cuts: float
    """New lines that cross a rival's, in a game."""
    largest_ring: float
    """The dots of its largest live ring."""


def manner_of(result, entrant):
    record = result.record
    seat = (entrant - result.trial.starter) % len(record.players)
    match, at_stake, cuts = Match(record.players, record.options, record.first), [], 0
    for turn in record.turns:
        match.roll(turn.roll)
        outcomes = match.draw(*turn.strokes)
        if match.seat == seat:
            cuts += sum(bool(each.crossings) and not each.reinforces for each in outcomes)
            paths = open_paths(match.sheet, seat)
            at_stake.append(max((len(path.lines) for path in paths), default=0))
        match.end_turn()
    rings = [len(each.ring) for each in match.sheet.shapes if each.owner == seat and each.live]
    return Manner(max(at_stake), cuts, max(rings, default=0))


def mean_manner(results, entrant):
    return Manner(*map(fmean, zip(*(manner_of(each, entrant) for each in results), strict=True)))
