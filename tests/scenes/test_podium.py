"""The final scores: the count, the podium, the awards and the way to the finished sheet."""

from itertools import combinations

import pygame
import pytest

from game.awards import Award, Feat, awards
from game.options import A5, Options
from game.players import Ink, Level, Player
from game.standings import places
from scenes.base.routes import ToTable
from scenes.render.props import crown
from scenes.scoring import pictures
from scenes.scoring.words import award_words, place_name
from scenes.sound import Sound
from scenes.sound.files import LINES
from scenes.ui.widgets import Picture, Portrait
from tests.games import random_match
from tests.scenes.positions import TRIANGLE, position


def finish(stage, match):
    stage.app.play(match)
    stage.table.director.stop()
    stage.app.manager.go(ToTable(stage.table))
    stage.step()
    return stage.match


def played(count):
    return random_match(5, count, Options(A5, 13), turns=12 * count)


def widgets(stage, kind, draw=None):
    found = (each for panel in stage.scene.panels() for each in panel.widgets)
    return [each for each in found if isinstance(each, kind) and draw in (None, each[1])]


def numbers(stage):
    """By seat, the number on each column."""
    digits = [each.arguments for each in widgets(stage, Picture, pictures.numeral)]
    return [int("".join(at[1] for at in digits if at[2] is ink)) for ink in stage.table.inks]


def test_the_count_keeps_the_winner_until_last_and_is_heard(stage, monkeypatch):
    heard = []
    monkeypatch.setattr(stage.context.speaker, "play", lambda sound, _: heard.append(sound))
    match = finish(stage, played(4))
    counts = []
    while "wins!" not in stage.words():
        assert Sound.WIN not in heard
        counts.append(numbers(stage))
        stage.step(dt=0.05)
    assert len(counts) == pytest.approx(58, abs=2)
    assert (counts[0], numbers(stage)) == ([0] * 4, match.scores)
    unfinished = [seat for seat in range(4) if counts[-8][seat] < match.scores[seat]]
    assert unfinished == list(match.winners)
    assert [each for each in heard if each in LINES] == list(LINES[:3])
    assert (heard.count(Sound.POINT) > 5, heard.count(Sound.WIN)) == (True, 1)
    stage.wait(4)
    assert not stage.scene.animating


@pytest.mark.parametrize("count", range(2, 9))
def test_each_player_stands_by_score_with_a_place_and_an_award(launch, count):
    stage = launch((800, 600), reduced_motion=True)
    match = finish(stage, played(count))
    stage.picture()
    feet = {each.ink: each.box.y + each.box.h for each in widgets(stage, Portrait)}
    for (a, first), (b, second) in combinations(
        zip(match.scores, stage.table.inks, strict=True), 2
    ):
        assert (round(feet[first] - feet[second]) < 0) == (a > b)
    medals = dict(each.arguments for each in widgets(stage, Picture, pictures.rosette))
    assert [medals[ink] for ink in stage.table.inks] == [each.feat for each in awards(match)]
    said = stage.words()
    assert all(words in said for award in awards(match) for words in award_words(award))
    assert all(place_name(place) in said for place in places(match.scores))
    assert len(widgets(stage, Picture, crown)) == len(match.winners)


@pytest.mark.parametrize("feat", Feat)
def test_every_feat_has_words_and_an_emblem(feat):
    assert "{" not in "".join(award_words(Award(feat, 2)))
    assert pictures.rosette((40, 40), Ink.RED, feat).get_bounding_rect().h > 30


def test_a_tap_only_ends_the_count_and_a_winning_character_has_the_last_word(stage):
    finish(stage, position(TRIANGLE, players=(Player("", computer=Level.MASTER), "Bob")))
    stage.wait(1)
    stage.tap((200, 300))
    assert stage.showing == "Scoring"
    assert "As it was written." in stage.words()
    assert numbers(stage) == [3, 0]


def test_the_photo_opens_the_sheet_and_back_returns_to_the_podium(launch):
    stage = launch(drawing=True)
    finish(stage, played(2))
    stage.wait(0.6)
    stage.press_each("sheet", "fit")
    assert stage.camera.zoomed
    assert "Winner" in stage.words()
    stage.key(pygame.K_ESCAPE)
    assert "wins!" in stage.words()
    assert not stage.camera.zoomed
    stage.resize((800, 1280))
    stage.press("rematch")
    assert stage.showing == "RollOffScene"
