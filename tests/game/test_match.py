import pytest

from game.geometry import edges
from game.match import IllegalMoveError, Match, OutOfTurnError
from game.options import Options
from game.players import Player
from game.rules import Reason
from game.sheet import Outcome
from tests.game.snapshot import snapshot

TRIANGLE = list(edges([(1000, 1000), (2000, 1000), (1500, 1900)]))
LINE = (4000, 2000), (5000, 2000)
ACROSS = (4500, 1500), (4500, 2500)
TOO_SHORT = (4000, 4000), (4100, 4000)


@pytest.fixture
def match():
    match = Match(["Red", "Blue"])
    match.roll(6)
    return match


def play(match, roll, *strokes, away=False):
    match.roll(roll, away=away)
    match.draw(*strokes)
    match.end_turn()


class TestDrawing:
    def test_a_gesture_is_all_or_nothing(self, match):
        match.draw(LINE)
        before = snapshot(match)
        with pytest.raises(IllegalMoveError, match="turn 1, stroke 5: too-short"):
            match.draw(*TRIANGLE, TOO_SHORT)
        assert snapshot(match) == before

    def test_a_refusal_names_its_culprit_and_cost(self, match):
        match.draw(LINE, LINE)
        match.end_turn()
        match.roll(2)
        refusal = match.judge(ACROSS)
        assert (refusal.reason, refusal.cost) == (Reason.NOT_ENOUGH_LINES, 3)
        assert refusal.culprit is match.sheet.lines[0]

    def test_a_beaten_line_is_cut_for_good_once_a_shape_crosses_it(self, match):
        match.draw(LINE)
        match.end_turn()
        match.roll(6)
        ring = list(edges([*ACROSS, (5400, 2500), (5400, 1500)]))
        match.draw(*ring[:-1])
        line = match.sheet.lines[0]
        assert (line.superior, line.cut_for_good) == (False, False)
        match.draw(ring[-1])
        assert line.cut_for_good

    @pytest.mark.parametrize("stroke", [((1000.5, 1000), (2000, 1000)), (1, 2, 3, 4), None])
    def test_a_stroke_must_be_two_whole_points(self, match, stroke):
        with pytest.raises(TypeError, match="whole numbers"):
            match.draw(stroke)

    def test_trying_leaves_no_trace_and_keeps_redo(self, match):
        match.draw(LINE)
        match.undo()
        before = snapshot(match)
        with match.trying([*TRIANGLE, TOO_SHORT, LINE]) as verdicts:
            assert [isinstance(each, Outcome) for each in verdicts] == [True, True, True, False]
            assert (match.scores, match.lines_left) == ([3, 0], 3)
        assert snapshot(match) == before
        assert match.can_redo

    def test_trying_cleans_up_after_an_error(self, match):
        before = snapshot(match)
        with pytest.raises(KeyError), match.trying(TRIANGLE):
            raise KeyError
        assert snapshot(match) == before


class TestUndo:
    def test_it_goes_back_to_the_roll_and_no_further(self, match):
        for _ in range(6):
            match.draw(LINE)
        for strength in range(6, 0, -1):
            assert match.sheet.lines[0].strength == strength
            match.undo()
        assert (match.sheet.dots, match.lines_left, match.can_undo) == ({}, 6, False)
        with pytest.raises(OutOfTurnError):
            match.undo()

    def test_it_opens_a_closed_ring_again(self, match):
        match.draw(*TRIANGLE[:2])
        match.draw(TRIANGLE[2])
        assert match.judge(TRIANGLE[0]).reason is Reason.CLOSED_SHAPE
        match.undo()
        assert match.scores == [0, 0]
        assert match.judge(TRIANGLE[0]).reinforces
        match.redo()
        assert match.scores == [3, 0]

    def test_a_new_stroke_forgets_redo_but_a_refused_one_does_not(self, match):
        match.draw(LINE)
        match.undo()
        with pytest.raises(IllegalMoveError):
            match.draw(TOO_SHORT)
        assert match.can_redo
        match.draw(ACROSS)
        with pytest.raises(OutOfTurnError):
            match.redo()

    def test_the_next_roll_ends_it(self, match):
        match.draw(LINE)
        match.draw(*TRIANGLE)
        match.undo()
        match.end_turn()
        match.roll(1)
        assert (match.can_undo, match.can_redo, match.can_reopen) == (False, False, False)

    def test_the_index_survives_a_long_run_of_removals(self, match):
        match.draw(LINE)
        match.draw(*TRIANGLE)
        before = snapshot(match)
        for _ in range(200):
            match.undo()
            match.redo()
        assert snapshot(match) == before


class TestReopening:
    def test_it_brings_back_lines_left_undo_and_redo(self, match):
        match.draw(*TRIANGLE)
        match.draw(LINE)
        match.undo()
        before = snapshot(match)
        match.end_turn()
        match.reopen_turn()
        assert snapshot(match) == before
        assert (match.can_undo, match.can_redo) == (True, True)

    def test_it_reaches_past_players_who_sit_out(self):
        match = Match(["Red", "Blue", "Green", "Amber"])
        play(match, 4, LINE)
        play(match, 1, away=True)
        play(match, 1, away=True)
        match.reopen_turn()
        assert (match.seat, match.lines_left, len(match.turns)) == (0, 3, 1)

    def test_an_empty_turn_gets_its_whole_roll_back(self):
        match = Match(["Red", "Blue"])
        play(match, 4, LINE)
        play(match, 5)
        match.reopen_turn()
        assert (match.seat, match.lines_left) == (1, 5)

    def test_it_needs_a_turn_that_somebody_played(self):
        match = Match(["Red", "Blue"])
        play(match, 1, away=True)
        with pytest.raises(OutOfTurnError):
            match.reopen_turn()


class TestTheEnd:
    def test_the_last_turn_is_the_last_seat_of_the_last_round(self):
        match, last = Match(["Red", "Blue"], Options(rounds=2), first=1), []
        while not match.over:
            match.roll(1)
            last.append((match.seat, match.last_turn))
            match.end_turn()
        assert last == [(1, False), (0, False), (1, False), (0, True)]
        assert match.winners == [0, 1]

    def test_the_last_turn_comes_sooner_when_the_rest_sit_out(self):
        match = Match(["Red", Player("Blue", away=True)], Options(rounds=1))
        match.roll(1)
        assert match.last_turn

    def test_with_no_limit_a_stroke_keeps_the_game_going(self):
        match = Match(["Red", "Blue"], Options(rounds=0))
        play(match, 1)
        match.roll(1)
        assert match.last_turn
        match.draw(LINE)
        assert not match.last_turn

    def test_stopping_counts_the_open_turn_and_allows_nothing_more(self, match):
        match.draw(*TRIANGLE)
        match.stop()
        assert (match.over, match.winners, match.can_undo) == (True, [0], False)
        assert Match.replay(match.record()).winners == [0]
        with pytest.raises(OutOfTurnError):
            match.draw(LINE)
        with pytest.raises(IllegalMoveError, match="game-over"):
            match.roll(1)


class TestMisuse:
    @pytest.mark.parametrize("roll", [0, 7, 4.0, True, "3"])
    def test_a_roll_is_a_face_of_the_die(self, roll):
        with pytest.raises(ValueError, match="1 to 6"):
            Match(["Red", "Blue"]).roll(roll)

    def test_calls_come_in_order(self, match):
        with pytest.raises(OutOfTurnError):
            match.roll(1)
        match.end_turn()
        with pytest.raises(OutOfTurnError, match="roll the die first"):
            match.draw(LINE)

    @pytest.mark.parametrize(("seats", "first"), [(1, 0), (9, 0), (2, 2), (2, -1)])
    def test_the_table_must_be_possible(self, seats, first):
        with pytest.raises(ValueError, match=r"2 to 8|0 to 1"):
            Match(["Red"] * seats, first=first)


def test_a_shared_roll_lasts_one_round():
    match = Match(["Red", "Blue"], Options(dice="shared"))
    play(match, 4)
    assert match.shared_roll == 4
    play(match, 4)
    assert match.shared_roll is None
