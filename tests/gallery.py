"""Render every scene at every size, with 2 and with 8 players: `run.py gallery [FOLDER]`."""

import argparse
import math
import tempfile
from concurrent.futures import Future
from contextlib import closing
from dataclasses import replace
from functools import cache
from importlib import import_module
from itertools import product
from pathlib import Path
from unittest.mock import patch

import pygame

from game.computer.thinker import answer
from game.match import Match
from game.options import Mode
from game.players import Ink, Level, Player, Side
from game.settings import Setup
from scenes.language import languages
from tests.fingers import circle
from tests.games import random_match
from tests.stage import Stage, loaded_die

SIZES = (800, 600), (1280, 800), (800, 1280), (1920, 1080), (3840, 2160)
CROWD = "Zoë", "Maximiliana Wolfgangsdóttir-Þorvaldsen", "", "李雷", "Ana", "", "José", "W" * 24


def players_for(count):
    names = CROWD if count > 2 else ("", "")
    seats = zip(names, Ink, list(Side) * 2, strict=False)
    players = [Player(name, ink, side) for name, ink, side in seats][:count]
    if count > 2:
        players[4] = replace(players[4], helped=True)
        players[2] = replace(players[2], computer=Level.BEGINNER)
    return tuple(players)


def game_in_progress(players):
    """With 2 or 8 players it has live shapes, a dead one, and a line for Red to win back."""
    options = Mode.QUICK.options(len(players))
    played = random_match(18, len(players), options, turns=max(8, 2 * len(players)))
    return Match.replay(replace(played.record(), players=players))


def roomiest(match):
    """The point of the sheet that is furthest from all ink and from the edges."""
    width, height = match.options.sheet

    def room(at):
        dots = (math.dist(at, dot) for dot in match.sheet.dots)
        return min(*dots, at[0], at[1], width - at[0], height - at[1])

    spots = [(x, y) for x in range(0, width, 200) for y in range(0, height, 200)]
    return max((at for at in spots if not match.sheet.around([at])), key=room)


def tour(stage, count):
    """Walk through the game, and yield a name at each thing worth a picture."""
    players = players_for(count)
    stage.context.change(setup=Setup(players))
    yield from _pages_of_the_menu(stage)
    stage.context.die = loaded_die(*[6, 6, 2, 3, 1, 5, 4, 2][:count], 3, 5)
    stage.press("play")
    stage.press("roll")
    stage.wait(0.9)
    yield "roll-off"

    stage.context.die = loaded_die(5)
    stage.open(game_in_progress(players))
    yield "dice"
    stage.context.change(real_die=True)
    stage.wait(2)
    yield "real-die"
    stage.context.change(real_die=False)
    stage.roll()
    yield from _a_turn(stage)

    stage.press("pause")
    yield "pause"
    stage.press("rules")
    for page in range(1, 6):
        yield f"rules-{page}"
        stage.press("turn", 1)
    stage.press("seats")
    yield "seats"
    stage.press("seat", 1)
    yield "seat"
    stage.press("close")
    stage.press("close")
    stage.press("end")
    yield "question"
    stage.press("yes")
    stage.press("skip")
    yield "winner"
    stage.wait(4)
    yield "scoring"
    stage.press("sheet")
    yield "finished-sheet"
    stage.press("podium")
    stage.context.change(real_die=True)
    stage.press("rematch")
    yield "who-starts"
    stage.press("seat", 0)
    stage.press("pause")
    stage.press("leave")
    stage.wait(0.6)
    yield "continue"


def tours():
    """Name -> tour: the one above, and each in tests/tours/. Each needs a stage of its own."""
    names = sorted(file.stem for file in Path(__file__).parent.glob("tours/[a-z]*.py"))
    return {"play": tour} | {name: import_module(f"tests.tours.{name}").tour for name in names}


def _pages_of_the_menu(stage):
    stage.wait(0.6)
    yield "menu"
    for name, inner in (
        ("house rules", None),
        ("table", None),
        ("language", None),
        ("settings", "thumb"),
        ("player", "rename"),
    ):
        stage.press(name)
        yield name.replace(" ", "-")
        if inner:
            stage.press(inner)
            yield inner
            stage.press("close")
        stage.press("close")


@cache
def _thought(record, level):
    """Thought here and once, because a process for each tour would take longer than the tour."""
    thought = Future()
    thought.set_result(answer(record, level))
    return thought


def _a_turn(stage):
    yield "rolled"
    with patch.object(stage.context, "think", _thought):
        stage.press("hint")
    yield "hint"
    stage.key(pygame.K_ESCAPE)
    before = stage.match.players
    stage.table.director.reseat((replace(before[0], computer=Level.MEDIUM), *before[1:]))
    with patch.object(stage.context, "think", lambda *_question: Future()):
        stage.step(pygame.Event(pygame.WINDOWEXPOSED))
        yield "computer"
    stage.table.director.reseat(before)
    stage.until("Drawing")
    middle = roomiest(stage.match)
    if stage.scene._too_small:
        stage.tap(stage.pixel(middle))
        stage.wait(0.5)
    loop = circle(middle, 700)
    stage.hold(*loop)
    yield "tracing"
    stage.step(pygame.Event(pygame.WINDOWFOCUSLOST))
    stage.drag(loop[0], loop[9])
    stage.wait(1, 0.02)
    stage.hold(loop[9], loop[18])
    yield "drawing"
    stage.step(pygame.Event(pygame.WINDOWFOCUSLOST))
    stage.key(pygame.K_RETURN)
    yield "keys"
    stage.key(pygame.K_ESCAPE)
    stage.press("undo")
    stage.context.change(table_mode=True)
    for side in Side.LEFT, Side.TOP:
        stage.table.director.reseat(tuple(replace(player, side=side) for player in before))
        stage.step()
        yield f"facing-{side}"
    stage.context.change(table_mode=False)
    stage.step()


def main():
    parser = argparse.ArgumentParser(prog="run.py gallery", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("build/gallery"))
    parser.add_argument("--tour", action="append", choices=list(tours()))
    parser.add_argument("--language", choices=languages(), default="en")
    options = parser.parse_args()
    folder = options.folder
    folder.mkdir(parents=True, exist_ok=True)
    for size, count, part in product(SIZES, (2, 8), options.tour or tours()):
        with tempfile.TemporaryDirectory() as data:
            stage = Stage(Path(data), size, drawing=False, language=options.language)
            with closing(stage):
                for number, name in enumerate(tours()[part](stage, count), 1):
                    file = f"{size[0]}x{size[1]}-{count}p-{part}-{number:02}-{name}.png"
                    pygame.image.save(stage.picture(), folder / file)
    print(f"The pictures are in {folder}")


if __name__ == "__main__":
    main()
