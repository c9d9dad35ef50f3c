"""The two ways to hold the pen: a finger or mouse that drags, and a cursor that is steered."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.aim.closing import Closing, closing_after
from game.aim.cursor import Cursor
from game.aim.drag import Drag
from game.aim.plan import Plan
from game.geometry import Point
from game.match import Match
from game.vectors import Vector, clamp
from scenes.render.camera import Camera

_THINK_STEPS = 8
"""The steps of a drag's search that one frame runs."""
_FINGER_REACH = 40
"""In layout units: how near counts as on a dot or a line."""
_KEY_STEP = 40
"""Sheet units that the cursor moves for the briefest press of a direction."""
_CREEP, _SPRINT = 500, 3400
"""The cursor's speed in sheet units a second, at first and once it has been held a while."""


class Aim(NamedTuple):
    """What the pen is about to do, whichever way it is held."""

    plan: Plan
    hand: Vector
    """The point of the sheet that the finger or the cursor is on."""
    start: Point | None = None
    """Where a single line starts."""
    trail: Sequence[Vector] = ()
    """The finger's smoothed path while it traces, in sheet units."""
    then: Closing | None = None
    """A way to close a ring once the plan is drawn, if there is one."""


class Finger:
    """One drag, of a finger or the mouse, that starts at `pixel`. `unit` is `Screen.unit`."""

    def __init__(self, match: Match, camera: Camera, pixel: Vector, unit: float) -> None:
        self._match = match
        reach = clamp(_FINGER_REACH * unit / camera.scale, 230, 380)
        self.drag = Drag(match, camera.to_sheet(pixel), reach)
        self.aim = Aim(Plan(), self.drag.trail.tip)
        self.think([])

    def think(self, closings: list[Closing], steps: float = _THINK_STEPS) -> None:
        """Run the drag's search for that many steps, and bring `aim` up to date."""
        drag = self.drag
        plan = drag.think(closings, steps)
        then = (
            self.aim.then if plan is self.aim.plan else closing_after(self._match, plan, closings)
        )
        single = not drag.tracing and not (drag.is_tap and plan != Plan())
        start = drag.start if single and isinstance(drag.start, tuple) else None
        self.aim = Aim(
            plan, drag.trail.tip, start, drag.trail.smooth() if drag.tracing else (), then
        )

    def finish(self, closings: list[Closing]) -> None:
        """Run the search to its end, so that a lift in mid-sweep gets its whole plan."""
        self.think(closings, math.inf)


class Steering:
    """The cursor that keys or a gamepad move. It speeds up while a direction is held."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.cursor = Cursor(match)
        self.tapped: Vector | None = None
        """A direction that was pressed in this frame, and may be up again before it ends."""
        self._held = 0.0
        self.think([])

    def steer(self, way: Vector, dt: float, closings: list[Closing]) -> None:
        """Move the cursor for `dt` seconds along `way`, which is `Reader.steer`."""
        self._held = self._held + dt if any(way) else 0
        if any(way):
            top = _SPRINT / 2 if self.cursor.anchor else _SPRINT
            step = dt * min(top, _CREEP + _SPRINT * self._held * 1.5) / max(1, math.hypot(*way))
            self.cursor.steer(way[0] * step, way[1] * step)
            self.think(closings)
        elif self.tapped:
            self.cursor.steer(self.tapped[0] * _KEY_STEP, self.tapped[1] * _KEY_STEP)
            self.think(closings)
        self.tapped = None

    def think(self, closings: list[Closing]) -> None:
        """Bring `aim` up to date with the cursor."""
        cursor = self.cursor
        plan = cursor.plan(closings)
        self.aim = Aim(
            plan, cursor.at, cursor.anchor, (), closing_after(self._match, plan, closings)
        )
