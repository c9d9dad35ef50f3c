"""The languages, each under its own name."""

import math
from collections.abc import Iterator

from scenes.base.routes import Back, Route, ToLanguages
from scenes.base.scene import Page
from scenes.language import _, languages, own_name, spoken
from scenes.ui.layout import GAP, Box
from scenes.ui.widgets import Action, Button, Panel, Widget

_ROW = 116


class Languages(Page[ToLanguages]):
    """A button for each language. Choosing one changes the setting and closes the page."""

    @property
    def _rows(self) -> int:
        return math.ceil(len(languages()) / 2)

    def panels(self) -> list[Panel]:
        return self.card(_("Language"), self._rows * (_ROW + GAP) - GAP, self._widgets, width=720)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        for cell, code in zip(box.grid(2, self._rows), languages(), strict=False):
            now = code == spoken()
            yield Button(
                cell, Action("speak", code), own_name(code), size=36, selected=now, default=now
            )

    def act(self, action: Action) -> Route | None:
        if action.name == "speak":
            self.context.change(language=action.value)
        return Back()
