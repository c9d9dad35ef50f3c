import pytest

from game.options import Options
from tests.games import new_match


@pytest.fixture
def position():
    """A match in which Red has rolled, after each player drew the strokes given for them."""

    def build(roll=6, red=(), blue=(), **options):
        match = new_match(2, Options(rounds=0, **options))
        for seat, strokes in (0, red), (1, blue):
            for stroke in strokes:
                for turn in 0, 1:
                    match.roll(6)
                    if turn == seat:
                        match.draw(stroke)
                    match.end_turn()
        match.roll(roll)
        return match

    return build
