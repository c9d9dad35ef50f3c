"""Every text that a player reads passes through here, as a whole sentence."""

import gettext
from functools import cache

import assets


@cache
def catalogue() -> gettext.NullTranslations:
    return gettext.translation("hardscrabble", assets.path("translations"), fallback=True)


def _(text: str) -> str:
    return catalogue().gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    return catalogue().ngettext(one, many, count)
