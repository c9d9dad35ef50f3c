"""The code that makes the build, with other systems' parts standing in. It needs no build."""

import ast
import json
import os
import runpy
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path
from unittest.mock import MagicMock

import numpy as np
import pygame
import pytest

from build_spec import contents, package
from build_spec.licences import NOTICE, ROOT, TEXTS, Bundled, Owners, UnlicensedError, notice
from build_spec.web import licences as site_licences

# The libraries in pygame-ce's and numpy's wheels for the other two systems, and their Pythons'.
WINDOWS = """SDL2.dll SDL2_image.dll SDL2_mixer.dll SDL2_ttf.dll libtiff-5.dll libwebp-7.dll
libwebpdemux-2.dll libjpeg-62.dll libpng16-16.dll libogg-0.dll libopus-0.dll libopusfile-0.dll
libwavpack-1.dll libxmp.dll freetype.dll libscipy_openblas64_-63c857e7.dll msvcp140-a4c2229b.dll
python311.dll python3.dll VCRUNTIME140.dll VCRUNTIME140_1.dll libcrypto-3.dll libffi-8.dll"""
MACOS = """libwebp.7.2.0.dylib libmpg123.0.dylib libxmp.4.7.2.dylib libogg.0.8.6.dylib
libbrotlicommon.1.2.0.dylib libbrotlidec.1.2.0.dylib libvorbisenc.2.0.12.dylib
libpng16.16.58.0.dylib libvorbisfile.3.3.8.dylib libtiff.6.3.0.dylib libSDL2-2.0.0.dylib
libjpeg.62.4.0.dylib libfreetype.6.dylib libSDL2_mixer-2.0.0.800.2.dylib libFLAC.14.0.0.dylib
libharfbuzz.0.dylib libSDL2_ttf-2.0.0.2400.0.dylib libwebpdemux.2.0.17.dylib
libz.1.3.1.zlib-ng.dylib libSDL2_image-2.0.0.800.12.dylib libwavpack.1.dylib libopus.0.dylib
libsndfile.1.0.37.dylib libvorbis.0.4.9.dylib libopusfile.0.dylib libfluidsynth.3.5.6.dylib
libsharpyuv.0.1.2.dylib Python libcrypto.3.dylib"""


def test_the_other_systems_libraries_have_licences():
    owners, names = Owners(), (WINDOWS + " " + MACOS).split()
    assert [name for name in names if not owners.of(Bundled(Path(name), library=True))] == []


@pytest.mark.parametrize(
    "file",
    [
        Bundled(Path("/usr/lib/libreadline.so.8"), library=True),
        Bundled(Path(np.__file__).parents[1] / "numpy.libs" / "libnew.so", library=True),
        Bundled(ROOT / "assets" / "fonts" / "Unknown-Bold.ttf"),
        Bundled(Path(pygame.__file__).with_name("freesansbold.ttf")),
        Bundled(ROOT.parent / "stray.py"),
    ],
    ids=lambda file: file.source.name,
)
def test_a_file_with_no_licence_stops_the_build(file):
    with pytest.raises(UnlicensedError, match=file.source.name):
        notice([file])


def test_the_notice_follows_what_is_bundled():
    said = notice([Bundled(Path(module.__file__)) for module in (np, json, contents)])
    listed = [line.split()[0] for line in said.partition("===")[0].splitlines()[2:-1]]
    assert [word for word in listed if "//" not in word] == ["numpy", "pyinstaller", "Python"]
    assert "NumPy Developers" in said
    assert "Sam Lantinga" not in said


def test_the_index_and_the_texts_agree():
    index = tomllib.loads((TEXTS / "index.toml").read_text(encoding="utf-8"))
    named = {text for entry in index.values() for text in entry.get("texts", ())}
    named |= {text for _name, text, _address in site_licences._OWN_TEXTS}
    assert named == {file.name for file in TEXTS.glob("*.txt")}


def test_the_game_imports_nothing_that_the_build_leaves_out():
    imported = set()
    for file in [*ROOT.glob("game/**/*.py"), *ROOT.glob("scenes/**/*.py")]:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                within = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                imported |= {f"{within}{alias.name}." for alias in node.names}
    assert "pymunk." in imported
    # `bz2` is nothing without `_bz2`.
    unused = tuple(f"{name.lstrip('_')}." for name in contents.UNUSED_MODULES if name != "_uuid")
    assert [name for name in imported if name.startswith(unused)] == []


@pytest.mark.parametrize(
    ("system", "consoles", "apps"),
    [("linux", [True], 0), ("win32", [False, True], 0), ("darwin", [False], 1)],
)
def test_the_spec_makes_each_systems_programs(system, consoles, apps, tmp_path, monkeypatch):
    pyinstaller = MagicMock(CONF={"specpath": ROOT / "build_spec", "workpath": tmp_path})
    for name in ("building.api", "building.build_main", "building.osx", "config", "utils.win32"):
        monkeypatch.setitem(sys.modules, f"PyInstaller.{name}", pyinstaller)
    monkeypatch.setattr("build_spec.licences.notice", lambda _: "")
    monkeypatch.setattr(sys, "path", list(sys.path))
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(sys, "platform", system)
        runpy.run_path(str(ROOT / "build_spec" / "hardscrabble.spec"))
    assert [call.kwargs["console"] for call in pyinstaller.EXE.call_args_list] == consoles
    assert pyinstaller.BUNDLE.call_count == apps


def made(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)
    return folder


def test_windows_gets_a_command_beside_the_game(tmp_path):
    made(tmp_path, "hardscrabble.exe", "hardscrabble-console.exe", f"_internal/{NOTICE}")
    package.furnish(tmp_path, "win32")
    assert (tmp_path / "hardscrabble.com").read_text() == "hardscrabble-console.exe"
    assert (tmp_path / NOTICE).exists()


@pytest.mark.skipif(os.name == "nt", reason="it makes a symbolic link")
def test_macos_gets_a_command_that_leads_into_the_app(tmp_path):
    made(tmp_path / "Hardscrabble.app/Contents", "MacOS/hardscrabble", f"Resources/{NOTICE}")
    folder = made(tmp_path / "hardscrabble", "hardscrabble")
    package.furnish(folder, "darwin")
    assert (folder / "hardscrabble").read_text() == "MacOS/hardscrabble"
    assert (folder / NOTICE).exists()


@pytest.mark.parametrize("name", ["game.zip", "game.tar.gz"])
def test_an_archive_may_reach_the_limit_and_not_pass_it(tmp_path, name):
    folder, archive = made(tmp_path / "hardscrabble", "VERSION"), tmp_path / name
    size = package.pack(folder, archive)
    with (zipfile.ZipFile if name.endswith("zip") else tarfile.open)(archive) as opened:
        names = opened.namelist() if name.endswith("zip") else opened.getnames()
    assert "hardscrabble/VERSION" in names
    assert package.pack(folder, archive, limit=size) == archive.stat().st_size
    archive.unlink()
    with pytest.raises(package.PackageError, match="at most"):
        package.pack(folder, archive, limit=size - 1)
    assert list(tmp_path.iterdir()) == [folder]
