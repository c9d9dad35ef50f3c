"""A host and their guests at the real screens, on the couch and at a kiosk."""

import pygame
import pytest

from game.players import Ink, Player
from game.settings import Setup
from game.tournament import Format
from scenes.base.routes import ToMenu
from scenes.base.start_game import start
from scenes.ui.widgets import Text
from tests.kiosk import PIN, enter, let_the_host_in, set_pin, won_by_the_first
from tests.night import GUESTS, begin, crowd, cup_of, play_out, show, skip_games
from tests.proofs.guest import finish_work, on_offer


@pytest.fixture
def couch(launch):
    stage = launch(drawing=False)
    stage.wait(0.6)
    return stage


@pytest.fixture
def kiosk(launch, tmp_path):
    set_pin(tmp_path / "data")
    stage = launch(locked=True, drawing=False)
    stage.wait(0.6)
    return stage


def names_on(stage):
    return stage.context.evening.now.names


def drop(stage, file, text):
    file.write_text(text, encoding="utf-8")
    stage.step(pygame.Event(pygame.DROPFILE, file=str(file)))
    stage.wait(0.7)


def sit_down(stage):
    stage.press("start")
    if stage.showing == "RollOffScene" and not stage.context.locked:
        stage.press("roll")
    stage.app.play()
    stage.wait(0.7)


def test_from_signing_up_to_the_podium_and_the_files(couch, tmp_path):
    couch.press("night")
    for name, ink in ("Ana", Ink.TEAL), ("The Inklings", Ink.PINK), ("Bo", Ink.RED):
        couch.press("sign up")
        couch.type(name)
        couch.press("done")
        couch.press("ink", ink)
    couch.press_each("plan", "begin")
    for _ in range(2):
        table = cup_of(couch).table
        assert all(name in couch.words() for name in table)
        sit_down(couch)
        assert couch.match.players == couch.context.evening.now.players(table)
        winner = play_out(couch)
        couch.press("night")
    assert f"{winner} wins the night!" in couch.words()
    couch.press_each("picture", "no", "host")
    couch.press_each("csv", "no", "night", "yes")
    assert (couch.showing, names_on(couch)) == ("Ending", ())
    (picture,), (results,) = (couch.store.folder.glob(f"{f}/*") for f in ("pictures", "exports"))
    assert pygame.image.load(picture).size == (1920, 1200)
    assert results.read_text(encoding="utf-8-sig").splitlines()[1].startswith(f"1,{winner},")
    couch.press_each("menu", "night", "host", "earlier", "open")
    assert f"{winner} wins the night!" in couch.words()


def test_the_host_types_and_drops_names_and_merges_two_spellings(kiosk, tmp_path):
    show(kiosk)
    drop(kiosk, tmp_path / "list.txt", "Gatecrasher")
    assert not names_on(kiosk)
    let_the_host_in(kiosk)
    drop(kiosk, tmp_path / "list.csv", "Name;Paid\r\nJon;yes\r\nZoë;no\r\nzoë;no\r\n")
    assert "2 names were added. 1 was there already." in kiosk.words()
    kiosk.press("type")
    for name in "John", "Bo", "":
        kiosk.type(name)
        kiosk.key(pygame.K_RETURN)
    assert "Are Jon and John the same guest?" in kiosk.words()
    kiosk.press("merge")
    kiosk.press("keep", ("John", "Jon"))
    drop(kiosk, tmp_path / "crowd.txt", "\n".join(map(str, range(62))))
    assert "65 guests, and the list holds 64" in kiosk.words()
    assert names_on(kiosk) == ("Zoë", "John", "Bo")


def test_the_host_copes_with_unreliable_guests_and_takes_it_all_back(couch):
    begin(couch)
    at_first = cup_of(couch)
    couch.press_each("missing", "seat")
    assert at_first.table[0] not in cup_of(couch).table
    first, second = cup_of(couch).table
    couch.press_each("host", "enter")
    couch.type("12")
    couch.key(pygame.K_TAB)
    couch.type("9")
    couch.key(pygame.K_RETURN)
    assert [each[:2] for each in cup_of(couch).games[0].scores] == [(first, 12), (second, 9)]
    couch.press_each("results", "game", "erase", "save")
    assert cup_of(couch).games[0].winners == (second,)
    couch.press_each("game", "replay", "close", "guests", "type")
    couch.type("Late")
    couch.press_each("done", "done")
    couch.press("guest", "Ana")
    couch.press_each("drop", "close")
    assert set(cup_of(couch).present) == {*GUESTS, "Late"} - {"Ana"}
    couch.press_each(*["undo"] * 6)
    assert cup_of(couch) == at_first


def test_a_correction_that_undoes_later_games_asks_first(couch):
    begin(couch, GUESTS[:4])
    skip_games(couch, 3)
    couch.press_each("host", "results")
    couch.press("game", 0)
    couch.press_each("replay")
    assert "1 later game followed" in couch.words()
    couch.press_each("yes", "close", "close")
    assert "Semi-final" in couch.words()


def test_guests_get_no_hint_no_change_of_seats_and_no_early_finish(kiosk):
    begin(kiosk)
    sit_down(kiosk)
    kiosk.roll()
    assert "hint" not in {action.name for action in on_offer(kiosk)}
    kiosk.press("pause")
    assert "seats" not in {action.name for action in on_offer(kiosk)}
    kiosk.press("end")
    enter(kiosk, "1111")
    assert (kiosk.showing, kiosk.match.over) == ("AskPin", False)
    enter(kiosk, PIN)
    kiosk.press("yes")
    assert len(cup_of(kiosk).games) == 1
    kiosk.wait(4)
    assert "takes it by lot" in kiosk.words()


def test_a_tournament_game_outlasts_still_playing_and_a_free_game(kiosk):
    begin(kiosk)
    cup = cup_of(kiosk)
    sit_down(kiosk)
    kiosk.roll()
    record = kiosk.match.record()
    kiosk.wait(125, 5)
    assert "Nothing is lost" in kiosk.words()
    kiosk.wait(31, 1)
    assert kiosk.scene.demonstration
    kiosk.press_each("play", "menu", "play")
    kiosk.until("DiceRoll")
    play_out(kiosk)
    assert cup_of(kiosk) == cup
    kiosk.press_each("menu", "night", "start")
    assert kiosk.match.record() == record
    kiosk.table.director.end_turn()
    play_out(kiosk)
    assert len(cup_of(kiosk).games) == 1


def test_a_latecomer_is_added_in_the_middle_of_a_game(kiosk):
    begin(kiosk, GUESTS[:5], format=Format.LEAGUE, seats=3)
    sit_down(kiosk)
    record = kiosk.match.record()
    let_the_host_in(kiosk)
    kiosk.press_each("desk", "guests", "type")
    kiosk.type("Late")
    kiosk.press_each("done", "done", "close", "close", "start")
    assert kiosk.match.record() == record
    play_out(kiosk)
    assert (len(cup_of(kiosk).games), cup_of(kiosk).present[-1]) == (1, "Late")


def test_anyone_joins_the_queue_and_the_time_ends_it_between_games(kiosk):
    begin(kiosk, GUESTS[:3], format=Format.WINNER_STAYS, minutes=15)
    kiosk.press("sign up")
    kiosk.type("Late")
    kiosk.press_each("done", "ink")
    assert cup_of(kiosk).queue == (GUESTS[2], "Late")
    sit_down(kiosk)
    kiosk.context.input.time += 16 * 60
    winner = play_out(kiosk)
    kiosk.press("night")
    assert cup_of(kiosk).champions == (winner,)
    assert kiosk.context.evening.now.timings[0].turns == 20


def test_the_idle_screen_takes_turns(kiosk):
    begin(kiosk)
    sit_down(kiosk)
    play_out(kiosk)
    kiosk.press("night")
    kiosk.wait(61, 1)
    seen, demonstrations = [], set()
    while len(seen) < 5:
        if thought := getattr(kiosk.scene, "_thought", None):
            thought.result()
        kiosk.wait(0.5, 0.5)
        assert f"Next: {', '.join(cup_of(kiosk).table)}" in kiosk.words()
        page = kiosk.showing, "On deck" in kiosk.words()
        seen += [page] * (page not in seen[-1:])
        demonstrations |= {kiosk.table} if kiosk.showing == "Attract" else set()
    assert [name for name, _call in seen] == ["Attract", "Show", "Show", "RingReplay", "Attract"]
    assert len(demonstrations) == 1
    kiosk.tap((400, 300))
    assert kiosk.showing == "NightScene"


@pytest.mark.parametrize("kind", Format)
@pytest.mark.parametrize("count", [3, 64])
def test_every_name_is_on_some_page_in_large_type(launch, kind, count):
    stage = launch((1920, 1080), drawing=False)
    begin(stage, crowd(count), format=kind)
    sizes = {}
    for _ in range(5):
        stage.press("more")
        for text in stage.scene.panels()[0].widgets:
            if isinstance(text, Text) and text.text in crowd(count):
                sizes[text.text] = stage.context.painter.fit(text).size
    assert len(sizes) == count
    assert min(sizes.values()) >= 32


@pytest.mark.parametrize("device", ["keys", "gamepad"])
def test_it_is_run_without_touching(couch, device):
    def press(name):
        """Walk the focus there by directions alone."""
        keys = pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_RETURN
        pad = [getattr(pygame, f"CONTROLLER_BUTTON_{each}") for each in _PAD]
        hit = (lambda n: couch.key(keys[n])) if device == "keys" else (lambda n: couch.pad(pad[n]))
        goal = couch.target(name).box
        for _ in range(12):
            here = couch.scene.controls.focused(couch.app.manager.targets()).box
            if here == goal:
                return hit(4)
            down = goal.y >= here.y + here.h or goal.y + goal.h <= here.y
            hit((goal.y > here.y) if down else 2 + (goal.x > here.x))
        raise AssertionError(f"the focus never reached {name}")

    show(couch)
    for letter in "q", "w":
        for name in "sign up", "key", *["key"] * (letter == "w"), "done", "ink":
            press(name)
    for name in "plan", "begin", "host", "enter", "digit", "save", "close":
        press(name)
    assert couch.showing == "Ending"


_PAD = "DPAD_UP", "DPAD_DOWN", "DPAD_LEFT", "DPAD_RIGHT", "A"


def test_a_rematch_shows_the_tally(couch):
    players = Player("Ana"), Player("Bo")
    for first in 0, 1, 0:
        couch.app.manager.go(start(couch.context, players, Setup().options, first))
        play_out(couch)
    assert "Wins so far – Ana: 2 · Bo: 1" in couch.words()


def test_a_guests_picture_fills_the_screen_and_names_no_file(kiosk):
    kiosk.app.manager.go(ToMenu())
    kiosk.press("play")
    kiosk.until("DiceRoll")
    play_out(kiosk)
    kiosk.press("picture")
    finish_work(kiosk)
    assert kiosk.words() == "Take a photo to keep it. | Done"
    assert kiosk.scene._preview.height > 0.85 * kiosk.surface.height
    assert len(list(kiosk.store.folder.glob("pictures/*.png"))) == 1


def test_a_new_night_crowns_the_leaderboards_best(kiosk):
    kiosk.context.venue.count(won_by_the_first("Ana", "Bo"))
    let_the_host_in(kiosk)
    kiosk.press_each("night", "yes")
    assert "Ana wins the night!" in kiosk.words()
    assert not kiosk.context.venue.night.standings
    assert not kiosk.context.hosting
