"""The way in to the computer player: the strokes that it would draw on the open turn."""

import random
from dataclasses import replace

import numpy as np

from game.computer.fences.evaluation import can_be_fenced
from game.computer.fences.turn import FenceSearch
from game.computer.levels import ADVISER, STYLES, PlayStyle
from game.computer.search import Search
from game.geometry import Stroke
from game.match import Match
from game.players import Level


def choose(match: Match, level: Level, seed: int = 0) -> list[Stroke]:
    """The strokes for the rest of the open turn, in drawing order. The caller draws them.

    Empty for a pass, or when no lines are left. The match is pencilled on during the call, and left
    as it was found. The same seed and position give the same strokes.
    """
    return choose_in_style(match, STYLES[level], seed)


def advise(match: Match, seed: int = 0) -> list[Stroke]:
    """As `choose`, for a hint: master's turn, except that it starts no fence or dashed ring."""
    return choose_in_style(match, ADVISER, seed)


def choose_in_style(match: Match, style: PlayStyle, seed: int = 0) -> list[Stroke]:
    """As `choose`, for any `PlayStyle` rather than a level's."""
    if not match.lines_left or _wins_by_passing(match):
        return []
    planner = FenceSearch if style.sees_fences and can_be_fenced(match) else Search
    chance = chance_for(match, seed)
    strokes = planner(match, style, chance).best_turn()
    if not strokes and style.looks_again:
        strokes = Search(match, _thorough(style), chance).best_turn()
    return list(strokes)


def chance_for(match: Match, seed: int) -> np.random.Generator:
    """Random numbers that differ from turn to turn, for a seed of any size or sign."""
    return np.random.default_rng(random.Random(f"{seed} {len(match.turns)}").getrandbits(64))


def _thorough(style: PlayStyle) -> PlayStyle:
    """The style, seeking as hard as master does. It still builds no larger and sees no further."""
    return replace(
        style,
        carelessness=0,
        tries=ADVISER.tries,
        variety=ADVISER.variety,
        choices=ADVISER.choices,
        squeezes=ADVISER.squeezes,
        joins=ADVISER.joins,
    )


def _wins_by_passing(match: Match) -> bool:
    """With no round limit, the last player of a round in which nobody drew can end the game."""
    scores = match.scores
    own = scores.pop(match.seat)
    return not match.options.rounds and match.last_turn and own > max(scores)
