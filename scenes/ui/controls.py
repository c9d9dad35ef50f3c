"""Pressing buttons, by pointer, by shortcut or by moving the focus."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from game.vectors import Vector
from scenes.input.events import DIRECTIONS, Command, Phase, Pointer
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Panel

_SLIP = 28
"""Layout units by which a finger may slide off a button and still press it."""


class Target(NamedTuple):
    """A button, and where on the screen it lies, in layout units."""

    button: Button
    box: Box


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
        self._held: dict[Hashable, tuple[Target, bool]] = {}
        """For each pointer on a button: that button, and whether the pointer is still over it."""
        self._held_before: dict[Hashable, set[Hashable]] = {}
        """For each pointer that is down, the other pointers that held a button when it landed."""
        self._focus: Target | None = None

    @property
    def pressed(self) -> frozenset[Action]:
        """The actions of the buttons to draw as pressed."""
        return frozenset(target.button.action for target, on in self._held.values() if on)

    def release(self) -> None:
        """Let go of every button without firing it."""
        self._held.clear()
        self._held_before.clear()

    def watch(self, pointer: Pointer) -> None:
        """Call with every pointer event, so that a resting hand fires no button.

        A contact that holds a button all through another contact's tap is made to let go of it.
        """
        if pointer.phase is Phase.PRESS:
            self._held_before[pointer.id] = self._held.keys() - {pointer.id}
        elif pointer.phase is Phase.LIFT:
            for resting in self._held_before.pop(pointer.id, ()):
                self._held.pop(resting, None)
            # A screen gives the same id to a later contact.
            for held in self._held_before.values():
                held.discard(pointer.id)

    def press(self, pointer: Pointer, at: Vector, targets: list[Target]) -> bool:
        """Let a new press hold the topmost button under it. Returns whether there is one."""
        self._held.pop(pointer.id, None)
        for target in reversed(targets):
            if target.box.inset(-5).holds(at):
                self._held[pointer.id] = target, True
                return True
        return False

    def holds(self, pointer: Pointer) -> bool:
        """Whether this pointer landed on a button, and so its events belong to `follow`."""
        return pointer.id in self._held

    def follow(self, pointer: Pointer, at: Vector, targets: list[Target]) -> Action | None:
        """Track a pointer that holds a button. Raises KeyError for one that holds none.

        Returns the button's action if the pointer lifts on it, and it is still shown and enabled.
        """
        target, _ = self._held[pointer.id]
        on = target.box.inset(-_SLIP).holds(at)
        if pointer.phase is Phase.MOVE:
            self._held[pointer.id] = target, on
            return None
        del self._held[pointer.id]
        action = target.button.action
        still_there = any(each.button.action == action and each.button.enabled for each in targets)
        return action if on and still_there else None

    def focused(self, targets: list[Target]) -> Target | None:
        """The button that has the focus, or None if no button is enabled.

        At first that is the default one. If it has gone or is disabled, the nearest takes over.
        """
        usable = [target for target in targets if target.button.enabled]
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
        usable = [target for target in targets if target.button.enabled]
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
