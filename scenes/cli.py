"""The entry point, for `main.py` and the installed command. Only a window loads pygame."""

import argparse
import gc
import os
import signal
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from game.commands.errors import (
    InputError,
    complain,
    drop_unwritten,
    prepare_streams,
    reader_has_gone,
)
from game.options import SEAT_COUNTS, Mode
from game.players import Level
from scenes.arguments import make_parser
from scenes.language import _

if TYPE_CHECKING:
    from scenes.shell.stopping import StopSignals

_INTERRUPTED, _PIPE_CLOSED = 130, 141
"""Exit codes: 128 and the number of the signal, as a shell gives them."""
_OPENING = 0.3
"""Seconds after Ctrl+C or SIGTERM for a step of the start that is under way."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command that the arguments name, by default `sys.argv`, and return the exit code.

    Bad arguments, `--help` and `--version` raise `SystemExit`.
    """
    if getattr(sys, "frozen", False):
        # A packaged game starts its thinking process by running itself again.
        import multiprocessing

        multiprocessing.freeze_support()
    prepare_streams()
    try:
        return _run(arguments)
    except KeyboardInterrupt:
        return _INTERRUPTED
    finally:
        drop_unwritten()


def _run(arguments: Sequence[str] | None) -> int:
    try:
        try:
            options = make_parser().parse_args(arguments)
            if options.command not in (None, "play"):
                return _command(options)
        finally:
            sys.stdout.flush()
    except OSError as error:
        return _stream_failed(error)
    return _play(options)


def _stream_failed(error: OSError) -> int:
    from scenes.words import why

    if isinstance(error, InputError):
        return complain(_("The input could not be read: {cause}").format(cause=why(error)))
    if reader_has_gone(error):
        return _PIPE_CLOSED
    return complain(_("The output could not be written: {cause}").format(cause=why(error)))


def _command(options: argparse.Namespace) -> int:
    """Run a command that has no window. Each reports the faults of its own files itself."""
    if options.command == "check":
        from game.commands.check import check

        return check(options.records, options.json, sys.stdout)
    if options.command == "suggest":
        from game.commands.suggest import suggest

        return suggest(Level(options.level), options.seed, sys.stdin.buffer, sys.stdout)
    if options.command == "puzzles":
        from game.commands.puzzles import puzzles

        return puzzles(options.date, sys.stdout)
    if options.command == "export":
        from scenes.export import export

        return export(options.record, options.out)
    if options.command == "match":
        return _match(options)
    return _reset_pin(options)


def _match(options: argparse.Namespace) -> int:
    from game.commands.tournament import tournament

    if len(options.levels) not in SEAT_COUNTS:
        return complain(_("A match needs 2 to 8 levels, one for each player."))
    rules = Mode(options.mode).options(len(options.levels))
    scoring, dice = options.scoring or rules.scoring, options.dice or rules.dice
    rules = replace(rules, scoring=scoring, dice=dice)
    return tournament(options.levels, rules, options.games, options.seed, sys.stdout)


def _reset_pin(options: argparse.Namespace) -> int:
    from game.commands.reset_pin import reset_pin
    from game.storage.loading import printable
    from game.storage.store import default_folder
    from scenes.words import why

    folder = vars(options).get("data_dir") or default_folder()
    place = printable(str(folder))
    try:
        was_set = reset_pin(folder)
    except OSError as error:
        words = _("The PIN in {folder} could not be reset: {cause}")
        return complain(words.format(folder=place, cause=why(error)), 1)
    if was_set:
        print(_("The PIN is forgotten. The kiosk will ask for a new one."))
    else:
        print(_("No PIN is set in {folder}.").format(folder=place))
    return 0


def _play(options: argparse.Namespace) -> int:
    from scenes.shell.stopping import StopSignals

    # Starting up makes many objects and no garbage. `Display.settle_in` turns this back on.
    gc.disable()
    with StopSignals() as signals:
        code = _open_window(options, signals)
    code = _INTERRUPTED if signals.received == signal.SIGINT else code
    signals.exit_if_stuck(code)
    return code


def _open_window(options: argparse.Namespace, signals: "StopSignals") -> int:
    from game.dice import fair_die
    from game.storage.document import RecordError
    from game.storage.store import Store, default_folder
    from scenes.words import why

    given = vars(options).get
    record, opened = given("record"), None
    if record:
        try:
            with signals.within(_OPENING):
                from game.puzzles.codec import open_game_or_puzzle

                opened = open_game_or_puzzle(record)
        except RecordError as error:
            return complain(why(error))
    if signals.received:
        return 0

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from scenes.input.monitors import Monitors
    from scenes.shell.app import App
    from scenes.shell.window import Display, NoDisplayError

    try:
        display = Display(signals)
    except NoDisplayError as error:
        return complain(str(error))
    if given("display", 1) > (last := Monitors().count):
        words = _("There is no monitor {number}. The highest number for --display is {count}.")
        return complain(words.format(number=options.display, count=last))
    with Store(given("data_dir") or default_folder(), keep_off=record) as store:
        die, app = fair_die(given("seed")), None
        with signals.within(_OPENING):
            fullscreen, kiosk = given("fullscreen", False), given("kiosk", False)
            app = App(store, die, fullscreen=fullscreen, kiosk=kiosk)
            app.context.input.monitors.asked_for = given("display")
            display.open(app, given("size"))
            if options.command == "play":
                app.play(opened)
        if app and signals.received:
            display.close(app)
        elif app:
            display.run(app)
    if store.failing:
        return complain(_("Could not save to {folder}.").format(folder=store.folder), 1)
    return 0
