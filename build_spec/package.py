"""Build dist/hardscrabble/, which runs without Python, and an archive of it."""

import argparse
import platform
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

from build_spec.licences import NOTICE, ROOT
from game import __version__

LARGEST_ARCHIVE = 60_000_000
FOLDER = ROOT / "dist" / "hardscrabble"

_HERE = ROOT / "build_spec"
_WORK = ROOT / "build" / "package"
_FOR_LINUX = (
    ROOT / "assets" / "icons" / "hardscrabble.png",
    _HERE / "hardscrabble.desktop",
    _HERE / "hardscrabble-kiosk.service",
    _HERE / "install.sh",
)


class PackageError(Exception):
    """The build failed. Its text is one line for the user."""


def archive_path() -> Path:
    system = {"Darwin": "macos"}.get(platform.system(), platform.system())
    kind = "zip" if sys.platform == "win32" else "tar.gz"
    return FOLDER.with_name(
        f"hardscrabble-{__version__}-{system}-{platform.machine()}.{kind}".lower()
    )


def freeze() -> None:
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    places = ["--distpath", str(FOLDER.parent), "--workpath", str(_WORK)]
    if subprocess.call([*command, *places, str(_HERE / "hardscrabble.spec")]):
        raise PackageError("PyInstaller could not build the executable.")


def furnish(folder: Path, system: str) -> None:
    """Turn what PyInstaller made into the folder that a player gets."""
    if system == "darwin":
        # The app holds everything. The link is for commands.
        shutil.rmtree(folder)
        folder.mkdir()
        app = folder.with_name("Hardscrabble.app").rename(folder / "Hardscrabble.app")
        (folder / "hardscrabble").symlink_to("Hardscrabble.app/Contents/MacOS/hardscrabble")
        shutil.copy(app / "Contents" / "Resources" / NOTICE, folder)
    else:
        (folder / "_internal" / NOTICE).rename(folder / NOTICE)
    if system == "win32":
        # A prompt prefers .com to .exe, so `hardscrabble check` finds the one that can print.
        (folder / "hardscrabble-console.exe").rename(folder / "hardscrabble.com")
    if system == "linux":
        for file in _FOR_LINUX:
            shutil.copy(file, folder)
    (folder / "VERSION").write_text(f"{__version__}\n", encoding="utf-8")


def pack(folder: Path, archive: Path, limit: int = LARGEST_ARCHIVE) -> int:
    """The archive's size. It gets its name only once it is whole and small enough."""
    draft = archive.with_suffix(".part")
    if archive.suffix == ".zip":
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as zipped:
            for file in sorted(folder.rglob("*")):
                zipped.write(file, file.relative_to(folder.parent))
    else:
        with tarfile.open(draft, "w:gz", compresslevel=6) as tarred:
            tarred.add(folder, folder.name, filter=_without_owner)
    if (size := draft.stat().st_size) > limit:
        draft.unlink()
        raise PackageError(f"The archive is {size:,} bytes, and may be at most {limit:,}.")
    draft.replace(archive)
    return size


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def main() -> int:
    argparse.ArgumentParser(prog="run.py package", description=__doc__).parse_args()
    archive = archive_path()
    # A failed build must not leave an older one to be tested or shipped in its place.
    archive.unlink(missing_ok=True)
    shutil.rmtree(_WORK, ignore_errors=True)
    try:
        freeze()
        furnish(FOLDER, sys.platform)
        size = pack(FOLDER, archive)
    except (PackageError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    print(f"Built {FOLDER.relative_to(ROOT)} and {archive.relative_to(ROOT)} ({size / 1e6:.1f} MB)")
    return 0


if __name__ == "__main__":
    sys.exit(main())
