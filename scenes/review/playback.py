"""Which step is in view: seeking, stepping and playing through, without holding up a frame."""

from game.aim.plan import SlicedSearch
from game.review.analysis import Analysis
from game.review.misses import Miss
from game.review.story import Story, read
from scenes.review.table import ReviewTable

_STEPS_AT_ONCE = 600
"""Enough to open any usual game at its end, in the first frame."""
_STEPS_PER_FRAME = 120
_MOST_RESTS = 4
"""Frames in which the view may redraw its tiles before the sheet is changed again."""
_STROKE_SECONDS, _ROLL_SECONDS, _RING_SECONDS, _GHOST_SECONDS = 0.4, 0.8, 1.2, 3.5


class Playback:
    """It first reads the game through, so the sheet of a very long one fills as it opens."""

    def __init__(self, table: ReviewTable, analysis: Analysis) -> None:
        self.table, self.timeline, self.analysis = table, table.timeline, analysis
        self._reading = SlicedSearch(read(self.timeline))
        self._reading.run(_STEPS_AT_ONCE)
        self.wanted = self.timeline.last
        self._rests = 0
        self._until_next: float | None = None
        """Seconds to the next step, while it plays through."""
        self._opened: Miss | None = None
        """The key turn last opened. It stays marked even if a costlier one takes its place."""
        self._as_played = False

    @property
    def story(self) -> Story | None:
        return self._reading.result

    @property
    def winding(self) -> bool:
        return self.story is None or self.timeline.at != self.wanted

    @property
    def playing(self) -> bool:
        return self._until_next is not None

    @property
    def miss(self) -> Miss | None:
        """What the turn in view missed, if it is a key turn."""
        marked = filter(None, (*self.analysis.key_turns, self._opened))
        return next((miss for miss in marked if miss.turn == self.timeline.step.turn), None)

    @property
    def ghost(self) -> Miss | None:
        """The better move is shown at the roll, when the sheet is as its player saw it."""
        return None if self.timeline.step.drawn or self._as_played else self.miss

    def seek(self, step: int) -> None:
        self.wanted = max(0, min(step, self.timeline.last))
        self._until_next, self._as_played = None, False

    def step(self, way: int) -> None:
        """A single step on has the ink, the sounds and the flying points that it had in play."""
        timeline, settled = self.timeline, not self.winding
        self.seek(self.wanted + way)
        if way == 1 and settled and self.winding:
            timeline.wind(self.wanted)
            self.table.ghost = self.ghost
            if timeline.step.stroke:
                self.table.celebrate(timeline.outcomes[-1:])
            else:
                self.table.redraw()

    def open(self, miss: Miss, *, as_played: bool = False) -> None:
        timeline = self.timeline
        self.seek(timeline.end_of(miss.turn) if as_played else timeline.rolls[miss.turn])
        self._opened, self._as_played = miss, as_played

    def open_next(self) -> None:
        """The key turn after the step in view or, after the last of them, the first."""
        if misses := self.analysis.key_turns:
            later = (each for each in misses if self.timeline.rolls[each.turn] > self.wanted)
            self.open(next(later, misses[0]))

    def pause(self) -> None:
        self._until_next = None

    def play_or_pause(self) -> None:
        if self.playing:
            self.pause()
        else:
            self.seek(0 if self.wanted == self.timeline.last else self.wanted)
            self._until_next = _STROKE_SECONDS

    def update(self, dt: float) -> None:
        # A view whose sheet changed in every frame would never get to draw any of it.
        self._rests = self._rests - 1 if self.table.view.busy else 0
        if self.story is None:
            self._reading.run(_STEPS_PER_FRAME)
            if self._rests <= 0 or self._reading.done:
                self._show()
        elif self.winding:
            if self._rests <= 0:
                self.timeline.wind(self.wanted, _MOST_RESTS * _STEPS_PER_FRAME)
                self._show()
        elif self.table.ghost is not self.ghost:
            self._show()
        elif self._until_next is not None:
            self._until_next -= dt
            if self._until_next <= 0:
                self.step(1)
                self._until_next = self._dwell()

    def _show(self) -> None:
        self._rests = _MOST_RESTS
        self.table.ghost = self.ghost
        self.table.skip()
        self.table.redraw()

    def _dwell(self) -> float | None:
        """How long the step in view stays while the game plays through. The last one ends that."""
        if self.timeline.at == self.timeline.last:
            return None
        if not (outcomes := self.timeline.outcomes):
            return _GHOST_SECONDS if self.ghost else _ROLL_SECONDS
        return _RING_SECONDS if outcomes[-1].shape else _STROKE_SECONDS


Reel = Playback  # The released name.
