"""The rules that a host is told, one by one."""

import pytest

from game.tournament import Format, Tournament

NAMES = "Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"


def start(kind, count=8, seats=2):
    return Tournament.start(NAMES[:count], kind, seats, seed=1)


def won(cup, times=1, by=None):
    """By a guest wherever they play, and otherwise by the table's first."""
    for _ in range(times):
        winner = by if by in cup.table else cup.table[0]
        cup = cup.after({name: 9 if name == winner else 4 for name in cup.table})
    return cup


def test_the_documented_example():
    cup = Tournament.start(["Red", "Blue", "Green"], Format.KNOCKOUT, seats=2, seed=1)
    cup = cup.after({"Red": 12, "Blue": 9}).joined("Amber").left("Green").undone()
    assert (set(cup.table), cup.champions) == ({"Green", "Amber"}, ())
    assert (cup.finished().table, cup.finished().champions) == (None, ("Red",))


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: Tournament.start(["Ana"], Format.LEAGUE),
        lambda: Tournament.start(["Ana", " ana"], Format.LEAGUE),
        lambda: Tournament.start(map(str, range(65)), Format.KNOCKOUT),
        lambda: Tournament.start(map(str, range(64)), Format.KNOCKOUT).joined("Late"),
        lambda: Tournament.start(NAMES, Format.KNOCKOUT, seats=5),
        lambda: start(Format.WINNER_STAYS).after({"Ana": 1, "Cy": 2}),
        lambda: start(Format.WINNER_STAYS).after({"Ana": 1, "Bo": -2}),
        lambda: start(Format.WINNER_STAYS).finished().after({"Ana": 1, "Bo": 2}),
        lambda: start(Format.LEAGUE).joined("ANA"),
        lambda: start(Format.LEAGUE).left("Nobody"),
        lambda: start(Format.LEAGUE).replayed(0),
    ],
)
def test_a_mistake_is_refused(mistake):
    with pytest.raises(ValueError, match=r"\w"):
        mistake()


def test_a_tie_goes_to_the_bigger_ring():
    cup = start(Format.KNOCKOUT, 2)
    for name in cup.table:
        assert cup.after(dict.fromkeys(cup.table, 7), {name: 4}).champions == (name,)


def test_a_correction_strikes_out_only_what_followed_from_the_wrong_winner():
    cup = won(start(Format.KNOCKOUT), 7)
    wrong, right = cup.games[0].names
    assert cup.corrected(0, {wrong: 20, right: 1}).champions == cup.champions
    cup = cup.corrected(0, {wrong: 1, right: 20})
    assert [index for index, game in enumerate(cup.games) if game.void] == [4, 6]
    assert right in cup.table
    assert won(cup, 2, by=right).champions == (right,)


@pytest.mark.parametrize("kind", Format)
def test_a_replay_is_called_next(kind):
    cup = won(start(kind), 3)
    assert set(cup.replayed(0).table) == set(cup.games[0].names)


@pytest.mark.parametrize("kind", Format)
def test_a_postponed_guest_is_passed_over_and_still_plays(kind):
    cup = start(kind)
    late = cup.table[0]
    cup = won(cup.postponed(late), 7 if kind is Format.WINNER_STAYS else 4)
    turns = [index for index, game in enumerate(cup.games) if late in game.names]
    assert turns[0] >= 2


@pytest.mark.parametrize("kind", Format)
@pytest.mark.parametrize("seats", [2, 4])
def test_a_latecomer_never_disturbs_a_game_under_way_and_gets_to_play(kind, seats):
    cup = start(kind, 7, seats)
    later = cup.joined("Zed", under_way=True)
    assert later.table == cup.table
    while not any("Zed" in game.names for game in later.games):
        later = won(later)


def test_a_latecomer_takes_a_bye_or_a_leavers_seat():
    cup = start(Format.KNOCKOUT, 7).joined("Zed")
    assert [each.depth for each in cup.bracket.walk() if len(each.players) == 2] == [2] * 4
    gone, rival = cup.table
    assert any({*t.players} == {rival, "Yan"} for t in cup.left(gone).joined("Yan").bracket.walk())


def test_leaving_and_coming_back_gives_no_second_life():
    cup = won(start(Format.KNOCKOUT))
    beaten = cup.games[0].names[1]
    cup = won(cup.left(beaten).joined(beaten), 6, by=beaten)
    assert sum(beaten in game.names for game in cup.games) == 1


def test_a_champion_who_goes_home_is_still_champion():
    cup = won(start(Format.KNOCKOUT, 2))
    assert cup.left(*cup.champions).champions == cup.champions


def test_a_latecomer_catches_up_with_the_league():
    cup = won(start(Format.LEAGUE), 11).joined("Zed")
    while not cup.bracket:
        cup = won(cup)
    assert {each.form.games for each in cup.standings} == {3, 4}


def test_the_winner_stays_for_three_wins_and_the_most_wins_take_it():
    cup = won(start(Format.WINNER_STAYS, 5), 2)
    assert (cup.table, cup.queue, cup.standings[0].form.streak) == (
        ("Ana", "Di"),
        ("Ed", "Bo", "Cy"),
        2,
    )
    cup = won(cup)
    assert (cup.table, cup.queue) == (("Ed", "Bo"), ("Cy", "Di", "Ana"))
    assert won(cup, 2).finished().champions == ("Ana",)
    assert won(cup, 3).finished().champions == ("Ana", "Ed")


@pytest.mark.parametrize("kind", Format)
def test_whoever_is_on_deck_plays_next(kind):
    cup = start(kind)
    assert cup.on_deck
    for _ in range(6):
        promised, cup = cup.on_deck, won(cup, by=cup.table[-1])
        assert set(promised) <= set(cup.table)
