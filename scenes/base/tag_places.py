"""Where tags lie: near their subjects, and never on a dot, a number or each other."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

import pygame

from game.aim.plan import Search, SlicedSearch
from game.geometry import Stroke, encloses
from game.picture.figures import DOT_RADIUS
from game.sheet import Sheet
from game.vectors import Vector, centre, whole
from scenes.base.tags import PlacedTag, Tag, size_of
from scenes.render.camera import Camera
from scenes.render.slices import Deadline
from scenes.ui.layout import Box, box_around, box_at
from scenes.ui.painter import Painter

_DISTANCES = 26, 52, 90, 150
"""How far from its target a tag is tried, in layout units."""
_WAYS = (0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)
_GRID = 24
_APART = 6
_LABEL = 440, 340
"""The room that a number on the sheet needs, in sheet units."""
_TRIES_A_STEP, _STEPS_A_FRAME = 8, 16


class Scenery(NamedTuple):
    """All that decides where tags can lie, but for the sheet's own dots and lines."""

    revision: int
    """The match's, which stands for those."""
    camera: Camera
    painter: Painter
    turn: int
    """The quarter turns that make a tag face the player."""
    weight: float
    labels: tuple[Vector, ...] = ()
    """The middles of numbers and closing spots, in sheet units. None may be covered."""
    taken: tuple[Box, ...] = ()
    """Nor may these, in layout units."""
    faint: tuple[Stroke, ...] = ()
    """Lines that are not ink, and are better left in view all the same."""

    @property
    def view(self) -> object:
        """A tag's place is of no use once this has changed."""
        return self.camera, self.painter, self.turn


class TagPlaces:
    """Places tags a few at a time. A tag keeps its place for as long as that stays free."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._job: tuple[Sequence[Tag], Scenery] | None = None
        self._search: SlicedSearch[None] | None = None
        self._placed: dict[Tag, PlacedTag] = {}
        self._before: dict[Tag, PlacedTag] = {}

    def placed(self, tags: Sequence[Tag], scenery: Scenery) -> list[PlacedTag]:
        """Those of the tags that `arrange` has placed so far, on that sheet and in that view."""
        known = self._job[1] if self._job else scenery
        if (known.revision, known.view) != (scenery.revision, scenery.view):
            return []
        return [self._placed[tag] for tag in tags if tag in self._placed]

    def settled(self, tags: Sequence[Tag], scenery: Scenery) -> bool:
        """Whether `arrange` has nothing more to do."""
        return not tags or bool(self._job == (tags, scenery) and self._search and self._search.done)

    def arrange(self, tags: Sequence[Tag], scenery: Scenery, deadline: Deadline) -> None:
        """Do a frame's share of the work. Earlier tags get the better places.

        A tag is left out if its subject is out of view, or if no place at all is free.
        """
        if tags and self._job != (tags, scenery):
            if self._job is None or self._job[1].view != scenery.view or len(self._before) > 200:
                self._before = {}
            self._job, self._placed = (tags, scenery), {}
            self._search = SlicedSearch(self._place_all(tags, _Room(self._sheet, scenery)))
        if tags and self._search and not self._search.done:
            for _step in deadline.steps(_STEPS_A_FRAME):
                self._search.run(1)

    def _place_all(self, tags: Sequence[Tag], room: "_Room") -> Search[None]:
        moving = []
        for tag in tags:
            before = self._before.get(tag)
            if before and room.is_free(before) and not room.lines_under(before.box):
                self._keep(tag, before, room)
            else:
                moving.append(tag)
        for tag in moving:
            if placed := (yield from room.find_place(tag)):
                self._keep(tag, placed, room)

    def _keep(self, tag: Tag, placed: PlacedTag, room: "_Room") -> None:
        self._placed[tag] = self._before[tag] = placed
        room.take(placed)


class _Room:
    """The sheet's window in layout units, and what in it is taken."""

    def __init__(self, sheet: Sheet, scenery: Scenery) -> None:
        self._sheet, self._scenery = sheet, scenery
        camera, screen = scenery.camera, scenery.painter.screen
        self._spot: Callable[[Vector], Vector] = lambda at: screen.units(camera.to_screen(at))
        self._point: Callable[[Vector], Vector] = lambda at: camera.to_sheet(screen.pixel(at))
        self._window = pygame.FRect(Box(*(part / screen.unit for part in camera.rect)).inset(4))
        scale = camera.scale / screen.unit * scenery.weight
        dot, label = 2.6 * DOT_RADIUS * scale + 4, (_LABEL[0] * scale, _LABEL[1] * scale)
        self._dots = self._boxes(sheet.dots, dot, dot)
        labels = self._boxes(scenery.labels, *label)
        self._taken = [*self._dots, *labels, *map(pygame.FRect, scenery.taken)]
        self._faint = [(self._spot(a), self._spot(b)) for a, b in scenery.faint]

    def _boxes(self, middles: Iterable[Vector], w: float, h: float) -> list[pygame.FRect]:
        """A box round each of hundreds of points of the sheet, within one frame."""
        scale = self._scenery.camera.scale / self._scenery.painter.screen.unit
        left, top = box_at(self._spot((0, 0)), w, h)[:2]
        return [pygame.FRect(left + x * scale, top + y * scale, w, h) for x, y in middles]

    def take(self, tag: PlacedTag) -> None:
        self._taken.append(pygame.FRect(tag.box.inset(-_APART)))
        self._faint += [(tag.root, tag.target)] if tag.target else []

    def is_free(self, tag: PlacedTag) -> bool:
        """Whether the tag touches nothing that is taken, and its tail no dot."""
        if (
            not self._window.contains(tag.box)
            or pygame.FRect(tag.box).collidelist(self._taken) >= 0
        ):
            return False
        if (target := tag.target) is None:
            return True
        near = pygame.FRect(box_around([tag.root, target], 4)).collideobjectsall(self._dots)
        return not any(
            dot.clipline(tag.root, target) and not dot.collidepoint(target) for dot in near
        )

    def lines_under(self, box: Box) -> int:
        rect = pygame.FRect(box.inset(-_APART))
        near = self._sheet.lines_around([self._point(rect.topleft), self._point(rect.bottomright)])
        inked = [(self._spot(line.a), self._spot(line.b)) for line in near]
        return sum(bool(rect.clipline(*line)) for line in inked + self._faint)

    def find_place(self, tag: Tag) -> Search[PlacedTag | None]:
        """Beside its subject and off every line if it can be; failing that, on as few as can be."""
        targets = [at for at in map(self._spot, tag.about) if self._window.collidepoint(at)]
        if not targets:
            return None
        forms = [tag, tag._replace(words=tag.brief)] if tag.brief else [tag]
        for places in self._beside, self._anywhere, self._without_tail:
            free: list[tuple[int, PlacedTag]] = []
            for form in forms:
                size = size_of(form, self._scenery.painter, self._scenery.turn)
                for number, (box, target) in enumerate(places(form, size, targets), 1):
                    placed = PlacedTag(form, box, target, self._scenery.turn)
                    if self.is_free(placed):
                        free.append((self.lines_under(box), placed))
                        if free[-1][0] == 0 or len(free) > 60:
                            return min(free, key=lambda each: each[0])[1]
                    if number % _TRIES_A_STEP == 0:
                        yield
            if free:
                return min(free, key=lambda each: each[0])[1]
        return None

    def _beside(
        self, tag: Tag, size: Vector, targets: list[Vector]
    ) -> Iterator[tuple[Box, Vector | None]]:
        if tag.ring:
            ring, middle = [whole(at) for at in tag.ring], self._spot(centre(tag.ring))
            for x, y in (0, 0), *_WAYS:
                box = box_at((middle[0] + 40 * x, middle[1] + 40 * y), *size)
                ends = (box.x, box.y), (box.x + box.w, box.y + box.h)
                if all(encloses(ring, whole(self._point(end))) for end in ends):
                    yield box, None
        for distance in _DISTANCES:
            for target in targets:
                for x, y in _WAYS:
                    # At a corner it overlaps the target's row or column a little, to stay close.
                    step = distance * (0.7 if x and y else 1)
                    across = x * (step + size[0] / 2 - (16 if y else 0))
                    middle = target[0] + across, target[1] + y * (step + size[1] / 2)
                    yield box_at(middle, *size), target

    def _anywhere(
        self, tag: Tag, size: Vector, targets: list[Vector]
    ) -> Iterator[tuple[Box, Vector | None]]:
        window = self._window
        across = range(round(window.left), round(window.right), _GRID)
        spots = product(across, range(round(window.top), round(window.bottom), _GRID))
        for spot in sorted(spots, key=partial(math.dist, targets[0])):
            yield box_at(spot, *size), min(targets, key=lambda at: math.dist(at, spot))

    def _without_tail(
        self, tag: Tag, size: Vector, targets: list[Vector]
    ) -> Iterator[tuple[Box, Vector | None]]:
        """The last resort. Its mark says whose it is, which is not enough for an urgent tag."""
        if not tag.urgent:
            yield from ((box, None) for box, _target in self._anywhere(tag, size, targets))
