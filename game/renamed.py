"""Modules that have moved since they were released, and the import hook that still serves them.

An old name gives the very same module object as the new one. Nothing in the project uses one.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

NEW_NAMES = {
    "game.computer.batches": "game.computer.array_geometry",
    "game.computer.outlook": "game.computer.evaluation",
    "game.computer.siege": "game.computer.fences",
    "game.computer.siege.fences": "game.computer.fences.finder",
    "game.computer.siege.prognosis": "game.computer.fences.evaluation",
    "game.computer.siege.race": "game.computer.fences.race",
    "game.computer.siege.roadmap": "game.computer.fences.roadmap",
    "game.computer.siege.turn": "game.computer.fences.turn",
    "game.computer.survey": "game.computer.sheet_arrays",
    "game.computer.trial": "game.computer.self_play",
    "game.kiosk.venue": "game.kiosk.store",
    "game.picture.keepsake": "game.picture.result_picture",
    "game.storage.kiosk_codec": "game.kiosk.codec",
    "game.thinker": "game.computer.thinker",
    "scenes.app": "scenes.shell.app",
    "scenes.attract": "scenes.kiosk.attract",
    "scenes.complaint": "game.commands.errors",
    "scenes.context": "scenes.base.context",
    "scenes.drawing.lookout": "scenes.drawing.suggestions",
    "scenes.dropping": "scenes.shell.dropped_file",
    "scenes.games": "scenes.base.start_game",
    "scenes.hud": "scenes.base.hud",
    "scenes.kiosk.corner": "scenes.shell.host_corner",
    "scenes.kiosk.minder": "scenes.shell.kiosk_supervisor",
    "scenes.kiosk.names": "scenes.base.guest_names",
    "scenes.lessons.cheer": "scenes.base.cheer",
    "scenes.lessons.ghost": "scenes.base.ghost",
    "scenes.pages.host": "scenes.kiosk.host",
    "scenes.pages.leaderboard": "scenes.kiosk.leaderboard",
    "scenes.pages.pin": "scenes.kiosk.pin",
    "scenes.pages.still_playing": "scenes.kiosk.still_playing",
    "scenes.past.glance": "scenes.past.summary",
    "scenes.past.shelf": "scenes.past.loader",
    "scenes.play": "scenes.base.play_scene",
    "scenes.render.type": "scenes.render.fonts",
    "scenes.review.places": "scenes.review.layout",
    "scenes.review.reel": "scenes.review.playback",
    "scenes.routes": "scenes.base.routes",
    "scenes.scene": "scenes.base.scene",
    "scenes.sweeper": "scenes.shell.memory",
    "scenes.table": "scenes.base.table",
    "scenes.tips": "scenes.base.tips",
    "scenes.window": "scenes.shell.window",
}


class _OldNames:
    """A finder and its loader in one. Their base classes would be slow to import at every start."""

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in NEW_NAMES else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, placeholder: ModuleType) -> None:
        # `import` returns whatever `sys.modules` holds once this has run.
        sys.modules[placeholder.__name__] = import_module(NEW_NAMES[placeholder.__name__])


# First in line, or the modules of a renamed package would be found on disk and loaded twice.
sys.meta_path.insert(0, _OldNames())
