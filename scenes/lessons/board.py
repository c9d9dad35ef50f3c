"""The board above a lesson's sheet, which says what to do and how far the learner has got."""

from collections.abc import Iterator

from game.lessons.lesson import Lesson
from game.lessons.library import lessons
from game.picture.inks import PENS, blend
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
from scenes.ui.widgets import LEFT, Art, Panel, Plate, Text, Widget, upright

_HEIGHTS = 204, 290
_BORDER = 14
_PIP = 26
_PASSED = PENS[Ink.GREEN].on_card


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
    disc = Art(box, (Disc((0, 0), 1, Style(fill=_PASSED if passed else theme.MAIN)),), (2.05, 2.05))
    if passed:
        return disc, Art(box, icon("accept", theme.DARK), (3.6, 3.6))
    return disc, Text(box, str(number + 1), box.h * 0.56, theme.DARK, Face.HEAVY)


def board(box: Box, lesson: Lesson, words: str, passed: bool, done: tuple[str, ...]) -> Panel:
    """The lesson's title and `words`, with a pip for each lesson. `done` names those passed."""
    own, colour = upright(box, 0), _PASSED if passed else theme.MAIN
    mark, rest = own.inset(24, 12).left(76, 22)
    heading, body = rest.top(40, 0)
    pips, title = heading.right(_PIP * len(lessons()))
    widgets = (
        Plate(own, blend(colour, theme.CARD, 0.12 if passed else 0), colour, 22, 3),
        *badge(mark.centred(76, 76), lessons().index(lesson), passed),
        Text(title, _(lesson.title), 28, colour, align=LEFT),
        *_pips(pips, lesson, done),
        Text(body, words, 38, align=LEFT),
    )
    return Panel(box, widgets)


def _pips(box: Box, current: Lesson, done: tuple[str, ...]) -> Iterator[Widget]:
    for cell, lesson in zip(box.grid(len(lessons()), 1, 0), lessons(), strict=True):
        fill = _PASSED if lesson.name in done else theme.DISABLED
        ring = theme.TEXT if lesson is current else None
        yield Art(cell, (Disc((0, 0), 0.85, Style(ring, 0.36, fill)),))
