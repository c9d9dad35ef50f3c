"""The page before and after a rush: a climb past the five characters, inked as far as it got."""

import random
from collections.abc import Iterator
from itertools import pairwise

import pygame

from game.picture.figures import Link
from game.picture.inks import PENS
from game.picture.primitives import Disc, Style, segment
from game.players import Ink, Level
from game.puzzles.library import number_for
from game.puzzles.rush import SKIP_SECONDS, Rush, difficulty_at
from game.vectors import Vector, whole
from scenes.base.cheer import star
from scenes.base.context import Context
from scenes.base.puzzle_routes import ToPuzzleRush, ToRushPuzzle
from scenes.base.routes import Route
from scenes.base.scene import Scene
from scenes.language import _
from scenes.puzzles.paper_page import PaperPage
from scenes.puzzles.purposes import best_rush
from scenes.render import props, theme
from scenes.render.characters import Mood
from scenes.render.fonts import Face
from scenes.render.tabletop import paint_table
from scenes.sound import Sound
from scenes.ui.layout import Box, box_around, box_at
from scenes.ui.widgets import (
    LEFT,
    Action,
    Art,
    Lettering,
    Panel,
    Picture,
    Portrait,
    Slab,
    Text,
    Widget,
)

_STEPS = 14
"""How many puzzles the climb shows."""
_RED = PENS[Ink.RED].on_paper
_UNITS = 7
"""Sheet units to a layout unit, for the felt-pen lines."""


class RushPage(Scene):
    """Tells what a rush is, or how one went, beside the score to beat."""

    def __init__(self, context: Context, route: ToPuzzleRush) -> None:
        super().__init__(context)
        self._route, self._best = route, best_rush(context)
        self._is_record = (route.score or 0) > route.best_before
        if route.score is not None:
            context.play(Sound.WIN if self._is_record else Sound.TURN)

    def draw_under(self, surface: pygame.Surface) -> None:
        paint_table(surface)

    def panels(self) -> list[Panel]:
        screen, score = self.context.screen, self._route.score
        page = PaperPage.of(screen)
        inner = page.sheet.inset(40, 26)
        title, rest = inner.top(130, 20)
        heading = _("Three minutes")
        detail = _("They get harder. A skip costs {seconds} seconds.").format(seconds=SKIP_SECONDS)
        main = _("Start") if score is None else _("Play again")
        climb = rest.top(230)[1] if screen.portrait else inner
        widgets = (
            *page.widgets(screen.unit, heading, detail, main),
            Lettering(title, _("Puzzle rush"), 104, align=LEFT, tilt=3),
            *self._scores(rest.top(210)[0].left(rest.w if screen.portrait else rest.w * 0.44)[0]),
            *self._climb(climb, self._best if score is None else score),
        )
        return [Panel(screen.safe, widgets)]

    def _scores(self, box: Box) -> Iterator[Widget]:
        best = _("Tonight's best") if self.context.leaderboard else _("Your best")
        notes = [(best, self._best, theme.WHITE)]
        if (score := self._route.score) is not None:
            notes.insert(
                0, (_("A new best!") if self._is_record else _("Solved"), score, theme.NOTE)
            )
        for cell, (label, count, fill) in zip(box.grid(2, 1, 24), notes, strict=False):
            under, figure = cell.inset(14, 12).bottom(58, 0)
            sign, number = figure.centred(230, figure.h).left(90, 0)
            yield Slab(cell, fill, radius=8, depth=4)
            if fill == theme.NOTE:
                yield Art(sign, star(-1.4), (2, 2))
            else:
                yield Picture(sign.centred(sign.w, sign.w), props.crown)
            yield Text(number, str(count), 100, _RED, Face.SCORE)
            yield Text(under, label, 32, theme.DARK, Face.SKETCH)

    def _climb(self, box: Box, reached: int) -> Iterator[Widget]:
        """A dot for each puzzle, from the bottom left to the top right."""
        size = min(190, box.w / 6.5)
        room = box.inset(50, 44).top(size, 0)[1]
        dots = [_place(room, step) for step in range(_STEPS)]
        for number, (a, b) in enumerate(pairwise(dots), 2):
            yield _line(a, b, inked=number <= reached)
        for step, at in enumerate(dots):
            grade = difficulty_at(step) - 1
            if not step or difficulty_at(step - 1) <= grade:
                mood = Mood.GAPING if step < reached else Mood.CALM
                figure = box_at(
                    (at[0] - size * 0.12 * bool(step), at[1] - 40 - size / 2), size, size
                )
                yield Portrait(figure, list(Level)[grade], None, mood)
            look = Style(fill=_RED) if step < reached else Style(theme.DISABLED, 0.06, theme.TINT)
            colour, dot = theme.ON_INK if step < reached else theme.PENCIL, box_at(at, 70, 70)
            yield Art(dot, (Disc((0, 0), 1, look),), (2.1, 2.1))
            yield Text(dot, str(step + 1), 28, colour, Face.HEAVY)

    def act(self, action: Action) -> Route | None:
        back = self._route.back
        if action.name != "play":
            return back
        # The die seeds it, so that --seed repeats a rush as it repeats a game.
        chance = random.Random(str([self.context.die() for _throw in range(12)]))
        return ToRushPuzzle(Rush(chance, [number_for(self.context.today())]), back, self._best)


def _place(room: Box, step: int) -> Vector:
    share = step / (_STEPS - 1)
    rise = share**1.5 * 0.94 + 0.06 * (1 - step % 2) * (1 - share)
    return room.x + room.w * share, room.y + room.h * (1 - rise)


def _line(a: Vector, b: Vector, *, inked: bool) -> Art:
    box = box_around([a, b], 10)
    x, y = whole(((b[0] - a[0]) * _UNITS / 2, (b[1] - a[1]) * _UNITS / 2))
    pencil = (segment((-x, -y), (x, y), Style(theme.PENCIL, 20, opacity=0.7, dash=(50, 45))),)
    drawing = Link((-x, -y), (x, y), Ink.RED, 1).draw(1.2) if inked else pencil
    return Art(box, drawing, (box.w * _UNITS, box.h * _UNITS))
