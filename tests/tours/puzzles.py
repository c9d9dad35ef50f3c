"""The daily puzzle with its hints and its calendar, a rush, and each kind of goal."""

from datetime import date, timedelta

from game.puzzles.library import puzzle_lines, puzzle_numbered
from game.puzzles.log import PuzzleLog
from game.puzzles.puzzle import Theme
from scenes.base.puzzle_routes import ToDailyPuzzle, ToPuzzleRush
from scenes.base.routes import ToMenu

TODAY = date(2027, 9, 22)


def _first(theme):
    lines = enumerate(puzzle_lines(), 1)
    return puzzle_numbered(next(number for number, line in lines if f'"{theme}"' in line))


def tour(stage, count):
    stage.context.today = lambda: TODAY
    days = frozenset(TODAY - timedelta(back) for back in (1, 2, 3, 4, 5, 6, 9, 10, 13, 17, 18))
    stage.context.progress.change(puzzles=PuzzleLog(days, 7, frozenset([TODAY - timedelta(13)])))
    stage.app.manager.go(ToDailyPuzzle(ToMenu()))
    stage.wait(0.7)
    yield "daily"
    stage.press("calendar")
    yield "calendar"
    stage.press("play")
    stage.press_each("hint", "hint")
    yield "hints"
    stage.press("watch")
    stage.wait(0.5)
    yield "solution"
    stage.wait(12, 0.5)
    _ink_the_solution(stage)
    yield "solved"
    stage.press("onward")
    yield "calendar-solved"

    for theme in Theme:
        stage.open(_first(theme))
        stage.press("hint")
        yield theme
    stage.open(_first(Theme.JOIN))
    stage.table.director.draw(
        *[stage.scene.attempt.gestures[0].strokes[0]] * stage.match.lines_left
    )
    stage.scene.mark()
    yield "wrong-try"

    stage.app.manager.go(ToPuzzleRush(ToMenu()))
    stage.wait(0.7)
    yield "rush-start"
    stage.press("play")
    for _ in range(8):
        _ink_the_solution(stage)
        stage.wait(1.2, 0.6)
    yield "rush"
    stage.wait(200, 50)
    yield "rush-over"
    stage.press("leave")


def _ink_the_solution(stage):
    """Solve it without a finger, for which a small window would have to be zoomed."""
    stage.table.celebrate(stage.table.director.draw(*stage.scene.attempt.puzzle.solution))
    stage.scene.mark()
    stage.wait(0.5 if stage.scene.purpose.rush else 5, 0.5)
