"""Working a game night on a `Stage`."""

import random
from dataclasses import replace

from game.evening.plan import Plan
from game.geometry import edges
from scenes.base.night_routes import ToNight
from scenes.base.routes import ToTable
from tests.kiosk import TRIANGLE

GUESTS = (
    *("Ana", "Bo", "Chidi", "Dagny", "Emre", "Farah", "The Inklings"),
    *("Hugo", "Isabel", "Jon", "Keiko", "Luca", "Zoë"),
)


def crowd(count):
    """That many different names."""
    return [f"{GUESTS[n % 13]} {n // 13 or ''}".strip() for n in range(count)]


def begin(stage, names=GUESTS, **plan):
    """Put the names on a fresh list, make the draw, and show the first call."""
    store = stage.context.evening
    store.put_away()
    store.keep(replace(store.now, guests=(), plan=Plan(**plan)).signed_up(names))
    store.begin(1)
    show(stage)


def show(stage):
    stage.app.manager.go(ToNight())
    stage.wait(0.7)


def cup_of(stage):
    return stage.context.evening.now.cup


def skip_games(stage, count):
    """Give that many tables a result, without playing."""
    store, chance = stage.context.evening, random.Random(count)
    cup = store.now.cup
    for _ in range(count):
        if table := cup.table:
            rings = {name: chance.randint(3, 9) for name in table}
            cup = cup.after({name: chance.randint(4, 40) for name in table}, rings)
    store.keep(replace(store.now, cup=cup))
    show(stage)


def play_out(stage, ring=TRIANGLE):
    """The player in turn closes a ring, and then nobody draws. Returns that player's name."""
    table = stage.table
    director, name = table.director, table.match.players[table.match.seat].name
    director.roll(6)
    director.draw(*edges(ring))
    director.end_turn()
    while not table.match.over:
        director.roll()
        director.end_turn()
    stage.app.manager.go(ToTable(table, counted=True))
    stage.wait(0.7)
    return name
