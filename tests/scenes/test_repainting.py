"""In every frame of every tour, repainting what changed gives what painting it all would."""

import pygame
import pytest

from scenes.base.play_scene import PlayScene
from scenes.base.scene import Scene
from scenes.render import damage
from tests.gallery import tours
from tests.scenes.positions import LINE, position


@pytest.fixture
def painted(monkeypatch):
    """The share of the screen that each frame painted. Each is also checked against the whole."""
    shares, paint = [], damage.Repainter.paint

    def checked(repainter, surface, draw):
        areas = paint(repainter, surface, draw)
        whole = pygame.Surface(surface.size, depth=32)
        damage._replay(whole, whole.get_rect(), repainter._shown.calls)
        same = pygame.transform.threshold(None, whole, None, (1, 1, 1, 255), None, 0, surface)
        assert same == surface.width * surface.height
        shares.append(sum(area.w * area.h for area in areas) / same)
        return areas

    monkeypatch.setattr(damage.Repainter, "paint", checked)
    return shares


@pytest.mark.parametrize("tour", tours())
def test_no_frame_keeps_a_stale_pixel_or_a_stale_panel(touring, painted, monkeypatch, tour):
    kept = PlayScene._side_panels

    def checked(scene):
        panels = kept(scene)
        assert panels == scene._new_side_panels()
        return panels

    monkeypatch.setattr(PlayScene, "_side_panels", checked)
    for _name in tours()[tour](touring((800, 600), drawing=True), 2):
        pass
    assert min(painted) < 0.1


def test_a_drag_repaints_a_small_part_of_the_screen(launch, painted):
    stage = launch(drawing=True)
    stage.open(position([LINE], rolled=3))
    stage.settle()
    stage.hold((5000, 3000), (5600, 3000))
    painted.clear()
    stage.slide(*(stage.pixel((5600 + 20 * step, 3000 + 20 * step)) for step in range(10)))
    assert 0 < sum(painted) / len(painted) < 0.12


def test_a_plan_that_is_found_late_in_a_frame_is_shown_though_the_finger_rests(launch):
    stage = launch()
    stage.context.deadline.seconds = 1e-9
    stage.open(position(rolled=3))
    stage.hold((5000, 3000), (6000, 3000))
    stage.settle()
    ((start, end),) = stage.scene.aim.plan.strokes
    assert (*start, *end) == pytest.approx((5000, 3000, 6000, 3000), abs=20)


def test_work_that_drawing_starts_gets_its_frames(launch):
    class Busy(Scene):
        animating, frames = False, 0

        def panels(self):
            return []

        def draw_under(self, surface):
            self.frames += 1
            self.animating = self.frames < 4

    stage = launch(drawing=True)
    stage.wait(2)
    stage.app.manager.stack[:] = [Busy(stage.context)]
    stage.step(pygame.Event(pygame.WINDOWEXPOSED))
    stage.wait(1)
    assert not stage.scene.animating
    assert stage.scene.frames > 1


def test_a_window_that_was_covered_is_painted_again(launch, painted):
    stage = launch(drawing=True)
    stage.wait(2)
    stage.step(pygame.Event(pygame.WINDOWEXPOSED))
    assert painted[-1] == 1


def test_a_scene_of_another_program_gets_the_real_surface(launch):
    class Circle(Scene):
        def panels(self):
            return []

        def draw_under(self, surface):
            pygame.draw.circle(surface, "#123456", (50, 50), 20)

    stage = launch(drawing=True)
    stage.app.manager.stack[:] = [Circle(stage.context)]
    stage.step(pygame.Event(pygame.WINDOWEXPOSED))
    assert stage.surface.get_at((50, 50)) == pygame.Color("#123456")
