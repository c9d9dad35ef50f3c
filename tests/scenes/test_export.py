"""`export`, and what becomes of a player's name in a picture, a file name and a terminal."""

import errno
import io
import json
import os
import re
import subprocess
import sys
import unicodedata
import xml.etree.ElementTree as ET
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat

from game.commands.check import check
from game.match import Match
from game.options import A6, Options
from game.picture.lettering import fitted
from game.players import Player
from game.storage.codec import dumps
from game.storage.pictures import picture_name
from scenes.export import SVG, encode, export, result_picture_of, wording_of
from scenes.render.brush import Brush
from scenes.render.fonts import Face
from scenes.render.printing import printed
from tests.games import new_match, random_match

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"
TRIANGLE = CASES / "triangle.json"
NAMESPACE = "{http://www.w3.org/2000/svg}"
PIECES = (
    *(
        "<script>",
        "</text>",
        "]]>",
        "&amp;",
        '"',
        "'",
        "<!--",
        "{name}",
        "%s",
        "../",
        "C:\\",
        "CON",
    ),
    *("\0", "\n", "\x1b[2J", "\x9b", "\ud800", "\uffff", "\u202e", "\u2066", "\u2028", "\u200d"),
    *("\u0301" * 40, "李", "😀", "שלום", "W" * 300, " ", "."),
)
NAMES = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=5).map("".join)
QUICK = settings(max_examples=40, derandomize=True, deadline=None, database=None)


def finished(*names):
    """Blue, in the second seat, wins 7 to 6."""
    record = random_match(18, 2, Options(A6), 20).record()
    return Match.replay(replace(record, players=tuple(map(Player, names))))


def svg_of(match):
    return ET.fromstring(encode(result_picture_of(match, wording_of(match)), SVG))


def texts(svg):
    return [element.text or "" for element in svg.iter(f"{NAMESPACE}text")]


def steers(text):
    """Whether it holds a control, a line break, or anything that turns the text round."""
    turning = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
    return any(
        unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(char) in turning
        for char in text
    )


@pytest.mark.parametrize(("name", "loads_pygame"), [("a.SVG", False), ("a.Png", True)])
def test_the_command_needs_no_display_and_prints_nothing(tmp_path, name, loads_pygame):
    script = (
        "import sys; from scenes.cli import main; code = main(sys.argv[1:]);"
        f"sys.exit(code or ('pygame' in sys.modules) != {loads_pygame})"
    )
    bare = {
        key: value for key, value in os.environ.items() if not re.search("DISPLAY|SDL|PYG", key)
    }
    command = [sys.executable, "-c", script, "export", TRIANGLE, tmp_path / name]
    done = subprocess.run(command, cwd=ROOT, env=bare, capture_output=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert [file.name for file in tmp_path.iterdir()] == [name]
    assert (tmp_path / name).read_bytes().startswith(b"\x89PNG" if loads_pygame else b"<?xml")


def test_an_svg_has_the_points_the_names_the_scores_and_the_winner():
    svg = svg_of(finished("Ana", "Ben"))
    said = " | ".join(texts(svg))
    assert sorted(texts(svg)[:5]) == ["3", "3", "3", "4", "dead"]
    for part in "Ben wins!", "Ana | 2 rings | 6", "Ben | Winner | 7":
        assert part in said
    links = re.findall(r'(?:url\(|href=")(.{5})', ET.tostring(svg, "unicode"))
    assert set(links) == {"#area", "#grai", "data:"}


@pytest.mark.parametrize(
    ("case", "verdict", "winners"),
    [("open-turn", "Unfinished", 0), ("shared-win", "A shared win!", 2)],
)
def test_a_game_without_one_winner_says_so(tmp_path, case, verdict, winners):
    assert export(CASES / f"{case}.json", tmp_path / "a.svg") == 0
    said = texts(ET.parse(tmp_path / "a.svg"))
    assert verdict in said
    assert said.count("Winner") == winners


def test_the_sheet_in_a_picture_looks_as_it_does_on_the_screen(launch):
    def image(surface, area):
        piece = surface.subsurface(area)
        return Image.frombytes("RGB", piece.size, pygame.image.tobytes(piece, "RGB")).reduce(4)

    def difference(match):
        keepsake = result_picture_of(match, wording_of(match))
        zoom = stage.camera.scale / keepsake.scale
        area = pygame.Rect(
            [round(part * zoom) for part in keepsake.corner], stage.camera.paper.size
        )
        gap = ImageChops.difference(image(printed(keepsake, zoom), area), on_screen)
        return max(ImageStat.Stat(gap).mean)

    stage = launch((1920, 1080), reduced_motion=True)
    stage.open(random_match(18, 2, Options(A6), 18))
    stage.table.redraw(marked=[])
    stage.table.view.sharpen()
    stage.table.view.draw(stage.surface)
    on_screen = image(stage.surface, stage.camera.paper)
    assert difference(stage.match) < 1.5 < difference(random_match(18, 2, Options(A6), 14))


@pytest.mark.parametrize("sheet", [(60_000, 60_000), (3000, 60_000), (60_000, 3000), (3000, 3000)])
def test_a_picture_is_of_a_modest_size_whatever_the_sheet(sheet):
    match = new_match(8, Options(sheet))
    keepsake = result_picture_of(match, wording_of(match))
    assert keepsake.size[0] * keepsake.size[1] < 4_000_000
    paper = pygame.FRect(keepsake.corner, [side * keepsake.scale for side in sheet])
    assert pygame.FRect((0, 0), keepsake.size).contains(paper)
    assert not any(paper.colliderect(caption.area) for caption in keepsake.captions)


@pytest.mark.parametrize(
    ("record", "out", "code", "message"),
    [
        (CASES / "too-long.json", "a.svg", 1, "too-long.json: illegal move at turn 1"),
        ("lost.json", "a.png", 2, "lost.json: there is no such file"),
        (ROOT / "README.md", "a.png", 2, "README.md: it is not valid JSON"),
        (TRIANGLE, "a\x1b\n.jpg", 2, "a\\x1b\\n.jpg: the name must end in .svg or .png"),
        (TRIANGLE, "nowhere/a.svg", 2, "a.svg: it cannot be written: No such file or directory"),
        (TRIANGLE, "folder.svg", 2, "folder.svg: it cannot be written: Is a folder"),
        (TRIANGLE, "a" * 300 + ".svg", 2, "a.svg: it cannot be written: "),
        ("game.svg", "game.svg", 2, "game.svg: it is the record itself"),
        ("game.svg", "link.svg", 2, "link.svg: it is the record itself"),
    ],
)
def test_a_failure_is_one_line_and_changes_nothing(tmp_path, capsys, record, out, code, message):
    (tmp_path / "folder.svg").mkdir()
    (tmp_path / "game.svg").write_bytes(TRIANGLE.read_bytes())
    (tmp_path / "link.svg").symlink_to("game.svg")
    before = set(tmp_path.rglob("*"))
    assert export(tmp_path / record, tmp_path / out) == code
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert set(tmp_path.rglob("*")) == before
    assert (tmp_path / "game.svg").read_bytes() == TRIANGLE.read_bytes()


@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_an_older_picture_survives_a_disk_that_refuses(tmp_path, monkeypatch, capsys, fault):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (out := tmp_path / "a.svg").write_text("older")
    monkeypatch.setattr(os, *(("fsync", full) if fault == "full" else ("access", lambda *_: False)))
    assert export(TRIANGLE, out) == 2
    assert ("No space left" if fault == "full" else "Permission denied") in capsys.readouterr().err
    assert [file.read_text() for file in tmp_path.iterdir()] == ["older"]


def test_writing_again_follows_a_link_and_keeps_the_permissions(tmp_path):
    (real := tmp_path / "real.svg").touch(0o600)
    (link := tmp_path / "link.svg").symlink_to(real)
    assert export(TRIANGLE, link) == 0
    assert link.is_symlink()
    assert real.read_bytes().startswith(b"<?xml")
    assert real.stat().st_mode & 0o777 == 0o600


def test_markup_in_a_name_is_shown_letter_for_letter():
    name = "<b a='1'>&lt;\"]]>"
    assert {name, f"{name} wins!"} <= set(texts(svg_of(finished("Ana", name))))


@pytest.fixture(scope="module")
def usual():
    match = finished("Ana", "Ben")
    return (
        match,
        svg_of(match),
        printed(result_picture_of(match, wording_of(match)), 0.25),
        Brush().type,
    )


def renamed(match, name):
    match.players = Player("Ana"), Player(name)
    return match


@QUICK
@given(name=NAMES)
@example(name="".join(PIECES))
def test_no_name_changes_anything_in_a_picture_but_its_own_words(usual, name):
    match, plain_svg, plain_picture, fonts = usual
    svg = svg_of(renamed(match, name))
    assert [(each.tag, each.keys()) for each in svg.iter()] == [
        (each.tag, each.keys()) for each in plain_svg.iter()
    ]
    assert not steers("".join([*texts(svg), svg.find(f"{NAMESPACE}desc").text]))

    keepsake = result_picture_of(match, wording_of(match))
    for caption in map(fitted, keepsake.captions):
        face = Face.SKETCH if caption.sketched else Face.BOLD
        if caption.text.isascii():
            assert fonts.width(caption.text, face, 100) * caption.size / 100 <= caption.area.w
    pictures = printed(keepsake, 0.25), plain_picture.copy()
    for picture in pictures:
        for caption in keepsake.captions[2], keepsake.captions[-3]:
            picture.fill("black", pygame.FRect([part / 4 for part in caption.area]).inflate(2, 2))
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == 1


@QUICK
@given(names=st.tuples(NAMES, NAMES))
@example(names=("CON", "../../nul"))
@example(names=("𠀀" * 500, "𠀀" * 500))
def test_any_name_makes_a_safe_file_name(names):
    stem = picture_name(names, [3, 12])
    assert re.fullmatch(r"hardscrabble_\w+-12_\w+-3", stem)
    assert len(stem.encode()) < 200
    assert not steers(stem)


@QUICK
@given(name=NAMES, encoding=st.sampled_from(["utf-8", "ascii", "cp1252"]))
@example(name="x" * 100_000, encoding="utf-8")
def test_no_name_or_value_steers_a_terminal(tmp_path_factory, name, encoding):
    good = json.loads(dumps(new_match().record())) | {"ended": True}
    good["players"][0]["name"] = name
    bad = good | {"rules": {name: 1}}, good | {"players": [{"computer": name}] * 2}
    folder = tmp_path_factory.mktemp("names")
    for number, document in enumerate([good, *bad]):
        (folder / f"{number}\x1b").write_text(json.dumps(document))
    for as_json in False, True:
        out = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n")
        assert check(sorted(map(str, folder.iterdir())), as_json, out) == 2
        lines = out.buffer.getvalue().decode(encoding).split("\n")[:-1]
        assert len(lines) == 3
        assert not any(steers(line) or len(line) > 2000 for line in lines)
