"""Who sits where at a table, and which side has the buttons."""

from dataclasses import replace

import pytest

from game.players import Ink, Level, Player, Side, inks_of, seated_clockwise, side_in_turn

ANN, BOB = Player("Ann", side=Side.RIGHT), Player("Bob", side=Side.TOP, helped=True)
CY, DI = Player("Cy", side=Side.LEFT), Player("Di", Ink.TEAL, Side.TOP)
BOT = Player("Bot", computer=Level.EASY)


def test_people_follow_the_sides_clockwise_and_a_computer_keeps_its_seat():
    seated = seated_clockwise((ANN, BOT, BOB, CY, DI))
    assert [player.name for player in seated] == ["Cy", "Bot", "Bob", "Di", "Ann"]
    assert inks_of(seated) == (Ink.AMBER, Ink.BLUE, Ink.GREEN, Ink.TEAL, Ink.RED)
    assert seated[2] == replace(BOB, ink=Ink.GREEN)


def test_people_who_already_sit_clockwise_are_left_as_they_are():
    assert seated_clockwise((CY, DI, BOB, BOT, ANN)) == (CY, DI, BOB, BOT, ANN)


@pytest.mark.parametrize(
    ("players", "seat", "side"),
    [
        ((ANN, BOB), 1, Side.TOP),
        ((ANN, BOB, BOT, BOT, CY), 3, Side.TOP),
        ((BOT, ANN, CY), 0, Side.LEFT),
        ((ANN, replace(BOB, away=True), BOT), 2, Side.RIGHT),
        ((ANN, replace(BOB, away=True)), 1, Side.TOP),
        ((BOT, CY, ANN), None, Side.LEFT),
        ((replace(BOT, side=Side.TOP), BOT), 0, Side.BOTTOM),
    ],
)
def test_the_buttons_are_always_with_a_person(players, seat, side):
    assert side_in_turn(players, seat) is side
