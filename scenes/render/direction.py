"""The order in which a line is drawn, when names in it are written from right to left.

The game's sentences run from left to right, and a name must not turn them round. Unicode's
bidirectional algorithm would: after an Arabic name, it shows the "2 : 1" of "Cuts {name}, 2 : 1" as
"1 : 2", and it swaps two such names in a list. So here a right-to-left stretch ends at the next
left-to-right letter, and also at the comma, colon or dot with which a sentence goes on.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

_RIGHT_TO_LEFT, _DIGITS = ("R", "AL"), ("EN", "AN")
_ENDINGS = "…|"
"""The mark of a cut name, and the text cursor. Both belong at the end of the name as it is read."""


def ordered(clusters: Sequence[str]) -> Iterator[tuple[Sequence[str], bool]]:
    """A line's runs from left to right, and whether each is written from right to left.

    Within a run the clusters stay in the order in which they are read.
    """
    kinds = [unicodedata.bidirectional(cluster[0]) for cluster in clusters]
    done = 0
    for start, end in _stretches(clusters, kinds):
        yield clusters[done:start], False
        runs = groupby(range(start, end), partial(_in_number, kinds[:end]))
        yield from [([clusters[at] for at in run], not number) for number, run in runs][::-1]
        done = end
    yield clusters[done:], False


def _stretches(clusters: Sequence[str], kinds: list[str]) -> Iterator[tuple[int, int]]:
    """The start and the end of each stretch that is read from right to left."""

    def is_barrier(at: int) -> bool:
        return kinds[at] == "L" or (
            clusters[at] in ",:;·" and "".join(clusters[at + 1 :][:1]) == " "
        )

    def in_name(at: int) -> bool:
        symbol = unicodedata.category(clusters[at][0]) in ("So", "Cn")
        return symbol or kinds[at] in _RIGHT_TO_LEFT + _DIGITS

    for barrier, group in groupby(range(len(clusters)), is_barrier):
        span = list(group)
        letters = [at for at in span if kinds[at] in _RIGHT_TO_LEFT]
        if barrier or not letters:
            continue
        # A number after a left-to-right word belongs to that word.
        after_word = span[0] > 0 and kinds[span[0] - 1] == "L"
        start = letters[0] if after_word else next(filter(in_name, span))
        end = 1 + max(at for at in span if in_name(at) or clusters[at] in _ENDINGS)
        # Brackets stay in pairs.
        inside = clusters[start:end]
        unclosed = inside.count("(") - inside.count(")")
        if unclosed > 0 and end <= span[-1] and clusters[end] == ")":
            end += 1
        elif unclosed < 0 and start > span[0] and clusters[start - 1] == "(":
            start -= 1
        yield start, end


def _in_number(kinds: list[str], at: int) -> bool:
    """Whether this is a digit, or the one sign between two digits, as in "3.5"."""
    if kinds[at] in ("CS", "ES") and 0 < at < len(kinds) - 1:
        return kinds[at - 1] in _DIGITS and kinds[at + 1] in _DIGITS
    return kinds[at] in _DIGITS
