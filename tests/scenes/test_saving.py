"""Nothing is lost, and a bad disk never stops play."""

import gc
import threading
from dataclasses import replace
from datetime import date

import pygame
import pytest

from game.match import Match
from game.options import Options
from game.players import Player
from game.record import MAX_TURNS, Record, Turn
from game.storage import codec, store
from game.storage.codec import dumps, loads, read_record
from game.storage.document import MAX_BYTES
from game.storage.loading import open_match
from scenes.base.night_routes import ToNight
from scenes.base.puzzle_routes import ToPuzzleCalendar, ToPuzzleRush
from scenes.base.routes import ToMenu, ToPastGames
from scenes.base.solo_routes import ToRecord, ToSolo
from scenes.shell.memory import MemoryReleaser
from tests.scenes.positions import ELSEWHERE, LINE, position
from tests.stage import loaded_die


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(*_):
        raise OSError("no space left")

    monkeypatch.setattr(store, "write_atomically", refuse)
    return monkeypatch


def test_continue_returns_to_the_same_roll_strokes_and_undo(launch):
    stage = launch()
    stage.open(position(rolled=4))
    stage.drag(*LINE)
    stage.drag(*ELSEWHERE)
    record = stage.match.record()

    stage = launch()
    stage.press("continue")
    assert (stage.showing, stage.match.record()) == ("Drawing", record)
    stage.press("undo")
    assert len(stage.saved()["turns"][0]["strokes"]) == 1


def test_leaving_keeps_the_game(stage):
    stage.open(position([LINE]))
    stage.press_each("pause", "leave", "continue")
    assert "Bob's turn" in stage.words()
    assert not stage.past_games()


def test_quitting_while_the_die_tumbles_buys_no_new_roll(launch):
    stage = launch(die=loaded_die(1))
    stage.open(position())
    stage.tap(stage.place("roll"))
    assert stage.showing == "DiceRoll"

    stage = launch(die=loaded_die(6))
    stage.press("continue")
    assert (stage.showing, stage.match.lines_left) == ("Drawing", 1)


def test_a_new_game_asks_and_keeps_the_old_one(stage):
    old = position([LINE])
    stage.open(old)
    stage.press_each("pause", "leave", "play", "no")
    assert len(stage.saved()["turns"]) == 1
    stage.press_each("play", "yes")
    assert stage.saved()["turns"] == []
    assert [open_match(file).sheet.lines[0].a for file in stage.past_games()] == [LINE[0]]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_die_does_not_settle_until_its_roll_is_saved(launch, monkeypatch, reduced_motion):
    stage = launch(reduced_motion=reduced_motion)
    stage.open(position())
    disk, write = threading.Event(), store.write_atomically
    monkeypatch.setattr(store, "write_atomically", lambda *job: disk.wait() and write(*job))
    try:
        stage.press_each("roll", "roll")
        for _ in range(25):
            stage.step(dt=0.1)
        assert stage.showing == "DiceRoll"
    finally:
        disk.set()
    stage.until("Drawing", seconds=2)


def test_a_failing_save_does_not_stop_play_and_catches_up(stage, full_disk):
    stage.open(position())
    stage.roll()
    stage.drag(*LINE)
    assert "Not saving" in stage.words()
    stage.press_each("pause", "leave")
    assert "could not be saved" in stage.words()
    stage.press_each("yes", "continue")
    assert len(stage.match.sheet.lines) == 1

    full_disk.undo()
    stage.press("undo")
    assert stage.saved()["turns"][0]["strokes"] == []
    assert "Not saving" not in stage.words()


@pytest.mark.parametrize(
    "route",
    [
        ToMenu(),
        ToPastGames(),
        ToSolo(),
        ToRecord(),
        ToNight(),
        ToPuzzleRush(ToMenu()),
        ToPuzzleCalendar(ToMenu(), date(2027, 1, 1)),
    ],
    ids=lambda route: type(route).__name__,
)
def test_every_screen_away_from_the_table_says_that_saving_fails(stage, full_disk, route):
    stage.open(position([LINE]))
    stage.app.manager.go(route)
    assert "Not saving" in stage.words()


def test_leaving_a_table_forgets_the_turns_that_saving_had_cached(stage):
    releaser, thresholds = MemoryReleaser(), gc.get_threshold()
    stage.open(position([LINE]))
    stage.saved()
    releaser.follow(stage.scene)
    assert codec._turn_row.cache_info().currsize
    stage.app.manager.go(ToMenu())
    releaser.follow(stage.scene)
    gc.unfreeze()
    assert (codec._turn_row.cache_info().currsize, gc.get_threshold()) == (0, thresholds)


def test_quitting_asks_while_the_game_is_unsaved(stage, full_disk):
    stage.open(position([LINE]))
    stage.press_each("pause", "leave", "yes", "quit")
    assert stage.app.running
    stage.press("yes")
    assert not stage.app.running


@pytest.mark.parametrize("name", ["current.json", "settings.json"])
def test_a_damaged_file_is_set_aside_and_the_player_is_told(launch, tmp_path, name):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / name).write_text("{broken")
    stage = launch()
    (kept,) = tmp_path.glob("data/damaged/*")
    assert kept.name in stage.words()
    stage.wait(1)
    stage.press_each("no", "add", "play")
    assert len(stage.saved()["players"]) == 3
    assert kept.read_text() == "{broken"


def test_looking_at_a_finished_game_leaves_the_saved_one_alone(stage):
    stage.open(position([LINE]))
    saved = stage.saved()
    stage.open(position([], [], rounds=1))
    assert stage.showing == "Review"
    assert (stage.saved(), stage.past_games()) == (saved, [])


def test_closing_the_window_asks_first_only_while_a_game_cannot_be_saved(launch, monkeypatch):
    def refuse(*_):
        raise OSError("the disk is full")

    closing = pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT)
    stage = launch()
    stage.open(position([LINE]))
    stage.step(*closing)
    assert not stage.app.running

    monkeypatch.setattr("game.storage.store.write_atomically", refuse)
    stage = launch()
    stage.open(position([LINE]))
    for answer, running in ("no", True), ("yes", False):
        stage.wait(0.1)
        stage.step(*closing)
        stage.wait(0.6)
        stage.press(answer)
        assert (stage.app.running, stage.showing) == (running, "DiceRoll")


def long_game(turns):
    """No round limit, and one line that its owner reinforces in every round."""
    drawn, passed = Turn(1, ((((2000, 2000), (3000, 2000)),),)), Turn(1)
    played = tuple(passed if index % 2 else drawn for index in range(turns))
    return Record((Player("Ana"), Player("Bo")), Options(rounds=0), turns=played)


@pytest.mark.parametrize(("short", "is_saved"), [(1, False), (0, False), (0, True)])
def test_a_game_ends_before_its_record_would_be_too_long_to_open(launch, tmp_path, short, is_saved):
    record = long_game(MAX_TURNS - short)
    stage = launch()
    if is_saved:
        (tmp_path / "data" / "current.json").write_text(dumps(record))
    stage.open(None if is_saved else Match.replay(record))
    if short:
        stage.roll()
        stage.press_each("end turn", "yes")
    stage.wait(1)
    assert "A game ends after 20000 turns" in stage.words()
    (kept,) = stage.past_games()
    assert len(read_record(kept).turns) == MAX_TURNS


def test_a_record_at_the_size_limit_can_be_played_on_and_opened_again():
    record = long_game(2)
    name = "é" * ((MAX_BYTES - len(dumps(record))) // 2)
    record = replace(record, players=(Player(name), Player("Bo")))
    assert loads(dumps(record)) == record
    grown = loads(dumps(replace(record, turns=record.turns * 2)))
    assert (len(grown.turns), grown.players[0].name) == (4, name[:1000])
