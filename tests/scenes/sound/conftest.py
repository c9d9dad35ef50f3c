import pygame
import pytest

from scenes.sound.files import RATE


@pytest.fixture
def mixer(no_hardware):
    """Open in the game's format, with no app."""
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    yield
    pygame.mixer.quit()
