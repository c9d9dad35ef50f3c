"""Repainting only what changed, by comparing the blits of one frame with those of the last.

Scenes paint every frame whole, but on a `Recorder`, which only notes each call. For that to work,
code that paints on the screen keeps to three rules:

1. What has not changed is the same `Surface` object as in the last frame.
2. A surface that has been blitted is not changed. A fresh subsurface of it counts as another.
3. Whatever is not a blit or a fill goes through `directly`.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import filterfalse
from operator import itemgetter
from typing import Any, cast

import pygame
from pygame.typing import ColorLike, Point, RectLike

HAS_SIMD = any(pygame.system.get_cpu_instruction_sets().values())
ONTO_OPAQUE = 0 if HAS_SIMD else pygame.BLEND_ALPHA_SDL2
"""The flag for a plain blit onto a surface without alpha, where two blitters give the same.

pygame's is the quicker with SIMD. Without, as in a browser, it takes ten times as long as SDL's.
"""

_OVERHEAD = 8000
"""Repainting one more rectangle takes as long as so many more pixels."""

_Edges = tuple[int, int, int, int]
"""A rectangle as left, top, width and height, which unlike a `Rect` can be hashed."""
_Painting = Callable[[pygame.Surface], object]


_Call = tuple[pygame.Surface | tuple[int, ...] | _Painting, _Edges, _Edges | None, int]
"""One call that painted. A frame has hundreds, so it is a plain tuple of:

- a surface to blit, a colour to fill with, or a function;
- the pixels of the screen that it may change, with the clip already applied;
- the part of a surface that lies there;
- the blending flags.

For a surface, those are the very arguments of `blit`, so that many can go to `blits` at once.
"""
_Groups = dict[object, list[_Call]]


class Recorder:
    """Stands in for the screen's surface during one frame, and has the methods that scenes use."""

    def __init__(self, size: tuple[int, int], known: _Groups | None = None) -> None:
        self.size = size
        self.width, self.height = size
        self.calls: list[_Call] = []
        self._clip, self._known = self.get_rect(), known or {}
        self.groups: _Groups = {}
        """The calls that each `fblits` came to. The next frame has them `known`."""

    def get_rect(self) -> pygame.Rect:
        return pygame.Rect((0, 0), self.size)

    def get_clip(self) -> pygame.Rect:
        return self._clip.copy()

    def set_clip(self, rect: RectLike | None) -> None:
        self._clip = self.get_rect() if rect is None else self.get_rect().clip(rect)

    def blit(
        self,
        source: pygame.Surface,
        dest: Point | RectLike = (0, 0),
        area: RectLike | None = None,
        special_flags: int = 0,
    ) -> None:
        x, y = int(dest[0]), int(dest[1])  # type: ignore[index, arg-type]
        if area is None:
            covers = self._clip.clip((x, y), source.size)
        else:
            part = pygame.Rect(area)
            x, y = x - part.x, y - part.y
            covers = self._clip.clip(part.clip(source.get_rect()).move(x, y))
        if covers:
            self.calls.append(_blit(source, covers, x, y, special_flags))

    def fblits(
        self, blit_sequence: Iterable[tuple[pygame.Surface, Point]], special_flags: int = 0
    ) -> None:
        key = tuple(blit_sequence), _edges(self._clip), special_flags
        self.groups[key] = calls = self._known.get(key) or [
            _blit(source, covers, int(at[0]), int(at[1]), special_flags)
            for source, at in key[0]
            if (covers := self._clip.clip(at, source.size))
        ]
        self.calls += calls

    def fill(self, color: ColorLike, rect: RectLike | None = None, special_flags: int = 0) -> None:
        if covers := self._clip if rect is None else self._clip.clip(rect):
            self.calls.append((tuple(pygame.Color(color)), _edges(covers), None, special_flags))

    def defer(self, area: RectLike, paint: _Painting) -> None:
        """Note a call of `directly`."""
        if covers := self._clip.clip(area):
            self.calls.append((paint, _edges(covers), None, 0))


def directly(
    surface: pygame.Surface, area: RectLike, paint: _Painting, *, lasting: bool = False
) -> None:
    """Call `paint` with the screen's real surface, clipped to `area`, in this frame.

    The call may come after the scene has finished drawing, though in its order. `area` must hold
    every pixel that `paint` changes or reads. If it is `lasting`, it is like a surface: given
    again in the next frame, it is called only for the parts that something else has spoilt.
    """
    if isinstance(surface, Recorder):
        # A new partial equals none of the last frame, so its area is always repainted.
        surface.defer(area, paint if lasting else partial(paint))
        return
    clip = surface.get_clip()
    surface.set_clip(clip.clip(area))
    paint(surface)
    surface.set_clip(clip)


class Repainter:
    """Keeps one surface up to date from frame to frame. Nothing else may paint on that surface."""

    def __init__(self) -> None:
        self._shown = Recorder((0, 0))
        self._target: tuple[pygame.Surface, tuple[int, int]] | None = None
        """A window that is resized keeps its `Surface` object, so the size is noted too."""

    def forget(self) -> None:
        """Make the next frame paint everything, and let go of the last frame's pictures."""
        self._shown, self._target = Recorder((0, 0)), None

    def paint(self, surface: pygame.Surface, draw: _Painting) -> list[pygame.Rect]:
        """Make `surface` look as if `draw` had painted it. Returns the areas that were painted."""
        recorder = Recorder(surface.size, self._shown.groups)
        draw(cast(pygame.Surface, recorder))
        # The last frame's pictures are not to outlive this one.
        self._shown.groups.clear()
        calls = recorder.calls
        whole = self._target != (surface, surface.size)
        # A function may read the screen, so it must not be run twice over one pixel.
        apart = any(callable(call[0]) for call in calls)
        changed = [_edges(surface.get_rect())] if whole else _differences(self._shown.calls, calls)
        areas = _merged(changed, apart)
        self.forget()
        covered = [call[1] for call in calls] if areas else []
        try:
            for area in areas:
                _replay(surface, area, [calls[index] for index in area.collidelistall(covered)])
        finally:
            surface.set_clip(None)
        self._shown, self._target = recorder, (surface, surface.size)
        return areas


def _edges(rect: pygame.Rect) -> _Edges:
    return rect.x, rect.y, rect.w, rect.h


def _blit(source: pygame.Surface, covers: pygame.Rect, x: int, y: int, flags: int) -> _Call:
    left, top, width, height = edges = _edges(covers)
    return source, edges, (left - x, top - y, width, height), flags or ONTO_OPAQUE


def _differences(old: list[_Call], new: list[_Call]) -> set[_Edges]:
    """What the calls cover that only one frame has, or that have changed their order."""
    changed = set(old).symmetric_difference(new)
    before, after = (list(filterfalse(changed.__contains__, frame)) for frame in (old, new))
    if before != after:
        changed.update(call for call, _count in Counter(before).items() ^ Counter(after).items())
        kept = (filterfalse(changed.__contains__, frame) for frame in (before, after))
        changed.update(*(pair for pair in zip(*kept, strict=True) if pair[0] != pair[1]))
    return {call[1] for call in changed}


def _merged(areas: Iterable[_Edges], apart: bool) -> list[pygame.Rect]:
    """Rectangles of which one holds each of the areas whole.

    Unless they must be `apart`, two are left to overlap where joining them would add pixels.
    """
    merged: list[pygame.Rect] = []
    for area in map(pygame.Rect, areas):
        touching = area.collidelistall(merged)
        while touching:
            other = merged[index := touching.pop()]
            both = area.union(other)
            if apart or both.w * both.h <= area.w * area.h + other.w * other.h + _OVERHEAD:
                del merged[index]
                area.update(both)
                touching = area.collidelistall(merged)
        merged.append(area)
    return merged


def _replay(surface: pygame.Surface, area: pygame.Rect, calls: list[_Call]) -> None:
    if all(map(itemgetter(2), calls)):
        surface.set_clip(area)
        surface.blits(cast(Any, calls), doreturn=False)
        return
    for what, covers, piece, flags in calls:
        surface.set_clip(part := area.clip(covers))
        if isinstance(what, pygame.Surface):
            surface.blit(what, covers, piece, flags)
        elif isinstance(what, tuple):
            surface.fill(what, part, flags)
        else:
            what(surface)
