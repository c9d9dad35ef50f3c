"""The licences of what a build really holds. A file that nothing accounts for stops the build."""

import importlib.metadata
import os
import platform
import re
import sys
import sysconfig
import tomllib
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
TEXTS = ROOT / "build_spec" / "licence_texts"
NOTICE = "THIRD-PARTY-LICENCES.txt"

_OURS = ("main.py", "game", "scenes", "assets", "build_spec")
_LICENCE = re.compile(r"licen[cs]e|copying|notice|^lgpl", re.IGNORECASE)
_RULE = "=" * 78


class UnlicensedError(Exception):
    """Its text names the files, and what to do about them."""


class Bundled(NamedTuple):
    source: Path
    library: bool = False
    """A shared library. A wheel's own licence does not cover those that it carries."""


class Work(NamedTuple):
    name: str
    texts: tuple[Path | zipfile.Path, ...]
    remarks: tuple[str, ...] = ()


_SOUND_FONT = Work("The Fluid (R3) sound font", (ROOT / "assets" / "music" / "FluidR3-MIT.txt",))
"""The instruments of the music and the effects are its recordings."""


class Owners:
    """Says whose work a file is. The game's own files have no entry."""

    def __init__(self) -> None:
        self._index = tomllib.loads((TEXTS / "index.toml").read_text(encoding="utf-8"))
        self._shipped = {"Python": _python()}

    def of(self, file: Bundled) -> list[Work] | None:
        """None where nobody is known."""
        listed = list(self._listed(file.source.name))
        if file.library:
            return listed or None
        source = file.source.resolve()
        if source.suffix in (".otf", ".ttf"):
            return _font(source)
        if source.suffix == ".ogg":
            return [_SOUND_FONT] if source.is_relative_to(ROOT / "assets") else None
        if any(source.is_relative_to(ROOT / part) for part in _OURS):
            return []
        if wheel := self._wheels.get(source):
            return [self.shipped(wheel), *listed]
        if _is_standard(source):
            return [self.shipped("Python"), *listed]
        return None

    def shipped(self, name: str) -> Work:
        if name not in self._shipped:
            self._shipped[name] = _wheel(name)
        return self._shipped[name]

    def named(self, name: str) -> Work:
        """The work that has this entry in index.toml."""
        entry = self._index[name]
        if "shipped" in entry:
            texts = self.shipped(entry["shipped"]).texts
        else:
            texts = tuple(TEXTS / text for text in entry["texts"])
        remarks = entry["source"], entry.get("credit")
        return Work(name, texts, tuple(filter(None, remarks)))

    def _listed(self, filename: str) -> Iterator[Work]:
        plain = filename.lower().removeprefix("lib")
        for name, entry in self._index.items():
            if any(fnmatchcase(plain, pattern) for pattern in entry["files"]):
                yield self.named(name)

    @cached_property
    def _wheels(self) -> dict[Path, str]:
        owners: dict[Path, str] = {}
        for wheel in importlib.metadata.distributions():
            folder, name = Path(str(wheel.locate_file(""))).resolve(), wheel.name
            owners |= {folder / file: name for file in wheel.files or ()}
        return owners


def notice(files: Iterable[Bundled]) -> str:
    """A list of the works in these files, and then each licence once."""
    owners = Owners()
    # No file stands for these two: PyInstaller's bootloader is the executable itself.
    works: dict[Work, set[str]] = defaultdict(set)
    works |= {owners.shipped("Python"): set(), owners.shipped("pyinstaller"): set()}
    unknown = []
    for file in files:
        found = owners.of(file)
        if found is None or not all(work.texts for work in found):
            unknown.append(str(file.source))
        for work in found or ():
            works[work] |= {file.source.name} if file.library else set()
    if unknown:
        raise UnlicensedError(
            "No licence is known for these files. Add them to build_spec/licence_texts/index.toml,"
            " or leave them out in build_spec/contents.py:\n  " + "\n  ".join(sorted(unknown))
        )
    return written(works)


def is_licence(filename: str) -> bool:
    """Whether a file of that name, in a wheel, is the text of a licence."""
    return bool(_LICENCE.search(filename)) and Path(filename).suffix in ("", ".txt", ".md", ".rst")


def written(works: dict[Work, set[str]]) -> str:
    """The notice for these works, each with the names of its libraries."""
    lines = ["Hardscrabble is packaged with the works below. Their licences follow the list.", ""]
    users: dict[Path | zipfile.Path, list[str]] = defaultdict(list)
    for work, libraries in sorted(works.items(), key=lambda item: item[0].name.lower()):
        lines += [work.name, *(f"    {line}" for line in (*work.remarks, *sorted(libraries)))]
        for text in work.texts:
            users[text].append(work.name)
    for text, names in users.items():
        # numpy has many files of one name, and only their folders say what each is for.
        title = Path(str(text)).as_posix().partition(".dist-info/")[2]
        body = text.read_text(encoding="utf-8", errors="replace").strip("\n")
        lines += ["", _RULE, *names, f"({title or text.name})", _RULE, "", body]
    return "\n".join(lines) + "\n"


def _python() -> Work:
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    places = [Path(folder, name) for folder in folders for name in ("LICENSE.txt", "LICENSE")]
    texts = [place for place in places if place.is_file()][:1]
    return Work(f"Python {platform.python_version()}", tuple(texts), ("https://www.python.org",))


def _is_standard(source: Path) -> bool:
    # Windows has its compiled modules in DLLs, and a macOS framework its Info.plist in Resources.
    base = Path(sys.base_prefix)
    folders = Path(os.__file__).parent, base / "DLLs", base / "Resources"
    inside = any(source.is_relative_to(folder.resolve()) for folder in folders)
    return inside and "site-packages" not in source.parts


def _wheel(name: str) -> Work:
    wheel = importlib.metadata.distribution(name)
    texts = [Path(str(file.locate())) for file in wheel.files or () if is_licence(file.name)]
    links = [link.partition(", ") for link in wheel.metadata.get_all("Project-URL") or ()]
    sources = [url for label, _, url in links if re.match("(?i)source|repos|home", label)]
    return Work(f"{wheel.name} {wheel.version}", tuple(sorted(texts)), tuple(sources[:1]))


def _font(source: Path) -> list[Work] | None:
    """A font's licence lies beside it: `Inter-OFL.txt` for `Inter-Bold.otf`."""
    family = source.stem.partition("-")[0]
    texts = tuple(sorted(source.parent.glob(f"{family}-*.txt")))
    return [Work(f"The {family} typeface", texts)] if texts else None
