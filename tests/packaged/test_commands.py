"""Every command of the executable that needs no window. These run on all three systems."""

import json
import shutil
import subprocess
import sys
from xml.etree import ElementTree as ET

import pytest
from PIL import Image

from build_spec.licences import ROOT
from game import __version__
from game.players import Level
from game.puzzles.library import puzzle_lines
from game.storage.codec import dumps
from tests.kiosk import set_pin
from tests.packaged.package import can_hide_python, sealed
from tests.scenes.positions import TRIANGLE, position

TRIED = {"play", "check", "suggest", "match", "puzzles", "export", "reset-pin"}


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "Zoë wins.json"
    match = position(TRIANGLE, players=("Zoë", "Łukasz"))
    path.write_text(dumps(match.record()), encoding="utf-8")
    return path


def test_python_and_the_checkout_are_out_of_reach():
    if not can_hide_python():
        pytest.skip(
            "folders cannot be hidden here, so the executable gets only an empty environment"
        )

    def works(*command):
        return subprocess.run(sealed(*command), capture_output=True, check=False).returncode == 0

    assert works("true")
    assert not works(sys.executable, "-c", "pass")
    assert not works("python3", "-c", "pass")
    assert not works("cat", ROOT / "main.py")


def test_version(package):
    assert package.says("--version") == f"hardscrabble {__version__}\n"


def test_puzzles(package):
    lines = package.says("puzzles").splitlines()
    assert lines == list(puzzle_lines())


def test_help_lists_no_command_that_is_not_tried(package):
    refusal = package.run("nonsense")
    assert refusal.returncode == 2
    listed = refusal.stderr.partition("choose from ")[2].strip(")\n").replace("'", "")
    assert set(listed.split(", ")) == TRIED
    assert all(command in package.says("--help") for command in TRIED)


def test_check_gives_every_case_its_verdict(package, tmp_path):
    cases = sorted(shutil.copytree(ROOT / "tests" / "cases", tmp_path / "cases").iterdir())
    done = package.run("check", "--json", *cases)
    assert (done.returncode, done.stderr) == (1, "")
    expected = [json.loads(case.read_bytes())["expect"]["legal"] for case in cases]
    assert [json.loads(line)["legal"] for line in done.stdout.splitlines()] == expected


def test_check_prints_names_that_are_not_ascii(package, record):
    assert "Zoë wins.json" in package.says("check", record)


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.MASTER])
def test_suggest_finishes_a_turn(package, level):
    match = position(rolled=6)
    question = json.dumps(json.loads(dumps(match.record())))
    strokes = json.loads(package.says("suggest", "--level", level, input=question))["strokes"]
    match.draw(*(((x1, y1), (x2, y2)) for x1, y1, x2, y2 in strokes))
    assert match.sheet.lines


def test_match_plays_on_every_core(package):
    """Each worker is the executable again, and one that is not told so would open the menu."""
    done = package.run("match", "easy", "beginner", "--games", "8")
    assert (done.returncode, done.stdout[:8]) == (0, "8 games:")
    assert "Error" not in done.stderr
    assert "Warning" not in done.stderr


def test_export_writes_an_svg(package, record, tmp_path):
    assert package.says("export", record, tmp_path / "sheet.svg") == ""
    assert "Łukasz" in "".join(ET.parse(tmp_path / "sheet.svg").getroot().itertext())


def test_export_writes_a_png(package, record, tmp_path):
    assert package.says("export", record, tmp_path / "sheet.png") == ""
    with Image.open(tmp_path / "sheet.png") as picture:
        colours = {colour for _, colour in picture.convert("RGB").getcolors(2**24)}
    assert (0xC8, 0x32, 0x1F) in colours, "Red's ring is missing"


def test_reset_pin_forgets_the_pin(package, tmp_path):
    set_pin(tmp_path)
    assert "forgotten" in package.says("reset-pin", "--data-dir", tmp_path)
    assert "No PIN" in package.says("reset-pin", "--data-dir", tmp_path)


def test_a_command_survives_having_no_console(package, record):
    """Windows starts a windowed program so. Elsewhere, closing its streams does the same."""
    if sys.platform == "win32":
        command = [package.program.with_suffix(".exe"), "check", record]
    else:
        command = sealed("sh", "-c", '"$0" check "$1" <&- >&- 2>&-', package.program, record)
    assert subprocess.run(command, timeout=120, check=False).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_game_says_so(package, tmp_path):
    done = package.run("--data-dir", tmp_path)
    assert done.returncode == 2
    assert done.stderr.endswith("There is no display to open a window on.\n")
