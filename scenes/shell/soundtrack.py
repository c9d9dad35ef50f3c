"""Keeps the music in step with what is on the screen, so that no scene has to."""

import pygame

from game.music import Cue, cue_for
from scenes.base.context import Context
from scenes.input.reader import PUT_AWAY
from scenes.manager import Manager

_BROUGHT_BACK = (
    *(pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED),
    *(pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED),
)


class Soundtrack:
    """There is no music at an idle kiosk, on a screen that has dimmed, or in a minimised window."""

    def __init__(self, context: Context, manager: Manager) -> None:
        self._context, self._manager = context, manager
        self._put_away = False

    def hear(self, event: pygame.Event) -> None:
        """Note whether the window is minimised. Other events are ignored."""
        if event.type in PUT_AWAY or event.type in _BROUGHT_BACK:
            self._put_away = event.type in PUT_AWAY

    @property
    def cue(self) -> Cue | None:
        """What should be playing now, whatever the volume is."""
        manager = self._manager
        scene, dozing = manager.stack[0], manager.guard.dozing(self._context.input.time)
        if scene.demonstration or dozing or self._put_away:
            return None
        paused = manager.top is not scene
        if not (table := scene.table):
            return cue_for(None, paused=paused)
        return cue_for(table.match, table.kind, paused=paused, counting=any(table.withheld))

    def update(self) -> bool:
        """Call it after each step of the scenes. Returns whether the next frame needs it too."""
        context, scene = self._context, self._manager.top
        drawing = scene.engaged() or bool(scene.table and scene.table.view.busy)
        music = context.settings.music / 100
        context.speaker.follow(self.cue, context.volume, music, hold_off=drawing)
        return context.speaker.busy
