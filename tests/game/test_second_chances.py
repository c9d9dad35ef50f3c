"""Nothing that players can do gives a turn a second roll, or more time."""

import random
from dataclasses import replace

import pytest

from game.dice import fair_die
from game.director import Director
from game.kiosk.turn_clock import TurnClock
from game.match import Match
from game.options import Options
from game.players import Level
from game.storage.codec import dumps, loads
from tests.games import Scribbler, new_match

LIMIT, REPRIEVE = 30, 5


class Cheats:
    """They try things at random, and note every roll and every second that a turn is given."""

    settled = True

    def __init__(self, seed, dice):
        self.chance, self.die = random.Random(seed), fair_die(seed)
        self.rolls, self.seconds = {}, {}
        match = new_match(self.chance.randint(2, 4), Options(rounds=999, dice=dice))
        self.save(match.record())
        self.restart()

    def save(self, record):
        self.saved = dumps(record)

    def restart(self):
        """As after a kill: only the save is left."""
        self.director = Director(Match.replay(loads(self.saved)), self.die, self)
        self.match, self.clock = self.director.match, TurnClock()

    def change_a_seat(self):
        players, chance = list(self.match.players), self.chance
        seat = chance.randrange(len(players))
        change = chance.choice(
            [
                *[{"away": not players[seat].away}] * 4,
                {"helped": not players[seat].helped},
                {"computer": None if players[seat].computer else Level.EASY},
                {"name": "Latecomer", "away": False, "helped": False, "computer": None},
            ]
        )
        players[seat] = replace(players[seat], **change)
        self.director.reseat(tuple(players))

    def draw(self):
        if gesture := next(Scribbler(self.match, self.chance).gestures(), None):
            self.director.draw(*gesture)

    def try_something(self):
        match, director = self.match, self.director
        possible = [self.restart, self.change_a_seat]
        if match.turn:
            possible += [self.draw, director.end_turn, director.end_turn]
            possible += [director.undo] * match.can_undo + [director.redo] * match.can_redo
        else:
            possible += [director.reopen_turn] * 6 * match.can_reopen
            possible += [
                lambda: director.roll(self.chance.choice([None, max(match.faces_left(match.seat))]))
            ]
        self.chance.choice(possible)()
        for index, turn in enumerate(self.match.turns):
            self.rolls.setdefault(index, set()).add(turn.roll)

    def think(self, seconds):
        """As the kiosk does it, in frames of half a second."""
        for _frame in range(2 * seconds):
            self.clock.run(self.match, LIMIT, 0.5)
            if self.clock.left is None:
                return
            self.director.note_time(self.clock.seconds, reprieved=self.clock.reprieved)
            if self.clock.left <= 0:
                self.director.end_turn()
            else:
                index = self.match.turns_ended
                self.seconds[index] = self.seconds.get(index, 0) + 0.5


@pytest.mark.parametrize("dice", ["own", "shared", "even"])
@pytest.mark.parametrize("seed", range(8))
def test_no_sequence_gives_a_new_roll_or_a_fresh_clock(seed, dice):
    cheats = Cheats(seed, dice)
    for _ in range(250):
        cheats.try_something()
        cheats.think(cheats.chance.choice([1, 4, 15]))
    assert len(cheats.rolls) > 10
    assert [faces for faces in cheats.rolls.values() if len(faces) > 1] == []
    assert LIMIT - REPRIEVE < max(cheats.seconds.values()) <= LIMIT + REPRIEVE


def test_redo_never_draws_for_a_seat_that_sits_out():
    match = new_match()
    match.roll(1)
    match.draw(((2000, 2000), (3000, 2000)))
    match.undo()
    match.end_turn()
    match.roll(1, away=True)
    assert not match.can_redo
    match.end_turn()
    match.reopen_turn()
    assert match.can_redo
