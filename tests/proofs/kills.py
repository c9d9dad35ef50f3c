"""A kiosk that is killed again and again resumes each time, and loses one action at most."""

import json
import os
import random
import time
from collections import Counter
from unittest.mock import patch

from game.director import Director
from game.options import Mode
from game.storage.codec import dumps
from tests.kiosk import set_pin
from tests.proofs.folder import assert_counted_once, assert_tidy
from tests.proofs.guest import Guests
from tests.proofs.live import in_a_process, run_live

_IN_A_GAME = "DiceRoll", "Drawing", "ComputerTurn"
_NAMES = "Ana", "Bo", "Cy", "Di", "Ed"
_DISK_DELAYS = 0, 0, 0.005, 0.02
"""Seconds added to each fsync, so that some runs have the disk of a cheap machine."""


def prove(folder, kills, seed):
    set_pin(folder)
    chance, history, moments = random.Random(seed), History(), Counter()
    start_up = 0.0
    for number in range(kills + 1):
        begun = time.monotonic()
        at_the_end = number % 4 == 1
        delay = _DISK_DELAYS[-1] if at_the_end else chance.choice(_DISK_DELAYS)
        with in_a_process(play_for_ever, folder, chance.getrandbits(32), delay) as game:
            if number % 8 == 2 and number < kills:
                moments["while starting"] += 1
                time.sleep(chance.uniform(0.5, 1) * start_up)
            else:
                history.hear(_next_report(game))
                start_up = time.monotonic() - begun
                if number < kills:
                    moments["as a game ended" if at_the_end else "in play"] += 1
                    (_await_the_end if at_the_end else _let_it_play)(game, history, chance)
            game.kill()
            # This ends only once its thinking process has gone too, for they share the pipe.
            for line in game.stdout:
                if line.endswith("\n"):
                    history.hear(json.loads(line))
    return [
        f"{kills} kills: " + ", ".join(f"{times} {when}" for when, times in moments.most_common()),
        f"{history.actions:,} actions and {len(history.finished)} finished games",
        f"{history.losses[0]} restarts lacked nothing, and {history.losses[1]} lacked one action",
    ]


def _let_it_play(game, history, chance):
    for _ in range(chance.randint(1, 50)):
        history.hear(_next_report(game))
    time.sleep(chance.expovariate(1 / 0.01))


def _await_the_end(game, history, chance):
    """Until some moment of a game's last writes: the save, the result, the totals, the move."""
    report = {}
    while not report.get("over"):
        history.hear(report := _next_report(game))
    time.sleep(chance.uniform(0, 12 * _DISK_DELAYS[-1]))


def _next_report(game):
    line = game.stdout.readline()
    assert line, f"the kiosk ended by itself:\n{game.stderr.read()}"
    return json.loads(line)


class History:
    """What the killed processes said that they did, held against what the next one finds."""

    def __init__(self):
        self.finished = []
        self._states = [((), None)]
        """Since the last restart, after each action: the finished games, and the one in play."""
        self._completed = self.actions = 0
        self.losses = Counter()

    def hear(self, report):
        if "found" in report:
            self._restarted(report)
        elif "saving" in report:
            finished, text = self._states[-1][0], report["saving"]
            self._states.append(((*finished, text), None) if report["over"] else (finished, text))
        else:
            self._completed += 1
            self.actions += 1

    def _restarted(self, report):
        found, past = report["found"], Counter(report["past"])
        assert report["showing"] in (_IN_A_GAME if found else ["Attract"]), report["showing"]
        fits = [
            number
            for number, (finished, current) in enumerate(self._states)
            if (Counter(finished), current) == (past, found)
        ]
        assert fits, f"the restart found a state that never was: {past.total()} games and {found}"
        lost = max(0, self._completed - fits[-1])
        assert lost <= 1, f"{lost} completed actions were lost"
        if len(self._states) > 1:
            self.losses[lost] += 1
        self._states, self._completed = [self._states[fits[-1]]], 0
        self.finished = self._states[0][0]


def play_for_ever(folder, seed, delay):
    """The process that is killed. It reports what it found, and then each action twice."""
    save, fsync = Director._save, os.fsync

    def reported(director):
        if director.keeps:
            _report(saving=dumps(director.match.record()), over=director.match.over)
        save(director)
        if director.keeps:
            _report(completed=True)

    def slow_fsync(descriptor):
        time.sleep(float(delay))
        fsync(descriptor)

    chance = random.Random(seed)
    with patch.object(Director, "_save", reported), patch("os.fsync", slow_fsync):
        run_live(folder, lambda stage: _play(stage, chance), "--kiosk", "--seed", seed)


def _play(stage, chance):
    stage.store.flush()
    folder, game = stage.store.folder, stage.app.manager.game
    assert_tidy(folder)
    assert_counted_once(folder)
    past = [file.read_text(encoding="utf-8") for file in folder.glob("games/*")]
    _report(found=game and dumps(game.match.record()), past=past, showing=stage.showing)
    stage.draws_one_in = 11
    guests = Guests(stage, chance)
    while True:
        if not stage.app.manager.game and chance.random() < 0.3:
            guests.play_alone(chance.choice(("play", "duel")))
        elif not stage.app.manager.game:
            names = chance.sample(_NAMES, chance.randint(2, 3))
            guests.sit_down(names, Mode.QUICK, computers=chance.random() < 0.3)
        guests.play(turns=chance.randint(5, 9))
        stage.wait(stage.context.settings.hosting.idle_between_games + 5, 5)


def _report(**fields):
    print(json.dumps(fields), flush=True)
