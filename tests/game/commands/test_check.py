import io
import json
from pathlib import Path

import pytest

from game.commands.check import check


@pytest.fixture(autouse=True)
def _among_the_cases(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2] / "cases")


def run(*paths, as_json=False):
    out = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    code = check([str(path) for path in paths], as_json, out)
    return code, out.buffer.getvalue().decode().splitlines()


def test_each_file_gets_a_line_and_the_highest_code_stands():
    assert run("absent.json", "too-long.json", "triangle.json") == (
        2,
        [
            "absent.json: there is no such file",
            "too-long.json: illegal move at turn 1, stroke 1: too-long",
            "triangle.json: legal, unfinished (Red 3, Blue 0)",
        ],
    )
    assert run("too-long.json", "triangle.json")[0] == 1


def test_a_shared_win_names_every_winner():
    assert "legal, won by Red and Blue" in run("shared-win.json")[1][0]


def test_a_malformed_turn_outranks_an_earlier_illegal_move(tmp_path):
    document = json.loads(Path("too-long.json").read_bytes())
    document["turns"].append({"roll": 7, "strokes": []})
    (path := tmp_path / "late.json").write_text(json.dumps(document))
    code, [line] = run(path, as_json=True)
    assert code == 2
    assert json.loads(line) == {
        "file": str(path),
        "error": "turn 2: the roll must be 1 to 6, not 7",
    }


@pytest.mark.parametrize("as_json", [False, True])
def test_odd_names_cannot_steer_or_crash_a_terminal(tmp_path, as_json):
    document = json.loads(Path("triangle.json").read_bytes())
    document["players"] = [{"name": "\x1b[2Jé\ud800\u202e\u2028"}, {}]
    (path := tmp_path / "names.json").write_text(json.dumps(document))
    _, lines = run(path, "new\nline\x1b\udcff.json", as_json=as_json)
    assert [line.isprintable() for line in lines] == [True, True]
