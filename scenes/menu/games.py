"""The games on the menu: two large cards, and a row of buttons for the others.

Whatever starts a game fires `Action("play", choice)`.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.choices import Choice, Variant, playing_minutes
from game.options import DiceRule, Mode, Options, ScoringRule
from game.picture.inks import PENS, blend
from game.players import Ink, Player
from scenes.language import _
from scenes.render import theme
from scenes.render.die import shaded_die
from scenes.render.fonts import Face
from scenes.render.ready_made import ready_made
from scenes.ui.icons import icon
from scenes.ui.layout import Box
from scenes.ui.widgets import (
    LEFT,
    Action,
    Art,
    Button,
    Look,
    Part,
    Picture,
    Plate,
    Slab,
    Text,
    Widget,
)
from scenes.words import choice_name, describe, in_minutes, mode_words

_FEATURED: dict[Choice, Ink] = {Mode.QUICK: Ink.GREEN, Mode.SHOWDOWN: Ink.RED}
_STAND_IN_INKS = Ink.BLUE, Ink.PURPLE
"""For the first and the second card, where a host has turned a featured mode off."""
_ICONS: dict[Choice, str] = {Mode.LAND: "flag", Variant.HOUSE_RULES: "pencil"}
_PAD, _NAME, _ABOUT, _BUTTONS, _ROW, _GAP = 16, 68, 50, 88, 104, 20
_FOCUS_RING = 9
_AROUND_PICTURE = 2 * _PAD + _NAME + _ABOUT + _BUTTONS + _FOCUS_RING + 16
LEAST_PICTURE = 70


class Games(NamedTuple):
    """The games on offer at one table, as widgets."""

    rules: Mapping[Choice, Options]
    players: tuple[Player, ...]
    editing: bool
    """Whether the house rules' button opens their page. If not, it starts their game."""
    departing: bool
    """Whether the house rules depart from their mode."""
    leading: bool
    """Whether starting a game is the obvious next step. It is not while one can be continued."""
    pictured: bool
    """False leaves the cards' paper bare, for a frame that must be quick."""

    def _split(self) -> tuple[list[Choice], list[Choice]]:
        """The games that get a card, and the rest. The short form is on Showdown's card."""
        games: list[Choice] = [each for each in self.rules if each is not Variant.SHORT_SHOWDOWN]
        games.sort(key=lambda each: each not in _FEATURED)
        return games[:2], games[2:]

    def height(self, width: float) -> float:
        """The most height that they can put to use at this width, in layout units."""
        return self.least_height + width / 3.4

    @property
    def least_height(self) -> float:
        """With no room for the cards' pictures."""
        return _AROUND_PICTURE + (_ROW + _GAP if self._split()[1] else 0)

    def widgets(self, box: Box) -> Iterator[Widget]:
        cards, others = self._split()
        row, above = box.bottom(_ROW, _GAP)
        cells = (above if others else box).grid(len(cards), 1, _GAP)
        for cell, choice, ink in zip(cells, cards, _STAND_IN_INKS, strict=False):
            yield from self._card(cell, choice, _FEATURED.get(choice, ink), choice is cards[0])
        if others:
            yield from map(self._small, row.grid(len(others), 1, _GAP), others)

    def _about(self, choice: Choice) -> str:
        return mode_words(choice)[1] if isinstance(choice, Mode) else describe(self.rules[choice])

    def _time(self, choice: Choice) -> str:
        return in_minutes(playing_minutes(self.rules[choice], self.players))

    def _card(self, box: Box, choice: Choice, ink: Ink, first: bool) -> Iterator[Widget]:
        colour, action = PENS[ink].on_paper, Action("play", choice)
        shade = blend(theme.DARK, colour, 0.4)
        buttons, body = box.bottom(_BUTTONS + _PAD + 8, _FOCUS_RING)
        play = buttons.inset(_PAD, 0).top(_BUTTONS)[0]
        short = Variant.SHORT_SHOWDOWN
        has_short = choice is Mode.SHOWDOWN and short in self.rules
        if has_short:
            beside, play = play.left(play.w * 0.52)
        yield Slab(box, colour, radius=26, depth=9, shadow=12)
        yield Button(
            play,
            action,
            _("Play"),
            icon="play",
            look=Look.MAIN if self.leading else Look.PLAIN,
            size=36,
            default=first and self.leading,
        )
        if has_short:
            # Translators: Showdown's short form, and then its playing time, such as "6 min".
            detail = _("{rounds} rounds, {time}").format(
                rounds=self.rules[short].rounds, time=self._time(short)
            )
            label, under = beside.face().inset(10, 7).top(37, 0)
            words = (
                Text(label, _("Short game"), 28, theme.ON_INK),
                Text(under, detail, 22, theme.ON_INK, Face.PLAIN),
            )
            yield Button(beside, Action("play", short), fill=shade, face=words)
        # A finger may land anywhere on the card, while the focus stops only at its buttons.
        face = tuple(self._card_face(body.inset(_PAD, 0), choice, shade))
        upper = body.inset(6, 0).top(6, 0)[1]
        yield Button(upper, action, look=Look.BARE, face=face, focusable=False)
        if choice is Mode.SHOWDOWN and self.pictured and box.h >= _AROUND_PICTURE + 120:
            yield Picture(Box(box.x + box.w - 84, box.y - 12, 96, 96), shaded_die, (5,))

    def _card_face(self, box: Box, choice: Choice, shade: str) -> Iterator[Part]:
        options = self.rules[choice]
        words, picture = box.top(_PAD, 0)[1].bottom(_NAME + _ABOUT, 10)
        if picture.h >= LEAST_PICTURE:
            yield Slab(picture, theme.ON_INK, radius=14, depth=0, shadow=3)
            if self.pictured:
                name = "big-ring" if options.scoring is ScoringRule.LAND else "small-rings"
                yield Picture(picture.inset(4), ready_made, (name,))
        heading, about = words.inset(8, 0).top(_NAME, 0)
        time, title = heading.right(150, 6)
        clock, minutes = time.inset(10, 10).left(32, 2)
        yield Text(
            title, choice_name(choice), 56 if title.w > 280 else 42, theme.ON_INK, Face.SKETCH, LEFT
        )
        yield Plate(time.inset(0, 8), shade, radius=23)
        yield Art(clock, icon("clock", theme.ON_INK))
        yield Text(minutes, self._time(choice), 24, theme.ON_INK)
        text = self._about(choice)
        if options.dice is not DiceRule.OWN and any(each.takes_help for each in self.players):
            # Translators: follows the line about a mode, in which a helping hand has no effect.
            text = _("{about}. No helping hand").format(about=text)
        yield Text(about.top(_ABOUT)[0], text, 25, theme.ON_INK, Face.BOLD, LEFT, top=True)

    def _small(self, box: Box, choice: Choice) -> Button:
        action, about = Action("play", choice), self._about(choice)
        if choice is Variant.HOUSE_RULES and self.editing:
            action = Action("house rules")
            about = about if self.departing else _("Sheet, rounds and scoring")
        words, face = box.inset(18, 6).face(6), []
        if box.w >= 340:
            sign, words = words.left(52, 14)
            face = [Art(sign, icon(_ICONS.get(choice, "page"), theme.OCHRE))]
        name, detail = words.top(words.h * 0.56 if box.w >= 370 else 42, 0)
        texts = (
            Text(name, choice_name(choice), 30, face=Face.SKETCH, align=LEFT),
            Text(detail, about, 22, theme.MUTED, Face.PLAIN, LEFT, top=True),
        )
        return Button(box, action, look=Look.OUTLINED, face=(*face, *texts))
