"""Giving memory back between games, so that a night of them needs no more than one."""

import gc
import sys
import weakref

from scenes.base.scene import Scene

_M_ARENA_MAX = -8


class MemoryReleaser:
    """Left to itself, the collector lets tables pile up: it counts objects, and knows no pixels."""

    def __init__(self) -> None:
        self._table: weakref.ref[object] | None = None

    def follow(self, scene: Scene) -> None:
        """Sweep if the scene at the bottom no longer has the table that it had."""
        table = scene.table
        if self._table and (table is None or table is not self._table()):
            scene.context.brush.forget()
            _sweep()
        self._table = weakref.ref(table) if table else None


def share_one_heap() -> None:
    """Each thread would get a heap of its own, whose free top no trim gives back."""
    _tell_glibc("mallopt", _M_ARENA_MAX, 1)


def _sweep() -> None:
    gc.unfreeze()
    gc.collect()
    # As at the start, so that no collection in the middle of a stroke has much to walk.
    gc.freeze()
    # glibc keeps the holes that large pictures leave.
    _tell_glibc("malloc_trim", 0)


def _tell_glibc(function: str, *arguments: int) -> None:
    """Other C libraries have no such calls."""
    if sys.platform == "linux":
        import ctypes

        if call := getattr(ctypes.CDLL(None), function, None):
            call(*arguments)


Sweeper = MemoryReleaser  # The released name.
