"""The examples in the docs do what they say, and the links and the map of the tree hold."""

import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

from game.match import Match
from game.storage.codec import loads

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
LINK = r"]\((?!https:)([^)#]*)#?([^)]*)\)"


def test_the_python_examples_run():
    result = doctest.testfile(str(DOCS / "python.md"), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("module", ["game.match", "game.sheet"])
def test_the_examples_in_docstrings_run(module):
    result = doctest.testmod(import_module(module))
    assert result.attempted
    assert not result.failed


def test_the_manual_is_short():
    assert len(list(DOCS.glob("*.md"))) <= 10


def test_the_example_record_replays():
    page = (DOCS / "records.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```json\n({.*?)```", page, re.DOTALL)
    assert Match.replay(loads(example)).scores == [3, 0]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    readme, pages, broken = ROOT / "README.md", sorted(DOCS.glob("*.md")), []
    for page in readme, *pages:
        for path, anchor in re.findall(LINK, page.read_text(encoding="utf-8")):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert not broken
    assert all(f"(docs/{page.name})" in readme.read_text(encoding="utf-8") for page in pages)


def test_the_map_of_the_tree_names_every_part_of_the_source_and_nothing_else():
    storeys, tree = (DOCS / "architecture.md").read_text(encoding="utf-8").split("## ")[1:3]
    diagram = storeys.split("```")[1].partition("─")[0]
    named = {Path("scenes", part) for part in re.findall(r"\w+(?:\.py|/)", diagram)}
    for cell in re.findall(r"^\| (`.*?) \|", tree, re.MULTILINE):
        # A bare name lies in the folder of the first path in its row.
        first, *others = re.findall(r"`(.*?)`", cell)
        beside = Path(first).parent
        named |= {Path(first), *(beside / each.removeprefix(f"{beside}/") for each in others)}
    parts = {Path(*file.relative_to(ROOT).parts[:2]) for file in ROOT.glob("game/**/[a-z]*.py")}
    parts |= {Path(*file.relative_to(ROOT).parts[:2]) for file in ROOT.glob("scenes/**/[a-z]*.py")}
    assert parts <= named
    assert all((ROOT / path).exists() for path in named)
