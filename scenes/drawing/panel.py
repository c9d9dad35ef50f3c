"""The drawing scene's buttons."""

from collections.abc import Callable, Iterator

from game.match import Match
from game.options import DiceRule
from scenes.base.button_row import is_row, small_and_main, stacked, tally_and_rest
from scenes.base.play_scene import PlayScene
from scenes.drawing.hint import Hint
from scenes.input.events import Command
from scenes.language import _
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Look, Panel, turn_of

END_AND_ROLL = Action("end turn", "and roll")


def controls(
    box: Box,
    match: Match,
    zoom: Callable[[Box], Button],
    hints: bool,
    hint: Hint | None,
    scene: PlayScene | None = None,
) -> Iterator[Button]:
    """Undo, Redo, Hint if `hints` are allowed, the button that `zoom` makes, and End turn.

    While `hint` has lines to offer, Draw it takes the place of Hint. Given its `scene`, Undo also
    restores a sketch, and End turn becomes the next player's Roll once the lines are spent.
    """
    if is_row(box):
        cells, end = small_and_main(tally_and_rest(box)[1], 3 + hints)
    else:
        _tray, row, end = stacked(box)
        cells = row.grid(3 + hints, 1, 10)

    def small(
        cell: Box, name: str, label: str, key: Command, enabled: bool, look: Look = Look.PLAIN
    ) -> Button:
        return Button(
            cell, Action(name), label, icon=name, size=22, enabled=enabled, shortcut=key, look=look
        )

    history = scene.table.director if scene else match
    yield small(cells[0], "undo", _("Undo"), Command.UNDO, history.can_undo)
    yield small(cells[1], "redo", _("Redo"), Command.REDO, history.can_redo)
    if hints and hint and hint.plan and hint.plan.outcomes:
        yield small(cells[2], "accept", _("Draw it"), Command.HINT, True, Look.MAIN)
    elif hints:
        yield small(cells[2], "hint", _("Hint"), Command.HINT, bool(match.lines_left) and not hint)
    yield zoom(cells[-1])
    size = 32 if is_row(box) else 38
    if scene and _may_roll(scene) and not roll_at_their_side(scene):
        yield _roll_button(scene, end, size)
        return
    label = _("Finish game") if match.last_turn else _("End turn")
    handed_on = scene is not None and _may_roll(scene)
    look = Look.OUTLINED if match.lines_left or handed_on else Look.MAIN
    key = None if handed_on else Command.END_TURN
    yield Button(end, Action("end turn"), label, look=look, size=size, shortcut=key)


def roll_at_their_side(scene: PlayScene) -> list[Panel]:
    """The next player's Roll, if it is due and they sit at another side of the table."""
    player = scene.match.players[scene.match.next_seat]
    if player.computer or not _may_roll(scene):
        return []
    return [
        Panel(strip.frame.side, (_roll_button(scene, strip.frame.controls, 44),), strip.turn)
        for strip in scene.table.strips
        if strip.turn == turn_of(player.side) != scene.context.facing
    ]


def _may_roll(scene: PlayScene) -> bool:
    match, kind = scene.match, scene.table.kind
    real_die = scene.context.settings.real_die and kind.real_die
    by_hand = real_die and not match.players[match.next_seat].computer
    return kind.quick_roll and not (match.lines_left or match.last_turn or by_hand)


def _roll_button(scene: PlayScene, box: Box, size: float) -> Button:
    match, seat = scene.match, scene.match.next_seat
    seats = len(match.players)
    same_round = (seat - match.first) % seats > (match.seat - match.first) % seats
    known = same_round and match.options.dice is DiceRule.SHARED
    words = _("{name}'s turn") if known else _("Roll for {name}")
    label, ink = words.format(name=scene.table.names[seat]), scene.table.inks[seat]
    return Button(
        box, END_AND_ROLL, label, ink=ink, look=Look.INKED, size=size, shortcut=Command.END_TURN
    )
