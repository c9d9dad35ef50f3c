"""How a kiosk's host opens the PIN pad: a long press in the top left corner."""

import math
from collections.abc import Hashable

from game.picture.primitives import Path, Style
from game.vectors import Vector, polar
from scenes.input.events import Phase, Pointer
from scenes.render import theme
from scenes.ui.icons import icon
from scenes.ui.layout import Box, Screen
from scenes.ui.widgets import Art, Panel, Plate

HOLD_SECONDS = 3.0
_SECRET_SECONDS = 1.0
"""The ring shows only after this long, so that a guest's passing touch does not reveal it."""
_REACH = 130
"""The corner's width and height, in layout units."""
_STILL = 36
"""In layout units. A finger that moves further than this is drawing in the sheet's corner."""
_STEPS = 32


class HostCorner:
    """Times a single, still press in the corner. It takes no input away from the scenes."""

    def __init__(self) -> None:
        self._pointer: Hashable | None = None
        self._landed: Vector = (0, 0)
        self._held = 0.0

    def watch(self, pointer: Pointer, screen: Screen) -> None:
        """Call with every pointer event, to start or abandon the press."""
        at = screen.units(pointer.at)
        if pointer.phase is Phase.PRESS:
            # A second contact means a resting hand, or a lift that was lost.
            alone = self._pointer in (None, pointer.id)
            self._pointer = pointer.id if alone and _within_reach(at, screen) else None
            self._landed, self._held = at, 0
        elif pointer.id == self._pointer and (
            pointer.phase is Phase.LIFT or math.dist(at, self._landed) > _STILL
        ):
            self.release()

    def release(self) -> None:
        """Abandon the press."""
        self._pointer, self._held = None, 0

    def opens(self, dt: float) -> bool:
        """Let `dt` seconds pass. True once, when the press has lasted `HOLD_SECONDS`."""
        self._held += dt if self._pointer is not None else 0
        if self._held < HOLD_SECONDS:
            return False
        self.release()
        return True

    def panels(self, screen: Screen) -> list[Panel]:
        """A ring that fills as the press goes on, beside the finger and not under it."""
        steps = int(_STEPS * (self._held - _SECRET_SECONDS) / (HOLD_SECONDS - _SECRET_SECONDS))
        if steps < 1:
            return []
        angles = (math.tau * (step / _STEPS - 0.25) for step in range(steps + 1))
        ring = Path((tuple(polar((0, 0), angle, 1) for angle in angles),), Style(theme.MAIN, 0.16))
        own = Box(0, 0, 120, 120)
        widgets = (
            Plate(own, theme.TRAY, radius=60),
            Art(own, (ring,), (2.4, 2.4)),
            Art(own.inset(32), icon("lock", theme.TEXT)),
        )
        return [Panel(own._replace(x=screen.safe.x + _REACH, y=screen.safe.y + 30), widgets)]


def _within_reach(at: Vector, screen: Screen) -> bool:
    return at[0] < screen.safe.x + _REACH and at[1] < screen.safe.y + _REACH


Corner = HostCorner  # The released name.
