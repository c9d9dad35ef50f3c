import errno
import os
import threading
import time
from dataclasses import replace
from itertools import pairwise

import pytest

from game.settings import Settings
from game.storage import store as store_module
from game.storage.codec import dumps, read_record
from game.storage.slots import Slot
from game.storage.store import Store


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path) as store:
        yield store


def put(path, record):
    path.write_bytes(dumps(record).encode())


def shelved(folder):
    return {read_record(path) for path in folder.glob("games/*")}


def disk_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_saved_game_is_there_for_the_next_start(tmp_path, games):
    folder = tmp_path / "not" / "yet"
    with Store(folder) as store:
        assert store.load_game() is None
        store.save(games[0])
    with Store(folder) as store:
        assert store.load_game().record() == games[0]
        store.save(games[1])
    assert read_record(folder / "current.json") == games[1]
    assert not shelved(folder)


def test_a_disk_that_hangs_holds_up_no_request_and_gets_them_in_order(store, games, monkeypatch):
    disk_ready, written = threading.Event(), []
    monkeypatch.setattr(store_module, "_PATIENCE", 0.01)
    monkeypatch.setattr(os, "fsync", lambda _: disk_ready.wait(30))
    monkeypatch.setattr(store_module, "dumps", lambda game: written.append(game) or dumps(game))
    for game in games:
        store.save(game)
    assert not store.settled
    disk_ready.set()
    store.flush()
    assert store.settled
    assert written == games


def test_a_slow_disk_is_never_more_than_one_save_behind(store, games, monkeypatch):
    monkeypatch.setattr(store_module, "_PATIENCE", 30)
    monkeypatch.setattr(os, "fsync", lambda _: time.sleep(0.02))
    store.save(games[0])
    for before, game in pairwise(games):
        store.save(game)
        assert read_record(store.folder / "current.json") in (before, game)


def test_a_finished_game_stays_in_its_slot_until_what_it_led_to_is_written(
    store, games, monkeypatch
):
    put(store.folder / "current.json", replace(games[0], ended=True))
    shelf_at_each_sync = []
    monkeypatch.setattr(os, "fsync", lambda _: shelf_at_each_sync.append(shelved(store.folder)))
    store.on_finished = lambda _: store.save_file("night.json", "counted")
    assert store.load_game() is None
    assert (store.folder / "night.json").read_text() == "counted"
    assert (shelf_at_each_sync[:2], len(shelved(store.folder))) == ([set(), set()], 1)


def test_shelving_keeps_every_game(store, games):
    store.shelve()
    for game in games:
        store.save(game)
        store.shelve()
    assert store.load_game() is None
    assert shelved(store.folder) == set(games)
    assert not store.failing


def test_a_game_that_was_never_loaded_is_not_saved_over(store, games):
    put(store.folder / "current.json", games[0])
    store.save(games[1])
    store.flush()
    assert shelved(store.folder) == {games[0]}


def test_a_finished_game_is_shelved_when_found(store, games):
    finished = replace(games[0], ended=True)
    put(store.folder / "current.json", finished)
    assert store.load_game() is None
    assert shelved(store.folder) == {finished}
    assert not store.damaged


def test_what_a_kill_left_half_written_is_cleared(tmp_path):
    for name in "current.tmp", "current-3.tmp", "notes.tmp":
        (tmp_path / name).write_text("{")
    with Store(tmp_path) as store:
        store.load_game()
    assert [path.name for path in tmp_path.glob("*.tmp")] == ["notes.tmp"]


class TestDamage:
    def test_each_unusable_save_is_set_aside_unchanged(self, store, games):
        text = dumps(games[0])
        newer, illegal = text.replace('"version": 1', '"version": 2'), text.replace("[[", "[[9")
        contents = [each.encode() for each in ("", text[:-9], newer, illegal)]
        for content in contents:
            (store.folder / "current.json").write_bytes(content)
            assert store.load_game() is None
        assert [path.read_bytes() for path in store.damaged] == contents
        assert {path.parent.name for path in store.damaged} == {"damaged"}

    def test_one_that_will_not_move_is_left_alone_and_play_is_still_saved(self, tmp_path, games):
        (tmp_path / "damaged").touch()
        (tmp_path / "current.json").write_text("{")
        with Store(tmp_path) as store:
            assert store.load_game() is None
            assert store.damaged == [tmp_path / "current.json"]
            store.shelve()
            store.save(games[0])
        assert (tmp_path / "current.json").read_text() == "{"
        with Store(tmp_path) as store:
            assert store.load_game().record() == games[0]


class TestFailingDisk:
    def test_the_old_save_stays_and_the_new_one_is_written_at_close(self, store, games):
        store.save(games[0])
        store.flush()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(os, "fsync", disk_full)
            store.save(games[1])
            store.save(games[2])
            assert store.load_game().record() == games[2]
            assert (store.settled, store.failing) == (True, True)
            assert read_record(store.folder / "current.json") == games[0]
            assert not list(store.folder.glob("*.tmp"))
        store.close()
        assert read_record(store.folder / "current.json") == games[2]
        assert not store.failing

    def test_only_the_latest_of_the_failed_saves_is_tried_again(self, store, games, monkeypatch):
        tried = []
        monkeypatch.setattr(store_module, "dumps", lambda game: disk_full(tried.append(game)))
        for game in games:
            store.save(game)
        store.flush()
        assert tried == games

    def test_a_failed_shelve_holds_back_the_new_game_but_not_the_settings(self, store, games):
        (store.folder / "games").touch()
        store.save(games[0])
        store.shelve()
        store.save(games[1])
        store.save_settings(Settings(muted=True))
        assert store.load_settings().muted
        assert store.failing
        assert read_record(store.folder / "current.json") == games[0]

        (store.folder / "games").unlink()
        store.save(games[2])
        store.flush()
        assert not store.failing
        assert shelved(store.folder) == {games[0]}
        assert read_record(store.folder / "current.json") == games[2]

    def test_a_folder_that_cannot_be_made_stops_nothing(self, tmp_path, games):
        (tmp_path / "in the way").touch()
        folder = tmp_path / "in the way" / "data"
        with Store(folder) as store:
            assert (store.load_game(), store.load_settings()) == (None, Settings())
            store.save(games[0])
            store.flush()
            assert store.failing
            (tmp_path / "in the way").unlink()
        assert read_record(folder / "current.json") == games[0]

    def test_a_folder_that_takes_no_lock_is_read_but_not_written(
        self, tmp_path, games, monkeypatch
    ):
        put(tmp_path / "current.json", games[0])
        monkeypatch.setattr(Slot, "acquire", disk_full)
        with Store(tmp_path) as store:
            assert store.load_game().record() == games[0]
            store.save(games[1])
        assert store.failing
        assert read_record(tmp_path / "current.json") == games[0]

    def test_a_game_from_such_a_folder_leaves_no_older_copy_once_it_is_saved(
        self, store, games, monkeypatch
    ):
        put(store.folder / "current.json", games[0])
        with monkeypatch.context() as patched:
            patched.setattr(Slot, "acquire", disk_full)
            store.load_game()
        store.save(games[1])
        assert (store.load_game().record(), shelved(store.folder)) == (games[1], set())


class TestTwoCopies:
    def test_each_keeps_its_own_game(self, store, games):
        store.save(games[0])
        store.flush()
        with Store(store.folder) as second:
            assert second.load_game() is None
            second.shelve()
            second.save(games[1])
        assert store.load_game().record() == games[0]
        assert read_record(store.folder / "current-2.json") == games[1]

    def test_games_left_behind_are_offered_one_by_one(self, store, games):
        put(store.folder / "current-2.json", games[0])
        (store.folder / "current-3.json").write_text("{")
        put(store.folder / "current-10.json", games[1])
        for game in games[:2]:
            assert store.load_game().record() == game
            assert read_record(store.folder / "current.json") == game
            store.shelve()
        assert store.load_game() is None
        assert len(store.damaged) == 1


@pytest.mark.parametrize("name", ["current.json", "current-2.json", "settings.json", "current.tmp"])
def test_the_record_being_played_is_never_touched(tmp_path, games, name):
    put(tmp_path / name, games[0])
    with Store(tmp_path, keep_off=tmp_path / ".." / tmp_path.name / name) as store:
        assert (store.load_game(), store.load_settings()) == (None, Settings())
        store.shelve()
        store.save(games[1])
        store.save_settings(Settings())
        store.shelve()
    assert read_record(tmp_path / name) == games[0]
    assert shelved(tmp_path) == {games[1]}
