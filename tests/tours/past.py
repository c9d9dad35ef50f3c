"""Past games, empty and full, and Save picture."""

from dataclasses import replace
from functools import cache
from itertools import cycle

import pygame

from game.choices import standard_games
from game.match import Match
from game.options import Mode
from game.players import Level
from game.storage.codec import dumps
from scenes.base.routes import ToPicture
from tests.gallery import players_for
from tests.games import random_match
from tests.waiting import eventually

_START = '{"format": "hardscrabble", "version": 1, "players": [{}, {}], '
DAMAGED = [
    '{"format": "hardscrabble", "vers',
    _START + '"turns": [{"roll": 2, "strokes": [[300, 300, 1300, 300], [300, 400, 1300, 400]]}]}',
    _START + '"turns": [{"roll": 2, "strokes": [[300, 300, 1300, [300, 300]]]}]}',
]


@cache
def played(count, seed, ended=True):
    match = random_match(seed, count, Mode.QUICK.options(count), turns=14)
    return replace(match.record(), players=players_for(count), ended=ended)


def _between_computers(count):
    """A game with ink, and one of each mode without."""
    seats = zip(players_for(count), cycle(Level))
    players = tuple(replace(each, computer=level, helped=False) for each, level in seats)
    yield replace(played(count, 0), players=players)
    for options in standard_games(reversed(Mode), count).values():
        yield Match(players, options).record()


def shelve(folder, texts):
    """Put these among the past games, the first as the newest. Returns their files."""
    (folder / "games").mkdir(parents=True, exist_ok=True)
    files = []
    for age, text in enumerate(texts):
        years, day = divmod(age, 28)
        files.append(folder / "games" / f"{2025 - years}-06-{28 - day:02}_183000_0badcafe.json")
        files[-1].write_text(text, encoding="utf-8")
    return files


def settle(stage):
    """Wait for the scene's threads and processes, which work in real time."""

    def idle():
        stage.step(dt=0.6)
        return not stage.scene.working

    eventually(idle)
    stage.step(dt=0.6)


def tour(stage, count):
    stage.press("past")
    settle(stage)
    yield "none"
    stage.press("menu")

    games = [dumps(played(count, seed, ended=seed != 1)) for seed in range(3)]
    shelve(stage.store.folder, [*games, *DAMAGED, *games * 30])
    stage.press("past")
    settle(stage)
    yield "list"
    newest, unfinished, _, damaged = stage.scene.in_view()[:4]
    stage.press("game", unfinished)
    yield "unfinished"
    stage.press("game", damaged)
    yield "damaged"
    stage.press("no")
    stage.press("deleting")
    yield "deleting"
    stage.press("game", newest)
    yield "delete"
    stage.press("no")
    stage.press("menu")

    shelve(stage.store.folder, [dumps(record) for record in _between_computers(count)])
    stage.press("past")
    settle(stage)
    yield "modes-and-levels"
    stage.press("menu")

    stage.app.manager.go(ToPicture(Match.replay(played(count, 0))))
    yield "picture"
    stage.press("save", ".svg")
    settle(stage)
    yield "saved"
    stage.press("close")

    (pictures := stage.store.folder / "pictures").rename(pictures.with_name("kept"))
    pictures.write_text(DAMAGED[1], encoding="utf-8")
    stage.app.manager.go(ToPicture(Match.replay(played(count, 0))))
    stage.press("save", ".svg")
    settle(stage)
    yield "not-saved"
    stage.press("close")
    mailed = pictures.rename(pictures.with_name("mailed.json"))
    stage.step(pygame.Event(pygame.DROPFILE, file=str(mailed)))
    yield "dropped"
    stage.press("no")
    mailed.unlink()
