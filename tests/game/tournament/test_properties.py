"""Whatever the guests and the host do, a tournament ends, and loses nobody on the way."""

import random
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.tournament import Format, Tournament

HERO = "Guest 0"
MISHAPS = "play", "play", "play", "tie", "join", "leave", "return", "postpone", "undo"
REVISIONS = "correct", "replay"


def guests(count):
    return [f"Guest {number}" for number in range(count)]


def scores(table, chance, most=9):
    """The hero wins every game. Others often tie."""
    return {name: 50 if name == HERO else chance.randint(0, most) for name in table}


def assert_sound(cup):
    assert sorted(each.name for each in cup.standings) == sorted(cup.guests)
    assert bool(cup.champions) == (cup.table is None)
    if cup.table:
        assert 2 <= len(set(cup.table)) == len(cup.table) <= cup.seats
        assert set(cup.table) <= set(cup.present)


def played_out(cup, chance):
    for _ in range(2 * len(cup.guests) if cup.format is Format.WINNER_STAYS else 400):
        if cup.table:
            cup = cup.after(scores(cup.table, chance))
    return cup.finished() if cup.format is Format.WINNER_STAYS else cup


def suffer(cup, mishap, chance):
    others = [name for name in cup.present if name != HERO]
    gone = [name for name in cup.guests if name not in cup.present]
    games = [index for index, game in enumerate(cup.games) if not game.void]
    match mishap:
        case "play" | "tie" if cup.table:
            return cup.after(scores(cup.table, chance, 9 * (mishap == "play")))
        case "join" if cup.table and len(cup.guests) < 64:
            return cup.joined(f"Guest {len(cup.guests)}")
        case "leave" if others:
            return cup.left(chance.choice(others))
        case "return" if gone:
            return cup.joined(chance.choice(gone))
        case "postpone" if cup.table:
            return cup.postponed(chance.choice(cup.table))
        case "correct" if games:
            index = chance.choice(games)
            return cup.corrected(index, scores(cup.games[index].names, chance))
        case "replay" if games:
            return cup.replayed(chance.choice(games))
    return cup.undone()


@pytest.mark.parametrize("kind", Format)
@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    count=st.integers(2, 64) | st.integers(2, 7),
    seats=st.integers(2, 4),
    seed=st.integers(0, 999),
    mishaps=st.lists(st.sampled_from(MISHAPS + REVISIONS), max_size=20),
)
def test_it_ends_and_whoever_wins_every_game_is_champion(kind, count, seats, seed, mishaps):
    chance, cup = random.Random(seed), Tournament.start(guests(count), kind, seats, seed)
    for mishap in mishaps:
        before, cup = cup, suffer(cup, mishap, chance)
        assert_sound(cup)
        if len(cup.changes) > len(before.changes):
            assert (cup.undone(), cup.undone().table) == (before, before.table)
    cup = played_out(cup, chance)
    assert_sound(cup)
    assert cup.table is None
    forms = {each.name: each.form for each in cup.standings}
    if kind is Format.WINNER_STAYS:
        assert {forms[name].wins for name in cup.champions} == {max(f.wins for f in forms.values())}
    else:
        assert cup.champions == (HERO,)
    never_left = set(cup.guests) - {each.name for each in cup.changes if hasattr(each, "name")}
    assert len(never_left) < 2 or all(forms[name].games for name in never_left - {HERO})


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_knockout_is_even_and_rests_its_players(seats):
    for count in range(2, 65):
        start = Tournament.start(guests(count), Format.KNOCKOUT, seats, count)
        entries = [
            table.depth
            for table in start.bracket.walk()
            for entrant in table.entrants
            if isinstance(entrant, str)
        ]
        assert len(entries) == count
        assert max(entries) - min(entries) <= (seats == 2)
        if count > 20 and count % 16 > 1:
            continue
        cup = played_out(start, random.Random(count))
        assert cup.champions == (HERO,)
        assert len(cup.games) == len(start.sizes_left)
        assert sum(len(game.names) - 1 for game in cup.games) == count - 1
        assert not any({*a.names} & {*b.names} for a, b in pairwise(cup.games[:-1]))


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("count", [2, 3, 5, 6, 9, 13, 16, 31, 64])
def test_a_league_gives_all_the_same_games_with_new_rivals_and_a_rest(count, seats):
    cup = played_out(Tournament.start(guests(count), Format.LEAGUE, seats, 1), random.Random(1))
    tables = [game.names for game in cup.games if game.fixture is None]
    games = Counter(name for table in tables for name in table)
    assert sorted(games.values()) in ([3] * count, [*[3] * (count - 1), 4])
    meetings = Counter((a, b) for table in tables for a in table for b in table if a < b)
    if count >= {2: 4, 3: 9, 4: 16}[seats]:
        assert max(meetings.values()) == 1
    if count >= 3 * seats:
        assert not any({*a} & {*b} for a, b in pairwise(tables))
    assert cup.champions == (HERO,)


@pytest.mark.parametrize("kind", [Format.KNOCKOUT, Format.LEAGUE])
def test_it_ends_though_every_game_is_tied(kind):
    cup = Tournament.start(guests(13), kind, 2, 4)
    while cup.table and len(cup.games) < 30:
        cup = cup.after(dict.fromkeys(cup.table, 5))
    assert len(cup.champions) == 1
