"""`hardscrabble suggest`: finish the open turn of each record on standard input."""

import json
from collections.abc import Iterator
from typing import BinaryIO, TextIO

from game.commands.errors import InputError
from game.computer.player import choose
from game.match import IllegalMoveError, Match
from game.players import Level
from game.storage.causes import illegal_move
from game.storage.codec import RecordError, loads
from game.storage.document import MAX_BYTES


def suggest(level: Level, seed: int, records: BinaryIO, out: TextIO) -> int:
    """Answer each record, one to a line, with a line of JSON as soon as it is known.

    The answer holds "strokes", or an "error" for a record that cannot be played on. Returns the
    exit code, which is always 0. Raises `InputError` if `records` cannot be read, and another
    `OSError` if `out` cannot be written.
    """
    for line in _lines(records):
        print(json.dumps(_answer(line, level, seed)), file=out, flush=True)
    return 0


def _answer(line: bytes, level: Level, seed: int) -> dict[str, object]:
    try:
        match = Match.replay(loads(line))
    except RecordError as error:
        return {"error": str(error)}
    except IllegalMoveError as error:
        return {"error": illegal_move(error)}
    if match.over:
        return {"error": "the game is over"}
    if match.turn is None:
        return {"error": 'the last turn must be open: give it a roll and "open": true'}
    return {"strokes": [[*start, *end] for start, end in choose(match, level, seed)]}


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line, cut off just past the size limit so that an endless one cannot fill the memory."""
    try:
        while line := stream.readline(MAX_BYTES + 1):
            rest = line
            while rest and not rest.endswith(b"\n"):
                rest = stream.readline(MAX_BYTES)
            yield line
    except OSError as error:
        raise InputError(*error.args) from error
