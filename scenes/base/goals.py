"""A challenge's goals in words and as widgets, and the strip that shows them during its game."""

from collections.abc import Iterator, Sequence

from game.match import Match
from game.options import ScoringRule
from game.solo.challenge import PERSON, Aim, Challenge, Goal
from scenes.input.events import Command
from scenes.language import _, ngettext
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.render.props import flat_face
from scenes.render.stars import star
from scenes.ui.layout import Box
from scenes.ui.widgets import (
    LEFT,
    RIGHT,
    Action,
    Art,
    Button,
    Panel,
    Picture,
    Plate,
    Slab,
    Text,
    Widget,
    upright,
)

STRIP_HEIGHT = 132
_DIE = 40
_ROOMY = 560


def goal_words(goal: Goal) -> str:
    """What earns the star, in a few words."""
    number = goal.number
    words = {
        Aim.WIN: _("Win"),
        Aim.MARGIN: _("Win by {number}"),
        Aim.BEAT_ALL: _("Outscore both together"),
        Aim.HOLD: _("Hold them to {number}"),
        Aim.SCORE: _("Score {number}"),
        Aim.RING: _("A ring worth {number}"),
        Aim.RINGS: ngettext("Close {number} ring", "Close {number} rings", number),
        Aim.CUTS: ngettext("Make {number} cut", "Make {number} cuts", number),
        Aim.WIN_BACK: _("Win a line back"),
        Aim.CUT_FOR_GOOD: _("Cut for good"),
    }
    return words[goal.aim].format(number=number)


def challenge_heading(challenge: Challenge) -> str:
    """Its title, and what scores in it."""
    scoring = {
        # Translators: follows a challenge's title, and says what gives points in it.
        ScoringRule.DOTS: _("dots score"),
        ScoringRule.CAPTURES: _("captures score"),
        ScoringRule.LAND: _("ground scores"),
    }
    return f"{_(challenge.title)} · {scoring[challenge.record.options.scoring]}"


def goal_chips(
    cells: Sequence[Box], challenge: Challenge, met: frozenset[int], size: float = 23
) -> Iterator[Widget]:
    """A star and its goal in each cell, for a paper ground. `met` has the stars that are gold."""
    for index, (cell, goal) in enumerate(zip(cells, challenge.goals, strict=True)):
        sign, words = cell.inset(8, 2).left(min(cell.h - 8, 1.7 * size), 6)
        yield Plate(cell, theme.NOTE if index in met else theme.TINT, radius=16)
        yield Art(sign, star(earned=index in met))
        yield Text(words, goal_words(goal), size, theme.DARK, align=LEFT)


class GoalStrip:
    """The card above a challenge's sheet: its goals, the person's rolls to come, and a restart."""

    def __init__(self, challenge: Challenge, match: Match) -> None:
        self.challenge, self._match = challenge, match
        self._known: tuple[int, frozenset[int]] | None = None

    def panel(self, box: Box) -> Panel:
        """Its button fires "restart"."""
        own, challenge = upright(box, 0), self.challenge
        again, rest = own.face(6).inset(14, 8).right(124)
        heading, chips = rest.top(_DIE + 4, 4)
        rolls = challenge.rolls_ahead(self._match, PERSON)
        dice, heading = heading.right((_DIE + 4) * len(rolls), 8)
        label, title = heading.right(170 if rolls and heading.w > _ROOMY else 0, 8)
        widgets: list[Widget] = [
            Slab(own, radius=14, depth=6),
            Text(title, challenge_heading(challenge), 28, theme.REFUSED, Face.SKETCH, LEFT),
            *goal_chips(chips.grid(len(challenge.goals), 1, 8), challenge, self._met()),
            Button(
                again.centred(again.w, 96),
                Action("restart"),
                _("Restart"),
                icon="first",
                size=20,
                on_paper=True,
                # A challenge has no hints, so their key is free.
                shortcut=Command.HINT,
            ),
        ]
        if label.w:
            widgets.append(Text(label, _("Your next rolls"), 20, theme.PENCIL, align=RIGHT))
        if rolls:
            for cell, roll in zip(dice.grid(len(rolls), 1, 4), rolls, strict=True):
                widgets.append(Picture(cell, flat_face, (roll, theme.WHITE)))
        return Panel(box, tuple(widgets))

    def _met(self) -> frozenset[int]:
        if not self._known or self._known[0] != self._match.revision:
            self._known = self._match.revision, self.challenge.goals_met(self._match)
        return self._known[1]
