"""The command, as a user's shell runs it."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from textwrap import dedent

import pytest

from game import __version__
from game.storage.codec import dumps
from tests.scenes.positions import LINE, TRIANGLE, position
from tests.waiting import eventually

ROOT = Path(__file__).parents[2]
COMMAND = sys.executable, ROOT / "main.py"
needs_signals = pytest.mark.skipif(os.name != "posix", reason="only POSIX can ask a process to end")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT", raising=False)
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture
def record(tmp_path):
    file = tmp_path / "game.json"
    file.write_text(dumps(position(TRIANGLE, rolled=4, drawn=[LINE]).record()))
    return file


def run(*arguments, command=COMMAND):
    return subprocess.run(
        [*command, *arguments], capture_output=True, text=True, check=False, timeout=60
    )


def complaint(result):
    assert (result.returncode, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    return line


def play_until_terminated(*arguments, saved, command=COMMAND):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, *arguments], **pipes) as game:
        try:
            eventually(lambda: saved.exists() or game.poll() is not None)
            game.terminate()
            assert game.communicate(timeout=60) == ("", "")
        finally:
            game.kill()
    assert game.returncode == 0
    return json.loads(saved.read_text())


def test_help_names_the_commands_and_the_flags():
    result = run("--help")
    assert (result.returncode, result.stdout.split()[:2]) == (0, ["usage:", "hardscrabble"])
    for word in "play", "check", "--fullscreen", "--size", "--seed", "--data-dir":
        assert word in result.stdout


def test_version():
    assert run("--version").stdout == f"hardscrabble {__version__}\n"


def test_check_prints_only_its_verdict_and_loads_no_pygame(record):
    result = run("check", record, "--json", command=(sys.executable, "-Ximporttime", COMMAND[1]))
    assert json.loads(result.stdout)["scores"] == [3, 0]
    assert "pymunk" in result.stderr
    assert "pygame" not in result.stderr


@pytest.mark.parametrize("content", [None, "", "[1, 2", '{"format": "chess"}'])
def test_a_bad_record_gets_one_line_that_names_it(content):
    if content is not None:
        Path("bad.json").write_text(content)
    assert "bad.json" in complaint(run("play", "bad.json", "--data-dir", "data"))
    assert not Path("data").exists()


def test_an_illegal_record_gets_one_line_with_the_move(record):
    record.write_text(record.read_text().replace("3000", "3900"))
    line = complaint(run("play", record, "--data-dir", "data"))
    assert "game.json" in line
    assert "turn 2" in line


@pytest.mark.parametrize(
    "arguments",
    [("--size", "big"), ("--size", "10x10"), ("play", "--size", "99999x800"), ("--seed", "x")],
    ids=" ".join,
)
def test_a_bad_flag_gets_one_line(arguments):
    assert arguments[-2] in complaint(run(*arguments, "--data-dir", "data"))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_one_line(monkeypatch, tmp_path):
    for name in "SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    assert "no display" in complaint(run("--data-dir", "data"))


@needs_signals
@pytest.mark.parametrize(
    ("name", "saved"), [("game.json", "current.json"), ("current.json", "current-2.json")]
)
def test_play_saves_elsewhere_than_its_record_and_ends_on_sigterm(record, tmp_path, name, saved):
    record = record.rename(tmp_path / name)
    before = record.read_bytes(), record.stat().st_mtime_ns
    game = play_until_terminated("play", record, "--data-dir", ".", saved=tmp_path / saved)
    assert game["turns"] == json.loads(before[0])["turns"]
    assert (record.read_bytes(), record.stat().st_mtime_ns) == before


@needs_signals
def test_an_installed_wheel_plays_outside_the_checkout(record, tmp_path):
    def python(*arguments):
        result = run(*arguments, command=[sys.executable])
        assert result.returncode == 0, result.stderr

    python("-m", "build", "--wheel", "--no-isolation", "--outdir", "dist", ROOT)
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    options = "--no-deps", "--no-index", "--no-compile", *tmp_path.glob("dist/*.whl")
    python("-m", "pip", "--python", home, "install", *options)
    # The libraries are borrowed from this environment, so that nothing is downloaded.
    (site,) = home.glob("lib/*/site-packages")
    (site / "libraries.pth").write_text(sysconfig.get_path("platlib"))

    command = [home / "bin" / "hardscrabble"]
    saved = tmp_path / "data" / "current.json"
    game = play_until_terminated("play", record, "--data-dir", "data", saved=saved, command=command)
    assert len(game["turns"]) == 2
    for files in "fonts/*", "sounds/*", "music/*.txt", "music/*/*":
        shipped, ours = (
            {file.relative_to(top) for file in top.glob(f"assets/{files}")} for top in (site, ROOT)
        )
        assert shipped == ours != set()

    both_names = """
        import game.thinker, scenes.app, scenes.shell.app
        from game.computer.siege.prognosis import Prognosis
        from game.computer.fences.evaluation import FenceEvaluation
        assert scenes.app is scenes.shell.app and Prognosis is FenceEvaluation
        print(game.thinker.__file__)
    """
    result = run("-c", dedent(both_names), command=[home / "bin" / "python"])
    assert result.stdout.endswith(f"{site / 'game' / 'computer' / 'thinker.py'}\n"), result.stderr
