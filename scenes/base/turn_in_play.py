"""What the scenes of a turn share: the stakes, the pencil and the tags over the sheet."""

import math
from collections.abc import Iterable

import pygame

from game.vectors import Vector
from scenes.base.context import Context
from scenes.base.play_scene import PlayScene
from scenes.base.table import Table
from scenes.base.tag_places import Scenery
from scenes.base.tags import PlacedTag, Tag
from scenes.ui.layout import Box
from scenes.ui.pages import popping
from scenes.ui.widgets import Panel


class TurnInPlay(PlayScene):
    """A scene of a game that is still going on. A subclass calls `arrange_tags` in `update`."""

    def __init__(self, context: Context, table: Table) -> None:
        super().__init__(context, table)
        self._camera_before = self.view.camera

    # For each scene to fill in

    def own_tags(self) -> list[Tag]:
        """Tags of this scene's own. The first two get better places than the stakes' do."""
        return []

    def kept_free(self) -> tuple[Iterable[Vector], Iterable[Box]]:
        """Where no tag is placed: round points of the sheet, and in boxes of the screen."""
        return (), ()

    def hides(self, tag: PlacedTag) -> bool:
        """Whether a tag gives way for the moment to what the player is doing."""
        return False

    # Tags

    def placed_tags(self) -> list[PlacedTag]:
        """The tags that have a place, whether or not something hides them for the moment."""
        if self.table.ink_is_due or self.view.moving:
            return []
        return self.table.tag_places.placed(self._tags(), self._bare_scenery())

    def tag_panels(self, notes: list[Panel]) -> list[Panel]:
        age = self.table.tag_arrivals.age
        return [
            popping(tag.panel(self.context.painter), age(tag) if self.context.lively else math.inf)
            for tag in self.placed_tags()
            if not (self.hides(tag) or any(tag.box.overlaps(note.box) for note in notes))
        ]

    def arrange_tags(self, *, at_leisure: bool) -> None:
        """Do a frame's share of working out the stakes, and of placing their tags."""
        if self.frame_is_full or self.pinching:
            return
        self.table.stakes.update(at_leisure=at_leisure)
        if self.view.camera == self._camera_before:
            self.table.tag_places.arrange(self._tags(), self._scenery(), self.context.deadline)
        if self.context.lively:
            self.table.tag_arrivals.see(self.placed_tags(), self.context.input.time)
        self._camera_before = self.view.camera

    @property
    def frame_is_full(self) -> bool:
        """Whether searches should wait: ink is being redrawn, or the lights are down."""
        return self.view.laboured or self.table.effects.dim or self.table.ink_is_due

    @property
    def tags_are_due(self) -> bool:
        """Whether `arrange_tags` has work to do."""
        table = self.table
        busy = table.stakes.busy or (self.context.lively and table.tag_arrivals.popping)
        return busy or not table.tag_places.settled(self._tags(), self._scenery())

    def _tags(self) -> list[Tag]:
        own = self.own_tags()
        return [*own[:2], *self.table.stakes.tags(), *own[2:]]

    def _bare_scenery(self) -> Scenery:
        context, view = self.context, self.view
        return Scenery(
            self.match.revision, view.camera, context.painter, context.facing, view.weight
        )

    def _scenery(self) -> Scenery:
        points, boxes = self.kept_free()
        return self._bare_scenery()._replace(
            labels=(*self.table.illustrator.labels, *points),
            taken=tuple(boxes),
            faint=tuple(self.table.stakes.faint_lines()),
        )

    def draw_on_sheet(self, surface: pygame.Surface) -> None:
        self.table.stakes.draw(surface, self.view)
