import json
import re
from pathlib import Path

import pytest

import assets
from game.lessons.library import first_undone, lessons, read_lesson, sentences
from game.storage.codec import RecordError

FILES = sorted(Path(assets.path("lessons")).glob("*.json"))


def test_the_sentences_are_all_that_the_files_say():
    written = re.compile(r'"(?:title|say|keys|moral)": (".*")')
    found = {
        json.loads(text) for file in FILES for text in written.findall(file.read_text("utf-8"))
    }
    assert set(sentences()) == found
    assert len(found) > 3 * len(FILES)


def test_the_next_lesson_is_the_first_that_is_not_done():
    names = tuple(lesson.name for lesson in lessons())
    assert len(set(names)) == len(names)
    assert first_undone(()) == 0
    assert first_undone((names[0], names[2], "one that was removed")) == 1
    assert first_undone(names) is None


def test_the_example_in_the_docs_is_a_lesson(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "records.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```jsonc\n(.*?)```", page, re.DOTALL)
    (tmp_path / "10-mine.json").write_text(example, encoding="utf-8")
    lesson = read_lesson(tmp_path / "10-mine.json")
    assert (lesson.name, lesson.steps[0].rival.roll) == ("mine", 1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"goal": "win"}, 'step 1: "goal" must be roll, '),
        ({"ghost": []}, 'step 1: "ghost" must be one point or more'),
        ({"ghost": [[1, 2], [3]]}, r"step 1: point 2: it must be \[x, y\]"),
        ({"roll": 7}, 'step 1: "roll" must be 1 to 6'),
        ({"say": 4}, 'step 1: "say" must be text'),
        ({"rival": {"roll": 2}}, 'step 1: .*"strokes" is missing'),
    ],
)
def test_a_mistake_is_named_with_its_file(tmp_path, change, cause):
    fields = json.loads(FILES[1].read_bytes())
    fields["steps"][0] |= change
    (tmp_path / "bad.json").write_text(json.dumps(fields))
    with pytest.raises(RecordError, match=f"bad.json: {cause}"):
        read_lesson(tmp_path / "bad.json")
