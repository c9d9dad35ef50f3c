"""The commands and flags, with their help and their checks."""

import argparse
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from game import __version__
from game.commands.errors import complain
from game.options import DiceRule, Mode, ScoringRule
from game.players import Level
from scenes.language import _

if TYPE_CHECKING:
    from datetime import date

_WINDOW_SIDES = range(600, 8193)
_GAME_COUNTS = range(1, 100_001)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, like every other complaint, without the usage above it."""
        sys.exit(complain(message))


def make_parser() -> argparse.ArgumentParser:
    """It complains of bad arguments in one line, and raises `SystemExit`."""
    # With no defaults, a flag counts whether it stands before `play` or after it.
    stored = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    stored.add_argument(
        "--data-dir", type=Path, metavar="DIR", help=_("where games and settings are kept")
    )
    windowed = _Parser(add_help=False, argument_default=argparse.SUPPRESS, parents=[stored])
    windowed.add_argument("--kiosk", action="store_true", help=_("lock the screen for guests"))
    windowed.add_argument("--fullscreen", action="store_true", help=_("fill the screen"))
    windowed.add_argument("--size", type=_size, metavar="WxH", help=_("the size of the window"))
    windowed.add_argument(
        "--display", type=_monitor, metavar="N", help=_("the monitor to open on, from 1")
    )
    windowed.add_argument("--seed", type=int, metavar="N", help=_("roll repeatable dice"))

    parser = _Parser(
        prog="hardscrabble",
        description=_("Roll, draw, close the ring. With no command, the menu opens."),
        parents=[windowed],
    )
    parser.add_argument("--version", action="version", version=f"hardscrabble {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    play = commands.add_parser(
        "play", parents=[windowed], help=_("go straight into a record, a puzzle or the saved game")
    )
    play.add_argument("record", nargs="?", type=Path, metavar="RECORD")
    check = commands.add_parser("check", help=_("replay records and print their verdicts"))
    check.add_argument("records", nargs="+", metavar="RECORD")
    check.add_argument("--json", action="store_true", help=_("print one JSON line for each file"))
    _add_suggest(commands.add_parser("suggest", help=_("finish the turns of records on stdin")))
    _add_match(commands.add_parser("match", help=_("hold a tournament of computer players")))
    puzzles = commands.add_parser("puzzles", help=_("print the puzzles, one on each line"))
    puzzles.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help=_("only that day's"))
    export = commands.add_parser("export", help=_("write a record's sheet and scores as a picture"))
    export.add_argument("record", type=Path, metavar="RECORD")
    export.add_argument("out", type=Path, metavar="OUT", help=_("a .svg or .png file"))
    commands.add_parser("reset-pin", parents=[stored], help=_("forget the kiosk's PIN"))
    return parser


def _add_suggest(suggest: argparse.ArgumentParser) -> None:
    _add_word(suggest, "--level", Level, _("how well to play (default: master)"), Level.MASTER)
    suggest.add_argument("--seed", type=int, default=0, metavar="N", help=_("vary the moves"))


def _add_match(match: argparse.ArgumentParser) -> None:
    entrants = [*map(str, Level), "baseline", "novice", "claimer", "hugger"]
    match.add_argument(
        "levels",
        nargs="+",
        type=str.lower,
        choices=entrants,
        metavar="LEVEL",
        help=", ".join(entrants),
    )
    match.add_argument(
        "--games", type=_games, default=24, metavar="N", help=_("how many to play (default: 24)")
    )
    _add_word(match, "--mode", Mode, _("what to play (default: quick)"), Mode.QUICK)
    _add_word(match, "--scoring", ScoringRule, _("instead of the mode's own"))
    _add_word(match, "--dice", DiceRule, _("instead of the mode's own"))
    match.add_argument("--seed", type=int, default=0, metavar="N", help=_("vary the dice"))


def _add_word(
    parser: argparse.ArgumentParser,
    flag: str,
    words: Iterable[str],
    purpose: str,
    default: str | None = None,
) -> None:
    choices = list(map(str, words))
    parser.add_argument(flag, type=str.lower, choices=choices, default=default, help=purpose)


def _games(text: str) -> int:
    if re.fullmatch(r"\d{1,6}", text) and int(text) in _GAME_COUNTS:
        return int(text)
    raise argparse.ArgumentTypeError(_("Give a whole number from 1 to 100000."))


def _date(text: str) -> "date":
    from datetime import date

    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(_("Give a real date, written like 2027-03-09.")) from None


def _monitor(text: str) -> int:
    if re.fullmatch(r"\d{1,6}", text) and int(text):
        return int(text)
    raise argparse.ArgumentTypeError(_("Give a monitor’s number. The first is 1."))


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text):
        size = int(found[1]), int(found[2])
        if max(size) >= 800 and all(side in _WINDOW_SIDES for side in size):
            return size
    problem = _("Write it like 1280x800: at least 800x600 or 600x800, and at most 8192 a side.")
    raise argparse.ArgumentTypeError(problem)
