"""What a kiosk's idle scenes share, and how a kiosk goes idle and starts a new night."""

from collections.abc import Iterator

from game.match import Match
from game.players import Ink
from scenes.base.context import Context, ink_names
from scenes.base.night_routes import ToEnding, ToNight
from scenes.base.play_scene import PlayScene
from scenes.base.routes import Ask, Route, ToAttract, ToMenu
from scenes.base.scene import Scene
from scenes.base.start_game import clear_table
from scenes.input.events import Command, Phase, Pinch, Pointer
from scenes.language import _
from scenes.render.fonts import Face
from scenes.ui.layout import Box, box_at
from scenes.ui.widgets import Action, Button, Look, Panel
from scenes.words import shortened


class IdleScene(Scene):
    """Runs while nobody is there. Any touch or key leads to the tournament, or else the menu."""

    unattended = demonstration = working = True
    _touches: frozenset[object] = frozenset()

    @property
    def invitation(self) -> str:
        """The words for its one button, whose action is "play"."""
        evening = self.context.evening.now
        if evening.cup and (table := evening.cup.table):
            return _("Next: {names}").format(names=", ".join(map(shortened, table)))
        return _("Touch to sign up") if self._has_a_night else _("Touch to play")

    @property
    def _has_a_night(self) -> bool:
        evening = self.context.evening.now
        return evening.running or bool(evening.guests and not evening.cup)

    def _wake(self) -> Route:
        return ToNight() if self._has_a_night else ToMenu()

    def act(self, action: Action) -> Route | None:
        return self._wake() if action.name == "play" else None

    def command(self, command: Command) -> Route | None:
        return self._wake()

    def point(self, pointer: Pointer) -> Route | None:
        """A touch leads on as it lifts, so that the host's long press can begin here."""
        if pointer.phase is Phase.PRESS:
            self._touches |= {pointer.id}
        return self._wake() if pointer.phase is Phase.LIFT and pointer.id in self._touches else None

    @property
    def touched(self) -> bool:
        """Whether a finger is down. The next idle scene waits, or that touch would be lost."""
        return bool(self._touches or self.controls.pressed)

    def interrupt(self) -> None:
        self._touches = frozenset()

    def pinch(self, pinch: Pinch) -> None:
        """The whole picture stays in view."""


class IdleGame(IdleScene, PlayScene):
    """A game that plays itself, with a large button at the foot of its sheet."""

    wait = 0.0
    """The seconds until the next call of `play_on`, which also waits for a celebration to end."""

    def play_on(self) -> Route | None:
        raise NotImplementedError

    def notes(self) -> Iterator[Panel]:
        window, words = self.table.frame.window, self.invitation
        width = min(window.w - 80, self.context.painter.width(words, 72, Face.SKETCH) + 140)
        own = Box(0, 0, width, 132)
        button = Button(own, Action("play"), words, look=Look.MAIN, size=72, default=True)
        yield Panel(box_at(self.edge(1), own.w, own.h).inside(window.inset(12)), (button,))

    @property
    def animating(self) -> bool:
        return super().animating or self.wait <= 0

    def update(self, dt: float) -> Route | None:
        super().update(dt)
        if self.wait <= 0 and not self.table.effects.showy:
            return self.play_on()
        self.wait -= dt
        return None


def is_awaited(context: Context, match: Match | None) -> bool:
    """Whether the tournament waits for this game's result."""
    return match is not None and context.evening.now.awaits(match.occasion.ticket)


def go_idle(context: Context) -> Route:
    """As `clear_table`, but a tournament game stays the game in progress."""
    plain = {name for ink in Ink for name in ink_names(ink)}
    context.evening.rematches.forget(plain)
    if not is_awaited(context, context.store.load_game()):
        return clear_table(context)
    return ToAttract()


def before_a_new_night(agreed: Action) -> Ask:
    """The question to ask before `end_the_night`."""
    text = _("Tonight’s winner is crowned. The results are kept under Earlier nights.")
    return Ask(_("Start a new night?"), text, _("Cancel"), _("New night"), agreed)


def end_the_night(context: Context) -> Route | None:
    """Put away tonight's tournament, guests and leaderboard. Leads to the podium, if any."""
    board = context.leaderboard
    tonight = board.night if board and board.night.standings else None
    ended = context.evening.new_night() or tonight
    if board and (tonight or board.night.best_rush):
        board.new_night()
    return ToEnding(ended) if ended else None
