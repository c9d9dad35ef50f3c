"""Run `play` on a record until the scene that it opens has settled: SCENE RECORD FOLDER."""

import sys
from functools import partial

FRAMES = 30
"""How many frames are made at the least, once the scene has opened."""


def _settle(stage, scene):
    assert stage.showing == scene, stage.showing
    for _ in range(FRAMES):
        stage.step()
    while stage.scene.animating:
        stage.step()


def main(scene, record, folder):
    # Imported here, because each worker process imports this module again.
    from tests.proofs.live import run_live

    script = partial(_settle, scene=scene)
    run_live(f"{folder}/data", script, "--size", "1920x1080", "play", record)


if __name__ == "__main__":
    main(*sys.argv[1:])
