"""Felt pens on paper must stay legible, and painting them in parts must change no pixel."""

import math
import random
from itertools import combinations

import numpy as np
import pygame
import pytest

from game.options import A4, A6, Options
from game.picture.felt import MOST_BOW, HandLine
from game.picture.figures import Count, Ground, Link, Spot, Worth, from_afar, live_ring, reach_of
from game.picture.illustrator import Illustrator
from game.picture.primitives import extent
from game.players import Ink, inks_of
from game.vectors import distance_to, polar
from scenes.render import marks
from scenes.render.brush import Brush
from scenes.render.camera import Camera
from scenes.render.canvas import Canvas
from scenes.render.damage import Repainter
from scenes.render.inked import prepared
from scenes.render.pencil import pencil_lines
from scenes.render.sheet_view import SheetView
from tests.fingers import circle
from tests.games import polygon, random_match
from tests.scenes.positions import CUT, LINE, position
from tests.waiting import LateWorker

SIZE = 1080, 764
"""A6 as a window of 1456 by 819 pixels shows it."""
RING = polygon((3700, 2600), 8, 1000)
CORNERS = tuple(start for start, _ in RING)


def view_of(*figures):
    view = SheetView(Brush(), Camera((0, 0, *SIZE), A6), 1)
    view.show(figures)
    grey(view)
    return view


def grey(view):
    surface = pygame.Surface(SIZE, depth=32)
    view.draw(surface)
    return pygame.surfarray.array3d(surface) @ np.array([0.299, 0.587, 0.114])


def patch(view, at, half):
    x, y = map(round, view.camera.to_screen(at))
    return grey(view)[x - half : x + half, y - half : y + half]


def play(view, seconds):
    for _ in range(round(seconds * 100)):
        view.update(0.01)
        view.sharpen()


def test_eight_players_dots_differ_in_shape_without_their_colours():
    places = (1000, 1000), (4321, 2345)
    views = {ink: view_of(*(Spot(at, ink) for at in places)) for ink in Ink}
    here, there = ({ink: patch(views[ink], at, 16) < 170 for ink in Ink} for at in places)
    for ink, shape in here.items():
        assert min(Ink, key=lambda other: (shape ^ there[other]).sum()) is ink
    for one, other in combinations(here.values(), 2):
        assert (one ^ other).sum() > 0.12 * (one | other).sum()


def test_eight_players_rings_differ_in_pattern_without_their_colours():
    def pattern(ink, shift):
        ring = tuple((x + shift, y + shift // 3) for x, y in CORNERS)
        levels = patch(view_of(Ground(ring, ink, live=True)), (3700 + shift, 2600), 64)
        assert levels.std() > 6
        window = np.outer(np.hanning(128), np.hanning(128))
        power = np.abs(np.fft.fft2((levels - levels.mean()) * window)) ** 2
        # Broad blotches are the hand's, and differ from one ring to the next.
        power[np.hypot(*np.meshgrid(*[np.fft.fftfreq(128)] * 2)) < 0.043] = 0
        return power.ravel() / np.linalg.norm(power)

    here, there = ({ink: pattern(ink, shift) for ink in Ink} for shift in (0, 777))
    for ink in Ink:
        assert here[ink] @ there[ink] > 0.7
    for one, other in combinations(Ink, 2):
        assert here[one] @ there[other] < 0.35, (one, other)


def test_a_line_ends_exactly_at_its_dots_and_never_strays_far():
    chance = random.Random(1)
    for _ in range(200):
        a = chance.randrange(60_000), chance.randrange(60_000)
        b = tuple(map(round, polar(a, chance.uniform(0, math.tau), 1200)))
        track = HandLine(a, b).track(20)
        assert {track[0], track[-1]} == {a, b}
        assert max(distance_to(point, a, b) for point in track) <= MOST_BOW + 1
        assert Link(a, b, Ink.RED).draw(1) == Link(b, a, Ink.RED).draw(1)


@pytest.mark.parametrize("weight", [1, 1.35])
def test_no_figure_is_drawn_beyond_its_reach(weight):
    match = random_match(3, 8, Options(A4, 6), 48)
    for figure in Illustrator(match.sheet, A4, inks_of(match.players), "dead").figures():
        left, top, right, bottom = reach_of(figure, weight)
        for drawing in figure.draw(weight), from_afar(figure, weight):
            edges = extent(drawing)
            assert min(edges[0] - left, edges[1] - top, right - edges[2], bottom - edges[3]) >= 0


@pytest.mark.parametrize("ink", Ink)
def test_a_beaten_line_has_wide_gaps_and_a_solid_one_none(ink):
    def inked(beaten):
        view = view_of(Link(*LINE, ink, beaten=beaten))
        return patch(view, (2500, 2000), 68).min(axis=1) < 170

    assert inked(beaten=False).all()
    dashes = inked(beaten=True)
    assert 0.4 < dashes.mean() < 0.7
    assert np.count_nonzero(dashes[1:] != dashes[:-1]) >= 8


def test_a_line_flows_in_120_ms():
    view = view_of()
    view.show([Link(*LINE, Ink.RED)], [LINE])
    play(view, 0.05)
    assert patch(view, (2200, 2000), 5).min() < 150 < patch(view, (2800, 2000), 5).min()
    play(view, 0.07)
    assert patch(view, (2950, 2000), 5).min() < 150


def test_a_rings_colour_sweeps_in_over_half_a_second():
    figures = live_ring(CORNERS, Ink.BLUE)
    view = view_of(*figures[1:-1])
    view.show(figures, RING[-1:])
    shares = []
    for seconds in 0.1, 0.27, 0.27:
        play(view, seconds)
        shares.append((patch(view, (3700, 2600), 110) < 225).mean())
    assert shares[0] == 0
    assert 0.3 < shares[1] < 0.7
    assert shares[2] > 0.9
    assert not view.flowing


@pytest.mark.parametrize("ink", Ink)
@pytest.mark.parametrize("closing", [0, 4])
def test_flowing_ink_repaints_all_that_it_uncovers_and_uncovers_nothing_early(
    monkeypatch, ink, closing
):
    figures = live_ring(CORNERS, ink)
    view, plain = view_of(*figures[1:-1]), view_of(*figures[1:-1])
    for each in view, plain:
        each.show(figures, [RING[closing]])
    monkeypatch.setattr(plain._reveal, "_drop", lambda passed: None)
    repainter, screen = Repainter(), pygame.Surface(SIZE, depth=32)
    whole = screen.copy()
    while view.flowing:
        for each in view, plain:
            each.update(0.05)
            each.sharpen()
        repainter.paint(screen, view.draw)
        plain.draw(whole)
        assert screen.get_buffer().raw == whole.get_buffer().raw


def test_a_cut_line_snaps_from_the_crossing_outwards():
    view = view_of(Link(*LINE, Ink.RED))
    view.show([Link(*LINE, Ink.RED, beaten=True), Link(*CUT, Ink.BLUE, 2)], [CUT])

    def is_broken(x):
        return (patch(view, (x, 2000), 14).min(axis=1) > 200).any()

    play(view, 0.04)
    assert not is_broken(2150)
    play(view, 0.28)
    assert is_broken(2150)
    assert is_broken(2850)


def test_labels_turn_to_face_the_mover_and_the_ink_stays():
    at = 3700, 2600
    view = view_of(Worth(at, Ink.RED, "14"), Count((1000, 1000), Ink.BLUE, "2 : 1"))
    view.facing = 0
    upright = [patch(view, each, 40) < 170 for each in (at, (1000, 1000))]
    view.facing = 1
    for before, each in zip(upright, (at, (1000, 1000)), strict=True):
        turned = patch(view, each, 40) < 170
        assert (turned ^ np.rot90(before)).sum() < (turned ^ before).sum() / 2
    assert view.sharp


def test_a_tile_that_is_drawn_over_many_frames_looks_the_same():
    match = random_match(3, 8, Options(A6, 6), 48)
    figures = Illustrator(match.sheet, A6, inks_of(match.players), "dead").figures()
    inked, camera = [prepared(each, 1) for each in figures], Camera((0, 0, 600, 424), A6).fitted()
    at_once, slowly, calls = Canvas(camera), Canvas(camera), 0
    at_once.refresh(Brush(), inked, (0, 0), math.inf)
    while slowly.stale:
        slowly.refresh(Brush(), inked, (0, 0), 4)
        calls += 1
    assert calls > 150
    pixels = (pygame.surfarray.array3d(each.surface).astype(int) for each in (at_once, slowly))
    # The grain lets a little of one layer show through the next.
    difference = np.abs(np.subtract(*pixels))
    assert difference.max() < 40
    assert difference.mean() < 0.4


def test_a_tile_that_changes_while_a_worker_has_it_is_drawn_again():
    camera, brush = Camera((0, 0, 600, 424), A6).fitted(), Brush()
    old, new = ([prepared(Link(*stroke, Ink.RED), 1)] for stroke in (LINE, CUT))
    late, at_once, brush.worker = Canvas(camera), Canvas(camera), LateWorker()
    late.refresh(brush, old, (0, 0), 1000)
    assert late.stale
    assert brush.worker.waiting
    late.spoil(each.box for each in (*old, *new))
    while late.stale:
        brush.worker.catch_up()
        late.refresh(brush, new, (0, 0), 1000)
    at_once.refresh(Brush(), new, (0, 0), math.inf)
    assert late.surface.get_buffer().raw == at_once.surface.get_buffer().raw


def test_a_change_in_steps_gives_way_to_a_later_one():
    view = view_of()
    steps = view.showing([[Spot((1000, 1000), Ink.RED)], []])
    next(steps)
    view.show([Spot((3000, 3000), Ink.RED)])
    list(steps)
    view.sharpen()
    assert patch(view, (3000, 3000), 3).max() < 150 < patch(view, (1000, 1000), 3).min()


def test_pencil_that_stands_still_is_made_once_and_repaints_nothing(monkeypatch):
    view, surface, repainter = view_of(), pygame.Surface(SIZE, depth=32), Repainter()

    def draw(screen):
        view.draw(screen)
        pencil_lines(screen, view, CORNERS)

    repainter.paint(surface, draw)
    monkeypatch.delattr(marks, "stroked")
    assert repainter.paint(surface, draw) == []


def test_repainting_what_changed_shows_all_of_a_drag_its_ink_and_a_zoom(stage):
    stage.drawing = False
    stage.open(position([LINE], rolled=6))
    view, step = stage.table.view, stage.step
    patched, whole = (pygame.Surface(stage.surface.size, depth=32) for _ in range(2))
    repainter, frames = Repainter(), []

    def checked(*events, dt=1 / 60):
        step(*events, dt=dt)

        def draw(recorder):
            stage.scene.draw_under(recorder)
            Repainter().paint(whole, lambda other: other.calls.extend(recorder.calls))

        repainter.paint(patched, draw)
        assert patched.get_buffer().raw == whole.get_buffer().raw
        frames.append(view.flowing)

    stage.step = checked
    stage.drag(*CUT)
    stage.wait(0.6, 0.03)
    stage.drag(*circle((5200, 3200), 650))
    stage.wait(1, 0.05)
    stage.scene.zoom_in((2500, 2000), view.camera.rect.center)
    stage.wait(1.5, 0.05)
    assert len(stage.match.sheet.shapes) == 1
    assert sum(frames) > 15
    assert view.camera.zoomed
