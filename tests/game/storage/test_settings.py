import json
from dataclasses import fields, replace

import pytest

from game.options import LETTER, DiceRule, Mode, ScoringRule
from game.players import Ink, Player, Side
from game.settings import Hosting, HouseRules, Settings, Setup
from game.storage.settings_codec import dumps_settings, loads_settings
from game.storage.store import Store

SETUP = Setup(
    (Player("Rosé", Ink.PINK, Side.LEFT, helped=True), Player(""), Player("", away=True)),
    Mode.LAND,
    HouseRules(LETTER, 0, ScoringRule.CAPTURES, DiceRule.SHARED, ties=False),
)
FLIPPED = {field.name: not field.default for field in fields(Settings) if field.type is bool}
CHANGED = Settings(
    language="de",
    lessons_done=("line", "ring"),
    tips_seen=("crossing",),
    hosting=Hosting((Mode.QUICK, Mode.LAND), 30, 300, 10, 45),
    volume=0,
    margin=4,
    thumb=96,
    display=2,
    music=20,
    setup=SETUP,
    **FLIPPED,
)


def test_every_setting_is_remembered(tmp_path):
    assert all(getattr(CHANGED, field.name) != field.default for field in fields(Settings))
    with Store(tmp_path) as store:
        store.save_settings(CHANGED)
    with Store(tmp_path) as store:
        assert store.load_settings() == CHANGED


@pytest.mark.parametrize("field", fields(Settings), ids=lambda field: field.name)
@pytest.mark.parametrize("bad", ["yes please", 1, 1000, None, [], float("nan")], ids=str)
def test_a_bad_value_falls_back_alone(field, bad):
    document = json.loads(dumps_settings(CHANGED)) | {field.name: bad, "unknown": 1}
    assert loads_settings(json.dumps(document)) == replace(CHANGED, **{field.name: field.default})


def test_a_bad_part_of_the_setup_falls_back_alone():
    document = json.loads(dumps_settings(CHANGED))
    document["setup"]["players"] = [{"name": "Red"}]
    document["setup"]["house"]["rounds"] = -1
    expected = Setup(mode=Mode.LAND, house=replace(SETUP.house, rounds=None))
    assert loads_settings(json.dumps(document)).setup == expected


@pytest.mark.parametrize("can_move", [True, False])
@pytest.mark.parametrize("text", ["{", '{"format": "hardscrabble-settings", "version": 2}'])
def test_an_unreadable_file_is_never_written_over(tmp_path, text, can_move):
    (tmp_path / "settings.json").write_text(text)
    if not can_move:
        (tmp_path / "damaged").touch()
    with Store(tmp_path) as store:
        assert store.load_settings() == Settings()
        store.save_settings(CHANGED)
    assert [path.read_text() for path in store.damaged] == [text]
    assert (store.damaged[0].parent.name == "damaged") == can_move
