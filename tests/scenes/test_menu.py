"""The first start's offer, records dropped on the window, and waiting."""

import pygame

from game.storage.codec import dumps
from game.storage.loading import open_match
from tests.kiosk import with_a_triangle, won_by_the_first


def drop(stage, file, text):
    file.write_text(text)
    stage.step(pygame.Event(pygame.DROPFILE, file=str(file)))
    stage.wait(0.6)


def test_the_first_start_offers_the_lessons_once(launch):
    assert "New here?" in launch().words()
    assert "New here?" not in launch().words()


def test_the_offer_can_be_declined(stage):
    stage.press("decline")
    assert "New here?" not in stage.words()


def test_a_dropped_game_is_played_and_its_file_is_left_alone(stage, tmp_path):
    text = dumps(with_a_triangle("Ana", "Bo").record())
    drop(stage, tmp_path / "a.json", text)
    stage.roll()
    assert len(stage.saved()["turns"]) == 2
    assert (tmp_path / "a.json").read_text() == text


def test_a_dropped_game_asks_before_it_takes_the_place_of_another(stage, tmp_path):
    stage.open(first := with_a_triangle("Ana", "Bo"))
    for answer, playing in ("no", "Ana"), ("yes", "Cy"):
        drop(stage, tmp_path / "a.json", dumps(with_a_triangle("Cy", "Di").record()))
        stage.press(answer)
        assert (stage.showing, stage.match.players[0].name) == ("DiceRoll", playing)
    assert [open_match(file).record() for file in stage.past_games()] == [first.record()]


def test_a_dropped_finished_game_is_reviewed_and_leads_back_to_the_game_in_play(stage, tmp_path):
    stage.open(playing := with_a_triangle("Ana", "Bo"))
    drop(stage, tmp_path / "a.json", dumps(won_by_the_first("Cy", "Di").record()))
    assert stage.showing == "Review"
    stage.key(pygame.K_ESCAPE)
    assert stage.match is playing


def test_a_dropped_file_that_is_no_game_is_named_with_the_cause(stage, tmp_path):
    drop(stage, tmp_path / "notes.txt", "milk")
    assert "notes.txt: it is not valid JSON" in stage.words()
    stage.press("no")
    assert stage.showing == "Menu"


def test_a_still_menu_naps_between_steps_but_not_under_a_held_key(stage):
    def naps():
        stage.app.draw(stage.surface)
        return [stage.app.rests(0.1) for _ in range(4)]

    stage.wait(1)
    stage.app.draw(stage.surface)
    stage.step()
    before = stage.context.input.time
    assert naps() == [True, True, True, False]
    assert stage.context.input.time > before + 0.29
    stage.step(pygame.Event(pygame.KEYDOWN, key=pygame.K_DOWN, mod=0))
    assert not any(naps())
