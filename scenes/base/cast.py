"""The characters at a table: the looks on their faces, and what one of them has just said."""

from collections.abc import Sequence

from game.banter import Banter, Remark
from game.match import Match
from game.moments import RingSize, cuts, ring_size
from game.sheet import Outcome
from scenes.base.context import Context
from scenes.render.characters import Mood

_MOOD_SECONDS = 2.6
_REMARK_SECONDS = 3.5
_BLINK_EVERY, _BLINK_SECONDS = 3.7, 0.27
"""A resting app looks four times a second, so it could miss a shorter blink."""


class Cast:
    """It goes by the input's clock and needs no updates, so a waiting screen stays at rest."""

    def __init__(self, context: Context, match: Match) -> None:
        self._context, self._match = context, match
        self._banter = Banter()
        self._moods: dict[int, tuple[Mood, float]] = {}
        """By seat, a passing mood and when it ends."""
        self._remark: tuple[Remark, float, float] | None = None
        """With when it begins and ends."""

    @property
    def looks(self) -> tuple[object, ...]:
        """A value that changes whenever the picture of the characters does."""
        return self.remark, *map(self.mood, self._computers)

    @property
    def _computers(self) -> list[int]:
        return [seat for seat, player in enumerate(self._match.players) if player.computer]

    @property
    def remark(self) -> Remark | None:
        """What is being said, if anything."""
        if self._remark and self._remark[1] <= self._context.input.time < self._remark[2]:
            return self._remark[0]
        return None

    def mood(self, seat: int) -> Mood:
        """A passing mood, or else thinking before a computer's first line, or else calm."""
        match, now = self._match, self._context.input.time
        mood, until = self._moods.get(seat, (Mood.CALM, 0))
        if now < until:
            return mood
        if not match.players[seat].computer:
            return Mood.CALM
        if not match.over and seat == match.seat and match.turn and not match.turn.gestures:
            return Mood.THINKING
        # They take turns, so that a crowd of them costs no more frames than one does.
        blinks, since = divmod(now, _BLINK_EVERY)
        computers = self._computers
        its_turn = seat == computers[int(blinks) % len(computers)]
        due = its_turn and since > _BLINK_EVERY - _BLINK_SECONDS
        return Mood.BLINKING if due and self._context.lively else Mood.CALM

    def react(self, outcomes: Sequence[Outcome], *, speak_after: float | None) -> None:
        """Show feelings about strokes that were just drawn. With None, nobody says a word."""
        match, now = self._match, self._context.input.time
        moods: dict[int, Mood] = {}
        for number, line in cuts(outcomes):
            moods |= {outcomes[number].seat: Mood.GLOATING, line.owner: Mood.RUEFUL}
        for shape in (each.shape for each in outcomes if each.shape):
            if ring_size(shape, match.options.scoring) is RingSize.HUGE:
                moods = dict.fromkeys(range(len(match.players)), Mood.GAPING)
            moods[shape.owner] = Mood.CHEERING if shape.live else Mood.RUEFUL
        self._moods |= {seat: (mood, now + _MOOD_SECONDS) for seat, mood in moods.items()}
        if speak_after is not None and (remark := self._banter.remark(match, outcomes)):
            self._remark = remark, now + speak_after, now + speak_after + _REMARK_SECONDS

    def hush(self) -> None:
        """End the remark."""
        self._remark = None
