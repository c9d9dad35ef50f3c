"""What goes into the executable's folder, and what stays out."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path, PurePath

from build_spec.licences import ROOT, Bundled

Entry = tuple[str, str | None, str]
"""As PyInstaller lists a file: its name in the build, where it comes from, and its kind."""

UNUSED_MODULES = [
    # Tools of the checkout, which libraries import only where they find them.
    *("PIL", "babel", "hypothesis", "pkg_resources", "pytest", "setuptools", "typing_extensions"),
    # cffi's compiler. pymunk comes compiled.
    *("cffi", "distutils", "pycparser"),
    *("numpy.f2py", "numpy.testing", "pygame.freetype", "pygame.ftfont", "pygame._freetype"),
    # Each of these would bring a shared library along. One of them, readline, is under the GPL.
    *("_bz2", "_lzma", "_sqlite3", "_ssl", "_uuid", "_zstd", "curses", "readline", "tkinter"),
    *("doctest", "pdb", "pydoc", "unittest"),
]

_UNUSED_FILES = (
    # Every Linux desktop has these, and its graphics drivers need its own, newer ones.
    *("libstdc++.so*", "libgcc_s.so*", "libz.so*"),
    # Part of Windows 10 and later.
    *("api-ms-win-*.dll", "ucrtbase.dll"),
    # pygame's fallback font, and its MIDI library.
    *("freesansbold.ttf", "portmidi.dll"),
)


def modules() -> list[str]:
    """All of the game, because PyInstaller cannot see a module that is imported by its name."""
    files = [file for package in ("game", "scenes") for file in (ROOT / package).rglob("*.py")]
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    return sorted(name.removesuffix(".__init__") for name in names)


def assets() -> list[tuple[str, str]]:
    """Each file under assets/, and the folder that it goes to."""
    return [
        (str(file), str(file.parent.relative_to(ROOT)))
        for file in sorted((ROOT / "assets").rglob("*"))
        if file.is_file() and file.suffix not in (".py", ".pyc")
    ]


def needed(entries: Iterable[Entry]) -> list[Entry]:
    def unused(name: str) -> bool:
        return any(fnmatchcase(PurePath(name).name.lower(), each) for each in _UNUSED_FILES)

    return [entry for entry in entries if not unused(entry[0])]


def bundled(entries: Iterable[Entry]) -> list[Bundled]:
    """The files behind these entries. Links, folders and the standard library's zip have none."""
    return [
        Bundled(Path(source), library=kind == "BINARY")
        for name, source, kind in entries
        if source and source != "-" and kind != "SYMLINK" and name != "base_library.zip"
    ]
