"""The players: each seat's name, ink and side of the screen, and whether a computer plays it."""

from dataclasses import dataclass, replace
from enum import StrEnum


class Ink(StrEnum):
    """A player's colour. Seats that choose none get the free ones in this order."""

    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    AMBER = "amber"
    PURPLE = "purple"
    BLACK = "black"
    PINK = "pink"
    TEAL = "teal"


class Side(StrEnum):
    """An edge of a screen that lies flat, clockwise from the usual one."""

    BOTTOM = "bottom"
    LEFT = "left"
    TOP = "top"
    RIGHT = "right"


class Level(StrEnum):
    """How well a computer player plays, from the weakest to the strongest."""

    BEGINNER = "beginner"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MASTER = "master"


@dataclass(frozen=True, slots=True)
class Player:
    """Whoever has one seat. Nothing here changes how a record replays."""

    name: str
    ink: Ink | None = None
    """None takes a free ink: see `inks_of`."""
    side: Side = Side.BOTTOM
    """The edge of the screen at which the player sits."""
    helped: bool = False
    """Has a helping hand: 1s and 2s are rolled again."""
    away: bool = False
    """Sits out: the player's turns are passed automatically."""
    computer: Level | None = None
    """None for a person."""

    @property
    def takes_help(self) -> bool:
        """Whether `helped` has any effect. A seat keeps it while a computer plays there."""
        return self.helped and not self.computer


def inks_of(players: tuple[Player, ...]) -> tuple[Ink, ...]:
    """A different ink for each seat: the chosen one where it is free, else the first unused."""
    chosen = [player.ink for player in players]
    spare = (ink for ink in Ink if ink not in chosen)
    return tuple(
        ink if ink and ink not in chosen[:seat] else next(spare) for seat, ink in enumerate(chosen)
    )


def with_ink(players: tuple[Player, ...], seat: int, ink: Ink) -> tuple[Player, ...]:
    """The players once one seat has taken an ink. Whoever had it gets that seat's old one."""
    inks = inks_of(players)
    swap = {inks[seat]: ink, ink: inks[seat]}
    return tuple(
        replace(player, ink=swap.get(own, own)) for player, own in zip(players, inks, strict=True)
    )


def seated_clockwise(players: tuple[Player, ...]) -> tuple[Player, ...]:
    """The seats for a new game at a table: people in the order of their sides, from the bottom.

    Those who share a side keep their order, and everyone keeps their ink. A computer has no side,
    so it keeps its seat.
    """
    people = [seat for seat, player in enumerate(players) if not player.computer]
    in_order = sorted(people, key=lambda seat: list(Side).index(players[seat].side))
    if in_order == people:
        return players
    comes_from, inks = dict(zip(people, in_order, strict=True)), inks_of(players)
    old_seats = (comes_from.get(seat, seat) for seat in range(len(players)))
    return tuple(replace(players[seat], ink=inks[seat]) for seat in old_seats)


def side_in_turn(players: tuple[Player, ...], seat: int | None) -> Side:
    """The side of a table that has the buttons during a seat's turn.

    Through a computer's turn they stay with the person who played before it. With no seat in turn
    they are with the first person who is playing.
    """
    if seat is not None and not players[seat].computer:
        return players[seat].side
    order = players if seat is None else players[seat::-1] + players[:seat:-1]
    people = sorted((each for each in order if not each.computer), key=lambda each: each.away)
    return people[0].side if people else Side.BOTTOM
