"""One line on how to go on, for a player who has lines left."""

from game.aim.plan import leans_long
from game.aim.sketch import may_sketch
from scenes.base.table import Table
from scenes.drawing.pens import Aim
from scenes.input.events import Command, Device, key_name
from scenes.language import _

_LEARNING_ROUNDS = 3


def for_fingers(table: Table, too_small: bool) -> str:
    """Empty if none is needed. `too_small` says that the sheet must be zoomed to be drawn on."""
    match, pencil = table.match, table.stakes.pencil_in_turn()
    if not table.kind.assisted or (match.can_undo and not too_small):
        return ""
    if too_small:
        return _("Tap where you want to draw")
    if pencil and pencil.stake and match.round <= _LEARNING_ROUNDS:
        return _("Tap the pencil to ink the next stretch")
    if match.round > 1:
        return ""
    if leans_long(match) and may_sketch(match):
        return _("Trace a ring as big as you dare. You can finish it on later turns")
    if match.lines_left < 3:
        return _("Drag to draw a line. You can close the ring on a later turn")
    return _("Trace a ring with your finger, or drag one line at a time")


def for_keys(table: Table, aim: Aim | None, device: Device) -> str:
    """What the keys or the gamepad's buttons would do now."""
    if aim and aim.trail:
        words = _("Steer to size the ring  ·  {confirm}: draw  ·  {back}: lift the pen")
    elif aim and aim.start and table.kind.stakes:
        words = _("{confirm}: draw  ·  {next}: next spot, or a whole ring  ·  {back}: lift the pen")
    elif aim and aim.start:
        words = _("{confirm}: draw  ·  {next}: next spot  ·  {back}: lift the pen")
    elif table.coach and aim and aim.plan.outcomes:
        # Lessons and puzzles have no pause page.
        words = _("{confirm}: draw  ·  {next}: next dot  ·  {back}: leave")
    elif table.coach:
        words = _("{confirm}: start a line  ·  {next}: next dot  ·  {back}: leave")
    elif aim and aim.plan.outcomes:
        words = _("{confirm}: draw  ·  {next}: next dot  ·  {back}: pause")
    else:
        words = _("{confirm}: start a line  ·  {next}: next dot  ·  {back}: pause")
    keys = {"confirm": Command.CONFIRM, "next": Command.NEXT, "back": Command.BACK}
    return words.format(**{name: key_name(key, device) for name, key in keys.items()})
