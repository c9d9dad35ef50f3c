"""build_spec/run.py, with the programs that it starts replaced by a stand-in."""

import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import tomllib

import pytest

from build_spec import run


class Programs:
    def __init__(self, root):
        self.root, self.started, self.codes = root, [], {}

    def __call__(self, command, **_):
        name = command[2] if command[1] == "-m" else "game"
        self.started.append(name)
        if name == "venv":
            run.python_of(self.root).parent.mkdir(parents=True, exist_ok=True)
            run.python_of(self.root).touch()
        return self.codes.get(name, 0)

    def started_by_a_run(self):
        self.started = []
        run.main([], self.root)
        return self.started


@pytest.fixture
def programs(tmp_path, monkeypatch):
    root = tmp_path / "checkout"
    root.mkdir()
    (root / "requirements.txt").write_text("pymunk\n")
    monkeypatch.setattr(subprocess, "call", programs := Programs(root))
    return programs


def test_the_environment_is_made_once(programs):
    assert programs.started_by_a_run() == ["venv", "pip", "game"]
    assert programs.started_by_a_run() == ["game"]


@pytest.mark.parametrize("change", ["requirements", "python version", "lost python", "moved"])
def test_a_stale_environment_is_made_again(programs, monkeypatch, change):
    programs.started_by_a_run()
    match change:
        case "requirements":
            (programs.root / "requirements.txt").write_text("pymunk>=7.4\n")
        case "python version":
            monkeypatch.setattr(sys, "version_info", (3, 99, 0))
        case "lost python":
            run.python_of(programs.root).unlink()
        case "moved":
            programs.root = programs.root.rename(programs.root.with_name("elsewhere"))
    assert programs.started_by_a_run() == ["venv", "pip", "game"]


@pytest.mark.parametrize("failing", ["venv", "pip"])
def test_a_failed_install_is_explained_and_tried_again(programs, capsys, failing):
    programs.codes = {failing: 1}
    assert run.main([], programs.root) == 1
    assert programs.started[-1] == failing
    assert capsys.readouterr().err.splitlines()[-1].startswith("Could not")
    programs.codes = {}
    assert programs.started_by_a_run() == ["venv", "pip", "game"]


def test_an_environment_behind_a_link_is_left_as_it_is(programs, tmp_path, capsys):
    (other := tmp_path / "other").mkdir()
    (other / "installed-from").write_text("another checkout")
    (programs.root / ".venv").symlink_to(other)
    assert run.main([], programs.root) == 1
    assert programs.started == []
    assert (other / "installed-from").read_text() == "another checkout"
    assert capsys.readouterr().err.startswith(".venv is a link.")


def test_an_old_python_is_told_so(programs, monkeypatch, capsys):
    monkeypatch.setattr(sys, "version_info", (3, 10, 9))
    assert programs.started_by_a_run() == []
    assert "needs Python 3.11 or later, and this is 3.10" in capsys.readouterr().err


def test_the_exit_code_is_passed_on(programs):
    programs.codes = {"game": 2}
    assert run.main(["check", "a.json"], programs.root) == 2


def test_tools_run_in_the_checkout_and_the_game_where_it_was_called(tmp_path):
    python, main = str(run.python_of(tmp_path)), str(tmp_path / "main.py")
    assert run.command_for(tmp_path, ["test", "-x"]) == ([python, "-m", "pytest", "-x"], tmp_path)
    assert run.command_for(tmp_path, ["play", "test"]) == ([python, main, "play", "test"], None)


@pytest.mark.parametrize("word", run.TOOLS)
def test_every_tool_is_there_and_in_the_usage(word):
    assert importlib.util.find_spec(run.TOOLS[word])
    assert f"run.py {word} " in run.__doc__


def test_a_checkout_installs_what_the_wheel_needs():
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    requirements = (run.ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    assert set(project["dependencies"]) <= set(requirements)


def install_library(root, name):
    """As pip leaves it: a package, and beside it the list of its files."""
    site = root / ".venv" / ("Lib" if os.name == "nt" else "lib/python3.11") / "site-packages"
    files = f"{name}/__init__.py", f"{name}-1.0.dist-info/RECORD"
    for file in files:
        (site / file).parent.mkdir(parents=True, exist_ok=True)
        (site / file).write_text("".join(f"{each},,\n" for each in files))
    return site


@pytest.mark.parametrize("lost", ["cffi*", "cffi", "cffi/__init__.py"])
def test_a_library_that_has_gone_is_put_back_and_no_other_is_touched(programs, monkeypatch, lost):
    def with_pip(command, **options):
        assert ("--clear" in command) == (not programs.root.joinpath(".venv").exists())
        if command[1:3] == ["-m", "pip"]:
            for name in "pymunk", "cffi":
                if not list(programs.root.rglob(f"{name}-*.dist-info")):
                    installed.append(name)
                    install_library(programs.root, name)
        return programs(command, **options)

    installed = []
    monkeypatch.setattr(subprocess, "call", with_pip)
    programs.started_by_a_run()
    assert programs.started_by_a_run() == ["game"]
    for path in list(next(programs.root.rglob("site-packages")).glob(lost)):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    assert programs.started_by_a_run() == ["venv", "pip", "game"]
    assert installed == ["pymunk", "cffi", "cffi"]
    assert programs.started_by_a_run() == ["game"]


@pytest.mark.parametrize(
    ("system", "bits", "advice"),
    [
        ("win-arm64", 64, "x64"),
        ("linux-armv7l", 32, "64-bit"),
        ("linux-aarch64", 32, "64-bit"),
        ("linux-aarch64", 64, "network"),
    ],
)
def test_a_missing_wheel_is_not_blamed_on_the_network(
    programs, monkeypatch, capsys, system, bits, advice
):
    monkeypatch.setattr(sysconfig, "get_platform", lambda: system)
    monkeypatch.setattr(sys, "maxsize", 2 ** (bits - 1) - 1)
    programs.codes = {"pip": 1}
    programs.started_by_a_run()
    said = capsys.readouterr().err
    assert advice in said
    assert ("network" in said) == (advice == "network")


def test_ctrl_c_leaves_the_game_to_end_itself(programs, monkeypatch):
    def interrupted(*_, **__):
        signal.raise_signal(signal.SIGINT)
        return 7

    programs.started_by_a_run()
    monkeypatch.setattr(subprocess, "call", interrupted)
    assert run.main([], programs.root) == 7


@pytest.mark.skipif(os.name != "posix", reason="only POSIX can replace a process")
def test_the_script_becomes_the_game_so_that_signals_reach_that(programs):
    root = programs.root.resolve()
    run.main([], root)
    run.python_of(root).unlink()
    run.python_of(root).symlink_to(os.path.realpath(sys.executable))
    (root / "main.py").write_text("import os; print(os.getpid())")
    (root / "build_spec").mkdir()
    script = shutil.copy(run.__file__, root / "build_spec")
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE) as process:
        assert int(process.communicate(timeout=60)[0]) == process.pid
