"""The panel beside a lesson's sheet."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.lessons.lesson import Task
from game.lessons.library import lessons
from game.lessons.practice import Practice
from scenes.base import hud
from scenes.base.button_row import stacked
from scenes.base.guided_scene import GuidedScene
from scenes.base.play_scene import PlayScene
from scenes.input.events import Command
from scenes.language import _
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Look, Panel, Widget


def side(scene: GuidedScene, number: int, passed: bool) -> Panel:
    """The whole panel: the lesson's number, the cards, Skip or Try again, and the buttons."""
    frame, cards = scene.table.frame, scene.cards()
    leave, heading = frame.heading.right(84)
    place = _("Lesson {number} of {count}").format(number=number + 1, count=len(lessons()))
    other, label = ("again", _("Try it again")) if passed else ("next", _("Skip this lesson"))
    widgets = (
        *hud.heading(heading, place),
        Button(leave, Action("leave"), icon="close", shortcut=Command.PAUSE),
        *hud.cards(frame, cards, scene.faces(), scene.standings(cards)),
        Button(
            scene.table.aside,
            Action(other, "aside"),
            label,
            look=Look.DARK,
            size=26,
            shortcut=Command.REDO,
        ),
        *scene.buttons(frame.controls),
    )
    return Panel(frame.side, widgets)


def of_the_turn(turn: PlayScene, box: Box, practice: Practice) -> Iterable[Widget]:
    """The buttons of the turn's own scene, with those disabled that this step does not need."""
    task = practice.step.goal.task
    usable = {
        "roll": True,
        "fit": True,
        "undo": practice.begun,
        "end turn": task is Task.END_TURN,
    }
    return (
        replace(each, enabled=usable.get(each.action.name, False))
        if isinstance(each, Button)
        else each
        for each in turn.buttons(box)
    )


def onward(box: Box, number: int) -> Iterator[Widget]:
    """The button that leaves a passed lesson: for the next one or, after the last, for the menu."""
    label = _("Next lesson") if number + 1 < len(lessons()) else _("Let's play!")
    yield Button(
        stacked(box)[2],
        Action("next"),
        label,
        look=Look.MAIN,
        size=38,
        default=True,
    )
