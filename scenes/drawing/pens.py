"""The two ways to hold the pen: a finger or mouse that drags, and a cursor that is steered."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.aim.closing import Closing, closing_after
from game.aim.compass import compass_trace, fit_compass
from game.aim.cursor import Cursor
from game.aim.drag import Drag
from game.aim.plan import Plan, SlicedSearch
from game.aim.snap import open_dots
from game.geometry import Point
from game.match import Match
from game.vectors import Vector, clamp
from scenes.render.camera import Camera
from scenes.render.slices import Deadline

_THINK_STEPS = 24
"""The most steps of a drag's search that one frame runs."""
_THINK_SHARE = 0.8
"""The share of a frame's deadline at which that search stops."""
_LATE = 0.5
"""The share of a frame's deadline after which a new plan is not shown in that frame."""
_FINGER_REACH = 40
"""In layout units: how near counts as on a dot or a line."""
_CURSOR_REACH = 150
"""In sheet units: how near the cursor counts as on the pencil."""
_KEY_STEP = 40
"""Sheet units that the cursor moves for the briefest press of a direction."""
_CREEP, _SPRINT = 500, 3400
"""The cursor's speed in sheet units a second, at first and once it has been held a while."""


Tapped = Callable[[Vector, float], Plan | None]
"""What a tap at a point, with that reach, means beyond the ink. See `Taps.plan_at`."""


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

    def __init__(
        self,
        match: Match,
        camera: Camera,
        pixel: Vector,
        unit: float,
        tapped: Tapped | None = None,
        sketches: bool = True,
    ) -> None:
        self._match, self._pixel = match, pixel
        reach = clamp(_FINGER_REACH * unit / camera.scale, 230, 380)
        self.drag = Drag(match, camera.to_sheet(pixel), reach, sketches)
        self._tapped = tapped(camera.to_sheet(pixel), reach) if tapped else None
        self.aim = Aim(Plan(), self.drag.trail.tip)
        self.captioned = blank = self.aim
        """The aim whose words are shown. Dear ones follow a frame after its lines."""
        self.spending = 0
        """The lines that `captioned` would use, a frame after its words."""
        self._waiting = False
        """Whether the search has found a plan that `aim` does not have yet."""
        self.think([])
        if self.aim.plan.outcomes:
            self.captioned = blank

    def move_to(self, pixel: Vector, camera: Camera) -> float:
        """Follow the finger. Returns how many pixels it has moved."""
        self.drag.move(camera.to_sheet(pixel))
        moved, self._pixel = math.dist(self._pixel, pixel), pixel
        return moved

    def think_within(self, deadline: Deadline, closings: list[Closing]) -> None:
        """Run a frame's share of the drag's search, and bring `aim` up to date.

        Showing a new plan is dear too, so one that is found late waits for the next frame. A
        trace's plan and a tap's are dearest, so their words and cost follow a frame later each.
        """
        drag, before, cost = self.drag, self.drag.plan, self.captioned.plan.cost
        # A frame that repaints the tally has time for only one step.
        share = _THINK_SHARE if cost == self.spending else 0
        self.spending = cost
        if self.captioned is not self.aim:
            self._follow_the_trail()
            return
        for _step in () if self._waiting else deadline.steps(_THINK_STEPS, share):
            if drag.think(closings, 1) is not before or drag.settled:
                break
        if drag.plan != before and deadline.left(_LATE) <= 0:
            self._waiting = True
            self._follow_the_trail()
        else:
            shown = self.aim
            self._take_aim(closings)
            if self.aim.trail and self.aim.plan.outcomes and self.aim.plan is not shown.plan:
                self.captioned = shown._replace(hand=self.aim.hand)

    def _follow_the_trail(self) -> None:
        trail = self.drag.trail.smooth() if self.aim.trail else ()
        self.aim = self.captioned = self.aim._replace(hand=self.drag.trail.tip, trail=trail)

    @property
    def settled(self) -> bool:
        """Whether `aim` answers the finger's latest position."""
        shown = self.captioned is self.aim and self.spending == self.aim.plan.cost
        return self.drag.settled and shown and not self._waiting

    def think(self, closings: list[Closing], steps: float = _THINK_STEPS) -> None:
        """Run the drag's search for that many steps, and bring `aim` up to date."""
        self.drag.think(closings, steps)
        self._take_aim(closings)

    def _take_aim(self, closings: list[Closing]) -> None:
        drag, plan, self._waiting = self.drag, self.drag.plan, False
        if drag.is_tap and self._tapped is not None:
            self.aim = self.captioned = Aim(self._tapped, drag.trail.tip)
            return
        if plan.outcomes and plan == self.aim.plan:
            # What was worked out for the last plan is known by its identity.
            plan = self.aim.plan
        then = (
            self.aim.then if plan is self.aim.plan else closing_after(self._match, plan, closings)
        )
        single = not drag.tracing and not (drag.is_tap and plan != Plan())
        start = drag.start if single and isinstance(drag.start, tuple) else None
        trail = drag.trail.smooth() if drag.tracing else ()
        self.aim = self.captioned = Aim(plan, drag.trail.tip, start, trail, then)

    @property
    def is_coarse(self) -> bool:
        """Whether it needs no fine aim: it traces a big ring, or taps a tag or the pencil."""
        tapped = self.drag.is_tap and self._tapped is not None
        return tapped or self.drag.shrunk or self.aim.plan.sketch is not None

    def finish(self, closings: list[Closing]) -> None:
        """Run the search to its end, so that a lift in mid-sweep gets its whole plan."""
        self.think(closings, math.inf)


class Steering:
    """The cursor that keys or a gamepad move. It speeds up while a direction is held."""

    def __init__(self, match: Match, tapped: Tapped | None = None, sketches: bool = False) -> None:
        """If it `sketches`, the cursor has a compass."""
        self._match, self._tapped = match, tapped
        self.cursor = Cursor(match, compass=sketches)
        self._circle: tuple[Vector, list[Vector], SlicedSearch[Plan]] | None = None
        """The compass's latest far side, its trace, and the search for its ring."""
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
        elif self.busy:
            self.think(closings)
        self.tapped = None

    @property
    def busy(self) -> bool:
        """Whether the compass's ring has yet to catch up with the cursor."""
        circle = self._circle
        return circle is not None and not (circle[2].done and circle[0] == self.cursor.at)

    def think(self, closings: list[Closing], steps: float = 3 * _THINK_STEPS) -> None:
        """Bring `aim` up to date with the cursor, doing that many steps for the compass at most."""
        cursor = self.cursor
        if cursor.anchor and cursor.circling:
            self._think_of_circle(cursor.anchor, steps)
            return
        self._circle = None
        on_own_dot = cursor.anchor or open_dots(self._match, cursor.at, _CURSOR_REACH)
        tapped = self._tapped(cursor.at, _CURSOR_REACH) if self._tapped and not on_own_dot else None
        plan = cursor.plan(closings) if tapped is None else tapped
        self.aim = Aim(
            plan, cursor.at, cursor.anchor, (), closing_after(self._match, plan, closings)
        )

    def finish(self, closings: list[Closing]) -> None:
        """Run the compass's search to its end, so that a confirm gets its whole plan."""
        if self.busy:
            self.think(closings, math.inf)

    def _think_of_circle(self, anchor: Point, steps: float) -> None:
        far, shown = self.cursor.at, self.aim.plan if self._circle else Plan()
        # A search runs to its end, or a cursor that keeps moving would never see a ring.
        ended = self._circle is None or self._circle[2].done or steps == math.inf
        if self._circle is None or (ended and self._circle[0] != far):
            trace = compass_trace(self._match, anchor, far)
            self._circle = far, trace, SlicedSearch(fit_compass(self._match, anchor, trace))
        _, trace, search = self._circle
        self.aim = Aim(search.run(steps) or shown, far, None, trace)
