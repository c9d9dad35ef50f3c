"""The review's buttons and words, beside the sheet and under it."""

from collections.abc import Iterator

from game.picture.primitives import Disc, Style
from game.review.analysis import Analysis
from game.review.misses import KEY_TURNS, Miss
from game.review.timeline import Timeline
from scenes.input.events import Command
from scenes.language import _
from scenes.render import theme
from scenes.render.die import die
from scenes.render.type import Face
from scenes.review import words
from scenes.table import Table
from scenes.ui.icons import icon, ink_mark
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, RIGHT, Action, Art, Button, Look, Plate, Text, Widget


def transport(boxes: list[Box], *, playing: bool) -> Iterator[Widget]:
    """None is ever disabled: the focus would jump away from one that is being worked."""
    first, back, play, forward, last = boxes
    yield Button(first, Action("first"), icon="first", shortcut=Command.UNDO)
    yield Button(back, Action("step", -1), icon="back")
    sign = "pause" if playing else "play"
    yield Button(play, Action("play"), icon=sign, look=Look.MAIN, default=True)
    yield Button(forward, Action("step", 1), icon="next")
    yield Button(last, Action("last"), icon="last", shortcut=Command.REDO)


def caption(
    box: Box, table: Table, timeline: Timeline, miss: Miss | None, *, ghostly: bool
) -> Iterator[Widget]:
    """The roll and what is done with it. On a key turn, a button swaps that for the better move."""
    text, colour, turn = words.caption(timeline, table.names), theme.MUTED, timeline.step.turn
    if turn is not None:
        face, box = box.left(68, 10)
        yield Art(face, die(timeline.record.turns[turn].roll, -0.12), (2.45, 2.45))
        colour = table.card_colour(timeline.match.seat_of(turn))
    if miss:
        swap, box = box.right(220)
        if ghostly:
            text, colour = words.reason(miss, table.names), theme.MAIN
            yield Button(swap, Action("played", miss), _("As played"), look=Look.OUTLINED, size=26)
        else:
            yield Button(
                swap, Action("better", miss), _("Better move"), look=Look.OUTLINED, size=26
            )
    yield Text(box, text, 32, colour, align=LEFT)


def flag(box: Box, number: int) -> tuple[Art, Text]:
    """The number that a key turn has, both in the list and on the graph."""
    disc = Disc((0, 0), 1.25, Style(fill=theme.MAIN))
    return Art(box, (disc,)), Text(box, str(number), 21, theme.DARK)


def key_turns(
    box: Box, table: Table, timeline: Timeline, analysis: Analysis, chosen: Miss | None
) -> Iterator[Widget]:
    heading, body = box.top(46, 8)
    progress, title = heading.right(heading.w * 0.45)
    yield Text(title, _("Key turns"), 28, align=LEFT)
    if analysis.checked < analysis.turns:
        yield from _progress(progress, analysis)
    if not analysis.key_turns:
        yield Plate(body)
        picture, text = body.inset(24).top(70, 4)
        yield Art(picture.centred(60, 60), icon("flag", theme.DISABLED))
        yield Text(text, _no_key_turns(analysis), 25, theme.MUTED, Face.PLAIN)
    cells = body.grid(1, KEY_TURNS, 8)
    for number, (cell, miss) in enumerate(zip(cells, analysis.key_turns, strict=False), 1):
        badge, rest = cell.inset(14, 5).left(34, 12)
        mark, rest = rest.right(36, 6)
        name, detail = rest.top(rest.h * 0.55, 0)
        when, name = name.right(name.w * 0.4, 4)
        round_number = _("Round {round}").format(round=timeline.round_of(miss.turn))
        face = (
            *flag(badge.centred(34, 34), number),
            Text(name, table.names[miss.seat], 26, align=LEFT),
            Text(when, round_number, 21, theme.MUTED, Face.PLAIN, RIGHT),
            Text(detail, words.worth(miss), 21, theme.MUTED, Face.PLAIN, LEFT),
            Art(mark.centred(36, 36), ink_mark(table.inks[miss.seat])),
        )
        yield Button(cell, Action("key turn", miss), face=face, selected=miss == chosen)


def _progress(box: Box, analysis: Analysis) -> Iterator[Widget]:
    bar, count = box.bottom(10, 2)
    text = _("{done} of {turns} turns").format(done=analysis.checked, turns=analysis.turns)
    yield Text(count, text, 20, theme.MUTED, Face.PLAIN, RIGHT)
    yield Plate(bar, theme.RAISED, radius=5)
    done = bar._replace(w=max(bar.h, bar.w * analysis.checked / analysis.turns))
    yield Plate(done, theme.MAIN, radius=5)


def _no_key_turns(analysis: Analysis) -> str:
    if analysis.running:
        return _("The computer is looking for better moves…")
    if analysis.checked < analysis.turns:
        return _("The computer could not check every turn.")
    if not analysis.turns:
        return _("There is no finished turn to check.")
    return _("Well played! The computer found no clearly better move.")
