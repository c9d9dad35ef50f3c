"""Each file in tests/cases/ is a record with the verdict that it must get."""

import io
import json
from pathlib import Path

import pytest

from game.commands.check import check
from game.storage.codec import dumps, loads, read_record

CASES = sorted((Path(__file__).parent.parent / "cases").glob("*.json"))


def test_the_cases_are_found():
    assert len(CASES) >= 55


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_case_gets_its_verdict(path):
    expected = json.loads(path.read_bytes())["expect"]
    out = io.StringIO()
    code = check([str(path)], as_json=True, out=out)
    verdict = json.loads(out.getvalue())
    assert verdict.pop("file") == str(path)
    if not expected["legal"]:
        assert verdict.pop("reason") in expected.pop("reasons")
    assert verdict == expected
    assert code == (0 if expected["legal"] else 1)


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_case_survives_being_written_again(path):
    record = read_record(path)
    assert loads(dumps(record)) == record
