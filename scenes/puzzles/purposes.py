"""Why a puzzle is being solved, and so its title, its ways out, and what it counts for."""

from datetime import date

from game.puzzles.codec import puzzle_line
from game.puzzles.library import number_for, puzzle_numbered
from game.puzzles.log import PuzzleLog
from game.puzzles.puzzle import Puzzle
from game.puzzles.rush import Rush
from scenes.base.context import Context
from scenes.base.puzzle_routes import ToPuzzleCalendar, ToPuzzleRush, ToRetry, ToRushPuzzle
from scenes.base.routes import Route
from scenes.language import _
from scenes.puzzles import words
from scenes.sound import Sound
from scenes.ui.widgets import Action
from scenes.words import streak_words

_COUNTDOWN = 5
"""The last seconds of a rush, which tick aloud."""


class Purpose:
    """A puzzle on its own, from a file or a link. The other purposes change some of this."""

    rush: Rush | None = None
    """The rush that it is part of. A rush has a clock in place of the cards, and gives no help."""
    idea = ""
    """The first hint, where it is not the one for the puzzle's theme."""

    def __init__(self, context: Context, puzzle: Puzzle, back: Route) -> None:
        self.context, self.puzzle, self.back = context, puzzle, back

    @property
    def title(self) -> str:
        number = self.puzzle.number
        return _("Puzzle {number}").format(number=number) if number else _("Puzzle")

    @property
    def praise(self) -> str:
        """A line for the board, once it is solved."""
        return words.theme_name(self.puzzle.theme) if self.puzzle.theme else ""

    @property
    def onward_label(self) -> str:
        """The label of the main button, once it is solved."""
        return _("Done")

    def others(self, *, solved: bool) -> list[tuple[str, str]]:
        """The names and labels of up to two buttons for the row under the cards."""
        if not solved:
            return [("watch", _("Solution"))] if self.puzzle.solution else []
        shares = self.context.allowed.share and self.puzzle.goal.lead is None
        return [("again", _("Try it again")), *[("share", _("Share"))] * shares]

    def solved(self) -> None:
        """Note that it has been solved."""

    def act(self, action: Action) -> Route | None:
        """Handle "leave", "onward", or one of the purpose's own buttons."""
        if action.name == "share":
            self.context.store.outlet.share_link(puzzle_line(self.puzzle))
        return self.back if action.name in ("leave", "onward") else None

    def tick(self, dt: float) -> Route | None:
        """Let `dt` seconds of solving pass."""
        return None


class Retry(Purpose):
    """A key turn of a review."""

    def __init__(self, context: Context, route: ToRetry) -> None:
        super().__init__(context, route.puzzle, route.back)
        self.idea = route.idea

    @property
    def title(self) -> str:
        return _("Try again")

    @property
    def praise(self) -> str:
        return _("That beats the turn that was played.")

    @property
    def onward_label(self) -> str:
        return _("Back to the review")


class Daily(Purpose):
    """The puzzle of one date. Solving it is noted in the person's progress."""

    def __init__(self, context: Context, day: date, back: Route) -> None:
        super().__init__(context, puzzle_numbered(number_for(day)), back)
        self._day = day

    @property
    def title(self) -> str:
        is_today = self._day == self.context.today()
        return _("Daily puzzle") if is_today else words.day_words(self._day)

    @property
    def praise(self) -> str:
        log = self.context.progress.profile.puzzles
        streak = log.streak(self.context.today()) if self._day in log.on_time else 0
        return f"{super().praise}  ·  {streak_words(streak)}" if streak else super().praise

    @property
    def onward_label(self) -> str:
        return _("Calendar")

    def others(self, *, solved: bool) -> list[tuple[str, str]]:
        return super().others(solved=solved) + [("calendar", _("Calendar"))] * (not solved)

    def solved(self) -> None:
        self.context.progress.change(puzzles=PuzzleLog.of_one(self._day, self.context.today()))

    def act(self, action: Action) -> Route | None:
        from_calendar = action.name == "leave" and self._day != self.context.today()
        if from_calendar or action.name in ("onward", "calendar"):
            return ToPuzzleCalendar(self.back, self._day)
        return super().act(action)


class InRush(Purpose):
    """The puzzle that a rush has reached. Each one that is solved is saved at once."""

    rush: Rush

    def __init__(self, context: Context, route: ToRushPuzzle) -> None:
        super().__init__(context, route.rush.puzzle, route.back)
        self.rush, self._route = route.rush, route

    @property
    def title(self) -> str:
        return _("Puzzle rush")

    def others(self, *, solved: bool) -> list[tuple[str, str]]:
        return []

    def solved(self) -> None:
        self.rush.solved()
        self.context.progress.change(puzzles=PuzzleLog(best_rush=self.rush.score))
        if self.context.leaderboard:
            self.context.leaderboard.note_rush(self.rush.score)

    def act(self, action: Action) -> Route | None:
        if action.name == "skip":
            self.rush.skip()
        return self._result if action.name == "leave" or self.rush.over else self._route

    def tick(self, dt: float) -> Route | None:
        before = self.rush.seconds
        self.rush.tick(dt)
        if self.rush.seconds < min(before, _COUNTDOWN + 1):
            self.context.play(Sound.TAP)
        return self._result if self.rush.over else None

    @property
    def _result(self) -> Route:
        return ToPuzzleRush(self.back, self.rush.score, self._route.best_before)
