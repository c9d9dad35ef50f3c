"""The ladder: its files, its goals, which challenges are open, and that each can be won."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import assets
from game.director import Director
from game.kinds import CHALLENGE
from game.match import Match
from game.players import Level
from game.solo.challenge import Aim, Goal
from game.solo.ladder import challenge_of, challenges, next_after, read_challenge, to_pass
from game.solo.progress import Profile
from game.storage.codec import RecordError, dumps, loads
from scenes.words import LADDER_STARS
from tests.game.solo.climber import climb, known_tries, play
from tests.solo import play_turns, ring_at

BY_NAME = {each.name: each for each in challenges()}


def begun(challenge):
    match = challenge.begin([""] * len(challenge.record.players))
    return Director(match, challenge.die(match), kind=CHALLENGE)


def passed(*names):
    return Profile(stars=dict.fromkeys(names, frozenset({0})))


def test_there_are_five_against_each_character_in_order_and_each_has_its_own_idea():
    assert [each.level for each in challenges()] == [level for level in Level for _ in range(5)]
    assert len({each.idea for each in challenges()}) == len(BY_NAME) == 25
    assert sum(len(each.goals) for each in challenges()) == LADDER_STARS


@pytest.mark.parametrize("name", BY_NAME)
def test_every_star_can_be_earned_against_the_real_rivals(name):
    stars, _tries = climb(BY_NAME[name], known_tries()[name])
    assert stars == {0, 1, 2}


@pytest.mark.parametrize("name", BY_NAME)
def test_no_goal_is_met_before_the_first_stroke_and_a_saved_try_is_known_again(name):
    challenge = BY_NAME[name]
    director = begun(challenge)
    assert not challenge.goals_met(director.match)
    assert challenge_of(Match.replay(loads(dumps(director.match.record())))) is challenge


@pytest.mark.parametrize("name", BY_NAME)
def test_drawing_nothing_earns_nothing(name):
    challenge = BY_NAME[name]
    match, turns = play(challenge, [[]] * len(challenge.rolls))
    assert not any(turns)
    assert not challenge.stars(match)


def test_three_are_always_open_until_the_last_ones():
    names = list(BY_NAME)
    assert [each.name for each in to_pass(Profile())] == names[:3]
    stuck_on_two = passed(*names[2:20])
    assert [each.name for each in to_pass(stuck_on_two)] == [*names[:2], names[20]]
    assert next_after(BY_NAME[names[19]], stuck_on_two).name == names[20]
    assert next_after(BY_NAME[names[24]], passed(*names[1:])).name == names[0]
    assert next_after(BY_NAME[names[24]], passed(*names)) is None


@pytest.mark.parametrize(
    ("goal", "met"),
    [
        (Goal(Aim.WIN), True),
        (Goal(Aim.MARGIN, 6), True),
        (Goal(Aim.MARGIN, 7), False),
        (Goal(Aim.BEAT_ALL), True),
        (Goal(Aim.HOLD, 3), True),
        (Goal(Aim.HOLD, 2), False),
        (Goal(Aim.SCORE, 9), True),
        (Goal(Aim.SCORE, 10), False),
        (Goal(Aim.RING, 5), True),
        (Goal(Aim.RING, 6), False),
        (Goal(Aim.RINGS, 2), True),
        (Goal(Aim.RINGS, 3), False),
        (Goal(Aim.CUTS), False),
        (Goal(Aim.WIN_BACK), False),
        (Goal(Aim.CUT_FOR_GOOD), False),
    ],
    ids=str,
)
def test_a_goal_in_a_game_that_ends_nine_to_three(goal, met):
    challenge = replace(BY_NAME["warm-up"], goals=(goal,))
    director = begun(challenge)
    own = ring_at(1300, 1300, 4), ring_at(3800, 1400, 5)
    play_turns(director, own, [ring_at(2000, 4000, 3)])
    assert director.match.scores == [9, 3]
    assert challenge.stars(director.match) == ({0} if met else set())


def test_later_goals_earn_nothing_without_the_first_or_before_the_end():
    challenge = replace(BY_NAME["warm-up"], goals=(Goal(Aim.WIN), Goal(Aim.RINGS, 1)))
    lost, stopped = begun(challenge), begun(challenge)
    play_turns(lost, [ring_at(1300, 1300, 3)], [ring_at(4000, 3000, 5)])
    play_turns(stopped, [ring_at(1300, 1300, 3)], turns=1)
    stopped.stop()
    for match in lost.match, stopped.match:
        assert challenge.goals_met(match) == {1}
        assert not challenge.stars(match)


def test_a_game_with_other_rolls_or_another_rival_is_no_try_at_the_challenge():
    challenge = BY_NAME["warm-up"]
    loaded, swapped = begun(challenge), begun(challenge)
    loaded.roll(6)
    person, rival = swapped.match.players
    swapped.reseat((person, replace(rival, computer=None)))
    assert challenge_of(loaded.match) is challenge_of(swapped.match) is None


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rolls": [1]}, '"rolls" must be a list of 6'),
        ({"rolls": [1, 2, 3, 4, 5, 7]}, "roll 6: it must be 1 to 6"),
        ({"goals": [{"goal": "win"}]}, '"goals" must be a list of 3'),
        ({"goals": [{"goal": "dance"}] * 3}, 'goal 1: "goal" must be win,'),
        ({"record": {"rules": {"rounds": 3}, "turns": []}}, "the others computers"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, change, cause):
    good = json.loads(Path(assets.path("challenges", "01-warm-up.json")).read_text("utf-8"))
    (file := tmp_path / "01-bad.json").write_text(json.dumps(good | change))
    with pytest.raises(RecordError, match=f"01-bad.json: .*{cause}"):
        read_challenge(file)
