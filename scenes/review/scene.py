"""Looking back on a game. Only Play from here can touch the saved one."""

from collections.abc import Iterator

import pygame

from game.geometry import encloses
from game.match import Match
from game.review.analysis import Analysis
from game.review.misses import Miss
from game.review.timeline import Timeline
from game.vectors import Vector, centre, whole
from scenes import hud
from scenes.context import Context
from scenes.games import before_replacing, resume
from scenes.input.events import Command, Phase, Pinch, Pointer
from scenes.input.hands import Hands, Nib, Pen
from scenes.language import _
from scenes.play import PlayScene
from scenes.render import theme
from scenes.review import panels
from scenes.review.ghost import Ghost
from scenes.review.graph import Graph
from scenes.review.luck import Row, luck_page
from scenes.review.reel import Reel
from scenes.review.steering import Stride, WindingControls
from scenes.review.table import ReviewTable
from scenes.routes import Route, Stay, ToPicture, ToReview
from scenes.ui.controls import Controls
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, Action, Button, Look, Panel, Text, Widget
from scenes.words import round_of

_SLOP = 16
_STROKE_SECONDS, _ROLL_SECONDS, _RING_SECONDS, _GHOST_SECONDS = 0.4, 0.8, 1.2, 3.5


class Review(PlayScene):
    table: ReviewTable

    def __init__(self, context: Context, route: ToReview) -> None:
        self._route = route
        self.timeline = Timeline(route.match.record())
        table = ReviewTable(context, self.timeline)
        self.reel = Reel(self.timeline, table)
        super().__init__(context, table)
        self.controls = WindingControls()
        self.analysis = Analysis(self.timeline.record)
        self._stride = Stride(self.timeline.last)
        self._chosen: Miss | None = None
        """The key turn last opened. It stays marked even if a costlier one takes its place."""
        self._as_played = self._luck = self._news = False
        self._until_next: float | None = None
        """Seconds to the next step, while it plays through."""
        self._lines: tuple[object, Panel] | None = None
        self._followed = self.timeline.at
        self.interrupt()

    def leave(self) -> None:
        self.analysis.stop()

    # What is in view

    @property
    def seat(self) -> None:
        return None

    @property
    def playing(self) -> bool:
        return self._until_next is not None

    @property
    def miss(self) -> Miss | None:
        """What the turn in view missed, if it is a key turn."""
        marked = filter(None, (*self.analysis.key_turns, self._chosen))
        return next((miss for miss in marked if miss.turn == self.timeline.step.turn), None)

    @property
    def ghost(self) -> Miss | None:
        """The better move is shown at the roll, when the sheet is as its player saw it."""
        return None if self.timeline.step.drawn or self._as_played else self.miss

    @property
    def graph(self) -> Graph:
        return Graph(self.table.places.graph, self.timeline)

    def interest(self) -> Vector:
        strokes = (
            self.ghost.better.strokes
            if self.ghost
            else [outcome.stroke for outcome in self.timeline.outcomes[-1:]]
        )
        return centre([end for each in strokes for end in each]) if strokes else super().interest()

    # Panels

    def panels(self) -> list[Panel]:
        table, story = self.table, self.reel.story
        if self._luck and story:
            statuses = map(self._status, range(len(table.inks)))
            rows = map(Row, table.names, statuses, table.inks, story.tallies)
            return [luck_page(self.context.screen, list(rows))]
        places = table.places
        key = places.graph, places.strip, story is None
        if self._lines is None or self._lines[0] != key:
            lines = self.graph.lines(story.tallies if story else (), table.inks)
            self._lines = key, Panel(places.strip, tuple(lines))
        return [
            self._lines[1],
            Panel(places.strip, tuple(self._strip())),
            Panel(places.frame.side, tuple(self._side())),
        ]

    def _strip(self) -> Iterator[Widget]:
        places, miss, ghostly = self.table.places, self.miss, self.ghost is not None
        yield from self.graph.cursor(self.reel.wanted)
        for number, box in enumerate(self._flags(), 1):
            yield from panels.flag(box, number)
        yield from panels.caption(places.caption, self.table, self.timeline, miss, ghostly=ghostly)
        *boxes, zoom = places.transport.grid(6, 1, 8)
        yield from panels.transport(boxes, playing=self.playing)
        yield self.zoom_button(zoom)

    def _flags(self) -> list[Box]:
        return self.graph.flags(
            [self.timeline.rolls[miss.turn] for miss in self.analysis.key_turns]
        )

    def _side(self) -> Iterator[Widget]:
        table, places, whole_game = self.table, self.table.places, self._route.match
        turn, at_end = self.timeline.step.turn, self.timeline.at == self.timeline.last
        close, heading = places.frame.heading.right(84)
        yield Text(heading, self._heading(), 30, align=LEFT)
        yield Button(close, Action("leave"), icon="close", shortcut=Command.BACK)
        winners = whole_game.winners if at_end else []
        active = winners if turn is None else [self.match.seat_of(turn)]
        cards = []
        for seat, score in enumerate(self.match.scores):
            status = _("Winner") if seat in winners else ""
            shown = score - table.withheld[seat]
            cards.append(
                hud.Card(table.names[seat], table.inks[seat], shown, status, seat in active)
            )
        yield from hud.cards(places.frame, cards)
        yield from panels.key_turns(
            places.key_turns, table, self.timeline, self.analysis, self.miss
        )
        ready = self.reel.story is not None
        yield Button(places.luck, Action("luck"), _("Luck and skill"), size=25, enabled=ready)
        yield Button(places.picture, Action("picture"), _("Save picture"), size=25)
        played_out = whole_game.over and not self.timeline.record.ended
        yield Button(
            places.branch,
            Action("branch"),
            _("Play from here"),
            look=Look.OUTLINED,
            enabled=not (played_out and self.reel.wanted == self.timeline.last),
        )

    def _heading(self) -> str:
        timeline = self.timeline
        if (turn := timeline.step.turn) is None:
            return round_of(self._route.match) if timeline.at else _("Start of the game")
        rounds = self.match.options.rounds
        words = _("Round {round} of {rounds}") if rounds else _("Round {round}")
        return words.format(round=timeline.round_of(turn), rounds=rounds)

    def _status(self, seat: int) -> str:
        return _("Helping hand") if self.table.director.is_helped(seat) else ""

    # Input

    def act(self, action: Action) -> Route | None:
        timeline = self.timeline
        match action:
            case ("leave", _):
                return self._route.back
            case ("first" | "last" as end, _):
                self._go(timeline.last if end == "last" else 0)
            case ("step", way):
                self._step(way)
            case ("play", _):
                self._play_or_pause()
            case ("key turn" | "better", miss):
                self._open(miss)
            case ("played", miss):
                self._go(timeline.end_of(miss.turn))
                self._as_played = True
            case ("luck" | "close" | "ring" | "cut" as name, step):
                self._go(self.reel.wanted if step is None else step)
                self._luck = name == "luck"
                self.controls = Controls() if self._luck else WindingControls()
                return Stay()
            case ("picture", _):
                return ToPicture(self._route.match)
            case ("branch", _) if ask := before_replacing(self.context.store.load_game()):
                self._until_next = None
                return ask
            case ("branch" | "start", _):
                match = Match.replay(timeline.branch(self.reel.wanted))
                return resume(self.context, match, is_saved=False)
        return super().act(action)

    def command(self, command: Command) -> Route | None:
        if self._luck:
            return None
        if command in (Command.LEFT, Command.RIGHT):
            stride = self._stride.at(self.context.input.time)
            self._step(stride if command is Command.RIGHT else -stride)
        elif command is Command.PAUSE:
            self._play_or_pause()
        elif command is Command.HINT and (misses := self.analysis.key_turns):
            later = (each for each in misses if self.timeline.rolls[each.turn] > self.reel.wanted)
            self._open(next(later, misses[0]))
        return super().command(command)

    def point(self, pointer: Pointer) -> Route | None:
        if self._luck:
            return None
        places = self.table.places
        x, y = self.context.screen.units(pointer.at)
        at = x - places.strip.x, y - places.strip.y
        on_graph = places.graph.inset(-7).holds(at)
        if pointer.phase is not Phase.PRESS or on_graph:
            for gesture in self._sliding.feed(pointer._replace(at=at)):
                if isinstance(gesture, Pen):
                    self._slide(gesture)
        return None if pointer.phase is Phase.PRESS and on_graph else super().point(pointer)

    def _slide(self, pen: Pen) -> None:
        """The sheet follows a finger on the graph. One that lands on a number opens that turn."""
        if pen.nib is Nib.DOWN:
            flags = zip(self._flags(), self.analysis.key_turns, strict=True)
            near = [
                (abs(box.middle[0] - pen.at[0]), miss)
                for box, miss in flags
                if box.inset(-19).holds(pen.at)
            ]
            if near:
                self._open(min(near, key=lambda each: each[0])[1])
                return
        if pen.nib is Nib.DOWN or (
            pen.nib is Nib.MOVE and self._sliding.engaged(self.context.input.time)
        ):
            self._go(self.graph.step_at(pen.at[0]))

    def pen(self, pen: Pen) -> Route | None:
        """One finger moves a zoomed sheet. A tap on a ring goes to the stroke that closed it."""
        before, self._pen = self._pen, pen.at
        if pen.nib is Nib.DOWN:
            self._dragged = False
        elif pen.nib is Nib.MOVE and self.engaged():
            self._dragged = True
            self.pinch(Pinch(before, pen.at))
        elif pen.nib is Nib.UP and not self._dragged and (story := self.reel.story):
            at = whole(self.view.camera.to_sheet(pen.at))
            if shape := next((s for s in self.match.sheet.shapes if encloses(s.ring, at)), None):
                self._go(story.closings[shape.ring[0]])
        return None

    def engaged(self) -> bool:
        return super().engaged() or self._sliding.engaged(self.context.input.time)

    def interrupt(self) -> None:
        super().interrupt()
        self._sliding = Hands(_SLOP / 2)
        self._pen: Vector = (0, 0)
        self._dragged = False

    def _go(self, step: int) -> None:
        self._until_next, self._as_played = None, False
        self.reel.seek(step)

    def _step(self, way: int) -> None:
        self._go(self.reel.wanted + (0 if way == 1 else way))
        if way == 1:
            self.reel.advance()

    def _open(self, miss: Miss) -> None:
        self._go(self.timeline.rolls[miss.turn])
        self._chosen = miss

    def _play_or_pause(self) -> None:
        playing, wanted = self.playing, self.reel.wanted
        self._go(0 if wanted == self.timeline.last and not playing else wanted)
        self._until_next = None if playing else _STROKE_SECONDS

    # Time and pixels

    @property
    def unattended(self) -> bool:
        return self.playing

    @property
    def animating(self) -> bool:
        return super().animating or self.playing or self.reel.winding or self._news

    @property
    def working(self) -> bool:
        return self.analysis.running

    def update(self, dt: float) -> Route | None:
        super().update(dt)
        self._news = self.analysis.catch_up() or self.reel.winding
        self.reel.update()
        if self._until_next is not None and not self.reel.winding:
            self._until_next -= dt
            if self._until_next <= 0:
                self.reel.advance()
                self._until_next = self._dwell()
        self._keep_in_view()
        return None

    def _dwell(self) -> float | None:
        """How long the step in view stays while the game plays through. The last one ends that."""
        if self.timeline.at == self.timeline.last:
            return None
        if not (outcomes := self.timeline.outcomes):
            return _GHOST_SECONDS if self.ghost else _ROLL_SECONDS
        return _RING_SECONDS if outcomes[-1].shape else _STROKE_SECONDS

    def _keep_in_view(self) -> None:
        """A zoomed view follows the game, but only when that moves on: it never fights a finger."""
        camera, point = self.view.destination, self.interest()
        followed, self._followed = self._followed, self.timeline.at
        middle = camera.rect.scale_by(0.7)
        if followed != self.timeline.at and not middle.collidepoint(camera.to_screen(point)):
            looking = camera.looking(camera.scale, point, middle.center)
            self.view.move(looking, glide=self.context.lively)

    def draw_under(self, surface: pygame.Surface) -> None:
        if self._luck:
            surface.fill(theme.DARK)
        else:
            super().draw_under(surface)

    def draw_on_sheet(self, surface: pygame.Surface) -> None:
        if miss := self.ghost:
            surface.set_clip(self.view.camera.rect)
            Ghost(self.table, miss).draw(surface)
