"""The lessons in `assets/lessons/`. docs/records.md describes their format."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import assets
from game.dice import FACES
from game.geometry import Point
from game.lessons.lesson import Goal, Lesson, Step, Task
from game.storage.codec import record_within
from game.storage.document import RecordError, errors_about, parse, read_bytes, wrong
from game.storage.values import Keys, each

_FORMAT, _VERSION = "hardscrabble-lesson", 1
_AMOUNTS = range(1, 1000)


@cache
def lessons() -> tuple[Lesson, ...]:
    """Every lesson, in the order of the files' names. Read once, and raises as `read_lesson`."""
    return tuple(map(read_lesson, sorted(Path(assets.path("lessons")).glob("*.json"))))


def sentences() -> Iterator[str]:
    """Every text of the lessons that is to be translated."""
    for lesson in lessons():
        said = (text for step in lesson.steps for text in (step.say, step.keys))
        yield from dict.fromkeys((lesson.title, *said, lesson.moral))


def first_undone(done: tuple[str, ...]) -> int | None:
    """The index of the first lesson whose name is not in `done`. None if all are done."""
    return next((at for at, lesson in enumerate(lessons()) if lesson.name not in done), None)


def read_lesson(path: Path) -> Lesson:
    """The lesson in a file. Raises a `RecordError` that names the file and the cause."""
    with errors_about(path.name):
        keys = Keys(parse(read_bytes(path), _FORMAT, _VERSION))
        steps = each("step", keys.listed("steps"), _as_step)
        if not steps or steps[0].roll is None:
            raise RecordError('it needs a first step, with a "roll"')
        return Lesson(
            name=path.stem.split("-", 1)[-1],
            title=_text(keys, "title"),
            record=record_within(keys.value("record")),
            steps=steps,
            moral=_text(keys, "moral"),
        )


def _as_step(value: object) -> Step:
    keys = Keys(value, "a step")
    task, fields = keys.word("goal", Task), keys.fields
    ghost = keys.listed("ghost") if task.on_sheet else []
    if task.on_sheet and not ghost:
        raise wrong('"ghost"', "one point or more", ghost)
    rolls = task is Task.ROLL or "rival" in fields or "roll" in fields
    return Step(
        goal=Goal(task, keys.count("least", _AMOUNTS, 1)),
        say=_text(keys, "say"),
        keys=_text(keys, "keys" if "keys" in fields else "say"),
        ghost=each("point", ghost, _as_point),
        rival=record_within({"turns": [fields["rival"]]}).turns[0] if "rival" in fields else None,
        roll=keys.count("roll", FACES, None) if rolls else None,
    )


def _as_point(value: object) -> Point:
    match value:
        case [int(x), int(y)]:
            return x, y
    raise wrong("it", "[x, y]", value)


def _text(keys: Keys, key: str) -> str:
    """Unlike `Keys.text`, it keeps line breaks."""
    if not isinstance(text := keys.value(key), str):
        raise wrong(f'"{key}"', "text", text)
    return text
