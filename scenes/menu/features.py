"""The menu's ways to Solo, the daily puzzle and a game night: a card, and two sticky notes."""

from collections.abc import Iterator
from typing import NamedTuple

from game.geometry import edges
from game.picture.inks import PENS
from game.picture.primitives import Disc, Drawing, Path, Style
from game.players import Ink
from scenes.language import _
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.render.ready_made import ready_made
from scenes.render.stars import star
from scenes.ui.layout import GAP, Box
from scenes.ui.widgets import LEFT, Action, Art, Button, Part, Picture, Text, Widget
from scenes.words import streak_words

HEIGHTS = 180, 450
"""The least and the greatest, in a column."""
ROW_HEIGHTS = 84, 116
"""On an upright screen, where the three lie side by side."""
_RED, _BLUE = PENS[Ink.RED].on_paper, PENS[Ink.BLUE].on_paper
_PINK = "#FFBBDB"


class Features(NamedTuple):
    """What they say. Their buttons fire "solo", "daily" and "night"."""

    pictured: bool
    """False for a frame that must be quick."""
    stars: str = ""
    """Such as "30 of 75", once there are any."""
    streak: int = 0
    solved_today: bool = False

    def widgets(self, box: Box) -> Iterator[Widget]:
        if box.w > 5 * box.h:
            solo, notes = box.left(box.w * 0.42)
        else:
            solo, notes = box.top(box.h * 0.52 - GAP / 2, GAP)
        daily, night = notes.grid(2, 1)
        yield Button(solo, Action("solo"), face=tuple(self._solo(solo)), fill=_BLUE, radius=22)
        status = streak_words(self.streak) if self.solved_today else _("New today")
        yield _note(daily, "daily", _("Daily puzzle"), status, theme.NOTE, _open_ring())
        yield _note(night, "night", _("Game night"), _("A tournament"), _PINK, _tally())

    def _solo(self, box: Box) -> Iterator[Part]:
        inside = box.face()
        cast, words = inside.inset(20, 4).right(min(box.w * 0.56, box.h * 1.6), -6)
        title, about = words.centred(words.w, min(words.h, 190)).top(min(76, words.h * 0.58), 0)
        if self.pictured:
            yield Picture(cast.inset(-10, -6), ready_made, ("cast",))
        yield Text(title, _("Solo"), 56, theme.ON_INK, Face.SKETCH, LEFT)
        if self.stars:
            count, about = about.bottom(min(44, about.h), 0)
            sign, count = count.left(36, 4)
            yield Art(sign, star(earned=True))
            yield Text(count, self.stars, 25, theme.ON_INK, align=LEFT)
        if about.h > 28:
            yield Text(about, _("Five rivals to beat"), 25, theme.ON_INK, align=LEFT, top=True)


def _note(box: Box, name: str, title: str, status: str, fill: str, doodle: Drawing) -> Button:
    words, above = box.face().inset(8, 3).bottom(min(80, box.h - 13), 0)
    if above.h < 40:
        words = words._replace(y=words.y - above.h / 2)
    label, detail = words.top(words.h * 0.6, 0)
    face: list[Part] = [
        Text(label, title, 30, theme.DARK, Face.SKETCH),
        Text(detail, status, 21, theme.DARK, Face.PLAIN, top=True),
    ]
    if above.h >= 40:
        face.append(Art(above.top(8, 0)[1], doodle, (2.6, 2.3)))
    return Button(box, Action(name), face=tuple(face), fill=fill, radius=5)


def _open_ring() -> Drawing:
    ring = (-0.95, -0.25), (-0.6, 0.9), (0.62, 0.86), (0.98, -0.28), (0, -0.98)
    *inked, gap = edges(ring)
    hook = (-0.2, -0.2), (-0.08, -0.36), (0.14, -0.34), (0.22, -0.14), (0, 0.06), (0, 0.16)
    return (
        Path((gap,), Style(theme.PENCIL, 0.05, dash=(0.13, 0.13))),
        Path(tuple(inked), Style(_RED, 0.09)),
        *(Disc(dot, 0.12, Style(fill=_RED)) for dot in ring),
        Path((hook,), Style(theme.DARK, 0.13)),
        Disc((0, 0.42), 0.085, Style(fill=theme.DARK)),
    )


def _tally() -> Drawing:
    def strokes(*across: float) -> tuple[tuple[tuple[float, float], ...], ...]:
        return tuple(((x + 0.04, -0.75), (x - 0.03, 0.78)) for x in across)

    five = *strokes(-1.45, -1.08, -0.72, -0.36), ((-1.72, 0.45), (-0.1, -0.42))
    return Path(five, Style(_BLUE, 0.13)), Path(strokes(0.65, 1.03, 1.4), Style(_RED, 0.13))
