"""Keys and gamepads in the review: left and right wind the game, up and down move the focus."""

from scenes.input.events import Command
from scenes.ui.controls import Controls, Target
from scenes.ui.widgets import Action

_AS_FOCUS = {Command.UP: Command.PREVIOUS, Command.DOWN: Command.NEXT}
_HELD = 0.15
"""Commands that follow each other this closely come from a key that is held down."""
_PATIENCE = 10
_GROWTH = 1.2
_LONGEST_SHARE = 0.025


class WindingControls(Controls):
    def command(self, command: Command, targets: list[Target]) -> Action | None:
        if command in (Command.LEFT, Command.RIGHT):
            return None
        return super().command(_AS_FOCUS.get(command, command), targets)


class Stride:
    """A held direction goes faster and faster, so that any game can be crossed in seconds."""

    def __init__(self, steps: int) -> None:
        self._longest = max(1, steps * _LONGEST_SHARE)
        self._repeats, self._latest = 0, -_HELD

    def at(self, time: float) -> int:
        self._repeats = self._repeats + 1 if time - self._latest < _HELD else 0
        self._latest = time
        return int(min(self._longest, _GROWTH ** min(60, max(0, self._repeats - _PATIENCE))))
