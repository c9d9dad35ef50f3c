from dataclasses import replace

import pytest

from game.director import Director
from game.kinds import DEMONSTRATION, FREE_GAME, LESSON, REPLAY
from game.options import Options
from tests.games import new_match

STROKE = (2000, 2000), (3000, 2000)


class Shelf:
    settled = True

    def __init__(self):
        self.log = []

    def save(self, record):
        self.log.append(record)

    def shelve(self):
        self.log.append("shelved")


def director(*rolls, players=2, store=None, **options):
    return Director(new_match(players, Options(**options)), iter(rolls).__next__, store)


def change(directing, *seats, **changes):
    players = enumerate(directing.match.players)
    directing.reseat(
        tuple(replace(each, **changes) if seat in seats else each for seat, each in players)
    )


def test_every_action_is_saved_as_it_left_the_match():
    shelf = Shelf()
    game = director(3, store=shelf)
    game.begin()
    assert shelf.log == ["shelved", game.match.record()]
    for action in (
        game.roll,
        lambda: game.draw(STROKE),
        game.undo,
        game.redo,
        game.end_turn,
        game.reopen_turn,
    ):
        before = shelf.log[-1]
        action()
        assert shelf.log[-1] == game.match.record() != before
    game.stop()
    assert shelf.log[-2:] == [game.match.record(), "shelved"]


def test_a_helping_hand_rolls_ones_and_twos_again():
    game = director(1, 2, 3, 1)
    change(game, 0, helped=True)
    assert game.roll() == [1, 2, 3]
    assert game.match.lines_left == 3
    game.end_turn()
    assert game.roll() == [1]


def test_a_shared_roll_is_made_once_and_helps_nobody():
    game = director(2, dice="shared")
    change(game, 0, 1, helped=True)
    assert game.roll() == [2]
    game.end_turn()
    assert game.roll(real=6) == [2]


def test_a_real_die_leaves_the_generator_alone():
    assert director().roll(real=4) == [4]


def test_turns_pass_for_whoever_sits_out_and_end_turn_can_still_be_taken_back():
    game = director(3, 5, 5, players=3)
    change(game, 1, away=True)
    game.roll()
    game.draw(STROKE)
    game.end_turn()
    assert game.match.seat == 2
    game.reopen_turn()
    assert (game.match.seat, game.match.lines_left) == (0, 2)


def test_the_game_ends_when_only_absent_players_have_turns_left():
    game = director(3, 5, rounds=1)
    change(game, 1, away=True)
    game.roll()
    game.end_turn()
    assert game.match.over


def test_an_empty_table_waits():
    game = director()
    change(game, 0, 1, away=True)
    assert game.match.turns == []


def test_the_number_of_seats_is_fixed():
    game = director(players=3)
    with pytest.raises(ValueError, match="number of seats"):
        game.reseat(game.match.players[:2])


def test_the_end_is_told_once_between_the_last_save_and_the_shelving():
    shelf = Shelf()
    game = Director(new_match(2, Options()), lambda: 3, shelf, on_over=shelf.log.append)
    game.roll()
    assert game.match not in shelf.log
    game.stop()
    assert shelf.log[-3:] == [game.match.record(), game.match, "shelved"]
    game.reseat(game.match.players)
    assert shelf.log.count(game.match) == 1


def test_only_a_director_with_a_store_keeps_its_game():
    assert director(store=Shelf()).keeps
    assert not director().keeps


@pytest.mark.parametrize(
    ("kind", "kept"), [(FREE_GAME, True), (LESSON, False), (DEMONSTRATION, False), (REPLAY, False)]
)
def test_the_kind_of_game_says_whether_it_is_saved_and_counted(kind, kept):
    shelf, counted = Shelf(), []
    game = Director(new_match(), lambda: 3, shelf, on_over=counted.append, kind=kind)
    game.begin()
    game.stop()
    assert (bool(shelf.log), bool(counted), game.keeps) == (kept, kept, kept)
