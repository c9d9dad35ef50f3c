"""The kiosk as a process of its own, with its real window."""

import os
import signal
import time
import weakref
from unittest.mock import patch

import pytest

from game.storage.codec import dumps
from scenes.cli import main
from scenes.render.fonts import Face
from tests.kiosk import set_pin, with_a_triangle, won_by_the_first
from tests.proofs.folder import assert_counted_once
from tests.proofs.live import in_a_process, run_live


@pytest.fixture
def folder(tmp_path):
    set_pin(tmp_path)
    game = with_a_triangle("Ana", "Bo", rounds=5)
    game.roll(4)
    (tmp_path / "current.json").write_text(dumps(game.record()))
    return tmp_path


def succeeds(function, *arguments):
    with in_a_process(function, *arguments) as game:
        errors = game.communicate(timeout=120)[1]
        assert (game.returncode, errors) == (0, "")


def be_terminated_while_saving(folder, record):
    def fsync(_):
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(0.1)

    with patch("os.fsync", fsync):
        raise SystemExit(main(["play", record, "--kiosk", "--data-dir", folder]))


@pytest.mark.skipif(os.name != "posix", reason="only POSIX can ask a process to end")
def test_sigterm_finishes_the_save_and_exits(folder):
    record = (folder / "current.json").rename(folder / "record.json")
    succeeds(be_terminated_while_saving, folder, record)
    assert (folder / "current.json").read_bytes() == record.read_bytes()


def sleep_and_leave(folder):
    def script(stage):
        before = stage.context.input.time
        stage.display.frame(stage.app, 0.25, slept=True)
        assert stage.context.input.time == before
        stage.wait(1)
        table, font = weakref.ref(stage.table), stage.context.brush.type.font
        odd_size = font(Face.BOLD, 333)
        stage.press_each("pause", "leave")
        assert table() is None
        assert font(Face.BOLD, 333) is not odd_size

    run_live(folder, script, "--kiosk")


def test_a_sleep_takes_no_time_and_a_table_that_is_left_is_freed_with_its_fonts(folder):
    succeeds(sleep_and_leave, folder)


def test_a_game_that_a_kill_left_finished_is_counted_at_the_next_start(launch, tmp_path):
    set_pin(tmp_path / "data")
    (tmp_path / "data" / "current.json").write_text(dumps(won_by_the_first("Ana", "Bo").record()))
    assert launch(locked=True).showing == "Attract"
    assert assert_counted_once(tmp_path / "data") == 1
