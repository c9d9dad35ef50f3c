"""The table on which a timeline's sheet is shown. Nothing on it can reach a saved game."""

from collections.abc import Iterator

import pygame

from game.director import Director
from game.geometry import Stroke, edges
from game.kinds import REPLAY
from game.picture.figures import Link, Spot, Worth
from game.review.misses import Miss
from game.review.timeline import Timeline
from scenes.base.context import Context
from scenes.base.hud import Frame
from scenes.base.table import Table
from scenes.review.layout import ReviewLayout


class ReviewTable(Table):
    """A table with the review's layout, which can also show the computer's better move."""

    single_panel = True
    shows_faces = False

    def __init__(self, context: Context, timeline: Timeline) -> None:
        self.timeline = timeline
        self.ghost: Miss | None = None
        """The key turn whose better move lies over the sheet."""
        super().__init__(context, Director(timeline.match, context.die, kind=REPLAY))

    @property
    def places(self) -> ReviewLayout:
        return ReviewLayout.of(self._context.screen, self._context.settings.left_handed)

    @property
    def frame(self) -> Frame:
        return self.places.frame

    def redrawing(self) -> Iterator[None]:
        """As `redraw`, in small steps. The timeline must stand still until the last."""
        return self.view.showing(self.illustrator.batches(self.marked()))

    def marked(self) -> list[Stroke]:
        """The turn's lines or the ghost's, and all of a ring that they close."""
        outcomes = self.ghost.better.outcomes if self.ghost else self.timeline.outcomes
        news = [outcome.stroke for outcome in outcomes]
        news += (edge for each in outcomes if each.shape for edge in edges(each.shape.ring))
        return news

    def draw_ghost(self, surface: pygame.Surface) -> None:
        """Each mark is a small drawing of its own, so that a close zoom makes no huge picture."""
        if not self.ghost:
            return
        view, ink, better = self.view, self.inks[self.ghost.seat], self.ghost.better
        for outcome in better.outcomes:
            view.paint(surface, Link(*outcome.stroke, ink, outcome.strength).draw(view.weight), 0.5)
        for end in dict.fromkeys(end for stroke in better.strokes for end in stroke):
            is_new = end not in self.match.sheet.dots
            view.stamp(surface, Spot((0, 0), ink, hollow=is_new).draw(view.weight), end)
        for shape in (each.shape for each in better.outcomes if each.shape and each.shape.live):
            worth = Worth(self.illustrator.heart(shape), ink, f"+{shape.points}")
            view.paint(surface, worth.draw(view.weight))
