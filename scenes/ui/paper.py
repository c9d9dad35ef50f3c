"""Widgets that lie on paper. Their colours are written for the dark table, and swapped here."""

from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from game.picture.inks import PENS
from game.picture.primitives import Drawing, Label
from scenes.render import theme
from scenes.ui.widgets import Art, Button, Plate, Text, Widget

_Widget = TypeVar("_Widget", bound=Widget)

_FILLS: dict[str | None, str] = {
    theme.CARD: theme.TINT,
    theme.RAISED: theme.RULE,
    theme.TEXT: theme.DARK,
    theme.MUTED: theme.PENCIL,
    theme.DISABLED: "#7A7366",
    theme.DANGER: theme.REFUSED,
}
_FILLS.update((pen.on_card, pen.on_paper) for pen in PENS.values())
_LINES = _FILLS | {theme.MAIN: theme.OCHRE}


def on_paper(widget: _Widget) -> _Widget:
    """The widget in the colours that can be read on paper. Colours meant for paper are kept."""
    match widget:
        case Text(colour=colour) if colour in _LINES:
            return widget._replace(colour=_LINES[colour])
        case Plate(fill=fill, outline=line):
            return widget._replace(fill=_FILLS.get(fill, fill), outline=_FILLS.get(line, line))
        case Art():
            return widget._replace(drawing=_recoloured(widget.drawing))
        case Button():
            return replace(widget, on_paper=True)
    return widget


@lru_cache(128)
def _recoloured(drawing: Drawing) -> Drawing:
    return tuple(
        each
        if isinstance(each, Label)
        else each._replace(
            style=each.style._replace(
                stroke=_LINES.get(each.style.stroke, each.style.stroke),
                fill=_FILLS.get(each.style.fill, each.style.fill),
            )
        )
        for each in drawing
    )
