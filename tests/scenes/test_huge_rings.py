"""The ground of huge and nested rings is painted with economy, and must look no different."""

import numpy as np
import pygame
import pytest

from game.match import Match
from game.options import ScoringRule
from game.picture.figures import Ground
from game.picture.illustrator import Illustrator
from game.players import inks_of
from scenes.render import canvas
from scenes.render.brush import Brush, rasterise
from scenes.render.camera import Camera
from scenes.render.canvas import Canvas
from scenes.render.inked import Pending, prepared
from tests import awkward


@pytest.mark.parametrize(("kind", "lines"), [(awkward.long_ring, 300), (awkward.nested_hooks, 450)])
def test_patches_and_holes_look_like_whole_grounds_and_take_less_markup(kind, lines, monkeypatch):
    match = Match.replay(awkward.awkward_record(kind, lines, ScoringRule.DOTS))
    sheet, inks = match.sheet, inks_of(match.players)
    figures = Illustrator(sheet, match.options.sheet, inks, "dead").figures()
    plain = [Ground(shape.ring, inks[shape.owner], live=True) for shape in sheet.shapes[::-1]]
    camera = Camera((0, 0, 600, 600), match.options.sheet).fitted()
    camera = camera.looking(0.035, sheet.shapes[0].ring[0], (300, 300))
    markups = []

    def counting(size, scale, origin, body):
        markups.append(len(body))
        return rasterise(size, scale, origin, body)

    def painted(inked):
        markups.clear()
        painting = Canvas(camera)
        painting.refresh(Brush(), inked, (0, 0), float("inf"))
        return pygame.surfarray.array3d(painting.surface).astype(int), sum(markups)

    monkeypatch.setattr(canvas, "rasterise", counting)
    pixels, markup = painted([prepared(each, 1) for each in figures])
    expected, whole = painted([Pending(each, 1) for each in plain + figures[len(plain) :]])
    assert markup < whole / 2
    # A hole moves the dashes of a dashed hatching along, so small squares are compared.
    difference = (pixels - expected).reshape(30, 20, 30, 20, 3).mean(axis=(1, 3))
    assert np.abs(difference).max() < 3
