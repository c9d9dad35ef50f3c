"""The end: each live shape is counted, each dead one explained, and the winners are named."""

import math
from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.geometry import encloses
from game.kinds import Exit
from game.picture.inks import HIGHLIGHTER, PENS
from game.picture.primitives import Path, Style
from game.players import Ink
from game.record import MAX_TURNS
from game.sheet import Line, Shape
from game.vectors import Vector, mix, whole
from scenes.base.button_row import is_row, small_and_main
from scenes.base.context import Context
from scenes.base.play_scene import PlayScene
from scenes.base.routes import Route, Stay
from scenes.base.start_game import before_replacing, leave_by
from scenes.base.table import Table
from scenes.input.events import Command
from scenes.input.hands import Nib, Pen
from scenes.language import _
from scenes.render import theme
from scenes.render.effects import Effect, confetti
from scenes.render.fonts import Face
from scenes.sound import Sound
from scenes.ui.icons import ink_mark
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Look, Panel, Text, Widget, turned
from scenes.words import result_of

_COUNT_SECONDS = 7.0
"""However many shapes there are, counting them takes no longer than about this."""
_BANNER_SECONDS = 3.0


class Scoring(PlayScene):
    """The final scores, with a button for each exit of the game's kind (four at most).

    With `counted`, as on the way back from the review, it shows the result without the count.
    """

    def __init__(self, context: Context, table: Table, counted: bool = False) -> None:
        self._counting = True
        super().__init__(context, table)
        context.stop_thinking()
        table.skip()
        table.withheld = self.match.scores
        shapes = self.match.sheet.shapes
        self._waiting = shapes[::-1]
        self._beat = min(0.55, _COUNT_SECONDS / max(1, len(shapes)))
        self._until_next = 0.5
        self._lit: Shape | None = None
        self._banner = 0.0
        self._dead = {shape: self._fatal_crossing(shape) for shape in shapes if not shape.live}
        table.redraw(marked=[(line.a, line.b) for pair in self._dead.values() for line in pair])
        self.fit()
        if counted:
            self._show_result()
        elif not context.lively:
            self._finish()

    def _fatal_crossing(self, shape: Shape) -> tuple[Line, Line]:
        """A beaten line of a dead shape, and the line that beat it."""
        beaten = next(line for line in self.match.sheet.lines_of(shape) if not line.superior)
        return beaten, max(beaten.crossings, key=lambda rival: rival.strength)

    @property
    def seat(self) -> int | None:
        winners = self.match.winners
        return winners[0] if len(winners) == 1 and not self._counting else None

    def card_status(self, seat: int) -> tuple[str, bool]:
        if self._counting:
            return "", self._lit is not None and self._lit.owner == seat
        return result_of(self.match, seat), seat in self.match.winners

    def _verdict(self) -> str:
        *others, last = (self.table.names[seat] for seat in self.match.winners)
        if not others:
            return _("{name} wins!").format(name=last)
        if len(others) > 1 and len(others) + 1 == len(self.match.players):
            return _("Everyone shares the win!")
        return _("{names} and {name} share the win!").format(names=", ".join(others), name=last)

    def _colour(self) -> str:
        return theme.MAIN if self.seat is None else self.table.card_colour(self.seat)

    @property
    def _invites(self) -> bool:
        options, players = self.match.options, len(self.match.players)
        preferences = self.context.preferences
        return self.table.kind.invites and preferences.offers_showdown_after(options, players)

    def buttons(self, box: Box) -> Iterator[Widget]:
        first, *others = self.table.kind.exits
        if in_row := is_row(box):
            # A row has no room for the verdict. The banner and the cards give it.
            wide = others.index(Exit.PICTURE) if Exit.PICTURE in others else None
            (*places, zoom), main = small_and_main(box, len(others) + 1, wide)
        else:
            main, box = box.bottom(104, 10)
            lower, box = box.bottom(88, 10)
            upper, words = box.bottom(84, 10)
            zoom, below = lower.right(124, 10)
            places = [below, *upper.grid(2, 1, 10)]
            if self._counting:
                yield Text(words, _("Counting…"), 44, theme.MUTED)
            else:
                yield Text(words, self._verdict(), 56, self._colour(), Face.HEAVY)
        if self._counting:
            yield Button(main, Action("skip"), _("Skip"), look=Look.OUTLINED, size=36, default=True)
        else:
            size = 44
            if self._invites:
                size = 26 if in_row else 34
                invitation, main = main.right(main.w / 2 - 5, 10)
                yield _exit_button(invitation, Exit.SHOWDOWN)
            yield replace(_exit_button(main, first), look=Look.MAIN, size=size, default=True)
        yield from map(_exit_button, places, others)
        yield self.zoom_button(zoom)

    def notes(self) -> Iterator[Panel]:
        """Why each dead shape died. Where tags would collide, the lit shape's comes first."""
        shown: list[Panel] = []
        counted = [shape for shape in self._dead if shape not in self._waiting]
        for shape in sorted(counted, key=lambda shape: shape != self._lit):
            beaten, cutter = self._dead[shape]
            words = _("Cut by {name}, {strong} : {weak}")
            if beaten.strength == cutter.strength:
                words = _("Tied with {name}, {strong} : {weak}")
            name = self.table.names[cutter.owner]
            text = words.format(name=name, strong=cutter.strength, weak=beaten.strength)
            at = self._clear_of_the_cut(shape, beaten)
            tag = self.note(text, at, 0, 22)
            if self.table.frame.window.inset(-42).holds(at) and not any(
                tag.box.overlaps(each.box) for each in shown
            ):
                shown.append(tag)
        yield from shown
        if self._banner > 0:
            yield self.banner(self._verdict(), 0.5, self._colour())
        elif not self._counting and self.unclaimed:
            words = _("Tap the cup to put your name on tonight’s leaderboard")
            yield self.note(words, self.edge(1), 0, 32, theme.MAIN, theme.DARK)
        if len(self.match.turns) >= MAX_TURNS:
            words = _("A game ends after {count} turns").format(count=MAX_TURNS)
            yield self.note(words, self.edge(0), 0, 32)

    def _clear_of_the_cut(self, shape: Shape, beaten: Line) -> Vector:
        """Just above or below the word "dead", whichever is further from the beaten line."""
        x, y = self.spot_of(self.table.illustrator.heart(shape))
        dx, dy = turned((0, 42), self.context.facing)
        cut = self.spot_of(mix(beaten.a, beaten.b, 0.5))
        return max((x + dx, y + dy), (x - dx, y - dy), key=lambda at: math.dist(at, cut))

    def act(self, action: Action) -> Route | None:
        match action.name:
            case "skip":
                self._finish()
                # Rematch takes this button's place, so a double tap must not reach it.
                return Stay()
            case "rematch" | "showdown" as way if ask := before_replacing(
                self.context.store.load_game(), Exit(way)
            ):
                return ask
            case "start":
                return self._leave_by(action.value or Exit.REMATCH)
            case way if way in (*self.table.kind.exits, Exit.SHOWDOWN):
                return self._leave_by(Exit(way))
        return super().act(action)

    def _leave_by(self, way: Exit) -> Route:
        # The review and the picture lead back here, where the offer still stands.
        if self._invites and way not in (Exit.REVIEW, Exit.PICTURE):
            self.context.change(showdown_offered=True)
        return leave_by(way, self.context, self.table)

    def pen(self, pen: Pen) -> Route | None:
        if pen.nib is Nib.UP and self._counting:
            self._finish()
        elif pen.nib is Nib.UP:
            self.table.skip()
            self._banner = 0
            at = whole(self.view.camera.to_sheet(pen.at))
            self._lit = next((shape for shape in self._dead if encloses(shape.ring, at)), None)
        return None

    def _show_result(self) -> None:
        self.table.skip()
        self.table.withheld = [0] * len(self.table.inks)
        self._waiting, self._counting, self._lit = [], False, None

    def _finish(self) -> None:
        table, context = self.table, self.context
        self._show_result()
        self._banner = _BANNER_SECONDS
        context.play(Sound.WIN)
        inks = [table.inks[seat] for seat in self.match.winners]
        pieces = [ink_mark(ink, colour) for ink in inks for colour in (*PENS[ink][:2], theme.MAIN)]
        table.animate(
            Effect(3, confetti(self.view.camera.rect, pieces, context.screen.unit, context.chance))
        )

    @property
    def animating(self) -> bool:
        return super().animating or self._counting or self._banner > 0

    def update(self, dt: float) -> Route | None:
        super().update(dt)
        self._banner -= dt
        self._until_next -= dt
        while self._waiting and self._until_next <= 0:
            self._lit = shape = self._waiting.pop()
            self._until_next += self._beat * (1 if shape.live else 2.5)
            if shape.live:
                self.table.fly_points(shape)
            else:
                self.context.play(Sound.DEAD)
        if self._counting and self._until_next <= 0 and not self.table.effects:
            self._finish()
        return None

    def draw_on_sheet(self, surface: pygame.Surface) -> None:
        if self._lit:
            glow = Style(HIGHLIGHTER, 150 * self.view.weight, opacity=0.55)
            self.view.paint(surface, (Path((self._lit.ring,), glow, closed=True),))


def _exit_button(box: Box, way: Exit) -> Button:
    action = Action(way.value)
    match way:
        case Exit.REMATCH:
            return Button(box, action, _("Rematch"))
        case Exit.SHOWDOWN:
            return Button(box, action, _("Try Showdown"), fill=PENS[Ink.RED].on_paper, size=30)
        case Exit.REVIEW:
            return Button(box, action, _("Review"), icon="graph", size=24)
        case Exit.PICTURE:
            return Button(box, action, _("Save picture"), icon="picture", size=24)
        case Exit.MENU | Exit.DEMONSTRATION:
            return Button(box, action, _("Menu"), shortcut=Command.BACK)
