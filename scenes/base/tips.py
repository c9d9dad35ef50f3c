"""Tips for real games. Each is shown once ever, the first time that its subject comes up."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import pygame

from game.aim.room import can_draw
from game.match import Match
from game.sheet import Outcome
from game.vectors import Vector
from scenes.base.context import Context
from scenes.language import _
from scenes.render import theme
from scenes.render.camera import Camera
from scenes.ui.icons import icon
from scenes.ui.layout import Box, box_around, box_at
from scenes.ui.widgets import LEFT, Art, Panel, Slab, Text, turn_of, turned, upright

_READING_SECONDS = 5.0
_CARD = Box(0, 0, 680, 150)
_CLEAR = 40
"""Layout units between a tip and what it must not cover."""


class Topic(StrEnum):
    """What a tip is about. The values are saved in `Settings.tips_seen`."""

    CROSSING = "crossing"
    DEAD_RING = "dead-ring"
    UNUSED_LINES = "unused-lines"


class Tip(NamedTuple):
    topic: Topic
    concerns: int
    """The seat of the person whom it faces, unless it is of use to a person who is in turn."""
    subject: tuple[Vector, ...]
    """The points of the sheet that it is about, and must leave in view."""
    for_good: bool = False
    """Whether the line that was crossed can never be won back."""


def tip_words(tip: Tip) -> str:
    match tip.topic:
        case Topic.CROSSING if tip.for_good:
            return _("The stronger line wins a crossing. Across a closed ring, it wins for good.")
        case Topic.CROSSING:
            return _(
                "The stronger line wins a crossing. The dashed line's owner can win it back by "
                "strengthening it."
            )
        case Topic.DEAD_RING:
            return _(
                "This ring closed with a cut line, so it is dead and scores nothing. Win a line "
                "back before you close."
            )
    return _(
        "Unused lines are lost. Spare ones can start your next ring, or strengthen a line "
        "against a cut."
    )


class Tips:
    """One game's tips. Unless they are `wanted`, none is ever shown.

    One shows at a time. It takes no input, and goes at the first gesture after there has been time
    to read it.
    """

    def __init__(self, context: Context, match: Match, *, wanted: bool) -> None:
        self._context, self._match, self._wanted = context, match, wanted
        self._waiting: dict[Topic, Tip] = {}
        self.shown: Tip | None = None
        self._since = 0.0

    def drew(self, outcomes: Sequence[Outcome]) -> None:
        """Queue the tips that a gesture calls for: about a cut, or about a dead ring."""
        for outcome in outcomes:
            if cut := [line for line in outcome.crossings if not line.superior]:
                ends = (*outcome.stroke, cut[0].a, cut[0].b)
                self._offer(Topic.CROSSING, [outcome.seat, cut[0].owner], ends, cut[0].cut_for_good)
            if (shape := outcome.shape) and not shape.live:
                self._offer(Topic.DEAD_RING, [outcome.seat], shape.ring)

    def ending_turn(self) -> None:
        """Call just before a turn ends. Queues a tip if lines that could be drawn will be lost."""
        match = self._match
        if self._is_new(Topic.UNUSED_LINES) and match.turn and can_draw(match):
            ends = tuple(end for stroke in match.turn.strokes for end in stroke)
            self._offer(Topic.UNUSED_LINES, [match.seat], ends)

    def play_goes_on(self) -> None:
        """Call on each gesture. Dismisses the tip, if it has been up long enough to be read."""
        if self._context.input.time - self._since > _READING_SECONDS:
            self.shown = None

    def undone(self) -> None:
        """Call after an Undo. Dismisses the tip, and drops queued ones whose dots are gone."""
        dots = self._match.sheet.dots
        self._waiting = {
            topic: tip for topic, tip in self._waiting.items() if dots.keys() >= set(tip.subject)
        }
        self.shown = None

    def update(self) -> None:
        """If no tip is showing, show the next in the queue, and save it as seen."""
        if self._waiting and not self.shown:
            context = self._context
            self.shown = self._waiting.pop(next(iter(self._waiting)))
            self._since = context.input.time
            context.change(tips_seen=(*context.settings.tips_seen, self.shown.topic.value))

    def panels(
        self, camera: Camera, window: Box, others: Sequence[Panel], spare: Sequence[Vector]
    ) -> list[Panel]:
        """The tip, if there is one: beside its subject, inside `window` and clear of `others`.

        `window` is in layout units. `spare` are further points of the sheet to leave in view.
        """
        if not (tip := self.shown):
            return []
        context = self._context
        reader = self._match.players[self._match.seat]
        if reader.computer or tip.topic is Topic.UNUSED_LINES:
            reader = self._match.players[tip.concerns]
        turn = turn_of(reader.side) if context.settings.table_mode else 0

        def area(points: Sequence[Vector]) -> Box:
            spots = [context.screen.units(camera.to_screen(at)) for at in points]
            return box_around(spots, _CLEAR)

        taken = [panel.box for panel in others] + [area([at]) for at in spare]
        room = window.inset(_CLEAR)
        # A tip without a subject leaves the middle of the sheet in view.
        subject = area(tip.subject) if tip.subject else room.inset(200)
        # Between table mode's strips the card may have to be narrower, and so taller.
        width = min(_CARD.w, upright(room, turn).w)
        card = Box(0, 0, width, _CARD.h * _CARD.w / width)
        box = _place(upright(card, turn)[2:], subject, room, turn, taken)
        mark, words = card.inset(20, 10).left(52, 16)
        widgets = (
            Slab(card, theme.NOTE, radius=8, depth=4, shadow=12),
            Art(mark.centred(52, 52), icon("hint", theme.DARK)),
            Text(words, tip_words(tip), 27, theme.DARK, align=LEFT),
        )
        return [Panel(box, widgets, turn)]

    def _is_new(self, topic: Topic) -> bool:
        return self._wanted and topic not in self._context.settings.tips_seen

    def _offer(
        self,
        topic: Topic,
        concerned: list[int],
        subject: tuple[Vector, ...],
        for_good: bool = False,
    ) -> None:
        players = self._match.players
        people = (seat for seat in (*concerned, *range(len(players))) if not players[seat].computer)
        if self._is_new(topic) and (reader := next(people, None)) is not None:
            self._waiting.setdefault(topic, Tip(topic, reader, subject, for_good))


def _place(size: Vector, area: Box, room: Box, turn: int, taken: list[Box]) -> Box:
    """Beside the area on the reader's side if that is free, or else where the tip hides least."""
    reach = (area.w + size[0]) / 2, (area.h + size[1]) / 2
    ways = [turned(way, turn) for way in ((0, 1), (0, -1), (1, 0), (-1, 0))]
    near = [(area.middle[0] + x * reach[0], area.middle[1] + y * reach[1]) for x, y in ways]
    far = [(room.middle[0] + x * room.w, room.middle[1] + y * room.h) for x, y in ways]
    corners = [(x, y) for x in (room.x, room.x + room.w) for y in (room.y, room.y + room.h)]

    def covered(box: Box, other: Box) -> int:
        shared = pygame.FRect(box).clip(other)
        return round(shared.w * shared.h / 100)

    boxes = (box_at(at, *size).inside(room) for at in near + far + corners)
    return min(
        boxes, key=lambda box: (covered(box, area), sum(covered(box, other) for other in taken))
    )
