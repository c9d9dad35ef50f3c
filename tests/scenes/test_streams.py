"""Standard streams that are full, closed or narrowly encoded."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.commands.check import check
from game.match import Match
from game.storage.codec import dumps
from scenes.cli import main

MAIN = Path(__file__).parents[2] / "main.py"
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full and a shell")
WRITERS = [
    "--help",
    "--version",
    "check game.json",
    "suggest <game.json",
    "reset-pin --data-dir data",
    "match beginner beginner --games 1",
]


@pytest.fixture(autouse=True)
def record(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    Path("game.json").write_text(dumps(Match(["Zoë", "Яна"]).record()), encoding="utf-8")


def shell(line, stdout=subprocess.PIPE, **variables):
    return subprocess.run(
        ["sh", "-c", f'exec "$0" "$1" {line}', sys.executable, MAIN],
        env=os.environ | {"TQDM_DISABLE": "1"} | variables,
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        timeout=120,
        check=False,
    )


@needs_linux
@pytest.mark.parametrize("output", [">/dev/full", ">&-"])
@pytest.mark.parametrize("command", WRITERS)
def test_output_that_cannot_be_written_gets_one_line(command, output):
    done = shell(f"{command} {output}")
    (line,) = done.stderr.splitlines()
    assert line.startswith("hardscrabble: The output could not be written: ")
    assert done.returncode == 2


@needs_linux
def test_so_does_unbuffered_help():
    done = shell("--help >/dev/full", PYTHONUNBUFFERED="1")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)


@needs_linux
@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("check game.json >/dev/full 2>/dev/full", 2),
        ("check game.json <&- >&- 2>&-", 2),
        ("--size big 2>/dev/full", 2),
        ("--size big 2>&-", 2),
        ("export game.json out.svg <&- >&- 2>&-", 0),
        ("match beginner beginner --games 1 <&- >/dev/null 2>&-", 0),
    ],
)
def test_the_exit_code_stands_without_a_standard_error(line, code):
    done = shell(line, TQDM_DISABLE="")
    assert (done.returncode, done.stdout) == (code, "")


@needs_linux
def test_a_closed_input_gets_one_line():
    done = shell("suggest <&-")
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "input could not be read" in line) == (2, True)


@needs_linux
@pytest.mark.parametrize("command", ["--help", "check game.json"])
def test_a_reader_that_has_gone_is_no_fault(command):
    read, write = os.pipe()
    os.close(read)
    done = shell(command, stdout=write)
    os.close(write)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.parametrize(("system", "code"), [("win32", 141), ("linux", 2)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch, capsys, system, code):
    class Gone(io.StringIO):
        def flush(self):
            raise OSError(errno.EINVAL, "Invalid argument")

    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(sys, "stdout", Gone())
        elsewhere.setattr(sys, "platform", system)
        assert main(["check", "game.json"]) == code
    assert bool(capsys.readouterr().err) == (code == 2)


@needs_linux
@pytest.mark.parametrize(
    ("command", "escaped"),
    [
        ("--help", r"\xfc"),
        ("reset-pin --data-dir café", r"caf\xe9"),
        ("check game.json", r"\u042f"),
    ],
)
def test_a_narrow_encoding_gets_escapes(command, escaped):
    done = shell(command, PYTHONIOENCODING="ascii", LANGUAGE="de")
    assert (done.returncode, done.stderr) == (0, "")
    assert escaped in done.stdout


def test_check_escapes_for_a_callers_own_stream_too():
    out = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    assert check(["game.json"], False, out) == 0
    assert rb"Zo\xeb" in out.buffer.getvalue()
