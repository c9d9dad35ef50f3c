"""A computer's turn: it thinks, then draws one line at a time so that people can follow."""

from collections.abc import Iterator

from game.geometry import Stroke
from game.players import Level
from scenes.base.context import Context
from scenes.base.play_scene import PlayScene
from scenes.base.routes import Route, ToTable
from scenes.base.table import Table
from scenes.input.events import Command
from scenes.input.hands import Nib, Pen
from scenes.language import _
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Look, Panel, Widget

_BEFORE, _BETWEEN, _AFTER = 0.8, 0.45, 1.2
"""Seconds before the first line, between lines, and after the last."""


class ComputerTurn(PlayScene):
    """Asks the computer for the rest of the turn, draws its strokes and ends the turn.

    A tap or Confirm draws all that remains at once. If the seat changes hands or level meanwhile,
    the scene leaves by `ToTable`.
    """

    unattended = True

    def __init__(self, context: Context, table: Table, level: Level) -> None:
        super().__init__(context, table)
        self._level = level
        self._thought = context.think(self.match.record(), level)
        self._strokes: list[Stroke] | None = None
        self._wait = _BEFORE
        self._hurried = False

    def panels(self) -> list[Panel]:
        return self.table.with_tip(super().panels())

    def buttons(self, box: Box) -> Iterator[Widget]:
        yield from self.roll_and_lines_left()
        hurry, box = box.bottom(116)
        yield self.zoom_button(box.bottom(108)[0].right(124)[0])
        label = _("Thinking…") if self._strokes is None else _("Hurry up")
        yield Button(
            hurry,
            Action("hurry"),
            label,
            look=Look.OUTLINED,
            size=36,
            shortcut=Command.CONFIRM,
            default=True,
        )

    def act(self, action: Action) -> Route | None:
        self._hurried |= action.name == "hurry"
        return super().act(action)

    def pen(self, pen: Pen) -> Route | None:
        self._hurried |= pen.nib is Nib.UP
        return None

    @property
    def animating(self) -> bool:
        return True

    def update(self, dt: float) -> Route | None:
        super().update(dt)
        table = self.table
        table.tips.update()
        if self.match.players[self.match.seat].computer is not self._level:
            return ToTable(table)
        self._wait -= dt
        if self._strokes is None and self._thought.done():
            self._strokes = list(self._thought.result())
        if self._strokes is None or (self._wait > 0 and not self._hurried):
            return None
        if not self._strokes:
            table.director.end_turn()
            return ToTable(table)
        count = len(self._strokes) if self._hurried else 1
        table.celebrate(table.director.draw(*self._strokes[:count]))
        del self._strokes[:count]
        self._wait = _BETWEEN if self._strokes else _AFTER
        return None
