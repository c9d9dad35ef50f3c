"""From a file to a match, with one line for the user when that fails."""

from pathlib import Path

from game.match import IllegalMoveError, Match
from game.storage.codec import RecordError, read_record


class IllegalRecordError(RecordError):
    """A record that is well formed, and breaks a rule."""


def open_match(path: str | Path) -> Match:
    """Replay a record. Raises a `RecordError` that names the file and the cause."""
    try:
        return replay_file(path)
    except RecordError as error:
        raise type(error)(f"{printable(str(path))}: {error}") from None


def replay_file(path: str | Path) -> Match:
    """The same, with the cause alone."""
    try:
        return Match.replay(read_record(path))
    except IllegalMoveError as error:
        raise IllegalRecordError(f"illegal move at {error}") from None


def printable(text: str) -> str:
    """Text from outside, with escapes for whatever could break a line or steer a terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
