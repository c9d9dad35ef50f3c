"""A big ring by finger, keys and gamepad, and the one touch that ends a turn and rolls."""

import math

import pygame
import pytest

from game.options import A4, A5
from game.players import Level, Player, Side
from game.vectors import mix
from tests.fingers import circle
from tests.games import across, polygon, triangle_across
from tests.scenes.positions import TRIANGLE, position
from tests.scenes.test_keys_and_gamepads import either_hand
from tests.stage import loaded_die

LOOP = circle((4500, 3700), 2300)


def sketch(stage, **rules):
    stage.open(position(rolled=4, sheet=A5, scoring="land", **rules))
    stage.drag(*LOOP)
    stage.settle()
    return stage.table.stakes.pencil_in_turn().stake


def sketch_tag(stage):
    stage.settle()
    return next((tag for tag in stage.scene.placed_tags() if tag.tag.removable), None)


def next_turn(stage, roll, *rivals):
    director = stage.table.director
    for stroke in rivals or [None]:
        for value, strokes in (6, filter(None, [stroke])), (roll, ()):
            director.end_turn()
            director.roll(value)
            director.draw(*strokes)
    stage.open(stage.match)
    stage.settle()


def tap_at(stage, box):
    stage.tap(stage.context.screen.pixel(box.middle))


@pytest.mark.parametrize("size", [(800, 600), (1280, 800), (800, 1280), (3840, 2160)])
def test_a_greedy_loop_is_finished_by_tapping_its_pencil_and_its_tag(launch, size):
    stage = launch(size)
    stake = sketch(stage)
    assert (stage.match.lines_left, stake.cost) == (0, 9)
    assert sketch_tag(stage).tag[2:5:2] == ("9 more lines ·", f"+{stake.points}")
    next_turn(stage, 3)
    stage.tap(stage.pixel(mix(*stake.path[4:6], 0.5)))
    assert [line.b for line in stage.match.sheet.lines[4:]] == list(stake.path[1:4])
    next_turn(stage, 6)
    tap_at(stage, sketch_tag(stage).box)
    assert stage.match.scores == [stake.points, 0]
    assert sketch_tag(stage) is None


def test_a_finger_on_the_pencil_shows_what_lifting_will_draw(stage):
    stake = sketch(stage)
    next_turn(stage, 3)
    stage.down(stage.pixel(stake.path[4]))
    stage.step()
    assert f"6 more lines close it: +{stake.points}" in stage.words()


def test_a_drag_that_starts_on_the_pencil_draws_its_own_line(stage):
    x, y = sketch(stage).path[4]
    next_turn(stage, 3)
    stage.drag((x, y), (x + 1000, y))
    assert stage.match.lines_left == 2


def test_the_cross_rubs_it_out_and_undo_restores_it(stage):
    sketch(stage)
    next_turn(stage, 3)
    tap_at(stage, sketch_tag(stage).cross)
    assert (sketch_tag(stage), stage.match.lines_left) == (None, 3)
    assert "sketches" not in stage.saved()
    stage.press("undo")
    assert sketch_tag(stage).tag.words == "9 more lines ·"


def test_it_survives_undo_and_continue(launch):
    stage = launch()
    stake = sketch(stage)
    stage.press("undo")
    assert sketch_tag(stage).tag.words == "13 more lines ·"
    stage = launch()
    stage.press("continue")
    tap_at(stage, sketch_tag(stage).box)
    assert stage.match.lines_left == 0
    assert sketch_tag(stage).tag.value == f"+{stake.points}"


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (lambda stake: [across(*stake.inked[1:3])], "Win back first: 11 lines ·"),
        (lambda stake: triangle_across(*stake.inked[1:3]), "Cut for good"),
        (lambda _stake: polygon((7000, 5000), 16, 1190), "Blocked"),
    ],
)
def test_its_tag_says_what_stands_in_the_way(stage, harm, words):
    stage.open(position(rolled=4, sheet=A4, scoring="land", rounds=30))
    stage.drag(*circle((7000, 5000), 2300))
    stage.settle()
    next_turn(stage, 3, *harm(stage.table.stakes.pencil_in_turn().stake))
    assert sketch_tag(stage).tag.words == words


def test_on_the_last_turn_the_caption_says_why_the_ring_is_small(stage):
    stage.open(position(rolled=4, sheet=A5, scoring="land", rounds=1))
    stage.hold(*LOOP)
    assert "Closes a ring: +5 | Your last turn" in stage.words()


def test_a_rival_sees_the_threat_and_cannot_touch_the_sketch(stage):
    stake = sketch(stage)
    stage.press("end turn")
    stage.roll()
    stage.settle()
    (tag,) = stage.scene.placed_tags()
    assert tag.tag.words.startswith("needs")
    stage.tap(stage.pixel(stake.path[4]))
    assert len(stage.match.sheet.lines) == 4


@either_hand
def test_a_sketch_is_made_inked_rubbed_out_and_restored_without_a_finger(stage, hand):
    stage.open(position(rolled=3, sheet=A5, scoring="land"))
    hand.push(stage, hand.confirm, hand.next)
    small = stage.scene.aim.plan.sketch
    hand.push(stage, *[hand.right] * 10)
    assert stage.scene.aim.plan.sketch.points > small.points
    hand.push(stage, hand.confirm)
    assert (stage.match.lines_left, len(stage.match.sketches)) == (0, 1)

    next_turn(stage, 2)
    hand.push(stage, hand.next)
    assert "Rub out the sketch" in stage.words()
    hand.push(stage, hand.confirm)
    assert not stage.match.sketches
    hand.push(stage, hand.undo)
    next_turn(stage, 6)
    hand.push(stage, hand.confirm)
    assert stage.match.scores[0] > small.points


def spent(stage, players=("Ann", "Bob"), **rules):
    stage.open(position(rolled=3, drawn=TRIANGLE, players=players, **rules))


def test_once_the_lines_are_spent_one_touch_ends_the_turn_and_rolls(launch):
    stage = launch(die=loaded_die(5))
    spent(stage)
    assert stage.target("end turn").button.label == "Roll for Bob"
    stage.press("undo")
    assert stage.target("end turn").button.label == "End turn"
    stage.press_each("redo", "end turn")
    stage.until("Drawing")
    assert (stage.match.seat, stage.match.lines_left, stage.match.scores) == (1, 5, [3, 0])


def test_the_roll_passes_over_whoever_sits_out(stage):
    spent(stage, ["Ann", Player("Bob", away=True), Player("Cy", computer=Level.EASY)])
    assert stage.target("end turn").button.label == "Roll for Cy"


def test_no_touch_on_the_sheet_ends_a_turn(stage):
    spent(stage)
    for x in range(500, 7400, 1150):
        stage.tap(stage.pixel((x, 3000)))
        stage.drag((x, 4000), (x + 300, 2500))
        stage.key(pygame.K_RETURN)
    assert (stage.showing, len(stage.match.turns)) == ("Drawing", 1)


def test_a_real_die_is_still_asked_for(launch):
    stage = launch(real_die=True)
    spent(stage)
    stage.press("end turn")
    assert stage.match.turn is None
    assert "what did you roll?" in stage.words()


def test_at_a_table_the_roll_lies_before_the_next_player(launch):
    stage = launch(table_mode=True)
    spent(stage, [Player("Ann"), Player("Bob", side=Side.TOP)])
    roll = stage.target("end turn", "and roll")
    assert stage.context.screen.pixel(roll.box.middle)[1] < stage.camera.paper.top
    stage.press("end turn", "and roll")
    assert (stage.match.seat, stage.match.turn.gestures) == (1, ())


def test_frames_with_no_time_to_spare_find_the_same_sketch_and_tags(launch):
    found = []
    for seconds in math.inf, 1e-9:
        stage = launch()
        stage.context.deadline.seconds = seconds
        found.append((sketch(stage), [tag.box for tag in stage.scene.placed_tags()]))
    assert found[0] == found[1]
    assert found[0][1]
