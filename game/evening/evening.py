"""Tonight's guests and their tournament, as one value."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import NamedTuple, Self

from game.evening.guests import Guest, look_alike, rarest_ink
from game.evening.plan import Plan, Timing
from game.kiosk.night import biggest_ring, folded
from game.match import Match
from game.players import Ink, Player, Side, inks_of
from game.record import Record
from game.tournament.changes import Finished, Played
from game.tournament.field import MOST_GUESTS, Game, Names, Score
from game.tournament.tournament import Format, Tournament


class ListFullError(ValueError):
    """There would be more than `MOST_GUESTS`."""

    def __init__(self, count: int) -> None:
        super().__init__(f"{count} guests are more than {MOST_GUESTS}")
        self.count = count


class Ticket(NamedTuple):
    """A tournament game that was begun on the screen, and whose result is awaited."""

    number: str
    """Saved with the game, as its `Occasion.ticket`."""
    names: Names
    meeting: int
    """How many results these guests had together by then. One more makes the ticket stale."""


class BestRing(NamedTuple):
    """The ring with the most dots tonight, and its game."""

    record: Record
    seat: int
    dots: int


@dataclass(frozen=True)
class Evening:
    """Each method returns a new one. Those that need a tournament do nothing without one."""

    guests: tuple[Guest, ...] = ()
    plan: Plan = Plan()  # noqa: RUF009 - it is immutable.
    cup: Tournament | None = None
    started: str = ""
    """When the tournament began, in local time, as 2026-12-29_193000. It names its file."""
    seconds: int = 0
    """How long it had been running when this was saved."""
    tickets: tuple[Ticket, ...] = ()
    different: tuple[tuple[str, str], ...] = ()
    """Pairs of names that look alike, and that the host knows to be two guests."""
    timings: tuple[Timing, ...] = ()
    best_ring: BestRing | None = None

    @property
    def table(self) -> Names:
        """The names that play next. Empty unless a tournament is running."""
        return (self.cup.table or ()) if self.cup else ()

    @property
    def running(self) -> bool:
        return bool(self.table)

    @property
    def results(self) -> tuple[Game, ...]:
        """Those of the tournament that stand, oldest first."""
        return self.cup.counted if self.cup else ()

    @property
    def names(self) -> Names:
        return tuple(guest.name for guest in self.guests)

    @property
    def _staying(self) -> tuple[Guest, ...]:
        gone = {*self.cup.guests} - {*self.cup.present} if self.cup else set()
        return tuple(guest for guest in self.guests if guest.name not in gone)

    # The guest list

    def spelling_of(self, name: str) -> str | None:
        """The name as the list has it, whatever the letter case and spacing."""
        return next((each for each in self.names if folded(each) == folded(name)), None)

    def ink_of(self, name: str) -> Ink:
        return dict(self.guests).get(name, Ink.BLACK)

    def players(self, names: Iterable[str]) -> tuple[Player, ...]:
        """These guests at one table. Where two have the same ink, the later borrows a free one."""
        wished = tuple(Player(name, self.ink_of(name)) for name in names)
        sides = list(Side)[:: 2 if len(wished) == 2 else 1]
        seats = zip(wished, inks_of(wished), sides, strict=False)
        return tuple(Player(player.name, ink, side) for player, ink, side in seats)

    def signed_up(self, names: Iterable[str], ink: Ink | None = None) -> Self:
        """With those of the names that are new, who also join a running tournament.

        Raises `ListFullError`, and then adds none.
        """
        known = {"", *map(folded, self.names)}
        new: dict[str, str] = {}
        for name in names:
            if folded(name) not in known:
                new.setdefault(folded(name), " ".join(name.split()))
        if len(self.guests) + len(new) > MOST_GUESTS:
            raise ListFullError(len(self.guests) + len(new))
        evening = self
        for name in new.values():
            guest = Guest(name, ink or rarest_ink(evening.guests))
            evening = replace(evening, guests=(*evening.guests, guest)).bringing_in(name)
        return evening

    def bringing_in(self, name: str) -> Self:
        """With a guest of the list in the running tournament, as a latecomer or back again."""
        if not (self.cup and self.running) or name in self.cup.present:
            return self
        return replace(self, cup=self.cup.joined(name, under_way=self.ticket is not None))

    def without(self, name: str) -> Self:
        """With a guest off the list or, if the tournament has them, dropped from that."""
        if self.cup and name in self.cup.guests:
            return replace(self, cup=self.cup.left(name)) if name in self.cup.present else self
        return replace(self, guests=tuple(each for each in self.guests if each.name != name))

    def with_guest(self, name: str, guest: Guest) -> Self:
        """With a guest's ink changed or, unless the tournament has them, their name."""
        taken = self.spelling_of(guest.name) not in (None, name)
        if taken or not folded(guest.name) or (self.cup and name in self.cup.guests):
            guest = guest._replace(name=name)
        return replace(self, guests=tuple(guest if g.name == name else g for g in self.guests))

    @cached_property
    def look_alikes(self) -> list[tuple[str, str]]:
        """The pairs of names that may be one guest, of whom at most one has played."""
        return [
            pair
            for pair in combinations((guest.name for guest in self._staying), 2)
            if look_alike(*pair) and pair not in self.different
            if not all(map(self.has_played, pair))
        ]

    def has_played(self, name: str) -> bool:
        """Whether a guest has a result in the tournament, or is in the game under way."""
        games = [game.names for game in self.results]
        return any(name in names for names in (*games, self.ticket.names if self.ticket else ()))

    # The tournament

    def begun(self, seed: int, started: str) -> Self:
        """With the draw made for all on the list. Raises `ValueError` for fewer than two."""
        plan = self.plan
        cup = Tournament.start(self.names, plan.format, plan.seats, seed, plan.games_each)
        return replace(self, cup=cup, started=started, seconds=0, tickets=())

    def cleared(self) -> Self:
        """Without its tournament, and without the guests who left that."""
        return replace(self, guests=self._staying, cup=None, started="", seconds=0, tickets=())

    def undone(self) -> Self:
        """Without the tournament's last change. To take back its end is to lift its time limit."""
        if not self.cup:
            return self
        reopens = self.cup.changes[-1:] == (Finished(),) and self.is_late(self.seconds)
        plan = replace(self.plan, minutes=0) if reopens else self.plan
        return replace(self, cup=self.cup.undone(), plan=plan)

    def is_late(self, seconds: float) -> bool:
        """Whether Winner stays has used its time, after running for that long."""
        return self.plan.format is Format.WINNER_STAYS and 0 < 60 * self.plan.minutes <= seconds

    def minutes_left(self, seconds: float) -> int | None:
        """The time to go after running for that long, or None if no end is set."""
        if self.cup and self.cup.format is not Format.WINNER_STAYS:
            return self.plan.minutes_for(self.cup.sizes_left, self.timings)
        return max(0, self.plan.minutes - int(seconds // 60)) if self.plan.minutes else None

    # Its games on the screen

    @property
    def ticket(self) -> Ticket | None:
        """That of the next table's game, if it has been begun."""
        begun = (each for each in self.tickets if {*each.names} == {*self.table})
        return next((each for each in begun if self.awaits(each.number)), None)

    def awaits(self, number: str) -> bool:
        """Whether the result of the game with that ticket would count."""
        cup = self.cup
        return cup is not None and any(
            each.number == number
            and each.meeting == _meetings(cup, each.names)
            and cup.can_play(each.names)
            for each in self.tickets
        )

    def with_ticket(self, number: str) -> Self:
        """With a new game for the next table. Any that it had begun no longer counts."""
        if not (self.cup and (table := self.cup.table)):
            return self
        ticket = Ticket(number, table, _meetings(self.cup, table))
        return replace(self, tickets=(*self.restarting().tickets, ticket))

    def restarting(self) -> Self:
        """With the next table's game yet to begin, whatever had been played of it."""
        return replace(self, tickets=tuple(t for t in self.tickets if {*t.names} != {*self.table}))

    def counting(self, match: Match) -> Self:
        """With a finished game's result, if its ticket is awaited. That uses the ticket up."""
        number = match.occasion.ticket
        names = sorted(player.name for player in match.players)
        ticket = next((each for each in self.tickets if each.number == number), None)
        if not (self.cup and ticket and self.awaits(number)) or match.branched:
            return self
        if names != sorted(ticket.names):
            return self
        scores = tuple(
            Score(player.name, match.scores[seat], biggest_ring(match, seat))
            for seat, player in enumerate(match.players)
        )
        tickets = tuple(each for each in self.tickets if each != ticket)
        return replace(self, cup=self.cup.changed(Played(scores)), tickets=tickets)

    def entering(self, game: int | None, scores: Mapping[str, int]) -> Self:
        """With the host's scores for one of the games or, given None, for the next table."""
        if not self.cup:
            return self
        cup = self.cup.after(scores) if game is None else self.cup.corrected(game, scores)
        return replace(self, cup=cup)


def _meetings(cup: Tournament, names: Names) -> int:
    return sum({*game.names} == {*names} for game in cup.games)
