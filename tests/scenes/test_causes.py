"""Why a file was refused, or a write failed, is said in the players' language."""

import errno
import json
import os
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.phrase import Phrase
from game.rules import Reason
from game.storage.causes import cause_of
from game.storage.document import RecordError
from game.storage.files import write_file
from game.storage.loading import open_match, replay_file
from scenes.language import ENGLISH, languages, speak
from scenes.words import why
from tests.game.storage.test_codec import REFUSED
from tests.tours.past import settle, shelve

ROOT = Path(__file__).parents[2]
ILLEGAL = [
    file
    for file in sorted(ROOT.glob("tests/cases/*.json"))
    if not json.loads(file.read_bytes())["expect"]["legal"]
]
# What a record itself spells: quoted keys and values, option words, and JSON's own.
SPELT = re.compile(
    r'"[^"]*("|\.\.\.)|\[x1.*y2]|\b\d[\dE.+-]*|\b(true|false|null|NaN|Infinity|E[A-Z\d]+'
    r"|sheet|rounds|scoring|dice|ties|dots|captures|land|own|shared"
    r"|hardscrabble|turns|beginner|easy|medium|hard|master)\b"
)


def untranslated(error):
    """The words that are left when each message is replaced by its placeholders."""
    parts = cause_of(error).through(lambda template: " ".join(re.findall(r"{\w+}", template)))
    return re.findall(r"[^\W\d]+", SPELT.sub("", parts))


def refusal(file):
    with pytest.raises(RecordError) as caught:
        replay_file(file)
    return caught.value


@pytest.mark.parametrize("data", [data for data, _ in REFUSED], ids=range(len(REFUSED)))
def test_no_english_is_left_in_the_cause_of_a_bad_record(tmp_path, data):
    (file := tmp_path / "bad").write_bytes(data if isinstance(data, bytes) else data.encode())
    assert not untranslated(error := refusal(file))
    for code in languages():
        speak(code)
        assert (why(error) == str(error)) == (code == ENGLISH)


def test_each_broken_rule_has_words_of_its_own():
    speak("de")
    errors = list(map(refusal, ILLEGAL))
    assert not [word for error in errors for word in untranslated(error)]
    assert len({why(error).split(": ")[-1] for error in errors}) == len(Reason)


def test_every_error_of_the_system_is_translated_and_keeps_its_english():
    for code in errno.errorcode:
        error = OSError(code, os.strerror(code), "a file")
        assert cause_of(error) == os.strerror(code)
        assert not untranslated(error)
    speak("es")
    assert why(OSError(errno.ENOSPC, "No space left on device")) == "no queda espacio"
    assert why(OSError(errno.EIO, "Input/output error")) == "error del sistema EIO"
    assert why(MemoryError()) == "error del sistema MemoryError"


def test_a_path_that_is_no_file_is_explained(tmp_path):
    (tmp_path / "file").touch()
    for name in "", "gone", "file/inside", "a\0b", "x" * 999:
        assert not untranslated(refusal(tmp_path / name))
    with pytest.raises(OSError, match="Is a folder") as caught:
        write_file(tmp_path, b"")
    speak("fr")
    assert why(caught.value) == "c’est un dossier"


def test_braces_in_a_file_and_its_name_stay_text(tmp_path):
    (file := tmp_path / "{cause}").write_text('{"format": "hardscrabble", "version": "{0}"}')
    with pytest.raises(RecordError) as caught:
        open_match(file)
    speak("de")
    assert why(caught.value) == f'{file}: "version" muss 1 sein, nicht "{{0}}"'


def test_a_phrase_survives_the_way_to_another_process():
    phrase = Phrase("{a} and {b}", a=Phrase("x", "exactly x"), b="{b}")
    copy = pickle.loads(pickle.dumps(phrase))
    assert copy == copy.through(str) == "exactly x and {b}"
    assert copy.through({"{a} and {b}": "{b} und {a}", "x": "y"}.get) == "{b} und y"


@pytest.mark.parametrize("padding", [0, 100_000], ids=["thread", "process"])
def test_a_damaged_card_speaks_the_language(launch, padding):
    stage = launch(language="de")
    shelve(stage.store.folder, [(ROOT / "tests/cases/too-short.json").read_text() + " " * padding])
    stage.press("past")
    settle(stage)
    assert "Ursache: Regelverstoß in Zug 1, Strich 1: zu kurz" in stage.words()


def test_check_stays_english_for_scripts_where_play_and_export_do_not(monkeypatch, tmp_path):
    def output(*arguments):
        command = sys.executable, ROOT / "main.py", *arguments
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        return done.stdout + done.stderr

    monkeypatch.setenv("LANGUAGE", "es")
    monkeypatch.setenv("PYTHONUTF8", "1")
    record = ROOT / "tests/cases/too-long.json"
    assert "illegal move at turn 1, stroke 1: too-long" in output("check", record)
    for arguments in ("play", record), ("export", record, tmp_path / "a.svg"):
        assert "turno 1, trazo 1: demasiado largo" in output(*arguments)
