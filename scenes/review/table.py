"""The table on which a timeline's sheet is shown. Nothing on it can reach a saved game."""

from collections.abc import Sequence

from game.director import Director
from game.geometry import Stroke, edges
from game.review.timeline import Timeline
from scenes.context import Context
from scenes.hud import Frame
from scenes.review.places import Places
from scenes.table import Table


class ReviewTable(Table):
    def __init__(self, context: Context, timeline: Timeline) -> None:
        self._timeline = timeline
        super().__init__(context, Director(timeline.match, context.die))

    @property
    def places(self) -> Places:
        return Places.of(self._context.screen, self._context.settings.left_handed)

    @property
    def frame(self) -> Frame:
        return self.places.frame

    def redraw(
        self, flowing: Sequence[Stroke] = (), marked: Sequence[Stroke] | None = None
    ) -> None:
        """What the turn in view has drawn is marked, and so is the whole of a ring that it shut."""
        outcomes = self._timeline.outcomes
        news = [outcome.stroke for outcome in outcomes]
        news += (edge for each in outcomes if each.shape for edge in edges(each.shape.ring))
        super().redraw(flowing, news if marked is None else marked)
