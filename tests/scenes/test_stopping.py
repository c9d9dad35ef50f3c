"""Ctrl+C and SIGTERM end the real command, whatever it is waiting for, and lose no save.

Each wait here would last for ever, so a test needs no stopwatch.
"""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from textwrap import dedent

import pytest

from game.options import A5, Options
from game.storage.codec import dumps
from tests.games import random_match
from tests.scenes.positions import LINE, position
from tests.waiting import eventually

ROOT = Path(__file__).parents[2]
FINISHED = random_match(1, options=Options(A5, rounds=2))
pytestmark = pytest.mark.skipif(os.name != "posix", reason="only POSIX can ask a process to end")
either_signal = pytest.mark.parametrize(
    ("number", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 0)], ids=["Ctrl+C", "SIGTERM"]
)

SCRIPT = """
import os, signal, sys, threading, time
from pathlib import Path
from scenes.cli import main

def ready():
    Path("ready").touch()

def for_ever(*_):
    ready()
    while True:
        sum(range(1000))

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
{setup}
    sys.exit(main())
"""


@pytest.fixture
def start(tmp_path):
    """Starts the command after some code, and returns it once that has called `ready`."""
    started = []

    def start(setup, *arguments, match=None):
        body = "".join(f"    {line}\n" for line in dedent(setup).splitlines())
        (tmp_path / "script.py").write_text(SCRIPT.format(setup=body))
        match = match or position(rolled=4, drawn=[LINE])
        (tmp_path / "game.json").write_text(dumps(match.record()))
        game = subprocess.Popen(
            [sys.executable, "script.py", *(arguments or ["play", "game.json", "--data-dir", "."])],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(ROOT), "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
            stderr=subprocess.PIPE,
            text=True,
            process_group=0,
        )
        started.append(game)
        eventually(lambda: (tmp_path / "ready").exists() or game.poll() is not None)
        return game

    yield start
    for game in started:
        with suppress(ProcessLookupError):
            os.killpg(game.pid, signal.SIGKILL)
        game.communicate()


def ending(game, number):
    """The exit code and the standard error, which is closed only once every worker has gone."""
    game.send_signal(number)
    errors = game.communicate(timeout=60)[1]
    return game.returncode, errors


def saved_strokes(folder):
    return json.loads((folder / "current.json").read_text())["turns"][-1]["strokes"]


@either_signal
def test_an_analysis_is_not_waited_for(start, number, code):
    setup = """
        import game.review.analysis
        game.review.analysis._verdicts = for_ever
    """
    assert ending(start(setup, match=FINISHED), number) == (code, "")


def test_an_error_in_a_frame_does_not_wait_for_an_analysis_either(start):
    setup = """
        import game.review.analysis
        from scenes.shell.app import App
        game.review.analysis._verdicts = for_ever
        App.rests = lambda *_: Path("ready").exists() and 1 / 0
    """
    game = start(setup, match=FINISHED)
    assert "ZeroDivisionError" in game.communicate(timeout=60)[1]


@either_signal
@pytest.mark.parametrize("kiosk", [[], ["--kiosk"]], ids=["at home", "at a kiosk"])
def test_a_long_frame_is_cut_short(start, tmp_path, number, code, kiosk):
    setup = """
        from scenes.shell.app import App
        App.draw = for_ever
    """
    game = start(setup, "play", "game.json", "--data-dir", ".", *kiosk)
    assert ending(game, number) == (code, "")
    assert len(saved_strokes(tmp_path)) == 1


@either_signal
def test_a_record_that_is_slow_to_open_is_given_up(start, number, code):
    setup = """
        import game.puzzles.codec
        game.puzzles.codec.open_game_or_puzzle = for_ever
    """
    assert ending(start(setup), number) == (code, "")


def test_a_picture_that_is_being_saved_is_given_up(start):
    setup = """
        from scenes.base.routes import ToPicture
        from scenes.pages import picture
        from scenes.shell.app import App
        from scenes.ui.widgets import Action
        picture._encoded, picture._PATIENCE = for_ever, 3600

        def save_a_picture(app, match):
            app.manager.go(ToPicture(match))
            app.manager.top.act(Action("save", ".png"))

        App.play = save_a_picture
    """
    assert ending(start(setup), signal.SIGTERM) == (0, "")


def test_a_thread_that_cannot_be_stopped_is_left_behind(start, tmp_path):
    setup = """
        from game.workers import ThreadWorker
        from scenes.shell.app import App
        worker = ThreadWorker()
        App.close = lambda _: worker.stop()

        def work():
            while not Path("current.json").exists():
                time.sleep(0.02)
            ready()
            threading.Event().wait()

        worker.run(work)
    """
    assert ending(start(setup), signal.SIGTERM) == (0, "")


@either_signal
def test_a_slow_save_is_finished_through_any_number_of_signals(start, tmp_path, number, code):
    setup = f"""
        from game.storage.store import Store
        close, closing = Store.close, threading.Event()
        Store.close = lambda store: (closing.set(), close(store))

        def slow_fsync(_):
            ready()
            if not closing.is_set():
                closing.wait()
                for _ in range(8):
                    os.kill(os.getpid(), {number})
                    time.sleep(0.2)

        os.fsync = slow_fsync
    """
    assert ending(start(setup), number) == (code, "")
    assert len(saved_strokes(tmp_path)) == 1
