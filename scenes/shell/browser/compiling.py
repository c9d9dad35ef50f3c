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


def compiled(library: str, sources: set[str]) -> Iterator[tuple[bytes, bytes] | None]:
    """A job that compiles these files, the game's own, and what the computer needs.

    `library` is the zip of the standard library. The last result is that zip with .pyc files added,
    and a tar of all the others. The results before it are None.
    """
    for name in "game.computer.player", "scenes.render.printing":
        import_module(name)
        yield None
    own = map(str, Path(game.__file__).parent.parent.rglob("*.py"))
    zipped, others = io.BytesIO(Path(library).read_bytes()), io.BytesIO()
    with (
        zipfile.ZipFile(zipped, "a") as standard,
        tarfile.open(None, "w", others, format=tarfile.USTAR_FORMAT) as tar,
    ):
        for number, file in enumerate(sorted({*sources, *loaded_sources(), *own}), 1):
            if (inside := file.removeprefix(f"{library}/")) != file:
                standard.writestr(f"{inside}c", _pyc(standard.read(inside), file))
            else:
                content = _pyc(Path(file).read_bytes(), file)
                entry = tarfile.TarInfo(cache_from_source(file).lstrip("/"))
                entry.size = len(content)
                tar.addfile(entry, io.BytesIO(content))
            if number % _AT_A_TIME == 0:
                yield None
    yield zipped.getvalue(), others.getvalue()


def _pyc(source: bytes, file: str) -> bytes:
    code = compile(source, file, "exec", dont_inherit=True)
    return MAGIC_NUMBER + _UNCHECKED + source_hash(source) + marshal.dumps(code)
