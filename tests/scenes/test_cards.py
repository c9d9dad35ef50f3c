"""The panel's pictures: bars, crowns, characters, the shaded die, and tags that pop in."""

import math
from itertools import pairwise

import pygame
import pytest

from game.players import Ink, Level, Player
from scenes.base.cards import standings
from scenes.base.tags import Arrivals, PlacedTag, Tag
from scenes.render import props
from scenes.render.die import POSES, rolling_die, shaded_die
from scenes.ui.layout import Box
from scenes.ui.pages import POP_SECONDS, popping
from scenes.ui.widgets import Panel, Picture, Portrait
from tests.kiosk import with_a_triangle
from tests.scenes.positions import position


def shown(stage, kind):
    return [each for panel in stage.scene.panels() for each in panel.widgets if type(each) is kind]


@pytest.mark.parametrize(
    ("scores", "crowned"), [([0, 0], []), ([4, 4], []), ([3, 9], [1]), ([9, 2, 9], [0, 2])]
)
def test_whoever_leads_is_crowned_unless_all_are_level(scores, crowned):
    assert [seat for seat, each in enumerate(standings(scores)) if each.leads] == crowned


def test_the_bars_share_one_scale_that_has_room_for_the_stakes():
    first, second = standings([28, 14], [53, 0])
    assert first.scored == pytest.approx(2 * second.scored)
    assert first.at_stake / first.scored == pytest.approx(53 / 28)
    assert 0.6 < first.scored + first.at_stake < 1


def test_the_crown_lies_on_the_leaders_card(stage):
    stage.open(with_a_triangle("Ana", "Bo"))
    (crown,) = (each for each in shown(stage, Picture) if each.draw is props.crown)
    assert [crown.box.overlaps(card) for card in stage.table.card_boxes] == [True, False]


def test_a_computers_card_shows_its_character_in_its_ink(stage):
    stage.open(position(players=["Ann", Player("", Ink.TEAL, computer=Level.HARD)]))
    (portrait,) = shown(stage, Portrait)
    assert portrait[1:] == (Level.HARD, Ink.TEAL, stage.table.mood(1))
    assert "Snips · Hard" in stage.words()


def pips_on_top(picture):
    """The pips of the other faces are seen from the side, and so are much smaller."""
    ground = pygame.Surface(picture.size, depth=32)
    ground.fill("white")
    ground.blit(picture)
    spots = pygame.mask.from_threshold(ground, "black", (70, 70, 70)).connected_components()
    largest = max(each.count() for each in spots)
    return sum(each.count() > largest * 0.6 for each in spots)


@pytest.mark.parametrize("value", range(1, 7))
def test_a_die_rolls_onto_the_face_that_it_rests_on(value):
    assert pips_on_top(shaded_die((200, 200), value)) == value
    assert pips_on_top(rolling_die(value, 0)) == value
    assert pips_on_top(rolling_die(value, math.tau * (POSES // 2) / POSES)) == 7 - value


def test_a_pop_overshoots_once_and_ends_at_full_size():
    panel = Panel(Box(0, 0, 100, 40), ())
    sizes = [popping(panel, POP_SECONDS * step / 10).scale for step in range(11)]
    rising = [after > before for before, after in pairwise(sizes)]
    assert sizes[0] < 0.6
    assert max(sizes) > 1.05
    assert rising == sorted(rising, reverse=True)
    assert popping(panel, POP_SECONDS) == panel


def test_a_tag_pops_in_once_and_not_after_a_moment_away():
    arrivals, tag = Arrivals(), PlacedTag(Tag("a", Ink.RED, "", ()), Box(0, 0, 9, 9), None, 0)
    pops = []
    for now, there in (0, 1), (0.1, 1), (0.2, 1), (5, 0), (5.1, 1), (6, 0), (9, 1):
        arrivals.see([tag] * there, now)
        pops.append(arrivals.popping)
    assert pops == [True, True, False, False, False, False, True]


def test_a_used_face_has_no_stray_stroke_at_any_size():
    for side in range(30, 90):
        face = props.flat_face((side, side), 1, "#FF0000", "#FFFFFF")
        beside_the_pip = face.subsurface(side // 10, side // 4, side // 4, side // 2)
        assert len(set(pygame.image.tobytes(beside_the_pip, "RGB"))) == 1, side
