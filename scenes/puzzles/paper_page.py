"""What the calendar and the rush's page share: a large sheet, over a row of buttons."""

from collections.abc import Iterator
from typing import NamedTuple

from scenes.input.events import Command
from scenes.language import _
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.layout import EDGE, Box, Screen
from scenes.ui.leaf import leaf
from scenes.ui.widgets import LEFT, Action, Button, Look, Picture, Slab, Text, Widget, upright

_BAR = 112


class PaperPage(NamedTuple):
    """The boxes of a page, within a panel that covers the screen's safe area."""

    sheet: Box
    back: Box
    card: Box
    main: Box

    @classmethod
    def of(cls, screen: Screen) -> "PaperPage":
        bar, sheet = upright(screen.safe, 0).inset(EDGE + 4).bottom(_BAR, 30)
        back, rest = bar.left(190, 20)
        main, card = rest.right(min(380, rest.w * 0.36), 20)
        return cls(sheet, back, card, main)

    def widgets(self, unit: float, heading: str, detail: str, main: str) -> Iterator[Widget]:
        """The bare sheet, Back, a card with two lines, and a main button that fires "play"."""
        yield Picture(self.sheet, leaf, (unit,))
        back, key = Action("leave"), Command.BACK
        yield Button(self.back, back, _("Back"), look=Look.DARK, size=32, shortcut=key)
        upper, lower = self.card.bottom(7, 0)[1].inset(26, 6).top(52, 0)
        yield Slab(self.card)
        yield Text(upper, heading, 34, theme.DARK, Face.SKETCH, LEFT)
        yield Text(lower, detail, 24, theme.PENCIL, Face.BOLD, LEFT)
        yield Button(self.main, Action("play"), main, look=Look.MAIN, size=44, default=True)
