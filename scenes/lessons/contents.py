"""How to play: the lessons, with a tick on each that is done."""

import math
from collections.abc import Iterator

from game.lessons.library import first_undone, lessons
from scenes.base.routes import Route, ToLesson, ToLessons, ToRules
from scenes.base.scene import Page
from scenes.language import _
from scenes.lessons.board import badge
from scenes.ui.layout import GAP, Box
from scenes.ui.widgets import LEFT, Action, Button, Look, Panel, Text, Widget

_ROW, _START = 92, 108


class Contents(Page[ToLessons]):
    """A button for each lesson and for the rules, and one that starts the first lesson not done."""

    def panels(self) -> list[Panel]:
        height = self._rows * (_ROW + GAP) + GAP + _START
        return self.card(_("How to play"), height, self._widgets)

    @property
    def _rows(self) -> int:
        return math.ceil((len(lessons()) + 1) / 2)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        done = self.context.settings.lessons_done
        start, box = box.bottom(_START, 2 * GAP)
        cells = box.grid(2, self._rows)
        for number, (cell, lesson) in enumerate(zip(cells, lessons(), strict=False)):
            mark, title = cell.inset(18, 8).left(56, 16)
            face = (
                *badge(mark.centred(56, 56), number, lesson.name in done),
                Text(title, _(lesson.title), 28, align=LEFT),
            )
            yield Button(cell, Action("lesson", number), face=face)
        spare = cells[len(lessons())]
        rest_of_row = spare._replace(w=box.x + box.w - spare.x)
        yield Button(rest_of_row, Action("rules"), _("The rules in pictures"), look=Look.OUTLINED)
        due = first_undone(done)
        label = _("Start the lessons")
        if due is None:
            label = _("Take the lessons again")
        elif due:
            label = _("Go on with lesson {number}").format(number=due + 1)
        action = Action("start", due or 0)
        yield Button(start, action, label, look=Look.MAIN, size=36, default=True)

    def act(self, action: Action) -> Route | None:
        if action.name in ("lesson", "start"):
            return ToLesson(action.value)
        return ToRules() if action.name == "rules" else super().act(action)
