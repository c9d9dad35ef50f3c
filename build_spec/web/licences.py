"""The licences of what the site holds."""

import zipfile
from pathlib import Path

from build_spec import contents
from build_spec.licences import TEXTS, Bundled, Owners, Work, is_licence, written
from build_spec.web.runtime import PYODIDE, Runtime

_INSIDE_PYODIDE = "Software inside Python", "libffi", "zlib and zlib-ng"
_INSIDE_PYGAME = (
    *("SDL", "SDL_image", "SDL_mixer", "SDL_ttf", "SDL_gfx and sse2neon, inside pygame-ce"),
    *("FreeType", "HarfBuzz", "libjpeg and libjpeg-turbo", "libpng", "Ogg and Vorbis", "mpg123"),
)
"""What Pyodide's recipe for pygame-ce compiles into it, by the names in index.toml."""
_OWN_TEXTS = (
    ("Emscripten", "emscripten.txt", "https://github.com/emscripten-core/emscripten"),
    ("musl", "musl.txt", "https://musl.libc.org"),
    (f"Pyodide {PYODIDE.version}", "mpl-2.0.txt", "https://github.com/pyodide/pyodide"),
)
"""The name, the text and the source of what only the site has. The texts are Debian 12's."""


def notice(runtime: Runtime) -> str:
    """A list of the works, and then each licence once."""
    owners = Owners()
    works = [Work(name, (TEXTS / text,), (source,)) for name, text, source in _OWN_TEXTS]
    works.append(owners.shipped("Python")._replace(name=f"Python {runtime.lock['info']['python']}"))
    works += map(owners.named, (*_INSIDE_PYODIDE, *_INSIDE_PYGAME, "Munk2D, inside pymunk"))
    works += map(_wheel, runtime.wheels.values())
    for file, _folder in contents.assets():
        works += owners.of(Bundled(Path(file))) or ()
    return written({work: set() for work in works})


def _wheel(file: Path) -> Work:
    archive = zipfile.ZipFile(file)
    members = (zipfile.Path(archive, name) for name in sorted(archive.namelist()))
    texts: list[Path | zipfile.Path] = [
        each for each in members if each.is_file() and is_licence(each.name)
    ]
    if file.name.startswith("pygame"):
        texts.append(TEXTS / "lgpl-2.1.txt")
    return Work(" ".join(file.name.split("-")[:2]), tuple(texts))
