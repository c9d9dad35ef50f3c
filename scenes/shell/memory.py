"""Giving memory back between games, so that a night of them needs no more than one."""

import gc
import sys
import weakref

from game.storage.codec import forget_turns
from scenes.base.scene import Scene

_M_ARENA_MAX = -8
"""glibc's number for the `mallopt` setting that limits how many heaps there are."""
_DUE, _OVERDUE = 150, 15_000
"""After how many lesser collections a full one is made at a table: at rest, and at any time."""
_STILL_FRAMES = 8
_TRIM_SECONDS = 1.0


class MemoryReleaser:
    """Frees a game's memory as soon as its table is left.

    Python's collector would let tables pile up: it goes by the number of objects, and does not see
    how large their surfaces are. A full collection takes many frames' time on a crowded sheet, so
    at a table it waits until nothing moves.
    """

    def __init__(self) -> None:
        self._table: weakref.ref[object] | None = None
        self._usual = gc.get_threshold()
        self._trim_at = 0.0
        self._still = 0
        """For how many frames in a row a full collection has been due, and nothing has moved."""

    def follow(self, scene: Scene) -> None:
        """Call with the bottom scene in each frame. Frees memory once a table has been left."""
        table = scene.table
        if self._table and (table is None or table is not self._table()):
            scene.context.brush.forget()
            forget_turns()
            _release_memory()
        elif scene.demonstration and scene.context.input.time >= self._trim_at:
            # Nobody is drawing, so it does not matter that the pages must be fetched back.
            self._trim_at = scene.context.input.time + _TRIM_SECONDS
            _tell_glibc("malloc_trim", 0)
        self._table = weakref.ref(table) if table else None
        # Frequent collections of the middle generation are each short.
        gc.set_threshold(*((self._usual[0], 1, _OVERDUE) if table else self._usual))
        due = table is not None and gc.get_count()[2] >= _DUE
        self._still = self._still + 1 if due and not (scene.animating or scene.engaged()) else 0
        if self._still > _STILL_FRAMES:
            gc.collect()


def share_one_heap() -> None:
    """Make glibc use one heap for all threads. Call it before any thread starts.

    Otherwise each thread gets a heap of its own, whose free top `malloc_trim` does not give back.
    """
    _tell_glibc("mallopt", _M_ARENA_MAX, 1)


def _release_memory() -> None:
    gc.unfreeze()
    gc.collect()
    # Freeze what survives, as at start-up, so that a collection during a stroke has little to do.
    gc.freeze()
    # Unless it is told to, glibc does not return the holes that large pictures leave.
    _tell_glibc("malloc_trim", 0)


def _tell_glibc(function: str, *arguments: int) -> None:
    """Call a function of glibc. With another C library, which lacks it, do nothing."""
    if sys.platform == "linux":
        import ctypes

        if call := getattr(ctypes.CDLL(None), function, None):
            call(*arguments)


Sweeper = MemoryReleaser  # The released name.
