"""What a guest might try at the screen, and what a damaged or vanished folder must not allow."""

import json
import shutil
from dataclasses import replace

import pygame
import pytest

from game.match import Match
from game.options import Mode, Options
from game.players import Level, Player
from game.storage.loading import open_match
from tests.kiosk import PIN, TRIANGLE, enter, let_the_host_in, set_pin, with_a_triangle
from tests.tours.past import settle


def wins(stage):
    return {each.name: each.wins for each in stage.context.venue.night.standings}


def test_a_shared_roll_that_was_sat_out_stands_through_take_back_and_restarts(open_kiosk):
    match = Match([Player("Ana", away=True), "Bo"], Options(dice="shared"))
    kiosk = open_kiosk()
    kiosk.context.die = iter([3, 5]).__next__
    kiosk.open(match)
    kiosk.roll()
    for _ in range(3):
        kiosk.press_each("end turn", "yes")
        assert "Play this round's 5" in kiosk.words()
        kiosk.press("take back")
        kiosk = open_kiosk()
        kiosk.context.die = None


def test_a_rival_who_sits_out_and_a_restart_win_no_time(open_kiosk):
    def seconds_given():
        for second in range(60):
            if kiosk.showing != "Drawing":
                return second
            kiosk.wait(1, 0.25)
        raise AssertionError("the turn never ended")

    match = Match(["Ana", Player("Bo", away=True)])
    match.roll(4)
    kiosk = open_kiosk(turn=30)
    kiosk.open(match)
    kiosk.wait(20, 0.25)
    kiosk = open_kiosk()
    given = [seconds_given()]
    for restart in False, False, True:
        kiosk = open_kiosk() if restart else kiosk
        kiosk.wait(1)
        kiosk.tap(kiosk.place("take back"))
        given.append(seconds_given())
    assert given == [9, 5, 0, 0]


def test_a_computers_lead_is_nobodys_win_after_the_game_is_resumed(kiosk):
    kiosk.open(with_a_triangle(Player("Green", computer=Level.HARD), "Bo"))
    kiosk.store.shelve()
    kiosk.press_each("pause", "leave", "past")
    settle(kiosk)
    kiosk.press_each("game", "resume")
    settle(kiosk)
    kiosk.press_each("pause", "seats", "seat", "hand over")
    kiosk.type("Ana")
    kiosk.press_each("done", "done", "close", "end", "yes")
    assert (kiosk.match.players[0].name, kiosk.match.winners) == ("Ana", [0])
    assert wins(kiosk) == {"Bo": 0}


@pytest.mark.parametrize(("rounds", "won"), [(1, 1), (8, 0)])
def test_end_game_says_when_it_is_too_early_for_a_win(kiosk, rounds, won):
    kiosk.open(with_a_triangle("Ana", "Bo", rounds=rounds))
    kiosk.press_each("pause", "end")
    assert ("too early for a win" in kiosk.words()) != won
    kiosk.press("yes")
    assert wins(kiosk) == {"Ana": won, "Bo": 0}


def test_a_game_played_from_the_very_start_of_a_review_is_left_out(kiosk):
    kiosk.open(with_a_triangle("Ana", "Bo"))
    kiosk.press_each("pause", "end", "yes", "review", "first", "branch")
    kiosk.context.die = None
    kiosk.table.director.roll(3)
    kiosk.table.director.draw(*zip(TRIANGLE, TRIANGLE[1:] + TRIANGLE[:1], strict=True))
    kiosk.table.director.stop()
    assert (kiosk.match.winners, kiosk.context.venue.night.games) == ([0], 1)


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)])
@pytest.mark.parametrize(("turned_off", "mode"), [("land", "quick"), ("quick", "land")])
def test_a_rematch_keeps_its_mode_only_while_the_host_offers_it(kiosk, size, turned_off, mode):
    kiosk.resize(size)
    kiosk.press("play")
    kiosk.press("play", Mode.LAND)
    let_the_host_in(kiosk)
    kiosk.press("offer", Mode(turned_off))
    kiosk.press_each("close", "pause", "end", "yes")
    kiosk.wait(4)
    kiosk.press("rematch")
    options = Mode(mode).options(2)
    sheet = options.sheet if size[0] > size[1] else options.sheet[::-1]
    assert kiosk.match.options == replace(options, sheet=sheet)


def lock_from_the_settings(stage):
    stage.press_each("settings", "kiosk")
    enter(stage, PIN)
    enter(stage, PIN)
    stage.store.flush()


def with_switch(value):
    return lambda file: file.write_text(json.dumps(json.loads(file.read_text()) | {"kiosk": value}))


DAMAGE = {
    "empty": lambda file: file.write_text(""),
    "cut short": lambda file: file.write_text(file.read_text()[:200]),
    "zeroed": lambda file: file.write_bytes(bytes(900)),
    "bad switch": with_switch("tru"),
    "null switch": with_switch(None),
    "newer": lambda file: file.write_text('{"format": "hardscrabble-settings", "version": 2}'),
    "deleted": lambda file: file.unlink(),
}


@pytest.mark.parametrize("left", [False, True])
@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_settings_leave_the_lock_as_it_was(launch, damage, left):
    stage = launch()
    lock_from_the_settings(stage)
    if left:
        let_the_host_in(stage)
        stage.press("leave")
        stage.store.flush()
    DAMAGE[damage](stage.store.folder / "settings.json")
    for _restart in range(2):
        stage = launch()
        assert stage.context.locked != left
    assert stage.context.venue.admits(PIN)


@pytest.mark.parametrize("pin_too", [False, True])
def test_damaged_settings_lock_a_folder_whose_pin_does_not_say(launch, tmp_path, pin_too):
    set_pin(tmp_path / "data")
    assert not launch().context.locked
    launch().store.flush()
    for name in ["settings.json"] + ["pin.json"] * pin_too:
        (tmp_path / "data" / name).write_text("{")
    stage = launch()
    stage.key(pygame.K_ESCAPE, pygame.K_F10)
    assert (stage.context.locked, stage.showing) == (True, "AskPin")


def emptied(folder):
    shutil.rmtree(folder)
    folder.mkdir()


def blocked(folder):
    shutil.rmtree(folder)
    folder.touch()


@pytest.mark.parametrize("vanish", [shutil.rmtree, emptied, blocked])
def test_the_pin_stands_when_the_folder_vanishes(kiosk, vanish):
    kiosk.store.flush()
    vanish(kiosk.store.folder)
    kiosk.key(pygame.K_F10)
    assert kiosk.showing == "AskPin"
    enter(kiosk, PIN)
    assert kiosk.showing == "HostPage"


@pytest.mark.parametrize("then", ["wait", "quit", "menu", "end"])
def test_a_vanished_folder_is_written_again(launch, then):
    stage = launch(volume=30)
    lock_from_the_settings(stage)
    stage.context.venue.count(won := with_a_triangle("Cy", "Di"))
    stage.open(game := with_a_triangle("Ana", "Bo"))
    stage.store.flush()
    shutil.rmtree(folder := stage.store.folder)
    if then == "wait":
        stage.wait(6)
        stage.store.flush()
        assert {file.stem for file in folder.glob("*.json")} == {
            "current",
            "night",
            "pin",
            "settings",
        }
    elif then == "menu":
        stage.press_each("pause", "leave")
        assert "Continue" in stage.words()
    elif then == "end":
        stage.press_each("pause", "end", "yes")
    stage = launch()
    assert (stage.context.locked, stage.context.settings.volume) == (True, 30)
    assert stage.context.venue.admits(PIN)
    assert won.players[0].name in wins(stage)
    (kept,) = [*stage.past_games(), *folder.glob("current*.json")]
    assert open_match(kept).record() == game.record()
