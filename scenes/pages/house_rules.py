"""House rules: a mode with any option changed, as a game of its own."""

from collections.abc import Iterator
from dataclasses import replace

from game.choices import Variant, playing_minutes
from game.options import SHEET_SIDES, THUMB, DiceRule, ScoringRule
from scenes.base.hud import Frame
from scenes.base.routes import Back, Route, ToHouseRules, ToThumb
from scenes.base.scene import Page
from scenes.language import _, with_count
from scenes.render import theme
from scenes.render.fonts import Face
from scenes.ui.layout import Box
from scenes.ui.pages import choices, stepper
from scenes.ui.widgets import LEFT, Action, Button, Look, Panel, Text, Widget
from scenes.words import in_minutes, in_thumbs, mode_name, papers

_NO_LIMIT = 1000
"""Stands for 0 rounds on the stepper, where no limit comes after the longest game."""
_ROUNDS = (*range(1, 21), 25, 30, 40, 50, 75, 100, 200, 500, 999, _NO_LIMIT)
_SIDES = (*range(SHEET_SIDES[0], 20_000, THUMB), *range(20_000, SHEET_SIDES[-1] + 1, 5 * THUMB))
_ROW, _GAP, _LABEL = 72, 8, 140


class HouseRulesPage(Page[ToHouseRules]):
    """Edits the house rules, and plays them. Each change goes into the settings at once."""

    def panels(self) -> list[Panel]:
        return self.card(_("House rules"), 776, self._widgets)

    def _widgets(self, box: Box) -> Iterator[Widget]:
        setup = self.context.settings.setup
        options = setup.options
        footer, box = box.bottom(84, 0)
        labels: list[Text] = []

        def row(label: str = "", height: float = _ROW) -> Box:
            """Take the next row, and return its room beside the label."""
            nonlocal box
            line, box = box.top(height, _GAP)
            margin, room = line.left(_LABEL)
            if label:
                labels.append(Text(margin, label, 28, theme.MUTED, align=LEFT))
            return room

        modes = [(each, mode_name(each)) for each in self.context.preferences.modes]
        yield from choices(row(_("Mode")), "mode", modes, setup.mode)
        sheets = [*papers(), (self._this_screen(), _("This screen"))]
        yield from choices(row(_("Sheet")), "sheet", sheets, options.sheet)
        yield from _sheet_steppers(row(), *options.sheet)
        yield from _rounds_stepper(row(_("Rounds")), options.rounds)
        yield from _scoring_choices(row(_("Scoring")), row(height=40), options.scoring)
        rolls = [
            (DiceRule.OWN, _("Each rolls their own")),
            (DiceRule.SHARED, _("One roll for the round")),
            (DiceRule.EVEN, _("Even: each face once")),
        ]
        yield from choices(row(_("Dice")), "dice", rolls, options.dice)
        answers = [(False, _("An answer must win")), (True, _("An answer may tie"))]
        yield from choices(row(_("Ties")), "ties", answers, options.ties)
        allowed = [(True, _("Allowed")), (False, _("Not allowed"))]
        yield from choices(row(_("Hints")), "hints", allowed, self.context.settings.hints)
        yield from labels
        yield from self._footer(footer)

    def _footer(self, box: Box) -> Iterator[Widget]:
        setup = self.context.settings.setup
        others, main = box.left(box.w * 0.6 if self.route.playable else box.w / 2)
        done, reset = others.right(170) if self.route.playable else (main, others)
        label = _("Back to the mode's rules")
        yield Button(reset, Action("reset"), label, size=26, enabled=setup.has_house_rules)
        if self.route.playable:
            time = in_minutes(playing_minutes(setup.options, setup.players))
            play = Action("play", Variant.HOUSE_RULES)
            yield Button(done, Action("done"), _("Done"), size=26)
            yield Button(main, play, _("Play"), time, size=30, look=Look.MAIN, default=True)
        else:
            yield Button(done, Action("done"), _("Done"), size=32, look=Look.MAIN, default=True)

    def _this_screen(self) -> tuple[int, int] | None:
        """The sheet that fills this screen at life size. None until a thumb has been measured."""
        screen, settings = self.context.screen, self.context.settings
        frame = Frame.of(screen, settings.left_handed)
        return frame.life_size(screen, settings.thumb) if settings.thumb else None

    def act(self, action: Action) -> Route | None:
        setup = self.context.settings.setup
        options = setup.options
        match action:
            case Action("play"):
                return Back(action)
            case Action("mode", mode):
                # A tap on the mode that is chosen already must not cost its house rules.
                if mode is not setup.mode:
                    self.context.change(setup=setup.in_mode(mode))
                return None
            case Action("sheet", None):
                return ToThumb()
            case Action("measured"):
                options = replace(options, sheet=self._this_screen() or options.sheet)
            case Action("sheet" | "scoring" | "dice" | "ties" as name, value):
                options = replace(options, **{name: value})
            case Action("hints", allowed):
                self.context.change(hints=allowed)
            case Action("width", width):
                options = replace(options, sheet=(width, options.sheet[1]))
            case Action("height", height):
                options = replace(options, sheet=(options.sheet[0], height))
            case Action("rounds", rounds):
                options = replace(options, rounds=rounds % _NO_LIMIT)
            case Action("reset"):
                options = setup.mode.options(len(setup.players))
            case _:
                return Back()
        self.context.change(setup=setup.with_rules(options))
        return None


def _sheet_steppers(box: Box, width: int, height: int) -> Iterator[Widget]:
    left, right = box.grid(2, 1, 24)
    wide = _("{thumbs} thumbs wide").format(thumbs=in_thumbs(width))
    high = _("{thumbs} thumbs high").format(thumbs=in_thumbs(height))
    yield from stepper(left, "width", _SIDES, width, wide)
    yield from stepper(right, "height", _SIDES, height, high)


def _rounds_stepper(box: Box, rounds: int) -> list[Widget]:
    count = with_count("{count} round", "{count} rounds", rounds)
    words = count if rounds else _("Until nobody draws for a round")
    return stepper(box, "rounds", _ROUNDS, rounds or _NO_LIMIT, words)


def _scoring_choices(row: Box, about: Box, chosen: ScoringRule) -> Iterator[Widget]:
    dots, captures, land = ScoringRule.DOTS, ScoringRule.CAPTURES, ScoringRule.LAND
    names = [(dots, _("Dots")), (captures, _("Captures")), (land, _("Land"))]
    words = {
        dots: _("A point for each dot of the ring."),
        captures: _("A point for each dot of the ring, and for each loose dot inside it."),
        land: _("Four points for each square thumb of new ground inside the ring."),
    }
    yield from choices(row, "scoring", names, chosen)
    yield Text(about, words[chosen], 25, theme.MUTED, Face.PLAIN, LEFT, top=True)
