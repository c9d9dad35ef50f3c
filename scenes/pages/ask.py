"""A question with two answers, or a notice with one."""

from collections.abc import Iterator

from scenes.base.routes import Ask, Back, Instead, Route
from scenes.base.scene import Page
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, Action, Button, Look, Panel, Text, Widget


class Question(Page[Ask]):
    """Shows an `Ask`. A yes hands back its `action`, or takes the route that its `then` gives."""

    def panels(self) -> list[Panel]:
        return self.card(self.route.title, 270, self._widgets, width=820)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        ask = self.route
        row, words = box.bottom(104, 20)
        yield Text(words, ask.text, 31, face=Face.PLAIN, align=LEFT, top=True)
        is_question = ask.action or ask.then
        cells = row.grid(2 if is_question else 1, 1)
        # The focus starts on the answer that loses nothing.
        yield Button(cells[0], Action("no"), ask.no, size=32, look=Look.OUTLINED, default=True)
        if is_question:
            yield Button(cells[1], Action("yes"), ask.yes, size=32, look=Look.MAIN)

    def act(self, action: Action) -> Route | None:
        if action.name == "yes" and self.route.then:
            return Instead(self.route.then())
        return Back(self.route.action if action.name == "yes" else None)
