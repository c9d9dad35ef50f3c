"""Bring each language's .po file up to date with the source, and compile it.

With a CODE, such as it or pt_BR, start that language too. docs/architecture.md has the steps.
"""

import argparse
import io
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from game.lessons import library
from game.phrase import CONTEXT, Phrase
from game.solo import ladder
from game.storage.files import write_file
from scenes.language import DOMAIN, ENGLISH

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "assets" / "translations"
_HEADERS = {"Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding"}
_WIDTH = 100
_SCENES = {**DEFAULT_KEYWORDS, "with_count": (1, 2)}
_PHRASE = dict.fromkeys([Phrase.__name__])


class TranslationError(Exception):
    """Its text is one line for the translator."""


class Catalogue(Catalog):
    """Without Babel's dates, version and made-up people, so that a second run changes nothing."""

    @Catalog.mime_headers.getter  # type: ignore[attr-defined, untyped-decorator]
    def mime_headers(self) -> list[tuple[str, str]]:
        kept = [header for header in super().mime_headers if header[0] in _HEADERS]
        return [("Project-Id-Version", DOMAIN), *kept]


def extract() -> Catalog:
    """Every message of the game, with the files that use it and its notes for translators."""
    template = Catalog()
    for folder, keywords, shared in ("scenes", _SCENES, None), ("game", _PHRASE, CONTEXT):
        for file, _line, text, notes, context in extract_from_dir(
            ROOT / folder, keywords=keywords, comment_tags=["Translators:"], strip_comment_tags=True
        ):
            places = [(Path(folder, file).as_posix(), 0)]
            template.add(text, locations=places, auto_comments=notes, context=context or shared)
    for folder, module in ("lessons", library), ("challenges", ladder):
        for sentence in module.sentences():
            template.add(sentence, locations=[(f"assets/{folder}", 0)])
    return template


def po_file(code: str, folder: Path = FOLDER) -> Path:
    return folder / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def codes(folder: Path = FOLDER) -> list[str]:
    return sorted(file.parent.parent.name for file in folder.glob(f"*/LC_MESSAGES/{DOMAIN}.po"))


def read(file: Path) -> Catalogue:
    try:
        found = read_po(io.BytesIO(file.read_bytes()), abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise TranslationError(f"{file} cannot be read: {error}") from None
    catalogue = Catalogue(header_comment=found.header_comment, fuzzy=False)
    catalogue.mime_headers = found.mime_headers
    catalogue.charset, catalogue.obsolete = "utf-8", found.obsolete
    for message in messages(found):
        catalogue[message.id] = message
    return catalogue


def start(code: str) -> Catalogue:
    try:
        locale = Locale.parse(code.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise TranslationError(f"{code!r} is not a language's code, such as it or pt_BR.") from None
    if str(locale) == ENGLISH:
        raise TranslationError("English is the language of the source, and needs no catalogue.")
    heading = f"# Hardscrabble in {locale.english_name}."
    return Catalogue(locale, header_comment=heading, fuzzy=False)


def messages(catalogue: Catalog) -> list[Message]:
    """All but the header."""
    return [message for message in catalogue if message.id]


def forms(text: str | Sequence[str] | None) -> list[str]:
    """A plain message has one form, and one with a plural has several."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def fault(message: Message) -> str:
    """Why the game cannot use this translation; empty if it can."""
    if not all(forms(message.string)):
        return "not translated"
    if message.fuzzy:
        return "fuzzy"
    wanted = set(_placeholders(forms(message.id)[-1]))
    for form in forms(message.string):
        try:
            if set(_placeholders(form)) != wanted:
                return "other placeholders than in English"
        except ValueError:
            return "an unmatched brace"
    return ""


def _placeholders(text: str) -> Iterator[tuple[str, str | None, str | None]]:
    for _literal, name, spec, conversion in Formatter().parse(text):
        if name is not None:
            yield name, spec, conversion


def written(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_po(file, catalogue, _WIDTH, ignore_obsolete=True, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"


def compiled(catalogue: Catalog) -> bytes:
    """A faulty translation is left out, so the game shows English in its place."""
    sound = Catalogue(fuzzy=False)
    sound.mime_headers = catalogue.mime_headers
    for message in messages(catalogue):
        if not fault(message):
            sound[message.id] = message
    file = io.BytesIO()
    write_mo(file, sound)
    return file.getvalue()


def _report(code: str, catalogue: Catalog) -> bool:
    """Returns whether the language is complete."""
    faults = [(fault(each), forms(each.id)[0]) for each in messages(catalogue) if fault(each)]
    print(f"{code}: {len(catalogue) - len(faults)} of {len(catalogue)} messages are ready")
    # What is broken comes before what is only missing.
    for why, text in sorted(faults, key=lambda each: each[0] == "not translated")[:20]:
        print(f"  {why}: {text}")
    return not faults


def main(arguments: Sequence[str] | None = None, folder: Path = FOLDER) -> int:
    """Returns 0 if every language is complete, 1 if work is left, and 2 on bad input."""
    parser = argparse.ArgumentParser(prog="run.py translate", description=__doc__)
    parser.add_argument("code", nargs="?", metavar="CODE")
    code = parser.parse_args(arguments).code
    try:
        catalogues = {each: read(po_file(each, folder)) for each in codes(folder)}
        if code is not None:
            new = start(code)
            catalogues.setdefault(str(new.locale), new)
    except TranslationError as error:
        print(error, file=sys.stderr)
        return 2
    template, complete = extract(), True
    for code, catalogue in catalogues.items():
        catalogue.update(template)
        file = po_file(code, folder)
        file.parent.mkdir(parents=True, exist_ok=True)
        write_file(file, written(catalogue))
        write_file(file.with_suffix(".mo"), compiled(catalogue))
        complete &= _report(code, catalogue)
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
