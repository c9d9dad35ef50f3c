"""A player's card, at any size: from a sliver among eight to a long one in table mode."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.picture.inks import PENS
from game.players import Ink, Level
from game.vectors import clamp
from scenes.base.faces import Faces, face_row
from scenes.render import props, theme
from scenes.render.characters import Mood
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.widgets import LEFT, RIGHT, Picture, Portrait, Slab, Text, Widget

_LONG = 550
"""A low card of this length has its faces beside the score, and not under it."""
_NARROW = 330
_TALL = 150
_LEAST_BAR = 20
"""The points that fill a bar early in a game."""


class Card(NamedTuple):
    """What one player's card says. An `active` card takes its ink, and an `away` name is grey."""

    name: str
    ink: Ink
    score: int
    status: str = ""
    active: bool = False
    away: bool = False


class Standing(NamedTuple):
    """What a card shows in pictures. `scored` and `at_stake` are shares of its bar."""

    scored: float = 0
    at_stake: float = 0
    leads: bool = False
    level: Level | None = None
    mood: Mood = Mood.CALM


def standings(scores: Sequence[int], stakes: Sequence[int] = ()) -> list[Standing]:
    """Each seat's bar and crown, from its points. Nobody leads while all are level."""
    stakes = stakes or [0] * len(scores)
    most, full = max(map(sum, zip(scores, stakes, strict=True))), float(_LEAST_BAR)
    while full < most * 1.05:
        # The scale grows in steps, so that one player's points seldom move the others' bars.
        full *= 1.5
    return [
        Standing(score / full, stake / full, score == max(scores) > min(scores))
        for score, stake in zip(scores, stakes, strict=True)
    ]


class _Places(NamedTuple):
    figure: Box
    name: Box
    score: Box
    bar: Box
    status: Box | None
    faces: Box | None
    score_size: int


def score_box(box: Box, *, faces: bool) -> Box:
    """About where the score lies on the card in that box."""
    return _places(box, 2, faces=faces, status=True).score


def card_widgets(
    places: Iterable[tuple[int, Box]],
    cards: Sequence[Card],
    faces: Sequence[Faces],
    standings: Sequence[Standing],
) -> Iterator[Widget]:
    """The card of each seat in `places`, in its box. The other arguments are by seat, or empty."""
    for seat, box in places:
        own, standing = faces[seat] if faces else None, standings[seat] if standings else Standing()
        yield from _kept_card(box, cards[seat], own, standing)


@lru_cache(64)
def _kept_card(box: Box, card: Card, faces: Faces | None, standing: Standing) -> tuple[Widget, ...]:
    """One card. Where it is small, the faces take the status's place."""
    return tuple(_widgets(box, card, faces, standing))


def _widgets(box: Box, card: Card, faces: Faces | None, standing: Standing) -> Iterator[Widget]:
    ink, score = PENS[card.ink].on_paper, str(card.score)
    ground, colour = (ink, theme.ON_INK) if card.active else (theme.PAPER, ink)
    quiet = theme.ON_INK if card.active else theme.PENCIL
    at = _places(box, len(score), faces=bool(faces), status=bool(card.status))
    yield Slab(box, ground, radius=min(20, box.h / 4), depth=_depth(box))
    if standing.level:
        side = at.figure.w
        large = at.figure.centred(side * 1.3, side * 1.3)
        if box.h >= _TALL:
            large = at.figure.inset(-side * 0.42)._replace(y=at.figure.y - side * 0.7)
        yield Portrait(
            large.inside(box.inset(-12, -30 if box.h >= _TALL else -8)),
            standing.level,
            card.ink,
            standing.mood,
        )
        badge = max(22, side * 0.4)
        corner = at.figure.inset(-4).right(badge)[0].bottom(badge)[0]
        yield Picture(corner, props.chip, (card.ink, card.active))
    else:
        yield Picture(at.figure, props.chip, (card.ink, card.active))
    yield Text(at.score, score, at.score_size, colour, Face.SCORE, RIGHT)
    if at.status:
        yield Text(at.status, card.status, 22 if at.status.h > 26 else 19, quiet, align=LEFT)
    name_size = 23 if at.name.w < 110 else 36 if at.name.h >= 44 else 28
    yield Text(at.name, card.name, name_size, quiet if card.away else colour, Face.SKETCH, LEFT)
    yield Picture(at.bar, props.score_bar, (standing.scored, standing.at_stake, colour, ground))
    if faces and at.faces:
        yield from face_row(at.faces, faces, ground)
    if standing.leads and box.h >= 110 and box.w >= _NARROW:
        yield Picture(Box(at.score.x - 52, box.y - 5, 64, 14), props.crown)
    elif standing.leads:
        yield Picture(Box(box.x - 8, box.y - 1, 44, 10), props.crown)


def _depth(box: Box) -> float:
    return 7 if box.h >= 90 else 4


def _places(box: Box, digits: int, *, faces: bool, status: bool) -> _Places:
    narrow, tall = box.w < _NARROW, box.h >= _TALL
    rest = box.face(_depth(box)).inset(
        10 if narrow or box.h < 70 else 18, 11 if tall else 5 if box.h >= 90 else 3
    )
    row = under = None
    largest = 38 if narrow else 80
    if faces and box.w >= _LONG and not tall:
        row, rest = rest.right(min(rest.w * 0.44, 300), 14)
        largest = 54
    elif faces and box.h >= (72 if narrow else 104):
        row, rest = rest.bottom(clamp(box.h * 0.27, 24, 54), 9 if tall else 3)
    elif status and narrow and box.h >= 72:
        under, rest = rest.bottom(26, 1)
    thick = 16 if tall else 12 if rest.h >= 85 else 8 if rest.h >= 42 else 6
    bar = None
    if narrow or rest.h >= 64:
        bar, rest = rest.bottom(thick + (0 if row else 3), 4 if tall else 1)
        bar = bar.top(thick)[0]
    side = min(rest.h - 2, largest + 2, 70)
    figure, rest = rest.left(side, 7 if narrow else 15)
    size = min(rest.h * 0.9, largest)
    score, words = rest.right(size * (0.7 if digits < 3 else 0.53) * digits + 12, 4)
    if bar is None:
        bar, words = words.bottom(thick + 1, 1)
        # Every card's bar has the same length, however many digits its score has.
        bar = bar.top(thick)[0]._replace(w=rest.w - size * 1.6 - 16)
    inline = faces and not row
    if inline or (status and not under):
        if words.h >= 50:
            height = min(words.h, 78)
            words, under = words.centred(words.w, height).top(height * 0.6, 0)
        elif inline or not narrow:
            under, words = words.right(words.w * 0.52, 4)
        if inline and under:
            row, under = under._replace(w=min(under.w, 180)), None
    name = words.centred(words.w, min(words.h, 48))
    return _Places(figure.centred(side, side), name, score, bar, under, row, round(size))
