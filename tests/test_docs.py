"""The examples in the docs do what they say."""

import doctest
import re
from pathlib import Path

from game.match import Match
from game.storage.codec import loads

DOCS = Path(__file__).parent.parent / "docs"


def test_the_python_examples_run():
    result = doctest.testfile(str(DOCS / "python.md"), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_the_example_record_replays():
    page = (DOCS / "records.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    assert Match.replay(loads(example)).scores == [3, 0]
