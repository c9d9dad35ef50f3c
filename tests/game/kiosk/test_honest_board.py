"""Which games give a win, and that each is counted once, whatever fails."""

import errno
import json
from contextlib import contextmanager, suppress
from itertools import count

import pytest

from game.director import Director
from game.geometry import edges
from game.kiosk.night import Night, Standing, folded, gives_a_win
from game.kiosk.store import KioskStore
from game.match import Match
from game.options import Options
from game.players import Level, Player
from game.storage import store as store_module
from game.storage.codec import dumps, loads
from game.storage.store import Store
from game.workers import INLINE
from tests.games import polygon
from tests.kiosk import TRIANGLE, with_a_triangle, won_by_the_first
from tests.proofs.folder import assert_counted_once, assert_tidy


def after_turns(turns, rounds, *, rolled=False):
    match = with_a_triangle("Ana", "Bo", "Cy", rounds=rounds)
    while len(match.turns) < turns:
        match.roll(1)
        match.draw(((3000, 300 * len(match.turns)), (4000, 300 * len(match.turns))))
        match.end_turn()
    if rolled:
        match.roll(1)
    match.stop()
    return match


@pytest.mark.parametrize(
    ("turns", "rounds", "rolled", "wins"),
    [
        *((3, 3, True, 0), (6, 3, False, 0), (6, 3, True, 1), (8, 3, False, 1), (9, 3, False, 1)),
        *((2, 0, False, 0), (2, 0, True, 0), (3, 0, False, 1), (3, 0, True, 1), (4, 0, False, 0)),
    ],
)
def test_a_game_that_stops_early_gives_its_points_and_no_win(turns, rounds, rolled, wins):
    night = Night().after(after_turns(turns, rounds, rolled=rolled))
    assert night.standings[0] == Standing("Ana", 1, wins, 3, 3)


@pytest.mark.parametrize("rounds", [0, 9])
def test_a_game_with_no_room_left_gives_its_win_whenever_it_stops(rounds):
    match = Match(["Ana", "Bo"], Options((3000, 3000), rounds))
    match.roll(6)
    match.draw(*polygon((1500, 1500), 6, 1190))
    assert gives_a_win(match)
    match.undo()
    match.draw(*edges(((300, 300), (1200, 300), (750, 1050))))
    assert not gives_a_win(match)


def held_by(director, seat, player):
    players = list(director.match.players)
    players[seat] = player
    director.reseat(tuple(players))


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("from_the_start", [False, True])
def test_a_seat_that_a_computer_has_played_is_nobodys(from_the_start, restart):
    computer = Player("Green", computer=Level.HARD)
    if from_the_start:
        director = Director(with_a_triangle(computer, "Bo"), lambda: 3)
    else:
        director = Director(Match(["Ana", "Bo"], Options(rounds=1)), lambda: 3)
        director.roll()
        held_by(director, 0, computer)
        director.draw(*edges(TRIANGLE))
    for name in "Ana", "Cy":
        held_by(director, 0, Player(name))
        if restart:
            director = Director(Match.replay(loads(dumps(director.match.record()))), lambda: 3)
    director.stop()
    assert Night().after(director.match).standings == (Standing("Bo", 1),)


def test_a_computer_that_never_played_the_seat_takes_nothing_from_it():
    director = Director(with_a_triangle("Ana", "Bo"), lambda: 3)
    held_by(director, 0, Player("Ana", computer=Level.HARD))
    held_by(director, 0, Player("Ana"))
    director.stop()
    assert Night().after(director.match).standings[0].wins == 1


@pytest.mark.parametrize(
    "names", [("IŞIK", "Işık", "ışık"), ("İPEK", "İpek", "ipek"), ("علی‌رضا", "علیرضا")], ids=len
)
def test_one_guest_in_every_way_of_writing_them(names):
    assert len({*map(folded, names)}) == 1
    assert folded(names[0]) != folded(names[0][:-1])


def test_a_huge_name_cannot_make_the_leaderboard_unreadable(tmp_path):
    with kiosk(tmp_path) as (store, board):
        board.count(won_by_the_first("é" * 1_000_000, "Bo"))
    with kiosk(tmp_path) as (store, board):
        assert (board.night.games, store.damaged) == (1, [])


@contextmanager
def kiosk(folder, **options):
    with Store(folder, **options) as store:
        board = KioskStore(store)
        store.on_finished = board.catch_up
        yield store, board


def play(store, board, match=None):
    """Put a game on the table, and end it. Every such game has the same record."""
    director = Director(
        match or with_a_triangle("Ana", "Bo"), lambda: 3, store, on_over=board.count
    )
    if not match:
        director.begin()
    director.stop()


def test_two_kiosks_on_one_folder_count_each_others_games_and_share_a_new_night(tmp_path):
    with kiosk(tmp_path) as first, kiosk(tmp_path) as second:
        for _ in range(10):
            play(*first)
            play(*second)
        for _ in range(2):
            for store, board in first, second:
                board.tick(5)
                store.flush()
        assert first[1].night == second[1].night
        assert second[1].night.standings[0] == Standing("Ana", 20, 20, 60, 3)
        assert assert_counted_once(tmp_path) == 20
        first[1].new_night()
        first[0].flush()
        play(*second)
    (old,) = tmp_path.glob("nights/*")
    assert [json.loads(each.read_bytes())["games"] for each in (old, tmp_path / "night.json")] == [
        20,
        1,
    ]


class Killed(BaseException):
    pass


@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "full"), Killed()], ids=repr)
def test_a_game_counts_once_at_whichever_write_the_disk_fills_or_the_kiosk_dies(
    tmp_path, monkeypatch, fault
):
    for good_writes in count():
        folder = tmp_path / str(good_writes)
        with kiosk(folder) as (store, _board):
            store.save(with_a_triangle("Ana", "Bo").record())
        left = iter(range(good_writes))
        with monkeypatch.context() as failing, kiosk(folder, workers=INLINE) as (store, board):
            for name in "replace", "unlink":
                failing.setattr(type(folder), name, until_none_is(left, fault, name, folder))
            with suppress(Killed):
                play(store, board, store.load_game())
            store._writer._backlogs.clear()
        with kiosk(folder) as (store, board):
            if unfinished := store.load_game():
                play(store, board, unfinished)
        assert assert_counted_once(folder) == 1, f"after {good_writes} good writes"
        assert_tidy(folder)
        if next(left, None) is not None:
            break
    assert good_writes > 5


def until_none_is(left, fault, name, folder):
    """A method of a path that changes a .json file only while the count lasts."""
    real = getattr(type(folder), name)

    def method(path, *others, **options):
        if (others[0] if others else path).suffix == ".json" and next(left, None) is None:
            raise fault
        return real(path, *others, **options)

    return method


def test_games_go_on_being_saved_while_only_the_leaderboard_cannot_be(tmp_path, monkeypatch):
    write = store_module.write_atomically

    def all_but_the_night(file, *rest):
        if file.name == "night.json":
            raise OSError(errno.ENOSPC, "full")
        write(file, *rest)

    with monkeypatch.context() as failing:
        failing.setattr(store_module, "write_atomically", all_but_the_night)
        for games in 20, 40:
            with kiosk(tmp_path, workers=INLINE) as (store, board):
                board.count(won_by_the_first("Ana", "Bo"))
                for _ in range(19):
                    play(store, board)
                assert (store.failing, board.night.games) == (True, games)
    with kiosk(tmp_path) as (store, board):
        assert board.night.games == 40
    assert len(list(tmp_path.glob("games/*"))) == 38
    assert_tidy(tmp_path)
