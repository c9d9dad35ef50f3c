"""Film a few turns of Showdown, played by a finger, and the menu beside: `run.py film [FILE]`."""

import argparse
import math
import tempfile
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pygame
from PIL import Image

from game.match import Match
from game.options import Mode
from game.players import Ink, Player
from game.vectors import mix
from scenes.base.tips import Topic
from tests.fingers import circle
from tests.games import across
from tests.stage import Stage, loaded_die

SIZE = 960, 540
FRAME = 0.05
"""A GIF counts in hundredths of a second."""
FINGER_SPEED = 6000
"""Sheet units a second."""
COLOURS = 255


class Camera:
    """Works a stage at a person's pace, and keeps every frame with the finger drawn on it."""

    def __init__(self, stage):
        self.stage, self.frames, self._finger = stage, [], None

    def shoot(self, *events):
        self.stage.store.flush()
        self.stage.step(*events, dt=FRAME)
        picture = self.stage.picture().copy()
        if self._finger:
            tip = pygame.Surface((44, 44), pygame.SRCALPHA)
            pygame.draw.aacircle(tip, (255, 255, 255, 220), (22, 22), 20)
            pygame.draw.aacircle(tip, (35, 39, 44, 110), (22, 22), 17)
            picture.blit(tip, tip.get_rect(center=self._finger))
        self.frames.append(_image(picture))

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.shoot()

    def touch(self, pixels, hold=0.1):
        for number, self._finger in enumerate(pixels):
            kind = pygame.FINGERMOTION if number else pygame.FINGERDOWN
            self.shoot(self.stage.finger(kind, self._finger))
        self.wait(hold)
        self._finger = None
        self.shoot(self.stage.finger(pygame.FINGERUP, pixels[-1]))

    def draw(self, *points):
        path = [points[0]]
        for a, b in pairwise(points):
            steps = math.ceil(math.dist(a, b) / (FINGER_SPEED * FRAME))
            path += [mix(a, b, step / steps) for step in range(1, steps + 1)]
        self.touch([self.stage.pixel(point) for point in path], hold=0.6)
        self.wait(0.5)

    def roll(self):
        if not self.stage.match.turn:
            self.wait(0.6)
            self.touch([self.stage.place("roll")])
        while self.stage.showing != "Drawing":
            self.shoot()
        self.wait(0.8)

    def end_turn(self, after):
        self.wait(after)
        self.touch([self.stage.place("end turn")])


def play(camera):
    """Red sketches a huge ring and Blue banks a small one. Red is cut, wins back and closes."""
    stage = camera.stage

    def tap_the_pencil():
        path = stage.table.stakes.pencil_in_turn(wait=True).path
        camera.touch([stage.pixel(mix(path[0], path[1], 0.5))], hold=0.3)

    camera.roll()
    camera.draw(*circle((6900, 3700), 2080, begin=-2, samples=40))
    camera.end_turn(1)
    camera.roll()
    camera.draw(*circle((2300, 2400), 900, begin=-2, samples=24))
    camera.end_turn(1)
    camera.roll()
    tap_the_pencil()
    camera.end_turn(1)
    camera.roll()
    line = stage.match.sheet.lines[2]
    camera.draw(*across(line.a, line.b))
    camera.end_turn(1)
    camera.roll()
    tap_the_pencil()
    camera.wait(4)


def shoot(folder):
    """The frames, and the match as it stands after them."""
    seen = tuple(map(str, Topic))
    die = loaded_die(6, 5, 3, 2, 5)
    with closing(Stage(folder, SIZE, die, language="en", tips_seen=seen)) as stage:
        players = [Player("", Ink.RED), Player("", Ink.BLUE)]
        stage.open(Match(players, Mode.SHOWDOWN.options(2)))
        camera = Camera(stage)
        play(camera)
        return camera.frames, stage.match


def write_menu(folder, file):
    with closing(Stage(folder, SIZE, language="en", lessons_offered=True)) as stage:
        stage.wait(2)
        _image(stage.picture()).quantize(dither=Image.Dither.NONE).save(file, optimize=True)


def _image(surface):
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(surface, "RGB"))


def write_gif(frames, file):
    """One palette for all the frames, so that each stores only what changed."""
    samples = frames[::20]
    sheet = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
    for number, frame in enumerate(samples):
        sheet.paste(frame, (0, SIZE[1] * number))
    palette = sheet.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(file, save_all=True, append_images=rest, duration=FRAME * 1000, loop=0)


def main():
    parser = argparse.ArgumentParser(prog="run.py film", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=Path("docs/play.gif"))
    file = parser.parse_args().file
    with tempfile.TemporaryDirectory() as data:
        frames, match = shoot(Path(data, "game"))
        write_menu(Path(data, "menu"), file.with_name("menu.png"))
    if not match.scores[0] >= 35 > match.scores[1] > 0:
        parser.exit(1, f"The turns did not go as planned: the scores are {match.scores}.\n")
    write_gif(frames, file)
    print(f"{file}: {len(frames) * FRAME:.0f} s, {file.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
