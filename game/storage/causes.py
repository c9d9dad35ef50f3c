"""Why the system or the rules refused something, as phrases."""

from __future__ import annotations

import errno
from typing import TYPE_CHECKING

from game.phrase import Phrase

if TYPE_CHECKING:
    from pathlib import Path

    from game.match import IllegalMoveError
    from game.rules import Reason


def cause_of(error: Exception) -> str:
    """Why something failed, in a few words: a `Phrase`, so that a scene can translate it.

    In English they are the system's own words, without the file names that Python adds.
    """
    strerror = getattr(error, "strerror", None)
    if isinstance(words := strerror or next(iter(error.args), ""), Phrase):
        return words
    english = strerror or str(error)
    match code := getattr(error, "errno", None):
        case errno.ENOSPC | errno.EDQUOT | errno.EFBIG:
            return Phrase("there is no space left", english)
        case errno.EACCES | errno.EPERM:
            return Phrase("permission is denied", english)
        case errno.EROFS:
            return Phrase("the disk is read-only", english)
        case errno.ENOENT:
            return Phrase("there is no such file or folder", english)
        case errno.ENOTDIR | errno.EEXIST:
            return Phrase("a file is in the way", english)
        case errno.ENAMETOOLONG:
            return Phrase("the name is too long", english)
    name = errno.errorcode.get(code or 0, type(error).__name__)
    return Phrase("system error {name}", english, name=name)


def about_file(path: str | Path, cause: str) -> Phrase:
    """ "FILE: CAUSE", with a file name that is safe to print."""
    return Phrase("{file}: {cause}", file=printable(str(path)), cause=cause)


def printable(text: str) -> str:
    """Text from outside, with escapes for whatever could break a line or steer a terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def illegal_move(error: IllegalMoveError) -> Phrase:
    """Which move of a record is illegal, and why."""
    english, why = f"illegal move at {error}", _reason(error.refusal.reason)
    if not error.stroke:
        return Phrase("illegal roll in turn {turn}: {why}", english, turn=error.turn, why=why)
    return Phrase(
        "illegal move in turn {turn}, stroke {stroke}: {why}",
        english,
        turn=error.turn,
        stroke=error.stroke,
        why=why,
    )


def _reason(reason: Reason) -> Phrase:
    from game.rules import Reason

    return {
        Reason.TOO_SHORT: Phrase("too short"),
        Reason.TOO_LONG: Phrase("too long"),
        Reason.OFF_SHEET: Phrase("off the sheet"),
        Reason.TOO_CLOSE: Phrase("too close to a dot or a line"),
        Reason.OWN_LINE: Phrase("it crosses the player's own line"),
        Reason.CLOSED_SHAPE: Phrase("it touches a closed shape"),
        Reason.NOT_ENOUGH_LINES: Phrase("not enough lines"),
        Reason.GAME_OVER: Phrase("the game is over"),
        Reason.WRONG_ROLL: Phrase("the dice rule does not allow that roll"),
    }[reason]
