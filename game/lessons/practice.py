"""A lesson in progress: it scripts the die and the rival, marks each try, and shows the way."""

from collections.abc import Iterator

from game.aim.closing import find_closings
from game.aim.drag import Drag
from game.aim.plan import Plan, SlicedSearch, plan_path, plan_strokes
from game.director import Director
from game.geometry import Point, Stroke
from game.kinds import LESSON
from game.lessons.goals import Mark, Result, assess
from game.lessons.lesson import Lesson, Step, Task
from game.match import Match
from game.record import Turn
from game.sheet import Outcome

_REACH = 300


class Practice:
    """One run through a lesson. The learner has seat 0, and nothing of it is saved.

    Each step begins with `play_rival` if `rival_to_play`, and then `hand_over`. The caller
    `assess`es each gesture, and adds 1 to `at` once the step is done.
    """

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.match = Match.replay(lesson.record)
        self.director = Director(self.match, self._die, kind=LESSON)
        self.at = 0
        """The number of the step, from 0."""
        self._kept = 0
        """How many of this turn's gestures belong to earlier steps."""

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.at]

    @property
    def on_last_step(self) -> bool:
        return self.at + 1 == len(self.lesson.steps)

    @property
    def rival_to_play(self) -> bool:
        return self.match.seat != 0 and self.match.turn is None

    @property
    def begun(self) -> bool:
        """Whether the learner has drawn anything in this step."""
        return self._gestures > self._kept

    def play_rival(self) -> tuple[Outcome, ...]:
        """Roll and draw the step's scripted turn. It stays open until `hand_over`."""
        script = self.step.rival or Turn(1)
        self.director.roll(script.roll)
        return self.director.draw(*self._clear_of_the_learner(script.strokes))

    def hand_over(self) -> None:
        """Give the learner the pen or, where rolling is the task, the die."""
        if self.match.seat != 0:
            self.director.end_turn()
        if not (self.match.turn or self.step.goal.task is Task.ROLL):
            self.director.roll()
        self._kept = self._gestures

    def assess(self, plan: Plan) -> Result:
        """Mark a gesture, whose legal strokes must be on the sheet already."""
        return assess(self.step.goal, self.match, plan)

    def rub_out(self) -> None:
        """Take back all that was drawn in this step."""
        while self.begun:
            self.director.undo()

    def ghost(self) -> tuple[Point, ...]:
        """A finger's path that meets the goal from here, or none.

        The lesson's own path serves unless the learner has gone a way of their own.
        """
        if not self.step.goal.task.on_sheet:
            return ()
        return next((path for path, plan in self._ways() if self._would_meet_goal(plan)), ())

    def _ways(self) -> Iterator[tuple[tuple[Point, ...], Plan]]:
        if self.begun:
            yield from self._closings()
        path = self.step.ghost
        drag = Drag(self.match, path[0], _REACH)
        for point in path[1:]:
            drag.move(point)
        yield path, drag.think()
        yield from self._closings()

    def _closings(self) -> Iterator[tuple[tuple[Point, ...], Plan]]:
        closings = SlicedSearch(find_closings(self.match)).run() or []
        for way in sorted(closings, key=lambda way: -way.points):
            yield way.path, plan_path(self.match, way.path)

    def _would_meet_goal(self, plan: Plan) -> bool:
        with self.match.trying(plan.strokes):
            return self.assess(plan) is Mark.RIGHT

    def _clear_of_the_learner(self, strokes: list[Stroke]) -> list[Stroke]:
        """The learner may have drawn where the rival was to. Then the rival changes sides."""
        width = self.match.options.sheet[0]
        mirrored = [((width - x1, y1), (width - x2, y2)) for (x1, y1), (x2, y2) in strokes]
        for choice in filter(None, (strokes, mirrored)):
            plan = plan_strokes(self.match, choice)
            if not plan.refusal and plan.cost == self.match.lines_left:
                return choice
        return []

    @property
    def _gestures(self) -> int:
        return len(self.match.turn.gestures) if self.match.turn else 0

    def _die(self) -> int:
        return self.step.roll or 1
