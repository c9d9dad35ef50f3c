"""Pyodide and the wheels: fetched once, checked against their hashes, and kept."""

import hashlib
import json
import subprocess
import sys
import urllib.request
from http.client import HTTPException
from pathlib import Path
from typing import Any, NamedTuple

LOCK = "pyodide-lock.json"
_SECONDS = 60


class BuildError(Exception):
    """The site cannot be built or served. Its text is one line for the user."""


class Release(NamedTuple):
    """Where one release of Pyodide lies. Its lock file has the hashes of its wheels."""

    version: str
    core_url: str
    core: dict[str, str]
    """The SHA-256 of each of its own files."""
    wheels_url: str


PYODIDE = Release(
    "314.0.8",
    "https://cdn.jsdelivr.net/npm/pyodide@314.0.8/",
    {
        LOCK: "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
        "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
        "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
        "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
        "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    },
    "https://cdn.jsdelivr.net/pyodide/v314.0.8/full/",
)
FROM_PYODIDE = "pygame-ce", "cffi", "numpy"
_PYMUNK = "pymunk-7.4.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl"
_PYMUNK_HASH = "d8f36df8d680d67ec2662b011e575f6a9ee2c816432e98c069adaa2d714b2586"


class Runtime(NamedTuple):
    core: dict[str, Path]
    """Pyodide's own files, by name."""
    wheels: dict[str, Path]
    """By the name of their package."""

    @property
    def lock(self) -> Any:
        return json.loads(self.core[LOCK].read_bytes())


def fetched(cache: Path, release: Release = PYODIDE) -> Runtime:
    """The release and its wheels, downloaded unless the cache has them. Raises `BuildError`."""
    core = {
        name: _download(release.core_url, cache / name, digest)
        for name, digest in release.core.items()
    }
    runtime = Runtime(core, {})
    for name in FROM_PYODIDE:
        entry = runtime.lock["packages"][name]
        file = cache / entry["file_name"]
        runtime.wheels[name] = _download(release.wheels_url, file, entry["sha256"])
    return runtime


def given(folder: Path) -> Runtime:
    """The files in a folder, as they are. Raises `BuildError` if one is not there."""
    core = {name: folder / name for name in PYODIDE.core}
    found = {file.name.partition("-")[0].replace("_", "-"): file for file in folder.glob("*.whl")}
    missing = [name for name, file in core.items() if not file.is_file()]
    missing += [f"a wheel of {name}" for name in FROM_PYODIDE if name not in found]
    if missing:
        raise BuildError(f"{folder} lacks {', '.join(missing)}.")
    wanted = (*FROM_PYODIDE, "pymunk")
    return Runtime(core, {name: found[name] for name in wanted if name in found})


def pymunk_wheel(cache: Path) -> Path:
    """Pyodide has none of its own, so it comes through pip. Raises `BuildError`."""
    file = cache / _PYMUNK
    if not _has(file, _PYMUNK_HASH):
        file.unlink(missing_ok=True)
        name, version, *_tags, platform = file.stem.split("-")
        pip = [sys.executable, "-m", "pip", "download", "--disable-pip-version-check", "--no-deps"]
        target = ["--only-binary=:all:", "--python-version=3.14", f"--platform={platform}"]
        command = [*pip, *target, "--dest", str(cache), f"{name}=={version}"]
        if subprocess.run(command, capture_output=True, check=False).returncode:
            raise BuildError(f"pip could not fetch {file.name}. Check the network and try again.")
        if not _has(file, _PYMUNK_HASH):
            raise BuildError(f"What pip fetched as {file.name} does not have the pinned hash.")
    return file


def _download(folder_url: str, file: Path, digest: str) -> Path:
    if not _has(file, digest):
        url = folder_url + file.name
        try:
            with urllib.request.urlopen(url, timeout=_SECONDS) as response:
                content = response.read()
        except (OSError, HTTPException) as error:
            cause = getattr(error, "reason", error)
            raise BuildError(
                f"Could not fetch {url} ({cause}). Check the network, or give --runtime."
            ) from None
        if hashlib.sha256(content).hexdigest() != digest:
            raise BuildError(f"{url} does not have the pinned hash, and was not used.")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    return file


def _has(file: Path, digest: str) -> bool:
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == digest
