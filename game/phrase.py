"""Messages that `game/` words in English, and that a scene can translate when it shows them."""

from collections.abc import Callable
from typing import Self

CONTEXT = "cause"
"""The gettext context of these messages in the translation catalogues."""


class Phrase(str):
    """An English string that keeps its `str.format` template and parts, so it can be translated.

    Pass the template as a literal, so that it is extracted. Its parts may be phrases too.
    """

    template: str
    parts: dict[str, object]
    exact: bool
    """Whether the English text was given outright, rather than made from the template."""

    def __new__(cls, template: str, /, english: str = "", **parts: object) -> Self:
        """`english` replaces the filled-in template in English, as for the system's own wording."""
        phrase = super().__new__(cls, english or template.format(**parts))
        phrase.template, phrase.parts, phrase.exact = template, parts, bool(english)
        return phrase

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        return (self.template,), {"english": str(self), **self.parts}

    def through(self, look_up: Callable[[str], str]) -> str:
        """The text in another language. `look_up` gives the translation of a template."""
        template = look_up(self.template)
        if self.exact and template == self.template:
            return str(self)
        parts = {
            name: part.through(look_up) if isinstance(part, Phrase) else part
            for name, part in self.parts.items()
        }
        return template.format(**parts)
