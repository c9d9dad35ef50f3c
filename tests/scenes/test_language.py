"""Every text goes through gettext, and the right language is spoken."""

import ast
import gettext
import io
import re
import subprocess
import sys

import pygame
import pytest
from babel.messages.catalog import Catalog

from build_spec import translate
from game.lessons import library
from game.options import Options
from game.solo import ladder
from game.storage.codec import dumps
from scenes import language
from scenes.cli import main
from scenes.language import ENGLISH, languages, own_name, speak
from scenes.render.fonts import Face, Fonts
from scenes.words import describe
from tests.gallery import CROWD, tours
from tests.kiosk import let_the_host_in, set_pin, won_by_the_first
from tests.night import GUESTS, crowd

TRANSLATED = languages()[1:]
LOCALE_VARIABLES = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"
# These are the same in any language: the title, papers, and a language's code and own name.
NOT_MESSAGES = {"Hardscrabble", "A4", "A5", "A6", *map(own_name, languages())}
FILES_AND_NAMES = re.compile(
    "|".join(
        [
            r"[^⟦]*(/|\.json|\.svg|hardscrabble-)[^⟦⟧]*",
            *(re.escape(name[:10]) + "[^⟦⟧]*" for name in (*CROWD, *GUESTS, "Ann", "Bob") if name),
        ]
    )
)
ALPHABETS = {"es": "áéíóúüñ", "de": "äöüß", "fr": "àâæçéèêëîïôœùûüÿ"}


@pytest.fixture(scope="module")
def template():
    return translate.extract()


@pytest.fixture
def bracketed(template, monkeypatch):
    """A language in which each message is only its placeholders, in brackets."""
    catalogue = Catalog(ENGLISH)
    for message in translate.messages(template):
        forms = [f"⟦{' '.join(re.findall('{.*?}', form))}⟧" for form in translate.forms(message.id)]
        string = forms if message.pluralizable else forms[0]
        catalogue.add(message.id, string, context=message.context)
    translations = gettext.GNUTranslations(io.BytesIO(translate.compiled(catalogue)))
    monkeypatch.setattr(language, "catalogue", lambda: translations)


def test_every_literal_is_extracted_and_only_lessons_and_challenges_pass_anything_else(template):
    places = {"_": 0, "ngettext": 0, "with_count": 0, "pgettext": 1, "Phrase": 0}
    texts, computed = {*library.sentences(), *ladder.sentences()}, set()
    for file in (*translate.ROOT.glob("scenes/**/*.py"), *translate.ROOT.glob("game/**/*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and (name := ast.unparse(node.func)) in places:
                if isinstance(text := node.args[places[name]], ast.Constant):
                    texts.add(text.value)
                else:
                    computed.add(f"{file.parent.name}/{file.name}")
    found = {translate.forms(message.id)[0] for message in translate.messages(template)}
    assert found == texts | {"English"}
    assert computed == {
        "base/goals.py",
        "lessons/board.py",
        "lessons/contents.py",
        "lessons/scene.py",
        "scenes/words.py",
        "scoring/solo.py",
        "solo/scene.py",
    }


@pytest.mark.usefixtures("bracketed")
@pytest.mark.parametrize("part", tours())
@pytest.mark.parametrize("players", [2, 8])
def test_every_text_on_every_tour_is_translated(touring, players, part):
    stage = touring()
    names = {name[:10] for name in (*CROWD, *crowd(64)) if name} | {"Ann", "Anna", "Bob"}
    english, translated = set(), 0
    for page in tours()[part](stage, players):
        for text in stage.words().split(" | "):
            bare = re.sub(r"⟦.*⟧", "", text)
            translated += bare != text
            inside = FILES_AND_NAMES.sub("", "".join(re.findall(r"⟦.*⟧", text)))
            assert not re.search(r"\d\.\d", bare + inside), (
                "a fraction did not go through `decimal`"
            )
            english.update(re.findall(r"[^\W\d]\w*", inside))
            key_cap = page == "rename" and len(text) <= 4
            if any(map(str.isalpha, bare)) and not key_cap and text[:10] not in names:
                english.add(text)
    assert translated
    assert not english - NOT_MESSAGES


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "de_DE.UTF-8"}, "de"),
        ({"LANG": "es_MX"}, "es"),
        ({"LANG": "fr_BE@euro"}, "fr"),
        ({"LANG": "de_DE", "LC_MESSAGES": "es_AR"}, "es"),
        ({"LANG": "de_DE", "LC_MESSAGES": "es_AR", "LC_ALL": "fr_CA.UTF-8"}, "fr"),
        ({"LANGUAGE": "es", "LC_ALL": "de_DE"}, "es"),
        ({"LANGUAGE": "eu:fr:de"}, "fr"),
        ({"LANGUAGE": "en_GB:de"}, "en"),
        ({"LANGUAGE": "", "LANG": "de_AT"}, "de"),
        ({"LANG": "de_DE", "LC_ALL": "C"}, "en"),
        ({"LANG": "xx_XX.UTF-8"}, "en"),
        ({"LANG": "../de"}, "en"),
        ({}, "fr"),
    ],
    ids=str,
)
def test_the_systems_language_is_the_default(launch, monkeypatch, variables, expected):
    for name in LOCALE_VARIABLES:
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    # What SDL would hear from Windows or macOS, which set no variable.
    locales = [{"language": "eu", "country": None}, {"language": "fr", "country": "CH"}]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    play = {"en": "Play", "es": "Jugar", "de": "Spielen", "fr": "Jouer"}[expected]
    assert launch().target("play").button.label == play


def choose(stage, code):
    stage.press("language")
    stage.press("speak", code)


def test_the_language_is_chosen_on_the_menu_and_outlasts_a_restart(launch):
    stage = launch()
    stage.press("language")
    assert {"English", "Español", "Deutsch", "Français"} <= set(stage.words().split(" | "))
    stage.press("speak", "de")
    assert {"Spielen", "Rot", "10 Min.", "Deutsch"} <= set(stage.words().split(" | "))
    assert "Spielen" in launch().words()


def test_a_stored_language_that_is_gone_means_the_systems(launch, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    assert "Jugar" in launch(language="xx").words()


def test_at_a_kiosk_the_language_lasts_for_the_group_unless_the_host_keeps_it(launch, tmp_path):
    def next_group():
        stage.step(dt=stage.context.settings.hosting.idle_between_games + 1)
        stage.until("Attract", seconds=60)
        stage.wait(1)
        stage.press("play")

    set_pin(tmp_path / "data")
    stage = launch(locked=True)
    stage.wait(1)
    stage.press("play")
    choose(stage, "fr")
    stage.press("play")
    assert "Manche 1 sur 10" in stage.words()
    stage.press_each("pause", "leave")
    assert "Ce soir" in stage.words()
    next_group()
    assert "Tonight" in stage.words()

    choose(stage, "es")
    let_the_host_in(stage)
    stage.press_each("keep", "close")
    choose(stage, "de")
    next_group()
    assert "Esta noche" in stage.words()


def test_numbers_and_plurals_follow_the_language():
    speak("de")
    assert describe(Options((7400, 5200), 1)) == "1 Runde auf 7,4 × 5,2 Daumen"
    assert language.ngettext("{count} ring", "{count} rings", 0) == "{count} Ringe"
    speak("fr")
    assert language.ngettext("{count} ring", "{count} rings", 0) == "{count} boucle"
    speak(ENGLISH)
    assert describe(Options((7400, 5200), 2)) == "2 rounds on 7.4 × 5.2 thumbs"


def test_a_french_mark_never_starts_a_line():
    fonts, text = Fonts(), "Tu rejoues\N{NARROW NO-BREAK SPACE}?"
    width = fonts.width(text, Face.BOLD, 30) - 2
    assert fonts.fit(text, Face.BOLD, 30, (width, 200)).lines == ("Tu", text[3:])


@pytest.mark.parametrize("code", languages())
def test_the_keyboard_types_every_letter_of_every_language(launch, code):
    stage, keys = launch(language=code), set()
    stage.press_each("player", "rename")
    for _layer in range(3):
        for _case in range(2):
            keys |= {each.button.label for each in stage.app.manager.targets()}
            stage.press("shift")
        stage.press("layer")
    letters = "abcdefghijklmnopqrstuvwxyz0123456789-'.&" + "".join(ALPHABETS.values())
    assert set(letters + letters.upper()) <= keys


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("command", ["", "play", "check", "suggest", "match", "export"])
def test_help_is_printed_in_every_language(capsys, code, command):
    def help_in(tongue):
        speak(tongue)
        with pytest.raises(SystemExit, match="0"):
            main([*command.split(), "--help"])
        return capsys.readouterr().out

    assert help_in(code) != help_in(ENGLISH)


def test_export_speaks_the_systems_language(tmp_path, monkeypatch):
    def export(name):
        command = sys.executable, translate.ROOT / "main.py", "export", record, tmp_path / name
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False).stderr

    monkeypatch.setenv("LANGUAGE", "fr")
    monkeypatch.setenv("PYTHONUTF8", "1")
    record = tmp_path / "game.json"
    record.write_text(dumps(won_by_the_first("", "").record()))
    assert not export("game.svg")
    assert "Rouge gagne !" in (tmp_path / "game.svg").read_text(encoding="utf-8")
    assert "écriture impossible : " in export("game.json/game.svg")
