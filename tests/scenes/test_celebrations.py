"""Celebrations: what they show and sound, and that they never get in a player's way."""

import math
from concurrent.futures import Future
from itertools import pairwise

import pygame
import pytest

from game.match import Match
from game.options import A4, Options
from game.players import Level, Player, Side
from game.vectors import mix
from scenes.base import celebrations
from scenes.render.characters import Mood
from scenes.render.slices import Workshop
from scenes.sound import Sound
from scenes.sound.files import LINES
from scenes.ui.widgets import Action, turn_of
from tests.games import polygon
from tests.scenes.positions import CUT, LINE, TRIANGLE, about_to_close, position
from tests.stage import FRAME, loaded_die

SIZES = "plain", "big", "huge"
SNIPS = Player("", computer=Level.HARD)
FREE = (8000, 1500), (8900, 1500)


def close(stage, size, **options):
    match, closing = about_to_close(size, **options)
    stage.open(match)
    stage.drag(*closing)
    assert match.scores[0] > match.scores[1]
    return match


def shown(stage):
    return [card.score for card in stage.scene.cards()]


@pytest.fixture
def heard(stage, monkeypatch):
    sounds = []
    monkeypatch.setattr(stage.context.speaker, "play", lambda sound, _: sounds.append(sound))
    return sounds


@pytest.fixture
def called(monkeypatch):
    """The pixel and the turn of each call-out."""
    made, real = [], celebrations.call_out

    def note(picture, at, turn, *rest, **options):
        made.append((picture, at, turn))
        return real(picture, at, turn, *rest, **options)

    monkeypatch.setattr(celebrations, "call_out", note)
    return made


def test_points_in_flight_keep_their_room_on_the_bars(stage):
    close(stage, "huge")
    rivals = set()
    while stage.table.effects:
        rivals.add(stage.scene.standings(stage.scene.cards())[1].scored)
        stage.step()
    assert len(rivals) == 1


@pytest.mark.parametrize(("size", "seconds"), [("plain", 0.65), ("big", 1.1), ("huge", 2.4)])
def test_each_size_has_its_length_and_the_card_counts_up_to_the_score(stage, size, seconds):
    match, counts = close(stage, size), []
    while stage.table.effects.showy:
        counts.append(shown(stage)[0])
        stage.step()
    assert len(counts) * FRAME == pytest.approx(seconds, abs=0.06)
    assert counts == sorted(counts)
    assert (counts[0], shown(stage)) == (0, match.scores)
    assert (len(set(counts)) > 5) == (size != "plain")


@pytest.mark.parametrize("size", SIZES)
def test_a_tap_only_skips_and_a_drag_draws(stage, size):
    match, closing = about_to_close(size)
    stage.open(match)
    match.lines_left += 1
    stage.drag(*closing)
    stage.wait(0.3, FRAME)
    stage.drag(*FREE)
    assert match.sheet.lines[-1].shape is None
    assert shown(stage) == match.scores

    match = close(stage, size)
    revision = match.revision
    stage.tap(stage.pixel(FREE[0]))
    assert not stage.table.effects
    assert (match.revision, shown(stage), stage.scene.aim) == (revision, match.scores, None)


@pytest.mark.parametrize("after", [0, 0.6, 1.75])
@pytest.mark.parametrize("size", ["big", "huge"])
def test_undo_at_any_moment_leaves_the_scores_right(stage, size, after):
    match = close(stage, size)
    stage.wait(after, FRAME)
    stage.tap(stage.place("undo"))
    for _ in range(30):
        assert shown(stage) == match.scores == [0, match.scores[1]]
        stage.step(dt=0.1)


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_frames_with_no_time_to_spare_put_off_the_ink_and_end_in_the_same_picture(
    launch, size, calm
):
    pictures = []
    for seconds in math.inf, 1e-9:
        stage = launch(drawing=True)
        stage.context.change(reduced_motion=calm)
        match, closing = about_to_close(size)
        stage.open(match)
        stage.hold(*closing)
        stage.settle()
        stage.context.deadline.seconds = seconds
        stage.up(stage.pixel(closing[-1]))
        assert bool(stage.context.deadline.owed) == (seconds < 1)
        assert shown(stage)[0] == (match.scores[0] if calm and seconds > 1 else 0)
        stage.wait(3)
        stage.settle()
        assert shown(stage) == match.scores
        stage.table.view.draw_sheet(picture := pygame.Surface(stage.surface.size))
        pictures.append(picture)
    # A tile that is inked in other portions has a slightly different grain.
    alike = pygame.mask.from_threshold(pictures[0], 0, (16, 16, 16), pictures[1])
    assert alike.count() == picture.width * picture.height


@pytest.mark.parametrize("backwards", [False, True])
def test_the_words_for_a_closing_line_leave_it_in_view(stage, backwards):
    match, closing = about_to_close("huge")
    stage.open(match)
    stage.hold(*(closing[::-1] if backwards else closing))
    stage.settle()
    (note,) = stage.scene.notes()
    along = (stage.scene.spot_of(mix(*closing, share / 10)) for share in range(11))
    assert not any(map(note.box.holds, along))


def test_undo_before_the_ink_has_begun_leaves_nothing_of_it(stage):
    stage.context.deadline.seconds = 1e-9
    match = close(stage, "huge")
    assert stage.context.deadline.owed
    stage.scene.act(Action("undo"))
    assert not stage.table.inking
    assert not stage.table.effects
    assert shown(stage) == match.scores == [0, match.scores[1]]


def brightness(stage):
    return pygame.transform.average_color(stage.surface)[1]


def test_the_lights_go_down_and_up_once_and_leave_nothing_behind(launch):
    stage = launch()
    close(stage, "huge")
    levels = []
    while stage.table.effects:
        stage.step(dt=1 / 30)
        stage.app.redraw(stage.surface)
        levels.append(brightness(stage))
    assert min(levels) < 0.7 * levels[0]
    assert max(abs(a - b) for a, b in pairwise(levels)) < 0.1 * levels[0]
    assert sum((a < 0.8 * levels[0]) != (b < 0.8 * levels[0]) for a, b in pairwise(levels)) == 2
    bit_by_bit = pygame.image.tobytes(stage.surface, "RGB")
    stage.app.draw(stage.surface)
    assert bit_by_bit == pygame.image.tobytes(stage.surface, "RGB")


def test_reduced_motion_keeps_the_words_and_nothing_moves(launch, called):
    stage = launch(reduced_motion=True)
    match = close(stage, "huge")
    assert (shown(stage), len(called), stage.table.effects.dim) == (match.scores, 3, False)
    pictures = []
    for seconds in 0.3, 0.5, 2:
        stage.wait(seconds)
        pictures.append(pygame.image.tobytes(stage.picture().subsurface(stage.camera.rect), "RGB"))
    assert pictures[0] == pictures[1] != pictures[2]


@pytest.mark.parametrize("side", list(Side))
def test_call_outs_face_the_mover_and_lie_over_the_sheet_apart(launch, called, side):
    stage = launch((800, 600), table_mode=True)
    close(stage, "huge", players=(Player("W" * 24, side=side), "Bob"))
    assert [turn for *_, turn in called] == [turn_of(side)] * 3
    boxes = []
    for picture, at, turn in called:
        turned = pygame.transform.rotate(picture(), -90 * turn)
        boxes.append(turned.get_bounding_rect(200).move_to(center=at))
    window = stage.table.frame.window.pixels(stage.context.screen.unit)
    assert all(window.inflate(8, 8).contains(box) for box in boxes)
    assert all(len(box.scale_by(0.8).collidelistall(boxes)) == 1 for box in boxes)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_call_outs_keep_off_the_screens_edge_in_every_language(launch, called, language):
    stage = launch(language=language)
    close(stage, "huge")
    edge = (300, 2000), (1300, 2000)
    stage.open(position([edge], rolled=2))
    stage.table.celebrate(stage.table.director.draw(((500, 1500), (500, 2500))))
    assert len(called) == 4
    for picture, at, _turn in called:
        letters = picture().get_bounding_rect(128).move(picture().get_rect(center=at).topleft)
        assert stage.surface.get_rect().inflate(-8, 0).contains(letters)


@pytest.mark.parametrize("way", [-1, 1])
def test_a_huge_rings_words_lie_on_the_far_side_from_the_pen(stage, called, way):
    *sides, last = polygon((7400, 5200), 12, 1000, way * math.pi / 2)
    match = Match(["Red", "Blue"], Options(A4, 0, "land"))
    for strokes in sides[:6], [], sides[6:], []:
        match.roll(6)
        match.draw(*strokes)
        match.end_turn()
    match.roll(1)
    stage.open(match)
    stage.drag(*last)
    (_, number, _), (_, words, _) = called
    assert (words[1] - number[1]) * way < 0


def test_a_cut_and_the_last_round_are_called_out_once(launch, called):
    stage = launch(die=loaded_die(1, 1))
    stage.open(position([LINE], rolled=3, rounds=2))
    stage.drag(*CUT)
    assert len(called) == 1
    assert not stage.table.effects.showy
    stage.drag(*CUT)
    assert len(called) == 1
    for _ in range(2):
        stage.press("end turn")
        stage.roll()
        assert len(called) == 2
        stage.drag(*((x + 900 * len(stage.match.turns), 4000) for x in (0, 600)))


def test_each_line_is_a_note_higher_and_a_cut_snips(stage, heard):
    stage.open(position([LINE], rolled=6))
    for stroke in *TRIANGLE[:2], CUT:
        stage.drag(*stroke)
        stage.wait(0.5)
    assert [each for each in heard if each in (*LINES, Sound.CUT)] == [*LINES[:2], LINES[3], "cut"]


@pytest.mark.parametrize(
    ("size", "chord"), [("plain", Sound.RING), ("big", Sound.BIG_RING), ("huge", Sound.HUGE_RING)]
)
def test_a_ring_has_the_chord_of_its_celebration(stage, heard, size, chord):
    close(stage, size)
    stage.wait(3)
    assert [each for each in heard if each.endswith("ring")] == [chord]


def test_six_dots_are_a_big_ring_where_dots_score(stage, heard):
    ring = [(line.a, line.b) for line in close(stage, "plain").sheet.lines if line.owner == 0]
    stage.open(position(rolled=6))
    stage.table.celebrate(stage.table.director.draw(*ring))
    stage.wait(1)
    assert Sound.BIG_RING in heard


def test_a_computer_thinks_gloats_and_its_huge_ring_is_skipped_by_one_tap(stage, monkeypatch):
    thought = Future()
    monkeypatch.setattr(stage.context, "think", lambda *_: thought)
    stage.open(position([LINE], rolled=2, players=("Ann", SNIPS)))
    assert stage.table.mood(1) is Mood.THINKING
    thought.set_result([CUT])
    stage.wait(1.2)
    assert stage.table.mood(1) is Mood.GLOATING
    assert "Just a little trim." in stage.words()

    (match, closing), thought = about_to_close("huge", (SNIPS, "Bob")), Future()
    thought.set_result([closing])
    stage.open(match)
    stage.wait(2.2)
    assert (stage.showing, stage.table.effects.showy) == ("ComputerTurn", True)
    stage.tap(stage.pixel(FREE[0]))
    stage.wait(0.3)
    assert (match.turn, shown(stage)) == (None, match.scores)


def test_a_character_gapes_at_a_huge_ring_and_speaks_once_it_is_over(stage):
    close(stage, "huge", players=("Ann", SNIPS))
    assert stage.table.mood(1) is Mood.GAPING
    said = []
    for _ in range(7):
        said.append("How did I miss that?" in stage.words())
        stage.wait(1)
    assert said == [False] * 3 + [True] * 3 + [False]


@pytest.mark.parametrize("calm", [False, True])
def test_blinking_wakes_a_waiting_screen_for_two_frames_each_time(launch, calm):
    stage = launch((800, 600), drawing=True, reduced_motion=calm)
    stage.open(position(rolled=3, players=("Ann", SNIPS, SNIPS)))
    stage.settle()
    stage.wait(2)
    moods = []
    for _ in range(15 * 60):
        if not stage.app.rests(FRAME):
            stage.app.step((), FRAME)
        if stage.app.needs_drawing:
            stage.app.draw(stage.surface)
            moods.append([stage.table.mood(seat) for seat in (1, 2)].count(Mood.BLINKING))
    assert moods == ([] if calm else [1, 0] * 4)


def test_a_workshop_works_ahead_and_a_job_that_is_needed_finishes_at_once():
    taken = []

    def steps(count):
        for step in range(count):
            taken.append(step)
            yield
        return count

    shop = Workshop()
    job = shop.order("picture", steps, 3)
    assert shop.work(0)
    assert (taken, shop.order("picture", steps, 3)) == ([0], job)
    assert (job(), job(), taken, shop.work(0)) == (3, 3, [0, 1, 2], False)
    assert shop.order("picture", steps, 1)() == 1


def test_a_huge_ring_finds_its_pictures_made_while_the_finger_was_on_its_way(stage, called):
    match, (start, end) = about_to_close("huge")
    stage.open(match)
    first, early, last = map(stage.pixel, (start, mix(start, end, 0.2), end))

    def come_to_rest():
        stage.wait(0.5)
        stage.picture()
        stage.step()
        while stage.scene.animating:
            stage.app.redraw(stage.surface)
            stage.step()

    come_to_rest()
    stage.down(first)
    stage.slide(first, early)
    come_to_rest()
    assert not stage.scene.aim.plan.shape
    stage.drawing = False
    stage.slide(early, last)
    stage.up(last)
    number, words, _ribbon = (picture for picture, *_ in called)
    assert number.done
    assert words.done
