"""The game needs only the workers and the disk that it is handed."""

import _thread
import multiprocessing.process
import os
import threading

import filelock
import pytest

from game.dice import fair_die
from game.options import Mode
from game.players import Level, Player
from game.settings import HouseRules, Setup
from game.storage.disk import Disk
from game.storage.store import Store
from game.workers import INLINE
from tests.games import random_match
from tests.tours.past import settle


def forbid(monkeypatch, *calls):
    def forbidden(*_arguments, **_options):
        pytest.fail("the game went round what it was handed")

    for owner, name in calls:
        monkeypatch.setattr(owner, name, forbidden)


def test_a_game_its_review_and_past_games_need_no_thread_and_no_process(launch, monkeypatch):
    forbid(
        monkeypatch,
        (threading.Thread, "start"),
        (_thread, "start_new_thread"),
        (multiprocessing.process.BaseProcess, "start"),
    )
    # Every past game counts as large, so that the heavy worker reads it.
    monkeypatch.setattr("scenes.past.loader._LARGE_FILE", 0)
    players = Player("Ana"), Player("", computer=Level.EASY)
    setup = Setup(players, Mode.QUICK, HouseRules(rounds=2))
    stage = launch(die=fair_die(5), workers=INLINE, setup=setup)
    stage.wait(0.6)
    stage.press_each("house rules", "play", "roll")
    stage.until("DiceRoll")
    for _round in range(2):
        while stage.table.computer:
            stage.wait(0.5)
        stage.wait(1)
        stage.roll()
        stage.press("hint")
        stage.wait_for_thought()
        stage.press_each("accept", "end turn")
        if stage.showing == "Question":
            stage.press("yes")
    stage.until("Scoring")
    scores = stage.match.scores
    assert all(scores)

    stage.press_each("skip", "picture")
    stage.press("save", ".svg")
    assert "Saved as" in stage.words()
    stage.press_each("close", "review")
    settle(stage)
    assert stage.scene.reel.analysis.checked == 4
    stage.press_each("leave", "menu", "past")
    settle(stage)
    assert f"{scores[0]} | Ana" in stage.words()
    stage.press("game")
    settle(stage)
    assert (stage.showing, stage.match.scores) == ("Review", scores)


class OtherDisk(Disk):
    def __init__(self, *taken):
        self.locks, self.flushed = set(taken), []

    def lock(self, file):
        if file.name in self.locks:
            return None
        self.locks.add(file.name)
        return lambda: self.locks.remove(file.name)

    def flush_file(self, stream):
        self.flushed.append("file")

    def flush_folder(self, folder):
        self.flushed.append(folder.name)


def test_another_disk_takes_over_the_lock_and_every_flush(tmp_path, monkeypatch):
    forbid(monkeypatch, (os, "fsync"), (filelock.BaseFileLock, "acquire"))
    disk, game = OtherDisk("current.lock"), random_match(1, turns=3)
    with Store(tmp_path / "data", workers=INLINE, disk=disk) as store:
        store.save(game.record())
        assert (store.folder / "current-2.json").exists()
        assert store.load_game().scores == game.scores
        store.shelve()
        store.discard(*store.folder.glob("games/*"))
    assert disk.flushed == ["file", "data", "games", "data", "games"]
    assert disk.locks == {"current.lock"}
