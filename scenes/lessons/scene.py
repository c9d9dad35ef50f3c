"""A lesson. It wraps the game's own roll and drawing scenes, and passes the input on to them."""

from collections.abc import Iterable

import pygame

from game.aim.plan import Plan
from game.lessons.goals import Fault, Mark
from game.lessons.lesson import Task
from game.lessons.library import lessons
from game.lessons.practice import Practice
from game.vectors import Vector
from scenes.base.board_table import BoardTable
from scenes.base.cheer import cheer
from scenes.base.context import Context
from scenes.base.guided_scene import GuidedScene
from scenes.base.routes import Ask, Route, Stay, ToLesson, ToMenu, ToPause, ToTable
from scenes.base.scene import Scene
from scenes.input.events import Command, key_name
from scenes.language import _
from scenes.lessons import panel
from scenes.lessons.board import board
from scenes.lessons.faults import fault_words
from scenes.render import theme
from scenes.sound import Sound
from scenes.turn_scene import open_turn_scene
from scenes.ui.controls import targets_of
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Panel, Widget

_BEFORE_RIVAL, _AFTER_RIVAL, _LINGER = 0.4, 0.9, 1.4
"""Seconds: the pauses around the rival's move, and how long a wrong or refused try stays up."""
_LEAVE = Action("leave")


def open_lesson(context: Context, route: ToLesson) -> Scene:
    """A new scene for the lesson that the route names. Raises IndexError if there is none."""
    return LessonScene(context, route.number)


class LessonScene(GuidedScene):
    """Leads the learner through one lesson's steps: shows each gesture, and marks each try.

    A wrong try is explained and then taken back. Passing the last step is noted in the settings.
    """

    def __init__(self, context: Context, number: int) -> None:
        self.number, self.practice = number, Practice(lessons()[number])
        super().__init__(context, BoardTable(context, self.practice.director))
        self.passed = False
        self.fault: Fault | None = None
        """What was wrong with the latest try, if anything."""
        self._path: tuple[Vector, ...] = ()
        self._begin_step()

    # The course of a lesson

    def _begin_step(self) -> None:
        if self.practice.rival_to_play:
            self.turn = self.ghost = None
            self.after(_BEFORE_RIVAL, self._play_rival)
        else:
            self._hand_over()

    def _play_rival(self) -> None:
        self.table.celebrate(self.practice.play_rival())
        self.after(_AFTER_RIVAL, self._hand_over)

    def _hand_over(self) -> None:
        self.practice.hand_over()
        self._open_turn()

    def _open_turn(self) -> None:
        self.turn = open_turn_scene(self.context, ToTable(self.table))
        self._show_the_way(0.3)

    def _show_the_way(self, delay: float) -> None:
        self._path = self.practice.ghost()
        self.summon_ghost(self._path, delay)

    def _mark(self, plan: Plan) -> None:
        result = self.practice.assess(plan)
        self.fault = result if isinstance(result, Fault) else None
        if result is Mark.RIGHT and plan.refusal:
            self.after(_LINGER, self._finish_step)
        elif result is Mark.RIGHT:
            self._finish_step()
        elif self.fault and plan.outcomes:
            self.context.play(Sound.REFUSE)
            self.after(_LINGER, self._start_over)
        else:
            self._show_the_way(1)

    def _start_over(self) -> None:
        self.table.skip()
        self.practice.rub_out()
        self.context.play(Sound.UNDO)
        self._open_turn()

    def _finish_step(self) -> None:
        self.fault = None
        if not self.practice.on_last_step:
            self.practice.at += 1
            self._begin_step()
            return
        context, name = self.context, self.practice.lesson.name
        self.passed = self.moves_focus = True
        self.turn = self.ghost = None
        if name not in context.settings.lessons_done:
            context.change(lessons_done=(*context.settings.lessons_done, name))
        cheer(context, self.table, finale=self._is_last)

    def follow(self, route: Route | None) -> Route | None:
        """Mark the learner's latest try, and replace the routes that would leave the lesson."""
        if self.tries:
            self._mark(self.tries.pop())
            # The key that drew the last line must not also leave the lesson.
            return Stay() if self.passed else route
        if isinstance(route, ToTable):
            self._finish_step()
            return Stay()
        if isinstance(route, ToPause):
            text = _("The lessons that you have done are remembered.")
            return Ask(_("Leave the lessons?"), text, _("Keep learning"), _("Leave"), _LEAVE)
        return route

    @property
    def _is_last(self) -> bool:
        return self.number + 1 == len(lessons())

    # What it shows

    @property
    def ghost_path(self) -> list[Vector]:
        """Where the ghost finger goes, in pixels. Empty while it is hidden."""
        task = self.practice.step.goal.task
        rolling = task is Task.ROLL and self.match.turn is not None
        if not self.turn or self.waiting or self.touched or rolling:
            return []
        if task.on_sheet:
            return [self.table.pixel_of(point) for point in self._path]
        name = "roll" if task is Task.ROLL else "end turn"
        targets = targets_of([panel.side(self, self.number, self.passed)])
        box = next(each.box for each in targets if each.button.action.name == name)
        across = 0.88 if self.context.settings.left_handed else 0.12
        return [self.context.screen.pixel((box.x + box.w * across, box.y + box.h * 0.3))]

    @property
    def ghost_is_left(self) -> bool:
        # On a button, the hand comes from the sheet's side, so that it hides no label.
        return self.context.settings.left_handed == self.practice.step.goal.task.on_sheet

    def panels(self) -> list[Panel]:
        lesson, step, device = self.practice.lesson, self.practice.step, self.context.input.device
        words = _(lesson.moral if self.passed else step.say if device.points else step.keys)
        words = words.format(
            confirm=key_name(Command.CONFIRM, device), next=key_name(Command.NEXT, device)
        )
        done = self.context.settings.lessons_done
        notes = list(self.notes())
        return [
            panel.side(self, self.number, self.passed),
            board(self.table.board, lesson, words, self.passed, done),
            *self.tag_panels(notes),
            *notes,
        ]

    def buttons(self, box: Box) -> Iterable[Widget]:
        if self.turn:
            return panel.of_the_turn(self.turn, box, self.practice)
        tally = self.roll_and_lines_left() if self.match.turn else ()
        return (*tally, *(panel.onward(box, self.number) if self.passed else ()))

    def notes(self) -> Iterable[Panel]:
        if self.fault and not self.touched:
            yield self.note(fault_words(self.fault), self.edge(0), 0, 30, theme.REFUSED)
        if self.turn and self.practice.step.goal.task is not Task.ROLL:
            yield from self.turn.notes()

    def draw_on_sheet(self, surface: pygame.Surface) -> None:
        # While the ghost finger shows one way, closing spots for other ways would only distract.
        ghost_leads = self.ghost_path and self.context.input.device.points and not self.fault
        if self.turn and not ghost_leads:
            self.turn.draw_on_sheet(surface)

    # Input

    def act(self, action: Action) -> Route | None:
        match action.name:
            case "next" if not self._is_last:
                return ToLesson(self.number + 1)
            case "next" | "leave":
                return ToMenu()
            case "again":
                return ToLesson(self.number)
            case "undo" if self.waiting:
                self.take_cue()
            case _ if self.turn:
                route = self.follow(self.turn.act(action))
                if action.name == "undo":
                    self._show_the_way(0.3)
                return route
        return None
