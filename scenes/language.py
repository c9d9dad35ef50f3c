"""Every text that a player reads passes through here, as a whole sentence."""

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
"""The one global: `_` is called everywhere, and takes no context."""


@cache
def languages() -> list[str]:
    """English, and the code of each catalogue."""
    files = Path(assets.path("translations")).glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return [ENGLISH, *sorted(file.parent.parent.name for file in files)]


def speak(language: str) -> None:
    """Use this language from now on. One that we lack means the system's."""
    global _spoken  # noqa: PLW0603
    _spoken = language if language in languages() else system_language()


def spoken() -> str:
    return _spoken or system_language()


def system_language() -> str:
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
    # Windows and macOS set none of those. SDL knows, but is not loaded just to ask.
    if pygame := sys.modules.get("pygame"):
        for each in pygame.system.get_pref_locales():
            yield f"{each['language']}_{each['country'] or ''}"


@cache
def _catalogue_of(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, assets.path("translations"), [language], fallback=True)


def catalogue() -> gettext.NullTranslations:
    return _catalogue_of(spoken())


def own_name(language: str) -> str:
    # Translators: the name of your own language, in that language.
    return _catalogue_of(language).gettext("English")


def in_every_language(text: str) -> set[str]:
    return {_catalogue_of(language).gettext(text) for language in languages()}


def _(text: str) -> str:
    return catalogue().gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    return catalogue().ngettext(one, many, count)


def pgettext(context: str, text: str) -> str:
    """For a text whose English has another meaning elsewhere in the game."""
    return catalogue().pgettext(context, text)


def said(text: str) -> str:
    """Words from `game/`: a `Phrase` is translated, and anything else is left as it is."""
    return (
        text.through(partial(catalogue().pgettext, CONTEXT)) if isinstance(text, Phrase) else text
    )


def decimal(number: float, spec: str) -> str:
    """Like `format`, with the language's own decimal mark."""
    return format(number, spec).replace(".", pgettext("decimal mark", "."))
