"""Words that arise in `game/`, which knows no language, and that a scene may have to show."""

from collections.abc import Callable
from typing import Self

CONTEXT = "cause"
"""Sets these messages apart in the catalogues."""


class Phrase(str):
    """English text for scripts to read, which remembers how to say itself in another language.

    Pass the template as a literal, so that it is extracted. Its parts may be phrases too.
    """

    template: str
    parts: dict[str, object]
    exact: bool

    def __new__(cls, template: str, /, english: str = "", **parts: object) -> Self:
        """`english` stands in for the template in English, where it can quote the system."""
        phrase = super().__new__(cls, english or template.format(**parts))
        phrase.template, phrase.parts, phrase.exact = template, parts, bool(english)
        return phrase

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        return (self.template,), {"english": str(self), **self.parts}

    def through(self, look_up: Callable[[str], str]) -> str:
        """The same, with each template replaced by its translation."""
        template = look_up(self.template)
        if self.exact and template == self.template:
            return str(self)
        parts = {
            name: part.through(look_up) if isinstance(part, Phrase) else part
            for name, part in self.parts.items()
        }
        return template.format(**parts)
