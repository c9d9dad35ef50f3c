"""Each award is checked against a replay of the record, stroke by stroke."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from game.awards import Award, Feat, awards
from game.geometry import edges
from game.match import Match
from game.options import A6, Options, ScoringRule
from game.standings import counted, places, podium_order
from tests.games import random_match
from tests.scenes.positions import TRIANGLE, position

SEEDS = range(84)


@cache
def finished(seed):
    seats, scoring = 2 + seed % 7, list(ScoringRule)[seed % 3]
    options = Options(A6, 1 + seed % 8, scoring, ties=seed % 5 == 0)
    match = random_match(seed, seats, options, turns=seats * options.rounds - seed % 2)
    match.stop()
    return match


def witnessed(record):
    """For each feat, the number of each seat of which it is true."""
    match = Match(record.players, record.options, record.first)
    seats = range(len(record.players))
    rings, standings, ever_beaten = [], [], set()
    cut_by, rolls, drawn, strongest = {seat: set() for seat in seats}, Counter(), Counter(), {}
    for turn in record.turns:
        seat, number = match.seat, match.round
        match.roll(turn.roll, away=turn.away)
        rolls[seat, turn.roll] += not turn.away
        for stroke in turn.strokes:
            (outcome,) = match.draw(stroke)
            strongest[seat] = max(strongest.get(seat, 0), outcome.strength)
            if not outcome.reinforces:
                drawn[seat] += 1
                cut_by[seat].update(outcome.crossings)
            if outcome.shape and outcome.shape.points:
                rings.append((seat, outcome.shape.points, number))
            ever_beaten.update(line.owner for line in match.sheet.lines if not line.superior)
        if not turn.open:
            match.end_turn()
        if match.round > number:
            standings.append(match.scores)

    def most(count):
        return {s: count(s) for s in seats if all(count(s) > count(o) for o in seats if o != s)}

    def best(seat):
        return max((points for owner, points, _ in rings if owner == seat), default=0)

    all_cut = set().union(*cut_by.values())
    winners = [seat for seat in seats if match.scores[seat] == max(match.scores)]
    return {
        Feat.COMEBACK: {s: max([0, *(max(at) - at[s] for at in standings)]) for s in winners},
        Feat.BIGGEST_RING: most(best),
        Feat.MOST_CUTS: most(lambda s: len(cut_by[s])),
        Feat.FIRST_RING: {seat: number for seat, _, number in rings[:1]},
        Feat.MOST_RINGS: most(lambda s: sum(ring[0] == s for ring in rings)),
        Feat.NEVER_CUT: {s: drawn[s] for s in seats if s not in ever_beaten},
        Feat.LONGEST_LEAD: most(lambda s: sum(at[s] > sorted(at)[-2] for at in standings)),
        Feat.LAST_RING: {seat: number for seat, _, number in rings[1:][-1:]},
        Feat.STRONGEST_LINE: most(lambda s: strongest.get(s, 0)),
        Feat.MOST_SIXES: most(lambda s: rolls[s, 6]),
        Feat.MOST_LINES: most(lambda s: drawn[s]),
        Feat.MOST_CUT: most(lambda s: sum(line.owner == s for line in all_cut)),
        Feat.MOST_ONES: most(lambda s: rolls[s, 1]),
        Feat.BEST_RING: {s: best(s) for s in seats},
        Feat.LINES: dict(drawn),
        Feat.WATCHED: {s: 0 for s in seats if not drawn[s]},
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_every_player_has_an_award_that_is_true(seed):
    match = finished(seed)
    truth, given = witnessed(match.record()), awards(match)
    assert len(given) == len(match.players)
    for seat, (feat, number) in enumerate(given):
        assert truth[feat].get(seat) == number, (seat, feat)
        assert number > 0 or feat is Feat.WATCHED


def test_those_games_try_every_feat_but_the_two_below():
    given = {award.feat for seed in SEEDS for award in awards(finished(seed))}
    assert given | {Feat.WATCHED, Feat.COMEBACK} == set(Feat)


def test_a_game_that_is_stopped_at_once_has_only_spectators():
    match = position()
    match.stop()
    assert awards(match) == [Award(Feat.WATCHED, 0)] * 2


def test_a_winner_who_trailed_has_made_a_comeback():
    five = [(2000, 1000), (2950, 1700), (2590, 2800), (1410, 2800), (1050, 1700)]
    below = [((a[0], a[1] + 2000), (b[0], b[1] + 2000)) for a, b in TRIANGLE]
    match = position([], list(edges(five)), [*TRIANGLE, *below], [], rounds=2)
    assert awards(match) == [Award(Feat.COMEBACK, 5), Award(Feat.BIGGEST_RING, 5)]


def test_rolls_that_were_sat_out_win_nothing():
    record = position([], [], [], [], rounds=2).record()
    turns = tuple(replace(turn, away=at % 2 == 1) for at, turn in enumerate(record.turns))
    given = awards(Match.replay(replace(record, turns=turns)))
    assert given == [Award(Feat.MOST_SIXES, 2), Award(Feat.WATCHED, 0)]


@pytest.mark.parametrize("scores", [[0, 0], [5, 0], [40, 41, 10], [7, 7, 3], [1, 9, 4, 4, 0, 8, 2]])
def test_columns_rise_together_and_the_winners_stop_last(scores):
    steps = [counted(scores, step / 50) for step in range(51)]
    assert (steps[0], steps[-1]) == ([0] * len(scores), scores)
    for before, now in pairwise(steps):
        assert all(a <= b for a, b in zip(before, now, strict=True))
        assert len({at for at, score in zip(now, scores, strict=True) if at < score}) <= 1
    still_rising = [at < score for at, score in zip(steps[37], scores, strict=True)]
    assert still_rising == [score == max(scores) > 0 for score in scores]


@pytest.mark.parametrize("seed", range(7))
def test_the_podium_falls_away_from_the_winner_on_both_sides(seed):
    scores = finished(seed + 14).scores
    order = podium_order(scores)
    assert sorted(order) == list(range(len(scores)))
    ranks = [places(scores)[seat] for seat in order]
    peak = (len(scores) - 1) // 2
    assert ranks[peak] == 1
    assert ranks[: peak + 1] == sorted(ranks[: peak + 1], reverse=True)
    assert ranks[peak:] == sorted(ranks[peak:])
