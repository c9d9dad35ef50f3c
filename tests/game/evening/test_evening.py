import csv
import json
from dataclasses import replace

import pytest

from game.evening.codec import dumps_evening, loads_evening
from game.evening.evening import Evening, ListFullError
from game.evening.guests import look_alike
from game.evening.plan import Plan, Timing
from game.evening.results_csv import results_csv
from game.evening.store import EVENING_FILE, EveningStore
from game.evening.summary import Merit, Prize, summary_of
from game.kiosk.night import Night
from game.kiosk.store import KioskStore
from game.match import Match
from game.options import Mode, ScoringRule
from game.storage.document import RecordError
from game.storage.store import Store
from game.tournament import Format
from game.workers import INLINE
from tests.kiosk import won_by_the_first
from tests.night import GUESTS, crowd


def running(names=GUESTS, **plan):
    return Evening(plan=Plan(**plan)).signed_up(names).begun(1, "2026-12-29_193000")


@pytest.fixture
def tonight(tmp_path):
    with Store(tmp_path, workers=INLINE) as store:
        tonight = EveningStore(store, lambda: 0)
        tonight.keep(running())
        yield tonight


def finished_game(tonight):
    match = won_by_the_first(*tonight.now.cup.table)
    match.occasion = tonight.issue_ticket()
    return match


def test_a_name_is_listed_once_and_the_list_holds_64():
    evening = Evening().signed_up(["Ana", " ANA ", "", "Bo  Li"])
    assert evening.names == ("Ana", "Bo Li")
    assert len(evening.signed_up(crowd(63)).guests) == 64
    with pytest.raises(ListFullError, match="65"):
        evening.signed_up(crowd(64))


def test_spellings_of_one_name_look_alike_and_other_names_do_not():
    same = "Sara/Sarah", "José/Jose", "Mary-Ann/Maryann", "Li Zoë/Zoe Li", "Chirs/Chris"
    other = "Tim/Tom", "Team A/Team B", "Ana/Ana B", "Guest 10/Guest 11", "Bo/Jo", "🙂/🙃"
    assert all(look_alike(*pair.split("/")) for pair in same)
    assert not any(look_alike(*pair.split("/")) for pair in other)


def test_guests_with_one_ink_differ_at_a_table():
    evening = Evening().signed_up(["Ana", "Bo"], "teal")
    assert [each.ink for each in evening.players(["Ana", "Bo"])] == ["teal", "red"]


def test_the_estimate_follows_tonights_pace():
    plan = Plan()
    assert plan.minutes_for(plan.sizes(13), []) == 12 * (10 + 1)
    timings = [Timing(20, 240), Timing(10, 120), Timing(20, 9000)]
    assert plan.minutes_for(plan.sizes(13), timings) == 12 * (4 + 1)


@pytest.mark.parametrize("kind", [Format.KNOCKOUT, Format.LEAGUE])
@pytest.mark.parametrize("mode", Mode)
def test_a_plan_is_fitted_to_the_time_and_is_no_shorter_than_need_be(kind, mode):
    for minutes in 75, 120, 240:
        plan = Plan(kind, mode, minutes=minutes).fitted(13, [])
        assert (plan.format, plan.mode) == (kind, mode)
        assert minutes / 3 < plan.minutes_for(plan.sizes(13), []) <= minutes


def test_a_result_counts_once_even_after_a_restart_or_a_take_back(tonight, tmp_path):
    match = finished_game(tonight)
    for _ in range(2):
        tonight.count(match, at_kiosk=False)
    with Store(tmp_path, workers=INLINE) as store:
        again = EveningStore(store, lambda: 0)
        again.count(match, at_kiosk=False)
        assert [game.scores[0].points for game in again.now.cup.games] == [3]
        again.keep(again.now.undone())
        again.count(match, at_kiosk=False)
        assert not again.now.cup.games


def test_a_game_that_the_host_has_settled_or_restarted_no_longer_counts(tonight):
    match = finished_game(tonight)
    begun = tonight.now
    entered = begun.entering(None, dict.fromkeys(begun.cup.table, 1))
    for evening in entered, begun.restarting(), begun.without(begun.cup.table[0]):
        assert evening.counting(match).cup == evening.cup
    assert len(entered.undone().counting(match).cup.games) == 1


def test_a_free_game_between_the_same_guests_leaves_the_tournament_alone(tonight):
    cup = tonight.now.cup
    tonight.issue_ticket()
    tonight.count(won_by_the_first(*cup.table), at_kiosk=True)
    assert (tonight.now.cup, tonight.now.best_ring.dots) == (cup, 3)


@pytest.mark.parametrize("kind", Format)
def test_all_of_an_evening_survives_its_file(tonight, kind):
    tonight.keep(running(format=kind))
    for _ in range(2):
        tonight.count(finished_game(tonight), at_kiosk=True)
    cup = tonight.now.cup
    cup = cup.corrected(0, dict.fromkeys(cup.games[0].names, 8)).replayed(1).joined("Late")
    evening = replace(tonight.now, cup=cup.left("Bo").postponed("Ana"), timings=(Timing(9, 80),))
    evening = evening.with_ticket("abc")
    loaded = loads_evening(dumps_evening(evening))
    assert replace(loaded, best_ring=None) == replace(evening, best_ring=None)
    assert (loaded.cup.table, loaded.cup.standings) == (evening.cup.table, evening.cup.standings)
    assert Match.replay(loaded.best_ring.record).scores == [3, 0]


@pytest.mark.parametrize(
    "damage",
    [
        {"guests": [{"name": 3, "ink": "red"}]},
        {"plan": {}},
        {"started": "../x"},
        {"tournament": {"starters": ["Ana"], "format": "league", "seats": 2, "games_each": 3}},
        {"timings": [{"turns": 0}]},
        {"best_ring": {"record": {}}},
    ],
    ids=str,
)
def test_a_damaged_file_is_set_aside(tmp_path, damage):
    text = json.dumps(json.loads(dumps_evening(running())) | damage)
    with pytest.raises(RecordError):
        loads_evening(text)
    (tmp_path / EVENING_FILE).write_text(text)
    with Store(tmp_path, workers=INLINE) as store:
        assert EveningStore(store, lambda: 0).now == Evening()
        assert store.damaged[0].read_text() == text


def test_a_second_copy_of_the_game_does_not_undo_the_firsts_results(tonight, tmp_path):
    with Store(tmp_path, workers=INLINE) as store:
        second = EveningStore(store, lambda: 0)
        assert not second.now.cup.games
        tonight.keep(tonight.now.entering(None, dict.fromkeys(tonight.now.cup.table, 1)))
        second.count(won_by_the_first("Cy", "Di"), at_kiosk=True)
    assert (len(tonight.refresh().cup.games), tonight.now.best_ring.dots) == (1, 3)


def test_prizes_are_true_and_follow_a_correction():
    evening = running(["Ana", "Bo"], format=Format.WINNER_STAYS)
    for ana, bo in (30, 2), (9, 8), (4, 7):
        evening = evening.entering(None, {"Ana": ana, "Bo": bo})
    evening = evening.entering(0, {"Ana": 20, "Bo": 2})
    assert summary_of(replace(evening, cup=evening.cup.finished())).prizes == [
        Prize(Merit.TOP_SCORE, "Ana", 20),
        Prize(Merit.GIANT_KILLER, "Bo", 1),
        Prize(Merit.NEAR_MISS, "Bo", 1),
        Prize(Merit.STREAK, "Ana", 2),
    ]


def test_names_stay_text_in_the_csv():
    risky = ["=1+1", "+44", "-x", "@a", "007", "1/2", "TRUE", "May 5", "＝A1"]
    plain = ["Zoë", 'Li, "Zed"', "Team 1", "May"]
    evening = running(plain + risky, format=Format.WINNER_STAYS)
    content = results_csv(evening.entering(None, {"Zoë": 5, 'Li, "Zed"': 4}))
    heading, *rows = csv.reader(content.decode("utf-8-sig").splitlines())
    assert heading == ["place", "name", "games", "wins", "points", "game 1"]
    assert rows[0] == ["1", "Zoë", "1", "1", "5", "5"]
    assert [row[1] for row in rows] == plain + [f"'{name}" for name in risky]


def test_points_of_different_scorings_are_never_added_or_compared():
    quick = won_by_the_first("Ana", "Bo")
    record = won_by_the_first("Bo", "Ana").record()
    land = Match.replay(replace(record, options=replace(record.options, scoring="land")))
    night = Night().after(quick).after(land).after(quick).after(land)
    ana, bo = (standing for _place, standing in night.ranking)
    assert (ana.points, ana.land, bo.points, bo.land) == (6, 0, 0, 2 * land.scores[0])
    assert night.scorings == [ScoringRule.DOTS, ScoringRule.LAND]
    assert [place for place, _standing in night.ranking] == [1, 1]


def test_merged_spellings_are_one_name_on_the_leaderboard(tmp_path):
    with Store(tmp_path, workers=INLINE) as store:
        board = KioskStore(store)
        for name in "Jon", "John":
            board.count(won_by_the_first(name, "Bo"))
        board.merge("John", "Jon")
        totals = {each.name: (each.games, each.wins) for each in KioskStore(store).night.standings}
    assert totals == {"John": (2, 2), "Bo": (2, 0)}
