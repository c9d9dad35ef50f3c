"""Film a few turns of the real game, played by a finger: `run.py film [FILE]`."""

import argparse
import math
import tempfile
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pygame
from PIL import Image

from game.match import Match
from game.options import A6, Options
from game.players import Ink, Player
from game.vectors import mix
from scenes.base.tips import Topic
from tests.fingers import circle
from tests.stage import Stage, loaded_die

SIZE = 960, 540
FRAME = 0.05
"""A GIF counts in hundredths of a second."""
FINGER_SPEED = 3000
"""Sheet units a second."""
COLOURS = 128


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
        self.frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(picture, "RGB")))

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
    """Red closes a ring. Blue starts a large one, is cut, wins the line back and closes."""
    corners = circle((5100, 2700), 1150, begin=-1.75, samples=7)
    camera.roll()
    camera.draw(*circle((1800, 2000), 850, begin=-2, samples=30))
    camera.end_turn(1)
    camera.roll()
    camera.draw(*corners[:6])
    camera.end_turn(0.2)
    camera.roll()
    middle = mix(corners[2], corners[3], 0.5)
    camera.draw((middle[0] + 480, middle[1] + 190), (middle[0] - 480, middle[1] - 190))
    camera.end_turn(0.6)
    camera.roll()
    camera.touch([camera.stage.pixel(mix(corners[2], corners[3], 0.65))], hold=0.25)
    camera.wait(0.9)
    camera.draw(*corners[5:])
    camera.wait(2.5)


def shoot(folder):
    """The frames, and the match as it stands after them."""
    seen = tuple(map(str, Topic))
    die = loaded_die(5, 5, 2, 4)
    with closing(Stage(folder, SIZE, die, language="en", tips_seen=seen)) as stage:
        stage.open(Match([Player("", Ink.RED), Player("", Ink.BLUE)], Options(A6)))
        camera = Camera(stage)
        play(camera)
        return camera.frames, stage.match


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
        frames, match = shoot(Path(data))
    if match.scores != [5, 7]:
        parser.exit(1, f"The turns did not go as planned: the scores are {match.scores}.\n")
    write_gif(frames, file)
    print(f"{file}: {len(frames) * FRAME:.0f} s, {file.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
