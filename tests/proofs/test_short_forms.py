"""Each proof at a size that takes seconds. The monkey's is tests/scenes/test_monkey.py."""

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
