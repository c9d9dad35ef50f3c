"""The last build's archive, unpacked elsewhere and run as on a machine without Python."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from build_spec.licences import ROOT
from build_spec.package import archive_path

_COVER = 'while [ "$1" != -- ]; do mount -t tmpfs none "$1" || exit; shift; done; shift; exec "$@"'


def need(tool):
    if not shutil.which(tool):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this needs {tool}")
    return shutil.which(tool)


def _with_python_hidden():
    """Starts a command in a view of the files where these folders are empty."""
    # An interpreter in /usr/bin stays in sight, but cannot start without its library.
    folders = {ROOT, Path(sys.prefix), Path(sys.base_prefix)} - {Path("/usr"), Path("/usr/local")}
    folders |= {*Path("/usr/lib").glob("python3*"), *Path("/usr/local/lib").glob("python3*")}
    inner_first = sorted((str(folder) for folder in folders if folder.is_dir()), reverse=True)
    return ["unshare", "--map-root-user", "--mount", "sh", "-c", _COVER, "sh", *inner_first, "--"]


@cache
def can_hide_python():
    """It takes Linux, and some systems forbid it."""
    if not shutil.which("unshare"):
        return False
    return subprocess.call([*_with_python_hidden(), "true"], stderr=subprocess.DEVNULL) == 0


def sealed(*command, **environment):
    """The command, with no environment but this one and, where that can be done, no Python."""
    if sys.platform == "win32":
        return list(map(str, command))
    settings = [f"{name}={value}" for name, value in environment.items()]
    hidden = _with_python_hidden() if can_hide_python() else []
    return [*hidden, "env", "-i", *settings, *map(str, command)]


class Package:
    def __init__(self, place):
        assert archive_path().exists(), "build it first: python3 build_spec/run.py package"
        shutil.unpack_archive(archive_path(), place)
        self.folder = place / "hardscrabble"
        name = "hardscrabble.com" if sys.platform == "win32" else "hardscrabble"
        self.program = self.folder / name

    def run(self, *arguments, **options):
        if sys.platform == "win32":
            # Windows itself cannot load its socket library without this one.
            options["env"] = {"SYSTEMROOT": os.environ["SYSTEMROOT"]}
        return subprocess.run(
            sealed(self.program, *arguments),
            cwd=self.folder.parent,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
            check=False,
            **options,
        )

    def says(self, *arguments, **options):
        done = self.run(*arguments, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout
