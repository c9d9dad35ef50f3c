"""The board above a lesson's sheet, which says what to do and how far the learner has got."""

from collections.abc import Iterator

from game.lessons.lesson import Lesson
from game.lessons.library import lessons
from game.picture.inks import PENS
from game.picture.primitives import Disc, Style
from game.players import Ink
from scenes.base.board_table import BoardTable, sticky_note
from scenes.language import _
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.icons import icon
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, Art, Panel, Text, Widget, upright

_PIP = 26
_PASSED, _DUE = PENS[Ink.GREEN].on_paper, PENS[Ink.BLUE].on_paper


def badge(box: Box, number: int, passed: bool) -> tuple[Art | Text, ...]:
    """A disc with a lesson's number, or a tick if it is passed. `number` 0 is shown as 1."""
    disc = Art(box, (Disc((0, 0), 1, Style(fill=_PASSED if passed else _DUE)),), (2.05, 2.05))
    if passed:
        return disc, Art(box, icon("accept", theme.ON_INK), (3.6, 3.6))
    return disc, Text(box, str(number + 1), box.h * 0.56, theme.ON_INK, Face.HEAVY)


def board(box: Box, lesson: Lesson, words: str, passed: bool, done: tuple[str, ...]) -> Panel:
    """The lesson's title and `words`, with a pip for each lesson. `done` names those passed."""
    own = upright(box, 0)
    mark, rest = own.face(5).inset(24, 9).left(76, 22)
    heading, body = rest.top(42, 0)
    pips, title = heading.right(_PIP * len(lessons()))
    widgets = (
        sticky_note(own, done=passed),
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


LessonTable = BoardTable  # The released name.
