"""The board above a lesson's sheet, which says what to do and how far the learner has got."""

from collections.abc import Iterator

from game.lessons.lesson import Lesson
from game.lessons.library import lessons
from game.picture.inks import PENS
from game.picture.primitives import Disc, Style
from game.players import Ink
from game.vectors import clamp
from scenes.base.hud import Frame
from scenes.base.table import Table
from scenes.language import _
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.icons import icon
from scenes.ui.layout import EDGE, TOUCH, Box
from scenes.ui.widgets import LEFT, Art, Panel, Slab, Text, Widget, upright

_HEIGHTS = 204, 290
_BORDER = 14
_PIP = 26
_PASSED, _DUE = PENS[Ink.GREEN].on_paper, PENS[Ink.BLUE].on_paper
_WELL_DONE = "#CDF2DF"


class LessonTable(Table):
    """A table whose sheet leaves room for the board, so that no word ever lies on the ink."""

    single_panel = True

    @property
    def board(self) -> Box:
        """Where the board lies on the screen, in layout units."""
        return self._board_and_window()[0].inset(_BORDER)

    @property
    def frame(self) -> Frame:
        usual = super().frame
        # The button that skips the lesson lies under the cards.
        cards = usual.cards.bottom(TOUCH + 8)[1]
        return usual._replace(window=self._board_and_window()[1], cards=cards)

    def _board_and_window(self) -> tuple[Box, Box]:
        """The board's box and, right under it, the sheet's. Spare height goes to the board."""
        room, (width, height) = super().frame.window, self.match.options.sheet
        paper = (room.w - 2 * EDGE) * height / width + 2 * EDGE
        tall = clamp(room.h - paper + _BORDER, *_HEIGHTS)
        return room.centred(room.w, min(room.h, tall + paper - _BORDER)).top(tall, -_BORDER)


def badge(box: Box, number: int, passed: bool) -> tuple[Art | Text, ...]:
    """A disc with a lesson's number, or a tick if it is passed. `number` 0 is shown as 1."""
    disc = Art(box, (Disc((0, 0), 1, Style(fill=_PASSED if passed else _DUE)),), (2.05, 2.05))
    if passed:
        return disc, Art(box, icon("accept", theme.ON_INK), (3.6, 3.6))
    return disc, Text(box, str(number + 1), box.h * 0.56, theme.ON_INK, Face.HEAVY)


def board(box: Box, lesson: Lesson, words: str, passed: bool, done: tuple[str, ...]) -> Panel:
    """The lesson's title and `words`, with a pip for each lesson. `done` names those passed."""
    own = upright(box, 0)
    mark, rest = own.bottom(5, 0)[1].inset(24, 9).left(76, 22)
    heading, body = rest.top(42, 0)
    pips, title = heading.right(_PIP * len(lessons()))
    widgets = (
        Slab(own, _WELL_DONE if passed else theme.NOTE, radius=10, depth=5),
        *badge(mark.centred(76, 76), lessons().index(lesson), passed),
        Text(title, _(lesson.title), 30, theme.REFUSED, Face.SKETCH, LEFT),
        *_pips(pips, lesson, done),
        Text(body, words, 38, theme.DARK, align=LEFT),
    )
    return Panel(box, widgets)


def _pips(box: Box, current: Lesson, done: tuple[str, ...]) -> Iterator[Widget]:
    for cell, lesson in zip(box.grid(len(lessons()), 1, 0), lessons(), strict=True):
        fill = _PASSED if lesson.name in done else theme.WHITE
        ring = (
            Style(theme.DARK, 0.4, fill) if lesson is current else Style(theme.PENCIL, 0.12, fill)
        )
        yield Art(cell, (Disc((0, 0), 0.85, ring),))
