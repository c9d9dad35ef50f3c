"""What lies under the sheet: the caption, the buttons that step, and the graph that slides."""

import math
from collections.abc import Callable, Iterator

from game.picture.inks import PENS
from game.picture.primitives import Disc, Style
from game.review.misses import Miss
from game.vectors import Vector
from scenes.input.events import Command, Phase, Pointer
from scenes.input.hands import Hands, Nib, Pen
from scenes.language import _
from scenes.render import theme
from scenes.render.die import shaded_die
from scenes.render.fonts import Face
from scenes.review import words
from scenes.review.graph import Graph
from scenes.review.playback import Playback
from scenes.ui.layout import GAP, TOUCH, Box, box_at
from scenes.ui.widgets import LEFT, Action, Art, Button, Look, Panel, Picture, Slab, Text, Widget

_SLOP = 8


class Strip:
    """Builds the panels under the review's sheet, and follows a finger along the graph."""

    def __init__(self, reel: Playback) -> None:
        self._playback, self._table, self._timeline = reel, reel.table, reel.timeline
        self._lines: tuple[object, Panel] | None = None
        self.hands = Hands(_SLOP)
        self._on_flag = False

    @property
    def graph(self) -> Graph:
        return Graph(self._table.places.graph, self._timeline)

    def flags(self) -> list[tuple[Box, Miss]]:
        """Each key turn, after the box of its number on the graph."""
        misses = self._playback.analysis.key_turns
        in_play = sorted(misses, key=lambda miss: miss.turn)
        boxes = self.graph.flags([self._timeline.rolls[miss.turn] for miss in in_play])
        return [(boxes[in_play.index(miss)], miss) for miss in misses]

    def point(self, pointer: Pointer) -> bool:
        """Follow a pointer, in layout units. Returns whether it was a press on the graph."""
        layout = self._table.places
        at = pointer.at[0] - layout.strip.x, pointer.at[1] - layout.strip.y
        lands = pointer.phase is Phase.PRESS and layout.graph.inset(-GAP / 2).holds(at)
        if lands or pointer.phase is not Phase.PRESS:
            for gesture in self.hands.feed(pointer._replace(at=at)):
                if isinstance(gesture, Pen) and gesture.nib in (Nib.DOWN, Nib.MOVE):
                    self._slide(gesture, pointer.time)
        return lands

    def _slide(self, pen: Pen, time: float) -> None:
        """Seek to the step under the pen. One that lands on a number opens that key turn instead.

        It stays on that turn until it has moved by more than a tremble.
        """
        if pen.nib is Nib.DOWN:
            self._on_flag = (miss := self._flag_at(pen.at)) is not None
            if miss:
                self._playback.open(miss)
        if not self._on_flag or self.hands.engaged(time):
            self._playback.seek(self.graph.step_at(pen.at[0]))

    def _flag_at(self, at: Vector) -> Miss | None:
        nearest = min(self.flags(), key=lambda each: math.dist(each[0].middle, at), default=None)
        return nearest[1] if nearest and box_at(nearest[0].middle, TOUCH, TOUCH).holds(at) else None

    def panels(self, zoom: Callable[[Box], Button]) -> list[Panel]:
        """The graph's lines, and then all the rest. `zoom` makes the zoom button for a box.

        The lines are many and never move, so they are a panel of their own that is built once.
        """
        layout, story = self._table.places, self._playback.story
        key = layout.graph, layout.strip, story is None
        if self._lines is None or self._lines[0] != key:
            lines = self.graph.lines(story.tallies if story else (), self._table.inks)
            self._lines = key, Panel(layout.strip, tuple(lines))
        *boxes, last = layout.transport.grid(6, 1, 8)
        widgets = [*self.graph.cursor(self._playback.wanted), *self._transport(boxes), zoom(last)]
        for number, (box, _miss) in enumerate(self.flags(), 1):
            widgets += flag(box, number)
        return [self._lines[1], Panel(layout.strip, (*widgets, *self._caption(layout.caption)))]

    def _transport(self, boxes: list[Box]) -> Iterator[Widget]:
        """The buttons that step. None is ever disabled, or the focus would jump away from it."""
        first, back, play, forward, last = boxes
        yield Button(first, Action("first"), icon="first", shortcut=Command.UNDO)
        yield Button(back, Action("step", -1), icon="back")
        sign = "pause" if self._playback.playing else "play"
        yield Button(play, Action("play"), icon=sign, look=Look.MAIN, default=True)
        yield Button(forward, Action("step", 1), icon="next")
        yield Button(last, Action("last"), icon="last", shortcut=Command.REDO)

    def _caption(self, box: Box) -> Iterator[Widget]:
        """The roll and what is done with it. On a key turn, a button swaps the two moves."""
        table, timeline, ghost = self._table, self._timeline, self._playback.ghost
        colour, turn = theme.PENCIL, timeline.step.turn
        if miss := self._playback.miss:
            swap, box = box.right(190)
            # Translators: a button that swaps the move that was made with the computer's.
            label = _("As played") if ghost else _("Better move")
            yield Button(swap, Action("swap", miss), label, look=Look.OUTLINED, size=25)
        yield Slab(box, theme.NOTE if ghost else theme.PAPER, radius=18, depth=5)
        box = box.face(5).inset(14, 2)
        if turn is not None:
            face, box = box.left(58, 12)
            yield Picture(face, shaded_die, (timeline.record.turns[turn].roll,))
            colour = PENS[table.inks[timeline.match.seat_of(turn)]].on_paper
        if ghost:
            title, box = box.top(26, 0)
            yield Text(title, _("The computer's better move"), 21, theme.PENCIL, Face.PLAIN, LEFT)
            yield Text(box, words.reason(ghost, table.names), 30, theme.DARK, align=LEFT)
        else:
            yield Text(box, words.caption(timeline, table.names), 32, colour, align=LEFT)


def flag(box: Box, number: int) -> tuple[Art, Text]:
    """The numbered disc of a key turn, both on the graph and in the list."""
    disc = Disc((0, 0), 1.18, Style(theme.DARK, 0.14, theme.MAIN))
    return Art(box, (disc,)), Text(box, str(number), 21, theme.DARK)
