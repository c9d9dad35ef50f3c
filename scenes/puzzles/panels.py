"""What lies round a puzzle's sheet: the board with the goal, and the panel with the buttons."""

from collections.abc import Iterator

from game.picture.inks import PENS
from game.picture.primitives import Disc, Style
from game.players import Ink
from game.puzzles.attempt import HINTS, Attempt
from game.puzzles.puzzle import DIFFICULTIES
from game.puzzles.rush import SECONDS, SKIP_SECONDS, Rush
from scenes.base.board_table import sticky_note
from scenes.base.button_row import stacked
from scenes.base.guided_scene import GuidedScene
from scenes.input.events import Command
from scenes.language import _
from scenes.puzzles.purposes import Purpose
from scenes.render import props, theme
from scenes.render.fonts import Face
from scenes.render.stars import gold_star
from scenes.ui.icons import icon
from scenes.ui.layout import Box
from scenes.ui.widgets import (
    LEFT,
    RIGHT,
    Action,
    Art,
    Button,
    Look,
    Panel,
    Picture,
    Slab,
    Text,
    Widget,
    upright,
)
from scenes.words import clock_time

_URGENT = 20
"""The last seconds of a rush, in which its clock is red."""
_PIP = 24


def board(
    box: Box, words: str, remark: str, difficulty: int, *, solved: bool, wrong: bool
) -> Panel:
    """The goal's `words`, over a `remark`: a hint, praise, or why a try was `wrong`."""
    own = upright(box, 0)
    mark, rest = own.face(5).inset(22, 6).left(76, 20)
    widgets: list[Widget] = [sticky_note(own, done=solved), *_badge(mark, solved, wrong)]
    if difficulty:
        grade, rest = rest.right(_PIP * len(DIFFICULTIES) + 10, 18)
        label, pips = grade.centred(grade.w, 62).top(32, 2)
        widgets.append(Text(label, _("Difficulty"), 20, theme.PENCIL, Face.PLAIN))
        widgets += _pips(pips.inset(5, 0), difficulty)
    if remark:
        rest, under = rest.top(rest.h * 0.52, 0)
        colour = theme.REFUSED if wrong else theme.DARK
        widgets.append(Text(under, remark, 27, colour, Face.BOLD if wrong else Face.PLAIN, LEFT))
    widgets.append(Text(rest, words, 38, theme.DARK, align=LEFT))
    return Panel(box, tuple(widgets))


def _badge(box: Box, solved: bool, wrong: bool) -> Iterator[Widget]:
    box = box.centred(76, 76)
    if solved:
        yield Art(box, gold_star(-1.57), (2, 2))
        return
    fill = theme.REFUSED if wrong else PENS[Ink.BLUE].on_paper
    yield Art(box, (Disc((0, 0), 1, Style(fill=fill)),), (2.05, 2.05))
    yield Art(box, icon("close" if wrong else "flag", theme.ON_INK), (3.8, 3.8))


def _pips(box: Box, difficulty: int) -> Iterator[Widget]:
    """A row of five dots, of which so many are inked."""
    for grade, cell in zip(DIFFICULTIES, box.grid(len(DIFFICULTIES), 1, 0), strict=True):
        fill = theme.DARK if grade <= difficulty else theme.WHITE
        yield Art(cell, (Disc((0, 0), 0.9, Style(theme.DARK, 0.2, fill)),))


def side(scene: GuidedScene, purpose: Purpose, *, solved: bool) -> Panel:
    """The whole panel: the title, the cards or a rush's clock, and all the buttons."""
    cards, aside = scene.table.frame.cards, scene.table.aside
    clock = _clock(cards._replace(h=cards.h + aside.h), purpose.rush) if purpose.rush else ()
    return scene.panel_beside(
        lambda box: [Text(box, purpose.title, 34, face=Face.SKETCH, align=LEFT)],
        [(Action(name), label) for name, label in purpose.others(solved=solved)],
        tuple(clock),
    )


def _clock(box: Box, rush: Rush) -> Iterator[Widget]:
    """A card with the time left, and one with the score."""
    time, score = box._replace(h=min(box.h, 400)).grid(1, 2, 20)
    fill = theme.REFUSED if rush.seconds <= _URGENT else theme.TRAY
    bar, face = time.face().inset(24, 14).bottom(16, 4)
    sign, digits = face.left(64)
    yield Slab(time, fill, theme.ON_INK)
    yield Art(sign, icon("clock", theme.ON_INK), (2.2, 2.2))
    yield Text(
        digits, clock_time(rush.seconds), int(face.h * 0.78), theme.ON_INK, Face.SCORE, RIGHT
    )
    yield Picture(bar, props.score_bar, (rush.seconds / SECONDS, 0, theme.ON_INK, fill))
    sign, rest = score.face().inset(24, 14).left(64)
    number, label = rest.right(130, 4)
    yield Slab(score)
    yield Art(sign, gold_star(-1.57), (2, 2))
    yield Text(label, _("Solved"), 34, theme.DARK, Face.SKETCH, LEFT)
    yield Text(number, str(rush.score), 88, PENS[Ink.RED].on_paper, Face.SCORE, RIGHT)


def while_solving(
    scene: GuidedScene, box: Box, attempt: Attempt, purpose: Purpose
) -> Iterator[Widget]:
    """Undo, Hint, the zoom, and the main button. The tray above them is the turn's own."""
    _tray, row, main = stacked(box)
    begun = attempt.director.can_undo and scene.turn is not None
    helps = bool(attempt.gestures) and not purpose.rush
    cells = row.grid(2 + helps, 1, 10)
    undo, key = Action("undo"), Command.UNDO
    yield Button(cells[0], undo, _("Undo"), icon="undo", size=22, enabled=begun, shortcut=key)
    if helps:
        label = _("Where?") if attempt.hints else _("Hint")
        more, key = attempt.hints < HINTS, Command.HINT
        yield Button(
            cells[1], Action("hint"), label, icon="hint", size=22, enabled=more, shortcut=key
        )
    yield scene.zoom_button(cells[-1])
    name, label, look = "start over", _("Start over"), Look.OUTLINED
    if purpose.rush:
        name, label = "skip", _("Skip: −{seconds} s").format(seconds=SKIP_SECONDS)
    elif attempt.puzzle.goal.lead is not None:
        name, label, look = "check", _("Check it"), Look.MAIN
    usable, key = begun or bool(purpose.rush), Command.END_TURN
    yield Button(main, Action(name), label, look=look, size=38, enabled=usable, shortcut=key)
