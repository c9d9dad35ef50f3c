"""The panel beside the review's sheet: the scores at the step in view, key turns and buttons."""

from collections.abc import Iterator

from game.match import Match
from game.review.analysis import Analysis
from game.review.misses import KEY_TURNS, Miss
from scenes.base import hud
from scenes.base.cards import Card, standings
from scenes.input.events import Command
from scenes.language import _
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.review import words
from scenes.review.playback import Playback
from scenes.review.strip import flag
from scenes.ui.icons import icon, ink_mark
from scenes.ui.layout import TOUCH, Box
from scenes.ui.widgets import (
    LEFT,
    RIGHT,
    Action,
    Art,
    Button,
    Look,
    Panel,
    Plate,
    Slab,
    Text,
    Widget,
)

_AGAIN = 104


def side_panel(reel: Playback, game: Match, shares: bool = False) -> Panel:
    """The panel for the step that the playback shows. `game` is the whole game under review.

    If it `shares`, it has a button that offers a link to the game.
    """
    layout, timeline = reel.table.places, reel.timeline
    close, heading = layout.frame.heading.right(84)
    nothing_left = reel.wanted == timeline.last and game.over and not timeline.record.ended
    cards = list(_cards(reel, game))
    ranked = zip(standings([card.score for card in cards]), game.players, strict=True)
    pictured = [each._replace(level=player.computer) for each, player in ranked]
    widgets = (
        *hud.heading(heading, words.heading(timeline, game)),
        *hud.cards(layout.frame, cards, (), pictured),
        *_key_turns(layout.key_turns, reel),
        Button(layout.luck, Action("luck"), _("Luck and skill"), size=25, enabled=bool(reel.story)),
        *_keepsakes(layout.picture, shares),
        Button(
            layout.branch,
            Action("branch"),
            _("Play from here"),
            look=Look.OUTLINED,
            enabled=not nothing_left,
        ),
        Button(close, Action("leave"), icon="close", shortcut=Command.BACK),
    )
    return Panel(layout.frame.side, widgets)


def _keepsakes(box: Box, shares: bool) -> Iterator[Widget]:
    if not shares:
        yield Button(box, Action("picture"), _("Save picture"), size=25)
        return
    picture, share = box.left(TOUCH, 8)
    yield Button(picture, Action("picture"), icon="picture")
    yield Button(share, Action("share"), _("Share"), size=25)


def _cards(playback: Playback, game: Match) -> Iterator[Card]:
    table, timeline, turn = playback.table, playback.timeline, playback.timeline.step.turn
    winners = game.winners if timeline.at == timeline.last else []
    active = winners if turn is None else [game.seat_of(turn)]
    for seat, (name, score) in enumerate(zip(table.names, table.match.scores, strict=True)):
        status = _("Winner") if seat in winners else ""
        yield Card(name, table.inks[seat], score - table.withheld[seat], status, seat in active)


def _key_turns(box: Box, playback: Playback) -> Iterator[Widget]:
    analysis = playback.analysis
    title, body = box.top(42, 8)
    if analysis.checked < analysis.turns:
        progress, title = title.right(title.w * 0.45)
        yield from _progress(progress, analysis)
    yield Text(title, _("Key turns"), 28, face=Face.SKETCH, align=LEFT)
    if not analysis.key_turns:
        picture, text = body.inset(24).top(70, 4)
        yield Slab(body, theme.MANILA)
        yield Art(picture.centred(60, 60), icon("flag", theme.OCHRE))
        yield Text(text, words.no_key_turns(analysis), 25, theme.DARK, Face.PLAIN)
    cells = body.grid(1, KEY_TURNS, 8)
    for number, miss in enumerate(analysis.key_turns, 1):
        row = cells[number - 1]
        if not playback.timeline.record.players[miss.seat].computer:
            again, row = row.right(_AGAIN, 6)
            label = Text(again.face().inset(7, 3), _("Try again"), 23, theme.DARK)
            yield Button(again, Action("retry", miss), face=(label,), look=Look.MAIN)
        yield _key_turn(row, playback, miss, number)


def _key_turn(box: Box, playback: Playback, miss: Miss, number: int) -> Button:
    badge, rest = box.face(6).inset(10, 5).left(34, 8)
    top, detail = rest.top(rest.h * 0.55, 0)
    mark, top = top.left(28, 6)
    when, name = top.right(top.w * 0.42, 4)
    round_number = _("Round {round}").format(round=playback.timeline.round_of(miss.turn))
    face = (
        *flag(badge.centred(34, 34), number),
        Art(mark, ink_mark(playback.table.inks[miss.seat])),
        Text(name, playback.table.names[miss.seat], 26, align=LEFT),
        Text(when, round_number, 21, theme.MUTED, Face.PLAIN, RIGHT),
        Text(detail, words.cost(miss), 21, theme.MUTED, Face.PLAIN, LEFT),
    )
    return Button(box, Action("key turn", miss), face=face, selected=miss == playback.miss)


def _progress(box: Box, analysis: Analysis) -> Iterator[Widget]:
    bar, count = box.bottom(10, 2)
    text = _("Turn {done} of {turns}").format(done=analysis.checked + 1, turns=analysis.turns)
    yield Text(count, text, 20, theme.MUTED, Face.PLAIN, RIGHT)
    yield Plate(bar, theme.TABLE, radius=5)
    done = bar._replace(w=max(bar.h, bar.w * analysis.checked / analysis.turns))
    yield Plate(done, theme.MAIN, radius=5)
