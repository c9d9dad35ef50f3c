"""The ladder as a map: a ring of five challenges round each character."""

from collections.abc import Iterator
from typing import NamedTuple

from game.picture.inks import PENS
from game.picture.primitives import Disc, Style
from game.players import Ink, Level
from game.solo.challenge import Challenge
from game.solo.ladder import challenges, to_pass
from game.solo.progress import Profile
from game.vectors import Vector, clamp
from scenes.base.remarks import bubble_parts
from scenes.language import _
from scenes.render import theme
from scenes.render.characters import Mood, own_ink
from scenes.render.fonts import Face
from scenes.render.props import felt_pen
from scenes.render.stars import star
from scenes.solo import pictures
from scenes.ui.layout import TOUCH, Box, box_around, box_at
from scenes.ui.widgets import (
    LEFT,
    Action,
    Art,
    Button,
    Lettering,
    Look,
    Part,
    Picture,
    Portrait,
    Slab,
    Text,
    Widget,
)
from scenes.words import character_name, level_name, stars_of_all

_RADIUS, _STEP = 178, 337
_HALO = (Disc((0, 0), 1, Style(fill=theme.MAIN, opacity=0.45)),)


class _Plan(NamedTuple):
    """An arrangement, in units of its own that are stretched to fill the paper."""

    size: Vector
    rings: tuple[tuple[Vector, bool], ...]
    """Each one's middle, and whether it points up. Its name lies beyond its flat side."""
    linked: bool
    """Whether the rings form one row, with room for the lines between them and for speech."""


_ROW = _Plan(
    (1840, 730),
    tuple(((245 + _STEP * at, 245 if at % 2 else 470), bool(at % 2)) for at in range(5)),
    linked=True,
)
_TWO_ROWS = _Plan(
    (1400, 1230),
    (
        *(((235 + 465 * at, 440), False) for at in range(3)),
        *(((467 + 466 * at, 905), True) for at in range(2)),
    ),
    linked=False,
)


_THREE_ROWS = _Plan(
    (960, 1520),
    tuple(
        ((245 + 235 * x, 420 + 430 * y), False) for x, y in ((0, 0), (2, 0), (1, 1), (0, 2), (2, 2))
    ),
    linked=False,
)


class LadderMap:
    """The widgets on the paper. Each challenge is a button that fires `Action("choose", name)`."""

    def __init__(self, paper: Box, unit: float, profile: Profile, chosen: Challenge) -> None:
        self._paper, self._unit = paper.inset(12, 0), unit
        self._profile, self._chosen = profile, chosen
        self._to_pass = to_pass(profile)
        self._plan = max(_ROW, _TWO_ROWS, _THREE_ROWS, key=self._scale_of)
        self._scale = self._scale_of(self._plan)

    def _scale_of(self, plan: _Plan) -> float:
        return min(self._paper.w / plan.size[0], self._paper.h / plan.size[1], 1.15)

    def _spot(self, at: Vector) -> Vector:
        (width, height), paper = self._plan.size, self._paper
        down = min(paper.h / height, self._scale * 1.25)
        return paper.x + at[0] * paper.w / width, paper.middle[1] + (at[1] - height / 2) * down

    def widgets(self) -> Iterator[Widget]:
        dots: list[Vector] = []
        for level, (at, point_up) in zip(Level, self._plan.rings, strict=True):
            yield from self._ring(level, self._spot(at), point_up)
            dots += pictures.corners(self._spot(at), _RADIUS * self._scale, point_up=point_up)
        ladder = challenges()
        for last in range(4, len(ladder) - 1, 5) if self._plan.linked else ():
            a, b = dots[last : last + 2]
            inked = self._is_passed(ladder[last]) and self._is_passed(ladder[last + 1])
            yield Picture(box_around((a, b), 0), pictures.link, (b[1] < a[1], inked, self._unit))
        yield from self._corners()
        for number, (challenge, at) in enumerate(zip(ladder, dots, strict=True), 1):
            yield from self._dot(challenge, number, at)

    def _is_passed(self, challenge: Challenge) -> bool:
        return bool(self._profile.stars_in(challenge.name))

    def _ring(self, level: Level, middle: Vector, point_up: bool) -> Iterator[Widget]:
        radius, ink = _RADIUS * self._scale, own_ink(level)
        passed = tuple(self._is_passed(each) for each in challenges() if each.level is level)
        yield Picture(
            box_at(middle, 2 * radius, 2 * radius), pictures.pentagon, (point_up, ink, passed)
        )
        speaks = level is self._chosen.level
        mood = Mood.RUEFUL if all(passed) else Mood.CALM
        yield Portrait(box_at(middle, radius * 1.42, radius * 1.42), level, None, mood)
        side = 1 if point_up else -1
        beyond = middle[1] + side * (radius * 0.81 + (112 if point_up else 92))
        # In one row, a name lies between the challenges of its two neighbours.
        room = 2 * (self._spot((_STEP, 0))[0] - self._paper.x - 0.951 * radius) - TOUCH - 8
        width = min(250, room) if self._plan.linked else 250
        name, under = box_at((middle[0], beyond), width, 88).top(54, 4)
        about = f"{level_name(level)} · {_manner(level)}" if width > 200 else level_name(level)
        name = name.centred(min(name.w, 190), name.h)
        yield Picture(name, pictures.tape, (ink,))
        yield Text(name.inset(6, 2), character_name(level), 32, theme.DARK, Face.SKETCH)
        yield Text(under, about, 20, theme.PENCIL)
        if speaks and self._plan.linked and self._scale > 0.85:
            # The title lies above the first name, so that character speaks from under the second.
            x, y = self._spot(_ROW.rings[1][0]) if level is Level.BEGINNER else middle
            below = point_up or level is Level.BEGINNER
            lift = radius * 0.81 + 220 if below else -radius * 0.81 - 196
            box = box_at((x, y + lift), radius * 1.5 + 30, 120).inside(self._paper)
            towards = middle[0] - box.middle[0], (middle[1] - box.middle[1]) * (x == middle[0])
            yield from bubble_parts(box, _greeting(level), towards)

    def _corners(self) -> Iterator[Widget]:
        paper, scale = self._paper.inset(24, 14), clamp(self._scale, 0.7, 1)
        title, motto = Box(paper.x, paper.y, 290 * scale, 120 * scale + 34).bottom(30, 0)[::-1]
        yield Lettering(title, _("Solo"), 104, align=LEFT, tilt=3)
        count = paper.right(210)[0].top(76)[0]._replace(y=paper.y + 10)
        sign, words = count.inset(16, 8).face(4).left(44, 4)
        yield Slab(count, theme.WHITE, theme.RULE, 16, 2, 4, 6)
        yield Art(sign, star(earned=True))
        yield Text(words, stars_of_all(self._profile.star_count), 30, theme.DARK, Face.HEAVY)
        if self._plan.linked:
            yield Text(motto.inset(10, 0), _("Ring all five rivals"), 22, theme.PENCIL, align=LEFT)
            pen = box_at(self._spot((1258, 660)), 270 * self._scale, 30).inside(paper)
            if self._chosen.level is not Level.HARD:
                yield Picture(pen, felt_pen, (Ink.RED, 5))

    def _dot(self, challenge: Challenge, number: int, at: Vector) -> Iterator[Widget]:
        met, chosen = self._profile.stars_in(challenge.name), challenge is self._chosen
        is_open = challenge in self._to_pass
        target = box_at(at, TOUCH + 1, TOUCH + 1)
        disc = target.inset(-9 if chosen else 0 if met or is_open else 4)
        fill, line, colour = theme.TINT, "#8A8373", theme.PENCIL
        if met:
            fill, line, colour = PENS[Ink.RED].on_paper, PENS[Ink.RED].on_paper, theme.ON_INK
        elif is_open:
            fill, line, colour = theme.MAIN, theme.OUTLINE, theme.DARK
        if chosen:
            yield Art(disc.inset(-16), _HALO, (2, 2))
        edge = theme.OUTLINE if chosen else line
        face: list[Part] = [
            Slab(disc, fill, edge, disc.w / 2, 4 if chosen else 2.5, 0, 4),
            Text(disc.inset(8), str(number), 40 if chosen else 29, colour, Face.HEAVY),
        ]
        for goal in range(len(challenge.goals)) if met or is_open else ():
            spot = at[0] + 31 * (goal - 1), at[1] + disc.h / 2 + (7 if goal == 1 else 0)
            face.append(Art(box_at(spot, 40, 40), star(earned=goal in met)))
        action = Action("choose", challenge.name)
        yield Button(target, action, look=Look.BARE, face=tuple(face), radius=TOUCH / 2)


def _manner(level: Level) -> str:
    return {
        # Translators: the manner of a computer character, as in "Beginner · dozy".
        Level.BEGINNER: _("dozy"),
        Level.EASY: _("greedy"),
        Level.MEDIUM: _("careful"),
        Level.HARD: _("sly"),
        Level.MASTER: _("unimpressed"),
    }[level]


def _greeting(level: Level) -> str:
    return {
        Level.BEGINNER: _("Wake me when it’s my turn."),
        Level.EASY: _("Mine will be the biggest!"),
        Level.MEDIUM: _("No hurry. I’ll stick around."),
        Level.HARD: _("Nice line. Hold still."),
        Level.MASTER: _("Do try to keep up."),
    }[level]
