"""The scene for a table's state: the roll, a person's or a computer's turn, or the final scores."""

from scenes.base.context import Context
from scenes.base.play_scene import PlayScene
from scenes.base.routes import ToTable
from scenes.computer_turn import ComputerTurn
from scenes.dice_roll import DiceRoll
from scenes.drawing.scene import Drawing
from scenes.scoring.scene import Scoring


def open_turn_scene(context: Context, route: ToTable) -> PlayScene:
    """A new scene for whatever the route's game is waiting for."""
    table = route.table
    if table.match.over:
        return Scoring(context, table, route.counted)
    if not table.match.turn:
        return DiceRoll(context, table, route.roll)
    level = table.computer
    return ComputerTurn(context, table, level) if level else Drawing(context, table)
