"""From all the finds to the shipped puzzles: varied, graded, and in the order of the calendar."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple

from build_spec.puzzles.finds import Find
from game.geometry import Point, encloses
from game.match import Match
from game.open_paths import open_paths
from game.players import Ink, Level, Player
from game.puzzles.gestures import gestures_for
from game.puzzles.library import WEEK, difficulty_on
from game.puzzles.puzzle import Puzzle, Theme

_OF_ONE_GAME = 2
_LEAST_STROKES = 8
_RIVAL_INKS = Ink.BLUE, Ink.PURPLE, Ink.TEAL, Ink.BLUE, Ink.GREEN, Ink.BLACK
_SHARES = {Theme.WIN_BACK: 3, Theme.JOIN: 3, Theme.CUT_AND_SCORE: 3, Theme.SHORT_CUT: 1}
"""How many picks a theme has in each round, where that is not 2."""
_TO_SEE = {
    Theme.WIN_BACK: 0,
    Theme.TWO_RINGS: 0.5,
    Theme.JOIN: 1,
    Theme.LAST_TURN: 1,
    Theme.ROUND_A_SHAPE: 1.5,
    Theme.SHORT_CUT: 2,
    Theme.BREAK_THROUGH: 2.5,
    Theme.CUT_FOR_GOOD: 2.5,
    Theme.CUT_AND_SCORE: 3,
}
"""A guess at how hard each idea is to see, in the units of `_Candidate.hardness`."""


class _Candidate(NamedTuple):
    game: int
    find: Find
    appeal: float
    hardness: float
    likeness: Hashable
    """Equal for puzzles that would feel alike."""

    @property
    def subject(self) -> frozenset[Point]:
        """The dots that it is about. Another puzzle of its game must be about others."""
        marked = (end for line in self.find.puzzle.goal.cut for end in line)
        return self.find.answer.inked.union(marked)


def select(finds_by_game: list[list[Find]], weeks: int) -> list[Puzzle]:
    """Seven puzzles for each week, Monday's the easiest, numbered in that order.

    Raises `ValueError` if the finds are too few.
    """
    pool = [
        _rated(game, find)
        for game, finds in enumerate(finds_by_game)
        for find in finds
        if _is_fit(find)
    ]
    chosen = sorted(_varied(pool, WEEK * weeks), key=lambda each: each.hardness)
    by_weekday = [_shuffled(chosen[day * weeks : (day + 1) * weeks], day) for day in range(WEEK)]
    in_order = (each.find.puzzle for week in zip(*by_weekday, strict=True) for each in week)
    graded = zip(in_order, cycle(map(difficulty_on, range(WEEK))))
    return [_dressed(puzzle, number, grade) for number, (puzzle, grade) in enumerate(graded, 1)]


def _is_fit(find: Find) -> bool:
    puzzle = find.puzzle
    return _is_in_full_swing(puzzle) and (puzzle.theme is not Theme.ROUND_A_SHAPE or _detours(find))


def _detours(find: Find) -> bool:
    """Whether a straight line across the gap would miss some of a shape that the ring takes in.

    If not, the path was round the shape already, and the shape is no part of the idea.
    """
    match = Match.replay(find.puzzle.record)
    ring = match.draw(*find.puzzle.solution)[-1].shape
    if ring is None:
        return False
    short_way = [at for at in ring.ring if at in find.answer.inked]
    inside = match.sheet.directly_inside(ring)
    return not all(encloses(short_way, at) for shape in inside for at in shape.ring)


def _is_in_full_swing(puzzle: Puzzle) -> bool:
    """Whether the sheet has enough on it to look like a game, and a last turn like a game's end."""
    strokes = sum(len(turn.strokes) for turn in puzzle.record.turns)
    return strokes >= _LEAST_STROKES * (2 if puzzle.theme is Theme.LAST_TURN else 1)


def _rated(game: int, find: Find) -> _Candidate:
    puzzle, answer = find.puzzle, find.answer
    match = Match.replay(puzzle.record)
    ink, touches = len(match.sheet.lines), len(gestures_for(match, puzzle.solution))
    decoys = sum(answer.inked.isdisjoint(path.dots) for path in open_paths(match.sheet, match.seat))
    margin = 1 - (find.runner_up + 2) / (answer.points + 2)
    appeal = (
        2 * margin + 0.4 * len(answer.ideas) + 0.2 * min(decoys, 2) + min(answer.points, 40) / 40
    )
    appeal += min(len(answer.inked), 4) / 4 + min(ink, 16) / 16 - max(0, ink - 44) / 20
    hardness = _TO_SEE[puzzle.theme or Theme.LAST_TURN] + 1.5 * max(0, len(answer.ideas) - 1)
    hardness += (
        0.5 * len(puzzle.solution) + 0.4 * touches + 0.5 * min(decoys, 4) + ink / 25 - margin
    )
    likeness = puzzle.theme, answer.ideas, answer.cost, len(answer.inked) // 2, answer.points // 6
    return _Candidate(game, find, appeal, hardness, likeness)


def _varied(pool: list[_Candidate], count: int) -> Iterator[_Candidate]:
    """The themes pick in turn, each its most appealing find that is least like those picked."""
    alike, of_game = Counter[Hashable](), Counter[int]()
    picks = [theme for turn in range(3) for theme in Theme if turn < _SHARES.get(theme, 2)]
    for theme in cycle(picks):
        if not pool:
            raise ValueError(f"only {of_game.total()} of {count} puzzles were found")
        own = (each for each in pool if each.find.puzzle.theme is theme)
        if best := max(
            own,
            key=lambda each: each.appeal - alike[each.likeness] / 3 - 2 * of_game[each.game],
            default=None,
        ):
            yield best
            alike[best.likeness] += 1
            of_game[best.game] += 1
            full = of_game[best.game] == _OF_ONE_GAME
            pool = [
                each
                for each in pool
                if each.game != best.game or not (full or _overlap(each, best))
            ]
        if of_game.total() == count:
            return


def _overlap(one: _Candidate, other: _Candidate) -> bool:
    """Whether two finds of one game are about the same lines, or have nearly the same sheet."""
    apart = abs(len(one.find.puzzle.record.turns) - len(other.find.puzzle.record.turns))
    return apart < 3 or not one.subject.isdisjoint(other.subject)


def _shuffled(candidates: list[_Candidate], weekday: int) -> list[_Candidate]:
    """One weekday's puzzles, with each theme spread evenly through the weeks."""
    totals = Counter(each.find.puzzle.theme for each in candidates)
    seen = Counter[Theme | None]()

    def place(candidate: _Candidate) -> float:
        theme = candidate.find.puzzle.theme
        seen[theme] += 1
        return (seen[theme] / totals[theme] + weekday * 0.37 + len(theme or "") * 0.13) % 1

    return sorted(sorted(candidates, key=lambda each: each.game), key=place)


def _dressed(puzzle: Puzzle, number: int, difficulty: int) -> Puzzle:
    """The solver takes the first seat and the red pen. The next is the difficulty's character."""
    record, levels = puzzle.record, list(Level)
    seats = len(record.players)
    mover = (record.first + len(record.turns) - 1) % seats
    rival = Player("", _RIVAL_INKS[number % len(_RIVAL_INKS)], computer=levels[difficulty - 1])
    third = Player("", Ink.AMBER, computer=levels[difficulty - 2])
    players = (Player("", Ink.RED), rival, third)[:seats]
    record = replace(record, players=players, first=(record.first - mover) % seats)
    return replace(puzzle, record=record, number=number, difficulty=difficulty)
