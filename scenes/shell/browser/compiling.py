"""Compiling the modules once, in a Web Worker, so that later starts need not.

The build cannot do it: it runs on another Python than Pyodide's.
"""

import io
import marshal
import sys
import tarfile
import zipfile
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from pathlib import Path

import game

_AT_A_TIME = 12
"""How many files are compiled before other work gets its turn."""
_UNCHECKED = (1).to_bytes(4, "little")
"""The flag of a .pyc file that is used without a look at its source (PEP 552)."""


def loaded_sources() -> set[str]:
    """The files of the modules that this Python has imported."""
    files = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    return {file for file in files if isinstance(file, str) and file.endswith(".py")}


def compiled(library: str, sources: set[str]) -> Iterator[tuple[bytes, bytes, bytes] | None]:
    """A job that compiles the menu's `sources`, the game's own, and what the computer needs.

    `library` is the zip of the standard library. The last result is a zip to search before that,
    a tar of the menu's other .pyc files, and a tar of the rest. The results before it are None.
    """
    for name in "game.computer.player", "scenes.render.printing":
        import_module(name)
        yield None
    own = map(str, Path(game.__file__).parent.parent.rglob("*.py"))
    zipped, menu, later = io.BytesIO(), io.BytesIO(), io.BytesIO()
    with (
        zipfile.ZipFile(library) as plain,
        zipfile.ZipFile(zipped, "w") as standard,
        tarfile.open(None, "w", menu, format=tarfile.USTAR_FORMAT) as first,
        tarfile.open(None, "w", later, format=tarfile.USTAR_FORMAT) as second,
    ):
        for number, file in enumerate(sorted({*sources, *loaded_sources(), *own}), 1):
            if (inside := file.removeprefix(f"{library}/")) != file:
                standard.writestr(f"{inside}c", _pyc(plain.read(inside), file))
            else:
                content = _pyc(Path(file).read_bytes(), file)
                entry = tarfile.TarInfo(cache_from_source(file).lstrip("/"))
                entry.size = len(content)
                (first if file in sources else second).addfile(entry, io.BytesIO(content))
            if number % _AT_A_TIME == 0:
                yield None
        # A package's other modules are sought only where the package itself was found.
        done = set(standard.namelist())
        for each in plain.infolist():
            package = each.filename.partition("/")[0]
            if f"{package}/__init__.pyc" in done and f"{each.filename}c" not in done:
                standard.writestr(each, plain.read(each))
    yield zipped.getvalue(), menu.getvalue(), later.getvalue()


def _pyc(source: bytes, file: str) -> bytes:
    code = compile(source, file, "exec", dont_inherit=True)
    return MAGIC_NUMBER + _UNCHECKED + source_hash(source) + marshal.dumps(code)
