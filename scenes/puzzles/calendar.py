"""The calendar of daily puzzles. Days that are solved are inked, and a streak joins them up."""

from calendar import Calendar
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import pairwise

from game.picture.figures import Link
from game.picture.primitives import Disc, Style
from game.players import Ink, Level
from game.puzzles.library import WEEK, difficulty_on
from scenes.base.context import Context
from scenes.base.puzzle_routes import ToDailyPuzzle, ToPuzzleCalendar
from scenes.base.routes import Route
from scenes.base.tabletop_scene import TabletopScene
from scenes.input.events import Command
from scenes.language import _
from scenes.puzzles import words
from scenes.puzzles.paper_page import SOLVED, UNITS, numbered_dot, paper_page
from scenes.render import props, theme
from scenes.render.fonts import Face
from scenes.render.stars import gold_star
from scenes.ui.layout import TOUCH, Box, box_at
from scenes.ui.widgets import (
    LEFT,
    Action,
    Art,
    Button,
    Lettering,
    Look,
    Part,
    Picture,
    Portrait,
    Slab,
    Text,
    Widget,
)

_YEAR = timedelta(weeks=52)


class PuzzleCalendar(TabletopScene):
    """One month at a time, from a year back. A day that is still to come cannot be opened."""

    def __init__(self, context: Context, route: ToPuzzleCalendar) -> None:
        super().__init__(context)
        self._back, self.month = route.back, route.day.replace(day=1)
        self._log, self._today = context.progress.profile.puzzles, context.today()

    def widgets(self) -> tuple[Widget, ...]:
        screen = self.context.screen
        if self._today in self._log.days:
            heading, main = _("Today's is solved!"), _("Play another")
            detail = _("A new one comes tomorrow. Earlier days stay open.")
        else:
            heading = _("Today: {date}").format(date=words.day_words(self._today))
            detail, main = _("Easy on Monday, and hardest on Sunday"), _("Play")
        sheet, page = paper_page(screen, heading, detail, main)
        inner = sheet.inset(34, 22)
        if screen.portrait:
            margin, month = inner.top(270, 20)
        else:
            margin, month = inner.left(min(480, inner.w * 0.3), 40)
        return *page, *self._margin(margin), *self._month(month)

    def _margin(self, box: Box) -> Iterator[Widget]:
        """The title, the streak on a sticky note, and the totals."""
        if wide := box.w > box.h:
            title, rest = box.top(120, 10)
            note, totals = rest.left(rest.w * 0.52, 40)
        else:
            title, rest = box.top(150, 40)
            note, rest = rest.top(260, 40)
            totals, rest = rest.top(130, 30)
            yield Picture(rest.centred(min(400, rest.w), 60), props.felt_pen, (Ink.RED, -14))
        yield Lettering(title, _("Daily puzzle"), 92, align=LEFT if wide else 0.5, tilt=3)
        streak = self._log.streak(self._today)
        yield Slab(note, theme.NOTE, radius=8, depth=4)
        label, figure = note.inset(20, 12).bottom(note.h * 0.28, 0)
        figure = figure.centred(figure.h * (1 + 0.6 * len(str(streak))), figure.h)
        sign, number = figure.left(figure.h * 0.8, 0)
        yield Art(sign, gold_star(-1.4), (2, 2))
        yield Text(number, str(streak), int(figure.h * 0.8), theme.REFUSED, Face.SCORE)
        yield Text(label, _("Your streak"), 34, theme.DARK, Face.SKETCH)
        rows = (_("Longest streak"), self._log.best_streak), (_("Solved"), len(self._log.days))
        for row, (name, count) in zip(totals.grid(1, 2, 4), rows, strict=True):
            number, label = row.inset(12, 0).right(100)
            yield Text(label, name, 28, theme.PENCIL, align=LEFT)
            yield Text(number, str(count), 42, theme.DARK, Face.HEAVY, 1)

    def _month(self, box: Box) -> Iterator[Widget]:
        title, rest = box.top(TOUCH + 6, 8)
        earlier, name = title.centred(min(title.w, 640), title.h).left(TOUCH + 16)
        later, name = name.right(TOUCH + 16)
        yield Text(name, words.month_words(self.month), 44, theme.DARK, Face.SKETCH)
        for place, step, sign, key in (
            (earlier, -1, "back", Command.PREVIOUS),
            (later, 1, "next", Command.NEXT),
        ):
            turn, is_open = Action("month", step), self._is_open(self._month_after(step))
            yield Button(place, turn, icon=sign, enabled=is_open, shortcut=key, on_paper=True)
        heads, days = rest.top(min(170, rest.h * 0.19), 4)
        for weekday, cell in enumerate(heads.grid(WEEK, 1, 0)):
            under, figure = cell.bottom(34, 0)
            yield Portrait(figure, list(Level)[difficulty_on(weekday) - 1])
            yield Text(under, words.weekdays()[weekday], 26, theme.PENCIL)
        weeks = Calendar().monthdatescalendar(self.month.year, self.month.month)
        for row, week in zip(days.grid(1, len(weeks), 0), weeks, strict=True):
            cells = zip(row.grid(WEEK, 1, 0), week, strict=True)
            yield from self._week([each for each in cells if each[1].month == self.month.month])

    def _week(self, days: list[tuple[Box, date]]) -> Iterator[Widget]:
        for (cell, day), (_next, next_day) in pairwise(days):
            if {day, next_day} <= self._log.on_time:
                half = round(cell.w * UNITS / 2)
                line = Link((-half, 0), (half, 0), Ink.RED, 1).draw(1.2)
                between = cell._replace(x=cell.x + cell.w / 2)
                yield Art(between, line, (between.w * UNITS, between.h * UNITS))
        for cell, day in days:
            side = min(cell.w, cell.h, 124)
            place = box_at(cell.middle, side, side)
            face = tuple(self._day(place.inset(side * 0.1), day))
            if day <= self._today or day in self._log.days:
                yield Button(place.inset(2), Action("day", day), look=Look.BARE, face=face)
            else:
                yield from face

    def _day(self, box: Box, day: date) -> Iterator[Part]:
        look, colour = Style(theme.DISABLED, 0.05, theme.TINT), theme.DARK
        if day == self._today:
            halo = Disc((0, 0), 1, Style(fill=theme.MAIN, opacity=0.45))
            yield Art(box.inset(-box.w * 0.16), (halo,), (2, 2))
            look = Style(theme.DARK, 0.08, theme.MAIN)
        if day in self._log.days:
            look, colour = SOLVED
        elif day > self._today:
            look, colour = Style(theme.DISABLED, 0.04, dash=(0.14, 0.14)), theme.PENCIL
        yield from numbered_dot(box, day.day, 32, look, colour)
        if day in self._log.days:
            corner = box_at((box.x + box.w * 0.86, box.y + box.h * 0.84), 42, 42)
            yield Art(corner, gold_star(-1.4), (2.1, 2.1))

    def _month_after(self, months: int) -> date:
        return (self.month + timedelta(15 + 30 * months)).replace(day=1)

    def _is_open(self, month: date) -> bool:
        """Whether it lies in the last year, or between that and a day that is solved."""
        days = self._today - _YEAR, self._today, *self._log.days
        return min(days).replace(day=1) <= month <= max(days)

    def act(self, action: Action) -> Route | None:
        match action.name:
            case "month":
                self.month = self._month_after(action.value)
            case "day":
                return ToDailyPuzzle(self._back, action.value)
            case "play":
                return ToDailyPuzzle(self._back, self._log.latest_unsolved(self._today))
            case "leave":
                return self._back
        return None
