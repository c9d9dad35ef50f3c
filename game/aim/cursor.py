"""Drawing without a pointer: a cursor that is steered, or jumps between the places that matter."""

import math
from collections.abc import Sequence

from game.aim.closing import Closing
from game.aim.compass import first_far_side
from game.aim.line import aim_line
from game.aim.plan import Plan, plan_path, usual_length
from game.aim.snap import is_open, onto_sheet, open_dots, own_line, start_at
from game.geometry import Point
from game.match import Match
from game.options import LONGEST
from game.rules import Refusal, judge_spot
from game.vectors import Vector, heading, mix, polar, whole

_REACH = 170
"""How near the cursor must be to snap to a line or to a line's end, in sheet units."""
_SEARCH_PITCH = 400


class Cursor:
    """The pen of a player with a keyboard or a gamepad, for one turn.

    The first confirm calls `put_down`. Each later one draws `plan`, and then calls `carry_on`. The
    cursor itself never draws. With a `compass`, the pen can also draw a whole ring at once.
    """

    def __init__(self, match: Match, compass: bool = False) -> None:
        self._match, self._compass = match, compass
        self.circling = False
        """Whether it is at the far side of a ring from the anchor. See `game.aim.compass`."""
        self.anchor: Point | None = None
        """Where the next line starts. None while the pen is up."""
        dots = self._own_dots()
        self.at: Vector = dots[0] if dots else self._open_ground()
        """Where the cursor is, in sheet units."""
        self._steered = False

    def steer(self, dx: float, dy: float) -> None:
        """Move by so many sheet units, staying on the sheet and within a line of the anchor."""
        at = onto_sheet(self._match, (self.at[0] + dx, self.at[1] + dy))
        if self.anchor and not self.circling and math.dist(self.anchor, at) > LONGEST:
            at = polar(self.anchor, heading(self.anchor, at), LONGEST)
        self.at, self._steered = at, True

    def jump(self, step: int, closings: Sequence[Closing], stops: Sequence[Vector] = ()) -> None:
        """Move to the next (`step` 1) or previous (-1) place of interest, or onto the nearest.

        While the pen is up, those are `stops`, the player's open dots and their beaten lines. While
        it is down, they are the closing spots, the dots within a line, and last the compass.
        """
        match, anchor = self._match, self.anchor
        places: list[Vector]
        if anchor:
            dots = [dot for dot in open_dots(match, anchor, LONGEST) if dot != anchor]
            places = [*dict.fromkeys(self._spots(closings) + dots)]
            if self._compass and self._jump_by_compass(step, anchor, places):
                return
        else:
            own = (line for line in match.sheet.lines if line.owner == match.seat)
            beaten = [
                line for line in own if not (line.superior or line.shape or line.cut_for_good)
            ]
            places = [*stops, *self._own_dots(), *(mix(line.a, line.b, 0.5) for line in beaten)]
        if self.at in places:
            self.at = places[(places.index(self.at) + step) % len(places)]
        elif places:
            self.at = min(places, key=lambda place: math.dist(place, self.at))
        self._steered = True

    def plan(self, closings: Sequence[Closing]) -> Plan:
        """What confirming would draw. With the pen up, that is only ever a reinforcement.

        With the pen down and not steered since, this moves the cursor to the best closing spot.
        """
        match = self._match
        if self.anchor:
            spots = self._spots(closings)
            if spots and not self._steered:
                self.at = spots[0]
            return aim_line(match, self.anchor, self.at, _REACH, spots)
        line = None if open_dots(match, self.at, 2 * _REACH) else own_line(match, self.at, _REACH)
        return plan_path(match, (line.a, line.b)) if line else Plan()

    def put_down(self) -> Refusal | None:
        """Set the anchor at or near the cursor. Returns None, or why no line can start there."""
        start = start_at(self._match, self.at, 2 * _REACH)
        if isinstance(start, Refusal):
            return start
        width, height = self._match.options.sheet
        self._aim_from(start, heading(start, (width / 2 + 1, height / 2)))
        return None

    def carry_on(self, drawn: Plan) -> None:
        """Follow a line that was just drawn, and lift the pen if there is no more to do."""
        a, b = drawn.strokes[-1]
        self.circling = False
        if drawn.outcomes[-1].reinforces:
            self.anchor = None
        elif drawn.shape or not self._match.lines_left:
            self.anchor, self.at = None, b
        else:
            self._aim_from(b, heading(a, b) + 1)

    def lift(self) -> None:
        """Lift the pen without drawing, and go back to where it was put down."""
        self.at, self.anchor, self.circling = self.anchor or self.at, None, False

    def _jump_by_compass(self, step: int, anchor: Point, places: list[Vector]) -> bool:
        """Enter the compass from either end of the places, or leave it. False for neither."""
        if self.circling:
            self.circling = False
            self._aim_from(anchor, heading(anchor, self.at))
            self.at = places[min(step, 0)] if places else self.at
        elif not places or self.at == places[-1 if step > 0 else 0]:
            self.circling, self.at = True, first_far_side(self._match, anchor)
            self.steer(0, 0)
        else:
            return False
        self._steered = True
        return True

    def _aim_from(self, start: Point, angle: float) -> None:
        """Put the pen down, aimed as near to that angle as is legal."""
        match = self._match
        turns = (0, *(sign * step * math.tau / 12 for step in range(1, 7) for sign in (1, -1)))
        ends = [polar(start, angle + turn, usual_length(match)) for turn in turns]
        free = (end for end in ends if plan_path(match, (start, whole(end))).cost == 1)
        self.anchor, self.at, self._steered = start, next(free, ends[0]), False

    def _spots(self, closings: Sequence[Closing]) -> list[Point]:
        ways = sorted(closings, key=lambda way: -way.points)
        return [way.spot for way in ways if way.start == self.anchor]

    def _own_dots(self) -> list[Point]:
        """The ends of paths first, and the newest of those first."""
        dots = [
            dot for dot in reversed(self._match.sheet.dots.values()) if is_open(self._match, dot)
        ]
        return [dot.at for dot in sorted(dots, key=lambda dot: len(dot.lines) > 1)]

    def _open_ground(self) -> Vector:
        """A free spot, roomy if there is one, and near the middle."""
        sheet, options = self._match.sheet, self._match.options
        width, height = options.sheet
        pitch = max(_SEARCH_PITCH, max(width, height) // 30)
        spots = [(x, y) for x in range(pitch, width, pitch) for y in range(pitch, height, pitch)]
        spots.sort(key=lambda spot: math.dist(spot, (width / 2, height / 2)))
        roomy = (spot for room in (700, 300, 0) for spot in spots if not sheet.around([spot], room))
        return next((spot for spot in roomy if not judge_spot(sheet, options, spot)), spots[0])
