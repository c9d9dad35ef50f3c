"""The catalogues are complete and current, and `run.py translate` keeps them so."""

import gettext
import re
import shutil
import subprocess
import sys
import zipfile
from itertools import combinations
from string import Formatter

import pytest
from babel.messages.catalog import Message

from build_spec import translate
from build_spec.translate import ROOT, codes, fault, forms, messages, po_file, read
from scenes.language import DOMAIN, languages
from scenes.render.fonts import Face, Fonts

RUN_IT = "Run `python3 build_spec/run.py translate`, and translate what it lists."
each_language = pytest.mark.parametrize("code", codes())


@pytest.fixture(scope="module")
def template():
    return translate.extract()


@pytest.fixture
def folder(tmp_path, template, monkeypatch):
    """A copy of the German catalogue, for the tool to work on."""
    monkeypatch.setattr(translate, "extract", lambda: template)
    shutil.copytree(translate.FOLDER / "de", tmp_path / "de")
    return tmp_path


def loaded(code, folder=translate.FOLDER):
    with po_file(code, folder).with_suffix(".mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*.?o")}


def test_the_game_offers_each_catalogue():
    assert {"de", "es", "fr"} <= set(codes())
    assert languages() == ["en", *codes()]


@each_language
def test_a_catalogue_has_the_messages_of_the_source_and_no_others(template, code):
    catalogue = read(po_file(code))
    ours, wanted = (
        {(message.context, *forms(message.id)) for message in messages(each)}
        for each in (catalogue, template)
    )
    assert ours == wanted, RUN_IT
    assert not catalogue.obsolete


@each_language
def test_no_translation_is_missing_fuzzy_or_broken(code):
    assert not {each.id: fault(each) for each in messages(read(po_file(code))) if fault(each)}


TRULY_THE_SAME = {"Pause", "Analyse", "Revanche", "Variantes", "Liga", "Finale", "Partie {number}"}


@pytest.mark.parametrize("pair", [*combinations(codes(), 2)], ids="-".join)
def test_no_language_has_the_words_of_another(pair):
    one, other = ({m.id: m.string for m in messages(read(po_file(code)))} for code in pair)
    shared = {text for key, text in one.items() if text == other[key] != key}
    words = {text for text in shared if re.search(r"\w{4}", re.sub("{.*?}", "", str(text)))}
    assert words <= TRULY_THE_SAME


@each_language
def test_the_compiled_file_is_that_of_the_po_file(code):
    file = po_file(code)
    assert file.with_suffix(".mo").read_bytes() == translate.compiled(read(file)), RUN_IT


@each_language
def test_every_form_shows_all_that_it_is_given(code):
    translations = loaded(code)
    for message in messages(read(po_file(code))):
        english = forms(message.id)
        values = {name: f"<{name}>" for _, name, _, _ in Formatter().parse(english[-1]) if name}
        if message.pluralizable:
            texts = {translations.ngettext(*english, count) for count in (*range(200), 10**6)}
        elif message.context:
            texts = {translations.pgettext(message.context, message.id)}
        else:
            texts = {translations.gettext(message.id)}
        assert texts == set(forms(message.string))
        for text in texts:
            assert all(value in text.format(**values) for value in values.values()), text


@each_language
def test_the_fonts_have_every_letter(code):
    fonts = Fonts()
    texts = (form for message in messages(read(po_file(code))) for form in forms(message.string))
    letters = set("".join(texts))
    for face in Face.PLAIN, Face.BOLD, Face.HEAVY:
        font = fonts.font(face, 40)
        assert not {each for each in letters if font.metrics(each) == font.metrics("\u0378")}


@pytest.mark.parametrize(
    ("one", "many", "why"),
    [
        ("{name}: {count} Ring", "{count} Ringe für {name}", ""),
        ("{name}: {count} Ring", "", "not translated"),
        ("{name}: {count} Ring", "{name}: {Zahl} Ringe", "other placeholders"),
        ("{name}: ein Ring", "{name}: {count} Ringe", "other placeholders"),
        ("{name}: {count} Ring {}", "{name}: {count} Ringe", "other placeholders"),
        ("{name:d}: {count} Ring", "{name}: {count} Ringe", "other placeholders"),
        ("{name.title}: {count} Ring", "{name}: {count} Ringe", "other placeholders"),
        ("{name}: {count} Ring", "{name}: {count Ringe", "an unmatched brace"),
    ],
)
def test_the_check_finds_each_kind_of_fault(one, many, why):
    message = Message(("{name} has {count} ring", "{name} has {count} rings"), (one, many))
    assert fault(message).partition(" than")[0] == why


def test_a_second_run_changes_nothing_and_no_date_or_person_is_written(folder):
    assert translate.main([], folder) == 0
    first = contents(folder)
    assert translate.main(["de"], folder) == 0
    assert contents(folder) == first
    assert not {"pot-creation-date", "last-translator"} & set(loaded("de", folder).info())
    assert "Model-made" in po_file("de", folder).read_text(encoding="utf-8")


def test_a_broken_translation_is_named_and_kept_but_never_shown(folder, capsys):
    edit(po_file("de", folder), "{name} gewinnt!", "{Name} gewinnt!")
    assert translate.main([], folder) == 1
    assert "other placeholders than in English: {name} wins!" in capsys.readouterr().out
    assert loaded("de", folder).gettext("{name} wins!") == "{name} wins!"
    assert read(po_file("de", folder))["{name} wins!"].string == "{Name} gewinnt!"


def test_a_reworded_message_keeps_its_translation_as_a_fuzzy_one(folder):
    edit(po_file("de", folder), '"The sheet is full"', '"The sheet is all full"')
    assert translate.main([], folder) == 1
    message = read(po_file("de", folder))["The sheet is full"]
    assert (message.string, fault(message)) == ("Das Blatt ist voll", "fuzzy")
    assert loaded("de", folder).gettext(message.id) == message.id


def test_a_new_language_starts_empty_with_its_own_plurals(folder, template):
    assert translate.main(["pl"], folder) == 1
    polish = read(po_file("pl", folder))
    assert len(polish) == len(template)
    assert len(polish["{count} ring"].string) > 2
    edit(po_file("pl", folder), 'msgid "Play"\nmsgstr ""', 'msgid "Play"\nmsgstr "Graj"')
    translate.main([], folder)
    assert [loaded("pl", folder).gettext(each) for each in ("Play", "Quit")] == ["Graj", "Quit"]


@pytest.mark.parametrize("code", ["en", "xx", "../it", "", "Italian"])
def test_a_bad_code_gets_one_line_and_changes_nothing(folder, capsys, code):
    before = contents(folder)
    assert translate.main([code], folder) == 2
    assert capsys.readouterr().err.count("\n") == 1
    assert contents(folder) == before


@pytest.mark.parametrize("damage", [b"nonsense\n", b'msgid "a"\nmsgstr "\xff"\n'])
def test_an_unreadable_po_file_is_named_and_left_alone(folder, capsys, damage):
    file = po_file("de", folder)
    file.write_bytes(file.read_bytes() + b"\n" + damage)
    before = contents(folder)
    assert translate.main([], folder) == 2
    assert str(file) in capsys.readouterr().err
    assert contents(folder) == before


def test_the_wheel_carries_every_language(tmp_path):
    command = sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        for code in codes():
            name = f"assets/translations/{code}/LC_MESSAGES/{DOMAIN}.mo"
            assert wheel.read(name) == (ROOT / name).read_bytes()
