"""Pressing buttons, by pointer, by shortcut or by moving the focus."""

from bisect import insort
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from game.vectors import Vector
from scenes.input.events import DIRECTIONS, Command, Phase, Pointer
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Panel

_SLIP = 28
"""Layout units by which a finger may slide off a button and still press it."""
_ROLLOVER = 0.45
"""Seconds. A touch that outlasts another's tap by this much, before it or after, is a palm."""


class Target(NamedTuple):
    """A button, and where on the screen it lies, in layout units."""

    button: Button
    box: Box


@dataclass(slots=True)
class _Press:
    target: Target
    number: int
    """Counts up in the order of landing. Two presses in one frame have the same time."""
    landed: float
    lifted: float = 0
    on: bool = True
    """Whether the pointer is still over the button."""


def targets_of(panels: Sequence[Panel]) -> list[Target]:
    """Every button of these panels, disabled ones too, in the order in which they are painted."""
    return [
        Target(widget, panel.place(widget.box))
        for panel in panels
        for widget in panel.widgets
        if isinstance(widget, Button)
    ]


class Controls:
    """The state of one scene's buttons: which are held, and which has the focus.

    A scene builds its buttons afresh in each frame, so the methods take the current `targets` and
    know a button again by its action. `at` is the pointer's position in layout units.
    """

    def __init__(self) -> None:
        self._held: dict[Hashable, _Press] = {}
        """The press of each pointer that is on a button, in the order in which they landed."""
        self._lifted: list[_Press] = []
        """Presses that are complete, and wait for an earlier one to fire first."""
        self._held_before: dict[Hashable, set[Hashable]] = {}
        """For each pointer that is down, the other pointers that held a button when it landed."""
        self._numbers = count()
        self._focus: Target | None = None

    @property
    def pressed(self) -> frozenset[Action]:
        """The actions of the buttons to draw as pressed."""
        return frozenset(each.target.button.action for each in self._held.values() if each.on)

    @property
    def waiting(self) -> bool:
        """Whether a complete press has yet to fire, so that `due` must be asked in each frame."""
        return bool(self._lifted)

    def release(self) -> None:
        """Let go of every button without firing it."""
        self._held.clear()
        self._lifted.clear()
        self._held_before.clear()

    def watch(self, pointer: Pointer) -> None:
        """Call with every pointer event, so that a resting hand fires no button.

        A contact that holds a button all through another contact's tap is made to let go of it,
        unless the two landed on buttons in quick succession, as two thumbs do.
        """
        if pointer.phase is Phase.PRESS:
            self._held_before[pointer.id] = self._held.keys() - {pointer.id}
        elif pointer.phase is Phase.LIFT:
            tap = self._held.get(pointer.id)
            for other in self._held_before.pop(pointer.id, set()) & self._held.keys():
                if not tap or tap.landed - self._held[other].landed > _ROLLOVER:
                    del self._held[other]
            # A screen gives the same id to a later contact.
            for held in self._held_before.values():
                held.discard(pointer.id)

    def press(self, pointer: Pointer, at: Vector, targets: list[Target]) -> bool:
        """Let a new press hold the topmost button under it. Returns whether there is one."""
        self._held.pop(pointer.id, None)
        for target in reversed(targets):
            if target.box.inset(-5).holds(at):
                self._held[pointer.id] = _Press(target, next(self._numbers), pointer.time)
                return True
        return False

    def holds(self, pointer: Pointer) -> bool:
        """Whether this pointer landed on a button, and so its events belong to `follow`."""
        return pointer.id in self._held

    def follow(self, pointer: Pointer, at: Vector, targets: list[Target]) -> Action | None:
        """Track a pointer that holds a button. Raises KeyError for one that holds none.

        A lift on the button completes the press. Returns the action that is then `due`, if any.
        """
        press = self._held[pointer.id]
        press.on = press.target.box.inset(-_SLIP).holds(at)
        if pointer.phase is Phase.MOVE:
            return None
        del self._held[pointer.id]
        if press.on:
            press.lifted = pointer.time
            insort(self._lifted, press, key=lambda each: each.number)
        return self.due(pointer.time, targets)

    def due(self, now: float, targets: list[Target]) -> Action | None:
        """The action of the next complete press, once every press before it has had its turn.

        An earlier contact that stays down too long is a palm after all, and is made to let go.
        """
        while self._lifted:
            press = self._lifted[0]
            earlier = [name for name, held in self._held.items() if held.number < press.number]
            if earlier and now - press.lifted < _ROLLOVER:
                return None
            for name in earlier:
                del self._held[name]
            if action := _action_now(self._lifted.pop(0).target, targets):
                return action
        return None

    def focused(self, targets: list[Target]) -> Target | None:
        """The button that has the focus, or None if no button is enabled.

        At first that is the default one. If it has gone or is disabled, the nearest takes over.
        """
        usable = _focusable(targets)
        if (old := self._focus) is None:
            return max(usable, key=lambda target: target.button.default, default=None)
        return min(
            usable,
            key=lambda new: (
                new.button.action != old.button.action,
                sum(map(abs, _offset(old, new))),
            ),
            default=None,
        )

    def forget_focus(self) -> None:
        """Give the focus back to the default button."""
        self._focus = None

    def command(self, command: Command, targets: list[Target]) -> Action | None:
        """Move the focus, or return the action that this command fires."""
        current = self.focused(targets)
        if current is None:
            return None
        usable = _focusable(targets)
        if command is Command.CONFIRM:
            # Store the focus afresh: a stepper's actions change with its value, and the action
            # that was stored earlier may by now belong to its other button.
            self._focus = current
            return current.button.action
        if command in (Command.NEXT, Command.PREVIOUS):
            step = 1 if command is Command.NEXT else -1
            self._focus = usable[(usable.index(current) + step) % len(usable)]
        elif command in DIRECTIONS:
            self._focus = _neighbour(current, usable, DIRECTIONS[command])
        return None


def shortcut(command: Command, targets: list[Target]) -> Action | None:
    """The action of the first enabled button that has this command as its shortcut, if any."""
    buttons = (target.button for target in targets)
    return next(
        (each.action for each in buttons if each.shortcut is command and each.enabled), None
    )


def _focusable(targets: list[Target]) -> list[Target]:
    return [each for each in targets if each.button.enabled and each.button.focusable]


def _action_now(pressed: Target, targets: list[Target]) -> Action | None:
    """What a pressed button does by now. None if it has gone or is disabled.

    An earlier press may have changed its value, as "R" turns the key "E" into "e".
    """
    action, usable = pressed.button.action, [each for each in targets if each.button.enabled]
    if any(each.button.action == action for each in usable):
        return action
    in_its_place = (each.button.action for each in usable if each.box == pressed.box)
    return next((each for each in in_its_place if each.name == action.name), None)


def _offset(old: Target, new: Target) -> Vector:
    return new.box.middle[0] - old.box.middle[0], new.box.middle[1] - old.box.middle[1]


def _neighbour(current: Target, targets: list[Target], way: Vector) -> Target:
    """The nearest button that lies wholly in that direction, favouring those in line."""
    ahead, across = (0, 1) if way[0] else (1, 0)
    rated = []
    for number, target in enumerate(targets):
        offset = _offset(current, target)
        reach = [(current.box[2 + axis] + target.box[2 + axis]) / 2 for axis in (0, 1)]
        gap = offset[ahead] * way[ahead] - reach[ahead]
        if gap > -1:
            aside = max(0, abs(offset[across]) - reach[across] + 1)
            rated.append((gap + 2 * aside + abs(offset[across]) / 100, number))
    return targets[min(rated)[1]] if rated else current
