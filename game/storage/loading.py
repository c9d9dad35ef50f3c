"""From a file to a match, with one line for the user when that fails."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import cast

from game.match import IllegalMoveError, Match
from game.record import Record, Turn
from game.storage.causes import about_file, cause_of, illegal_move, printable
from game.storage.codec import read_record
from game.storage.document import RecordError, errors_about

__all__ = [
    "IllegalRecordError",
    "about_file",
    "cause_of",
    "open_match",
    "printable",
    "replay_file",
    "replay_record",
]


class IllegalRecordError(RecordError):
    """A record that is well formed, and breaks a rule."""


def open_match(path: str | Path) -> Match:
    """Replay a record. Raises a `RecordError` that names the file and the cause."""
    with errors_about(path):
        return replay_file(path)


def replay_file(path: str | Path, abandoned: Callable[[], bool] = lambda: False) -> Match:
    """As `open_match`, but the error gives the cause without the file's name.

    `abandoned` is asked before each turn, and a True ends the replay with a `RecordError` too.
    An illegal move raises its subclass `IllegalRecordError`.
    """
    return replay_record(read_record(path), abandoned)


def replay_record(record: Record, abandoned: Callable[[], bool] = lambda: False) -> Match:
    """As `replay_file`, for what has been read. Raises `RecordError` or `IllegalRecordError`."""

    def wanted(turn: Turn) -> Turn:
        if abandoned():
            raise RecordError("it is no longer wanted")
        return turn

    # `replay` only loops over the turns, so they can be handed to it one by one.
    turns = cast("tuple[Turn, ...]", map(wanted, record.turns))
    try:
        return Match.replay(replace(record, turns=turns))
    except IllegalMoveError as error:
        raise IllegalRecordError(illegal_move(error)) from None
