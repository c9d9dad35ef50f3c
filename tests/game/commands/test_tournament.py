import io
import subprocess
import sys
from pathlib import Path

import pytest

from game.commands.tournament import report, tournament, wilson_interval
from game.computer.levels import STYLES
from game.computer.self_play import Result, Trial, play, schedule
from game.options import A6, Mode, Options
from game.players import Level

MAIN = Path(__file__).parents[3] / "main.py"


def run(arguments):
    command = sys.executable, MAIN, "match", *arguments.split()
    return subprocess.run(command, capture_output=True, text=True, check=False, timeout=120)


def test_each_deal_is_played_from_every_seat():
    entrants = None, None, STYLES[Level.BEGINNER]
    first, second, _, fourth = map(play, schedule(entrants, Options(A6, rounds=4), 4, 0))
    assert len(set(first.dice)) > 1
    assert second.dice == (first.dice[-1], *first.dice[:-1])
    assert sorted(fourth.dice) != sorted(first.dice)


def test_a_score_follows_its_entrant_round_the_table():
    first, second = (play(Trial((None,) * 3, Options(A6, 4), 1, starter)) for starter in (0, 1))
    assert len(set(first.scores)) > 1
    assert second.scores == (first.scores[-1], *first.scores[:-1])


def test_equal_entrants_never_repeat_a_deal():
    assert len({trial.deal for trial in schedule([None, None], Options(), 6, 0)}) == 6


@pytest.mark.parametrize(
    ("share", "games", "interval"), [(0.5, 100, (0.4038, 0.5962)), (1, 10, (0.7225, 1))]
)
def test_the_interval_is_wilsons(share, games, interval):
    assert wilson_interval(share, games) == pytest.approx(interval, abs=1e-4)


def test_the_report_splits_a_shared_win_and_leaves_out_equal_dice():
    def result(starter, scores, dice):
        trial = Trial((None, None), Options(), 0, starter)
        return Result(trial, scores, dice, ((0.1, 0.3), (0.5,)), crossings=starter, large_rings=2)

    results = [result(0, (9, 3), (5, 8)), result(1, (4, 4), (6, 6))]
    assert [" ".join(line.split()) for line in report(["a", "b"], results)][2:] == [
        "a 75.0% (19.8-97.3) 6.5 +3.0 (-2.9 to +8.9) 0.200, at worst 0.300",
        "b 25.0% (2.7-80.2) 3.5 -3.0 (-8.9 to +2.9) 0.500, at worst 0.500",
        "The first player wins 75.0% (19.8-97.3).",
        "The highest dice total wins 0.0% (0.0-79.3) of the 1 with one.",
        "A game has 0.5 crossings and 2.0 live rings of over six dots.",
    ]


def test_the_novice_outscores_the_beginner_in_quick():
    out = io.StringIO()
    tournament(["novice", "beginner"], Mode.QUICK.options(2), 12, 0, out)
    name, _, _, _, margin, *_ = out.getvalue().splitlines()[2].split()
    assert (name, float(margin) > 0) == ("novice", True)


def test_the_command_reports_on_stdout_and_shows_progress_on_stderr():
    result = run("easy baseline --games 2 --scoring captures --dice shared")
    title, _, easy, baseline, *_ = result.stdout.splitlines()
    assert "2 games: 7425x5250, 10 rounds, captures scoring, shared dice" in title
    assert (easy.split()[0], baseline.split()[0], result.returncode) == ("easy", "baseline", 0)
    assert "2/2" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("easy", "2 to 8 levels"),
        ("easy " * 9, "2 to 8 levels"),
        ("easy wizard", "wizard"),
        ("easy easy --games 0", "from 1 to"),
        ("easy easy --mode slow", "slow"),
    ],
)
def test_a_bad_argument_gets_one_line(arguments, cause):
    result = run(arguments)
    [line] = result.stderr.splitlines()
    assert (result.returncode, result.stdout, cause in line) == (2, "", True)
