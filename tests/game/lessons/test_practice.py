import random

import pytest

from game.aim.plan import plan_path
from game.lessons.goals import Mark
from game.lessons.lesson import Task
from game.lessons.library import lessons
from game.lessons.practice import Practice
from game.vectors import polar, whole
from tests.fingers import dragged

LESSONS = {lesson.name: lesson for lesson in lessons()}


def begin(practice, at):
    practice.at = at
    if practice.rival_to_play:
        practice.play_rival()
    practice.hand_over()
    return practice


def draw(practice, plan):
    practice.director.draw(*plan.strokes)
    return practice.assess(plan)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_goes_as_it_is_written(name):
    practice = Practice(LESSONS[name])
    match = practice.match
    for at, step in enumerate(practice.lesson.steps):
        begin(practice, at)
        if step.rival:
            assert match.turns[match.turns_ended - 1].strokes == step.rival.strokes
        assert practice.ghost() == step.ghost
        if step.goal.task is Task.ROLL:
            practice.director.roll()
        assert step.roll in (None, match.turn.roll)
        if step.goal.task is Task.END_TURN:
            practice.director.end_turn()
        elif step.ghost:
            assert draw(practice, dragged(match, *step.ghost)) is Mark.RIGHT
    assert not practice.director.keeps


def test_wherever_the_first_turn_went_the_rival_keeps_clear_and_the_ghost_finds_the_ring():
    rng, tried = random.Random(3), 0
    while tried < 60:
        practice = begin(Practice(LESSONS["two-turns"]), 0)
        corner, angle = (rng.randrange(6840), rng.randrange(4000)), rng.uniform(0, 7)
        ends = [whole(polar(corner, at, 1100)) for at in (angle, angle + rng.uniform(1, 3.1))]
        plan = plan_path(practice.match, (ends[0], corner, ends[1]))
        if plan.refusal:
            continue
        tried += 1
        assert draw(practice, plan) is Mark.RIGHT
        practice.director.end_turn()
        begin(practice, 2).director.roll()
        assert practice.match.scores == [0, 3]
        path = begin(practice, 3).ghost()
        assert draw(practice, dragged(practice.match, *path)) is Mark.RIGHT


def test_rubbing_out_spares_what_an_earlier_step_drew():
    practice = begin(Practice(LESSONS["sealed"]), 0)
    draw(practice, plan_path(practice.match, ((500, 3600), (1500, 3600))))
    before = begin(practice, 1).match.record()
    draw(practice, plan_path(practice.match, ((2500, 3600), (3500, 3600))))
    practice.rub_out()
    assert practice.match.record() == before
