"""Which step is in view: seeking, stepping and playing through, without holding up a frame."""

from functools import partial

from game.aim.plan import Search, SlicedSearch
from game.review.analysis import Analysis
from game.review.misses import Miss
from game.review.story import Story, read
from scenes.render.slices import Deadline
from scenes.review.table import ReviewTable

_STEPS_AT_ONCE = 600
"""Steps read before the first frame: enough to open any usual game at its end."""
_STEPS_PER_FRAME = 120
_WORK_PER_FRAME = 48
"""While winding: how many slices of the timeline, or of redrawing the sheet, fit in a frame."""
_EARLY, _LATE = 1.8, 3.6
"""When a frame stops winding and redrawing, by its deadline. It is early if new scores are due."""
_STEPS_IN_A_SLICE = 5
_SLICES_UNSEEN = 400
"""The most slices that are wound before the sheet is shown again."""
_REDRAW_FRAMES = 4
"""The most frames that the view gets to redraw its tiles before the sheet changes again."""
_STROKE_SECONDS, _ROLL_SECONDS, _RING_SECONDS, _GHOST_SECONDS = 0.4, 0.8, 1.2, 3.5


class Playback:
    """Moves the review's timeline, and keeps the table showing it. Call `update` in each frame.

    It first reads the whole game through, a slice in each frame, so the sheet of a very long one
    fills as it opens.
    """

    def __init__(self, table: ReviewTable, analysis: Analysis) -> None:
        self.table, self.timeline, self.analysis = table, table.timeline, analysis
        self._reading = SlicedSearch(read(self.timeline))
        self._reading.run(_STEPS_AT_ONCE)
        self.wanted = self.timeline.last
        """The step to show. After a long jump, the timeline takes some frames to reach it."""
        self.hurried = False
        """True in a frame that has wound a long game. The scores are left for the next one."""
        self._frames_to_wait = 0
        self._catching_up: SlicedSearch[None] | None = None
        self._until_next: float | None = None
        """Seconds to the next step, while it plays through."""
        self._opened: Miss | None = None
        """The key turn last opened. It stays marked even if a costlier one takes its place."""
        self._as_played = False

    @property
    def story(self) -> Story | None:
        """What was learnt by reading the game through. None until that has finished."""
        return self._reading.result

    @property
    def winding(self) -> bool:
        """Whether the sheet has yet to reach the step that is wanted."""
        return self.story is None or self.timeline.at != self.wanted or bool(self._catching_up)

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
        """The key turn whose better move is to be drawn over the sheet, if any.

        That is only at its roll, when the sheet is as its player saw it.
        """
        return None if self.timeline.step.drawn or self._as_played else self.miss

    def seek(self, step: int) -> None:
        """Stop playing, and head for a step. One beyond either end means that end."""
        self.wanted = max(0, min(step, self.timeline.last))
        self._until_next, self._as_played = None, False

    def step(self, way: int) -> None:
        """Move by `way` steps. A single step forward has the ink, sounds and effects of play."""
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
        """Go to a key turn: to its roll and the better move or, with `as_played`, to its end."""
        timeline = self.timeline
        self.seek(timeline.end_of(miss.turn) if as_played else timeline.rolls[miss.turn])
        self._opened, self._as_played = miss, as_played

    def open_next(self) -> None:
        """Open the key turn after the step in view or, after the last of them, the first."""
        if misses := sorted(self.analysis.key_turns, key=lambda miss: miss.turn):
            later = (each for each in misses if self.timeline.rolls[each.turn] > self.wanted)
            self.open(next(later, misses[0]))

    def pause(self) -> None:
        self._until_next = None

    def play_or_pause(self) -> None:
        """Start or stop playing through. At the last step, it starts again from the first."""
        if self.playing:
            self.pause()
        else:
            self.seek(0 if self.wanted == self.timeline.last else self.wanted)
            self._until_next = _STROKE_SECONDS

    def update(self, dt: float, deadline: Deadline | None = None) -> None:
        """Let `dt` seconds pass: read on, wind towards `wanted`, or play the next step."""
        deadline = deadline or Deadline()
        # A view whose sheet changed in every frame would never get to draw any of it.
        self._frames_to_wait = self._frames_to_wait - 1 if self.table.view.busy else 0
        # Tiles get the time that winding leaves, so that a long game's frames stay even.
        just_wound, self.hurried = self.hurried, False
        if long := self.timeline.last > _STEPS_AT_ONCE:
            free = self._frames_to_wait > 0 or not self.winding
            self.table.view.pace = 0.4 if just_wound else 1.6 if free else 0.25
            self.table.view.time_left = partial(deadline.left, _EARLY if just_wound else _LATE)
        if self.story is None:
            self._reading.run(_STEPS_PER_FRAME)
            if self._frames_to_wait <= 0 or self._reading.done:
                self._show()
        elif self.winding:
            if self._frames_to_wait <= 0 and not just_wound:
                self.hurried = long
                self._catching_up = self._catching_up or SlicedSearch(self._catch_up())
                for _slice in deadline.steps(_WORK_PER_FRAME, _LATE):
                    self._catching_up.run(1)
                if self._catching_up.done:
                    self._catching_up, self._frames_to_wait = None, _REDRAW_FRAMES
        elif self.table.ghost is not self.ghost:
            self._show()
        elif self._until_next is not None:
            self._until_next -= dt
            if self._until_next <= 0:
                self.step(1)
                self._until_next = self._dwell()

    def _catch_up(self) -> Search[None]:
        """Wind towards `wanted`, and then show the sheet as it stands there."""
        self.table.skip()
        self.table.ghost = None
        for _slice in range(_SLICES_UNSEEN):
            self.timeline.wind(self.wanted, _STEPS_IN_A_SLICE)
            if self.timeline.at == self.wanted:
                break
            yield
        self.table.ghost = self.ghost
        yield from self.table.redrawing()

    def _show(self) -> None:
        self._frames_to_wait = _REDRAW_FRAMES
        self.table.ghost = self.ghost
        self.table.skip()
        self.table.redraw()

    def _dwell(self) -> float | None:
        """The seconds for which the step in view stays while playing. None at the last step."""
        if self.timeline.at == self.timeline.last:
            return None
        if not (outcomes := self.timeline.outcomes):
            return _GHOST_SECONDS if self.ghost else _ROLL_SECONDS
        return _RING_SECONDS if outcomes[-1].shape else _STROKE_SECONDS


Reel = Playback  # The released name.
