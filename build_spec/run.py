"""Play, test, measure or package Hardscrabble from a checkout, making `.venv` first where needed.

    python3 build_spec/run.py [ARGS]            play; ARGS go to the game
    python3 build_spec/run.py test [ARGS]       run the tests; ARGS go to pytest
    python3 build_spec/run.py bench [NAMES]     run the benchmarks
    python3 build_spec/run.py proof [ARGS]      run the long proofs of the kiosk
    python3 build_spec/run.py gallery [ARGS]    take pictures of the scenes
    python3 build_spec/run.py film [ARGS]       film a game
    python3 build_spec/run.py translate [ARGS]  update the translations
    python3 build_spec/run.py freeze            at a release, add to the list of what is promised
    python3 build_spec/run.py package           build the executable and its archive, in dist/

It uses the standard library only, and syntax old enough to tell an old Python that it is old.
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
TOOLS = {
    "test": "pytest",
    "bench": "tests.benchmarks",
    "proof": "tests.proofs",
    "gallery": "tests.gallery",
    "film": "tests.film",
    "translate": "build_spec.translate",
    "freeze": "build_spec.interface",
    "package": "build_spec.package",
}
STAMP = ".venv/installed-from"
INTERRUPTED = 130


class SetupError(Exception):
    """The environment could not be made. Its text is one line for the user."""


def python_of(root: Path) -> Path:
    return root / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def fingerprint(root: Path) -> str:
    """What the environment depends on. It holds absolute paths, so a moved one is stale too."""
    requirements = (root / "requirements.txt").read_text(encoding="utf-8")
    made_from = (requirements, sys.version_info[:2], sys.platform, str(root))
    return hashlib.sha256(ascii(made_from).encode()).hexdigest()


def is_fresh(root: Path) -> bool:
    try:
        return python_of(root).exists() and (root / STAMP).read_text() == fingerprint(root)
    except (OSError, ValueError):
        return False


def install(root: Path) -> None:
    """Make `.venv` anew. The stamp comes last, so an install that is cut short is tried again."""
    print("Setting up .venv from requirements.txt. This happens once.", file=sys.stderr)
    # Clearing .venv from inside it would delete the interpreter that is running.
    inside = Path(sys.prefix).resolve() == (root / ".venv").resolve()
    make = [sys.executable, "-m", "venv", *([] if inside else ["--clear"]), str(root / ".venv")]
    pip = [str(python_of(root)), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    (root / STAMP).unlink(missing_ok=True)
    # Standard output stays clean for scripts that read `check --json`.
    if subprocess.call(make, stdout=sys.stderr):
        raise SetupError("Could not make .venv. On Debian or Ubuntu, install python3-venv.")
    if subprocess.call([*pip, "-r", str(root / "requirements.txt")], stdout=sys.stderr):
        raise SetupError("Could not install requirements.txt. Check the network and try again.")
    (root / STAMP).write_text(fingerprint(root))


def command_for(root: Path, args: list[str]) -> tuple[list[str], Path | None]:
    """What to run, and where. The game stays in the caller's folder, for relative file names."""
    python = str(python_of(root))
    if args and args[0] in TOOLS:
        return [python, "-m", TOOLS[args[0]], *args[1:]], root
    return [python, str(root / "main.py"), *args], None


def main(args: list[str], root: Path = ROOT) -> int:
    if sys.version_info < OLDEST_PYTHON:
        found = ".".join(map(str, sys.version_info[:2]))
        print(f"Hardscrabble needs Python 3.11 or later, and this is {found}.", file=sys.stderr)
        return 1
    try:
        if not is_fresh(root):
            install(root)
        command, folder = command_for(root, args)
        return subprocess.call(command, cwd=folder)
    except (SetupError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
