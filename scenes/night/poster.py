"""The poster of a night's end: the champion, the podium and the prizes."""

import io
from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.awards import Feat
from game.evening.summary import Merit, Summary
from game.players import Ink
from game.standings import podium_order
from game.tournament.tournament import Place
from scenes.language import _, with_count
from scenes.night import words
from scenes.night.labels import ink_colour, name_text
from scenes.render import theme
from scenes.render.backing import paint_surround
from scenes.render.brush import Brush
from scenes.render.characters import FEET, Mood
from scenes.render.fonts import Face
from scenes.render.paper import bare_paper
from scenes.render.scraps import scraps
from scenes.render.slices import SlicedJob
from scenes.scoring import pictures
from scenes.scoring.podium import crown_on
from scenes.scoring.words import verdict
from scenes.ui.layout import Box, Screen, box_at
from scenes.ui.painter import Painter
from scenes.ui.widgets import LEFT, Lettering, Panel, Picture, Plate, Portrait, Slab, Text, Widget
from scenes.words import shortened

_MOST_COLUMNS, _LEAST_TITLE = 5, 60
_PICTURE = 1920, 1200
_HEIGHTS = {1: 1.0, 2: 0.74, 3: 0.56}
_EMBLEMS = {
    Merit.BIGGEST_RING: Feat.BIGGEST_RING,
    Merit.TOP_SCORE: Feat.COMEBACK,
    Merit.GIANT_KILLER: Feat.MOST_CUTS,
    Merit.STREAK: Feat.FIRST_RING,
    Merit.NEAR_MISS: Feat.LAST_RING,
    Merit.MOST_GAMES: Feat.MOST_LINES,
}


def poster_slide(painter: Painter, summary: Summary, when: str, box: Box) -> Iterator[Widget]:
    """It lies on `poster_paper`."""
    title, box = box.top(min(170, box.h * 0.19), 0)
    yield from _title(painter, summary, title)
    line, box = box.top(56, 6)
    counts = words.guests_count(len(summary.places)), words.games_count(summary.games)
    facts = " · ".join(filter(None, (words.format_name(summary.format), *counts, when)))
    label = line.centred(min(line.w, painter.width(facts, 34) + 50), line.h)
    yield Slab(label, theme.WHITE, radius=14, depth=3, shadow=4)
    yield Text(label.inset(12, 4), facts, 34, theme.DARK)
    prizes, stage = _prizes_and_stage(box, len(summary.prizes))
    yield from _podium(summary, stage, painter.screen.unit)
    for prize, cell in zip(summary.prizes, prizes, strict=False):
        medal, rest = cell.inset(10, 8).left(min(110, cell.h - 16), 6)
        what, rest = rest.face(6).top(rest.h * 0.3, 0)
        who, fact = rest.top(rest.h * 0.62, 0)
        name, reason = words.prize_words(prize)
        yield Slab(cell, theme.WHITE, radius=16, depth=4, shadow=5)
        emblem = summary.inks[prize.name], _EMBLEMS[prize.merit]
        yield Picture(medal.centred(medal.w, medal.w), pictures.rosette, emblem)
        yield Text(what, name, 28, theme.REFUSED, align=LEFT)
        yield Text(who, shortened(prize.name), 42, theme.DARK, Face.SKETCH, LEFT)
        yield Text(fact, reason, 25, theme.PENCIL, align=LEFT)


def _prizes_and_stage(box: Box, count: int) -> tuple[list[Box], Box]:
    if not count:
        return [], box
    if box.w > box.h * 1.3:
        side, stage = box.right(min(520, box.w * 0.32), 24)
        return side.centred(side.w, min(side.h - 10, 160 * count)).grid(1, count), stage
    rows = (count + 1) // 2
    foot, stage = box.bottom(150 * rows, 24)
    return foot.grid(2, rows), stage


def _title(painter: Painter, summary: Summary, box: Box) -> Iterator[Widget]:
    names = [shortened(name) for name in summary.champions]
    if len(names) == 1:
        text = _("{name} wins the night!").format(name=names[0])
    elif 1 < len(names) <= 3:
        text = verdict([*names, ""], range(len(names)))
    else:
        count = len(names)
        text = with_count("{count} guest wins!", "{count} guests share the win!", count)
    if painter.width(text, _LEAST_TITLE, Face.SKETCH) > box.w:
        yield Text(box.inset(40, 0), text, _LEAST_TITLE, theme.REFUSED, Face.SKETCH)
    else:
        ink = champions_ink(summary)
        side = ink_colour(ink) if ink else theme.LETTER_SIDE
        yield Lettering(box.inset(30, 0), text, 132, side=side, tilt=1.5)


def _podium(summary: Summary, stage: Box, unit: float) -> Iterator[Widget]:
    placed = [each for each in summary.places if each.place in _HEIGHTS][:_MOST_COLUMNS]
    if not placed:
        return
    stage = stage.centred(min(stage.w, 380 * len(placed)), stage.h).bottom(46, 0)[1]
    figure = min(stage.w / len(placed) * 1.25, stage.h * 0.47)
    cells = stage.bottom(min(520, stage.h - figure * 1.1))[0].grid(len(placed), 1, 0)
    for at, cell in zip(podium_order([-each.place for each in placed]), cells, strict=True):
        yield from _step(placed[at], summary.inks[placed[at].name], cell, figure, unit)


def _step(place: Place, ink: Ink, cell: Box, figure: float, unit: float) -> Iterator[Widget]:
    wins = place.place == 1
    column = cell.inset(cell.w * 0.08, 0).bottom(cell.h * _HEIGHTS[place.place])[0]
    size, x = figure * (1 if wins else 0.84), column.middle[0]
    pen = Box(x - size / 2, column.y - size * FEET, size, size)
    yield Picture(column, pictures.column, (ink, unit))
    yield Portrait(pen, None, ink, (Mood.CHEERING, Mood.CALM, Mood.GLOATING)[place.place - 1])
    digits = min(150, (column.h - 44) * 0.8)
    number = box_at((x, column.y + (column.h - 40) / 2 + 4), column.w, digits)
    yield Lettering(number, str(place.place), 150, theme.WHITE, ink_colour(ink), Face.SCORE)
    plate = box_at((x, column.y + column.h), cell.w * 0.96, 80)
    yield Plate(plate, ink_colour(ink), theme.ON_INK, radius=20, line=4)
    yield name_text(plate.inset(10, 6), place.name, 50, theme.ON_INK)
    if wins:
        yield crown_on(pen, None)


def champions_ink(summary: Summary) -> Ink | None:
    """None if the win is shared."""
    return summary.inks[summary.champions[0]] if len(summary.champions) == 1 else None


def party_inks(summary: Summary) -> tuple[Ink, ...]:
    """Four inks for confetti: those of the best."""
    return (*(summary.inks[each.name] for each in summary.places), *Ink)[:4]


@lru_cache(maxsize=1)
def poster_paper(size: tuple[int, int], inks: tuple[Ink, ...], unit: float) -> pygame.Surface:
    """Paper with rays from behind the podium, and settled confetti. Do not draw on it."""
    width, height = size
    source = width * (0.36 if width > height else 0.5), height * 0.42
    return pictures.with_rays(bare_paper(size), source, height, SlicedJob(scraps(inks, unit))())


def poster_png(brush: Brush, summary: Summary, when: str) -> bytes:
    """The contents of a picture file of the poster."""
    screen, surface = Screen.of(_PICTURE), pygame.Surface(_PICTURE, depth=32)
    painter, sheet = Painter(brush, screen), screen.safe.inset(40)
    area = sheet.pixels(screen.unit)
    paint_surround(surface, area, champions_ink(summary), screen.unit)
    surface.blit(poster_paper(area.size, party_inks(summary), screen.unit), area)
    widgets = poster_slide(painter, summary, when, sheet.inset(34, 26))
    painter.paint(surface, Panel(screen.safe, tuple(widgets)))
    file = io.BytesIO()
    pygame.image.save(surface, file, "png")
    return file.getvalue()
