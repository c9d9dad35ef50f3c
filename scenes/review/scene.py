"""Looking back on a game. Only Play from here can touch the saved one."""

import pygame

from game.geometry import Point, encloses
from game.match import Match
from game.options import GAP
from game.puzzles.retry import retry_of
from game.review.analysis import Analysis
from game.review.misses import Miss
from game.review.timeline import Timeline
from game.storage.codec import dumps
from game.vectors import Vector, bounds, centre, mix, whole
from scenes.base.context import Context
from scenes.base.play_scene import PlayScene
from scenes.base.puzzle_routes import ToRetry
from scenes.base.routes import Route, Stay, ToPicture, ToReview
from scenes.base.start_game import before_replacing, resume
from scenes.input.events import Command, Pinch, Pointer
from scenes.input.hands import Nib, Pen
from scenes.render.tabletop import paint_table
from scenes.review.luck import luck_page
from scenes.review.playback import Playback
from scenes.review.side import side_panel
from scenes.review.steering import Stride, WindingControls
from scenes.review.strip import Strip
from scenes.review.table import ReviewTable
from scenes.review.words import nudge
from scenes.ui.controls import Controls
from scenes.ui.widgets import Action, Panel


class _BackToReview(ToReview):
    """To a review that was left to try a key turn again. It opens at that turn, as played."""

    analysis: Analysis
    miss: Miss


class Review(PlayScene):
    """Winds a copy of a game back and forth, while a worker looks for its key turns."""

    def __init__(self, context: Context, route: ToReview) -> None:
        self._route, record = route, route.match.record()
        self.timeline = Timeline(record)
        returned = route if isinstance(route, _BackToReview) else None
        known = returned.analysis if returned and not returned.analysis.running else None
        analysis = known or Analysis(record, context.workers)
        self.reel = Playback(ReviewTable(context, self.timeline), analysis)
        if returned:
            self.reel.open(returned.miss, as_played=True)
        super().__init__(context, self.reel.table)
        self.controls = self._winding_controls = WindingControls()
        self.strip = Strip(self.reel)
        self._stride = Stride(self.timeline.last)
        self._followed = self.timeline.at
        self._showing_luck = False
        self._side: Panel | None = None
        self._finger: Vector = (0, 0)
        self._dragged = False

    def leave(self) -> None:
        self.reel.analysis.stop()

    @property
    def seat(self) -> None:
        return None

    def interest(self) -> Vector:
        return centre(points) if (points := self._new_dots()) else super().interest()

    def _new_dots(self) -> list[Point]:
        """The dots of the latest stroke or of the ghost, and of any ring that they close."""
        ghost = self.reel.ghost
        outcomes = ghost.better.outcomes if ghost else self.timeline.outcomes[-1:]
        return [at for each in outcomes for at in (each.shape.ring if each.shape else each.stroke)]

    def panels(self) -> list[Panel]:
        if self._showing_luck and (story := self.reel.story):
            return [luck_page(self.context.screen, self.table, story.tallies)]
        if not (self._side and self.reel.hurried):
            self._side = side_panel(self.reel, self._route.match, self.context.allowed.share)
        return [*self.strip.panels(self.zoom_button), self._side]

    # Input

    def act(self, action: Action) -> Route | None:
        reel = self.reel
        match action.name:
            case "leave":
                return self._route.back
            case "first" | "last":
                reel.seek(self.timeline.last if action.name == "last" else 0)
            case "step":
                reel.step(action.value)
            case "play":
                reel.play_or_pause()
            case "key turn":
                reel.open(action.value)
            case "retry":
                return self._retry(action.value)
            case "swap":
                reel.open(action.value, as_played=reel.ghost is not None)
            case "luck" | "close":
                return self._show_luck(action.name == "luck")
            case "ring" | "cut":
                reel.seek(action.value)
                return self._show_luck(False)
        return self._take_elsewhere(action)

    def _take_elsewhere(self, action: Action) -> Route | None:
        """The buttons that make something else of the game: a link, a picture or a new game."""
        reel = self.reel
        match action.name:
            case "share":
                self.context.store.outlet.share_link(dumps(self.timeline.record))
            case "picture":
                reel.pause()
                return ToPicture(self._route.match)
            case "branch" if ask := before_replacing(self.context.store.load_game()):
                reel.pause()
                return ask
            case "branch" | "start":
                match = Match.replay(self.timeline.branch(reel.wanted))
                return resume(self.context, match, is_saved=False)
        return super().act(action)

    def _retry(self, miss: Miss) -> Route:
        back = _BackToReview(self._route.match, self._route.back, self.reel.analysis, miss)
        return ToRetry(retry_of(self.timeline, miss), back, nudge(miss, self.table.names))

    def _show_luck(self, shown: bool) -> Route:
        self.reel.pause()
        self.table.skip()
        self.interrupt()
        self._showing_luck = shown
        self.controls = Controls() if shown else self._winding_controls
        return Stay()

    def command(self, command: Command) -> Route | None:
        if self._showing_luck:
            return None
        if command in (Command.LEFT, Command.RIGHT):
            stride = self._stride.at(self.context.input.time)
            self.reel.step(stride if command is Command.RIGHT else -stride)
        elif command is Command.PAUSE:
            self.reel.play_or_pause()
        elif command is Command.HINT:
            self.reel.open_next()
        return super().command(command)

    def point(self, pointer: Pointer) -> Route | None:
        in_units = pointer._replace(at=self.context.screen.units(pointer.at))
        if self._showing_luck or self.strip.point(in_units):
            return None
        return super().point(pointer)

    def pen(self, pen: Pen) -> Route | None:
        """One finger moves a zoomed sheet. A tap in a ring goes to the stroke that closed it."""
        before, self._finger = self._finger, pen.at
        if pen.nib is Nib.DOWN:
            self._dragged = False
        elif pen.nib is Nib.MOVE and super().engaged():
            self._dragged = True
            self.pinch(Pinch(before, pen.at))
        elif pen.nib is Nib.UP and not self._dragged and (story := self.reel.story):
            at = whole(self.view.camera.to_sheet(pen.at))
            # A ring is closed before any that surrounds it, so the first is the innermost.
            around = (shape for shape in self.match.sheet.shapes if encloses(shape.ring, at))
            if shape := next(around, None):
                self.reel.seek(story.closings[shape.ring[0]])
        return None

    def engaged(self) -> bool:
        return super().engaged() or self.strip.hands.engaged(self.context.input.time)

    def interrupt(self) -> None:
        super().interrupt()
        self.strip.hands.forget()

    # Time and pixels

    @property
    def unattended(self) -> bool:  # type: ignore[override]
        return self.reel.playing

    @property
    def animating(self) -> bool:
        moving = super().animating or self.reel.playing or self.reel.winding or self.just_changed
        return moving and not self._showing_luck

    @property
    def working(self) -> bool:
        return self.reel.analysis.running

    def update(self, dt: float) -> Route | None:
        super().update(dt)
        self.just_changed = self.reel.analysis.catch_up() or self.reel.winding
        self.reel.update(dt, self.context.deadline)
        if self._followed != self.timeline.at:
            self._followed = self.timeline.at
            self._keep_in_view(self._new_dots())
        return None

    def _keep_in_view(self, points: list[Point]) -> None:
        """A zoomed view moves to what is new, and gives up its zoom if that will not all fit."""
        camera = self.view.destination
        if not (camera.zoomed and points):
            return
        left, top, right, bottom = bounds(points, GAP)
        corners = (left, top), (right, bottom)
        centred = camera.looking(camera.scale, mix(*corners, 0.5), camera.rect.center)
        for view in camera, centred, camera.fitted():
            window = view.rect.inflate(4, 4)
            if all(window.collidepoint(view.to_screen(at)) for at in corners):
                self.view.move(view, glide=self.context.lively)
                return

    def draw_under(self, surface: pygame.Surface) -> None:
        if self._showing_luck:
            paint_table(surface)
        else:
            super().draw_under(surface)

    def draw_on_sheet(self, surface: pygame.Surface) -> None:
        surface.set_clip(self.view.camera.rect)
        self.reel.table.draw_ghost(surface)
