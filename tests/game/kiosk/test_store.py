import json
from dataclasses import replace

import pytest

from game.kiosk.night import Night, Standing
from game.kiosk.pin import NO_MATCH, Pin
from game.kiosk.store import KioskStore
from game.match import Match
from game.players import Level, Player
from game.storage.codec import dumps
from game.storage.error_log import LARGEST, log_error
from game.storage.store import Store
from tests.kiosk import PIN, set_pin, won_by_the_first


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path) as store:
        yield store


def test_a_pin_is_stored_salted_and_hashed(store):
    stored = []
    for _ in range(2):
        KioskStore(store).set_pin("86420135")
        store.flush()
        stored.append((store.folder / "pin.json").read_text())
    assert not any("86420135" in text for text in stored)
    assert json.loads(stored[0])["hash"] != json.loads(stored[1])["hash"]
    assert KioskStore(store).admits("86420135")


@pytest.mark.parametrize("digits", ["123", "123456789", "12a4", "١٢٣٤"])
def test_a_pin_is_four_to_eight_digits(digits):
    with pytest.raises(ValueError, match="4 to 8 digits"):
        Pin.of(digits)


def test_wrong_tries_earn_a_growing_wait_that_a_restart_does_not_end(store):
    set_pin(store.folder)
    venue, waits = KioskStore(store), []
    for _ in range(10):
        venue.tick(venue.wait)
        assert not venue.admits("0000")
        waits.append(venue.wait)
    assert waits == [0, 0, 5, 10, 20, 40, 80, 160, 300, 300]
    restarted = KioskStore(store)
    restarted.tick(299)
    assert not restarted.admits(PIN)
    restarted.tick(1)
    assert restarted.admits(PIN)
    assert (restarted.admits("0000"), restarted.wait) == (False, 0)


@pytest.mark.parametrize("text", ["", "{}", '{"format": "hardscrabble-pin", "version": 1}'])
def test_a_damaged_pin_admits_nobody_and_is_left_alone(store, text):
    (store.folder / "pin.json").write_text(text)
    venue = KioskStore(store)
    assert venue.pin is NO_MATCH
    assert not venue.admits(PIN)
    store.flush()
    assert (store.folder / "pin.json").read_text() == text


def test_a_pin_that_could_not_be_written_is_not_taken_for_one_that_was_reset(tmp_path):
    (tmp_path / "file").touch()
    with Store(tmp_path / "file" / "data") as store:
        venue = KioskStore(store)
        venue.set_pin(PIN)
        venue.reread_pin()
        assert store.failing
        assert venue.admits(PIN)


def test_a_name_is_one_person_however_it_is_typed():
    night = Night().after(won_by_the_first("José", "Ana"))
    night = night.after(won_by_the_first("JOSE\u0301 ", "ana"))
    assert night.standings == (Standing("José", 2, 2, 6, 3), Standing("Ana", 2, 0, 0, 0))
    assert night.games == 2


def test_computers_second_seats_and_games_without_a_point_do_not_count():
    night = Night().after(won_by_the_first(Player("Red", computer=Level.EASY), "Ana", "Ana"))
    assert night.standings == (Standing("Ana", 1),)
    empty = Match.replay(replace(won_by_the_first("Ana", "Bo").record(), turns=()))
    assert empty.winners
    assert night.after(empty) == night


def test_the_ranking_goes_by_wins_then_points_then_ring_and_equals_share_a_place():
    rows = ("e", 0, 99, 9), ("d", 1, 5, 3), ("c", 1, 5, 3), ("b", 1, 5, 4), ("a", 1, 6, 3)
    night = Night(tuple(Standing(name, 1, *figures) for name, *figures in rows))
    ranked = [(place, each.name) for place, each in night.ranking]
    assert ranked == [(1, "a"), (2, "b"), (3, "c"), (3, "d"), (5, "e")]


def test_the_leaderboard_lasts_until_a_new_night_which_keeps_the_old_one(store):
    venue = KioskStore(store)
    venue.count(won_by_the_first('"}\\ Zoë', "Bo"))
    assert KioskStore(store).night == venue.night != Night()
    before = (store.folder / "night.json").read_text()
    venue.new_night()
    assert KioskStore(store).night == Night()
    assert [file.read_text() for file in store.folder.glob("nights/*")] == [before]


@pytest.mark.parametrize("counted_before_the_kill", [False, True])
def test_a_game_that_ended_just_before_a_kill_counts_once(store, counted_before_the_kill):
    game = won_by_the_first("Ana", "Bo")
    if counted_before_the_kill:
        KioskStore(store).count(game)
    (store.folder / "current.json").write_text(dumps(game.record()))
    venue = KioskStore(store)
    store.on_finished = venue.catch_up
    assert store.load_game() is None
    assert venue.night.standings[0] == Standing("Ana", 1, 1, 3, 3)


def test_a_damaged_leaderboard_is_set_aside(store):
    (store.folder / "night.json").write_text("[")
    assert KioskStore(store).night == Night()
    assert [file.read_text() for file in store.damaged] == ["["]


def test_the_error_log_is_bounded_and_keeps_the_latest(tmp_path):
    for number in range(120):
        log_error(tmp_path, ValueError("é%s" * 10_000 + f"number {number}"))
    assert sorted(file.name for file in tmp_path.iterdir()) == ["errors.log", "errors.log.1"]
    assert all(file.stat().st_size <= LARGEST for file in tmp_path.iterdir())
    assert (tmp_path / "errors.log").read_text().rstrip().endswith("number 119")


def test_the_best_rush_lasts_through_a_restart_until_a_new_night(tmp_path):
    with Store(tmp_path) as store:
        kiosk = KioskStore(store)
        for score in 4, 9, 6:
            kiosk.note_rush(score)
    with Store(tmp_path) as store:
        kiosk = KioskStore(store)
        assert (kiosk.night.best_rush, kiosk.night.games) == (9, 0)
        kiosk.new_night()
        assert kiosk.night.best_rush == 0
