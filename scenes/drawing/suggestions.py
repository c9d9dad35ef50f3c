"""What the player is told without asking: closing spots, lines to win back, and a full sheet."""

import math
from functools import cache, cached_property, partial
from itertools import islice

from game.aim.closing import Closing, find_closings
from game.aim.drag import Drag
from game.aim.plan import SlicedSearch, plan_path
from game.aim.room import find_opening
from game.sheet import Line, Outcome, Shape
from scenes.base.table import Table
from scenes.render.slices import LEISURE, Deadline

_BUSY_STEPS, _CLOSING_STEPS, _ROOM_STEPS = 12, 60, 900
"""The most steps in a frame: while something moves, and for each search while nothing does."""
_WIN_BACKS = 4


class Suggestions:
    """Searches one position, a slice in each frame. Make a new one whenever the game changes."""

    def __init__(self, table: Table) -> None:
        self._table = table
        match = table.match
        self._closings = SlicedSearch(find_closings(match))
        self._plan_of = cache(partial(plan_path, match))
        self._room = None
        if not (table.offered_to_finish or (match.turn and match.turn.gestures)):
            self._room = SlicedSearch(find_opening(match, table.opening))

    @cached_property
    def win_backs(self) -> list[tuple[Line, Outcome]]:
        """The player's newest few beaten lines that this roll can answer, each with that move."""
        match = self._table.match
        beaten = (
            line
            for line in reversed(match.sheet.lines)
            if line.owner == match.seat and line.crossings and not line.superior
        )
        verdicts = ((line, match.judge((line.a, line.b))) for line in beaten)
        offers = ((line, verdict) for line, verdict in verdicts if isinstance(verdict, Outcome))
        return list(islice(offers, _WIN_BACKS))

    @property
    def closings(self) -> list[Closing]:
        """The ways to close a ring with the lines left. Empty until the search has finished."""
        return self._closings.result or []

    @property
    def richest(self) -> list[Closing]:
        """The closings from each dot that score most. The others show once a drag starts there."""
        most = {way.start: way.points for way in sorted(self.closings, key=lambda way: way.points)}
        return [way for way in self.closings if way.points == most[way.start]]

    def ring_ahead(self, drag: Drag) -> Shape | None:
        """The ring of the closing that a drag is heading for, if there is any."""
        ways = (way for way in self.closings if way.start == drag.start)
        way = min(ways, key=lambda way: math.dist(way.spot, drag.trail.tip), default=None)
        return self._plan_of(way.path).shape if way else None

    @property
    def sheet_is_full(self) -> bool:
        """Whether the search for room has finished, and found none for another ring."""
        return self._room is not None and self._room.done and self._room.result is None

    @property
    def busy(self) -> bool:
        """Whether the search for closings is still running."""
        return not self._closings.done

    @property
    def seeks_room(self) -> bool:
        """Whether the search for room has yet to finish. It runs only while nothing moves."""
        return self._room is not None and not self._room.done

    def look(self, *, at_leisure: bool, deadline: Deadline | None = None) -> None:
        """Run one frame's slice of the searches.

        `at_leisure` says that nothing moves on the screen, so a longer frame would not show.
        """
        steps = partial((deadline or Deadline()).steps, share=LEISURE if at_leisure else 1)
        if not self._closings.done:
            for _step in steps(_CLOSING_STEPS if at_leisure else _BUSY_STEPS):
                self._closings.run(1)
        elif at_leisure and self._room and not self._room.done:
            for _step in steps(_ROOM_STEPS):
                self._table.opening = self._room.run(1) or self._table.opening


Lookout = Suggestions  # The released name.
