"""A data folder as the first release wrote it opens whole. Its files are never to be edited."""

import json
import shutil
from pathlib import Path

from game.storage.codec import dumps
from game.storage.settings_codec import dumps_settings
from game.storage.store import Store

FOLDER = Path(__file__).parent / "version_1"


def test_every_stored_value_survives_a_load_and_a_save(tmp_path):
    with Store(shutil.copytree(FOLDER, tmp_path / "data")) as store:
        settings, game = store.load_settings(), store.load_game()
    assert not store.damaged
    assert (game.scores, game.lines_left) == ([3, 0, 0], 1)
    for name, text in ("settings", dumps_settings(settings)), ("current", dumps(game.record())):
        before = json.loads((FOLDER / f"{name}.json").read_bytes())
        assert before.items() <= json.loads(text).items()
