"""A table with a board of words above its sheet, for a position that comes with a task."""

from game.vectors import clamp
from scenes.base.hud import Frame
from scenes.base.table import Table
from scenes.render import theme
from scenes.ui.layout import EDGE, TOUCH, Box
from scenes.ui.widgets import Slab

ASIDE = TOUCH + 8
"""The height of the row of buttons that lies under the cards."""
_BORDER = 14
_WELL_DONE = "#CDF2DF"


class BoardTable(Table):
    """A table whose sheet leaves room for the board, so that no word ever lies on the ink."""

    single_panel = True
    heights = 204, 290
    """The least and the greatest height of the board with its border, in layout units."""

    @property
    def board(self) -> Box:
        """Where the board lies on the screen, in layout units."""
        return self._board_and_window()[0].inset(_BORDER)

    @property
    def frame(self) -> Frame:
        usual = super().frame
        cards = usual.cards.bottom(ASIDE)[1]
        return usual._replace(window=self._board_and_window()[1], cards=cards)

    @property
    def aside(self) -> Box:
        """The row under the last card, within the side panel, for buttons that are seldom used."""
        last_card = self.card_boxes[-1]
        below = last_card.top(last_card.h)[1]
        return self.frame.cards._replace(y=below.y, h=ASIDE)

    def _board_and_window(self) -> tuple[Box, Box]:
        """The board's box and, right under it, the sheet's. Spare height goes to the board."""
        room, (width, height) = super().frame.window, self.match.options.sheet
        paper = (room.w - 2 * EDGE) * height / width + 2 * EDGE
        tall = clamp(room.h - paper + _BORDER, *self.heights)
        return room.centred(room.w, min(room.h, tall + paper - _BORDER)).top(tall, -_BORDER)


def sticky_note(box: Box, *, done: bool) -> Slab:
    """The board itself: yellow while the task is open, and green once it is `done`."""
    return Slab(box, _WELL_DONE if done else theme.NOTE, radius=10, depth=5)
