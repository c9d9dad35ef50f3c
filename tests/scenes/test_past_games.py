"""Past games and Save picture, worked as a player would."""

import json
import multiprocessing
import os
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from PIL import Image

from game.match import Match
from game.storage import store
from game.storage.codec import dumps, read_record
from game.storage.document import RecordError
from game.storage.loading import replay_file
from game.storage.past import past_games
from game.storage.pictures import keep_picture
from scenes.base.routes import ToPicture
from scenes.past import loader
from scenes.ui.widgets import Action
from tests.games import new_match
from tests.scenes.positions import position
from tests.tours.past import played, settle, shelve
from tests.waiting import eventually

FINISHED, UNFINISHED = played(2, 0), played(2, 1, ended=False)
BLANK = dumps(replace(new_match().record(), ended=True))
PER_PAGE = 8


@pytest.fixture
def browse(launch):
    """Opens the list on these files' contents, newest first."""

    def start(*texts, **options):
        stage = launch(**options)
        stage.files = shelve(stage.store.folder, texts)
        stage.press("past")
        settle(stage)
        return stage

    return start


def page(stage):
    """The page in view, from 0."""
    settle(stage)
    names = [file.name for file in stage.files]
    return names.index(stage.scene.in_view()[0].name) / PER_PAGE


def choose(stage, index):
    stage.press("game", stage.scene.in_view()[index])


def comes(stage, scene):
    eventually(lambda: stage.step() or stage.showing == scene)
    stage.step(dt=0.6)


def test_a_card_shows_the_date_the_players_the_scores_and_the_sheet(browse):
    stage = browse(dumps(FINISHED), dumps(UNFINISHED))
    assert stage.words().startswith(
        "2025-06-28 18:30 | Quick | 17 | Red | 5 | Blue | "
        "2025-06-27 18:30 | Quick | Unfinished | 7 | Red | 8"
    )
    card = stage.target("game").box.pixels(stage.context.screen.unit)
    for ink in "#C8321F", "#1B5FC1":
        assert (
            pygame.mask.from_threshold(stage.picture().subsurface(card), ink, "#101010").count()
            > 99
        )
    assert not stage.scene.working
    assert not stage.scene.animating


def test_files_of_any_name_are_listed_by_date_and_clutter_is_not(tmp_path):
    names = ["2031-01-01_000000_a.json", "Copy.JSON", "2020-02-03_040506.json", "2020-13-45_999999"]
    for name in [*names, ".DS_Store", "._Copy.JSON", "Thumbs.db"]:
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, 1.7e9 if name == "Copy.JSON" else 1e9))
    (tmp_path / "folder.json").mkdir()
    assert [game.name for game in past_games(tmp_path)] == names


def test_with_no_games_or_no_readable_folder_it_says_so(stage):
    stage.press("past")
    settle(stage)
    assert "No past games yet" in stage.words()
    stage.press("menu")
    (stage.store.folder / "games").write_text("in the way")
    stage.press("past")
    settle(stage)
    assert "Past games cannot be read | Cause: Not a directory" in stage.words()


def test_a_game_that_is_still_being_put_away_is_waited_for(stage, monkeypatch):
    # The menu reads the progress when it is first shown.
    stage.picture()
    disk, move = threading.Event(), store.move_into
    monkeypatch.setattr(store, "move_into", lambda *where: disk.wait(60) and move(*where))
    stage.store.save(FINISHED)
    stage.store.shelve()
    stage.press("past")
    disk.set()
    settle(stage)
    assert "17 | Red" in stage.words()


def test_a_damaged_file_gives_its_cause_hides_no_other_and_stays_as_it_is(browse):
    illegal = (Path(__file__).parents[1] / "cases" / "too-long.json").read_text()
    texts = "", illegal, dumps(FINISHED)
    stage = browse(*texts)
    for part in "Damaged | Cause: it is empty", "Cause: illegal move at turn 1", "17 | Red":
        assert part in stage.words()
    choose(stage, 0)
    assert "left as it is. Cause: it is empty" in stage.words()
    assert tuple(file.read_text() for file in stage.files) == texts


def test_a_file_that_went_after_it_was_listed_is_explained(browse):
    stage = browse(BLANK)
    stage.files[0].unlink()
    choose(stage, 0)
    comes(stage, "Question")
    assert "there is no such file" in stage.words()


def test_buttons_swipes_the_track_and_the_wheel_turn_pages(browse):
    stage = browse(*[BLANK] * 165)
    for step, expected in (1, 1), (2, 3), (-1, 2), (21, 20), (-21, 0):
        stage.press("turn", step)
        assert page(stage) == expected
    for start, end, expected in (
        ((900, 300), (600, 320), 1),
        ((500, 600), (520, 300), 2),
        ((500, 300), (900, 300), 1),
        ((500, 300), (540, 300), 1),
        ((400, 760), (640, 700), 10),
    ):
        stage.down(start)
        stage.slide(start, end)
        stage.up(end)
        assert (page(stage), stage.showing) == (expected, "PastGames")
    stage.step(*[pygame.Event(pygame.MOUSEWHEEL, y=0, precise_y=-0.25)] * 5)
    assert page(stage) == 11


def test_keys_and_a_gamepad_turn_pages_and_open_a_game(browse):
    stage = browse(*[BLANK] * 165)
    stage.key(*[pygame.K_RIGHT] * 5)
    assert page(stage) == 2
    stage.key(pygame.K_PLUS)
    assert page(stage) == 4
    stage.pad(pygame.CONTROLLER_BUTTON_LEFTSHOULDER)
    assert page(stage) == 3
    stage.pad(pygame.CONTROLLER_BUTTON_A)
    comes(stage, "Review")


def test_only_what_is_in_view_is_read_and_little_is_kept(browse, monkeypatch):
    read, summarise = [], loader.summarise
    monkeypatch.setattr(loader, "summarise", lambda *job: read.append(job[0]) or summarise(*job))
    stage = browse(*[BLANK] * 165)
    assert read == stage.files[:PER_PAGE]
    for _ in range(5):
        stage.press("turn", 1)
        settle(stage)
    assert read == stage.files[: 6 * PER_PAGE]
    assert len(stage.scene.shelf.shown) == 3 * PER_PAGE


def test_a_large_record_goes_to_a_process_and_leaving_stops_everything(launch):
    stage = launch()
    stage.store.save_settings(stage.context.settings)
    before = set(threading.enumerate()), multiprocessing.active_children(), sys.getswitchinterval()
    shelve(stage.store.folder, [dumps(FINISHED) + " " * 20_000] * 2)
    stage.press("past")
    eventually(lambda: stage.step() or "17 | Red" in stage.words())
    assert multiprocessing.active_children()
    stage.press("menu")
    after = set(threading.enumerate()), multiprocessing.active_children(), sys.getswitchinterval()
    assert after == before


def test_a_replay_can_be_abandoned(tmp_path):
    (file,) = shelve(tmp_path, [dumps(FINISHED)])
    answers = iter([False, False, True])
    with pytest.raises(RecordError, match="no longer wanted"):
        replay_file(file, lambda: next(answers))


def test_a_finished_game_opens_in_review_and_leads_back_to_its_page(browse):
    stage = browse(*[BLANK] * 9, dumps(FINISHED))
    stage.press("turn", 1)
    settle(stage)
    choose(stage, 1)
    comes(stage, "Review")
    assert "Red" in stage.words()
    stage.key(pygame.K_ESCAPE)
    assert page(stage) == 1


def test_resuming_swaps_the_game_with_the_one_in_progress(launch):
    stage = launch()
    stage.store.save((other := position(rolled=3)).record())
    shelve(stage.store.folder, [dumps(UNFINISHED)])
    stage.press("past")
    settle(stage)
    choose(stage, 0)
    stage.press("resume")
    comes(stage, "DiceRoll")
    assert stage.saved() == json.loads(dumps(UNFINISHED))
    assert [read_record(file) for file in stage.past_games()] == [other.record()]


def test_reviewing_an_unfinished_game_leaves_it_where_it_is(browse):
    stage = browse(dumps(UNFINISHED))
    choose(stage, 0)
    stage.key(pygame.K_ESCAPE)
    assert "Resume" not in stage.words()
    choose(stage, 0)
    stage.press("review")
    comes(stage, "Review")
    assert stage.past_games() == stage.files


def test_a_game_is_deleted_only_after_a_yes(browse):
    stage = browse(*[BLANK] * 9)
    stage.press("turn", 9 // PER_PAGE)
    stage.press("deleting")
    for answer, left in ("no", 9), ("close", 9), ("yes", 8):
        choose(stage, 0)
        stage.press(answer)
        settle(stage)
        assert stage.past_games() == sorted(stage.files[:left])
    assert page(stage) == 0


def test_a_deletion_that_fails_is_reported(browse):
    stage = browse(BLANK)
    stage.files[0].unlink()
    stage.files[0].mkdir()
    stage.press("deleting")
    choose(stage, 0)
    stage.press("yes")
    comes(stage, "Question")
    assert "The game was not deleted" in stage.words()


def test_guests_cannot_delete_even_if_the_lock_came_during_the_question(browse):
    stage = browse(BLANK)
    stage.press("deleting")
    choose(stage, 0)
    stage.context.locked = True
    stage.press("yes")
    settle(stage)
    assert stage.past_games() == stage.files
    assert Action("deleting") not in [each.button.action for each in stage.app.manager.targets()]


# Save picture


def test_the_page_previews_saves_once_and_names_the_place(stage):
    stage.app.manager.go(ToPicture(Match.replay(FINISHED)))
    for suffix in ".png", ".svg", ".svg":
        stage.press("save", suffix)
        settle(stage)
    png, svg = sorted((stage.store.folder / "pictures").iterdir(), key=lambda file: file.suffix)
    assert png.name.startswith("hardscrabble_Red-17_Blue-5_")
    with Image.open(png) as picture:
        assert picture.width > 2000
    assert svg.name in stage.words()
    assert str(Path("data", "pictures")) in stage.words()
    card = stage.scene.panels()[0].box.pixels(stage.context.screen.unit)
    assert pygame.mask.from_threshold(
        stage.picture().subsurface(card), "#C8321F", "#202020"
    ).count()


def test_closing_at_once_loses_neither_the_picture_nor_the_news_of_a_failure(stage):
    stage.app.manager.go(ToPicture(Match.replay(FINISHED)))
    (folder := stage.store.folder / "pictures").write_text("in the way")
    stage.press("save", ".svg")
    stage.press("close")
    settle(stage)
    assert "The picture was not saved. | The disk refused it: " in stage.words()
    folder.unlink()
    stage.step(
        *(
            stage.finger(kind, stage.place(name))
            for name in ("save", "close")
            for kind in (pygame.FINGERDOWN, pygame.FINGERUP)
        )
    )
    comes(stage, "Menu")
    assert len(list(folder.iterdir())) == 1
    assert not multiprocessing.active_children()


def test_a_picture_that_was_edited_is_never_overwritten(tmp_path):
    first = keep_picture(tmp_path, "game", ".png", b"picture")
    first.write_bytes(b"painted")
    second, third = (keep_picture(tmp_path, "game", ".png", b"picture") for _ in range(2))
    assert second == third
    assert (first.read_bytes(), second.read_bytes()) == (b"painted", b"picture")
