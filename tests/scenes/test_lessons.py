"""The lessons, taken through the real scenes."""

import random

import pygame
import pytest

from game.lessons.goals import Fault
from game.lessons.library import lessons
from game.vectors import mix, resample
from scenes.base.routes import ToLesson
from scenes.lessons.faults import fault_words
from tests.fingers import circle
from tests.learner import await_ghost, follow_ghost
from tests.scenes.positions import LINE, position

NAMES = [lesson.name for lesson in lessons()]
ASIDE, FURTHER = ((500, 3650), (1500, 3650)), ((2200, 3650), (3200, 3650))
TRIANGLE = (4000, 2400), (5100, 2400), (4550, 1450), (4000, 2400)
WRONG_TRIES = [
    (
        "timing",
        2,
        [[(1860, 3825), (1900, 3000), (1700, 2000), (2000, 1200), (2450, 480)]],
        Fault.SMALL_RING,
    ),
    ("line", 1, [[(3000, 2000)]], Fault.NO_DRAG),
    ("ring", 0, [[(1000, 2000), (5500, 2000)]], Fault.LEFT_OPEN),
    ("ring", 0, [ASIDE, [mix(*ASIDE, 0.5)]], Fault.REINFORCED),
    ("two-turns", 0, [ASIDE, FURTHER], Fault.APART),
    ("two-turns", 1, [ASIDE], Fault.TURN_IS_SPENT),
    ("two-turns", 3, [[(500, 500), (5000, 500)]], Fault.LEFT_OPEN),
    ("cut", 0, [ASIDE], Fault.NO_CROSSING),
    ("win-back", 0, [ASIDE], Fault.NEW_LINE),
    ("win-back", 0, [[(4550, 2400)]], Fault.OTHER_LINE),
    ("reinforce", 0, [[(5500, 3000)]], Fault.NO_TAP),
    ("reinforce", 0, [[(700, 1500), (1700, 1500)]], Fault.REFUSED),
    ("sealed", 0, [ASIDE], Fault.OPEN_GROUND),
    ("sealed", 1, [[(4600, 2000), (5400, 2000)]], Fault.OTHER_RING),
    ("for-good", 0, [ASIDE, FURTHER], Fault.LEFT_OPEN),
    ("land-grab", 0, [TRIANGLE], Fault.SMALL_RING),
]


def begin(stage, name, step=0):
    stage.app.manager.go(ToLesson(NAMES.index(name)))
    stage.step(pygame.Event(pygame.WINDOWEXPOSED))
    for _ in range(step):
        follow_ghost(stage)
    await_ghost(stage)
    stage.wait(1)
    return stage.scene


def finish(stage):
    scene = stage.scene
    for _ in scene.practice.lesson.steps[scene.practice.at :]:
        assert not scene.passed
        follow_ghost(stage)
        assert scene.fault is None
    stage.wait(1.5)
    assert scene.passed


@pytest.mark.parametrize(
    ("size", "settings"),
    [
        ((1920, 1080), {}),
        ((800, 600), {"reduced_motion": True, "real_die": True}),
        ((800, 1280), {"left_handed": True, "table_mode": True, "thumb": 200}),
    ],
)
def test_following_the_ghost_finger_solves_every_lesson(launch, size, settings):
    stage = launch(size, **settings)
    stage.press_each("lessons", "start")
    for lesson in lessons():
        assert lesson.title in stage.words()
        finish(stage)
        assert lesson.moral in stage.words()
        stage.press("next")
    assert stage.showing == "Menu"
    assert stage.context.settings.lessons_done == tuple(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_an_unsteady_finger_is_good_enough(stage, name):
    rng = random.Random(name)
    for _ in range(3):
        scene = begin(stage, name)
        for _step in scene.practice.lesson.steps:
            path, slip = await_ghost(stage), 0.1 * stage.camera.thumb
            path = resample(path, 3 * len(path)) if len(path) > 1 else path
            path = [(x + rng.uniform(-slip, slip), y + rng.uniform(-slip, slip)) for x, y in path]
            stage.wait(1)
            stage.mouse(*path)
        stage.wait(1.5)
        assert scene.passed


def test_every_lesson_and_every_fault_has_a_wrong_try():
    assert {name for name, *_ in WRONG_TRIES} == set(NAMES)
    assert {fault for *_, fault in WRONG_TRIES} == set(Fault)


@pytest.mark.parametrize(("name", "step", "gestures", "fault"), WRONG_TRIES)
def test_a_wrong_try_is_explained_and_rubbed_out(stage, name, step, gestures, fault):
    scene = begin(stage, name, step)
    before = stage.match.record()
    for gesture in gestures:
        assert scene.fault is None
        stage.drag(*gesture)
    stage.wait(2)
    assert fault_words(fault) in stage.words()
    assert stage.match.record() == before
    assert name not in stage.context.settings.lessons_done
    finish(stage)


def test_a_new_try_need_not_wait_for_the_rubbing_out(stage):
    scene = begin(stage, "cut")
    stage.drag(*ASIDE)
    stage.drag(*scene.practice.step.ghost)
    assert scene.passed
    assert len(stage.match.turn.strokes) == 1


def test_a_way_of_ones_own_counts_and_the_ghost_finger_follows_it(stage):
    scene = begin(stage, "ring")
    stage.drag(*circle((1300, 1300), 650))
    assert scene.passed
    stage.press("again")
    stage.drag(*ASIDE)
    path = await_ghost(stage)
    assert {path[0], path[-1]} == set(map(stage.pixel, stage.match.sheet.dots))
    stage.press("undo")
    assert await_ghost(stage) == list(map(stage.pixel, scene.practice.step.ghost))
    stage.drag(*ASIDE)
    finish(stage)


def test_the_ghost_finger_moves_then_rests_and_gives_way_to_a_real_one(launch):
    stage = launch(drawing=True)
    scene = begin(stage, "ring")

    def picture():
        return pygame.image.tobytes(stage.picture(), "RGB")

    first = picture()
    stage.step(dt=0.3)
    assert picture() != first
    stage.drawing = False
    stage.wait(20)
    assert not scene.animating
    assert scene.ghost_path
    stage.down(stage.pixel(ASIDE[0]))
    assert not scene.ghost_path


def test_lessons_leave_the_saved_game_alone_and_spend_no_tip(stage):
    stage.open(position([LINE], rolled=3))
    stage.press_each("pause", "leave")
    saved = stage.saved()
    for name in NAMES:
        begin(stage, name)
        finish(stage)
    stage.press("leave")
    assert stage.showing == "Menu"
    assert stage.saved() == saved
    assert not stage.past_games()
    assert not stage.context.settings.tips_seen


def test_progress_is_remembered_and_a_skipped_lesson_is_not_done(launch):
    stage = launch()
    stage.press_each("lessons", "start")
    finish(stage)
    stage.press_each("next", "next")
    assert f"Lesson 3 of {len(lessons())}" in stage.words()
    stage = launch()
    stage.press("lessons")
    assert stage.context.settings.lessons_done == ("line",)
    assert "Go on with lesson 2" in stage.words()
    stage.press("rules")
    assert stage.showing == "RulesPage"
    stage.press("close")
    stage.press("lesson", 4)
    assert f"Lesson 5 of {len(lessons())}" in stage.words()


KEYS = {
    "confirm": pygame.K_RETURN,
    "next": pygame.K_TAB,
    "end": pygame.K_e,
    "back": pygame.K_ESCAPE,
}
PAD = {
    "confirm": pygame.CONTROLLER_BUTTON_A,
    "next": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "end": pygame.CONTROLLER_BUTTON_Y,
    "back": pygame.CONTROLLER_BUTTON_B,
}
ARROWS = {
    (0, 1): (pygame.K_RIGHT, pygame.CONTROLLER_BUTTON_DPAD_RIGHT),
    (0, -1): (pygame.K_LEFT, pygame.CONTROLLER_BUTTON_DPAD_LEFT),
    (1, 1): (pygame.K_DOWN, pygame.CONTROLLER_BUTTON_DPAD_DOWN),
    (1, -1): (pygame.K_UP, pygame.CONTROLLER_BUTTON_DPAD_UP),
}


@pytest.mark.parametrize("pad", [False, True], ids=["keys", "gamepad"])
def test_every_lesson_can_be_done_without_a_pointer(stage, pad):
    hit, buttons = (stage.pad, PAD) if pad else (stage.key, KEYS)

    def steer(goal):
        for _ in range(200):
            gaps = [want - got for want, got in zip(goal, stage.scene.turn.aim.hand, strict=True)]
            axis = abs(gaps[1]) > abs(gaps[0])
            if abs(gaps[axis]) < 60:
                return
            key, button = ARROWS[axis, 1 if gaps[axis] > 0 else -1]
            kinds = pygame.KEYDOWN, pygame.KEYUP
            if pad:
                kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
            fields = {"key": key, "mod": 0, "instance_id": 0, "button": button}
            stage.step(*(pygame.Event(kind, fields) for kind in kinds))
        raise AssertionError("an arrow that is up again within its frame must move the cursor")

    stage.press_each("lessons", "start")
    for lesson in lessons():
        for step in lesson.steps:
            await_ghost(stage)
            hit(buttons["next"])
            assert step.keys.split("{")[0] in stage.words()
            if step.goal.task == "ring":
                for _ in range(1 + stage.match.lines_left):
                    hit(buttons["confirm"])
            elif step.ghost:
                for point in step.ghost[: 1 if step.goal.task == "enter-own-ring" else None]:
                    steer(point)
                    hit(buttons["confirm"])
            else:
                hit(buttons["confirm" if step.goal.task == "roll" else "end"])
        stage.wait(1.5)
        assert stage.scene.passed, stage.words()
        hit(buttons["confirm"])
    assert stage.showing == "Menu"


def test_escape_asks_before_it_leaves(stage):
    begin(stage, "cut")
    stage.key(pygame.K_ESCAPE)
    stage.press("yes")
    assert stage.showing == "Menu"


@pytest.mark.parametrize("name", NAMES)
def test_no_fumbling_breaks_a_lesson(stage, name):
    rng = random.Random(name)
    stage.app.manager.go(ToLesson(NAMES.index(name)))
    keys = pygame.K_RETURN, pygame.K_TAB, pygame.K_z, pygame.K_e, pygame.K_h, pygame.K_f
    for _ in range(40):
        if stage.scene.passed:
            stage.press("again")
        points = [(rng.randrange(6840), rng.randrange(4000)) for _ in range(rng.randint(1, 3))]
        if rng.random() < 0.4:
            stage.key(rng.choice(keys))
        else:
            stage.mouse(*(stage.camera.fitted().to_screen(point) for point in points))
        assert stage.showing == "LessonScene"
    stage.wait(3)
    if not stage.scene.passed:
        while stage.scene.practice.begun and stage.match.can_undo:
            stage.key(pygame.K_z)
        stage.scene.fit()
        stage.wait(3)
        finish(stage)
