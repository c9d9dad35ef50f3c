"""Someone who solves the puzzle on the screen with a finger, steady or not."""

from build_spec.puzzles.hand import unsteady


def solve(stage, chance=None):
    """Make the solution's gestures. With a `chance`, the finger slips and wobbles."""
    for gesture in stage.scene.attempt.gestures:
        stage.wait(0.2)
        path = unsteady(gesture.path, chance) if chance else gesture.path
        if len(path) == 1:
            # A tap during a celebration would only skip it.
            stage.table.skip()
            stage.tap(stage.pixel(path[0]))
        else:
            stage.drag(*path)
    stage.step()
