"""One contact that the system reports twice. On Windows a pen is both a finger and the mouse."""

import math
from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass

from game.vectors import Vector
from scenes.input.events import Phase, Pointer

_SOON = 0.15
"""Seconds after the last news of a contact in which its echo can begin."""
_FORGOTTEN = 10.0
"""Seconds of silence after which a contact is forgotten, in case its lift was lost."""
_RECENT_PLACES = 16


@dataclass(slots=True)
class _Contact:
    is_mouse: bool
    landed: Vector
    recent: deque[Vector]
    heard: float


class Echoes:
    """Passes whichever of a finger and the mouse presses first at one place, and drops the other.

    Windows holds back a pen's click until it has moved or lifted, to see if it is a long press.
    So an echo begins where its contact landed or where that has just been.
    """

    def __init__(self) -> None:
        self._contacts: dict[Hashable, _Contact] = {}
        self._echoes: set[Hashable] = set()

    def passes(self, pointer: Pointer, is_mouse: bool, reach: float) -> bool:
        """Note an event, and return False for an echo's. Places within `reach` pixels are one."""
        if pointer.phase is Phase.PRESS:
            self._press(pointer, is_mouse, reach)
        if pointer.id in self._echoes:
            if pointer.phase is Phase.LIFT:
                self._echoes.remove(pointer.id)
            return False
        if contact := self._contacts.get(pointer.id):
            contact.recent.append(pointer.at)
            contact.heard = pointer.time
        return True

    def _press(self, pointer: Pointer, is_mouse: bool, reach: float) -> None:
        self._echoes.discard(pointer.id)
        self._contacts = {
            name: contact
            for name, contact in self._contacts.items()
            if name != pointer.id and pointer.time - contact.heard < _FORGOTTEN
        }
        if any(
            math.dist(place, pointer.at) <= reach
            for contact in self._contacts.values()
            if contact.is_mouse != is_mouse and pointer.time - contact.heard <= _SOON
            for place in (contact.landed, *contact.recent)
        ):
            self._echoes.add(pointer.id)
        else:
            recent = deque[Vector](maxlen=_RECENT_PLACES)
            self._contacts[pointer.id] = _Contact(is_mouse, pointer.at, recent, pointer.time)
