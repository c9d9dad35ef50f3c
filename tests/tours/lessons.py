"""The contents page, every sentence of every lesson, a wrong try, and the tips."""

import pygame

from game.lessons.library import lessons
from tests.learner import await_ghost, follow_ghost
from tests.scenes.positions import CUT, LINE, position

_KEYSTROKE = pygame.KEYDOWN, pygame.KEYUP


def tour(stage, count):
    stage.press("lessons")
    yield "contents"
    stage.press("start")
    for lesson in lessons():
        for number, step in enumerate(lesson.steps, 1):
            await_ghost(stage)
            yield f"{lesson.name}-{number}"
            if step.keys != step.say:
                stage.step(*(pygame.Event(kind, key=pygame.K_TAB, mod=0) for kind in _KEYSTROKE))
                yield f"{lesson.name}-{number}-keys"
            if lesson.name == "cut":
                stage.drag((5500, 3000), (6500, 3000))
                yield "wrong-try"
            follow_ghost(stage)
        stage.wait(1.5, 0.75)
        yield f"{lesson.name}-done"
        stage.press("next")
    stage.press("lessons")
    yield "contents-done"
    stage.press("close")

    stage.open(position([LINE], rolled=3, players=[""] * count))
    stage.drag(*CUT)
    stage.wait(2)
    yield "tip"
    stage.press_each("undo", "end turn", "yes")
    yield "tip-unused-lines"
    apex, cut = (2500, 2900), ((2500, 1400), (2500, 2300))
    stage.open(position([LINE, (LINE[1], apex)], [cut], rolled=1))
    stage.drag(apex, LINE[0])
    stage.wait(2)
    yield "tip-dead-ring"
    stage.press_each("pause", "leave")
