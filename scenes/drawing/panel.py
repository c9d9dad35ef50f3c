"""The drawing scene's buttons."""

from collections.abc import Callable, Iterator

from game.match import Match
from scenes.base.button_row import is_row, small_and_main, tally_and_rest
from scenes.drawing.hint import Hint
from scenes.input.events import Command
from scenes.language import _
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Look


def controls(
    box: Box, match: Match, zoom: Callable[[Box], Button], hints: bool, hint: Hint | None
) -> Iterator[Button]:
    """Undo, Redo, Hint if `hints` are allowed, the button that `zoom` makes, and End turn.

    While `hint` has lines to offer, Draw it takes the place of Hint.
    """
    if is_row(box):
        cells, end = small_and_main(tally_and_rest(box)[1], 3 + hints)
    else:
        end, above = box.bottom(116)
        cells = above.bottom(108)[0].grid(3 + hints, 1, 10)

    def small(
        cell: Box, name: str, label: str, key: Command, enabled: bool, look: Look = Look.PLAIN
    ) -> Button:
        return Button(
            cell, Action(name), label, icon=name, size=24, enabled=enabled, shortcut=key, look=look
        )

    yield small(cells[0], "undo", _("Undo"), Command.UNDO, match.can_undo)
    yield small(cells[1], "redo", _("Redo"), Command.REDO, match.can_redo)
    if hints and hint and hint.plan and hint.plan.outcomes:
        yield small(cells[2], "accept", _("Draw it"), Command.HINT, True, Look.MAIN)
    elif hints:
        yield small(cells[2], "hint", _("Hint"), Command.HINT, bool(match.lines_left) and not hint)
    yield zoom(cells[-1])
    label = _("Finish game") if match.last_turn else _("End turn")
    look = Look.OUTLINED if match.lines_left else Look.MAIN
    size = 32 if is_row(box) else 38
    yield Button(end, Action("end turn"), label, look=look, size=size, shortcut=Command.END_TURN)
