"""What lies beside the executable: the version, the licences, and what a Linux desktop needs."""

import os
import shutil
import subprocess
import sys

import pytest

from build_spec.licences import NOTICE, ROOT
from game import __version__
from tests.packaged.package import need
from tests.waiting import eventually

linux = pytest.mark.skipif(sys.platform != "linux", reason="it is for Linux desktops")


def test_the_version_is_written_down(package):
    assert (package.folder / "VERSION").read_text() == f"{__version__}\n"


def test_every_asset_is_there(package):
    def files(folder):
        return {file.relative_to(folder) for file in folder.rglob("*.*") if ".py" not in file.name}

    assert files(next(package.folder.rglob("assets/fonts")).parent) == files(ROOT / "assets")


def test_the_notice_names_every_shared_library(package):
    notice = (package.folder / NOTICE).read_text(encoding="utf-8")
    patterns = "lib*.so*", "*.dll", "*.dylib"
    libraries = {file.name for pattern in patterns for file in package.folder.rglob(pattern)}
    assert len(libraries) > 10
    assert {name for name in libraries if f"    {name}\n" not in notice} == set()


@pytest.mark.parametrize(
    "words",
    [
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Bootloader Exception",
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "NumPy Developers",
        "Scott Lembcke",
        "Sam Lantinga",
        "Frank Wen",
        *(path.read_text("utf-8").strip()[:60] for path in ROOT.glob("assets/fonts/*.txt")),
    ],
)
def test_the_notice_holds_the_licences_themselves(package, words):
    assert words in (package.folder / NOTICE).read_text(encoding="utf-8")


@linux
def test_the_builders_cpp_library_stays_out(package):
    assert not list(package.folder.rglob("libstdc++*"))


class Home:
    """A user who has run install.sh."""

    def __init__(self, place, folder):
        self.place, self.script = place, folder / "install.sh"
        self.env = {"HOME": str(place), "PATH": os.defpath, "XDG_RUNTIME_DIR": str(place)}
        place.mkdir()

    def run(self, *command):
        options = {"env": self.env, "cwd": self.place, "capture_output": True, "text": True}
        done = subprocess.run(command, timeout=60, check=False, **options)
        return done.returncode, done.stdout + done.stderr

    def install(self):
        assert self.run(self.script)[0] == 0


@pytest.fixture
def home(package, tmp_path):
    return Home(tmp_path / "my home", package.folder)


@linux
def test_the_installed_command_runs(home):
    home.install()
    home.install()
    answer = home.run(home.place / ".local/bin/hardscrabble", "--version")
    assert answer == (0, f"hardscrabble {__version__}\n")
    assert list(home.place.glob(".local/share/icons/hicolor/*/apps/hardscrabble.png"))


@linux
def test_installing_overwrites_no_other_program(home):
    other = home.place / ".local/bin/hardscrabble"
    other.parent.mkdir(parents=True)
    other.write_text("mine")
    assert home.run(home.script)[0] == 1
    assert other.read_text() == "mine"


@linux
def test_the_desktop_entry_is_valid(package, home):
    entry = package.folder / "hardscrabble.desktop"
    assert home.run(need("desktop-file-validate"), entry) == (0, "")


@linux
def test_the_installed_desktop_entry_starts_the_game(package, tmp_path):
    """A stand-in for the executable leaves a trace, and needs no display."""
    folder = tmp_path / "$ome 100% odd place"
    shutil.copytree(package.folder, folder, ignore=shutil.ignore_patterns("_internal"))
    (folder / "hardscrabble").write_text('#!/bin/sh\ntouch "$HOME/started"\n')
    home = Home(tmp_path / "my home", folder)
    home.install()
    home.run(need("gio"), "launch", home.place / ".local/share/applications/hardscrabble.desktop")
    eventually((home.place / "started").exists, seconds=10)


@linux
def test_systemd_accepts_the_installed_unit(home):
    home.install()
    unit = home.place / ".config/systemd/user/hardscrabble-kiosk.service"
    verify = need("systemd-analyze"), "--user", "verify", unit
    assert home.run(*verify) == (0, "")
    (home.place / ".local/bin/hardscrabble").unlink()
    assert "is not executable" in home.run(*verify)[1]
