"""The panel beside a lesson's sheet."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.lessons.lesson import Task
from game.lessons.library import lessons
from game.lessons.practice import Practice
from scenes.base import hud
from scenes.base.guided_scene import GuidedScene, onward_button
from scenes.base.play_scene import PlayScene
from scenes.language import _
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Panel, Widget


def side(scene: GuidedScene, number: int, passed: bool) -> Panel:
    """The whole panel: the lesson's number, the cards, Skip or Try again, and the buttons."""
    place = _("Lesson {number} of {count}").format(number=number + 1, count=len(lessons()))
    other, label = ("again", _("Try it again")) if passed else ("next", _("Skip this lesson"))
    return scene.panel_beside(
        lambda box: hud.heading(box, place), [(Action(other, "aside"), label)]
    )


def of_the_turn(turn: PlayScene, box: Box, practice: Practice) -> Iterable[Widget]:
    """The buttons of the turn's own scene, with those disabled that this step does not need."""
    task = practice.step.goal.task
    usable = {"roll": True, "fit": True, "undo": practice.begun, "end turn": task is Task.END_TURN}
    return (
        replace(each, enabled=usable.get(each.action.name, False))
        if isinstance(each, Button)
        else each
        for each in turn.buttons(box)
    )


def onward(box: Box, number: int) -> Iterator[Widget]:
    """The button that leaves a passed lesson: for the next one or, after the last, for the menu."""
    label = _("Next lesson") if number + 1 < len(lessons()) else _("Let's play!")
    yield onward_button(box, "next", label)
