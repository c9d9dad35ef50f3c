"""What the scenes of a game have in common: the sheet, and the panel beside it."""

from collections.abc import Iterable, Sequence

import pygame

from game.vectors import Vector, clamp
from scenes.base import hud
from scenes.base.camera_scene import CameraScene
from scenes.base.cards import Card, Standing, card_widgets, standings
from scenes.base.faces import Faces
from scenes.base.routes import Route, ToLeaderboard, ToPause
from scenes.base.start_game import before_restarting
from scenes.base.strips import Strip
from scenes.input.events import Command
from scenes.language import _
from scenes.render import theme
from scenes.render.backing import paint_surround
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.pages import bubble, ribbon
from scenes.ui.widgets import Action, Button, Look, Panel, Widget, turned, upright
from scenes.words import card_line, round_of

_BANNER = 88


class PlayScene(CameraScene):
    """A scene that shows a `Table`. It paints the sheet, and shows the round and the scores.

    A subclass gives `buttons`, and overrides any of the other methods in the first group below.
    """

    _kept_sides: tuple[object, list[Panel]] = None, []

    # For each scene to fill in

    def buttons(self, box: Box) -> Iterable[Widget]:
        """The widgets under the players' cards. `box` is their room, as the player sees it.

        In table mode it is one wide, low row: see `button_row`.
        """
        raise NotImplementedError

    def button_state(self) -> object:
        """All that the buttons and cards show, apart from the table and the settings.

        While that stays equal, they are not built again. None has them built every time.
        """
        return None

    def notes(self) -> Iterable[Panel]:
        """Words that lie over the sheet."""
        return ()

    def tag_panels(self, notes: list[Panel]) -> list[Panel]:
        """The tags on the sheet, but for any that one of the `notes` would touch."""
        return []

    def card_status(self, seat: int) -> tuple[str, bool]:
        """The words under a player's name, and whether their card stands out."""
        status = card_line(self.match.players[seat], self.table.director.is_helped(seat))
        return status or (_("Your turn") if seat == self.seat else ""), seat == self.seat

    # The panel

    def panels(self) -> list[Panel]:
        context, table = self.context, self.table
        panels = self._side_panels() + table.goal_panels()
        if not table.effects.dim:
            notes = [*self.notes(), *table.speech()]
            panels += *self.tag_panels(notes), *notes
        return panels + self.not_saving(table.frame.window, context.facing)

    def _side_panels(self) -> list[Panel]:
        if (own := self.button_state()) is None:
            return self._new_side_panels()
        context = self.context
        state = own, self.table.card_state, context.painter, context.settings, context.facing
        if self._kept_sides[0] != state:
            self._kept_sides = state, self._new_side_panels()
        return self._kept_sides[1]

    def _new_side_panels(self) -> list[Panel]:
        frame = self.table.frame
        cards, faces = self.cards(), self.faces()
        standings = self.standings(cards)
        controls = (*self.buttons(frame.controls), *self.heading(frame.heading))
        if not (in_turn := self.table.strip_in_turn):
            return [Panel(frame.side, (*hud.cards(frame, cards, faces, standings), *controls))]
        panels = []
        for strip in self.table.strips:
            own = card_widgets(strip.cards.items(), cards, faces, standings)
            others = controls if strip == in_turn else self._at_rest(strip)
            panels.append(Panel(strip.frame.side, (*own, *others), strip.turn))
        return panels

    def _at_rest(self, strip: Strip) -> tuple[Widget, ...]:
        return *strip.pens(self.table.inks), *self._round(strip.frame.heading)

    def _round(self, box: Box) -> Iterable[Widget]:
        match = self.match
        return hud.heading(
            box, round_of(match), 0 if match.over else match.round, match.options.rounds
        )

    def standings(self, cards: Sequence[Card]) -> list[Standing]:
        """For each of these cards, its bar, its crown and its character."""
        table, players = self.table, self.match.players
        # Points in flight keep their room on the bar, or its scale would jump and jump back.
        stakes = list(table.withheld)
        for stake in () if self.match.over else table.stakes.highest():
            stakes[stake.seat] += stake.points
        return [
            each._replace(level=players[seat].computer, mood=table.mood(seat))
            for seat, each in enumerate(standings([card.score for card in cards], stakes))
        ]

    def cards(self) -> list[Card]:
        """Each player's card. Its score leaves out the points that are still flying to it."""
        table, scores = self.table, self.match.scores
        return [
            Card(
                name,
                table.inks[seat],
                scores[seat] - table.withheld[seat],
                *self.card_status(seat),
                self.match.players[seat].away,
            )
            for seat, name in enumerate(table.names)
        ]

    def faces(self) -> list[Faces]:
        """Under even dice, each seat's faces for its card. Otherwise empty."""
        match = self.match
        if not self.table.shows_faces:
            return []
        faces = [Faces(match.faces_left(seat)) for seat in range(len(match.players))]
        for seat, player in enumerate(match.players):
            if seat != match.seat and not (player.away or match.best_rolls_ahead(seat)):
                faces[seat] = Faces(())
        if turn := match.turn:
            # The sixth face ends a set. The next set is shown once the turn is over.
            left = faces[match.seat].left
            faces[match.seat] = Faces(() if turn.roll in left else left, turn.roll)
        return faces

    def heading(self, box: Box) -> Iterable[Widget]:
        """The widgets above the cards: the round, and the pause or leaderboard button."""
        match = self.match
        pause, words = box.right(84)
        yield from self._round(words)
        if not match.over:
            yield Button(pause, Action("pause"), icon="pause", shortcut=Command.PAUSE)
        elif self.context.leaderboard:
            look = Look.MAIN if self.unclaimed else Look.OUTLINED
            yield Button(pause, Action("tonight"), icon="trophy", look=look)

    @property
    def unclaimed(self) -> list[int]:
        """The seats of this finished game whose people may still add a name to the leaderboard."""
        board = self.context.leaderboard
        return board.unclaimed_in(self.match) if board else []

    def roll_and_lines_left(self, spending: int = 0) -> Iterable[Widget]:
        """The die and its tally. `spending` is how many lines the gesture under way would use."""
        match, colour = self.match, self.table.card_colour(self.match.seat)
        roll = match.turns[-1].roll
        return hud.lines_left(self.table.frame, roll, match.lines_left, colour, spending)

    def note(
        self,
        text: str,
        near: Vector,
        lift: float,
        size: float = 28,
        fill: str = theme.DARK,
        colour: str = theme.TEXT,
    ) -> Panel:
        """A bubble of words that faces the player and stays over the sheet.

        It lies `lift` above the point `near`. Those two and `size` are in layout units.
        """
        painter, turn, window = self.context.painter, self.context.facing, self.table.frame.window
        return bubble(
            painter, text, near, lift, turn, size=size, fill=fill, colour=colour, within=window
        )

    def banner(self, text: str, share: float, fill: str) -> Panel:
        """Words to be read from across the room, at `edge(share)`, as large as fits on a line."""
        painter, turn, window = self.context.painter, self.context.facing, self.table.frame.window
        needed = painter.width(text, _BANNER, Face.SKETCH) + 2.4 * _BANNER
        size = clamp(_BANNER * upright(window, turn).w / needed, 56, _BANNER)
        return ribbon(painter, text, self.edge(share), turn, int(size), fill, window)

    def spot_of(self, point: Vector) -> Vector:
        """Where a point of the sheet now lies, in layout units."""
        return self.context.screen.units(self.table.pixel_of(point))

    def edge(self, share: float) -> Vector:
        """A point down the sheet's middle, in layout units: 0 far from the player, 1 near."""
        window, turn = self.table.frame.window, self.context.facing
        x, y = turned((0, upright(window, turn).h * (share - 0.5)), turn)
        return window.middle[0] + x, window.middle[1] + y

    # Input

    def act(self, action: Action) -> Route | None:
        if action.name == "pause":
            return ToPause(self.table)
        if action.name == "restart" and (challenge := self.table.challenge):
            return before_restarting(self.context, challenge, self.match.players[0].name)
        if action.name == "tonight":
            return ToLeaderboard(self.match)
        return super().act(action)

    def command(self, command: Command) -> Route | None:
        if command is Command.BACK and not self.match.over:
            return ToPause(self.table)
        return super().command(command)

    # Pixels

    def draw_on_sheet(self, surface: pygame.Surface) -> None:
        """Paint what passes over the ink. It is kept to the sheet's window."""

    def draw_under(self, surface: pygame.Surface) -> None:
        self._frame_sheet()
        context, view = self.context, self.view
        view.facing = context.facing if self.table.strips else None
        # The player's colour around the paper can be read from further off than any word.
        ink = None if self.seat is None else self.table.inks[self.seat]
        paint_surround(surface, view.visible, ink, context.screen.unit, view.camera.rect)
        view.draw_sheet(surface)
        surface.set_clip(self.table.frame.window.pixels(self.context.screen.unit))
        self.draw_on_sheet(surface)
        surface.set_clip(None)
        self.table.effects.draw(surface, context.brush, under=True)

    def draw_over(self, surface: pygame.Surface) -> None:
        self.table.effects.draw(surface, self.context.brush)
        self.table.celebrations.prepare(at_leisure=not (self.engaged() or self.view.busy))
