"""What the drawing scene lays over the sheet: pencil marks, and the words that go with them."""

import math
from collections.abc import Iterator

import pygame

from game.aim.closing import leaves_narrow_gap
from game.aim.plan import Plan
from game.picture.inks import PENS
from game.sheet import Outcome
from game.vectors import Vector, distance_to
from scenes.base.play_scene import PlayScene
from scenes.drawing.captions import caption
from scenes.drawing.hint import Hint
from scenes.drawing.pens import Aim
from scenes.drawing.preview import LOUPE, Preview
from scenes.drawing.suggestions import Suggestions
from scenes.input.events import Command, Device, key_name
from scenes.language import _
from scenes.render import theme
from scenes.ui.layout import Box, box_around, box_at
from scenes.ui.widgets import Panel, turned, upright

_ABOVE_FINGER = 84
_FINGERTIP = 46
"""In layout units: the radius of what a finger hides."""
_CROWDED = 280
_CLEAR = 28


class Overlay:
    """Draws an `Aim` and the `Suggestions` for the player in turn, and places their captions."""

    def __init__(self, scene: PlayScene) -> None:
        self._scene, self._context = scene, scene.context
        self._ink = scene.table.inks[scene.match.seat]
        self.preview = Preview(scene.view, self._ink)
        self._captioned = Plan(), ""
        """The latest plan and its words, which are too dear to work out in every frame."""

    def draw(self, surface: pygame.Surface, aim: Aim | None, lookout: Suggestions) -> None:
        preview, screen = self.preview, self._context.screen
        if aim and aim.start:
            preview.band(surface, aim.start)
            preview.dot(surface, aim.start)
            preview.spots(
                surface, (way for way in lookout.closings if way.start == aim.start), led=False
            )
        elif not (aim and aim.trail):
            preview.spots(surface, lookout.richest, led=True)
        if aim is None:
            return
        preview.trail(surface, aim.trail)
        preview.plan(surface, aim.plan, aim.then)
        if not self._context.input.device.points:
            preview.cursor(surface, aim.hand, screen.unit)
        elif loupe := self._loupe(aim):
            preview.loupe(
                surface, self._scene.table.pixel_of(aim.hand), screen.pixel(loupe), screen.unit
            )

    def caption(self, aim: Aim) -> Iterator[Panel]:
        scene = self._scene
        if aim.plan is not self._captioned[0]:
            match, names = scene.match, scene.table.names
            narrow = leaves_narrow_gap(match, aim.plan)
            words = caption(aim.plan, aim.then, names, match.lines_left, narrow_gap=narrow)
            self._captioned = aim.plan, words
        words = self._captioned[1]
        if not words:
            return
        fill = theme.DARK if aim.plan.outcomes else theme.REFUSED
        hand = scene.spot_of(aim.hand)
        cuts = any(outcome.crossings for outcome in aim.plan.outcomes)
        if (aim.plan.outcomes and aim.trail) or (cuts and not self._loupe(aim)):
            fingertip = box_at(hand, *[2 * _ABOVE_FINGER - 2 * _CLEAR] * 2)
            yield self._beside(aim.plan, words, fill, theme.TEXT, fingertip)
        else:
            lift = _ABOVE_FINGER + (2 * LOUPE if self._loupe(aim) else 0)
            yield scene.note(words, hand, lift, fill=fill)

    def explain(self, hint: Hint) -> Panel:
        if hint.plan and hint.plan.outcomes:
            return self._beside(hint.plan, hint.words, theme.MAIN, theme.DARK)
        return self._scene.note(hint.words, self._scene.edge(0.5), 0, 28, theme.MAIN, theme.DARK)

    def _beside(self, plan: Plan, words: str, fill: str, colour: str, *also: Box) -> Panel:
        """Words above a plan's lines or, where there is no room, below them."""
        points = [self._scene.spot_of(end) for stroke in plan.strokes for end in stroke]
        points += (at for box in also for at in ((box.x, box.y), (box.x + box.w, box.y + box.h)))
        area = box_around(points, _CLEAR)
        lift = upright(area, self._context.facing).h / 2
        return self._scene.note(words, area.middle, lift, 28, fill, colour)

    def _loupe(self, aim: Aim) -> Vector | None:
        """Where to repeat what the finger hides, when the line ends under it among other ink."""
        scene = self._scene
        strokes = [aim.plan.refused] if aim.plan.refused else aim.plan.strokes
        if self._context.input.device is not Device.FINGER or not (aim.start and strokes):
            return None
        end, hand = strokes[-1][1], scene.spot_of(aim.hand)
        if aim.plan.shape:
            # The whole ring has lit up, which says more than a loupe could.
            return None
        lines = scene.match.sheet.lines_around([end], _CROWDED)
        crowded = any(distance_to(end, line.a, line.b) < _CROWDED for line in lines)
        if not crowded or math.dist(scene.spot_of(end), hand) > _FINGERTIP:
            return None
        for side in -1, 1:
            x, y = turned((0, side * (_ABOVE_FINGER + LOUPE - 12)), self._context.facing)
            glass = box_at((hand[0] + x, hand[1] + y), 2 * LOUPE, 2 * LOUPE).inside(
                scene.table.frame.window
            )
            if not glass.inset(-_FINGERTIP).holds(hand):
                break
        return glass.middle

    def win_backs(self, lookout: Suggestions) -> list[tuple[Panel, Outcome]]:
        """A tag on each beaten line that this roll can answer. Tapping it does so."""
        scene = self._scene
        tags: list[tuple[Panel, Outcome]] = []
        for line, outcome in lookout.win_backs:
            wins = outcome.strength > max(rival.strength for rival in line.crossings)
            words = (_("Win back: {cost}") if wins else _("Tie it: {cost}")).format(
                cost=outcome.cost
            )
            # Over the line's upper end, so that it hides neither the line nor the crossing.
            ends = scene.spot_of(line.a), scene.spot_of(line.b)
            at = min(ends, key=lambda end: turned(end, -self._context.facing)[1])
            tag = scene.note(words, at, 20, 22, PENS[self._ink].on_paper)
            crowded = any(tag.box.overlaps(other.box) for other, _outcome in tags)
            if scene.table.frame.window.holds(at) and not crowded:
                tags.append((tag, outcome))
        return tags

    def advice(self, aim: Aim | None, too_small: bool) -> Iterator[Panel]:
        """One line on how to go on, at the edge of the sheet that the cursor is not near."""
        scene, device = self._scene, self._context.input.device
        match = scene.match
        if not match.lines_left:
            return
        if not device.points:
            words = _("{confirm}: start a line  ·  {next}: next dot  ·  {back}: pause")
            if aim and aim.start:
                words = _("{confirm}: draw  ·  {next}: next spot  ·  {back}: lift the pen")
            keys = {"confirm": Command.CONFIRM, "next": Command.NEXT, "back": Command.BACK}
            words = words.format(**{name: key_name(key, device) for name, key in keys.items()})
        elif aim or not scene.table.kind.assisted:
            return
        elif too_small:
            words = _("Tap where you want to draw")
        elif match.round == 1 and not match.can_undo:
            words = _("Trace a ring with your finger, or drag one line at a time")
            if match.lines_left < 3:
                words = _("Drag to draw a line. You can close the ring on a later turn")
        else:
            return
        tag = scene.note(words, scene.edge(1), 0, 26)
        if aim and tag.box.inset(-60).holds(scene.spot_of(aim.hand)):
            tag = scene.note(words, scene.edge(0), 0, 26)
        yield tag
