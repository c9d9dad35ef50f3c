"""A game on the screen: what the roll, the drawing and the scoring share from one to the next."""

from collections.abc import Callable, Iterator, Sequence

from game.aim.plan import Plan
from game.aim.room import Opening
from game.director import Director
from game.geometry import Stroke
from game.kinds import LESSON
from game.match import Match
from game.moments import RingSize, is_contest, last_round_begins, takes_the_lead
from game.options import DiceRule
from game.picture.illustrator import Illustrator
from game.picture.inks import PENS
from game.players import Level, inks_of
from game.sheet import Outcome, Shape
from game.solo.ladder import challenge_of
from game.vectors import Vector
from scenes.base.cards import score_box
from scenes.base.cast import Cast
from scenes.base.celebrations import Celebrations
from scenes.base.context import Context
from scenes.base.goals import STRIP_HEIGHT, GoalStrip
from scenes.base.hud import Frame
from scenes.base.remarks import remark_words, speech
from scenes.base.stakes import Stakes
from scenes.base.strips import Strip, strips
from scenes.base.tag_places import TagPlaces
from scenes.base.tags import Arrivals
from scenes.base.tips import Tips
from scenes.language import _
from scenes.render.characters import Mood
from scenes.render.effects import Effect, Effects, flying_points
from scenes.render.reveal import flow_seconds
from scenes.render.sheet_view import SheetView
from scenes.sound import Sound
from scenes.sound.moves import line_notes, ring_sound
from scenes.ui.layout import EDGE, Box
from scenes.ui.widgets import Panel
from scenes.words import short_names

_FLIGHT_SECONDS = 0.5
_SPEAK_AFTER = {RingSize.PLAIN: 0.3, RingSize.BIG: 0.6, RingSize.HUGE: 2.0}
"""The seconds for which a remark waits, by the size of the ring that it would interrupt."""


class Table:
    """One game and its pixels: the sheet's view, the effects in flight, and the tips.

    A table lasts from the game's first scene to its last, so ink and flying points carry on from
    one scene to the next. It changes the match only through `director`.
    """

    single_panel = False
    """True if it keeps one panel, which faces the bottom, even in table mode."""

    def __init__(
        self, context: Context, director: Director, coach: Callable[[Plan], None] | None = None
    ) -> None:
        self._context, self.director = context, director
        self.coach = coach
        """Called with each finished gesture's plan, legal or not. Lessons and puzzles set it."""
        # Released callers make a lesson by passing a coach, and know nothing of kinds.
        self.kind = LESSON if coach else director.kind
        match = self.match
        self.challenge = challenge_of(match) if director.keeps else None
        """The challenge of the ladder that is being played, if any."""
        self._goals = GoalStrip(self.challenge, match) if self.challenge else None
        self.inks = inks_of(match.players)
        self.illustrator = Illustrator(match.sheet, match.options.sheet, self.inks, _("dead"))
        camera = self.frame.camera(context.screen, match.options.sheet)
        self.view = SheetView(context.brush, camera, self.illustrator.weight)
        self.effects = Effects()
        self.celebrations = Celebrations(context, self)
        self.cast = Cast(context, match)
        self.withheld = [0] * len(match.players)
        """Points that each seat has scored and its card does not show yet."""
        self.opening: Opening | None = None
        """Where room for a ring was last found. The next search starts there."""
        self.offered_to_finish = not self.kind.assisted
        """Whether "The sheet is full" is done with. It is asked once in a game at most."""
        self.tips = Tips(context, match, wanted=director.keeps)
        self.stakes = Stakes(context, match, wanted=self.kind.stakes)
        self.tag_places = TagPlaces(match.sheet)
        self.tag_arrivals = Arrivals()

    @property
    def match(self) -> Match:
        return self.director.match

    @property
    def computer(self) -> Level | None:
        """The level of the player in turn, unless that is a person."""
        return self.match.players[self.match.seat].computer

    @property
    def names(self) -> list[str]:
        """What each seat is called, shortened to fit a sentence."""
        return short_names(self.match.players)

    @property
    def strips(self) -> tuple[Strip, ...]:
        """In table mode, a strip for each side at which a person sits. Otherwise empty."""
        context, match = self._context, self.match
        if self.single_panel or self.challenge or not context.settings.table_mode:
            return ()
        left_handed = context.settings.left_handed
        return strips(context.screen, left_handed, match.players, match.options.sheet)

    @property
    def strip_in_turn(self) -> Strip | None:
        """The strip that has the buttons, if there are strips."""
        return max(self.strips, key=lambda strip: strip.turn == self._context.facing, default=None)

    @property
    def frame(self) -> Frame:
        """How the screen is shared between the sheet and the panel that has the buttons."""
        if strip := self.strip_in_turn:
            return strip.frame
        frame = Frame.of(self._context.screen, self._context.settings.left_handed)
        return frame._replace(window=frame.window.top(STRIP_HEIGHT)[1]) if self._goals else frame

    def goal_panels(self) -> list[Panel]:
        """In a challenge, the strip of its goals, which lies above the sheet."""
        if not self._goals or self.match.over:
            return []
        window = self.frame.window
        above = Box(window.x + EDGE, window.y - STRIP_HEIGHT, window.w - 2 * EDGE, STRIP_HEIGHT)
        return [self._goals.panel(above)]

    @property
    def shows_faces(self) -> bool:
        """Whether the cards show the faces that each player has left."""
        return self.match.options.dice is DiceRule.EVEN and not self.match.over

    @property
    def card_boxes(self) -> list[Box]:
        """Where each seat's card lies in its panel: the frame's side, or its own strip."""
        if boxes := {seat: box for strip in self.strips for seat, box in strip.cards.items()}:
            return [boxes[seat] for seat in sorted(boxes)]
        return self.frame.card_boxes(len(self.inks), faces=self.shows_faces)

    @property
    def card_state(self) -> object:
        """A value that changes whenever the players' cards or the round may have."""
        match, stakes = self.match, self.stakes.highest()
        return match.revision, match.turn, match.players, [*self.withheld], self.cast.looks, stakes

    def mood(self, seat: int) -> Mood:
        """The look on a seat's character, or pen, at this moment."""
        return self.cast.mood(seat)

    def pixel_of(self, point: Vector) -> Vector:
        """Where a point of the sheet, in sheet units, now lies on the screen."""
        return self.view.camera.to_screen(point)

    def heart_of(self, shape: Shape) -> Vector:
        """The pixel at which a shape's label now lies."""
        return self.pixel_of(self.illustrator.heart(shape))

    def pixel_in_panel(self, box: Box) -> Vector:
        """The pixel in the middle of one of the frame's boxes, whichever way the panel faces."""
        place = Panel(self.frame.side, (), self._context.facing).place(box)
        return self._context.screen.pixel(place.middle)

    def pixel_of_score(self, seat: int) -> Vector:
        """Where the score on a seat's card lies on the screen."""
        card = self.card_boxes[seat]
        score = score_box(card, faces=self.shows_faces) if self.strips else card.right(90)[0]
        return self._context.screen.pixel(self._panel_of(seat).place(score).middle)

    def card_on_screen(self, seat: int) -> Box:
        """Where a seat's card lies on the screen, in layout units."""
        return self._panel_of(seat).place(self.card_boxes[seat])

    def _panel_of(self, seat: int) -> Panel:
        """The panel that holds a seat's card, without its widgets."""
        for strip in self.strips:
            if seat in strip.cards:
                return Panel(strip.frame.side, (), strip.turn)
        return Panel(self.frame.side, (), self._context.facing)

    def speech(self) -> list[Panel]:
        """The bubble of the character who is speaking, if one is, beside its card."""
        if not (remark := self.cast.remark):
            return []
        context, speaker = self._context, self.card_on_screen(remark.seat).middle
        words = remark_words(remark)
        return [speech(context.painter, words, speaker, self.frame.window, context.facing)]

    def with_tip(self, panels: list[Panel], spare: Sequence[Vector] = ()) -> list[Panel]:
        """The panels, and any tip that is due. It keeps off `spare`, which are in sheet units."""
        if not self.tips.shown or self.effects.dim or self.effects.calling:
            return panels
        return panels + self.tips.panels(self.view.camera, self.frame.window, panels, spare)

    def card_colour(self, seat: int) -> str:
        """The seat's colour, as it looks on a dark card."""
        return PENS[self.inks[seat]].on_card

    def redraw(
        self, flowing: Sequence[Stroke] = (), marked: Sequence[Stroke] | None = None
    ) -> None:
        """Show the sheet as it is now. Call it after every change to the match.

        Ink runs along the `flowing` strokes, and the `marked` ones are highlighted.
        """
        self._context.deadline.catch_up()
        figures = self.illustrator.figures(self.marked() if marked is None else marked)
        self.view.show(figures, flowing if self._context.lively else ())

    @property
    def ink_is_due(self) -> bool:
        """Whether strokes have been drawn that the view has yet to be shown."""
        return bool(self._context.deadline.owed)

    @property
    def inking(self) -> bool:
        """Whether the latest strokes' ink is still flowing, or has yet to begin."""
        return self.view.flowing or self.ink_is_due

    def marked(self) -> list[Stroke]:
        """What rivals have drawn since the player's last turn, until the player draws."""
        match = self.match
        if match.over or (match.turn and match.turn.gestures):
            return []
        ended = match.turns_ended
        rivals = match.turns[max(0, ended - len(match.players) + 1) : ended]
        return [stroke for turn in rivals for stroke in turn.strokes]

    def celebrate(self, outcomes: Sequence[Outcome]) -> None:
        """Show and sound strokes that were just drawn: ink flows, cuts snap and points fly."""
        self._context.play(Sound.INK)
        self.tips.drew(outcomes)
        match, flowed = self.match, flow_seconds(len(outcomes))
        for number, note in enumerate(line_notes(outcomes, match)):
            self.sound_after(flowed * number / len(outcomes), note)
        shapes = [outcome.shape for outcome in outcomes if outcome.shape]
        for shape in shapes:
            self.sound_after(flowed, ring_sound(shape, match.options.scoring))
            self.withheld[shape.owner] += shape.points
        scoring = sorted((each for each in shapes if each.points), key=lambda each: each.points)
        largest = self.celebrations.size_of(scoring[-1]) if scoring else RingSize.PLAIN
        self._context.deadline.soon(self._ink(outcomes, scoring, flowed))
        self.celebrations.cuts(outcomes, flowed, call_out=not largest)
        speaks = is_contest(self.kind)
        self.cast.react(outcomes, speak_after=_SPEAK_AFTER[largest] if speaks else None)

    def _ink(
        self, outcomes: Sequence[Outcome], scoring: list[Shape], flowed: float
    ) -> Iterator[None]:
        """Each step is as much as a frame can bear beside its usual work."""
        if scoring:
            for shape in scoring[:-1]:
                self.fly_points(shape, flowed)
            self.celebrations.ring(scoring[-1], flowed, leads=takes_the_lead(self.match, outcomes))
            yield
        figures = self.illustrator.figures(self.marked())
        yield
        self.view.show(figures, [each.stroke for each in outcomes] if self._context.lively else ())

    def call_last_round(self) -> None:
        """Call out the last round, if it is about to begin."""
        if is_contest(self.kind) and last_round_begins(self.match):
            self.celebrations.last_round()

    def fly_points(self, shape: Shape, delay: float = 0) -> None:
        """Send a shape's points to its owner's card after `delay` seconds, out of `withheld`."""
        context = self._context
        coin = flying_points(
            f"+{shape.points}",
            PENS[self.inks[shape.owner]].on_paper,
            self.heart_of(shape),
            self.pixel_of_score(shape.owner),
            context.screen.unit,
            context.facing,
        )

        def arrive() -> None:
            self.withheld[shape.owner] -= shape.points
            context.play(Sound.POINT)

        self.animate(Effect(_FLIGHT_SECONDS, coin, delay, arrive, showy=True))

    def sound_after(self, delay: float, sound: Sound) -> None:
        """Play a sound in `delay` seconds, or sooner if the effects are skipped."""
        self.animate(Effect(0, delay=delay, then=lambda: self._context.play(sound)))

    def animate(self, effect: Effect) -> None:
        """Run an effect or, with reduced motion, go straight to its end."""
        if self._context.lively:
            self.effects.add(effect)
        elif effect.then:
            effect.then()

    def skip(self) -> None:
        """Bring every effect and all flowing ink to its end at once."""
        self._context.deadline.catch_up()
        self.effects.skip()
        self.view.skip()
        self.cast.hush()
