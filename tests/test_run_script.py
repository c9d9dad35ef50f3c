"""build_spec/run.py, with the programs that it starts replaced by a stand-in."""

import importlib.util
import subprocess
import sys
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
