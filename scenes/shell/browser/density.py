"""How many pixels the game draws for each of the page's, and fewer where frames run slow."""

import math

from scenes.ui.layout import SMALLEST_WINDOW

_MOST_PIXELS = 4_200_000
"""A little more than an 11-inch tablet has. Each costs time in every frame of a pinch."""
_SAMPLE = 45
"""How many drawn frames are judged together, at the least."""
_SLOW = 1 / 30
"""Seconds of work in a median frame, above which the density is lowered."""
_STEP = 0.8


class Density:
    """Starts at the screen's own, and steps down. A `fixed` one above 0 never changes."""

    def __init__(self, fixed: float = 0) -> None:
        self._fixed = fixed
        self._share = 1.0
        self._frames: list[float] = []

    def of(self, size: tuple[float, float], ratio: float) -> float:
        """For a page of that size in its own units, on a screen of `ratio` pixels to each."""
        if self._fixed:
            return self._fixed
        most = math.sqrt(_MOST_PIXELS / (size[0] * size[1]))
        # Even a phone gets as many pixels as the smallest window, for which all is laid out.
        least = max(1, max(SMALLEST_WINDOW) / max(size), min(SMALLEST_WINDOW) / min(size))
        return max(min(ratio, most) * self._share, min(least, most))

    def note(self, seconds: float) -> None:
        """Count a frame that drew something, and took so long."""
        self._frames.append(seconds)

    def review(self, *, life_size: bool = False) -> bool:
        """Judge the frames so far, if they are enough. Returns whether the density may differ.

        The master thumb is measured in pixels, so `life_size` goes back to the first density.
        """
        before = self._share
        if len(self._frames) >= _SAMPLE:
            self._share *= _STEP if sorted(self._frames)[len(self._frames) // 2] > _SLOW else 1
            self._frames.clear()
        self._share = 1 if life_size else self._share
        return self._share != before
