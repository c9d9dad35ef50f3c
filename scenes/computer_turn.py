"""A computer's turn: it thinks, then draws one line at a time so that people can follow."""

from collections.abc import Iterator

from game.aim.room import can_draw
from game.geometry import Stroke
from game.players import Level
from game.sheet import Outcome
from scenes.base.button_row import confirm_button, is_row, small_and_main, stacked, tally_and_rest
from scenes.base.context import Context
from scenes.base.routes import Route, ToTable
from scenes.base.table import Table
from scenes.base.turn_in_play import TurnInPlay
from scenes.input.hands import Nib, Pen
from scenes.language import _
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Look, Panel, Widget

_BEFORE, _BETWEEN, _AFTER = 0.8, 0.45, 1.2
"""Seconds before the first line, between lines, and after the last."""
_PASS_SECONDS = 3.0
"""How long the words about a pass stay up."""


class ComputerTurn(TurnInPlay):
    """Asks the computer for the rest of the turn, draws its strokes and ends the turn.

    If it draws nothing, the scene says so, and why. A tap or Confirm draws all that remains at
    once, but during a ring's celebration it only skips that. If the seat changes hands or level
    meanwhile, the scene leaves by `ToTable`.
    """

    unattended = animating = True

    def __init__(self, context: Context, table: Table, level: Level) -> None:
        super().__init__(context, table)
        self._level = level
        self._thought = context.think(self.match.record(), level)
        self._strokes: list[Stroke] | None = None
        self._wait = _BEFORE
        self._hurried = False
        self._passes = self._has_room = self._celebrating = False

    def panels(self) -> list[Panel]:
        return self.table.with_tip(super().panels())

    def notes(self) -> Iterator[Panel]:
        if self._passes:
            if self._has_room:
                words = _("{name} passes: nothing is worth drawing")
            else:
                words = _("{name} passes: there is no room left")
            yield self.note(
                words.format(name=self.table.names[self.match.seat]), self.edge(0.5), 0, 40
            )

    def buttons(self, box: Box) -> Iterator[Widget]:
        yield from self.roll_and_lines_left()
        if is_row(box):
            (zoom,), hurry = small_and_main(tally_and_rest(box)[1], 1)
        else:
            _tray, row, hurry = stacked(box)
            zoom = row.right(124)[0]
        yield self.zoom_button(zoom)
        label = _("Thinking…") if self._strokes is None else _("Hurry up")
        yield confirm_button(hurry, Action("hurry"), label, Look.OUTLINED, 36)

    def act(self, action: Action) -> Route | None:
        if action.name == "hurry":
            self._hurry()
        return super().act(action)

    def pen(self, pen: Pen) -> Route | None:
        if pen.nib is Nib.UP:
            self._hurry()
        return None

    def _hurry(self) -> None:
        if self._celebrating and self.table.effects.showy:
            self.table.skip()
        else:
            self._hurried = True

    def update(self, dt: float) -> Route | None:
        super().update(dt)
        table = self.table
        table.tips.update()
        self.arrange_tags(at_leisure=False)
        if self.match.players[self.match.seat].computer is not self._level:
            return ToTable(table)
        self._wait -= dt
        if self._strokes is None and self._thought.done():
            self._strokes = list(self._thought.result())
            if not (self._strokes or self.match.turns[-1].gestures):
                self._passes, self._has_room = True, can_draw(self.match)
                # A tap from before the words appeared must not dismiss them unread.
                self._wait, self._hurried = _PASS_SECONDS, False
        if self._strokes and isinstance(coming := self.match.judge(self._strokes[0]), Outcome):
            table.celebrations.anticipate(coming.shape)
        if self._strokes is None or (self._wait > 0 and not self._hurried):
            return None
        if self._celebrating and table.effects.showy:
            return None
        if not self._strokes:
            table.director.end_turn()
            return ToTable(table)
        count = len(self._strokes) if self._hurried else 1
        outcomes = table.director.draw(*self._strokes[:count])
        table.celebrate(outcomes)
        # Whoever is in a hurry is kept waiting only for a big ring.
        rings = (each.shape for each in outcomes if each.shape and each.shape.points)
        self._celebrating = any(
            table.celebrations.size_of(ring) or not self._hurried for ring in rings
        )
        del self._strokes[:count]
        self._wait = _BETWEEN if self._strokes else _AFTER
        self.arrange_tags(at_leisure=False)
        return None
