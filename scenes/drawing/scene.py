"""The drawing scene: it holds the gesture in progress, and asks the director to draw it."""

from collections.abc import Iterable, Iterator

import pygame

from game.aim.plan import Plan
from game.vectors import Vector
from scenes.base.context import Context
from scenes.base.routes import Route, ToTable
from scenes.base.table import Table
from scenes.base.tags import PlacedTag, Tag
from scenes.base.turn_in_play import TurnInPlay
from scenes.drawing import questions
from scenes.drawing.hint import Hint
from scenes.drawing.keys import Keys
from scenes.drawing.overlay import Overlay
from scenes.drawing.panel import END_AND_ROLL, controls, roll_at_their_side
from scenes.drawing.pens import Aim, Finger
from scenes.drawing.suggestions import Suggestions
from scenes.drawing.taps import RUB_OUT, Taps
from scenes.input.events import DIRECTIONS, Command, Pinch
from scenes.input.hands import Nib, Pen
from scenes.language import _
from scenes.sound import Sound
from scenes.ui.layout import TOUCH, Box
from scenes.ui.widgets import Action, Panel, Widget

_LEAST_THUMB = 56
"""In pixels. A smaller thumb, or one smaller than a button, is too small to draw with."""
_REFUSAL_SECONDS = 1.8


class Drawing(TurnInPlay):
    """A person's turn, from the roll to its end. A gesture is previewed, and drawn as it lifts."""

    moves_focus = False

    def __init__(self, context: Context, table: Table) -> None:
        super().__init__(context, table)
        self._hint: Hint | None = None
        self._suggestions = Suggestions(table)
        self._taps = Taps(self, lambda: self._suggestions)
        self._overlay = Overlay(self)
        self._finger: Finger | None = None
        self._landed: Vector | None = None
        self._keys = Keys(self, self._taps, self._draw)
        self._drawn = Plan()
        """The latest gesture, whose pencil lines stay until the ink has run along them."""
        self._skipping = self._zooming = self._asked = False
        self._tags_were_due = True
        self._refused: tuple[Aim, float] | None = None
        """A refusal that stays up for a moment after the finger has lifted, and for how long."""

    @property
    def aim(self) -> Aim | None:
        if finger := self._finger:
            skips = self._skipping and finger.drag.is_tap
            return None if skips or (self._zooming and not finger.is_coarse) else finger.aim
        if self._refused:
            return self._refused[0]
        steering = self._keys.steering
        return steering.aim if steering and not self.context.input.device.points else None

    @property
    def pen_is_down(self) -> bool:
        return bool(self._keys.steering and self._keys.steering.cursor.anchor)

    @property
    def _too_small(self) -> bool:
        return self.view.destination.thumb < max(_LEAST_THUMB, TOUCH * self.context.screen.unit)

    def interest(self) -> Vector:
        if aim := self.aim:
            return aim.hand
        own = (dot.at for dot in reversed(self.match.sheet.dots.values()) if dot.owner == self.seat)
        return next(own, None) or super().interest()

    def panels(self) -> list[Panel]:
        panels = super().panels() + roll_at_their_side(self)
        if self._finger or not self.table.tips.shown:
            return panels
        plan = self._hint.plan if self._hint else None
        pencilled = [end for stroke in plan.strokes for end in stroke] if plan else []
        return self.table.with_tip(panels, [self.aim.hand] if self.aim else pencilled)

    def buttons(self, box: Box) -> Iterator[Widget]:
        yield from self.roll_and_lines_left(self._spending)
        hints = self.context.settings.hints and self.table.kind.assisted
        yield from controls(box, self.match, self.zoom_button, hints, self._hint, self)

    def button_state(self) -> object:
        director, hint = self.table.director, self._hint and (self._hint, self._hint.plan)
        return self._spending, director.can_undo, director.can_redo, hint, self.offers_fit

    @property
    def _spending(self) -> int:
        shown = self._hint or self.aim
        if self._finger and shown is self._finger.aim:
            return self._finger.spending
        return shown.plan.cost if shown and shown.plan else 0

    def notes(self) -> Iterator[Panel]:
        if self._hint:
            yield from [self._overlay.explain(self._hint)] if self._hint.words else ()
            return
        aim = self._finger.captioned if self._finger and self.aim else self.aim
        yield from self._overlay.advice(aim, self._too_small)
        if aim and self._finger and self._finger.drag.shrunk and aim.plan.shape:
            remark = _("Your last turn: the largest ring that this roll pays for")
            yield from self._overlay.caption(aim, remark)
        elif aim:
            remark = _("Rub out the sketch") if aim.plan is RUB_OUT else ""
            yield from self._overlay.caption(aim, remark)

    def own_tags(self) -> list[Tag]:
        return self._taps.win_back_tags() if self.table.kind.prompts else []

    def kept_free(self) -> tuple[Iterable[Vector], Iterable[Box]]:
        return self._overlay.in_use(self._suggestions, self._too_small)

    def hides(self, tag: PlacedTag) -> bool:
        shown = self._hint or self.aim
        return bool(shown and shown.plan and self._overlay.is_in_the_way(tag, shown.plan))

    def draw_on_sheet(self, surface: pygame.Surface) -> None:
        sketching = self.aim and self.aim.plan.sketch
        self.table.stakes.draw(surface, self.view, self.match.seat if sketching else None)
        if self._hint:
            self._overlay.preview.plan(surface, self._hint.pencilled)
        else:
            self._overlay.draw(surface, self.aim, self._suggestions)
        if self.table.inking:
            self._overlay.preview.lines(surface, self._drawn)

    # Buttons

    def act(self, action: Action) -> Route | None:
        director = self.table.director
        self.interrupt()
        self.table.skip()
        match action:
            case Action("undo"):
                director.undo()
                self.table.tips.undone()
                self.context.play(Sound.UNDO)
                self.table.redraw()
                self._changed()
            case Action("redo"):
                self.table.celebrate(director.redo())
                self._changed()
            case Action("hint"):
                director.note_aid()
                self._hint = Hint(self.context, self.match, self.table.names)
                self.fit()
            case Action("accept"):
                self._accept_hint()
            case Action("end turn") if ask := questions.before_ending(self.match, self._asked):
                self._asked = True
                return ask
            case Action("end turn") | questions.END_TURN:
                self.table.tips.ending_turn()
                director.end_turn()
                return ToTable(self.table, roll=action == END_AND_ROLL)
            case questions.FINISH:
                director.stop()
                return ToTable(self.table)
        return super().act(action)

    def _draw(self, aim: Aim) -> None:
        self.table.tips.play_goes_on()
        if aim.plan.outcomes:
            ring = aim.plan.sketch.ring if aim.plan.sketch else ()
            self.table.celebrate(self.table.director.draw(*aim.plan.strokes, sketch=ring))
            self._changed(aim.plan)
        elif aim.plan is RUB_OUT:
            self.table.director.rub_out()
            self.context.play(Sound.UNDO)
            self._changed()
        elif aim.plan.refusal:
            self._refused = Aim(aim.plan, aim.hand), _REFUSAL_SECONDS
            self.context.play(Sound.REFUSE)
        if self.table.coach:
            self.table.coach(aim.plan)

    def _accept_hint(self) -> None:
        if self._hint and self._hint.plan:
            self._draw(Aim(self._hint.plan, self.interest()))
            self._hint = None

    def _changed(self, drawn: Plan | None = None) -> None:
        self._hint, self._tags_were_due = None, True
        self._suggestions, self._refused = Suggestions(self.table), None
        self._drawn = drawn or Plan()
        self._keys.changed(drawn)

    # A finger or the mouse

    def pen(self, pen: Pen) -> Route | None:
        if pen.nib in (Nib.MOVE, Nib.UP):
            self._take_up_the_finger()
        camera, finger, self._landed = self.view.camera, self._finger, None
        if pen.nib is Nib.DOWN:
            self._skipping, self._refused = self.table.effects.showy, None
            self.table.skip()
            self._zooming = self._too_small and not self._hint
            # The sheet must not glide away under the finger.
            self.view.move(self.view.destination if self._zooming else camera)
            self._finger, self._landed = None, pen.at
        elif pen.nib is Nib.MOVE and finger:
            self.context.scribble(finger.move_to(pen.at, camera))
            self._hint = self._hint if finger.drag.is_tap else None
        elif pen.nib is not Nib.MOVE:
            self._finger = None
            if finger and pen.nib is Nib.UP:
                self._lift(finger, pen.at)
        return None

    def _take_up_the_finger(self) -> None:
        """A press is read only once the frame's input is in, since it may be half of a pinch."""
        if at := self._landed:
            unit, sketches = self.context.screen.unit, self.table.kind.stakes
            self._finger = Finger(
                self.match, self.view.camera, at, unit, self._taps.plan_at, sketches
            )
            self._landed = None

    def _lift(self, finger: Finger, pixel: Vector) -> None:
        finger.finish(self._suggestions.closings)
        if self._zooming and not finger.is_coarse:
            self.zoom_in(self.view.camera.to_sheet(pixel), pixel)
        elif finger.drag.is_tap and self._hint:
            self._accept_hint()
        elif not (finger.drag.is_tap and self._skipping):
            self._draw(finger.aim)

    def pinch(self, pinch: Pinch) -> None:
        if not (self._finger or self._landed):
            super().pinch(pinch)

    def interrupt(self) -> None:
        super().interrupt()
        self._finger = self._landed = None

    # Keys and gamepads

    def command(self, command: Command) -> Route | None:
        if self._finger or self._landed:
            self.interrupt()
            return None
        if self._hint and command in (Command.CONFIRM, Command.BACK, *DIRECTIONS):
            if command is Command.CONFIRM:
                self._accept_hint()
            else:
                self._hint = None
            return None
        self._refused = None
        return None if self._keys.command(command) else super().command(command)

    # Time

    @property
    def animating(self) -> bool:
        thinking = self._finger is not None and not self._finger.settled
        celebrations = self.table.celebrations
        thinking |= celebrations.busy if self._finger else celebrations.stocking
        thinking |= self._hint is not None and self._hint.busy
        thinking |= self._suggestions.busy or bool(self._keys.steering and self._keys.steering.busy)
        moving = super().animating or any(self.context.input.steer) or bool(self._refused)
        return thinking or moving or (self._tags_may_move and self.tags_are_due)

    @property
    def _tags_may_move(self) -> bool:
        """Nothing that decides their places changes under a finger, once they have settled."""
        return not self._finger or self._tags_were_due

    @property
    def working(self) -> bool:
        return self._suggestions.seeks_room

    def update(self, dt: float) -> Route | None:
        landed = self._landed
        self._take_up_the_finger()
        moved = super().animating
        super().update(dt)
        if self.table.computer:
            return ToTable(self.table)
        self.table.tips.update()
        if self._hint:
            self._hint.update()
        reader, suggestions = self.context.input, self._suggestions
        was_busy = suggestions.busy
        # The frame in which a motion ends still shows its last step.
        at_leisure = not (self._finger or moved or super().animating or any(reader.steer))
        if self._finger and not landed:
            self._finger.think_within(self.context.deadline, suggestions.closings)
        if not self.frame_is_full:
            suggestions.look(at_leisure=at_leisure, deadline=self.context.deadline)
        if self._tags_may_move:
            self.arrange_tags(at_leisure=at_leisure)
            self._tags_were_due = not self._finger or suggestions.busy or self.tags_are_due
        if self._refused:
            aim, seconds = self._refused
            self._refused = (aim, seconds - dt) if seconds > dt else None
        if self._finger:
            ahead = suggestions.ring_ahead(self._finger.drag)
            self.table.celebrations.anticipate(self._finger.aim.plan.shape, ahead)
        elif not reader.device.points:
            self._keys.update(dt, new_closings=was_busy and not suggestions.busy)
        if suggestions.sheet_is_full and not (self._finger or self.table.offered_to_finish):
            self.table.offered_to_finish = True
            return questions.offer_to_finish()
        return None
