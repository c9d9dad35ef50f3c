"""Tags: what they say, where they lie, and what a cut's caption adds."""

import math
from dataclasses import replace
from itertools import combinations, product

import pygame
import pytest

from game.match import Match
from game.options import A4, A5, Options
from game.picture.figures import DOT_RADIUS, Count, Tail
from game.picture.illustrator import Illustrator, crossing_of
from game.players import Ink, Player, Side
from scenes.ui.layout import box_at
from tests.games import across, polygon, random_match, triangle_across
from tests.scenes.positions import CUT, LINE, position
from tests.waiting import LateWorker

RING = polygon((5000, 3700), 8, 1190)


def said(stage):
    return [f"{each.tag.words} {each.tag.value}".strip() for each in stage.scene.placed_tags()]


def threat(stage, rolled=6, **rules):
    """Bob is in turn, and Ann needs three more lines."""
    stage.open(position(RING[:5], rolled=rolled, sheet=A5, scoring="land", **rules))
    stage.settle()


def test_a_rivals_path_says_what_it_needs_and_pays(stage):
    threat(stage)
    assert said(stage) == ["needs 3 · +27"]
    assert "needs 3" in stage.words()


def test_with_a_worker_no_frame_searches_for_the_numbers(stage):
    worker = stage.context.stakes_worker = LateWorker()
    stage.open(position(RING[:5], rolled=6, sheet=A5, scoring="land"))
    stage.wait(3, 0.02)
    assert said(stage) == []
    worker.catch_up()
    stage.settle()
    assert said(stage) == ["needs 3 · +27"]


def test_no_frame_shows_the_numbers_of_an_earlier_sheet(stage):
    threat(stage)
    cut = across(*RING[1])
    stage.hold(*cut)
    stage.up(stage.pixel(cut[1]))
    for _frame in range(60):
        assert "needs 3 · +27" not in said(stage)
        stage.step()
    assert "needs 5 · +27" in said(stage)
    stage.tap(stage.place("undo"))
    assert "needs 5 · +27" not in said(stage)
    stage.settle()
    assert said(stage) == ["needs 3 · +27"]


def test_the_setting_turns_the_tags_off_but_not_win_back(stage):
    stage.open(position([LINE], [CUT], rolled=2))
    stage.settle()
    assert len(said(stage)) == 3
    stage.context.change(tags=False)
    stage.settle()
    assert said(stage) == ["Win back: 2"]


def test_a_closing_spot_shows_its_value(launch):
    stage = launch(reduced_motion=True)
    stage.open(position(RING[:5], [], rolled=3, sheet=A5, scoring="land"))
    stage.settle()
    spot = pygame.Rect(0, 0, 14, 10).move_to(center=stage.pixel(RING[5][1]))
    inked = []
    for tags in True, False:
        stage.context.change(tags=tags)
        grey = pygame.transform.grayscale(stage.picture().subsurface(spot).copy())
        inked.append(sum(level < 150 for level in pygame.image.tobytes(grey, "RGB")[::3]))
    assert inked[0] > inked[1] + 15


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({}, "Spoils a ring of +27  ·  They can win it back with a 2"),
        ({"rounds": 1}, "| They cannot win it back"),
    ],
)
def test_aiming_a_cut_says_what_it_spoils(stage, rules, words):
    threat(stage, **rules)
    stage.hold(*across(*RING[1]))
    assert stage.words().endswith(words)


def test_a_ring_across_a_line_says_that_it_cuts_for_good(stage):
    threat(stage)
    first, second, last = triangle_across(*RING[1])
    stage.table.director.draw(second)
    stage.open(stage.match)
    stage.settle()
    stage.hold(last[0], last[1], first[1])
    assert stage.scene.aim.plan.shape
    assert stage.words().endswith("Spoils a ring of +27  ·  Cut for good")


@pytest.mark.parametrize(("rounds", "words"), [(6, "win it back"), (12, "win it back next turn")])
def test_a_rival_who_holds_only_a_1_cannot_win_it_back(stage, rounds, words):
    match = Match(["Ann", "Bob"], Options(A5, rounds, "land", "even"))
    for turn, roll in enumerate([6, 1, 5, 2, 4, 3, 3, 4, 2]):
        match.roll(roll)
        match.draw(*RING[:5] * (turn == 0))
        match.end_turn()
    match.roll(5)
    stage.open(match)
    stage.settle()
    stage.hold(*across(*RING[1]))
    assert stage.words().endswith(f"They cannot {words}")


SETTINGS = {}, {"larger_text": True, "language": "de"}, {"table_mode": True}


@pytest.mark.parametrize(
    ("size", "settings"), [*product([(800, 600), (1280, 800), (800, 1280)], SETTINGS)], ids=str
)
def test_tags_cover_neither_a_dot_nor_each_other(launch, size, settings):
    stage, shown = launch(size, **settings), 0
    for seed, seats in enumerate([2, 4, 8, 8, 8]):
        played = random_match(seed, seats, Options(A4 if seats > 4 else A5, 0, "land"), 20 + seed)
        players = tuple(Player("", side=list(Side)[seat % 4]) for seat in range(seats))
        match = Match.replay(replace(played.record(), players=players))
        match.roll(4)
        stage.open(match)
        stage.settle()
        boxes = [tag.box for tag in stage.scene.placed_tags()]
        side = 2 * DOT_RADIUS * stage.table.view.weight * stage.camera.scale
        side /= stage.context.screen.unit
        dots = [box_at(stage.scene.spot_of(at), side, side) for at in match.sheet.dots]
        for one, other in *combinations(boxes, 2), *product(boxes, dots):
            assert not one.overlaps(other), seed
        wanted = {tag.name for tag in stage.table.stakes.tags()}
        assert wanted <= {placed.tag.name for placed in stage.scene.placed_tags()}, seed
        shown += len(wanted)
    assert shown > 20


def test_win_back_points_at_its_crossing(stage):
    seen = 0
    for seed in range(12):
        match = random_match(seed, 3, turns=15)
        match.roll(6)
        stage.open(match)
        stage.settle()
        for placed in stage.scene.placed_tags():
            if placed.tag.urgent:
                line = placed.tag.name
                crossings = [crossing_of(line, rival) for rival in line.crossings]
                assert placed.target in map(stage.scene.spot_of, crossings)
                seen += 1
    assert seen > 5


def test_each_count_has_a_tail_that_reaches_its_crossing():
    for seed in range(20):
        match = random_match(seed, 4, turns=30)
        figures = Illustrator(match.sheet, A5, tuple(Ink), "").figures()
        tails = {each.at: each for each in figures if isinstance(each, Tail)}
        counts = [each for each in figures if isinstance(each, Count)]
        crossings = [
            (crossing_of(line, rival), line.strength)
            for line in match.sheet.lines
            for rival in line.crossings
        ]
        assert counts
        for count in counts:
            crossing = tails[count.at].crossing
            here = {str(strength) for at, strength in crossings if math.dist(at, crossing) < 170}
            assert set(count.text.split(" : ")) <= here
            assert math.dist(count.at, crossing) <= 401
