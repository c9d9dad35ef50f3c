"""What a person would otherwise do at a kiosk: let the host in, keep time, and clear the table."""

import math

from game.kiosk.store import KioskStore
from game.kiosk.turn_clock import TurnClock
from game.players import Side
from scenes.base import routes
from scenes.base.context import Context
from scenes.base.idle import go_idle, is_awaited
from scenes.base.scene import Scene
from scenes.base.start_game import resume
from scenes.input.events import Command, Input, Pointer, Signal
from scenes.language import _
from scenes.manager import Manager
from scenes.render import theme
from scenes.shell.host_corner import HostCorner
from scenes.sound import Sound
from scenes.ui.pages import bubble
from scenes.ui.widgets import Panel
from scenes.words import clock_time

_GRACE = 3.0
"""A line that is being drawn when the time is up may be finished within this many seconds."""
_URGENT = 10
_NOTICE_SECONDS = 2.5


class KioskSupervisor:
    """Sees every input and frame at a kiosk, and acts through routes as a scene does.

    Its timers count only the frames' time, so they stand still while the machine sleeps.
    """

    def __init__(self, context: Context, manager: Manager, venue: KioskStore) -> None:
        self._context, self._manager, self._venue = context, manager, venue
        self._corner = HostCorner()
        self._clock = TurnClock()
        self._idle = self._notice = 0.0
        self._question: Scene | None = None
        self._was_playing = False

    def open_up(self, *, demonstrate: bool = True) -> None:
        """Go on with the saved game or, with none, show the demonstration."""
        if not self._manager.game:
            if saved := self._context.store.load_game():
                self._manager.go(resume(self._context, saved, is_saved=True))
            elif demonstrate:
                self._context.return_to_defaults()
                self._manager.go(routes.ToAttract())

    def watch(self, event: Input) -> None:
        """Note an input before the scenes get it: someone is there, and may be the host."""
        if isinstance(event, Signal):
            self._corner.release()
            return
        self._idle = 0
        if isinstance(event, Pointer):
            self._corner.watch(event, self._context.screen)
        elif event is Command.HOST:
            self._ask_for_pin()

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass, and act on any timer that has run out."""
        self._idle += dt
        self._notice -= dt
        self._venue.tick(dt)
        if self._corner.opens(dt) or self._venue.pin is None:
            self._ask_for_pin()
        if self._venue.pin:
            self._mind_the_turn(dt)
            self._mind_the_table()

    @property
    def _host_is_in(self) -> bool:
        return any(scene.for_host for scene in self._manager.stack)

    def _ask_for_pin(self) -> None:
        if not self._host_is_in:
            self._venue.reread_pin()
            self._manager.go(routes.ToPin() if self._venue.pin else routes.ToNewPin(optional=False))

    def _mind_the_table(self) -> None:
        manager, hosting = self._manager, self._context.settings.hosting
        replaying = manager.top.unattended and not (manager.game or manager.top.demonstration)
        if replaying or (self._was_playing and not manager.game):
            # People watch without touching, and want to see how it ended.
            self._idle = 0
        self._was_playing = manager.game is not None
        playing = self._was_playing and not self._host_is_in
        if self._idle < (hosting.idle_in_game if playing else hosting.idle_between_games):
            return
        if self._host_is_in or (manager.stack[0].demonstration and len(manager.stack) > 1):
            manager.go(routes.Back())
        elif manager.stack[0].demonstration or self._question in manager.stack:
            return
        elif manager.game or self._has_a_free_game():
            manager.go(routes.ToStillPlaying())
            self._question = manager.top
        else:
            manager.go(go_idle(self._context))

    def _has_a_free_game(self) -> bool:
        saved = self._context.store.load_game()
        return saved is not None and not is_awaited(self._context, saved)

    def _mind_the_turn(self, dt: float) -> None:
        manager, clock = self._manager, self._clock
        table, before = manager.game, clock.left
        running = len(manager.stack) == 1
        if manager.top.demonstration:
            clock.reset()
        limit = self._context.settings.hosting.turn
        clock.run(table.match if table else None, limit, dt if running else 0)
        if not (table and running) or clock.left is None:
            return
        table.director.note_time(clock.seconds, reprieved=clock.reprieved)
        if before and 0 < math.ceil(clock.left) < min(math.ceil(before), _URGENT // 2 + 1):
            self._context.play(Sound.TAP)
        if clock.left <= (-_GRACE if manager.top.engaged() else 0):
            manager.interrupt()
            table.director.end_turn()
            manager.go(routes.ToTable(table))
            # The finger that was too late must not roll the next player's die.
            manager.guard.woke(self._context.input.time)
            clock.left, self._notice = None, _NOTICE_SECONDS

    def panels(self) -> list[Panel]:
        """What it shows over every scene."""
        return [*self._clock_face(), *self._corner.panels(self._context.screen)]

    def _clock_face(self) -> list[Panel]:
        table, left = self._manager.game, self._clock.left
        if not table or len(self._manager.stack) > 1 or (left is None and self._notice <= 0):
            return []
        seconds = max(0, math.ceil(left or 0))
        words = _("Time is up") if left is None else clock_time(seconds)
        fill = theme.REFUSED if seconds <= _URGENT else theme.DARK
        window, context = table.frame.window, self._context
        # In table mode it takes a corner by the player. "Not saving" has the top left one.
        side = list(Side)[context.facing] if table.strips else Side.TOP
        corner = (
            window.x + (0 if side is Side.LEFT else window.w),
            window.y + (0 if side is Side.TOP else window.h),
        )
        return [
            bubble(
                context.painter, words, corner, 0, context.facing, size=44, fill=fill, within=window
            )
        ]


Minder = KioskSupervisor  # The released name.
