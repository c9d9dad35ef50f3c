"""People who use the game as it is meant to be used, by touch alone."""

from itertools import pairwise

import pygame

from game.players import Level
from game.vectors import mix
from tests.games import Scribbler
from tests.waiting import eventually

_HOMEWARD = "menu", "leave", "close", "no", "back", "podium", "pause", "night", "play"
"""The buttons that someone who wants the menu would try, the likeliest first."""
_PATIENCE = 300


def on_offer(stage):
    return [each.button.action for each in stage.app.manager.targets() if each.button.enabled]


def finish_work(stage):
    """Threads and processes work in real time, however fast the game's clock runs."""
    if thought := getattr(stage.scene, "_thought", None):
        thought.result(_PATIENCE)

    def idle():
        stage.step(dt=0)
        return stage.showing not in ("PastGames", "PicturePage") or not stage.scene.working

    eventually(idle, _PATIENCE)


def go_to_the_menu(stage):
    """From anywhere, by the buttons on the screen. Anything else is a dead end."""
    way = []
    while stage.showing != "Menu":
        way.append(stage.showing)
        assert len(way) < 20, f"a dead end: {' > '.join(way)} says {stage.words()}"
        if stage.showing == "PicturePage" and way.count("PicturePage") > 1:
            finish_work(stage)
        names = {action.name for action in on_offer(stage)}
        if stage.showing == "HostPage":
            # There, "leave" leaves kiosk mode.
            names.remove("leave")
        if name := next(filter(names.__contains__, _HOMEWARD), None):
            stage.press(name)
        else:
            stage.wait(1, 0.25)


class Guests:
    def __init__(self, stage, chance):
        self.stage, self.chance = stage, chance
        self._scribbler = None

    def sit_down(self, names, mode, computers=0):
        """From the demonstration to the roll-off. The computers take the last seats."""
        stage = self.stage
        go_to_the_menu(stage)
        stage.wait(0.6, 0.3)
        while len(stage.context.settings.setup.players) < len(names) + computers:
            stage.press("add")
        for seat, name in enumerate(names):
            self._give_name(seat, name)
        for seat in range(len(names), len(names) + computers):
            stage.press("player", seat)
            stage.press("level", self.chance.choice(list(Level)[:3]))
            stage.press("done")
        stage.press("play", mode)
        assert stage.showing == "RollOffScene", stage.words()

    def play_alone(self, button):
        """From anywhere into a game of Solo: "play" for a challenge, or "duel"."""
        go_to_the_menu(self.stage)
        self.stage.wait(0.6, 0.3)
        self.stage.press_each("solo", button)

    def _give_name(self, seat, name):
        stage = self.stage
        if ("join", name) in on_offer(stage):
            stage.press("join", name)
            return
        stage.press("player", seat)
        stage.press("rename")
        stage.type(name)
        stage.press_each("done", "done")

    def play(self, turns):
        """To the final scores. After that many turns they stop, unless it is a challenge."""
        stage = self.stage
        for _ in range(40 * turns + 200):
            if stage.showing == "Scoring":
                return
            has_had_enough = stage.match.turns_ended >= turns and not stage.table.challenge
            if stage.showing == "DiceRoll" and has_had_enough:
                stage.press_each("pause", "end", "yes")
            else:
                self._move()
        raise AssertionError(f"the game never ended: {stage.showing} says {stage.words()}")

    def _move(self):
        stage = self.stage
        match stage.showing:
            case "DiceRoll" if not (stage.match.turn or stage.table.computer):
                stage.press("roll")
            case "Drawing":
                self._draw_a_turn()
            case "ComputerTurn":
                finish_work(stage)
                if self.chance.random() < 0.3:
                    stage.tap(stage.place("hurry"))
                stage.wait(0.5, 0.25)
            case "Question":
                stage.press("yes")
            case _:
                stage.wait(0.5, 0.25)

    def _draw_a_turn(self):
        stage = self.stage
        if not self._scribbler or self._scribbler.match is not stage.match:
            self._scribbler = Scribbler(stage.match, self.chance, doodling=0.15)
        for _, gesture in zip(range(6), self._scribbler.gestures(), strict=False):
            self._trace([gesture[0][0], *(end for _, end in gesture)])
            if stage.showing != "Drawing":
                return
            if stage.match.can_undo and self.chance.random() < 0.05:
                stage.press_each("undo", "redo")
        if stage.showing == "Drawing":
            stage.press("end turn")

    def _trace(self, points):
        stage = self.stage
        if not all(stage.camera.rect.collidepoint(stage.pixel(point)) for point in points):
            stage.press("fit")
        if stage.showing == "Drawing" and stage.scene._too_small:
            stage.tap(stage.pixel(points[len(points) // 2]))
            stage.step(dt=0.6)
        pixels = [stage.pixel(point) for point in points]
        stage.down(pixels[0])
        for start, end in pairwise(pixels):
            moves = (stage.finger(pygame.FINGERMOTION, mix(start, end, n / 4)) for n in range(1, 5))
            stage.step(*moves, dt=0.1)
        stage.up(pixels[-1])
