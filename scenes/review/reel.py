"""Getting the sheet to the step that is wanted, without holding up a frame."""

from game.aim.plan import Errand
from game.review.story import Story, read
from game.review.timeline import Timeline
from scenes.review.table import ReviewTable

_STEPS_AT_ONCE = 600
"""Enough to open any usual game at its end, in the first frame."""
_STEPS_PER_FRAME = 120
_MOST_RESTS = 4
"""Frames in which the view may redraw its tiles before the sheet is changed again."""


class Reel:
    """It first reads the game through, so the sheet of a very long one fills as it opens."""

    def __init__(self, timeline: Timeline, table: ReviewTable) -> None:
        self._timeline, self._table = timeline, table
        self._reading = Errand(read(timeline))
        self._reading.run(_STEPS_AT_ONCE)
        self.wanted = timeline.last
        self._rests = 0

    @property
    def story(self) -> Story | None:
        return self._reading.result

    @property
    def winding(self) -> bool:
        return self.story is None or self._timeline.at != self.wanted

    def seek(self, step: int) -> None:
        self.wanted = max(0, min(step, self._timeline.last))

    def advance(self) -> None:
        """One step on, with the ink, sounds and flying points that it had in play."""
        timeline, settled = self._timeline, not self.winding
        self.seek(self.wanted + 1)
        if settled and self.winding:
            timeline.wind(self.wanted)
            if timeline.step.stroke:
                self._table.celebrate(timeline.outcomes[-1:])
            else:
                self._table.redraw()

    def update(self) -> None:
        """A view that changed in every frame would never get to draw any of it."""
        self._rests = self._rests - 1 if self._table.view.busy else 0
        if not self.winding or (self._rests > 0 and self.story):
            return
        if self.story:
            self._timeline.wind(self.wanted, _STEPS_PER_FRAME)
        else:
            self._reading.run(_STEPS_PER_FRAME)
        if self._rests <= 0 or self.story:
            self._rests = _MOST_RESTS
            self._table.skip()
            self._table.redraw()
