"""Tells which contact on the screen draws (the pen), which two pinch, and which only rest.

A touchscreen reports no usable pressure or size, so a palm is known by what it does: it lies still
while something else moves. A finger whose lift was lost looks the same.
"""

import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.vectors import Vector, mix
from scenes.input.events import Phase, Pinch, Pointer

_TOGETHER = 0.15
"""Contacts that land within this many seconds of each other came as a pair."""
_PAUSED = 0.6
"""A pen that has been still for this many seconds gives way to a later contact that moves."""
_ABANDONED = 2.5
"""A pen that has been still for this many seconds gives way to any new press."""
_COMMITTED = 3
"""In multiples of `slop`: a contact that has gone this far alone is drawing, not pinching."""


class Nib(Enum):
    """What the pen does. A stroke is `DOWN`, any number of `MOVE`s, and then `UP` or `CANCEL`."""

    DOWN = auto()
    MOVE = auto()
    UP = auto()
    CANCEL = auto()
    """The contact turned out to be a palm or half of a pinch: drop its stroke."""


class Pen(NamedTuple):
    """One event of the contact that draws, in the same units as the pointer that caused it."""

    nib: Nib
    at: Vector


@dataclass(slots=True, eq=False)
class _Contact:
    path: list[Vector]
    landed: float
    moved: float
    """When it last moved, in seconds like `landed`."""
    travel: float = 0
    """The furthest that it has been from where it landed."""


class Hands:
    """Turns the pointer events of any number of contacts into one pen's strokes, and pinches.

    `slop` is how far a contact may wander and still count as still, in the units of the pointers'
    positions. Times are in seconds, by `Reader.time`.
    """

    def __init__(self, slop: float) -> None:
        self.slop = slop
        self._contacts: dict[Hashable, _Contact] = {}
        self._pen: _Contact | None = None
        self._partner: _Contact | None = None
        """The contact that may yet turn out to pinch with the pen."""
        self._pinch: tuple[_Contact, _Contact] | None = None

    def engaged(self, now: float) -> bool:
        """Whether a stroke or a pinch is under way, so that other presses are accidents."""
        return any(
            contact.travel > self.slop and now - contact.moved < _ABANDONED
            for contact in self._in_use()
        )

    def forget(self) -> None:
        """Ignore every contact that is down now, until it lifts."""
        self._contacts.clear()
        self._pen = self._partner = self._pinch = None

    def feed(self, pointer: Pointer) -> Iterator[Pen | Pinch]:
        """Take one pointer event, and yield what it means. Nothing happens until it is iterated.

        A contact that becomes the pen late yields its path so far, starting with `Nib.DOWN`.
        """
        contact = self._contacts.get(pointer.id)
        if pointer.phase is Phase.PRESS:
            if contact:
                yield from self._lift(pointer.id, Nib.CANCEL)
            yield from self._press(pointer)
        elif contact and pointer.phase is Phase.MOVE:
            yield from self._move(contact, pointer)
        elif contact:
            yield from self._lift(pointer.id, Nib.UP)

    def _press(self, pointer: Pointer) -> Iterator[Pen]:
        contact = self._contacts[pointer.id] = _Contact([pointer.at], pointer.time, pointer.time)
        pen = self._pen
        if pen and (pen.travel <= self.slop or pointer.time - pen.landed < _TOGETHER):
            yield from self._take_pen(contact)
            self._partner = pen
            if pointer.time - pen.landed >= _TOGETHER:
                # A palm slides as it settles. Only what it does from now on can make a pinch.
                pen.path, pen.travel = pen.path[-1:], 0
        elif not self.engaged(pointer.time):
            yield from self._take_pen(contact)

    def _move(self, contact: _Contact, pointer: Pointer) -> Iterator[Pen | Pinch]:
        before = self._span()
        if pointer.at != contact.path[-1]:
            contact.moved = pointer.time
        contact.travel = max(contact.travel, math.dist(pointer.at, contact.path[0]))
        # Only a contact that may still become the pen needs its whole path.
        waiting = contact is not self._pen and len(contact.path) < 500
        contact.path[len(contact.path) if waiting else 1 :] = [pointer.at]

        if self._pinch and contact in self._pinch:
            yield _pinch(before, self._span())
        elif self._starts_pinch():
            yield Pen(Nib.CANCEL, pointer.at)
            yield _pinch(self._span(0), self._span())
        elif contact is self._pen:
            if contact.travel > _COMMITTED * self.slop:
                self._partner = None
            yield Pen(Nib.MOVE, pointer.at)
        elif contact.travel > _COMMITTED * self.slop and self._gives_way(contact, pointer.time):
            yield from self._take_pen(contact)

    def _starts_pinch(self) -> bool:
        pen, partner = self._pen, self._partner
        if not pen or not partner:
            return False
        least, most = sorted((pen.travel, partner.travel))
        together = abs(pen.landed - partner.landed) < _TOGETHER
        if most <= self.slop or not (together or least > self.slop * 0.6):
            return False
        self._pinch, self._pen, self._partner = (pen, partner), None, None
        return True

    def _in_use(self) -> tuple[_Contact, ...]:
        """The two contacts that pinch, or else the pen, or else none."""
        return self._pinch or ((self._pen,) if self._pen else ())

    def _gives_way(self, contact: _Contact, now: float) -> bool:
        """Whether the pen or the pinch is only resting, so that this contact may take over."""
        in_use = self._in_use()
        return bool(in_use) and all(
            each.travel <= self.slop
            or (now - each.moved > _PAUSED and each.landed < contact.landed)
            for each in in_use
        )

    def _take_pen(self, contact: _Contact) -> Iterator[Pen]:
        if self._pen:
            yield Pen(Nib.CANCEL, self._pen.path[-1])
        self._pen, self._partner, self._pinch = contact, None, None
        yield Pen(Nib.DOWN, contact.path[0])
        for at in contact.path[1:]:
            yield Pen(Nib.MOVE, at)

    def _lift(self, name: Hashable, nib: Nib) -> Iterator[Pen]:
        contact = self._contacts.pop(name)
        partner = self._partner
        if contact is self._pen:
            paired = partner is not None and contact.landed - partner.landed < _TOGETHER
            yield Pen(Nib.CANCEL if paired else nib, contact.path[-1])
            # A contact that rested through the stroke must not start one when the hand shifts.
            self.forget()
        elif contact is partner:
            self._partner = None
        elif self._pinch and contact in self._pinch:
            self.forget()

    def _span(self, when: int = -1) -> tuple[Vector, float]:
        """The middle of the pinch and its width: now, or with `when` 0 as its fingers landed."""
        if not self._pinch:
            return (0, 0), 1
        a, b = (contact.path[when] for contact in self._pinch)
        return mix(a, b, 0.5), max(self.slop, math.dist(a, b))


def _pinch(before: tuple[Vector, float], after: tuple[Vector, float]) -> Pinch:
    return Pinch(before[0], after[0], after[1] / before[1])
