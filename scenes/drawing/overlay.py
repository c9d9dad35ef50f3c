"""What the drawing scene lays over the sheet: pencil marks, and the words that go with them."""

import math
from collections.abc import Iterator

import pygame

from game.aim.plan import Plan
from game.picture.inks import PENS
from game.sheet import Outcome
from game.vectors import Vector, distance_to
from scenes.drawing.captions import caption
from scenes.drawing.hint import Hint
from scenes.drawing.lookout import Lookout
from scenes.drawing.pens import Aim
from scenes.drawing.preview import LOUPE, Preview
from scenes.input.events import Command, Device, key_name
from scenes.language import _
from scenes.play import PlayScene
from scenes.render import theme
from scenes.ui.layout import box_at
from scenes.ui.widgets import Panel, turned

_ABOVE_FINGER = 84
_FINGERTIP = 46
"""In layout units: the radius of what a finger hides."""
_CROWDED = 280


class Overlay:
    def __init__(self, scene: PlayScene) -> None:
        self._scene, self._context = scene, scene.context
        self._ink = scene.table.inks[scene.match.seat]
        self.preview = Preview(scene.view, self._ink)

    def draw(self, surface: pygame.Surface, aim: Aim | None, lookout: Lookout) -> None:
        preview, screen = self.preview, self._context.screen
        if aim and aim.start:
            preview.band(surface, aim.start)
            preview.dot(surface, aim.start)
            preview.spots(surface, (way for way in lookout.closings if way.start == aim.start))
        elif not (aim and aim.trail):
            preview.spots(surface, lookout.richest)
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
        words = caption(aim.plan, aim.then, scene.table.names, scene.match.lines_left)
        if not words:
            return
        hand, turn = scene.spot_of(aim.hand), self._context.facing
        lift: float = _ABOVE_FINGER + (2 * LOUPE if self._loupe(aim) else 0)
        if aim.plan.shape and aim.trail:
            # Above the traced ring too, which is what the player is looking at.
            corners = (scene.spot_of(end) for _, end in aim.plan.strokes)
            heights = (-turned((x - hand[0], y - hand[1]), -turn)[1] for x, y in corners)
            lift = max(lift, max(heights) + 26)
        yield scene.note(words, hand, lift, fill=theme.DARK if aim.plan.outcomes else theme.REFUSED)

    def explain(self, hint: Hint) -> Panel:
        """A hint's reason, above its ghost lines."""
        scene, turn = self._scene, self._context.facing
        ends = [scene.spot_of(end) for stroke in (hint.plan or Plan()).strokes for end in stroke]
        top = min(ends, key=lambda end: turned(end, -turn)[1], default=scene.edge(0.5))
        return scene.note(hint.words, top, 34, 30, theme.MAIN, theme.DARK)

    def _loupe(self, aim: Aim) -> Vector | None:
        """Where to repeat what the finger hides, when the line ends under it among other ink."""
        scene = self._scene
        strokes = [aim.plan.refused] if aim.plan.refused else aim.plan.strokes
        if self._context.input.device is not Device.FINGER or not (aim.start and strokes):
            return None
        end, hand = strokes[-1][1], scene.spot_of(aim.hand)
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

    def win_backs(self, lookout: Lookout) -> list[tuple[Panel, Outcome]]:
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
        elif aim:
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
