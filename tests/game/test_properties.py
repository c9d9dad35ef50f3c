"""Seeded games, checked stroke by stroke against what must always hold."""

import math
import random
from collections import Counter
from itertools import product

import pytest

from game.match import Match
from game.options import A5, DiceRule, Options, ScoringRule
from game.rules import Reason, Refusal, judge, judge_spot
from game.storage.codec import dumps, loads
from game.vectors import heading, mix, polar, whole
from tests.brute_force import BruteForce, closer, holds, link
from tests.game.snapshot import snapshot
from tests.games import Scribbler, full_sheet, new_match, polygon, random_match, roll_at_random


def options_for(seed):
    ways = product(ScoringRule, (False, True), (DiceRule.OWN, DiceRule.SHARED))
    even = product(ScoringRule, (False, True), [DiceRule.EVEN])
    scoring, ties, dice = [*ways, *even][seed % 18]
    return Options(A5, 0, scoring, dice, ties)


def strokes_at_a_limit(match, chance):
    """Strokes that miss or break one limit by a unit or so."""
    slack, angle = chance.randint(-2, 2), chance.choice([0, math.pi / 2, chance.uniform(0, 7)])
    line = chance.choice(match.sheet.lines)
    dot = chance.choice([line.a, line.b])
    beside_dot = polar(dot, angle, 200 + slack)
    square = heading(line.a, line.b) + chance.choice([-1, 1]) * math.pi / 2
    beside_line = polar(mix(line.a, line.b, chance.random()), square, 200 + slack)
    at_edge = chance.choice([200, match.options.sheet[0] - 200]) + slack, dot[1]
    for start, end in [
        (dot, polar(dot, angle, chance.choice([800, 1200]) + slack)),
        (polar(beside_dot, angle + math.pi / 2, 450), polar(beside_dot, angle - math.pi / 2, 450)),
        (beside_dot, polar(beside_dot, angle, 900)),
        (beside_line, polar(beside_line, square + chance.uniform(-1, 1), 900)),
        (at_edge, polar(at_edge, angle, 900)),
    ]:
        yield whole(start), whole(end)
        yield whole(end), whole(start)


def assert_same_verdict(match, brute, stroke, lines_left):
    """Returns a word for what happened, so that a test can tell what it has covered."""
    verdict = judge(match.sheet, match.options, match.seat, stroke, lines_left)
    ruling = brute.judge(match.seat, stroke, lines_left)
    if isinstance(verdict, Refusal):
        assert verdict.reason in ruling.reasons, stroke
        return verdict.reason
    assert not ruling.reasons, stroke
    assert verdict.cost == ruling.cost
    assert sorted(link(line.a, line.b) for line in verdict.crossings) == sorted(ruling.crossed)
    assert (list(verdict.shape.ring) if verdict.shape else None) == ruling.path
    return "reinforces" if verdict.reinforces else "crosses" if verdict.crossings else "legal"


def draw_on_both(match, brute, stroke):
    assert_same_verdict(match, brute, stroke, match.lines_left)
    expected = brute.draw(match.seat, stroke)
    shape = match.draw(stroke)[0].shape
    if expected:
        assert (shape.live, shape.points) == (expected.live, expected.points)


@pytest.mark.parametrize("scoring", ScoringRule)
def test_the_judge_agrees_with_brute_force(scoring):
    seen = Counter()
    for seed in range(6):
        chance = random.Random(f"{scoring}{seed}")
        match = new_match(2 + seed, Options(A5, 0, scoring, ties=seed % 2 == 1))
        brute, scribbler = BruteForce(match.options), Scribbler(match, chance)
        while len(match.turns) < 30 and not match.over:
            match.roll(chance.randint(1, 6))
            for gesture in scribbler.gestures():
                for stroke in gesture:
                    draw_on_both(match, brute, stroke)
                probes = [*strokes_at_a_limit(match, chance), scribbler.doodle()]
                for probe in [*probes, *(scribbler.doodle() for _ in range(5))]:
                    seen[assert_same_verdict(match, brute, probe, chance.randint(0, 6))] += 1
            match.end_turn()
        for line in match.sheet.lines:
            assert line.superior == brute.superior(link(line.a, line.b))
        seen.update("live" if shape.live else "dead" for shape in brute.shapes)
    stroke_reasons = set(Reason) - {Reason.GAME_OVER, Reason.WRONG_ROLL}
    assert set(seen) == stroke_reasons | {"legal", "crosses", "reinforces", "live", "dead"}


@pytest.mark.parametrize(("scoring", "seed"), list(product(ScoringRule, range(4))))
def test_nested_rings_score_as_brute_force_does(scoring, seed):
    chance = random.Random(seed)
    match = new_match(2, Options(rounds=999, scoring=scoring))
    brute = BruteForce(match.options)
    middle = 7000, 5200

    def play(seat, strokes):
        for stroke in strokes:
            while match.seat != seat:
                match.roll(1)
                match.end_turn()
            match.roll(6)
            draw_on_both(match, brute, stroke)
            match.end_turn()

    for depth, corners in enumerate([3, 8, 15, 22]):
        seat, ring = chance.randrange(2), polygon(middle, corners, 1100, chance.uniform(0, 7))
        play(seat, ring[:-1])
        if depth == seed:
            cut = mix(*ring[0], 0.5)
            ends = (whole(polar(cut, heading(middle, cut), reach)) for reach in (-300, 510))
            play(1 - seat, [tuple(ends)])
        play(seat, ring[-1:])
    assert [shape.live for shape in match.sheet.shapes] == [depth != seed for depth in range(4)]


def test_a_spot_is_judged_as_brute_force_does():
    match, chance = random_match(1, turns=30), random.Random(1)
    spots = [stroke[0] for _ in range(100) for stroke in strokes_at_a_limit(match, chance)]
    for x, y in spots:
        blocked = (
            min(x, y, A5[0] - x, A5[1] - y) < 200
            or any(closer(200, (x, y), line.a, line.b) for line in match.sheet.lines)
            or any(holds(shape.ring, (x, y)) for shape in match.sheet.shapes)
        )
        assert (judge_spot(match.sheet, match.options, (x, y)) is not None) == blocked


@pytest.mark.parametrize("seed", range(18))
def test_undo_and_redo_restore_the_state_exactly(seed):
    match = new_match(2 + seed % 3, options_for(seed))
    scribbler = Scribbler(match, random.Random(seed))
    while len(match.turns) < 20 and not match.over:
        roll_at_random(match, scribbler.chance, least=3)
        states = [snapshot(match)]
        for gesture in scribbler.gestures():
            assert snapshot(match) == states[-1], "trying strokes left a trace"
            match.draw(*gesture)
            states.append(snapshot(match))
        for earlier in reversed(states[:-1]):
            match.undo()
            assert snapshot(match) == earlier
        for later in states[1:]:
            match.redo()
            assert snapshot(match) == later
        match.end_turn()


@pytest.mark.parametrize("seed", range(12))
def test_a_saved_game_replays_to_the_same_state(seed):
    match = random_match(seed, 2 + seed % 7, options_for(seed), turns=15)
    if seed % 3:
        match.reopen_turn()
    if seed % 4 == 0:
        match.stop()
    loaded = Match.replay(loads(dumps(match.record())))
    before, after = snapshot(match), snapshot(loaded)
    # A record forgets the Undo steps of turns that can no longer be reopened.
    was, now = before.pop("record").turns, after.pop("record").turns
    assert after == before
    assert [(turn.roll, turn.strokes) for turn in now] == [(t.roll, t.strokes) for t in was]
    assert now[-1] == was[-1]


def test_a_full_sheet_is_a_game_that_can_go_on():
    match = full_sheet(4)
    assert 300 <= len(match.sheet.lines) < 306
    assert (match.turn, match.over) == (None, False)
    assert {shape.live for shape in match.sheet.shapes} == {True, False}
