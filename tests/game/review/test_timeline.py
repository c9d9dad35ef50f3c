import random
from dataclasses import replace

import pytest

from game.director import Director
from game.match import Match
from game.options import A5, Options
from game.review import timeline as timeline_module
from game.review.timeline import Timeline, TimelineStep
from tests.game.snapshot import snapshot
from tests.games import random_match
from tests.scenes.positions import ELSEWHERE, LINE, TRIANGLE, position

RULES = [
    (2, Options(A5, rounds=0)),
    (3, Options(A5, 8, "land", "shared")),
    (8, Options(A5, 4, "captures", ties=True)),
]


def sheet_of(match):
    lines = [(line.owner, line.a, line.b, line.strength) for line in match.sheet.lines]
    return lines, match.sheet.shapes, set(match.sheet.dots)


def with_bob_away_for_a_round():
    director = Director(position([LINE]), lambda: 6)
    ann, bob = director.match.players
    director.reseat((ann, replace(bob, away=True)))
    director.roll(2)
    director.reseat((ann, bob))
    director.end_turn()
    director.roll(1)
    director.draw(ELSEWHERE)
    director.end_turn()
    return director.match


def test_every_roll_and_every_stroke_is_a_step():
    steps = Timeline(position([LINE], [], rolled=3, drawn=TRIANGLE[:2]).record()).steps
    assert steps == [
        TimelineStep(),
        *(TimelineStep(0, 0), TimelineStep(0, 1, LINE)),
        TimelineStep(1, 0),
        *(TimelineStep(2, 0), TimelineStep(2, 1, TRIANGLE[0]), TimelineStep(2, 2, TRIANGLE[1])),
        TimelineStep(),
    ]


@pytest.mark.parametrize(("players", "options"), RULES)
def test_winding_anywhere_gives_the_sheet_that_a_replay_does(players, options):
    game = random_match(players, players, options, turns=32)
    before, timeline = snapshot(game), Timeline(game.record())
    stops = list(range(len(timeline.steps)))
    random.Random(1).shuffle(stops)
    for step in stops[:40]:
        timeline.wind(step)
        assert sheet_of(timeline.match) == sheet_of(Match.replay(timeline.branch(step)))
    timeline.wind(timeline.last)
    assert sheet_of(timeline.match) == sheet_of(game)
    assert snapshot(game) == before


def test_winding_judges_only_the_strokes_that_it_passes(monkeypatch):
    timeline, judged, judge = Timeline(random_match(1).record()), [], timeline_module.judge
    timeline.wind(timeline.last)
    monkeypatch.setattr(timeline_module, "judge", lambda *each: judged.append(1) or judge(*each))
    timeline.wind(0, most=5)
    assert (timeline.at, judged) == (timeline.last - 5, [])
    timeline.wind(timeline.last)
    assert 0 < len(judged) < 5


def test_a_branch_in_the_middle_of_a_turn_keeps_the_roll_and_can_be_undone():
    game = position([LINE], TRIANGLE, [ELSEWHERE])
    game.stop()
    timeline = Timeline(game.record())
    branch = Match.replay(timeline.branch(timeline.rolls[1] + 2))
    assert (branch.over, branch.seat, branch.lines_left) == (False, 1, 4)
    branch.undo()
    assert (branch.lines_left, len(branch.sheet.lines)) == (6, 1)
    assert not Match.replay(timeline.branch(timeline.last)).over
    assert timeline.branch(0).turns == ()


def test_a_turn_that_passed_by_itself_is_no_step_and_a_branch_knows_who_sat_out():
    timeline = Timeline(with_bob_away_for_a_round().record())
    away = {
        turn: [player.away for player in timeline.branch(step).players]
        for turn, step in timeline.rolls.items()
    }
    assert away == {0: [False, False], 2: [False, True], 3: [False, False]}


def test_a_branch_from_before_a_player_left_has_them_at_the_table():
    game = position([LINE], [ELSEWHERE])
    game.players = game.players[0], replace(game.players[1], away=True)
    timeline = Timeline(game.record())
    assert not timeline.branch(timeline.rolls[1]).players[1].away
