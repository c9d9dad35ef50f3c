"""The review, worked as a player would work it."""

import multiprocessing

import pygame
import pytest

from game.options import A5, Options
from game.picture.inks import PENS
from game.picture.primitives import Path
from game.players import Ink, Level, Player
from game.review.critic import miss_of
from game.review.misses import Deeds, Miss, Why
from game.storage.codec import dumps
from game.storage.loading import open_match
from scenes.base.routes import ToMenu, ToReview
from scenes.ui.widgets import Art
from tests.game.snapshot import snapshot
from tests.games import random_match
from tests.scenes.positions import CUT, ELSEWHERE, LINE, TRIANGLE, position
from tests.stage import FRAME
from tests.tours.review import review, wake
from tests.waiting import eventually


def short_game(**more):
    """Its steps: 1 and 2 are Ann's line, 3 and 4 Bob's cut, 5 to 8 her ring, and 9 his pass."""
    return position([LINE], [CUT], TRIANGLE, [], rounds=2, **more)


def long_game():
    """4,000 turns, in which two players outbid each other for one crossing."""
    return position(*[[LINE], [CUT]] * 2000, rounds=0)


def at(stage):
    stage.wait(0.3, FRAME)
    return stage.scene.timeline.at


def on_strip(stage, point):
    strip = stage.table.places.strip
    return stage.context.screen.pixel((strip.x + point[0], strip.y + point[1]))


def on_graph(stage, step):
    graph = stage.scene.strip.graph
    return on_strip(stage, (graph.x_of(step), graph.box.y + graph.box.h * 0.7))


def files(stage):
    stage.store.flush()
    return {file: file.read_bytes() for file in stage.store.folder.rglob("*.json")}


@pytest.fixture(scope="module")
def bobs_pass():
    return miss_of(position([LINE], [CUT], TRIANGLE, rolled=6, rounds=2), [])


def test_the_buttons_step_through_every_stroke_and_say_what_it_did(stage):
    review(stage, short_game())
    assert "Final scores | 3 | Winner | Ann" in stage.words()
    stage.press("first")
    said = []
    for _ in range(9):
        stage.press("step", 1)
        said.append(stage.scene.panels()[1].widgets[-1].text)
    assert said == [
        *("Ann rolls 6", "Ann draws a line", "Bob rolls 6", "Bob cuts Ann's path"),
        *("Ann rolls 6", "Ann draws a line", "Ann draws a line", "Ann closes a ring: +3"),
        "Bob rolls 6 and draws nothing",
    ]
    stage.press("step", -1)
    stage.press("step", -1)
    assert (at(stage), stage.match.scores, stage.table.withheld) == (7, [0, 0], [0, 0])


def test_the_sheet_follows_a_finger_or_the_mouse_along_the_graph(launch):
    stage = launch(drawing=True)
    review(stage, short_game())
    stage.down(on_graph(stage, 8))
    stage.slide(on_graph(stage, 8), on_graph(stage, 2))
    assert (at(stage), len(stage.match.sheet.lines)) == (2, 1)
    stage.slide(on_graph(stage, 2), (0, 0))
    stage.up((0, 0))
    assert at(stage) == 0
    stage.mouse(on_graph(stage, 1), on_graph(stage, 4))
    assert at(stage) == 4


def test_each_of_eight_lines_on_the_graph_carries_its_players_mark(launch):
    stage = launch((800, 600))
    review(stage, random_match(4, 8, turns=16))
    (art,) = (each for each in stage.scene.panels()[0].widgets if isinstance(each, Art))
    for ink in Ink:
        marks = [each for each in art.drawing if each.style.fill == PENS[ink].on_paper]
        corners = {len(each.parts[0]) if isinstance(each, Path) else 0 for each in marks}
        assert corners == {len(PENS[ink].outline)}


def test_a_hand_that_rests_on_the_graph_does_not_keep_a_finger_from_sliding(stage):
    review(stage, short_game())
    stage.down(on_graph(stage, 9), finger=2)
    stage.wait(1)
    stage.down(on_graph(stage, 6))
    stage.slide(on_graph(stage, 6), on_graph(stage, 3))
    assert at(stage) == 3


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_it_plays_through_and_then_sleeps(launch, reduced_motion):
    stage = launch(drawing=True, reduced_motion=reduced_motion)
    thinker = review(stage, short_game())
    thinker.work.set_result(None)
    stage.tap(stage.place("play"))
    seen = set()
    for _ in range(120):
        seen.add(stage.scene.timeline.at)
        stage.wait(0.1)
    assert seen == set(range(11))
    assert not stage.scene.animating
    assert not stage.scene.working


def test_keys_and_gamepads_step_play_and_reach_every_button(stage):
    review(stage, short_game())
    stage.key(pygame.K_z, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT)
    stage.pad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    assert at(stage) == 3
    stage.key(pygame.K_SPACE)
    assert stage.scene.reel.playing
    stage.pad(pygame.CONTROLLER_BUTTON_START)
    assert not stage.scene.reel.playing
    targets, focused = stage.app.manager.targets(), set()
    for _ in targets:
        stage.pad(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
        focused.add(stage.scene.controls.focused(targets))
    assert focused == set(targets)
    stage.key(pygame.K_ESCAPE)
    assert stage.showing == "Menu"


def test_a_long_game_is_read_over_several_frames_and_a_held_key_crosses_it(stage):
    review(stage, long_game())
    assert 0 < stage.scene.timeline.at < stage.scene.timeline.last
    stage.wait(2, FRAME)
    assert at(stage) == stage.scene.timeline.last == 8001
    stage.step(pygame.Event(pygame.KEYDOWN, key=pygame.K_LEFT, mod=0))
    stage.wait(12, 0.04)
    assert at(stage) == 0


def test_the_sheet_zooms_by_a_pinch_and_then_follows_the_game(stage):
    review(stage, short_game())
    x, y = stage.pixel(LINE[0])
    stage.down((x - 20, y))
    stage.down((x + 20, y), finger=2)
    stage.slide((x + 20, y), (x + 220, y), finger=2)
    stage.up((x - 20, y))
    stage.up((x + 220, y), finger=2)
    assert (stage.camera.zoomed, at(stage)) == (True, 10)
    assert not stage.camera.rect.collidepoint(stage.pixel(TRIANGLE[1][0]))
    stage.tap(on_graph(stage, 8))
    stage.wait(1)
    assert stage.camera.rect.collidepoint(stage.pixel(TRIANGLE[1][0]))


def test_a_zoomed_sheet_follows_one_finger_and_gives_way_to_a_ghost_that_is_too_large(stage):
    thinker = review(stage, short_game())
    stage.key(*[pygame.K_PLUS] * 6)
    before = stage.pixel(LINE[0])
    stage.down((400, 200))
    stage.slide((400, 200), (496, 200))
    stage.up((496, 200))
    assert stage.pixel(LINE[0]) == pytest.approx((before[0] + 96, before[1]), abs=1)
    far_apart = position([LINE], [CUT], TRIANGLE, rolled=6).draw(
        ELSEWHERE, ((300, 300), (1300, 300))
    )
    thinker.tell(Miss(3, 1, Deeds(), Deeds(far_apart), 2, Why.BUILDS, 0))
    stage.step()
    stage.press("key turn")
    stage.wait(1)
    assert not stage.camera.zoomed


def test_luck_stands_beside_skill_and_a_ring_or_a_cut_leads_to_its_stroke(stage):
    review(stage, short_game())
    stage.press("luck")
    assert "+5 | Rolled 12 | Expected 7 | ★ 0.25 | 3 ÷ 12 | 3 points" in stage.words()
    stage.press("cut")
    assert at(stage) == 4
    stage.press_each("luck", "ring")
    assert at(stage) == 8
    stage.press("last")
    stage.tap(stage.pixel((5500, 1300)))
    assert at(stage) == 8
    stage.press("luck")
    stage.key(pygame.K_ESCAPE)
    assert "Key turns" in stage.words()


def test_progress_shows_and_a_key_turn_opens_with_its_ghost_lines(launch, bobs_pass):
    stage = launch(drawing=True)
    thinker = review(stage, short_game())
    stage.wait(1)
    before = pygame.image.tobytes(stage.surface, "RGB")
    thinker.tell(None)
    stage.step()
    assert "Turn 2 of 4" in stage.words()
    assert pygame.image.tobytes(stage.surface, "RGB") != before
    for verdict in None, None, bobs_pass:
        thinker.tell(verdict)
    stage.step()
    stage.press("key turn")
    assert at(stage) == 9
    assert f"This scores {bobs_pass.better.points} points, not 0" in stage.words()
    (a, b), *_ = bobs_pass.better.strokes
    middle = stage.pixel(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))
    ghostly = stage.picture().get_at(middle)
    stage.press("swap")
    assert "Bob rolls 6 and draws nothing" in stage.words()
    assert stage.picture().get_at(middle).r > ghostly.r + 30


@pytest.mark.parametrize("how", ["number", "key"])
def test_a_key_turn_opens_from_its_number_on_the_graph_or_by_a_key(stage, bobs_pass, how):
    review(stage, short_game()).tell(bobs_pass)
    stage.press("first")
    if how == "key":
        stage.key(pygame.K_h)
    else:
        ((box, _),) = stage.scene.strip.flags()
        stage.tap(on_strip(stage, (box.x - 12, box.y + 20)))
    assert (at(stage), stage.table.ghost) == (9, bobs_pass)


@pytest.mark.parametrize(("checked", "words"), [(4, "Well played!"), (3, "could not check")])
def test_it_praises_a_game_only_once_every_turn_is_checked(stage, checked, words):
    thinker = review(stage, short_game())
    for _ in range(checked):
        thinker.tell(None)
    stage.step()
    assert "looking for better moves" in stage.words()
    thinker.work.set_result(None)
    stage.step()
    assert words in stage.words()


def test_the_search_runs_in_a_process_that_leaving_ends(stage):
    stage.app.manager.go(ToReview(long_game(), ToMenu()))
    wake(stage)
    eventually(lambda: stage.step() or stage.scene.reel.analysis.checked)
    assert multiprocessing.active_children()
    stage.press("leave")
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(
    "game",
    [
        position(),
        position(rolled=3),
        position([], [], rounds=0),
        random_match(4, 8, Options(A5, 2, "captures", "shared", ties=True)),
        random_match(4, 3, Options((3000, 60_000), 0, "land"), turns=5),
    ],
    ids=["no turns", "only a roll", "only passes", "eight players", "a narrow sheet"],
)
def test_looking_at_any_game_changes_neither_it_nor_any_file(launch, game):
    stage = launch((800, 600))
    stage.open(position([ELSEWHERE]))
    before = snapshot(game), files(stage)
    review(stage, game)
    for name in "first", "play", "play", "step", "luck", "close", "fit", "last":
        stage.press(name)
        stage.picture()
    stage.press("leave")
    assert (snapshot(game), files(stage)) == before


def test_play_from_here_starts_a_new_game_and_leaves_the_original_whole(stage):
    game, file = short_game(), stage.store.folder / "games" / "original.json"
    file.parent.mkdir(parents=True)
    file.write_text(dumps(game.record()))
    review(stage, game)
    original = file.read_bytes()
    assert not stage.target("branch").button.enabled
    stage.tap(on_graph(stage, 3))
    stage.press("branch")
    assert (stage.showing, stage.match.seat, stage.match.lines_left) == ("Drawing", 1, 6)
    stage.drag(*ELSEWHERE)
    assert [len(turn["strokes"]) for turn in stage.saved()["turns"]] == [1, 1]
    assert (game.record(), file.read_bytes()) == (short_game().record(), original)
    assert stage.past_games() == [file]


def test_play_from_here_asks_before_it_displaces_a_game_and_keeps_that_one(stage):
    stage.open(unfinished := position([ELSEWHERE], TRIANGLE))
    before = files(stage)
    review(stage, unfinished)
    stage.press_each("first", "branch", "no")
    assert (stage.showing, files(stage)) == ("Review", before)
    stage.press_each("branch", "yes")
    assert (stage.showing, stage.saved()["turns"]) == ("DiceRoll", [])
    (kept,) = stage.past_games()
    assert open_match(kept).record() == position([ELSEWHERE], TRIANGLE).record()


def test_a_computer_whose_turn_it_is_plays_on_from_here(stage):
    game = short_game(players=["Ann", Player("Bob", computer=Level.EASY)])
    stage.app.manager.go(ToReview(game, ToMenu()))
    wake(stage)
    stage.tap(on_graph(stage, 3))
    stage.press("branch")
    stage.wait_for_thought()
    stage.until("DiceRoll")
    assert stage.match.turns[1].strokes


def test_save_picture_is_of_the_whole_game_whichever_step_is_in_view(stage):
    review(stage, game := short_game())
    stage.press_each("first", "picture")
    assert stage.scene.route.match is game
