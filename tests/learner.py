"""Someone who takes a lesson by doing just what the ghost finger does."""


def await_ghost(stage):
    """Wait until the ghost finger shows, and return its path in pixels."""
    for _ in range(40):
        if path := stage.scene.ghost_path:
            return path
        stage.wait(0.2, 0.2)
    raise AssertionError(f"no ghost finger came: {stage.words()}")


def follow_ghost(stage):
    path = await_ghost(stage)
    stage.step(dt=0.6)
    stage.down(path[0])
    stage.slide(*path)
    stage.up(path[-1])
