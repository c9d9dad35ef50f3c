"""Translation. Every text that a player reads passes through here, as a whole sentence."""

import gettext
import os
import re
import sys
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

import assets
from game.phrase import CONTEXT, Phrase

DOMAIN = "hardscrabble"
ENGLISH = "en"

_spoken = ""
"""The code of the language in use. It is a global because `_` is called from everywhere."""


@cache
def languages() -> list[str]:
    """The codes of the languages on offer: English first, then each that has a catalogue."""
    files = Path(assets.path("translations")).glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return [ENGLISH, *sorted(file.parent.parent.name for file in files)]


def speak(language: str) -> None:
    """Use the language with this code from here on. An unknown or empty code means the system's."""
    global _spoken  # noqa: PLW0603
    _spoken = language if language in languages() else system_language()


def spoken() -> str:
    """The code of the language in use, such as "de": the system's until `speak` is called."""
    return _spoken or system_language()


def system_language() -> str:
    """The code of the first of the user's preferred languages that is on offer, or English."""
    for locale in _preferred_locales():
        for code in re.split(r"[.@]", locale)[0], re.split(r"[_.@-]", locale)[0]:
            if code in languages():
                return code
    return ENGLISH


def _preferred_locales() -> Iterator[str]:
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        if value := os.environ.get(name):
            yield from value.split(":")
            return
    # Windows and macOS set none of these variables. Ask SDL, but only if it is loaded already.
    if pygame := sys.modules.get("pygame"):
        for each in pygame.system.get_pref_locales():
            yield f"{each['language']}_{each['country'] or ''}"


@cache
def _catalogue_of(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, assets.path("translations"), [language], fallback=True)


def catalogue() -> gettext.NullTranslations:
    """The translations of the language in use."""
    return _catalogue_of(spoken())


def own_name(language: str) -> str:
    """What the language with this code calls itself, such as "Deutsch"."""
    # Translators: the name of your own language, in that language.
    return _catalogue_of(language).gettext("English")


def in_every_language(text: str) -> set[str]:
    """All translations of an English text, and the text itself."""
    return {_catalogue_of(language).gettext(text) for language in languages()}


def _(text: str) -> str:
    return catalogue().gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    """The translation in the plural form that suits `count`. The caller fills in the number."""
    return catalogue().ngettext(one, many, count)


def with_count(one: str, many: str, count: int, **others: object) -> str:
    """As `ngettext`, with `{count}` and any other placeholders filled in."""
    return catalogue().ngettext(one, many, count).format(count=count, **others)


def pgettext(context: str, text: str) -> str:
    """Translate a text whose English has another meaning elsewhere. `context` tells them apart."""
    return catalogue().pgettext(context, text)


def said(text: str) -> str:
    """Words from `game/`: a `Phrase` is translated, and anything else is left as it is."""
    return (
        text.through(partial(catalogue().pgettext, CONTEXT)) if isinstance(text, Phrase) else text
    )


def decimal(number: float, spec: str) -> str:
    """Like `format`, with the language's own decimal mark."""
    return format(number, spec).replace(".", pgettext("decimal mark", "."))
