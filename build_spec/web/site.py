"""The files of the site. The same sources always give the same bytes.

All but the few at the top lie in two folders that are named after their content. So no cache can
mix two versions, and a new version of the game does not fetch Pyodide again.
"""

import base64
import gzip
import hashlib
import io
import json
import re
import shutil
import tarfile
import zipfile
from collections.abc import Iterable
from pathlib import Path
from string import Template

from build_spec import contents
from build_spec.licences import NOTICE, ROOT
from build_spec.web.licences import notice
from build_spec.web.pictures import pictures
from build_spec.web.runtime import LOCK, Runtime
from game.storage.document import MAX_BYTES
from scenes.language import languages, speak
from scenes.render import theme
from scenes.shell.browser.words import page_words

Files = dict[str, bytes]
"""Contents by path."""

_PAGE = Path(__file__).with_name("page")
_NOT_MODULES = "start.js", "service-worker.js"
_UNUSED = ".po", "-OFL.txt", "-MIT.txt", "hardscrabble.png"
"""Endings of assets that the game never reads in a browser. The notice has the licences."""
_NEVER_IMPORTED = re.compile(r"/$|\.(pyi|pxd|h|a)$|/(tests|examples|docs)/")
"""What a pack leaves out of a wheel."""
_PACKAGES = {
    "page": ["pygame-ce", "cffi", "pymunk"],
    "stakes": ["cffi", "pymunk"],
    "thinking": ["pygame-ce", "cffi", "pymunk", "numpy"],
}
"""What the page's own Python loads, and that of each Web Worker."""


def site_files(runtime: Runtime) -> Files:
    """The whole site."""
    major, minor, *_rest = runtime.lock["info"]["python"].split(".")
    site_packages = f"lib/python{major}.{minor}/site-packages"
    pyodide, game = _runtime_files(runtime, site_packages), _game_files()
    pyodide_folder, game_folder = f"pyodide-{_digest(pyodide)}", f"game-{_digest(game)}"
    files = {f"{pyodide_folder}/{name}": content for name, content in pyodide.items()}
    files |= {f"{game_folder}/{name}": content for name, content in game.items()}
    later = "sounds.pack", "numpy.pack"
    pygame = _unzipped(runtime.wheels["pygame-ce"])
    facts = {
        "runtime": pyodide_folder,
        "game": game_folder,
        "packages": _PACKAGES,
        "lock": {"info": runtime.lock["info"], "packages": {}},
        "linked": [f"/{site_packages}/{path}" for path in pygame if path.endswith(".so")],
        "library": f"/lib/python{major}{minor}.zip",
        "largestFile": MAX_BYTES,
        "toTheMenu": {
            path: len(content)
            for path, content in files.items()
            if path.endswith((".wasm", ".zip", ".pack")) and not path.endswith(later)
        },
        "words": _words(),
    }
    top = {"manifest.webmanifest": _manifest(game_folder), NOTICE: notice(runtime).encode()}
    worker = (_PAGE / "service-worker.js").read_bytes()
    version = _digest({**top, "page": _index(facts), "worker": worker})
    hashes = json.dumps({path: _integrity(content) for path, content in files.items()}, indent=2)
    top["index.html"] = _index({**facts, "version": version})
    top["service-worker.js"] = f'const VERSION = "{version}";\nconst FILES = {hashes};\n'.encode()
    top["service-worker.js"] += worker
    return files | top


def write_site(files: Files, folder: Path) -> None:
    """Make the folder hold these files and no others. Raises `OSError`."""
    if folder.exists():
        shutil.rmtree(folder)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def _runtime_files(runtime: Runtime, site_packages: str) -> Files:
    """Pyodide, and each wheel as a pack, which the page unpacks far faster than Python a wheel."""
    files = {name: file.read_bytes() for name, file in runtime.core.items() if name != LOCK}
    for name, wheel in runtime.wheels.items():
        inside = {f"{site_packages}/{path}": each for path, each in _unzipped(wheel).items()}
        files[f"{name}.pack"] = _pack(inside)
    return files


def _unzipped(wheel: Path) -> Files:
    with zipfile.ZipFile(wheel) as archive:
        paths = (path for path in archive.namelist() if not _NEVER_IMPORTED.search(path))
        return {path: archive.read(path) for path in paths}


def _game_files() -> Files:
    code = [file for part in ("game", "scenes", "assets") for file in (ROOT / part).rglob("*.py")]
    assets = [Path(file) for file, _folder in contents.assets() if not file.endswith(_UNUSED)]
    sounds = [file for file in assets if file.suffix == ".ogg"]
    scripts = [file for file in _PAGE.glob("*.js") if file.name not in _NOT_MODULES]
    return {
        "game.pack": _pack(_read({*code, *assets} - {*sounds})),
        "sounds.pack": _pack(_read(sounds)),
        **{file.name: file.read_bytes() for file in scripts},
        **pictures(),
    }


def _read(files: Iterable[Path]) -> Files:
    return {
        f"hardscrabble/{each.relative_to(ROOT).as_posix()}": each.read_bytes() for each in files
    }


def _pack(files: Files) -> bytes:
    """What `unpack` in python.js reads."""
    archive = io.BytesIO()
    with tarfile.open(None, "w", archive, format=tarfile.USTAR_FORMAT) as tar:
        for path, content in sorted(files.items()):
            entry = tarfile.TarInfo(path)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    return gzip.compress(archive.getvalue(), mtime=0)


def _words() -> dict[str, dict[str, str]]:
    words = {}
    for language in languages():
        speak(language)
        words[language] = page_words()
    speak("")
    return words


def _index(facts: dict[str, object]) -> bytes:
    def text(name: str) -> str:
        return (_PAGE / name).read_text(encoding="utf-8")

    page = Template(text("index.html")).substitute(
        game=facts["game"],
        table=theme.TABLE,
        runtime=facts["runtime"],
        licences=NOTICE,
        style=text("style.css"),
        start=text("start.js"),
        site=json.dumps(facts, sort_keys=True).replace("<", "\\u003c"),
    )
    return page.encode()


def _manifest(game_folder: str) -> bytes:
    icons = ("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-filled", 512, "maskable")
    manifest = {
        "name": "Hardscrabble",
        "start_url": "./",
        "display": "fullscreen",
        "orientation": "any",
        "background_color": theme.TABLE,
        "theme_color": theme.TABLE,
        "icons": [
            {"src": f"{game_folder}/{name}.png", "sizes": f"{side}x{side}", "purpose": purpose}
            for name, side, purpose in icons
        ],
    }
    return json.dumps(manifest, indent=2).encode()


def _digest(files: Files) -> str:
    listed = "".join(f"{path} {_integrity(files[path])}\n" for path in sorted(files))
    return hashlib.sha256(listed.encode()).hexdigest()[:12]


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
