"""A page that lists more than fits on it."""

import math
from collections.abc import Iterator, Sequence
from typing import TypeVar

from scenes.base.routes import Route
from scenes.base.scene import Page
from scenes.render import theme
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Text, Widget

_Route = TypeVar("_Route")
_Item = TypeVar("_Item")

PAGER = 300
"""The width that `ListPage.pager` needs."""


class ListPage(Page[_Route]):
    """Shows `per_page` items at a time. Unless it says otherwise, it is for the host."""

    for_host = True
    per_page = 7
    page = 0

    def shown(self, items: Sequence[_Item]) -> Sequence[_Item]:
        """The items of this page. If the list has shrunk, those of its last page."""
        self.page = min(self.page, self._pages(items) - 1)
        return items[self.page * self.per_page : (self.page + 1) * self.per_page]

    def pager(self, box: Box, items: Sequence[object]) -> Iterator[Widget]:
        """Buttons that turn the page, unless all fits on one."""
        if (pages := self._pages(items)) > 1:
            less, number, more = box.grid(3, 1, 4)
            yield Button(less, Action("turn", -1), icon="back", enabled=self.page > 0)
            yield Text(number, f"{self.page + 1} / {pages}", 24, theme.MUTED)
            yield Button(more, Action("turn", 1), icon="next", enabled=self.page < pages - 1)

    def _pages(self, items: Sequence[object]) -> int:
        return max(1, math.ceil(len(items) / self.per_page))

    def act(self, action: Action) -> Route | None:
        if action.name == "turn":
            self.page += action.value
        return super().act(action)
