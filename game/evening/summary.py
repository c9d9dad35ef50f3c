"""How a tournament or a night ended: the places, the champions and the prizes."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import cycle
from typing import NamedTuple

from game.evening.evening import Evening
from game.kiosk.night import Night
from game.players import Ink
from game.tournament.field import Form, Names
from game.tournament.tournament import Format, Place, Tournament

_MOST_PRIZES, _NEAR = 4, 3


class Merit(Enum):
    """What a prize is for. Each says what its `number` is."""

    BIGGEST_RING = auto()
    """Its dots."""
    TOP_SCORE = auto()
    """The points of one game."""
    GIANT_KILLER = auto()
    """The games that they won against a champion."""
    STREAK = auto()
    """Wins in a row."""
    NEAR_MISS = auto()
    """The points by which they lost a game: three at most."""
    MOST_GAMES = auto()


class Prize(NamedTuple):
    merit: Merit
    name: str
    number: int


class Summary(NamedTuple):
    """`format` is None for a leaderboard, whose forms have only games and wins."""

    format: Format | None
    places: list[Place]
    champions: Names
    prizes: list[Prize]
    inks: dict[str, Ink]
    games: int


def summary_of(source: Evening | Night) -> Summary:
    """For an evening's tournament, or for a leaderboard."""
    if isinstance(source, Night):
        return _of_night(source)
    if not (cup := source.cup):
        return _of_night(Night())
    # Someone who went before playing took no part.
    places = [each for each in cup.standings if each.form.games or not each.gone]
    inks = {name: source.ink_of(name) for name in cup.guests}
    return Summary(cup.format, places, cup.champions, _given(_claims(cup)), inks, len(cup.counted))


def _of_night(night: Night) -> Summary:
    places = [Place(place, each.name, Form(each.games, each.wins)) for place, each in night.ranking]
    claims = [
        [Prize(Merit.BIGGEST_RING, each.name, each.ring) for each in night.standings],
        [Prize(Merit.MOST_GAMES, s.name, s.games) for s in night.standings if s.games > 1],
    ]
    champions = tuple(each.name for each in places if each.place == 1)
    inks = dict(zip((each.name for each in places), cycle(Ink), strict=False))
    return Summary(None, places, champions, _given(claims), inks, night.games)


def _claims(cup: Tournament) -> Iterator[list[Prize]]:
    scores = [score for game in cup.counted for score in game.scores]
    yield [Prize(Merit.BIGGEST_RING, each.name, each.ring) for each in scores]
    yield [Prize(Merit.TOP_SCORE, each.name, each.points) for each in scores]
    upsets = [
        game.names[0]
        for game in cup.counted
        if not game.tied and game.names[0] not in cup.champions
        if any(name in cup.champions for name in game.names)
    ]
    yield [Prize(Merit.GIANT_KILLER, name, upsets.count(name)) for name in upsets]
    yield [
        Prize(Merit.NEAR_MISS, second.name, first.points - second.points)
        for first, second in (game.scores[:2] for game in cup.counted)
        if first.points - second.points <= _NEAR
    ]
    streaks = (Prize(Merit.STREAK, each.name, each.form.best_streak) for each in cup.standings)
    yield [prize for prize in streaks if prize.number > 1]


def _given(contests: Iterable[list[Prize]]) -> list[Prize]:
    """The best claim of each contest. Among equals, it goes to someone who has no prize yet."""
    prizes: list[Prize] = []
    for claims in contests:
        served = {prize.name for prize in prizes}
        ranked = sorted(
            (claim for claim in claims if claim.number),
            key=lambda c: (c.number if c.merit is Merit.NEAR_MISS else -c.number, c.name in served),
        )
        prizes += ranked[:1]
    return prizes[:_MOST_PRIZES]
