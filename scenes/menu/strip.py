"""What may lie under the menu's poster: the offer of the lessons, or tonight's names."""

from collections.abc import Iterator, Sequence

from scenes.language import _
from scenes.render import theme
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, Action, Button, Look, Plate, Text, Widget

HEIGHT = 124
_NAME = 170
"""The least width of a name's button."""


def offer(box: Box) -> Iterator[Widget]:
    """The offer of the lessons to a newcomer. Its buttons fire "learn" and "decline"."""
    yield Plate(box, theme.RAISED, radius=24)
    decline, rest = box.inset(20).right(84)
    accept, words = rest.right(min(250, rest.w * 0.42))
    yield Text(words, _("New here? Learn it in two minutes."), 30, align=LEFT)
    yield Button(accept, Action("learn"), _("Show me"), size=30, look=Look.MAIN)
    yield Button(decline, Action("decline"), icon="close")


def returning(box: Box, names: Sequence[str]) -> Iterator[Widget]:
    """As many of a kiosk's earlier names as fit. Each fires `Action("join", name)`."""
    label, row = box.top(40, 4)
    yield Text(label, _("Playing again? Tap your name."), 26, theme.MUTED, align=LEFT)
    for cell, name in zip(row.grid(int(row.w // _NAME), 1, 10), names, strict=False):
        yield Button(cell, Action("join", name), name, size=28, look=Look.OUTLINED)
