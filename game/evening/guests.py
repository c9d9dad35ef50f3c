"""The guest list, and names on it that look like one person."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from game.kiosk.night import folded
from game.players import Ink

_ALIKE = 0.75
"""The least share of letters in common: Marc and Mark have it, and Tim and Tom do not."""
_INITIAL = 2
"""A word of at most this many letters tells guests apart, as in Team A and Team B."""


class Guest(NamedTuple):
    """A person or a team. Several guests may have one ink."""

    name: str
    ink: Ink


def rarest_ink(guests: Iterable[Guest]) -> Ink:
    """The first of the inks that the fewest guests have."""
    taken = Counter(guest.ink for guest in guests)
    return min(Ink, key=taken.__getitem__)


@lru_cache(4096)
def look_alike(one: str, other: str) -> bool:
    """Whether two names differ only in accents, spacing, the order of words, or a slip in one.

    >>> look_alike("Zoë", "zoe"), look_alike("Jon", "John"), look_alike("Team 1", "Team 2")
    (True, True, False)
    """
    first, second = _words(one), _words(other)
    if not (first and second):
        return False
    if "".join(first) == "".join(second) or sorted(first) == sorted(second):
        return True
    if len(first) != len(second):
        return False
    differing = [(a, b) for a, b in zip(first, second, strict=True) if a != b]
    a, b = differing[0]
    if len(differing) > 1 or min(len(a), len(b)) <= _INITIAL or not (a + b).isalpha():
        return False
    letters = SequenceMatcher(None, a, b)
    return letters.quick_ratio() >= _ALIKE and letters.ratio() >= _ALIKE


@lru_cache(256)
def _words(name: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", folded(name))
    return tuple(re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c))))
