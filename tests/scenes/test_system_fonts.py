"""Installed fonts are found, read only as needed, and passed over if they are damaged."""

import os
import shutil
import struct
from itertools import product
from pathlib import Path

import pygame
import pytest

import assets
from scenes.render import system_fonts
from scenes.render.font_files import faces_in
from scenes.render.fonts import Face, Fonts
from scenes.render.system_fonts import FOLDERS_VARIABLE, faces_with
from tests.scenes.typefaces import DEBIAN, directly, drawn, ink


def collection(*files):
    """The contents of one collection file that holds these fonts."""
    start, starts, body = 12 + 4 * len(files), [], b""
    for file in files:
        font, here = bytearray(file.read_bytes()), start + len(body)
        for table in range(int.from_bytes(font[4:6])):
            at = 12 + 16 * table + 8
            struct.pack_into(">I", font, at, int.from_bytes(font[at : at + 4]) + here)
        starts.append(here)
        body += font + bytes(-len(font) % 4)
    return struct.pack(f">4sII{len(files)}I", b"ttcf", 0x10000, len(files), *starts) + body


def test_a_bold_face_is_found_inside_a_collection_of_any_name(installed, tmp_path, monkeypatch):
    files = [installed / f"NotoSansHebrew-{weight}.ttf" for weight in ("Regular", "Bold")]
    (folder := tmp_path / "other" / "deep").mkdir(parents=True)
    (folder / "X.TTC").write_bytes(collection(*files))
    (folder / "circle").symlink_to(folder.parent)
    monkeypatch.setenv(FOLDERS_VARIABLE, f"{tmp_path / 'absent'}{os.pathsep}{folder.parent}")
    for face, file in zip((Face.PLAIN, Face.BOLD), files, strict=True):
        assert ink(drawn("שרה", face)) == ink(directly(file, "שרה", "Hebr", pygame.DIRECTION_RTL))


def test_a_font_has_the_characters_that_sdl_finds_in_it():
    (face,) = faces_in(Path(assets.path("fonts", Face.BOLD.value)))
    font = Fonts().font(Face.BOLD, 100)
    chars = [*map(chr, range(32, 0x3000))]
    found = [char for char in chars if font.metrics(char) != font.metrics("\u0378")]
    assert list(filter(face.has, chars)) == found
    assert (face.weight, face.upright, face.scalable) == (700, True, True)


def test_damaged_fonts_are_passed_over(installed):
    good = installed / "NotoSansThai-Bold.ttf"
    expected, content = ink(directly(good, "สม", "Thai")), good.read_bytes()
    for length in 0, 11, 40, 400, 3000:
        (installed / f"NotoSansThai-A{length}.ttf").write_bytes(content[:length])
    # This one lists its characters, and FreeType will not open it.
    (installed / "NotoSansThai-A.ttf").write_bytes(content.replace(b"head", b"hexd", 1))
    assert next(faces_with("สม", "THAI", 700)).file.name == "NotoSansThai-A.ttf"
    assert ink(drawn("สม")) == expected


def test_a_font_that_is_uninstalled_meanwhile_leaves_boxes(installed):
    fonts = Fonts()
    before = drawn("สม", fonts=fonts)
    shutil.rmtree(installed)
    fonts.font.cache_clear()
    after = {ink(drawn(name, fonts=fonts)) for name in ("สม", "มส")}
    assert len(after - {ink(before)}) == 2


def test_only_the_likely_files_are_read(installed, monkeypatch):
    read = []
    monkeypatch.setattr(system_fonts, "faces_in", lambda file: read.append(file) or faces_in(file))
    for _again in range(2):
        drawn("किरण")
    assert sorted(read) == sorted(installed.glob("*Devanagari*"))


def test_no_more_fonts_stay_open_than_the_cache_holds(installed):
    fonts, before = Fonts(), len(list(Path("/proc/self/fd").iterdir()))
    for name, size in product(("红", "محمد", "किरण"), range(10, 60)):
        drawn(name, size=size, fonts=fonts)
    assert len(list(Path("/proc/self/fd").iterdir())) - before <= 64


@pytest.mark.parametrize(
    ("platform", "expected"),
    [
        ("win32", {"D:/Win/Fonts", "D:/Own/Microsoft/Windows/Fonts"}),
        ("darwin", {"/System/Library/Fonts", str(Path.home()) + "/Library/Fonts"}),
        ("linux", {"/usr/share/fonts", "/opt/data/fonts", str(Path.home()) + "/.fonts"}),
    ],
)
def test_each_system_has_its_font_folders(platform, expected, monkeypatch):
    monkeypatch.setenv("WINDIR", "D:/Win")
    monkeypatch.setenv("LOCALAPPDATA", "D:/Own")
    monkeypatch.setenv("XDG_DATA_DIRS", "/opt/data")
    assert expected <= set(system_fonts._system_folders(platform))


@pytest.mark.usefixtures("installed")
def test_the_machines_own_folders_are_searched_by_default(monkeypatch):
    monkeypatch.delenv(FOLDERS_VARIABLE)
    assert DEBIAN / "wqy/wqy-microhei.ttc" in {face.file for face in faces_with("红", "CJK", 700)}
