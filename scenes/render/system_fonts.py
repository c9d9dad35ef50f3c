"""Finding an installed font that has the letters of a name.

The font folders are read directly, so no other program is needed. Files are opened in order of
how likely their names are, only when a letter is asked for, and only until one has it.
"""

import os
import sys
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path

from scenes.render.font_files import FileFace, faces_in

FOLDERS_VARIABLE = "HARDSCRABBLE_FONTS"
"""The environment variable that lists, as `PATH` does, folders to use instead of the system's."""
EMOJI, HAN, KANA = "EMOJI", "CJK", "KANA"
"""Values for `script` that are not the first word of a letter's Unicode name, as "THAI" is."""

_MOST_FILES = 4000
_SUFFIXES = ".ttf", ".otf", ".ttc", ".otc"
_PLACEHOLDERS = "lastresort", "adobeblank", "notdef"
"""Fonts that claim every character, and draw many alike."""

# Parts of file names, best first, in lower case and without spaces or hyphens. They cover Linux,
# Windows and macOS. A font that is not listed is still used, if it alone has the letters.
_CHINESE = "sanscjk", "sourcehansans", "msyh", "msjh", "pingfang", "hiraginosansgb", "heiti", "wqy"
_FOR_SCRIPT = {
    EMOJI: ("coloremoji", "seguiemj", "emoji", "sanssymbols", "seguisym", "applesymbols"),
    HAN: (*_CHINESE, "droidsansfallback"),
    KANA: ("sanscjk", "notosansjp", "yugoth", "meiryo", "ヒラキ", "ヒラギ", "ipa", *_CHINESE),
    "HANGUL": ("sanscjk", "notosanskr", "malgun", "applesdgothic", "nanumgothic", "wqy"),
    "ARABIC": ("notosansarabic", "geezapro", "notonaskh"),
    "HEBREW": ("notosanshebrew", "arialhb"),
    "THAI": ("notosansthai", "leela", "thonburi"),
}
_GENERAL = "segoeui", "nirmala", "kohinoor", "sangam", "ebrima", "dejavusans", "arial", "sans"


def faces_with(letters: str, script: str, weight: int) -> Iterator[FileFace]:
    """The installed faces that have all of `letters`, best first. There may be none.

    `script` says where to look first. Within a family, the nearest to `weight` comes first.
    """
    folders = os.environ.get(FOLDERS_VARIABLE)
    installed = _installed(tuple(folders.split(os.pathsep)) if folders else _system_folders())
    for family in installed.families(script):
        faces = [face for file in family for face in installed.faces(file) if face.has(letters)]
        yield from sorted(faces, key=lambda face: (not face.upright, abs(face.weight - weight)))


class _Installed:
    """The font files in some folders, and what has been read of them so far."""

    def __init__(self, folders: tuple[str, ...]) -> None:
        self._names = dict(sorted(islice(_font_files(folders), _MOST_FILES)))
        self.faces = lru_cache(_MOST_FILES)(lambda file: faces_in(Path(file)))
        self.families = lru_cache(32)(self._families)

    def _families(self, script: str) -> list[list[str]]:
        """Every file once, in groups: first those whose names suggest the script."""
        own = script.lower()
        left, groups = dict(self._names), []
        for part in *_FOR_SCRIPT.get(script, ()), f"sans{own}", own, *_GENERAL, "":
            groups.append([file for file, name in left.items() if part in name])
            for file in groups[-1]:
                del left[file]
        return groups


_installed = lru_cache(1)(_Installed)


def _font_files(folders: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each file's path, and its name in the form that `_FOR_SCRIPT` uses."""
    seen = set()
    for top in folders:
        for folder, inner, files in os.walk(top, followlinks=True):
            if (real := os.path.realpath(folder)) in seen:
                inner.clear()
                continue
            seen.add(real)
            for file in files:
                name = file.lower().replace(" ", "").replace("-", "")
                if name.endswith(_SUFFIXES) and not any(each in name for each in _PLACEHOLDERS):
                    yield f"{folder}{os.sep}{file}", name


def _system_folders(platform: str = sys.platform) -> tuple[str, ...]:
    get = os.environ.get
    if platform == "win32":
        folders = [get("WINDIR", "C:/Windows") + "/Fonts"]
        folders += [get("LOCALAPPDATA", "~/AppData/Local") + "/Microsoft/Windows/Fonts"]
    elif platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    else:
        shared = "/usr/share", "/usr/local/share", *get("XDG_DATA_DIRS", "").split(":")
        own = get("XDG_DATA_HOME") or "~/.local/share"
        # Inside a Flatpak, the host's fonts are under /run/host.
        folders = [f"{each}/fonts" for each in (*shared, own, "/run/host") if each] + ["~/.fonts"]
    return tuple(map(os.path.expanduser, folders))
