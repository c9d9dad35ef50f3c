"""The drawing scene's part of the panel: the die, the lines left, and the buttons."""

from collections.abc import Callable, Iterator

from game.match import Match
from game.picture.primitives import Style, segment
from scenes.hud import Frame
from scenes.input.events import Command
from scenes.language import _, ngettext
from scenes.render import theme
from scenes.render.die import die
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, Action, Art, Button, Look, Text, Widget


def controls(
    frame: Frame, match: Match, roll: int, colour: str, spending: int, zoom: Callable[[Box], Button]
) -> Iterator[Widget]:
    """`spending` is how many of the lines left the gesture in progress would use."""
    left = match.lines_left
    end, box = frame.controls.bottom(116)
    row, box = box.bottom(108)
    words, tally = box.left(frame.die.w, 20)[1].inset(0, 8).top(62, 0)
    yield Art(frame.die, die(roll, -0.12), (2.45, 2.45))
    count = ngettext("{count} line left", "{count} lines left", left).format(count=left)
    yield Text(words, count if left else _("No lines left"), 36, align=LEFT)
    for number in range(roll):
        used = number < roll - left
        shade = theme.RAISED if used else theme.TEXT if number < roll - left + spending else colour
        stroke = segment((-0.3, 1), (0.3, -1), Style(shade, 0.36))
        yield Art(Box(tally.x + 37 * number, tally.y, 34, 64), (stroke,), (1.2, 2.5))

    undo, redo, fit = row.grid(3, 1)
    yield Button(
        undo,
        Action("undo"),
        _("Undo"),
        icon="undo",
        size=24,
        enabled=match.can_undo,
        shortcut=Command.UNDO,
    )
    yield Button(
        redo,
        Action("redo"),
        _("Redo"),
        icon="redo",
        size=24,
        enabled=match.can_redo,
        shortcut=Command.REDO,
    )
    yield zoom(fit)
    label = _("Finish game") if match.last_turn else _("End turn")
    look = Look.OUTLINED if left else Look.MAIN
    yield Button(end, Action("end turn"), label, look=look, size=38, shortcut=Command.END_TURN)
