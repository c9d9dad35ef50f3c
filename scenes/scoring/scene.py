"""The end: the columns rise, the winners are named, and the finished sheet can be looked over."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.awards import awards
from game.kinds import Exit
from game.record import MAX_TURNS
from game.solo.duel import next_one_up
from game.standings import counted as reached
from game.vectors import clamp, whole
from scenes.base.button_row import is_row, small_and_main
from scenes.base.context import Context
from scenes.base.play_scene import PlayScene
from scenes.base.routes import Route, Stay
from scenes.base.start_game import before_replacing, leave_by
from scenes.base.table import Table
from scenes.input.events import Command, Phase, Pinch, Pointer
from scenes.input.hands import Nib, Pen
from scenes.language import _
from scenes.render import theme
from scenes.render.effects import Effect
from scenes.render.scraps import shower
from scenes.render.slices import Workshop
from scenes.scoring.buttons import exit_button, photo_button, take_snapshot
from scenes.scoring.dead_shapes import DeadShapes
from scenes.scoring.layout import ScoresLayout
from scenes.scoring.night import night_notice
from scenes.scoring.podium import Podium
from scenes.scoring.solo import STARS_HEIGHT, rating_notice, stars_card
from scenes.sound import Sound
from scenes.sound.files import LINES
from scenes.ui.layout import Box
from scenes.ui.widgets import Action, Button, Look, Panel, Slab, Text, Widget, turned, upright
from scenes.words import result_of

_LEAD_IN, _COUNT_SECONDS, _RAYS_SECONDS, _SHOWER_SECONDS = 0.4, 2.5, 0.3, 3.5
_LEAST_PHOTO = 240
_TICK_SECONDS = 0.08
"""The count is heard no more often than this."""
_REHEARSAL_SECONDS = 0.008
"""What each frame before the count spends on the pictures of the result."""


class Scoring(PlayScene):
    """The final scores, with a button for each exit of the game's kind (four at most).

    It opens on the podium. The photo there leads to the sheet itself, which explains each dead
    shape. With `counted`, as on the way back from the review, it shows the result at once.
    """

    def __init__(self, context: Context, table: Table, counted: bool = False) -> None:
        super().__init__(context, table)
        context.stop_thinking()
        table.skip()
        table.withheld = self.match.scores
        self._awards = awards(self.match)
        self._stars = table.challenge.stars(self.match) if table.challenge else frozenset()
        self._invitation = self._way_up()
        self._rating = rating_notice(context.progress, self.match)
        self._night = night_notice(context, self.match)
        self._counting, self._on_sheet = True, False
        self._age = self._ticked = self._rays = 0.0
        self._built: tuple[object, Podium] | None = None
        self._workshop = Workshop()
        self._snapshot: pygame.Surface | None = None
        """The sheet for the photo. It is taken as a podium is first drawn."""
        self._dead = DeadShapes(self.match.sheet)
        table.redraw(marked=self._dead.marked)
        self.view.move(self.view.camera.fitted())
        if counted:
            self._show_result()
        elif not context.lively:
            self._finish()

    @property
    def seat(self) -> int | None:
        winners = self.match.winners
        return winners[0] if len(winners) == 1 else None

    def card_status(self, seat: int) -> tuple[str, bool]:
        return result_of(self.match, seat), seat in self.match.winners

    # The podium

    @property
    def _share(self) -> float:
        return clamp((self._age - _LEAD_IN) / _COUNT_SECONDS, 0, 1) if self._counting else 1

    @property
    def _notice(self) -> str:
        if self.unclaimed:
            return _("Tap the cup to put your name on tonight’s leaderboard")
        if len(self.match.turns) >= MAX_TURNS:
            return _("A game ends after {count} turns").format(count=MAX_TURNS)
        return self._rating or self._night

    @property
    def _layout(self) -> ScoresLayout:
        context = self.context
        small = len(self.table.kind.exits) - 1 + bool(context.leaderboard)
        room = upright(context.screen.safe, context.facing)
        left_handed = context.settings.left_handed
        return ScoresLayout.of(room, len(self.table.inks), small, bool(self._notice), left_handed)

    @property
    def _podium(self) -> Podium:
        context, poster = self.context, self._layout.poster
        made_for = context.painter, context.facing, poster
        if not self._built or self._built[0] != made_for:
            self._built = made_for, Podium(context, self.table, self._awards, poster)
            self._snapshot = None
        return self._built[1]

    def panels(self) -> list[Panel]:
        if self._on_sheet:
            return super().panels()
        context, panels = self.context, self._podium.panels(self._share)
        panels.append(Panel(context.screen.safe, tuple(self._beside(self._layout)), context.facing))
        return panels + self.not_saving(turn=context.facing)

    def _beside(self, layout: ScoresLayout) -> Iterator[Widget]:
        first, *others = self.table.kind.exits
        if self.table.challenge and not self._stars:
            first, others[others.index(Exit.RETRY)] = Exit.RETRY, first
        if self._counting:
            skip = Action("skip")
            yield Button(layout.main, skip, _("Skip"), look=Look.OUTLINED, size=44, default=True)
        else:
            main, size = layout.main, 56
            if self._invitation:
                (invitation, main), size = main.right(main.w / 2 - 7), 34
                yield exit_button(invitation, self._invitation, next_one_up(self.match))
            button = exit_button(main, first)
            if first is Exit.LADDER:
                button = replace(button, label=_("Next challenge"), icon="")
            yield replace(button, look=Look.MAIN, size=size, default=True)
        others.sort(key=lambda way: way is Exit.MENU)
        yield from map(exit_button, layout.small, others)
        if self.context.leaderboard:
            look = Look.MAIN if self.unclaimed else Look.OUTLINED
            yield Button(layout.small[len(others)], Action("tonight"), icon="trophy", look=look)
        if self._notice and not self._counting:
            yield Slab(layout.notice, theme.TRAY, theme.MAIN, depth=0)
            yield Text(layout.notice.inset(16, 6), self._notice, 25, theme.ON_INK)
        photo = layout.photo
        if challenge := self.table.challenge:
            has_room = photo.h >= STARS_HEIGHT + _LEAST_PHOTO
            card, photo = photo.bottom(STARS_HEIGHT if has_room else photo.h, 24)
            yield from stars_card(card, challenge, None if self._counting else self._stars)
        if photo.h > 0:
            yield photo_button(self.context, self.table, photo, self._snapshot, self._podium.ink)

    def _way_up(self) -> Exit | None:
        """What is offered beside Rematch: a stronger rival, or else Showdown."""
        match, preferences = self.match, self.context.preferences
        if not self.table.kind.invites:
            return None
        if next_one_up(match):
            return Exit.STRONGER
        offered = preferences.offers_showdown_after(match.options, len(match.players))
        return Exit.SHOWDOWN if offered else None

    # The sheet

    def buttons(self, box: Box) -> Iterator[Widget]:
        if is_row(box):
            (zoom,), back = small_and_main(box, 1)
        else:
            back, above = box.bottom(116)
            zoom = above.bottom(108)[0].right(124)[0]
        yield self.zoom_button(zoom)
        yield Button(
            back,
            Action("podium"),
            _("Final scores"),
            look=Look.MAIN,
            size=36,
            shortcut=Command.BACK,
            default=True,
        )

    def notes(self) -> Iterator[Panel]:
        return self._dead.notes(self)

    # Input

    def act(self, action: Action) -> Route | None:
        match action.name:
            case "skip":
                self._finish()
                # Rematch takes this button's place, so a double tap must not reach it.
                return Stay()
            case "sheet" | "podium":
                self._show_result()
                self._on_sheet, self._dead.lit = action.name == "sheet", None
                self.view.move(self.view.camera.fitted())
                return Stay()
            case "rematch" | "showdown" | "stronger" | "retry" as way if ask := before_replacing(
                self.context.store.load_game(), Exit(way)
            ):
                return ask
            case "start":
                return self._leave_by(action.value or Exit.REMATCH)
            case way if way in (*self.table.kind.exits, self._invitation):
                return self._leave_by(Exit(way))
        return super().act(action)

    def _leave_by(self, way: Exit) -> Route:
        # The review and the picture lead back here, where the offer still stands.
        if self._invitation is Exit.SHOWDOWN and way not in (Exit.REVIEW, Exit.PICTURE):
            self.context.change(showdown_offered=True)
        return leave_by(way, self.context, self.table)

    def point(self, pointer: Pointer) -> Route | None:
        if self._on_sheet:
            return super().point(pointer)
        if pointer.phase is Phase.PRESS and self._counting:
            self._finish()
        elif pointer.phase is Phase.PRESS:
            self.table.skip()
        return None

    def pen(self, pen: Pen) -> Route | None:
        if pen.nib is Nib.UP:
            self._dead.light(whole(self.view.camera.to_sheet(pen.at)))
        return None

    def pinch(self, pinch: Pinch) -> None:
        if self._on_sheet:
            super().pinch(pinch)

    def command(self, command: Command) -> Route | None:
        return super().command(command) if self._on_sheet else None

    # Time and pixels

    def _show_result(self) -> None:
        self.table.skip()
        self.table.withheld = [0] * len(self.table.inks)
        self._counting, self._rays = False, 1

    def _finish(self) -> None:
        context, podium = self.context, self._podium
        self._show_result()
        self._rays = 0 if context.lively else 1
        context.play(Sound.WIN)
        poster = self._layout.poster
        left, right = (
            podium.pixels(Box(x, -30, 0, 0)).topleft for x in (poster.x, poster.x + poster.w)
        )
        down = turned((0, poster.h * context.screen.unit), context.facing)
        paint = shower(podium.scraps, 110, (left, right), down, context.chance)
        self.table.animate(Effect(_SHOWER_SECONDS, paint, under=True))

    @property
    def animating(self) -> bool:
        moving = super().animating if self._on_sheet else bool(self.table.effects)
        return moving or self._counting or self._rays < 1

    def update(self, dt: float) -> Route | None:
        super().update(dt)
        if not self._counting:
            self._rays += dt / _RAYS_SECONDS
            return None
        scores = self.match.scores
        before = reached(scores, self._share)
        self._age += dt
        now = reached(scores, self._share)
        stopped = {score for score, at in zip(scores, now, strict=True) if 0 < score == at}
        if self._share >= 1 or (self._share and not any(scores)):
            self._finish()
        elif max(stopped, default=0) > max(before):
            self.context.play(LINES[min(len(stopped), len(LINES)) - 1])
        elif int(max(now)) > int(max(before)) and self._age - self._ticked >= _TICK_SECONDS:
            self._ticked = self._age
            self.context.play(Sound.POINT)
        return None

    def draw_under(self, surface: pygame.Surface) -> None:
        if self._on_sheet:
            super().draw_under(surface)
            return
        self._frame_sheet()
        podium = self._podium
        if not self._snapshot:
            self._snapshot = take_snapshot(self.context, self.table)
        elif not self._share:
            self._workshop.order("result", podium.rehearsal)
            self._workshop.work(_REHEARSAL_SECONDS)
        podium.draw(surface, self._share, self._rays)
        self.table.effects.draw(surface, self.context.brush, under=True)

    def draw_on_sheet(self, surface: pygame.Surface) -> None:
        self._dead.draw(surface, self.view)
