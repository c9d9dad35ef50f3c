"""What a card shows of a past game. It is worked out in a thread or a process, not in a frame."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pygame

from game.choices import Choice, choice_of
from game.match import Match
from game.picture import svg
from game.picture.figures import LINE_WIDTH, Count, Tail, Worth, flatten
from game.picture.illustrator import Illustrator
from game.picture.primitives import Label, labels_of
from game.players import Player, inks_of
from game.record import Occasion
from game.storage.causes import cause_of
from game.storage.codec import loads
from game.storage.document import RecordError, read_bytes
from game.storage.loading import replay_record
from game.vectors import clamp
from scenes.render.brush import rasterise
from scenes.render.paper import paint_paper
from scenes.render.printing import Pixels
from scenes.render.theme import RULE

_HEAVIEST = 4
_LONGEST_NAME = 200
_THINNEST_LINE = 2.0
"""In pixels. Lines are thickened to reach this, by a factor of at most `_HEAVIEST`."""
_SMALLEST_LABEL = 7
"""In pixels. On a sheet with enough labels to slow a frame, all are smaller than this."""

Rooms = tuple[tuple[int, int], ...]
"""The width and height in pixels that a thumbnail may fill, indexed by the number of players."""


class _Result(NamedTuple):
    players: tuple[Player, ...]
    scores: list[int]
    winners: list[int]
    """Empty for an unfinished game."""
    thumbnail: Pixels
    labels: tuple[Label, ...]
    """The thumbnail's numbers. They are left for the main thread, which owns the fonts."""
    scale: float
    """The thumbnail's pixels for each sheet unit."""


class Summary(_Result):
    """What a card shows of a game that could be read.

    It was released as a tuple of six, so anything more is an attribute beside them.
    """

    choice: Choice | None = None
    """The game's mode, or its departure from one."""
    occasion = Occasion()
    blank = False
    """Whether nothing was drawn."""

    def without_pixels(self) -> "Summary":
        """The same, without the memory that the thumbnail takes."""
        light = self._replace(thumbnail=self.thumbnail._replace(data=b""))
        vars(light).update(vars(self))
        return light


class Damage(NamedTuple):
    """Why a game's file could not be read."""

    cause: str
    """Not yet translated, since it may come from another process and the language may change."""


def summarise(file: Path, rooms: Rooms) -> Iterator[Summary | Damage]:
    """Replay a file, and yield its one summary or, for a bad record, the damage.

    It is a generator because that is the form of a job for a thread or a process.
    """
    try:
        yield summary_of_content(read_bytes(file), rooms)
    except RecordError as error:
        yield Damage(cause_of(error))


def summary_of_content(content: bytes, rooms: Rooms) -> Summary | Damage:
    """The same from a file's content, for a worker that may not see the data folder."""
    try:
        match = replay_record(loads(content))
    except RecordError as error:
        return Damage(cause_of(error))
    return _summary(match, rooms[len(match.players)])


def _summary(match: Match, room: tuple[int, int]) -> Summary:
    sheet = match.options.sheet
    scale = min(room[0] / sheet[0], room[1] / sheet[1])
    size = max(1, round(sheet[0] * scale)), max(1, round(sheet[1] * scale))
    illustrator = Illustrator(match.sheet, sheet, inks_of(match.players), "")
    weight = clamp(_THINNEST_LINE / (LINE_WIDTH * scale), 1.4, _HEAVIEST)
    ink = flatten(
        (
            figure
            for figure in illustrator.figures()
            if not isinstance(figure, Count | Tail | Worth)
            or (isinstance(figure, Worth) and _is_legible(figure, weight, scale))
        ),
        weight,
        scale,
    )
    picture = pygame.Surface(size, depth=32)
    paint_paper(picture, picture.get_rect())
    pygame.draw.rect(picture, RULE, picture.get_rect(), max(1, room[0] // 300))
    picture.blit(rasterise(size, scale, (0, 0), svg.elements(ink)))
    players = tuple(replace(each, name=each.name[:_LONGEST_NAME]) for each in match.players)
    pixels = Pixels.of(picture)
    summary = Summary(players, match.scores, match.winners, pixels, labels_of(ink), scale)
    summary.choice = choice_of(match.options, len(players))
    summary.occasion, summary.blank = match.occasion, not match.sheet.lines
    return summary


def _is_legible(worth: Worth, weight: float, scale: float) -> bool:
    (label,) = labels_of(worth.draw(weight))
    return worth.live and label.size * scale >= _SMALLEST_LABEL


Glance = Summary  # The released name.
glance_at = summarise  # The released name.
