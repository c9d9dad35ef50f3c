"""Each proof at a size that takes seconds. The monkey's is tests/scenes/test_monkey.py."""

import platform
import subprocess
import sys

import pytest

from tests.proofs.archive import FEW, furnished, visit
from tests.proofs.live import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the proofs need Linux")


def proof(*arguments):
    command = [sys.executable, "-m", "tests.proofs", *arguments]
    result = subprocess.run(
        command, cwd=ROOT, capture_output=True, text=True, check=False, timeout=600
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_games_in_a_row_leave_nothing_over():
    assert "2 games" in proof("soak", "--games", "2")


def test_every_restart_after_a_kill_resumes():
    assert "4 kills" in proof("kills", "--kills", "4")


@pytest.mark.parametrize("flags", [(), ("--kiosk",)], ids=["at home", "kiosk"])
def test_past_games_are_not_even_listed_to_start_or_for_the_leaderboard(
    tmp_path, monkeypatch, flags
):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    calls = visit(furnished(tmp_path, FEW), *flags)["files"]
    assert any("current" in call for call in calls)
    assert not [call for call in calls if "games" in call]


_COUNT_HEAPS = """
import ctypes, pathlib, sys
from tests.proofs.live import run_live
run_live(pathlib.Path(sys.argv[1]), lambda stage: stage.store.flush(), "--kiosk")
ctypes.CDLL(None).malloc_stats()
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="the heaps are glibc's")
def test_no_thread_starts_early_enough_to_get_a_heap_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    command = [sys.executable, "-c", _COUNT_HEAPS, tmp_path]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert result.stderr.count("Arena ") == 1
