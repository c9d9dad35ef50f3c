"""`hardscrabble check`: replay records and give a verdict on each."""

import json
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, TextIO

from game.commands.errors import make_lenient
from game.match import IllegalMoveError, Match
from game.players import inks_of
from game.storage.causes import illegal_move
from game.storage.codec import RecordError, read_record
from game.storage.loading import printable

_LONGEST_NAME = 80


class Status(IntEnum):
    """The verdict on one file, as an exit code."""

    LEGAL = 0
    ILLEGAL = 1
    UNREADABLE = 2


class _Report(NamedTuple):
    status: Status
    text: str
    fields: dict[str, object]


def check(paths: Sequence[str], as_json: bool, out: TextIO) -> int:
    """Print one line for each file, and return the exit code: the highest `Status`.

    `out` is set to escape what its encoding lacks. Raises `OSError` if it cannot be written.
    """
    make_lenient(out)
    worst = Status.LEGAL
    for path in paths:
        report = _report(path)
        worst = max(worst, report.status)
        if as_json:
            line = json.dumps({"file": path} | report.fields)
        else:
            line = printable(f"{path}: {report.text}")
        print(line, file=out, flush=True)
    return int(worst)


def _report(path: str) -> _Report:
    try:
        match = Match.replay(read_record(path))
    except RecordError as error:
        return _Report(Status.UNREADABLE, str(error), {"error": str(error)})
    except IllegalMoveError as error:
        move = {"turn": error.turn, "stroke": error.stroke, "reason": error.refusal.reason}
        return _Report(Status.ILLEGAL, illegal_move(error), {"legal": False, **move})
    shapes = [
        {"owner": shape.owner, "dots": len(shape.ring), "live": shape.live, "points": shape.points}
        for shape in match.sheet.shapes
    ]
    standing = {"over": match.over, "scores": match.scores, "winners": match.winners}
    return _Report(Status.LEGAL, _summary(match), {"legal": True, **standing, "shapes": shapes})


def _summary(match: Match) -> str:
    inks = inks_of(match.players)
    seats = zip(match.players, inks, strict=True)
    names = [_shortened(player.name) or ink.title() for player, ink in seats]
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, match.scores, strict=True))
    winners = " and ".join(names[seat] for seat in match.winners)
    return f"legal, {f'won by {winners}' if match.over else 'unfinished'} ({scores})"


def _shortened(name: str) -> str:
    """A name of megabytes would scroll every other verdict off the screen."""
    return name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME] + "..."
