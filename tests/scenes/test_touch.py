"""What goes wrong between a hand and a touchscreen."""

import pygame
import pytest

from game.picture.inks import PENS
from game.players import Ink
from scenes.input.guard import DOZE_AFTER
from tests.fingers import circle
from tests.scenes.positions import ELSEWHERE, LINE, lies_along, position

PALM = 9
MEANT = (2000, 3500), (3000, 3500)
ON_OWN_LINE = 2500, 2000


@pytest.fixture
def stage(stage):
    """Ann has `LINE` from an earlier turn, and four lines to draw."""
    stage.open(position([LINE], [], rolled=4))
    return stage


def drew_only(stage, *strokes):
    lines = stage.match.sheet.lines[1:]
    return stage.match.lines_left == 4 - len(strokes) and all(map(lies_along, lines, strokes))


def beside(pixel, dx, dy=0):
    return pixel[0] + dx, pixel[1] + dy


def use_every_line(stage):
    for _ in range(4):
        stage.tap(stage.pixel(ON_OWN_LINE))
    assert not stage.match.lines_left
    stage.wait(1)


def test_a_second_finger_does_not_disturb_a_stroke(stage):
    start, end = map(stage.pixel, MEANT)
    stage.down(start)
    stage.wait(0.2)
    stage.slide(start, beside(start, 60))
    stage.drag(*ELSEWHERE, finger=2)
    stage.tap(stage.pixel(ON_OWN_LINE), finger=2)
    stage.slide(beside(start, 60), end)
    stage.up(end)
    assert drew_only(stage, MEANT)
    assert not stage.camera.zoomed


@pytest.mark.parametrize("drift", [0, 5, 10, 20, 40])
def test_a_palm_that_rests_before_a_stroke(stage, drift):
    palm = stage.pixel(ELSEWHERE[0])
    stage.down(palm, PALM)
    stage.slide(palm, beside(palm, drift), finger=PALM)
    stage.wait(1)
    stage.drag(*MEANT)
    stage.up(beside(palm, drift), PALM)
    assert drew_only(stage, MEANT)
    assert not stage.camera.zoomed


@pytest.mark.parametrize("under_way", [0, 60])
def test_a_palm_that_lands_during_a_stroke(stage, under_way):
    start, end = map(stage.pixel, MEANT)
    stage.down(start)
    stage.slide(start, beside(start, under_way))
    stage.wait(0.3)
    stage.down(stage.pixel(ON_OWN_LINE), PALM)
    stage.slide(beside(start, under_way), end)
    stage.up(end)
    stage.up(stage.pixel(ON_OWN_LINE), PALM)
    assert drew_only(stage, MEANT)


def test_a_palm_can_stay_down_for_several_strokes(stage):
    palm = stage.pixel((6500, 4800))
    stage.down(palm, PALM)
    for stroke in MEANT, ELSEWHERE:
        stage.wait(0.5)
        stage.drag(*stroke)
    stage.slide(palm, beside(palm, -100), finger=PALM)
    stage.up(beside(palm, -100), PALM)
    assert drew_only(stage, MEANT, ELSEWHERE)


@pytest.mark.parametrize(
    "meanwhile",
    [
        pytest.param(lambda stage: stage.drag(*MEANT), id="stroke"),
        pytest.param(lambda stage: stage.tap(stage.pixel(ON_OWN_LINE)), id="tap"),
        pytest.param(lambda stage: stage.press("fit"), id="another button"),
    ],
)
def test_a_palm_that_rests_on_a_button_does_not_press_it(stage, meanwhile):
    before = stage.match.lines_left, stage.camera
    stage.down(stage.place("end turn"), PALM)
    stage.wait(0.5)
    meanwhile(stage)
    stage.up(stage.place("end turn"), PALM)
    assert stage.showing == "Drawing"
    assert (stage.match.lines_left, stage.camera) != before


def test_a_palm_that_brushes_a_button_during_a_stroke(stage):
    stage.hold(*MEANT)
    stage.tap(stage.place("end turn"), PALM)
    stage.up(stage.pixel(MEANT[1]))
    assert stage.showing == "Drawing"
    assert drew_only(stage, MEANT)


def test_buttons_work_while_a_palm_rests_on_the_sheet_or_leaves_it(stage):
    stage.down(stage.pixel(ELSEWHERE[0]), PALM)
    stage.wait(0.5)
    stage.down(stage.place("pause"))
    stage.up(stage.pixel(ELSEWHERE[0]), PALM)
    stage.up(stage.place("pause"))
    assert stage.showing == "Pause"


@pytest.mark.parametrize(("at", "strength"), [(MEANT[0], 1), (ON_OWN_LINE, 2)])
def test_a_wobbly_tap_is_still_a_tap(stage, at, strength):
    stage.drag(at, beside(at, 150, -90), beside(at, -120, 140), beside(at, 180, 60))
    assert [line.strength for line in stage.match.sheet.lines] == [strength]


def test_a_wobbly_tap_presses_a_button_and_sliding_off_does_not(stage):
    at = stage.place("pause")
    for slip, showing in (-200, "Drawing"), (-35, "Pause"):
        stage.down(at)
        stage.slide(at, beside(at, slip))
        stage.up(beside(at, slip))
        assert stage.showing == showing


def test_going_back_to_the_start_cancels_a_line(stage):
    stage.drag(MEANT[0], beside(MEANT[0], 700), MEANT[0])
    assert drew_only(stage)


@pytest.mark.parametrize("end", [(3000, 3500), (2500, 250), (250, 3000), (7150, 5000)])
def test_the_words_for_a_stroke_are_not_under_the_finger(stage, end):
    stage.hold(beside(end, 900 if end[0] < 4000 else -900), end)
    (note,) = stage.scene.notes()
    assert "Uses 1 line" in stage.words()
    assert not note.box.inset(-40).holds(stage.scene.spot_of(end))


def test_what_the_finger_hides_is_shown_again_above_it(stage):
    def ink_above_the_finger():
        picture, ink = stage.picture(), pygame.Color(PENS[Ink.RED].on_paper)
        x, y = map(round, stage.pixel(LINE[1]))
        return any(picture.get_at((x, y - lift)) == ink for lift in range(50, 200))

    assert not ink_above_the_finger()
    stage.hold((3300, 2950), LINE[1])
    assert ink_above_the_finger()


def test_a_press_held_through_a_scene_change_does_nothing(stage):
    stage.open(position([LINE], []))
    stage.press("roll")
    button, own_line = stage.place("roll"), stage.pixel(ON_OWN_LINE)
    stage.down(button)
    stage.down(own_line, 2)
    stage.until("Drawing")
    stage.wait(1)
    stage.up(button)
    stage.slide(own_line, beside(own_line, 0, 120), finger=2)
    stage.up(beside(own_line, 0, 120), 2)
    assert (stage.showing, stage.match.can_undo) == ("Drawing", False)


@pytest.mark.parametrize("finger", [1, 2])
def test_a_lost_lift_does_not_block_the_next_stroke(stage, finger):
    stage.hold(*ELSEWHERE)
    stage.wait(0.7)
    stage.drag(*MEANT, finger=finger)
    assert drew_only(stage, MEANT)


def test_a_lost_lift_does_not_block_the_buttons(stage):
    stage.hold(*ELSEWHERE)
    stage.wait(3)
    stage.tap(stage.place("pause"), 2)
    assert stage.showing == "Pause"
    assert drew_only(stage)


@pytest.mark.parametrize(
    "upset",
    [
        pytest.param(lambda stage: stage.step(pygame.Event(pygame.WINDOWFOCUSLOST)), id="focus"),
        pytest.param(lambda stage: stage.resize((1100, 700)), id="resize"),
        pytest.param(lambda stage: stage.resize((800, 1280)), id="rotation"),
    ],
)
def test_a_stroke_is_dropped_when_the_window_changes_under_it(stage, upset):
    stage.hold(*ELSEWHERE)
    upset(stage)
    stage.slide(*map(stage.pixel, reversed(ELSEWHERE)))
    stage.up(stage.pixel(ELSEWHERE[0]))
    assert drew_only(stage)
    stage.drag(*MEANT)
    assert drew_only(stage, MEANT)


@pytest.mark.parametrize("calm", [False, True])
def test_a_double_tap_on_the_next_players_roll_does_not_end_their_turn(stage, calm):
    stage.context.change(reduced_motion=calm)
    use_every_line(stage)
    at, turns = stage.place("end turn"), len(stage.match.turns)
    stage.tap(at)
    stage.wait(0.2)
    stage.tap(beside(at, 12, -8))
    stage.wait(3)
    assert (stage.showing, len(stage.match.turns)) == ("Drawing", turns + 1)


def test_a_double_tap_on_the_answer_does_not_roll_either(stage):
    stage.press("end turn")
    at = stage.place("yes")
    stage.tap(at)
    stage.wait(0.2)
    stage.tap(at)
    assert (stage.showing, stage.match.turn) == ("DiceRoll", None)


@pytest.mark.parametrize("on_the_sheet", [False, True])
def test_a_double_tap_to_roll_does_not_act_in_the_turn(stage, on_the_sheet):
    stage.context.change(reduced_motion=True)
    end_turn = stage.place("end turn")
    stage.open(position([LINE], []))
    at = stage.pixel(ON_OWN_LINE) if on_the_sheet else end_turn
    stage.tap(at)
    stage.wait(0.2)
    assert stage.showing == "Drawing"
    stage.tap(at)
    assert (stage.showing, stage.match.can_undo) == ("Drawing", False)


@pytest.mark.parametrize(
    "sleep",
    [
        pytest.param(lambda stage: stage.step(dt=DOZE_AFTER + 1), id="blank screen"),
        pytest.param(
            lambda stage: stage.step(pygame.Event(pygame.APP_DIDENTERFOREGROUND)), id="suspended"
        ),
    ],
)
def test_the_touch_that_wakes_the_tablet_does_nothing_else(stage, sleep):
    sleep(stage)
    stage.tap(stage.pixel(ON_OWN_LINE))
    assert drew_only(stage)
    stage.wait(1)
    stage.drag(*MEANT)
    assert drew_only(stage, MEANT)


def test_a_tap_that_skips_an_animation_never_draws(stage):
    stage.drag(*circle((5500, 3500), 480))
    left = stage.match.lines_left
    assert left
    assert stage.table.effects
    stage.tap(stage.pixel(ON_OWN_LINE))
    assert not stage.table.effects
    assert stage.match.lines_left == left
    stage.tap(stage.pixel(ON_OWN_LINE))
    assert stage.match.lines_left == left - 1


def test_no_animation_delays_a_stroke(stage):
    stage.drag(*circle((5500, 3500), 480))
    assert stage.table.effects
    stage.drag(*MEANT)
    assert lies_along(stage.match.sheet.lines[-1], MEANT)
