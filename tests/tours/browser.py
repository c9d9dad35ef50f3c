"""What only a browser offers: sharing, and opening files."""

import pygame

from game.match import Match
from game.preferences import IN_A_BROWSER
from game.storage.codec import dumps
from scenes.shell.browser.links import open_link
from tests.tours.past import played, settle, shelve


def tour(stage, count):
    stage.context.preferences.at_home = IN_A_BROWSER
    yield "menu"
    stage.press("settings")
    yield "settings"
    (file := stage.store.folder.with_name("progress.json")).write_text("[]", encoding="utf-8")
    stage.step(pygame.Event(pygame.DROPFILE, file=str(file)))
    stage.wait(0.6)
    yield "not-progress"
    stage.press("no")
    file.write_text(stage.context.progress.text(), encoding="utf-8")
    stage.step(pygame.Event(pygame.DROPFILE, file=str(file)))
    stage.wait(0.6)
    yield "progress-opened"
    stage.press_each("no", "close")

    shelve(stage.store.folder, [dumps(played(count, seed)) for seed in range(3)])
    stage.press("past")
    settle(stage)
    stage.press("sharing")
    yield "sharing"
    stage.press("game")
    settle(stage)
    yield "share"
    stage.press_each("close", "menu")

    stage.app.open_with(lambda back: open_link(stage.context, "#game=eJ", back))
    stage.wait(0.6)
    yield "bad-link"
    stage.press("no")
    stage.open(Match.replay(played(count, 1, ended=False)))
    stage.wait(0.6)
    stage.press("pause")
    yield "pause"
