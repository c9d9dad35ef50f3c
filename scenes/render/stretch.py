"""The sheet as a moving camera sees it: what has been drawn for other cameras, stretched to fit."""

import pygame

from game.picture.inks import PAPER
from scenes.render.camera import Camera
from scenes.render.canvas import Canvas


def stretch(surface: pygame.Surface, camera: Camera, sources: list[Canvas]) -> None:
    """Stretch the last canvas over what it covers, and earlier ones over what is left."""
    bare = [camera.paper.clip(camera.rect)]
    for canvas in reversed(sources):
        for area in bare:
            canvas.project(surface, camera, area)
        bare = [rest for area in bare for rest in around(area, canvas.seen_by(camera))]
    for area in bare:
        surface.fill(PAPER, area)


def around(area: pygame.Rect, hole: pygame.Rect) -> list[pygame.Rect]:
    """The parts of an area that lie outside a hole."""
    hole = hole.clip(area)
    if not hole:
        return [area]
    parts = (
        pygame.Rect(area.left, area.top, area.w, hole.top - area.top),
        pygame.Rect(area.left, hole.bottom, area.w, area.bottom - hole.bottom),
        pygame.Rect(area.left, hole.top, hole.left - area.left, hole.h),
        pygame.Rect(hole.right, hole.top, area.right - hole.right, hole.h),
    )
    return [part for part in parts if part]
