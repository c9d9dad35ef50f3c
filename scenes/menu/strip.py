"""What may lie under the menu's poster: the offer of the lessons, or tonight's names."""

from collections.abc import Iterator, Sequence

from scenes.language import _
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, Action, Button, Look, Slab, Text, Widget

HEIGHT = 124
_SECOND_ROW = 90
_WIDE = 800
_NAME = 170
"""The least width of a name's button."""


def height(width: float) -> float:
    """The height that either strip needs at this width. In a narrow column it has two rows."""
    return HEIGHT if width >= _WIDE else HEIGHT + _SECOND_ROW


def offer(box: Box) -> Iterator[Widget]:
    """The offer of the lessons to a newcomer. Its buttons fire "learn" and "decline"."""
    yield Slab(box, theme.NOTE, radius=8, depth=4)
    if box.h > HEIGHT:
        row, words = box.inset(20).bottom(84, 8)
        decline, accept = row.right(84)
    else:
        decline, rest = box.inset(20).right(84)
        accept, words = rest.right(min(250, rest.w * 0.42))
    yield Text(words, _("New here? Learn it in two minutes."), 30, theme.DARK, Face.SKETCH, LEFT)
    yield Button(accept, Action("learn"), _("Show me"), size=32, on_paper=True)
    yield Button(decline, Action("decline"), icon="close", on_paper=True)


def returning(box: Box, names: Sequence[str]) -> Iterator[Widget]:
    """As many of a kiosk's earlier names as fit. Each fires `Action("join", name)`."""
    label, rows = box.top(40, 4)
    yield Text(label, _("Playing again? Tap your name."), 26, theme.MUTED, align=LEFT)
    cells = rows.grid(int(rows.w // _NAME), 2 if box.h > HEIGHT else 1, 10)
    for cell, name in zip(cells, names, strict=False):
        yield Button(cell, Action("join", name), name, size=28, look=Look.OUTLINED)
