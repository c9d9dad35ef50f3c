import pytest

from game.storage.codec import dumps, loads
from tests.games import random_match


@pytest.fixture(scope="session")
def games():
    """Three different unfinished games, each exactly as a file holds it."""
    return [loads(dumps(random_match(seed, turns=3).record())) for seed in range(3)]
