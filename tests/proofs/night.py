"""Thirteen guests play whole tournaments at a kiosk that is killed again and again.

Whenever it starts, the tournament's results must be those of the finished games, each once.
"""

import json
import os
import random
import time
from collections import Counter
from unittest.mock import patch

import pygame

from game.director import Director
from game.evening.codec import loads_evening
from game.storage.loading import open_match
from game.tournament import Format
from tests.kiosk import PIN, enter, set_pin
from tests.night import GUESTS
from tests.proofs.folder import assert_counted_once, assert_tidy
from tests.proofs.guest import Guests
from tests.proofs.live import in_a_process, run_live

_PLANS = (Format.KNOCKOUT, 2), (Format.LEAGUE, 4), (Format.WINNER_STAYS, 3)
_QUEUE_GAMES = 6
_DISK_DELAY = 0.02
"""Seconds added to each fsync of a game's end, so that kills land between its writes."""


def prove(folder, tournaments, seed):
    set_pin(folder)
    chance, moments, report = random.Random(seed), Counter(), {}
    while "done" not in report:
        at_the_end = chance.random() < 0.5
        with in_a_process(host_the_night, folder, chance.getrandbits(32), tournaments) as game:
            report, actions = _next_report(game), chance.randint(1, 60)
            while not ("done" in report or (report.get("over") if at_the_end else not actions)):
                report, actions = _next_report(game), actions - 1
            if "done" not in report:
                moments["as a game ended" if at_the_end else "at any moment"] += 1
                time.sleep(chance.uniform(0, 16 * _DISK_DELAY))
            game.kill()
            game.stdout.read()
    cups = assert_results_count_once(folder)
    assert len(cups) == tournaments
    assert all(cup.champions and set(cup.guests) == set(GUESTS) for cup in cups)
    return [
        f"{moments.total()} kills: " + ", ".join(f"{n} {when}" for when, n in moments.items()),
        ", ".join(f"{cup.format} of {len(cup.games)} games" for cup in cups),
    ]


def _next_report(game):
    line = game.stdout.readline()
    assert line, f"the kiosk ended by itself:\n{game.stderr.read()}"
    return json.loads(line)


def assert_results_count_once(folder):
    """Returns the tournaments, oldest first."""
    files = [*sorted(folder.glob("tournaments/*")), *folder.glob("evening.json")]
    evenings = [loads_evening(file.read_bytes()) for file in files]
    # A kill can leave a tournament both filed and in the evening.
    cups = list({(each.started, each.cup.seed): each.cup for each in evenings if each.cup}.values())
    counted = Counter(
        frozenset(score[:2] for score in game.scores) for cup in cups for game in cup.games
    )
    matches = [open_match(file) for file in folder.glob("games/*")]
    assert all(match.over for match in matches), "a tournament game was thrown away"
    played = Counter(
        frozenset(zip((each.name for each in match.players), match.scores, strict=True))
        for match in matches
    )
    assert counted == played, f"counted {counted - played} too often, and lost {played - counted}"
    return cups


def host_the_night(folder, seed, tournaments):
    """The process that is killed. It reports each save of a game, and each step of the host."""
    save, fsync, ending = Director._save, os.fsync, []

    def reported(director):
        if director.keeps:
            ending[:] = [True] * director.match.over
            _report(over=director.match.over)
        save(director)

    def slow_fsync(descriptor):
        time.sleep(_DISK_DELAY * len(ending))
        fsync(descriptor)

    def script(stage):
        _carry_on(stage, random.Random(seed), int(tournaments))

    with patch.object(Director, "_save", reported), patch("os.fsync", slow_fsync):
        run_live(folder, script, "--kiosk", "--seed", seed)


def _carry_on(stage, chance, tournaments):
    stage.store.flush()
    assert_tidy(stage.store.folder)
    assert_counted_once(stage.store.folder)
    assert_results_count_once(stage.store.folder)
    stage.draws_one_in = 23
    guests, store = Guests(stage, chance), stage.context.evening
    while True:
        _report(showing=stage.showing)
        stage.wait(0.6, 0.3)
        if stage.app.manager.game:
            guests.play(turns=100)
            stage.wait(4, 1)
        elif stage.showing in ("Attract", "Show", "RingReplay"):
            stage.press("play")
        elif stage.showing in ("Menu", "Scoring"):
            stage.press("night")
        elif stage.showing == "Ending":
            if len(assert_results_count_once(_settled(stage))) == tournaments:
                return _report(done=True)
            _as_host(stage, "host", "another", "close")
        elif not store.now.cup:
            _set_up(stage)
        elif store.now.cup.queue and len(store.now.cup.games) >= _QUEUE_GAMES:
            _as_host(stage, "host", "end", "yes")
        else:
            stage.press("start")


def _set_up(stage):
    if missing := [name for name in GUESTS if name not in stage.context.evening.now.names]:
        stage.press("sign up")
        stage.step(pygame.Event(pygame.TEXTINPUT, text=missing[0]))
        stage.press_each("done", "ink")
        return
    kind, seats = _PLANS[len(list(_settled(stage).glob("tournaments/*"))) % len(_PLANS)]
    _as_host(stage, "plan")
    stage.press("format", kind)
    while (now := stage.scene._plan.seats) != seats:
        stage.press("seats", now + (1 if seats > now else -1))
    for rounds in () if stage.scene._plan.rounds else (8, 6, 4):
        stage.press("rounds", rounds)
    stage.press("begin")


def _as_host(stage, button, *then):
    stage.press(button)
    enter(stage, PIN)
    stage.press_each(*then)


def _settled(stage):
    stage.store.flush()
    return stage.store.folder


def _report(**fields):
    print(json.dumps(fields), flush=True)
