"""PyInstaller's recipe for Linux, Windows and macOS. `run.py package` runs it."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

sys.path.insert(0, str(Path(CONF["specpath"]).parent))

from build_spec import contents, licences
from build_spec.licences import NOTICE, ROOT
from game import __version__

ICON = str(ROOT / "assets" / "icons" / "hardscrabble.png")

found = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*contents.modules(), "_cffi_backend"],
    datas=contents.assets(),
    excludes=contents.UNUSED_MODULES,
    runtime_hooks=[str(ROOT / "build_spec" / "prelude.py")],
)
files = contents.needed([*found.binaries, *found.datas])

notice = Path(CONF["workpath"], NOTICE)
try:
    everything = contents.bundled([*found.scripts, *found.pure, *files])
    notice.write_text(licences.notice(everything), encoding="utf-8")
except licences.UnlicensedError as error:
    sys.exit(str(error))
files.append((NOTICE, str(notice), "DATA"))

modules = PYZ(found.pure)


def executable(name: str, **options: object) -> EXE:
    # Names in records and output are UTF-8, whatever the locale or the code page.
    utf8 = [("X utf8", None, "OPTION")]
    return EXE(modules, found.scripts, utf8, name=name, exclude_binaries=True, **options)


def windows_version() -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    words = dict.fromkeys(("ProductName", "FileDescription"), "Hardscrabble")
    words |= dict.fromkeys(("ProductVersion", "FileVersion"), __version__)
    # Both tables say US English and Unicode.
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([language])]
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)


if sys.platform == "win32":
    # A Windows program either always has a console or never has one, so there are two.
    programs = [
        executable(name, console=console, icon=ICON, version=windows_version())
        for name, console in (("hardscrabble", False), ("hardscrabble-console", True))
    ]
else:
    programs = [executable("hardscrabble", console=sys.platform != "darwin")]

folder = COLLECT(*programs, files, name="hardscrabble")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Hardscrabble.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="hardscrabble",
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.board-games",
        },
    )
