"""The page before and after a rush: a climb past the five characters, inked as far as it got."""

import random
from collections.abc import Iterator
from functools import lru_cache

from game.geometry import Point, edges
from game.picture.colouring import coloured_in
from game.picture.figures import Link
from game.picture.inks import PENS, blend
from game.picture.primitives import Drawing, Path, Style
from game.players import Ink, Level
from game.puzzles.library import number_for
from game.puzzles.rush import SKIP_SECONDS, Rush, difficulty_at
from game.vectors import Vector, whole
from scenes.base.context import Context
from scenes.base.puzzle_routes import ToPuzzleRush, ToRushPuzzle
from scenes.base.routes import Route
from scenes.base.tabletop_scene import TabletopScene
from scenes.language import _
from scenes.puzzles.paper_page import SOLVED, UNITS, numbered_dot, paper_page
from scenes.render import props, theme
from scenes.render.characters import Mood
from scenes.render.fonts import Face
from scenes.render.stars import gold_star
from scenes.sound import Sound
from scenes.ui.layout import Box, box_around, box_at
from scenes.ui.widgets import (
    LEFT,
    Action,
    Art,
    Lettering,
    Picture,
    Portrait,
    Slab,
    Text,
    Widget,
)

_FOOT = 70
"""How far the first dot lies above the foot of the hill."""
_STEPS = 14
"""How many puzzles the climb shows."""
_UNSOLVED = Style(theme.DISABLED, 0.06, theme.WHITE), theme.PENCIL


class RushPage(TabletopScene):
    """Tells what a rush is, or how one went, beside the score to beat."""

    def __init__(self, context: Context, route: ToPuzzleRush) -> None:
        super().__init__(context)
        self._route = route
        scores = (
            context.leaderboard.night if context.leaderboard else context.progress.profile.puzzles
        )
        self._best = scores.best_rush
        """The score to beat: tonight's at a kiosk, and elsewhere the person's own."""
        self._is_record = (route.score or 0) > route.best_before
        if route.score is not None:
            context.play(Sound.WIN if self._is_record else Sound.TURN)

    def widgets(self) -> tuple[Widget, ...]:
        screen, score = self.context.screen, self._route.score
        detail = _("They get harder. A skip costs {seconds} seconds.").format(seconds=SKIP_SECONDS)
        main = _("Start") if score is None else _("Play again")
        sheet, page = paper_page(screen, _("Three minutes"), detail, main)
        inner = sheet.inset(40, 26)
        title, rest = inner.top(130, 20)
        climb = rest.top(230)[1] if screen.portrait else inner
        return (
            *page,
            Lettering(title, _("Puzzle rush"), 104, align=LEFT, tilt=3),
            *self._scores(rest.top(190)[0].left(rest.w if screen.portrait else rest.w * 0.44)[0]),
            *self._climb(climb, self._best if score is None else score),
        )

    def _scores(self, box: Box) -> Iterator[Widget]:
        best = _("Tonight's best") if self.context.leaderboard else _("Your best")
        notes = [(best, self._best, theme.WHITE)]
        if (score := self._route.score) is not None:
            result = _("A new best!") if self._is_record else _("Solved")
            notes.insert(0, (result, score, theme.NOTE))
        for cell, (label, count, fill) in zip(box.grid(2, 1, 24), notes, strict=False):
            under, figure = cell.inset(14, 12).bottom(58, 0)
            sign, number = figure.centred(230, figure.h).left(90, 0)
            yield Slab(cell, fill, radius=8, depth=4)
            if fill == theme.NOTE:
                yield Art(sign, gold_star(-1.4), (2, 2))
            else:
                yield Picture(sign.centred(sign.w, sign.w), props.crown)
            yield Text(number, str(count), 100, theme.REFUSED, Face.SCORE)
            yield Text(under, label, 32, theme.DARK, Face.SKETCH)

    def _climb(self, box: Box, reached: int) -> Iterator[Widget]:
        """A dot for each puzzle, from the bottom left to the top right."""
        size = min(190, box.w / 6.5)
        room = box.inset(50, 0).top(size + 50, 0)[1].bottom(_FOOT, 0)[1]
        dots = [_place(room, step) for step in range(_STEPS)]
        ground = box_around([*dots, (room.x, box.y + box.h)], 0)
        yield _hill(ground, tuple(dots), reached)
        for step, at in enumerate(dots):
            difficulty = difficulty_at(step)
            if not step or difficulty > difficulty_at(step - 1):
                mood = Mood.GAPING if step < reached else Mood.CALM
                middle = at[0] - size * 0.2 * bool(step), at[1] - 46 - size / 2
                yield Portrait(box_at(middle, size, size), list(Level)[difficulty - 1], None, mood)
            look, colour = SOLVED if step < reached else _UNSOLVED
            yield from numbered_dot(box_at(at, 70, 70), step + 1, 28, look, colour)

    def act(self, action: Action) -> Route | None:
        back = self._route.back
        if action.name != "play":
            return back
        # The die seeds it, so that --seed repeats a rush as it repeats a game.
        chance = random.Random(str([self.context.die() for _throw in range(12)]))
        return ToRushPuzzle(Rush(chance, [number_for(self.context.today())]), back, self._best)


def _place(room: Box, step: int) -> Vector:
    share = step / (_STEPS - 1)
    rise = share**2.1 * 0.96 + 0.04 * (1 - step % 2) * (1 - share)
    return room.x + room.w * share, room.y + room.h * (1 - rise)


@lru_cache(2)
def _hill(box: Box, dots: tuple[Vector, ...], reached: int) -> Art:
    """The ground under the dots, in pencil, and inked and coloured in as far as was `reached`."""
    (x, y), foot = box.middle, round(box.h / 2 * UNITS)
    tops = [whole(((at[0] - x) * UNITS, (at[1] - y) * UNITS)) for at in dots]

    def under(corners: list[Point]) -> tuple[Point, ...]:
        return *corners, (corners[-1][0], foot), (corners[0][0], foot)

    pale = blend(PENS[Ink.AMBER].on_card, theme.PAPER, 0.25)
    pencil = Style(theme.PENCIL, 20, opacity=0.7, dash=(70, 60))
    drawing: Drawing = (
        Path((under(tops),), Style(fill=pale), closed=True),
        Path((tuple(tops),), pencil),
    )
    if reached > 1:
        ring = under(tops[:reached])
        drawing += (
            Path((ring,), Style(fill=theme.PAPER), closed=True),
            *coloured_in(ring, Ink.RED, 1),
        )
        for a, b in edges(ring):
            drawing += Link(a, b, Ink.RED, 1).draw(1.2)
    return Art(box, drawing, (box.w * UNITS, box.h * UNITS))
