"""Your record: the rating and its graph, the games against each character, and the bests."""

from collections.abc import Iterator

from game.picture.inks import PENS
from game.players import Level
from game.solo.rating import ratings
from scenes.base.routes import Route
from scenes.base.solo_routes import ToPeople, ToSolo
from scenes.base.tabletop_scene import TabletopScene
from scenes.input.events import Command
from scenes.language import _, with_count
from scenes.render import theme
from scenes.render.characters import Mood, own_ink
from scenes.render.fonts import Face
from scenes.render.props import score_bar
from scenes.solo.rating_graph import rating_graph
from scenes.ui.layout import EDGE, Box
from scenes.ui.leaf import leaf
from scenes.ui.widgets import (
    LEFT,
    RIGHT,
    Action,
    Button,
    Lettering,
    Look,
    Picture,
    Plate,
    Portrait,
    Text,
    Widget,
)
from scenes.words import character_name, shortened, stars_of_all

_SETTLED = 200
"""A rating whose deviation is larger is still called a first guess."""


class RecordScene(TabletopScene):
    """Shows the record of whoever is playing alone, and leads to the choice of that person."""

    def widgets(self) -> tuple[Widget, ...]:
        screen = self.context.screen
        room = screen.safe.inset(EDGE, 20)
        row, paper = room.centred(min(room.w, 1900), min(room.h, 1700)).top(100, 26)
        paper = paper.inset(8, 4)
        bests, body = paper.inset(34, 24).bottom(124, 20)
        if screen.portrait:
            rivals, rating = body.bottom(body.h * 0.42, 16)
        else:
            rivals, rating = body.right(body.w * 0.38, 36)
        return (
            Picture(paper, leaf, (screen.unit,)),
            *self._buttons(row),
            *self._rating(rating),
            *self._rivals(rivals),
            *self._bests(bests),
        )

    def _buttons(self, box: Box) -> Iterator[Widget]:
        back, box = box.left(190)
        people, title = box.right(min(420, box.w * 0.42))
        yield Button(
            back,
            Action("back"),
            _("Solo"),
            icon="back",
            look=Look.DARK,
            shortcut=Command.BACK,
            default=True,
        )
        yield Lettering(title.inset(16, 0), _("Your record"), 72, align=LEFT)
        if self.context.allowed.leaderboard:
            yield Text(people, _("It is not kept after you leave"), 24, theme.MUTED, align=RIGHT)
        else:
            label = shortened(self.context.progress.profile.name) or _("No name yet")
            yield Button(people, Action("people"), label, _("Tap to change"), "people")

    def _rating(self, box: Box) -> Iterator[Widget]:
        history = ratings(self.context.progress.duels)
        heading, box = box.top(110, 6)
        note, graph = box.bottom(78, 8)
        number, words = heading.left(250, 12)
        label, count = words.inset(0, 8).top(52, 0)
        games = len(history) - 1
        counted = with_count("{count} rated game", "{count} rated games", games)
        name = _("Rating") if history[-1].deviation < _SETTLED else _("Rating, a first guess")
        yield Text(number, str(round(history[-1].value)), 88, theme.LETTER_SIDE, Face.SCORE)
        yield Text(label, name, 36, theme.DARK, Face.SKETCH, LEFT)
        yield Text(count, counted, 24, theme.PENCIL, align=LEFT, top=True)
        yield from rating_graph(graph, [each.value for each in history])
        about = _(
            "A Glicko rating against the characters. It has not been measured against people. "
            "Games with hints, house rules or a changed seat are not rated."
        )
        yield Text(note, about, 20, theme.PENCIL, Face.PLAIN, LEFT, top=True)

    def _rivals(self, box: Box) -> Iterator[Widget]:
        progress = self.context.progress
        for level, cell in zip(Level, box.grid(1, len(Level), 4), strict=True):
            games, wins = progress.all.games_and_wins(progress.profile, level)
            figure, rest = cell.left(cell.h, 12)
            words, bar = rest.centred(rest.w, 74).top(48, 4)
            name, tally = words.left(words.w * 0.45)
            mood = Mood.CALM if not games else Mood.RUEFUL if 2 * wins > games else Mood.GLOATING
            said = _("Won {wins} of {games}").format(wins=wins, games=games)
            colour = PENS[own_ink(level)].on_paper
            yield Portrait(figure, level, None, mood)
            yield Text(name, character_name(level), 32, theme.DARK, Face.SKETCH, LEFT)
            yield Text(tally, said if games else _("Not played yet"), 25, theme.PENCIL, align=RIGHT)
            yield Picture(bar, score_bar, (wins / max(1, games), 0, colour, theme.PAPER))

    def _bests(self, box: Box) -> Iterator[Widget]:
        profile = self.context.progress.profile
        bests = (
            (_("Stars"), stars_of_all(profile.star_count)),
            (_("Best ring, in points"), str(profile.best_ring)),
            (_("Best cut, in lines"), str(profile.best_cut)),
            (_("Puzzle streak"), str(profile.puzzles.streak(self.context.today()))),
            (_("Best rush"), str(profile.puzzles.best_rush)),
        )
        for cell, (label, value) in zip(box.grid(len(bests), 1), bests, strict=True):
            number, words = cell.inset(8, 6).top(58, 0)
            yield Plate(cell, theme.TINT, radius=16)
            yield Text(number, value, 44, theme.DARK, Face.HEAVY)
            yield Text(words, label, 21, theme.PENCIL)

    def act(self, action: Action) -> Route | None:
        return ToPeople() if action.name == "people" else ToSolo()
