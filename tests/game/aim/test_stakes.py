"""A tag's numbers can be drawn, and are never those of an earlier sheet."""

import random

import pytest

from game.aim.plan import SlicedSearch, plan_path, plan_strokes
from game.aim.stake_search import StakeSearch
from game.aim.stakes import damage_of, find_stakes, highest
from game.dice import throw
from game.match import Match
from game.options import A5, Options
from game.record import Sketch
from game.workers import ProcessWorker
from tests.games import across, new_match, polygon, random_match, triangle_across
from tests.waiting import LateWorker, eventually

RING = polygon((5000, 5000), 8, 1190)
ACROSS = across(*RING[1])


def stakes_of(match):
    return SlicedSearch(find_stakes(match)).run()


def drawn_out(match, seat, strokes):
    """The lines used and the points won, when a seat draws the strokes and the others pass."""
    match = Match.replay(match.record())
    before, lines = match.scores[seat], 0
    for stroke in strokes:
        if match.turn:
            match.end_turn()
        while match.seat != seat:
            match.roll(1)
            match.end_turn()
        match.roll(6)
        lines += match.draw(stroke)[0].cost
    return lines, match.scores[seat] - before


@pytest.mark.parametrize("scoring", ["land", "dots", "captures"])
@pytest.mark.parametrize("ties", [False, True])
def test_what_a_stake_promises_can_be_drawn(scoring, ties):
    stakes = []
    for seed in range(8):
        seats = (2, 3, 8)[seed % 3]
        match = random_match(seed, seats, Options(A5, 0, scoring, ties=ties), turns=6 + 3 * seed)
        for stake in stakes_of(match):
            assert drawn_out(match, stake.seat, stake.strokes) == (stake.cost, stake.points), seed
            stakes.append(stake)
    assert len(stakes) > 40
    assert any(stake.repairs for stake in stakes)


def test_a_stake_is_the_fewest_lines_laid_to_hold_the_most(position):
    (stake,) = stakes_of(position(red=RING[:5], scoring="land"))
    assert (stake.cost, stake.points) == (3, 27)


def test_a_beaten_path_is_worth_most_when_it_is_won_back(position):
    match = position(red=RING[:5], blue=[ACROSS], scoring="land")
    stake = highest(match, stakes_of(match), 0)
    assert (stake.repairs, stake.cost, stake.points) == ((RING[1],), 5, 27)


def test_there_is_no_stake_without_the_turns_to_close_it():
    match = new_match(2, Options(rounds=1, scoring="land"))
    match.roll(6)
    match.draw(*RING[:2])
    assert highest(match, stakes_of(match), 0)
    match.draw(*RING[2:4])
    assert highest(match, stakes_of(match), 0) is None


def test_the_search_forgets_its_answers_as_soon_as_the_sheet_changes(position):
    match = position(red=RING[:5], scoring="land")
    search = StakeSearch(match)
    for change, cost in (lambda: match.draw(RING[5]), 2), (match.undo, 3), (match.redo, 2):
        search.run()
        change()
        assert search.busy
        assert search.highest(0) is None
        search.run()
        assert search.highest(0).cost == cost


def test_a_workers_answer_for_an_earlier_sheet_is_dropped(position):
    match, worker = position(red=RING[:5], scoring="land"), LateWorker()
    search = StakeSearch(match)
    search.ask(worker)
    for stroke in RING[5:7]:
        match.draw(stroke)
        search.ask(worker)
    assert len(worker.waiting) == 1
    worker.catch_up()
    search.ask(worker)
    assert (search.busy, search.stakes) == (True, [])
    search.ask(worker)
    worker.catch_up()
    search.ask(worker)
    assert (search.busy, search.highest(0).cost) == (False, 1)


def test_another_process_finds_what_the_slices_do(position):
    sketched = position(red=RING[:5], scoring="land")
    sketched.sketches = (Sketch(0, tuple(start for start, _ in RING)),)
    worker, stakes, pencils = ProcessWorker(), 0, 0
    try:
        for match in (
            sketched,
            *(random_match(seed, 3, Options(A5, 0, "land")) for seed in range(4)),
        ):
            here, there = StakeSearch(match), StakeSearch(match)
            here.run()
            eventually(lambda there=there: there.ask(worker) or not there.busy)
            assert (there.pencils(), there.stakes) == (here.pencils(), here.stakes)
            stakes, pencils = stakes + len(there.stakes), pencils + len(there.pencils())
    finally:
        worker.stop()
    assert stakes > pencils == 1


def test_searching_leaves_the_match_as_it_was_after_every_step():
    match = random_match(1, 3, Options(A5, 0, "land"))

    def state():
        return match.record(), match.seat, [line.strength for line in match.sheet.lines]

    search, before = StakeSearch(match), state()
    while search.busy:
        search.run(1)
        assert state() == before


def test_a_cut_spoils_the_ring_that_runs_through_its_line(position):
    match = position(blue=RING[:5], scoring="land")
    stakes = stakes_of(match)
    assert damage_of(match, plan_path(match, ACROSS), stakes)[:3] == (1, 27, 2)
    assert damage_of(match, plan_path(match, [(1000, 1000), (2000, 1000)]), stakes) is None
    for_good = plan_strokes(match, triangle_across(*RING[1]))
    assert for_good.shape.live
    assert damage_of(match, for_good, stakes).cost is None


@pytest.mark.parametrize("dice", ["own", "shared", "even"])
def test_no_roll_is_higher_than_was_foreseen(dice):
    rng = random.Random(1)
    for rounds in 1, 5, 6, 9, 14:
        match = Match(["", "", ""], Options(rounds=rounds, dice=dice), rng.randrange(3))
        foreseen = []
        while not match.over:
            for step in "before the roll", "after it":
                ahead = [match.best_rolls_ahead(seat) for seat in range(3)]
                foreseen.append((len(match.turns), ahead))
                if step == "before the roll":
                    faces = match.faces_left(match.seat)
                    match.roll(match.shared_roll or throw(lambda: rng.randint(1, 6), faces))
            match.end_turn()
        for start, ahead in foreseen:
            for seat, best in enumerate(ahead):
                turns = range(start, len(match.turns))
                rolls = [match.turns[at].roll for at in turns if match.seat_of(at) == seat][:6]
                assert len(best) == len(rolls)
                assert sum(rolls) <= sum(best)
                assert rolls[:1] <= best[:1]


def test_a_rival_who_holds_only_a_1_cannot_answer():
    match = new_match(2, Options(rounds=6, dice="even"))
    for roll in 6, 6, 5, 5, 4, 4, 3, 3, 1, 2, 2:
        match.roll(roll)
        match.end_turn()
    assert match.best_rolls_ahead(1) == [1]
