"""A rule option and a mode are each one line of game/options.py. This adds them to a copy."""

import shutil
import subprocess
import sys
from textwrap import dedent

from tests.source import ROOT

CHECKS = """
    import json
    from game.match import Match
    from game.options import Mode, Options
    from game.settings import Hosting, Settings, Setup
    from game.storage.codec import dumps, loads
    from game.storage.settings_codec import dumps_settings, loads_settings

    setup = Setup().with_rules(Options(wild=True)).in_mode(Mode("blitz"))
    assert (setup.options.wild, setup.options.rounds) == (True, 3)
    assert loads_settings(dumps_settings(Settings(setup=setup))).setup == setup
    assert loads(dumps(Match("AB", setup.options).record())).options == setup.options
    assert "wild" not in dumps(Match("AB").record())

    def offered_after_the_upgrade(*modes):
        old = {"format": "hardscrabble-settings", "version": 1, "hosting": {"modes": modes}}
        return loads_settings(json.dumps(old)).hosting.modes

    assert offered_after_the_upgrade("quick", "original", "land") == tuple(Mode)
    assert offered_after_the_upgrade("quick", "land") == ("quick", "land")
    without_it = Settings(hosting=Hosting(tuple(mode for mode in Mode if mode != "blitz")))
    assert loads_settings(dumps_settings(without_it)) == without_it
"""


def test_one_new_line_reaches_records_settings_house_rules_and_the_kiosk(tmp_path):
    options = shutil.copytree(ROOT / "game", tmp_path / "game") / "options.py"
    source = options.read_text(encoding="utf-8")
    for before, line in (
        ("    def __post_init__", "    wild: bool = False\n"),
        ("    _by_table:", '    BLITZ = "blitz", *[Options(A6, 3)] * 3\n'),
    ):
        assert source.count(before) == 1
        source = source.replace(before, line + before)
    options.write_text(source, encoding="utf-8")
    subprocess.run([sys.executable, "-c", dedent(CHECKS)], cwd=tmp_path, check=True)
