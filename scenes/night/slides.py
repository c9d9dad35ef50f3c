"""The sheet's pages about people: the guest list, the next table, and the standings."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from game.evening.evening import Evening
from game.evening.summary import Summary, summary_of
from game.players import Ink
from game.tournament.field import Form
from game.tournament.tournament import Format, Place, Tournament
from scenes.base.big_sheet import Slide
from scenes.language import _, with_count
from scenes.night import words
from scenes.night.bracket import bracket_slides
from scenes.night.labels import heading, name_tape
from scenes.render import theme
from scenes.render.characters import Mood
from scenes.render.fonts import Face
from scenes.render.props import chip, crown
from scenes.scoring.night import tie_words
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, Lettering, Picture, Plate, Portrait, Slab, Text, Widget
from scenes.words import shortened

_TITLE = 112
_ROW = 76
"""The least height of a row of the standings, whose type is to be read across a room."""
_MOODS = Mood.GLOATING, Mood.CALM, Mood.THINKING, Mood.CALM


def guests_slide(evening: Evening, box: Box) -> Iterator[Widget]:
    """All who have signed up: as pens while there is room, and then as a list."""
    title, box = box.top(_TITLE)
    guests = evening.guests
    yield from heading(title, _("Game night"), words.guests_count(len(guests)) if guests else "")
    if not guests:
        yield from _nobody_yet(box)
        return

    def cell(columns: int) -> Box:
        return box.grid(columns, math.ceil(len(guests) / columns), 10)[0]

    counts = range(1, len(guests) + 1)
    columns = max(counts, key=lambda each: min(cell(each).w, cell(each).h))
    as_pens = min(cell(columns).w, cell(columns).h) >= 215
    if not as_pens:
        columns = max(counts, key=lambda each: min(cell(each).w / 4.4, cell(each).h))
    rows = box.grid(1, math.ceil(len(guests) / columns), 10)
    for number, row in enumerate(rows):
        own = guests[number * columns : (number + 1) * columns]
        places = row.centred((cell(columns).w + 10) * len(own) - 10, row.h).grid(len(own), 1, 10)
        for turn, ((name, ink), place) in enumerate(zip(own, places, strict=True)):
            if as_pens:
                yield from _pen(place, name, ink, _MOODS[(turn + number) % len(_MOODS)])
            else:
                yield from name_tape(place.centred(place.w, min(place.h, 96)), name, ink)


def _nobody_yet(box: Box) -> Iterator[Widget]:
    note, stage = box.bottom(box.h * 0.3)
    side = min(stage.h, stage.w / 3.2)
    cast = (Ink.BLUE, Mood.THINKING), (Ink.RED, Mood.CHEERING), (Ink.GREEN, Mood.GLOATING)
    for place, (ink, mood) in zip(stage.centred(3 * side, side).grid(3, 1, 0), cast, strict=True):
        yield Portrait(place, None, ink, mood)
    text = _("Who is playing tonight? Sign up with your name, or your team’s.")
    yield Text(note.inset(note.w * 0.1, 0), text, 54, theme.DARK, Face.SKETCH)


def _pen(box: Box, name: str, ink: Ink, mood: Mood) -> Iterator[Widget]:
    side = min(box.w, box.h * 0.78, 470)
    strip = min(box.h - side, max(64, side * 0.32))
    label, figure = box.centred(box.w, side + strip).bottom(strip, -4)
    yield Portrait(figure, None, ink, mood)
    yield from name_tape(label.centred(min(label.w, side * 1.5), label.h), name, ink)


def tournament_slides(evening: Evening, seconds: float, room: Box) -> list[Slide]:
    """The call of the next table, if any, after running for that long. Then the `table_slides`."""
    tables = table_slides(evening, room)
    if not (evening.cup and evening.running):
        return tables
    return [partial(_call, evening, evening.cup, time_note(evening, seconds)), *tables]


def _call(evening: Evening, cup: Tournament, note: str, box: Box) -> Iterator[Widget]:
    """The next table by name, who is on deck, and the latest result."""
    title, box = box.top(_TITLE, 0)
    yield from heading(title, words.stage_name(cup), note)
    wide = box.w > box.h * 1.2
    foot, stage = box.bottom(150 if wide else 300, 30)
    players = evening.players(evening.table)
    columns = len(players) if wide or len(players) == 2 else 2
    cells = stage.grid(columns, math.ceil(len(players) / columns), 150 if len(players) == 2 else 24)
    forms = {each.name: each.form for each in cup.standings}
    for player, cell, mood in zip(players, cells, _MOODS, strict=False):
        yield from _pen(cell, player.name, player.ink or Ink.BLACK, mood)
        if cup.format is Format.WINNER_STAYS and forms[player.name].wins:
            yield from _badge(cell, forms[player.name])
    if len(players) == 2:
        # Translators: between the names of two rivals, as short as can be.
        yield Lettering(stage.centred(150, 130), _("vs"), 96, tilt=6)
    next_up, latest = foot.left(foot.w * 0.6, 24) if wide else foot.top(150)
    yield from _on_deck(cup, next_up)
    yield from _last_game(cup, latest)


def _badge(cell: Box, form: Form) -> Iterator[Widget]:
    box, count = Box(cell.x, cell.y + 6, min(cell.w * 0.36, 250), 104), form.streak
    run = with_count("{count} win in a row", "{count} wins in a row", count)
    yield Slab(box, theme.NOTE, radius=14, depth=4)
    yield Text(box.inset(8, 8), run if count > 1 else words.wins_count(form.wins), 40, theme.DARK)


def _on_deck(cup: Tournament, box: Box) -> Iterator[Widget]:
    if cup.queue:
        names = words.listed(cup.queue[:3]) + ", …" * bool(cup.queue[3:])
        text = _("In the queue: {names}").format(names=names)
    elif cup.bracket and len(cup.sizes_left) == 1:
        text = _("The winner takes the night!")
    elif cup.on_deck:
        text = _("On deck: {names}").format(names=words.listed(cup.on_deck))
    else:
        return
    yield Slab(box, theme.NOTE, radius=10, depth=5)
    yield Text(box.inset(22, 10), text, 60, theme.DARK, Face.SKETCH)


def _last_game(cup: Tournament, box: Box) -> Iterator[Widget]:
    if cup.counted:
        game = cup.counted[-1]
        above, below = box.inset(0, 6).top(42, 0)
        result = tie_words(game) or words.result_words(game.scores)
        yield Text(above, _("Last game"), 32, theme.PENCIL)
        yield Text(below, result, 44, theme.DARK)


def table_slides(evening: Evening, room: Box) -> list[Slide]:
    """The bracket, the standings or, in a league's finals, both. Each takes the pages it needs."""
    if not (cup := evening.cup):
        return []
    brackets = bracket_slides(evening, cup, room)
    if cup.format is Format.KNOCKOUT:
        return brackets
    return [*brackets, *standings_slides(summary_of(evening), room)]


def standings_slides(summary: Summary, room: Box) -> list[Slide]:
    """Every place, in as many pages as the room calls for."""
    rows = max(1, int((room.h - _TITLE - 44) // _ROW))
    columns = 2 if room.w > 1500 and len(summary.places) > rows else 1
    starts = range(0, len(summary.places), rows * columns)
    pages = [summary.places[start : start + rows * columns] for start in starts]
    return [
        partial(_standings, summary, page, columns, f"{number} / {len(pages)}" * (len(pages) > 1))
        for number, page in enumerate(pages, 1)
    ]


def _standings(
    summary: Summary, places: Sequence[Place], columns: int, page: str, box: Box
) -> Iterator[Widget]:
    title, box = box.top(_TITLE, 0)
    yield from heading(
        title, words.format_name(summary.format) if summary.format else _("Tonight"), page
    )
    rows = math.ceil(len(places) / columns)
    if columns == 1:
        box = box.centred(min(box.w, 1500), box.h)
    third = {Format.WINNER_STAYS: _("Streak"), Format.LEAGUE: _("Points")}
    labels = [_("Wins"), _("Games"), *([third[summary.format]] if summary.format in third else [])]
    for number, column in enumerate(box.grid(columns, 1, 40)):
        top, rest = column.top(44, 0)
        for cell, label in zip(_cells(top, len(labels))[3:], labels, strict=True):
            yield Text(cell, label, 27, theme.PENCIL)
        height = min(190, rest.h / rows)
        for place in places[number * rows : (number + 1) * rows]:
            row, rest = rest.top(height - 6, 6)
            form = place.form
            extra = form.streak if summary.format is Format.WINNER_STAYS else form.points
            yield from _row(row, place, summary.inks, (form.wins, form.games, extra)[: len(labels)])


def _cells(row: Box, figures: int) -> list[Box]:
    place, rest = row.inset(10, 0).left(76, 4)
    mark, rest = rest.left(54, 12)
    numbers, name = rest.right(figures * min(150, row.w * 0.135))
    return [place, mark, name, *numbers.grid(figures, 1, 2)]


def _row(
    box: Box, place: Place, inks: Mapping[str, Ink], figures: Sequence[int]
) -> Iterator[Widget]:
    number, mark, name, wins, *others = _cells(box, len(figures))
    leads, size = place.place == 1 and place.form.wins, round(min(box.w * 0.07, box.h * 0.62))
    yield Plate(box, theme.NOTE if leads else theme.WHITE, None if leads else theme.RULE, 16, 2)
    if leads:
        yield Picture(number.centred(72, 56), crown)
    elif place.form.games:
        yield Text(number, str(place.place), size - 4, theme.PENCIL)
    yield Picture(mark.centred(50, 50), chip, (inks[place.name],))
    label = shortened(place.name)
    if place.gone:
        label = _("{name} (left)").format(name=label)
    yield Text(name, label, size, theme.PENCIL if place.gone else theme.DARK, Face.SKETCH, LEFT)
    yield Text(wins, str(figures[0]), size + 6, theme.REFUSED, Face.SCORE)
    for cell, figure in zip(others, figures[1:], strict=True):
        yield Text(cell, str(figure), size - 4, theme.DARK)


def time_note(evening: Evening, seconds: float) -> str:
    """The format, and about how long is left of it."""
    name, minutes = words.format_name(evening.plan.format), evening.minutes_left(seconds)
    if minutes is None:
        return name
    if not minutes:
        return _("Time is up")
    return _("{format} · about {time} to go").format(format=name, time=words.duration(minutes))
