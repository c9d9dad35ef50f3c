import random
import weakref

import pygame
import pytest

from scenes.render.damage import Repainter, directly

SIZE = 120, 90


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def random_call(rng, sprites):
    """A function that paints something, and the same thing each time."""
    at = rng.uniform(-20, 120), rng.uniform(-20, 90)
    rect = pygame.Rect(rng.randrange(110), rng.randrange(80), rng.randrange(40), rng.randrange(40))
    sprite, colour = rng.choice(sprites), [rng.randrange(256) for _ in range(3)]
    part = pygame.Rect(rng.randint(-5, 15), rng.randint(-5, 15), 18, 18)

    def clipped(surface):
        surface.set_clip(rect)
        surface.fblits([(sprite, rect.topleft), (sprite, at)])
        surface.set_clip(None)

    def inverted(surface):
        surface.blit(pygame.transform.invert(surface.subsurface(surface.get_clip())), rect)

    return rng.choice(
        [
            lambda surface: surface.blit(sprite, at),
            lambda surface: surface.blit(sprite, rect, part),
            lambda surface: surface.blit(sprite, at, special_flags=pygame.BLEND_RGB_MULT),
            lambda surface: surface.fill(colour, rect),
            lambda surface: surface.fill(colour, rect, pygame.BLEND_RGB_ADD),
            lambda surface: directly(surface, rect, inverted),
            clipped,
        ]
    )


@pytest.mark.parametrize("seed", range(20))
def test_repainting_the_differences_gives_the_picture_of_painting_it_all(seed):
    rng = random.Random(seed)
    sprites = [pygame.image.frombytes(rng.randbytes(30 * 24 * 4), (30, 24), "BGRA") for _ in "abc"]
    calls = [random_call(rng, sprites) for _ in range(12)]
    kept, whole, repainter = pygame.Surface(SIZE), pygame.Surface(SIZE), Repainter()

    def draw(surface):
        surface.fill("navy")
        for call in calls:
            call(surface)

    for _frame in range(40):
        repainter.paint(kept, draw)
        draw(whole)
        assert pixels(kept) == pixels(whole)
        # It is moved in the order, painted twice, or replaced.
        taken = calls.pop(rng.randrange(len(calls)))
        put = rng.choice([taken, rng.choice(calls), random_call(rng, sprites)])
        calls.insert(rng.randrange(len(calls)), put)


def test_only_the_old_and_the_new_place_of_what_moved_are_painted():
    screen, sprite, repainter = pygame.Surface(SIZE), pygame.Surface((10, 10)), Repainter()

    def areas(at):
        painted = repainter.paint(screen, lambda on: (on.fill("navy"), on.blit(sprite, at)))
        return sorted(map(tuple, painted))

    assert areas((5, 5)) == [(0, 0, *SIZE)]
    assert areas((5, 5)) == []
    assert areas((60, 40)) == [(5, 5, 10, 10), (60, 40, 10, 10)]
    repainter.forget()
    assert areas((60, 40)) == [(0, 0, *SIZE)]


def test_a_picture_that_has_left_the_screen_is_let_go_in_that_frame():
    repainter, screen = Repainter(), pygame.Surface((40, 40))
    pictures = [(pygame.Surface((9, 9)), (1, 1))]
    held = weakref.ref(pictures[0][0])
    repainter.paint(screen, lambda surface: surface.fblits(pictures))
    pictures.clear()
    assert held()
    repainter.paint(screen, lambda surface: surface.fblits(pictures))
    assert held() is None
