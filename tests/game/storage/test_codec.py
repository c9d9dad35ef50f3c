import json
import os
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.match import IllegalMoveError, Match
from game.options import A6, Options
from game.players import Ink, Level, Player, Side
from game.record import Record, Turn
from game.storage import codec
from game.storage.codec import RecordError, dumps, loads, read_record
from game.storage.loading import open_match
from tests.games import random_match

TEXT = """{
  "format": "hardscrabble",
  "version": 1,
  "rules": {"sheet": [7425, 5250], "rounds": 10, "scoring": "dots", "dice": "own", "ties": false},
  "players": [
    {"name": "Rosé"},
    {"name": "Blue", "computer": "medium"}
  ],
  "first": 0,
  "turns": [
    {"roll": 3, "strokes": [[1000, 1000, 2000, 1000]]},
    {"roll": 4, "strokes": [[4000, 2000, 5000, 2000]], "open": true}
  ]
}
"""
LINE, OTHER = ((1000, 1000), (2000, 1000)), ((4000, 2000), (5000, 2000))
RECORD = Record(
    (Player("Rosé"), Player("Blue", computer=Level.MEDIUM)),
    Options(A6),
    turns=(Turn(3, ((LINE,),)), Turn(4, ((OTHER,),), open=True)),
)


def edited(old, new):
    assert old in TEXT
    return TEXT.replace(old, new, 1)


def with_key(text):
    return edited('"first": 0', f'"first": 0, {text}')


def test_a_record_is_written_a_turn_to_a_line():
    assert dumps(RECORD) == TEXT


SAME = {
    "plain": TEXT,
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "byte-order mark in text": "\ufeff" + TEXT,
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 big-endian without a mark": TEXT.encode("utf-16-be"),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "key order": json.dumps(json.loads(TEXT), sort_keys=True),
    "letter case": TEXT.replace("dots", "Dots").replace("own", "OWN").replace("medium", "Medium"),
    "4.0": TEXT.replace("000,", "000.0,").replace(": 1,", ": 1.0,").replace(": 4,", ": 4.00,"),
    "spaces around a word": edited('"dots"', '" dots "'),
    "exponent": edited("5000", "5e3"),
    "unknown keys": with_key('"note": NaN, "note": 0.5, "far": 0e999999999, "near": 1e-999999999'),
    "a key repeated with the same value": with_key('"first": 0'),
    "null for an optional key": with_key('"ended": null'),
    "bad cosmetic values": edited('"Rosé"', '"Rosé", "ink": "mauve", "side": 3, "helped": "no"'),
    "bad gestures on an ended turn": edited('"roll": 3', '"roll": 3, "gestures": "x", "away": 1'),
    "32 levels": with_key('"deep": ' + "[" * 31 + "]" * 31),
    "5 MB": TEXT.encode().ljust(5 * 2**20),
}


@pytest.mark.parametrize("form", SAME)
def test_other_spellings_load_the_same(form):
    assert loads(SAME[form]) == RECORD


def test_only_four_keys_are_required():
    text = '{"format": "hardscrabble", "version": 1, "players": [{}, {}], "turns": []}'
    assert loads(text) == Record((Player(""), Player("")), Options())


REFUSED = [
    (b" \n", "it is empty"),
    (TEXT[:-20], "not valid JSON: .* at line 12"),
    (TEXT.encode("latin-1"), "not text in UTF-8 or UTF-16"),
    ("[]", "not a Hardscrabble file"),
    (edited("hardscrabble", "chess"), "not a Hardscrabble file"),
    (edited('"version": 1', '"version": 2').replace("turns", "x"), "version 2 needs a newer"),
    (edited('"version": 1', '"version": true'), '"version" must be 1, not true'),
    (edited('"turns"', '"moves"'), '"turns" is missing'),
    (edited('"roll": 4', '"roll": 7'), "turn 2: the roll must be 1 to 6, not 7"),
    (edited('"roll": 4', '"roll": true'), "turn 2: the roll must be 1 to 6, not true"),
    (edited('"roll": 4', '"roll": "4"'), 'not "4"'),
    (edited('"roll": 4', '"roll": 4, "roll": 5'), "turn 2: the roll .* key is repeated"),
    (edited("5000", "5000.5"), "turn 2: stroke 1: a coordinate must be a whole number, not 5000.5"),
    (edited("5000", "5000.00000000000000001"), "whole number"),
    (edited("5000", "NaN"), "whole number, not NaN"),
    (edited("5000", "1e999999999"), "whole number"),
    (edited("5000", "1e" + "9" * 30), "number too long"),
    (edited("5000", "9" * 5000), "number too long"),
    (edited("5000, ", ""), r"must be \[x1, y1, x2, y2\], not a list of 3"),
    (edited('"roll": 3', '"roll": 3, "open": true'), "turn 1: only the last turn may be open"),
    (edited("true", '"false"'), '"open" must be true or false'),
    (edited("true", 'true, "gestures": [2]'), '"gestures" must .* add up to 1'),
    (edited("true", 'true, "gestures": [0, 1]'), '"gestures" must be counts above 0'),
    (edited('"ties"', '"tie\\n"'), r'unknown rule "tie\\n"'),
    (edited("dots", "x" * 9999), '"scoring" must be dots, captures or land, not "xxx'),
    (edited("7425", "2999"), "width must be 3000 to 60000"),
    (edited("false", "0"), '"ties" must be true or false'),
    (edited("medium", "expert"), 'player 2: "computer" must be beginner'),
    (edited('"Blue"', "7"), "player 2: the name must be text"),
    (edited('{"name": "Rosé"},', ""), "number of players must be 2 to 8, not 1"),
    (edited('"first": 0', '"first": 2'), '"first" must be 0 to 1, not 2'),
    (with_key('"deep": ' + "[" * 32 + "]" * 32), "more than 32 levels"),
    ("[" * 200_000, "more than 32 levels"),
    (TEXT.encode().ljust(5 * 2**20 + 1), "larger than 5 MB"),
]


@pytest.mark.parametrize(("data", "cause"), REFUSED, ids=range(len(REFUSED)))
def test_a_bad_record_gets_one_short_line_with_the_cause(data, cause):
    with pytest.raises(RecordError, match=cause) as refusal:
        loads(data)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 120


def test_the_turn_limit_is_exact():
    longest = replace(RECORD, turns=(Turn(1),) * 20_000)
    assert loads(dumps(longest)) == longest
    with pytest.raises(RecordError, match="more than 20,000 turns"):
        loads(dumps(replace(longest, turns=(Turn(1),) * 20_001)))


def test_a_name_can_always_be_drawn_and_written():
    record = loads(edited("Rosé", r"a\n\ud800\u0000\u001b\ud83c\udfb2"))
    assert record.players[0].name == "a \ufffd\ufffd\ufffd🎲"


def test_seats_and_the_undo_steps_that_still_matter_are_kept():
    players = (Player("Red", Ink.TEAL, Side.TOP, helped=True), Player("Blue", away=True))
    two_at_once = Turn(6, ((LINE, LINE), (LINE,)))
    passed = Turn(1, away=True)
    record = Record(players, Options(), 0, (two_at_once, passed, two_at_once, passed), ended=True)
    one_by_one = Turn(6, ((LINE,),) * 3)
    assert loads(dumps(record)) == replace(record, turns=(one_by_one, *record.turns[1:]))


def test_a_huge_coordinate_is_an_illegal_move():
    with pytest.raises(IllegalMoveError, match="too-long"):
        Match.replay(loads(edited("5000", "9" * 400)))


@pytest.mark.parametrize(
    ("name", "cause"), [("", "folder"), ("absent", "no such file"), ("a\0b", "name")]
)
def test_a_path_that_is_no_file_is_refused(tmp_path, name, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(tmp_path / name)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_refused_without_waiting_for_it(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(RecordError, match="not an ordinary file"):
        read_record(tmp_path / "pipe")


def test_opening_a_match_names_the_file_and_the_cause(tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(edited("5000", "4100").encode())
    with pytest.raises(RecordError, match=r"game\.json: illegal move at turn 2, stroke 1: too-s"):
        open_match(path)
    with pytest.raises(RecordError, match=r"two\\nlines: "):
        open_match(tmp_path / "two\nlines")


JSON_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 8)
    | st.integers()
    | st.floats()
    | st.text(st.characters(), max_size=5)
    | st.sampled_from(["shared", "LAND", "master"]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["name", "roll", "strokes", "gestures"]), inner)
    ),
    max_leaves=6,
)
MANGLING = settings(max_examples=400, derandomize=True, deadline=None, database=None)


@pytest.fixture(scope="module")
def sample():
    match = random_match(3, turns=3)
    match.reopen_turn()
    return dumps(replace(match.record(), players=RECORD.players, ended=True))


def places_in(value):
    """Every (container, key) of a JSON value."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def load_or_refuse(data):
    try:
        record = loads(data)
    except RecordError as error:
        assert str(error).isprintable()  # noqa: PT017 - either ending is right.
        return
    assert loads(dumps(record).encode()).players == record.players
    with suppress(IllegalMoveError):
        Match.replay(record)


@MANGLING
@given(data=st.data())
def test_mangled_values_raise_nothing_but_the_loaders_error(sample, data):
    document = json.loads(sample)
    container, key = data.draw(st.sampled_from(list(places_in(document))))
    if data.draw(st.integers(0, 4)):
        container[key] = data.draw(JSON_VALUES)
    else:
        del container[key]
    load_or_refuse(json.dumps(document))


@MANGLING
@given(
    encoding=st.sampled_from(["utf-8", "utf-16"]),
    at=st.integers(0, 999),
    cut=st.integers(0, 12),
    junk=st.binary(max_size=4) | st.text('[]{}",:.-e019\\u', max_size=4).map(str.encode),
)
def test_mangled_bytes_raise_nothing_but_the_loaders_error(sample, encoding, at, cut, junk):
    data = sample.encode(encoding)
    at = at * len(data) // 1000
    load_or_refuse(data[:at] + junk + data[at + cut :])


def test_the_rows_of_earlier_games_do_not_pile_up():
    for x in range(1000):
        turn = Turn(1, ((((x, 500), (x, 1500)),),))
        dumps(Record((Player("Ana"), Player("Bo")), Options(), 0, (turn,)))
    assert codec._turn_row.cache_info().currsize < 300
