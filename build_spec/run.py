"""Play, test, measure or package Hardscrabble from a checkout, making `.venv` first where needed.

    python3 build_spec/run.py [ARGS]            play; ARGS go to the game
    python3 build_spec/run.py test [ARGS]       run the tests; ARGS go to pytest
    python3 build_spec/run.py bench [NAMES]     run the benchmarks
    python3 build_spec/run.py proof [ARGS]      run the long proofs of the kiosk
    python3 build_spec/run.py gallery [ARGS]    take pictures of the scenes
    python3 build_spec/run.py film [ARGS]       film a game
    python3 build_spec/run.py sounds [NAMES]    render the music and the effects
    python3 build_spec/run.py translate [ARGS]  update the translations
    python3 build_spec/run.py freeze            at a release, add to the list of what is promised
    python3 build_spec/run.py package           build the executable and its archive, in dist/
    python3 build_spec/run.py web [ARGS]        build the browser version, in dist/web/

It uses the standard library only, and syntax old enough to tell an old Python that it is old.
"""

from __future__ import annotations

import csv
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
TOOLS = {
    "test": "pytest",
    "bench": "tests.benchmarks",
    "proof": "tests.proofs",
    "gallery": "tests.gallery",
    "film": "tests.film",
    "sounds": "build_spec.make_sounds",
    "translate": "build_spec.translate",
    "freeze": "build_spec.interface",
    "package": "build_spec.package",
    "web": "build_spec.web",
}
STAMP = ".venv/installed-from"
CONTENTS = ".venv/installed"
"""Lists what the libraries consisted of after the last install, one path on each line."""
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


def is_whole(root: Path) -> bool:
    """Whether every library, and every library that those need, is still there."""
    try:
        listed = (root / CONTENTS).read_text(encoding="utf-8").splitlines()
    except (OSError, ValueError):
        return False
    return all(os.path.lexists(root / each) for each in listed)


def install(root: Path) -> None:
    """Make `.venv` anew. The stamp comes last, so an install that is cut short is tried again."""
    if (root / ".venv").is_symlink():
        # Clearing it would empty the folder that it leads to, which may be another project's.
        raise SetupError(".venv is a link. Remove the link, and the environment is made here.")
    print("Setting up .venv from requirements.txt. This happens once.", file=sys.stderr)
    # Clearing .venv from inside it would delete the interpreter that is running.
    inside = Path(sys.prefix).resolve() == (root / ".venv").resolve()
    (root / STAMP).unlink(missing_ok=True)
    _fill(root, clear=not inside)
    (root / STAMP).write_text(fingerprint(root))


def repair(root: Path) -> None:
    """Install only what `.venv` has lost, so that a failure leaves the rest as it is."""
    print("Something is missing from .venv. Putting it back.", file=sys.stderr)
    _fill(root, clear=False)


def _fill(root: Path, clear: bool) -> None:
    make = [sys.executable, "-m", "venv", *(["--clear"] if clear else []), str(root / ".venv")]
    pip = [str(python_of(root)), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not clear:
        _forget_damaged_libraries(root)
    # Standard output stays clean for scripts that read `check --json`.
    if subprocess.call(make, stdout=sys.stderr):
        raise SetupError("Could not make .venv. On Debian or Ubuntu, install python3-venv.")
    if subprocess.call([*pip, "-r", str(root / "requirements.txt")], stdout=sys.stderr):
        raise SetupError(f"Could not install requirements.txt. {_advice()}")
    found = [*_in_libraries(root, "*"), *_in_libraries(root, "*/__init__.py")]
    names = [f"{each.relative_to(root)}\n" for each in found if each.name != "__pycache__"]
    (root / CONTENTS).write_text("".join(names), encoding="utf-8")


def _in_libraries(root: Path, pattern: str) -> list[Path]:
    folder = "Lib" if os.name == "nt" else "lib/*"
    return sorted(root.glob(f".venv/{folder}/site-packages/{pattern}"))


def _forget_damaged_libraries(root: Path) -> None:
    """pip takes a library for installed while its dist-info is there, whatever else has gone."""
    from importlib.metadata import PathDistribution

    for info in _in_libraries(root, "*.dist-info"):
        # Not `files`, which leaves out the missing ones from Python 3.12 on.
        rows = csv.reader((PathDistribution(info).read_text("RECORD") or "").splitlines())
        files = [row[0] for row in rows if row and not row[0].endswith(".pyc")]
        if not files or not all(os.path.lexists(info.parent / file) for file in files):
            shutil.rmtree(info)


def _advice() -> str:
    """What to do after pip has failed. Without a wheel, it has tried to compile pymunk."""
    system = sysconfig.get_platform()
    if system == "win-arm64":
        return "pymunk has no wheel for Windows on Arm: use the x64 build of Python."
    # A 32-bit Raspberry Pi OS may run on a 64-bit kernel.
    if system.startswith(("linux-arm", "linux-aarch64")) and sys.maxsize < 2**32:
        return "pymunk has no wheel for 32-bit Arm: use a 64-bit system, or install a C compiler."
    return "pip says why above. If it could not connect, check the network and try again."


def command_for(root: Path, args: list[str]) -> tuple[list[str], Path | None]:
    """What to run, and where. The game and `web` stay in the caller's folder, for file names."""
    python = str(python_of(root))
    if args[:1] == ["web"]:
        start = f"import sys; sys.path[0] = {str(root)!r}; from {TOOLS['web']}.__main__ import main"
        return [python, "-c", f"{start}; sys.exit(main())", *args[1:]], None
    if args and args[0] in TOOLS:
        return [python, "-m", TOOLS[args[0]], *args[1:]], root
    return [python, str(root / "main.py"), *args], None


def _become(command: list[str], folder: Path | None) -> None:
    """Replace this process, so that every signal reaches the command itself."""
    if folder:
        os.chdir(folder)
    os.execv(command[0], command)


def _wait_for(command: list[str], folder: Path | None) -> int:
    # The console gives Ctrl+C to the command too. Raised here, it would kill that before it saved.
    usual = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        return subprocess.call(command, cwd=folder)
    finally:
        signal.signal(signal.SIGINT, usual)


def main(args: list[str], root: Path = ROOT, replace_process: bool = False) -> int:
    """Run the game or a tool, and return its exit code or, with `replace_process`, become it."""
    if sys.version_info < OLDEST_PYTHON:
        found = ".".join(map(str, sys.version_info[:2]))
        print(f"Hardscrabble needs Python 3.11 or later, and this is {found}.", file=sys.stderr)
        return 1
    try:
        if not is_fresh(root):
            install(root)
        elif not is_whole(root):
            repair(root)
        command, folder = command_for(root, args)
        if replace_process:
            _become(command, folder)
        return _wait_for(command, folder)
    except (SetupError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


if __name__ == "__main__":
    # As an exception, SIGTERM also ends a pip that is under way.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # Windows cannot replace a process: its `exec` starts another and returns to the prompt.
    sys.exit(main(sys.argv[1:], replace_process=os.name == "posix"))
