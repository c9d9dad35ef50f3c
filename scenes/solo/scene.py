"""The Solo page: the ladder, and the ways to a duel, the puzzles and one's record."""

from collections.abc import Iterator

from game.solo.challenge import Challenge
from game.solo.ladder import challenge_of, challenges, to_pass
from game.solo.rating import suitable_level
from scenes.base.context import Context
from scenes.base.duel_seats import duel_table
from scenes.base.goals import goal_chips
from scenes.base.puzzle_routes import ToPuzzleRush
from scenes.base.routes import Route, ToMenu
from scenes.base.solo_routes import ToRecord, ToSolo
from scenes.base.start_game import before_replacing, laid_out, resume, start, start_challenge
from scenes.base.tabletop_scene import TabletopScene
from scenes.input.events import Command
from scenes.language import _
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.solo.map import LadderMap
from scenes.ui.layout import EDGE, GAP, Box
from scenes.ui.leaf import leaf
from scenes.ui.widgets import (
    LEFT,
    Action,
    Button,
    Look,
    Picture,
    Portrait,
    Slab,
    Text,
    Widget,
)
from scenes.words import character_name, level_name, shortened

_ROW, _CARD = 100, 116
_ONE_ROW = 1600
"""In a narrower room, a challenge's goals lie under its name rather than beside it."""


class Solo(TabletopScene):
    """A tap on a challenge shows its goals, and Play or a second tap starts it if it is open."""

    def __init__(self, context: Context, route: ToSolo) -> None:
        super().__init__(context)
        context.facing = 0
        context.stop_thinking()
        self._saved = context.store.load_game()
        self._begun = challenge_of(self._saved) if self._saved else None
        self._level = suitable_level(context.progress.duels)
        named = (each for each in challenges() if each.name == route.chosen)
        usual = self._begun or (*to_pass(context.progress.profile), challenges()[-1])[0]
        self.chosen: Challenge = next(named, usual)

    @property
    def _is_open(self) -> bool:
        profile = self.context.progress.profile
        return bool(profile.stars_in(self.chosen.name)) or self.chosen in to_pass(profile)

    def widgets(self) -> tuple[Widget, ...]:
        context, screen = self.context, self.context.screen
        room = screen.safe.inset(EDGE, 20)
        room = room.centred(min(room.w, 2100), min(room.h, 1900))
        top, room = room.top(_ROW, 26)
        bottom, paper = room.bottom(_CARD if room.w >= _ONE_ROW else _CARD + 60, 26)
        paper = paper.inset(8, 0)
        return (
            Picture(paper, leaf, (screen.unit,)),
            *LadderMap(paper, screen.unit, context.progress.profile, self.chosen).widgets(),
            *self._other_ways(top),
            *self._challenge(bottom),
        )

    def _other_ways(self, box: Box) -> Iterator[Widget]:
        back, box = box.left(box.w * 0.12)
        duel, box = box.left(box.w * 0.44)
        rush, record = box.grid(2, 1)
        yield Button(
            back,
            Action("menu"),
            _("Menu"),
            icon="back",
            look=Look.DARK,
            size=26,
            shortcut=Command.BACK,
        )
        figure, words = duel.inset(14, 0).face().left(_ROW, 10)
        label, rival = words.inset(0, 4).top(52, 0)
        who = f"{character_name(self._level)} · {level_name(self._level)}"
        face = (
            Portrait(figure.inset(-8), self._level),
            Text(label, _("Play the computer"), 36, theme.ON_INK, Face.SKETCH, LEFT),
            Text(rival, who, 23, theme.ON_INK, align=LEFT, top=True),
        )
        yield Button(duel, Action("duel"), face=face, fill="#1E5FC2")
        roomy, name = rush.w >= 330, shortened(self.context.progress.profile.name)
        for cell, action, label_text, detail, sign in (
            (rush, "rush", _("Puzzle rush"), _("Three minutes"), "clock"),
            (record, "record", _("Your record"), name or _("Rating and bests"), "graph"),
        ):
            yield Button(cell, Action(action), label_text, detail * roomy, sign, look=Look.OUTLINED)

    def _challenge(self, box: Box) -> Iterator[Widget]:
        chosen = self.chosen
        play, card = box.right(min(340, box.w * 0.22), 20)
        inside = card.face().inset(22, 6)
        if box.w >= _ONE_ROW:
            chips, about = inside.right(inside.w * 0.52, GAP)
            chips = chips.centred(chips.w, 66)
        else:
            chips, about = inside.bottom(60, 0)
            chips = chips.top(56)[0]
        number, about = about.left(84, 16)
        title, idea = about.top(48, 0)
        yield Slab(card)
        yield Text(number, str(challenges().index(chosen) + 1), 60, theme.LETTER_SIDE, Face.SCORE)
        yield Text(title, _(chosen.title), 34, theme.DARK, Face.SKETCH, LEFT)
        yield Text(idea, _(chosen.idea), 22, theme.PENCIL, align=LEFT)
        met = self.context.progress.profile.stars_in(chosen.name)
        yield from goal_chips(chips.grid(len(chosen.goals), 1, 10), chosen, met)
        if self._is_open:
            sign = "play" if play.w > 2.6 * play.h else ""
            label = _("Continue") if chosen is self._begun else _("Play")
            yield Button(
                play, Action("play"), label, icon=sign, look=Look.MAIN, size=44, default=True
            )
        else:
            label = _("Pass an open one first")
            yield Button(play, Action("play"), label, icon="lock", size=22, enabled=False)

    def act(self, action: Action) -> Route | None:
        context = self.context
        match action:
            case Action("choose", name) if name != self.chosen.name or not self._is_open:
                self.chosen = next(each for each in challenges() if each.name == name)
            case Action("choose" | "play") if self._saved and self.chosen is self._begun:
                return resume(context, self._saved, is_saved=True)
            case Action("choose" | "play" | "duel" as wanted):
                return before_replacing(self._saved, wanted) or self.act(Action("start", wanted))
            case Action("start", "duel"):
                players, options = duel_table(context, self._level)
                return start(context, players, laid_out(context, options))
            case Action("start"):
                return start_challenge(context, self.chosen, context.progress.profile.name)
        elsewhere: dict[str, Route] = {
            "menu": ToMenu(),
            "record": ToRecord(),
            "rush": ToPuzzleRush(ToSolo(self.chosen.name)),
        }
        return elsewhere.get(action.name)
