"""The three tips of real play."""

import pygame
import pytest

from game.director import Director
from game.players import Level, Player, Side
from scenes.base.routes import ToTable
from scenes.base.table import Table
from scenes.ui.widgets import Text, turn_of
from tests.scenes.positions import CUT, ELSEWHERE, LINE, position

CROSSING, DEAD, UNUSED = "The stronger line", "it is dead", "Unused lines are lost"
APEX = 2500, 2900


def card(stage, words):
    for panel in stage.scene.panels():
        if any(isinstance(each, Text) and words in each.text for each in panel.widgets):
            return panel
    return None


def cross(stage, **setup):
    stage.open(position([LINE], rolled=3, **setup))
    stage.drag(*CUT)
    stage.wait(1.5)


def close_dead(stage):
    stage.open(position([LINE, (LINE[1], APEX)], [((2500, 1400), (2500, 2300))], rolled=1))
    stage.drag(APEX, LINE[0])


def leave_lines(stage):
    stage.open(position(rolled=3, drawn=[LINE]))
    stage.press_each("end turn", "yes")


@pytest.mark.parametrize(
    ("cause", "words"), [(cross, CROSSING), (close_dead, DEAD), (leave_lines, UNUSED)]
)
def test_each_tip_comes_once_ever(launch, cause, words):
    stage = launch()
    cause(stage)
    assert words in stage.words()
    assert len(stage.context.settings.tips_seen) == 1
    stage = launch()
    cause(stage)
    assert words not in stage.words()


def test_a_tip_waits_for_the_call_out_that_would_cover_it(stage):
    stage.open(position([LINE], rolled=3))
    stage.drag(*CUT)
    stage.wait(0.5)
    assert CROSSING not in stage.words()
    stage.wait(1)
    assert CROSSING in stage.words()


def test_an_ordinary_turn_gets_no_tip(stage):
    stage.open(position(rolled=1))
    stage.drag(*LINE)
    stage.press("end turn")
    assert stage.showing == "DiceRoll"
    assert not stage.context.settings.tips_seen


def test_a_tip_takes_no_touch_and_goes_only_once_there_was_time_to_read_it(stage):
    cross(stage)
    x, y = stage.camera.to_sheet(stage.context.screen.pixel(card(stage, CROSSING).box.middle))
    stage.hold((x, y), (x + 1000, y))
    assert CROSSING not in stage.words()
    stage.up(stage.pixel((x + 1000, y)))
    assert stage.match.lines_left == 0
    stage.press("end turn")
    stage.wait(60, 1)
    assert CROSSING in stage.words()
    stage.drag(*ELSEWHERE)
    assert CROSSING not in stage.words()


def test_a_tip_steps_aside_for_the_cursor(stage):
    cross(stage)
    first = card(stage, CROSSING).box
    stage.step(pygame.Event(pygame.KEYDOWN, key=pygame.K_DOWN, mod=0))
    cursors = []
    for _ in range(25):
        stage.step(dt=0.04)
        cursors.append(stage.scene.spot_of(stage.scene.aim.hand))
        assert not card(stage, CROSSING).box.holds(cursors[-1])
    assert any(map(first.holds, cursors))


def test_a_tip_goes_with_the_line_that_it_speaks_of(stage):
    cross(stage)
    stage.press("undo")
    assert CROSSING not in stage.words()


def test_two_tips_at_once_take_turns(stage):
    cross(stage)
    stage.press_each("end turn", "yes")
    assert stage.context.settings.tips_seen == ("crossing",)
    stage.wait(6)
    stage.press("roll")
    assert UNUSED in stage.words()
    assert CROSSING not in stage.words()


def test_a_cut_that_cannot_be_won_back_is_not_said_to_be(stage):
    a, b, c = (2500, 1500), (3400, 2000), (2500, 2500)
    stage.open(position([((1700, 2000), (2800, 2000))], rolled=4, drawn=[(a, b), (b, c)]))
    stage.drag(c, a)
    stage.wait(2)
    assert "wins for good" in stage.words()


@pytest.mark.parametrize("side", list(Side))
@pytest.mark.parametrize("size", [(800, 600), (800, 1280), (1920, 1080)], ids=str)
def test_a_tip_faces_its_player_and_hides_neither_line(launch, size, side):
    stage = launch(size, table_mode=True)
    for x, y in (800, 800), (3700, 2600), (6600, 4400), (3700, 800), (800, 2600):
        stage.context.change(tips_seen=())
        line, cut = ((x - 500, y), (x + 500, y)), ((x, y - 500), (x, y + 500))
        stage.open(position([line], rolled=2, players=["Ann", Player("Bob", side=side)]))
        stage.table.celebrate(stage.table.director.draw(cut))
        stage.table.skip()
        stage.step(pygame.Event(pygame.WINDOWEXPOSED))
        assert card(stage, CROSSING).turn == turn_of(side)
        stage.press("end turn")
        stage.table.director.reseat(stage.match.players[::-1])
        tip = card(stage, CROSSING)
        assert tip.turn == turn_of(side)
        for stroke in line, cut:
            assert not pygame.FRect(tip.box).clipline(*map(stage.scene.spot_of, stroke))


def test_a_computers_cut_is_explained_to_the_person(launch):
    stage = launch(table_mode=True)
    players = [Player("Ann", side=Side.TOP), Player("Bot", computer=Level.BEGINNER)]
    stage.open(position([LINE], rolled=2, players=players))
    stage.table.celebrate(stage.table.director.draw(CUT))
    stage.table.skip()
    stage.step()
    assert stage.showing == "ComputerTurn"
    assert card(stage, CROSSING).turn == turn_of(Side.TOP)


def test_a_game_that_is_only_shown_gets_no_tips(stage):
    director = Director(position([LINE], rolled=3), stage.context.die)
    stage.app.manager.go(ToTable(Table(stage.context, director)))
    stage.drag(*CUT)
    stage.press_each("end turn", "yes")
    assert stage.match.sheet.lines[0].crossings
    assert not stage.context.settings.tips_seen
