"""Every text can be translated."""

import ast
import gettext
import re
from pathlib import Path

import pytest
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo

import scenes
from scenes import language
from tests.gallery import CROWD, tour

SOURCE = Path(scenes.__file__).parent
PAPER_SIZES = {"A4", "A5", "A6"}


@pytest.fixture(scope="module")
def messages():
    return {message for _, _, message, _, _ in extract_from_dir(SOURCE)}


@pytest.fixture
def bracketed(messages, tmp_path, monkeypatch):
    """A language in which each message is the English one in brackets."""
    catalogue = Catalog(locale="en")
    for message in sorted(messages, key=lambda each: isinstance(each, str), reverse=True):
        forms = f"⟦{message}⟧" if isinstance(message, str) else [f"⟦{each}⟧" for each in message]
        catalogue.add(message, forms)
    with (tmp_path / "bracketed.mo").open("w+b") as file:
        write_mo(file, catalogue)
        file.seek(0)
        translations = gettext.GNUTranslations(file)
    monkeypatch.setattr(language, "catalogue", lambda: translations)


def test_babel_extracts_every_message(messages):
    calls = [
        node
        for file in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("_", "ngettext")
    ]
    # A message that is put together at run time is no literal, and fails here.
    written = [tuple(map(ast.literal_eval, call.args[:2])) for call in calls]
    assert {forms if len(forms) == 2 else forms[0] for forms in written} == messages
    assert len(messages) > 100


@pytest.mark.usefixtures("bracketed")
@pytest.mark.parametrize("players", [2, 8])
def test_every_text_on_the_tour_is_translated(stage, players):
    names = {name[:10] for name in CROWD if name}
    english = set()
    for page in tour(stage, players):
        for text in stage.words().split(" | "):
            bare = re.sub(r"⟦.*⟧", "", text)
            key_cap = page == "rename" and len(text) <= 4
            if any(map(str.isalpha, bare)) and not key_cap and text[:10] not in names:
                english.add(text)
    assert english == PAPER_SIZES
