"""The monitors that are plugged in, and which of them the window belongs on."""

import pygame


class Monitors:
    """Monitors are numbered from 1, in SDL's order, which has the main one first."""

    def __init__(self) -> None:
        self.asked_for: int | None = None
        """The monitor that `--display` named. It overrides the setting for this run."""

    @property
    def count(self) -> int:
        """How many there are now: 0 without a display."""
        return len(pygame.display.get_desktop_sizes()) if pygame.display.get_init() else 0

    def choose(self, setting: int) -> int:
        """The monitor to use: the main one, while the chosen one is gone."""
        number = self.asked_for or setting
        return number if number <= self.count else 1
