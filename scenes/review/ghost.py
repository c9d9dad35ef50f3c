"""The computer's better move, as ghost lines over the sheet on which it could have been drawn."""

import pygame

from game.geometry import edges
from game.picture.figures import Link, Spot, Worth
from game.picture.inks import PENS
from game.picture.primitives import Drawing, Style, segment
from game.review.misses import Miss
from scenes.table import Table


class Ghost:
    """Each mark is a small drawing of its own, so that a close zoom makes no huge picture."""

    def __init__(self, table: Table, miss: Miss) -> None:
        self._view = table.view
        ink, weight, outcomes = table.inks[miss.seat], table.view.weight, miss.better.outcomes
        rings = [each.shape for each in outcomes if each.shape and each.shape.live]
        lit = [*miss.better.strokes, *(edge for shape in rings for edge in edges(shape.ring))]
        glow = Style(PENS[ink].on_paper, 170 * weight, opacity=0.14)
        ends = dict.fromkeys(end for stroke in miss.better.strokes for end in stroke)
        self._marks: list[tuple[Drawing, float]] = [
            *(((segment(*edge, glow),), 1) for edge in {min(each, each[::-1]) for each in lit}),
            *((Link(*each.stroke, ink, each.strength).draw(weight), 0.5) for each in outcomes),
            *((Spot(end, ink, hollow=True).draw(weight), 1) for end in ends),
        ]
        for shape in rings:
            worth = Worth(table.illustrator.heart(shape), ink, f"+{shape.points}")
            self._marks.append((worth.draw(weight), 1))

    def draw(self, surface: pygame.Surface) -> None:
        for drawing, alpha in self._marks:
            self._view.paint(surface, drawing, alpha)
