"""What a past game's card says of its mode, its computers and an empty sheet."""

from dataclasses import replace

import pygame
import pytest

from game.match import Match
from game.options import Mode
from game.players import Level, Player
from game.storage.codec import dumps
from scenes.past import loader
from scenes.render import theme
from tests.tours.past import played, settle, shelve

SHOWDOWN = Mode.SHOWDOWN.options(2)


def words_on_the_card(stage, record):
    shelve(stage.store.folder, [dumps(record)])
    stage.press("past")
    settle(stage)
    return stage.words().split(" | ")


@pytest.mark.parametrize(
    ("options", "name"),
    [
        (Mode.ORIGINAL.options(2), "Original"),
        (Mode.LAND.options(2), "Land Grab"),
        (SHOWDOWN, "Showdown"),
        (replace(SHOWDOWN, sheet=SHOWDOWN.sheet[::-1]), "Showdown"),
        (replace(SHOWDOWN, rounds=6), "Short Showdown"),
        (replace(SHOWDOWN, ties=True), "House rules"),
    ],
)
def test_it_names_the_mode(stage, options, name):
    assert name in words_on_the_card(stage, Match("AB", options).record())


@pytest.mark.parametrize("large_file", [0, 99_999], ids=["in a process", "in a thread"])
def test_it_gives_each_computers_level(stage, monkeypatch, large_file):
    monkeypatch.setattr(loader, "_LARGE_FILE", large_file)
    players = Player("Ana"), Player("Bo", computer=Level.HARD), Player("Cy", computer=Level.EASY)
    words = words_on_the_card(stage, Match(players, Mode.QUICK.options(3)).record())
    assert "Quick" in words
    assert "0 Ana 0 Hard Bo 0 Easy Cy" in " ".join(words)


@pytest.mark.parametrize("blank", [True, False])
def test_words_stand_in_for_an_empty_sheet(stage, blank):
    record = replace(played(2, 0), turns=()) if blank else played(2, 0)
    assert ("Nothing was drawn" in words_on_the_card(stage, record)) is blank
    card = stage.picture().subsurface(stage.target("game").box.pixels(stage.context.screen.unit))
    patch = pygame.mask.from_threshold(card, theme.TINT, "#020202").count()
    assert (patch > card.width * card.height / 4) is blank
