"""Playing alone, through the real screens."""

import pygame
import pytest

from game.players import Level
from game.solo.ladder import challenges
from game.solo.rating import ratings
from game.workers import INLINE
from scenes.base.routes import ToMenu
from scenes.base.start_game import clear_table
from tests.solo import play_out, play_turns, ring_at
from tests.tours.past import settle

WINNING = [ring_at(1300, 1300, 4), ring_at(3800, 1400, 5)]


@pytest.fixture
def solo(launch):
    stage = launch(workers=INLINE)
    stage.press("solo")
    return stage


def test_two_taps_start_a_showdown_against_the_character_that_suits(solo):
    solo.press("duel")
    person, rival = solo.match.players
    assert (person.computer, rival.computer, rival.name) == (None, Level.BEGINNER, "Smudge")
    assert solo.match.options.dice == "even"


def test_a_clear_win_shows_the_rating_and_offers_the_next_one_up(solo):
    solo.press("duel")
    play_out(solo, [ring_at(2500, 2500, 8)])
    rating = round(ratings(solo.context.progress.duels)[-1].value)
    assert f"Your rating: {rating} (+{rating - 700})" in solo.words()
    assert "Take on Stub" in solo.words()
    solo.press("stronger")
    assert solo.match.players[1].computer is Level.EASY
    play_out(solo, [], [ring_at(2500, 2500, 8)])
    assert "Take on" not in solo.words()
    solo.press_each("menu", "solo", "record")
    assert "Smudge | Won 1 of 1 | Stub | Won 0 of 1" in solo.words()


def test_asking_for_a_hint_unrates_the_game(solo):
    solo.press("duel")
    director = solo.table.director
    play_turns(director, turns=solo.match.first)
    solo.press_each("pause", "leave", "continue")
    solo.roll()
    solo.press("hint")
    play_out(solo, [ring_at(2500, 2500, 8)])
    assert "This game was not rated" in solo.words()


def test_ending_a_lost_game_early_warns_of_the_loss(solo):
    solo.press("duel")
    play_turns(solo.table.director, [], [ring_at(2500, 2500, 5)], turns=8)
    solo.app.manager.go(ToMenu())
    solo.wait(0.6)
    solo.press_each("continue", "pause", "end")
    assert "on your record as a loss" in solo.words()


def test_a_new_game_over_a_lost_one_warns_and_then_counts_the_loss(solo):
    solo.press("duel")
    play_turns(solo.table.director, [], [ring_at(2500, 2500, 5)], turns=8)
    solo.app.manager.go(ToMenu())
    solo.wait(0.6)
    solo.press("play")
    assert "counts as a loss" in solo.words()
    solo.press("yes")
    progress = solo.context.progress
    assert progress.all.games_and_wins(progress.profile, Level.BEGINNER) == (1, 0)


def test_a_passed_challenge_keeps_its_stars_and_opens_another(solo, launch):
    fourth = challenges()[3].name
    solo.press("choose", fourth)
    assert "Pass an open one first" in solo.words()
    solo.press("choose", "warm-up")
    solo.press("play")
    assert "Warm-up · dots score" in solo.words()
    play_out(solo, WINNING)
    assert "Passed!" in solo.words()
    solo.press("ladder")
    assert solo.scene.chosen is challenges()[1]
    stage = launch()
    stage.wait(0.6)
    assert "1 of 75" in stage.words()
    stage.press("solo")
    stage.press("choose", fourth)
    assert "Pass an open one first" not in stage.words()


def test_a_challenge_goes_on_after_a_restart_with_its_own_dice_and_no_hints(solo, launch):
    solo.press("play")
    play_turns(solo.table.director, WINNING[:1], turns=2)
    stage = launch(workers=INLINE)
    stage.wait(0.6)
    assert "Warm-up · Round 2 of 3" in stage.words()
    stage.press_each("solo", "play")
    stage.roll()
    assert [turn.roll for turn in stage.match.turns] == list(challenges()[0].rolls[:3])
    assert "Hint" not in stage.words()
    play_out(stage, WINNING[1:])
    assert stage.context.progress.profile.stars == {"warm-up": {0}}


def test_restart_asks_and_leaves_no_past_game(solo):
    solo.press("play")
    play_turns(solo.table.director, WINNING[:1], turns=2)
    solo.press_each("restart", "yes")
    assert solo.saved()["turns"] == []
    solo.roll()
    assert (solo.match.scores, len(solo.saved()["turns"]), solo.past_games()) == ([0, 0], 1, [])


def test_a_challenge_can_be_restarted_from_the_pause_page_but_not_ended(solo):
    solo.press("play")
    solo.roll()
    solo.press("pause")
    assert "End game" not in solo.words()
    solo.press_each("restart", "yes")
    assert (solo.showing, solo.match.turn) == ("DiceRoll", None)


def test_a_failed_challenge_leads_with_try_again(solo):
    solo.press("play")
    play_out(solo, [], WINNING[:1])
    assert "Not this time" in solo.words()
    solo.key(pygame.K_RETURN)
    assert (solo.table.challenge, solo.match.turns) == (challenges()[0], [])


def test_a_tied_challenge_is_not_called_a_win(solo):
    solo.press("play")
    play_out(solo, [])
    assert "A tie!" in solo.words()
    assert "Not this time" in solo.words()
    assert "win!" not in solo.words()


def test_people_who_share_the_device_have_a_record_each(solo):
    solo.press("play")
    play_out(solo, WINNING)
    solo.press_each("ladder", "record", "people", "add")
    solo.type("Bo")
    solo.key(pygame.K_RETURN)
    assert "0 of 75" in solo.words()
    solo.press_each("back", "play")
    play_out(solo, [*WINNING, ring_at(5500, 3600, 6)])
    stars = {each.name: each.star_count for each in solo.context.progress.all.profiles}
    assert stars == {"": 1, "Bo": 2}


def test_a_kiosks_guests_leave_no_record_and_see_none(solo):
    context = solo.context
    context.progress.change(best_ring=99)
    solo.store.flush()
    before = (solo.store.folder / "progress.json").read_bytes()
    context.venue.set_pin("1234")
    context.lock()
    solo.step()
    solo.app.manager.go(ToMenu())
    solo.wait(0.6)
    assert context.progress.profile.best_ring == 0
    solo.press_each("solo", "play")
    play_out(solo, WINNING)
    assert context.progress.profile.star_count == 1
    assert not context.venue.night.games
    clear_table(context)
    solo.store.flush()
    assert context.progress.profile.star_count == 0
    assert (solo.store.folder / "progress.json").read_bytes() == before


def test_a_gamepad_alone_reaches_a_challenge(solo):
    solo.pad(pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_A)
    assert solo.table.challenge is challenges()[0]


def test_a_past_challenge_is_listed_by_its_title(solo):
    solo.press("play")
    play_out(solo, WINNING)
    solo.press_each("menu", "past")
    settle(solo)
    assert "Warm-up" in solo.words()
