"""A `Puzzle` as a line of JSON, and back: a record with one more key, "puzzle"."""

import json
from functools import partial
from pathlib import Path

from game.geometry import Stroke
from game.match import Match
from game.phrase import Phrase
from game.puzzles.puzzle import DIFFICULTIES, Goal, Puzzle, Theme
from game.record import Record
from game.sheet import Outcome
from game.storage import codec
from game.storage.document import Fields, RecordError, errors_about, parse, read_bytes, required
from game.storage.loading import replay_record
from game.storage.values import Keys, Reader, as_whole, as_word, each, good_values

_AMOUNTS = range(1_000_000)
_MOST_STROKES = 1000
_LABELS: dict[str, Reader] = {
    "number": partial(as_whole, subject="it", allowed=_AMOUNTS),
    "theme": partial(as_word, subject="it", kind=Theme),
    "difficulty": partial(as_whole, subject="it", allowed=DIFFICULTIES),
}
"""Keys that have no say in solving, so that a bad one is only left out."""


def puzzle_line(puzzle: Puzzle) -> str:
    """The puzzle as one line of JSON, without a line break. A goal's `lead` is not written."""
    goal: Fields = {"points": puzzle.goal.points}
    if puzzle.goal.cut:
        goal["cut"] = codec.stroke_rows(puzzle.goal.cut)
    labels = {key: getattr(puzzle, key) for key in _LABELS if getattr(puzzle, key)}
    extra = {"puzzle": labels | {"goal": goal, "solution": codec.stroke_rows(puzzle.solution)}}
    return json.dumps(json.loads(codec.dumps(puzzle.record)) | extra, separators=(",", ":"))


def read_puzzle(data: bytes | str) -> Puzzle:
    """The puzzle in this text. Raises `RecordError`, also for a record that is no puzzle."""
    fields = parse(data, codec.FORMAT, codec.VERSION)
    return _as_puzzle(required(fields, "puzzle"), codec.loads(data))


def read_game_or_puzzle(data: bytes | str) -> Match | Puzzle:
    """The puzzle in this text or, for a record that has no "puzzle", its game replayed.

    Raises `RecordError`, and for an illegal move its subclass `IllegalRecordError`.
    """
    record, puzzle = codec.loads(data), parse(data, codec.FORMAT, codec.VERSION).get("puzzle")
    return replay_record(record) if puzzle is None else _as_puzzle(puzzle, record)


def open_game_or_puzzle(path: str | Path) -> Match | Puzzle:
    """As `read_game_or_puzzle`, for a file. The error names the file and the cause."""
    with errors_about(path):
        return read_game_or_puzzle(read_bytes(path))


def _as_puzzle(value: object, record: Record) -> Puzzle:
    keys = Keys(value, '"puzzle"')
    asked, labels = keys.part("goal"), good_values(value, _LABELS)
    goal = Goal(asked.count("points", _AMOUNTS), _strokes(asked, "cut"))
    puzzle = Puzzle(record, goal, _strokes(keys, "solution"), **labels)
    _check(puzzle, replay_record(record))
    return puzzle


def _check(puzzle: Puzzle, match: Match) -> None:
    goal, dots = puzzle.goal, match.sheet.dots
    if match.over or not match.turn or match.turn.gestures:
        raise RecordError(Phrase("a puzzle must end in an open turn with no strokes"))
    if not all(
        a in dots and b in dots[a].lines and dots[a].owner != match.seat for a, b in goal.cut
    ):
        raise RecordError(Phrase('"cut" must list only lines that a rival has drawn'))
    if goal.is_met_by(match, ()):
        raise RecordError(Phrase("the puzzle's goal is met before anything is drawn"))
    with match.trying(puzzle.solution) as verdicts:
        legal = all(isinstance(verdict, Outcome) for verdict in verdicts)
    if puzzle.solution and not (legal and goal.is_met_by(match, puzzle.solution)):
        raise RecordError(Phrase('"solution" does not solve the puzzle'))


def _strokes(keys: Keys, key: str) -> tuple[Stroke, ...]:
    listed = keys.listed(key, [])
    with errors_about(f'"{key}"'):
        as_whole(len(listed), Phrase("the number of strokes"), range(_MOST_STROKES + 1))
        return each(Phrase("stroke"), listed, codec.as_stroke)
