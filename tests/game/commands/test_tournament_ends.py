"""However a tournament is cut short, it ends, says at most one line, and leaves no worker."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.game.commands.test_tournament import MAIN
from tests.waiting import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it finds the workers in /proc")


def workers_of(process):
    by_thread = Path(f"/proc/{process.pid}/task").glob("*/children")
    children = [pid for each in by_thread for pid in each.read_text().split()]
    return [int(pid) for pid in children if b"spawn" in Path(f"/proc/{pid}/cmdline").read_bytes()]


@pytest.fixture
def running():
    """A tournament of many hours, in a process group of its own as a shell would start it."""
    command = sys.executable, MAIN, "match", "master", "master", "--mode", "original"
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [*command, "--games", "9999"],
        stdout=pipe,
        stderr=pipe,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as process:
        try:
            eventually(lambda: len(workers_of(process)) == os.cpu_count())
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def ending_of(process):
    """The exit code, and what a terminal is left showing. A live worker keeps the pipes open."""
    out, errors = process.communicate(timeout=60)
    lines = (line.rpartition("\r")[2].strip() for line in (out + errors).decode().split("\n"))
    return process.returncode, list(filter(None, lines))


def test_a_dead_worker_gives_one_line(running):
    os.kill(workers_of(running)[0], signal.SIGKILL)
    line = "hardscrabble: a worker process died after 0 of 9999 games"
    assert ending_of(running) == (1, [line])


def test_ctrl_c_ends_it_quietly(running):
    os.killpg(running.pid, signal.SIGINT)
    assert ending_of(running) == (130, [])


def test_sigterm_ends_it_quietly(running):
    running.terminate()
    assert ending_of(running) == (143, [])


def test_the_workers_end_when_it_is_killed(running):
    running.kill()
    assert ending_of(running)[0] == -signal.SIGKILL


_SIGNALLED_AS_A_WORKER_STARTS = """
import multiprocessing.util, os, signal, sys, time
from scenes.cli import main
spawn = multiprocessing.util.spawnv_passfds
def signalled(path, arguments, descriptors):
    started = spawn(path, arguments, descriptors)
    if "spawn_main" in str(arguments):
        os.kill(os.getpid(), int(sys.argv[1]))
        time.sleep(0.1)
    return started
multiprocessing.util.spawnv_passfds = signalled
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(main(["match", "master", "master"]))
"""


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_before_a_worker_has_its_orders_ends_it_quietly(number):
    command = sys.executable, "-c", _SIGNALLED_AS_A_WORKER_STARTS, str(number.value)
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, cwd=Path(MAIN).parent) as process:
        assert ending_of(process) == (128 + number, [])
