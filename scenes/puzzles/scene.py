"""A puzzle. It wraps the game's own drawing scene, and marks each try."""

from collections.abc import Iterable
from concurrent.futures import Future
from functools import partial

import pygame

from game.picture.primitives import Disc, Style
from game.puzzles.attempt import HINTS, Attempt, Standing
from game.puzzles.gestures import Gesture
from game.puzzles.retry import lead_after
from game.vectors import Vector
from game.workers import Worker
from scenes.base.cheer import cheer
from scenes.base.guided_scene import GuidedScene, onward_button
from scenes.base.routes import Route, Stay, ToPause, ToTable
from scenes.language import _
from scenes.puzzles import panels, words
from scenes.puzzles.purposes import Purpose
from scenes.puzzles.table import PuzzleTable
from scenes.render import theme
from scenes.sound import Sound
from scenes.turn_scene import open_turn_scene
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Panel, Widget

_LINGER, _ADMIRE, _RUSH_ON = 0.8, 2.4, 1.1
"""Seconds for which these stay up: a wrong try, the solution, and a solved puzzle of a rush."""
_BETWEEN_GESTURES = 0.3
_HALO = (
    Disc((0, 0), 270, Style(theme.MAIN, 110, opacity=0.85)),
    Disc((0, 0), 335, Style(theme.OCHRE, 24, dash=(90, 70))),
)
"""In sheet units: the second hint's ring round a place."""


class PuzzleScene(GuidedScene):
    """One puzzle, until it is solved or left. A wrong try is explained, and taken back."""

    def __init__(self, purpose: Purpose) -> None:
        self.purpose, self.attempt = purpose, Attempt(purpose.puzzle)
        super().__init__(purpose.context, PuzzleTable(purpose.context, self.attempt))
        self.solved = False
        self.fault = ""
        """Why the latest try was wrong, until more is drawn or help is taken."""
        self._watched = False
        self._showing: Gesture | None = None
        """The gesture of the solution that the ghost is making."""
        self._appraiser: Worker | None = None
        self._appraisal: Future[float] | None = None
        self._leaving: Route | None = None
        self._open_turn()

    def leave(self) -> None:
        if self._appraiser:
            self._appraiser.stop()

    # Tries

    def _open_turn(self) -> None:
        self.ghost = self._showing = self._appraisal = None
        self.solved = self.moves_focus = False
        self.turn = open_turn_scene(self.context, ToTable(self.table))

    def _start_over(self) -> None:
        self.cancel_cue()
        self.table.skip()
        if self.attempt.director.can_undo:
            self.context.play(Sound.UNDO)
        self.attempt.start_over()
        self._open_turn()

    def follow(self, route: Route | None) -> Route | None:
        if self.tries and self.tries.pop().outcomes:
            self.mark()
            # The key that drew the last line must not also leave the puzzle.
            return Stay() if self.solved else route
        return self.purpose.act(Action("leave")) if isinstance(route, ToPause) else route

    def mark(self, *, finished: bool = False) -> None:
        """Act on how the try stands. `finished` says that the player will draw no more."""
        self._act_on(self.attempt.mark(finished=finished))

    def _act_on(self, standing: Standing) -> None:
        self.fault = words.fault_words(standing, self.attempt) if standing.is_wrong else ""
        self._appraisal = None
        if standing.is_wrong:
            # A ring that falls short is nothing to celebrate.
            self.table.skip()
            self.context.play(Sound.REFUSE)
            self.after(_LINGER, self._start_over)
        elif standing is Standing.TO_APPRAISE:
            self._appraiser = self._appraiser or self.context.workers.heavy()
            strokes = tuple(self.match.turns[-1].strokes)
            self._appraisal = self._appraiser.run(partial(lead_after, self.attempt.puzzle, strokes))
        elif standing is Standing.SOLVED:
            self._celebrate()

    def _celebrate(self) -> None:
        self.solved, self.turn = True, None
        self.purpose.solved()
        drawn = [end for stroke in self.match.turns[-1].strokes for end in stroke]
        cheer(self.context, self.table, finale=not self.purpose.rush, around=drawn)
        if self.purpose.rush:
            self.after(_RUSH_ON, self._go_on)
        else:
            self.moves_focus = True

    def _go_on(self) -> None:
        self._leaving = self.purpose.act(Action("onward"))

    # The solution

    def _watch(self) -> None:
        self._start_over()
        self.fit()
        self.turn, self.fault, self._watched = None, "", True
        self._show(0)

    def _show(self, number: int) -> None:
        self._showing = self.attempt.gestures[number]
        ghost = self.summon_ghost(self._showing.path, _BETWEEN_GESTURES)
        self.after(_BETWEEN_GESTURES + ghost.lifts_after, partial(self._lift, number))

    def _lift(self, number: int) -> None:
        gestures = self.attempt.gestures
        self.table.celebrate(self.attempt.director.draw(*gestures[number].strokes))
        if number + 1 < len(gestures):
            self._show(number + 1)
        else:
            self._showing = None
            self.after(_ADMIRE, self._start_over)

    @property
    def ghost_path(self) -> list[Vector]:
        return [*map(self.table.pixel_of, self._showing.path)] if self._showing else []

    # What it shows

    def panels(self) -> list[Panel]:
        goal = _("Solved!") if self.solved else words.goal_words(self.attempt)
        grade, solved, wrong = self.attempt.puzzle.difficulty, self.solved, bool(self.fault)
        return [
            panels.side(self, self.purpose, solved=solved),
            panels.board(self.table.board, goal, self._remark, grade, solved=solved, wrong=wrong),
            *(self.turn.notes() if self.turn else ()),
        ]

    @property
    def _remark(self) -> str:
        if self.solved:
            return self.purpose.praise
        if self._appraisal:
            return _("Thinking…")
        if self.fault:
            return self.fault
        points, count = self.attempt.gained, self.attempt.puzzle.goal.points
        if self.turn and points and count:
            return _("So far: {points} of {count}").format(points=points, count=count)
        if self.attempt.hints or not self.turn:
            return self.purpose.idea or words.idea_words(self.attempt.idea)
        if self._watched:
            return _("Now draw it yourself.")
        return words.scoring_words(self.match.options.scoring)

    def buttons(self, box: Box) -> Iterable[Widget]:
        tally = self.turn.buttons(box) if self.turn else self.roll_and_lines_left()
        yield from (each for each in tally if not isinstance(each, Button))
        if not self.solved:
            yield from panels.while_solving(self, box, self.attempt, self.purpose)
        elif not self.purpose.rush:
            yield onward_button(box, "onward", self.purpose.onward_label)

    def draw_on_sheet(self, surface: pygame.Surface) -> None:
        if self.turn:
            for place in self.attempt.places if self.attempt.hints == HINTS else ():
                self.view.stamp(surface, _HALO, place)
            self.turn.draw_on_sheet(surface)

    # Input and time

    def act(self, action: Action) -> Route | None:
        match action.name:
            case "hint":
                self.attempt.hints += 1
                self.fault = ""
            case "watch":
                self._watch()
            case "check":
                self.mark(finished=True)
            case "start over" | "again":
                self._start_over()
            case "undo" if self.waiting:
                self._start_over()
            case "undo" if self.turn:
                self._appraisal = None
                return self.turn.act(action)
            case "fit":
                return super().act(action)
            case _:
                return self.purpose.act(action)
        return None

    @property
    def working(self) -> bool:
        return bool(self.purpose.rush or self._appraisal)

    def update(self, dt: float) -> Route | None:
        route, rush = super().update(dt), self.purpose.rush
        shown = rush and rush.seconds
        route = route or self._leaving or (None if self.solved else self.purpose.tick(dt))
        self.just_changed = shown != (rush and rush.seconds)
        if self._appraisal and self._appraisal.done():
            self._act_on(self.attempt.appraised(self._appraisal.result()))
            self.just_changed = True
        return route
