"""Keys and gamepads in the review: left and right wind the game, up and down move the focus."""

from scenes.input.events import Command
from scenes.ui.controls import Controls, Target
from scenes.ui.widgets import Action

_AS_FOCUS = {Command.UP: Command.PREVIOUS, Command.DOWN: Command.NEXT}
_HELD = 0.15
"""Commands less than this many seconds apart come from a key that is held down."""
_SLOW_REPEATS = 10
"""How many repeats move by one step each, before the stride starts to grow."""
_GROWTH = 1.2
_LONGEST_SHARE = 0.025


class WindingControls(Controls):
    """Moves the focus with up and down only, and leaves left and right to the scene."""

    def command(self, command: Command, targets: list[Target]) -> Action | None:
        if command in (Command.LEFT, Command.RIGHT):
            return None
        return super().command(_AS_FOCUS.get(command, command), targets)


class Stride:
    """How far a held direction moves in a game of `steps` steps.

    It goes faster and faster, so that any game can be crossed in seconds.
    """

    def __init__(self, steps: int) -> None:
        self._longest = max(1, steps * _LONGEST_SHARE)
        self._repeats, self._latest = 0, -_HELD

    def at(self, time: float) -> int:
        """Note a press or a repeat at this time, in seconds. Returns how many steps it moves."""
        self._repeats = self._repeats + 1 if time - self._latest < _HELD else 0
        self._latest = time
        return int(min(self._longest, _GROWTH ** min(60, max(0, self._repeats - _SLOW_REPEATS))))
