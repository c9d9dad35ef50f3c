"""The final standings: each seat's place, where it stands on the podium, and the count."""

from collections.abc import Sequence

_LAST_LEG = 0.3
"""The share of the count in which only the winners' score still rises."""


def places(scores: Sequence[int]) -> list[int]:
    """Each seat's place, from 1. Equal scores share a place, and the next one is left out.

    >>> places([5, 9, 5, 2])
    [2, 1, 2, 4]
    """
    return [1 + sum(other > score for other in scores) for score in scores]


def podium_order(scores: Sequence[int]) -> list[int]:
    """The seats from left to right: the winner near the middle, and lower scores further out.

    >>> podium_order([29, 40, 54, 20])
    [1, 2, 0, 3]
    """
    first, *others = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    on_left = others[: len(others) - 1 : 2]
    return [*reversed(on_left), first, *(seat for seat in others if seat not in on_left)]


def counted(scores: Sequence[int], share: float) -> list[float]:
    """What each seat has reached at a share, 0 to 1, of the final count.

    All rise together, and each stops at its score. However narrow the win, the last part of the
    count belongs to the winners alone.

    >>> counted([40, 41, 10], 0.35), counted([40, 41, 10], 1)
    ([20.0, 20.0, 10], [40, 41, 10])
    """
    top = max(scores)
    second = max((score for score in scores if score < top), default=0)
    if share >= 1:
        return list(scores)
    if not second:
        level = top * share
    elif share < 1 - _LAST_LEG:
        level = second * share / (1 - _LAST_LEG)
    else:
        level = top - (top - second) * (1 - share) / _LAST_LEG
    return [min(score, max(0, level)) for score in scores]
