"""From the menu to the rematch, by finger and by mouse."""

from dataclasses import replace

import pygame
import pytest

from game.director import Director
from game.geometry import edges
from game.kinds import Exit, GameKind
from game.options import A4, A5, A6, DiceRule, Options, ScoringRule
from game.settings import HouseRules, Setup
from game.storage.loading import open_match
from game.vectors import mix
from scenes.base.routes import ToTable
from scenes.base.start_game import resume
from scenes.base.table import Table
from tests.fingers import circle
from tests.games import new_match
from tests.scenes.positions import CUT, LINE, TRIANGLE, lies_along, position
from tests.stage import loaded_die


def rounds(count):
    return Setup(house=HouseRules(rounds=count))


def watch(stage, until):
    """All that is said while waiting for a scene."""
    said = set()
    for _ in range(200):
        if stage.showing == until:
            return " | ".join(said)
        said.add(stage.words())
        stage.wait(0.1)
    raise AssertionError(f"{until} never came")


def end_turn(stage):
    stage.wait(2)
    stage.press("end turn")
    if stage.showing == "Question":
        stage.press("yes")


def a_line_is_cut_and_won_back(stage, match):
    assert "Blue's turn" in stage.words()
    stage.roll()
    stage.drag(*LINE)
    (blue,) = match.sheet.lines
    assert lies_along(blue, LINE)
    assert stage.showing == "Drawing", "a turn never ends by itself"
    end_turn(stage)

    stage.roll()
    stage.hold(*CUT)
    assert "Cuts Blue, 2 : 1" in stage.words()
    stage.up(stage.pixel(CUT[1]))
    assert not blue.superior
    end_turn(stage)

    stage.roll()
    assert "Win back: 2" in stage.words()
    stage.tap(stage.pixel(mix(blue.a, blue.b, 0.5)))
    assert (blue.strength, blue.superior, match.lines_left) == (3, True, 0)
    end_turn(stage)


def each_closes_a_ring(stage, match):
    stage.roll()
    stage.hold(*circle((5500, 1300), 560))
    assert "Closes a ring: +3" in stage.words()
    stage.up(stage.pixel((6060, 1300)))
    assert match.scores == [3, 0]
    stage.press("undo")
    assert (match.scores, match.lines_left) == ([0, 0], 3)
    stage.press("redo")
    assert match.scores == [3, 0]
    end_turn(stage)

    stage.roll()
    for stroke in edges([(5000, 3500), (6000, 3500), (5500, 4400)]):
        stage.drag(*stroke)
    assert match.scores == [3, 3]
    end_turn(stage)


def a_ring_closes_dead_in_the_last_round(stage, match):
    stage.roll()
    red = match.sheet.lines[1]
    stage.drag(red.b, (3450, 2550))
    stage.drag(red.a, (3450, 1450))
    assert "Last round" not in stage.words()
    end_turn(stage)

    assert "Last round" in stage.words()
    stage.roll()
    end_turn(stage)
    stage.roll()
    ends = [line.b for line in match.sheet.lines[-2:]]
    stage.hold(*ends)
    assert "would close dead" in stage.words()
    stage.up(stage.pixel(ends[1]))
    end_turn(stage)


def test_a_whole_game_by_finger(launch):
    roll_off, turns = (4, 4, 2, 5), (1, 2, 2, 3, 3, 2, 3, 1)
    stage = launch(die=loaded_die(*roll_off, *turns), setup=rounds(4))
    stage.press_each("house rules", "play", "roll")
    said = watch(stage, until="DiceRoll")
    assert "A tie!" in said
    assert "Blue starts!" in said

    match = stage.match
    a_line_is_cut_and_won_back(stage, match)
    each_closes_a_ring(stage, match)
    a_ring_closes_dead_in_the_last_round(stage, match)

    stage.wait(8)
    assert "Red and Blue share the win!" in stage.words()
    stage.press("sheet")
    assert "Cut by Blue, 3 : 2" in stage.words()
    stage.press("podium")
    (finished,) = stage.past_games()
    assert [turn.strokes for turn in open_match(finished).turns] == [
        turn.strokes for turn in match.turns
    ]
    assert not (stage.store.folder / "current.json").exists()

    stage.press("rematch")
    assert stage.showing == "RollOffScene"
    assert (stage.saved()["turns"], stage.saved()["rules"]["rounds"]) == ([], 4)
    assert stage.past_games() == [finished]


def test_a_whole_game_by_mouse(launch):
    stage = launch(die=loaded_die(6, 1, 3, 1), setup=rounds(1), drawing=True)
    for name in "house rules", "play", "roll":
        stage.mouse(stage.place(name))
    for strokes in TRIANGLE, [LINE]:
        stage.until("DiceRoll")
        stage.mouse(stage.place("roll"))
        stage.until("Drawing")
        for stroke in strokes:
            stage.mouse(*map(stage.pixel, stroke))
        stage.mouse(stage.place("end turn"))
    assert "Finish the game?" in stage.words()
    stage.mouse(stage.place("yes"))
    stage.mouse(stage.place("skip"))
    assert stage.match.scores == [3, 0]
    assert "Red wins!" in stage.words()


def test_a_beaten_line_is_won_back_by_its_tag(stage):
    stage.open(position([LINE], [CUT], rolled=2))
    (tag,) = (each for each in stage.scene.placed_tags() if each.tag.words == "Win back: 2")
    x, y, width, height = tag.box
    stage.tap(stage.context.screen.pixel((x + width * 0.9, y + height * 0.1)))
    assert [line.strength for line in stage.match.sheet.lines] == [3, 2]


def test_a_refusal_is_put_in_plain_words_and_draws_nothing(stage):
    stage.open(position(TRIANGLE, rolled=3))
    stage.drag((5500, 1300), (5500, 300))
    assert "A closed ring takes no more lines" in stage.words()
    assert stage.match.lines_left == 3


def test_ending_a_turn_with_lines_left_asks_once(stage):
    stage.open(position(rolled=3))
    stage.press("end turn")
    assert "3 lines left" in stage.words()
    stage.press_each("no", "end turn")
    assert (stage.showing, stage.match.seat) == ("DiceRoll", 1)


def test_ending_the_game_asks_first(stage):
    stage.open(position(TRIANGLE, rolled=3))
    stage.press_each("pause", "end", "no")
    assert not stage.match.over
    stage.press_each("end", "yes", "skip")
    assert "Ann wins!" in stage.words()


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_full_sheet_offers_to_finish(launch, answer):
    stage = launch(drawing=True)
    corners = [(250, 250), (1080, 250), (1920, 250), (2750, 250), (2750, 1080), (2750, 1920)]
    ring = list(edges([*corners, *((3000 - x, 3000 - y) for x, y in corners)]))
    stage.open(position(ring[:6], [], ring[6:], rolled=4, sheet=(3000, 3000), rounds=0))
    stage.until("Question")
    assert "The sheet is full" in stage.words()
    stage.press("yes")
    assert not stage.match.over, "that finger was already on its way to the sheet"
    stage.press(answer)
    stage.wait(3)
    assert stage.showing == {"yes": "Scoring", "no": "Drawing"}[answer]


def test_a_sheet_with_room_offers_nothing(launch):
    stage = launch(drawing=True)
    stage.open(position(TRIANGLE, rolled=4))
    stage.wait(5)
    assert stage.showing == "Drawing"


@pytest.mark.parametrize(
    ("button", "rule"),
    [
        (("sheet", A4), {"sheet": A4}),
        (("width", 8000), {"sheet": (8000, A6[1])}),
        (("height", 5000), {"sheet": (A6[0], 5000)}),
        (("rounds", 11), {"rounds": 11}),
        (("scoring", ScoringRule.CAPTURES), {"scoring": ScoringRule.CAPTURES}),
        (("scoring", ScoringRule.LAND), {"scoring": ScoringRule.LAND}),
        (("dice", DiceRule.SHARED), {"dice": DiceRule.SHARED}),
        (("ties", True), {"ties": True}),
    ],
)
def test_a_house_rule_reaches_the_record(stage, button, rule):
    stage.press("house rules")
    stage.press(*button)
    stage.press("play")
    assert Options(**stage.saved()["rules"]) == replace(Options(A6), **rule)


def test_no_round_limit_comes_after_the_longest_game(launch):
    stage = launch(setup=rounds(999))
    stage.press("house rules")
    stage.press("rounds", 1000)
    stage.press("play")
    assert stage.saved()["rules"]["rounds"] == 0


@pytest.mark.parametrize(
    ("mode", "players", "options"),
    [
        ("quick", 8, Options(A5, 6)),
        ("original", 2, Options(A4, 0)),
        ("land", 3, Options(A4, 8, ScoringRule.LAND)),
    ],
)
def test_a_mode_suits_the_number_of_players(stage, mode, players, options):
    stage.press_each(*["add"] * (players - 2))
    stage.press("play", mode)
    assert Options(**stage.saved()["rules"]) == options
    assert len(stage.saved()["players"]) == players


def test_shared_dice_give_everyone_the_first_roll(launch):
    stage = launch(die=loaded_die(2, 5))
    stage.open(position(dice=DiceRule.SHARED))
    for _ in range(2):
        stage.roll()
        end_turn(stage)
    assert [turn["roll"] for turn in stage.saved()["turns"]] == [2, 2]


@pytest.mark.parametrize("size", [(800, 600), (800, 1280), (3840, 2160)])
def test_play_goes_on_after_a_resize(stage, size):
    stage.open(position([LINE], rolled=2))
    stage.resize(size)
    assert stage.picture().get_rect().contains(stage.camera.paper)
    stage.drag(*CUT)
    stage.press("end turn")
    assert lies_along(stage.match.sheet.lines[1], CUT)
    assert stage.showing == "DiceRoll"


def test_a_touch_that_is_echoed_as_a_click_counts_once(stage):
    stage.open(position([LINE], [], rolled=3))
    at = stage.pixel((2500, 2000))
    stage.tap(at)
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        stage.step(pygame.Event(kind, pos=at, button=1, touch=True))
    assert stage.match.lines_left == 2


def test_a_hand_that_rested_on_the_sheet_does_not_roll(stage):
    stage.open(position([LINE]))
    stage.down((300, 300))
    stage.wait(2)
    stage.up((303, 302))
    assert stage.match.turn is None


def test_a_rematch_asks_before_it_displaces_another_game(stage):
    stage.open(position([LINE]))
    stage.app.manager.go(resume(stage.context, position([LINE], [], rounds=1), is_saved=True))
    stage.wait(0.6)
    stage.press("rematch")
    assert "Start a new game?" in stage.words()
    stage.press("no")
    assert stage.store.load_game().options.rounds == 10


def test_the_final_scores_lead_where_the_kind_of_game_says(stage):
    match = new_match()
    match.stop()
    director = Director(match, stage.context.die, kind=GameKind((Exit.REVIEW, Exit.MENU)))
    stage.app.manager.go(ToTable(Table(stage.context, director), counted=True))
    buttons = [target.button for target in stage.app.manager.targets()]
    assert [button.action.name for button in buttons] == ["review", "menu", "sheet"]
    assert buttons[0].default
    stage.press("menu")
    assert stage.showing == "Menu"
