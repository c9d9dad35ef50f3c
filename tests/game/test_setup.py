"""What is settled before the first roll: options, modes, house rules, inks and who starts."""

import pytest

from game.dice import fair_die, helped_rolls, roll_off
from game.options import A4, A5, A6, LETTER, DiceRule, Mode, Options, ScoringRule
from game.players import Ink, Player, inks_of
from game.settings import HouseRules, Setup


def loaded_die(*rolls):
    return iter(rolls).__next__


@pytest.mark.parametrize(
    ("mode", "scoring", "sheets", "rounds"),
    [
        (Mode.QUICK, "dots", [A6] + [A5] * 6, [10, 10, 10, 6, 6, 6, 6]),
        (Mode.ORIGINAL, "dots", [A4] * 7, [0] * 7),
        (Mode.LAND, "land", [A4] * 7, [10, 8, 8, 6, 6, 6, 6]),
    ],
)
def test_a_mode_fits_the_table(mode, scoring, sheets, rounds):
    expected = [Options(*each, scoring) for each in zip(sheets, rounds, strict=True)]
    assert [mode.options(players) for players in range(2, 9)] == expected


@pytest.mark.parametrize(
    "bad",
    [{"sheet": (2999, 3000)}, {"sheet": (3000,)}, {"rounds": 1000}, {"scoring": "area"}],
    ids=str,
)
def test_options_refuse_what_a_record_could_not_hold(bad):
    with pytest.raises(ValueError, match=r"(?i)sheet|rounds|scoring"):
        Options(**bad)


def test_showdown_fits_the_table_and_keeps_its_even_dice():
    tables = [(A5, 12), (A5, 6), (A5, 6), *[(A4, 6)] * 4]
    expected = [Options(*each, "land", "even") for each in tables]
    assert [Mode.SHOWDOWN.options(players) for players in range(2, 9)] == expected
    shared = Setup(house=HouseRules(dice=DiceRule.SHARED, ties=True))
    assert shared.in_mode(Mode.LAND).options.dice is DiceRule.SHARED
    assert shared.in_mode(Mode.SHOWDOWN).house == HouseRules(ties=True)


def test_house_rules_change_only_what_they_name():
    setup = Setup(mode=Mode.LAND, house=HouseRules(rounds=0, dice=DiceRule.SHARED))
    assert setup.options == Options(A4, 0, ScoringRule.LAND, DiceRule.SHARED)


def test_a_setup_keeps_only_its_departures_from_the_mode():
    options = Options(LETTER, rounds=10, ties=True)
    setup = Setup().with_rules(options)
    assert setup.house == HouseRules(sheet=LETTER, ties=True)
    assert setup.options == options


def test_every_seat_gets_an_ink_of_its_own():
    players = Player(""), Player("", Ink.RED), Player("", Ink.RED), Player("", Ink.GREEN)
    assert inks_of(players) == (Ink.BLUE, Ink.RED, Ink.AMBER, Ink.GREEN)


def test_only_those_tied_for_highest_roll_again():
    rounds = roll_off(3, loaded_die(5, 2, 5, 1, 1, 3, 4))
    assert rounds == [{0: 5, 1: 2, 2: 5}, {0: 1, 2: 1}, {0: 3, 2: 4}]


def test_a_helping_hand_rolls_ones_and_twos_again():
    assert helped_rolls(loaded_die(1, 2, 3, 6)) == [1, 2, 3]


def test_a_seed_repeats_its_rolls():
    first, again, other = ([die() for _ in range(60)] for die in map(fair_die, [0, 0, 1]))
    assert first == again != other
    assert set(first) == {1, 2, 3, 4, 5, 6}
