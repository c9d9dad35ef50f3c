"""The files of the site. The same sources always give the same bytes.

All but the few at the top lie in two folders that are named after their content. So no cache can
mix two versions, and a new version of the game does not fetch Pyodide again.
"""

import base64
import gzip
import hashlib
import io
import json
import shutil
import tarfile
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
_PACKAGES = {
    "page": ["pygame-ce", "cffi", "pymunk"],
    "stakes": ["cffi", "pymunk"],
    "thinking": ["pygame-ce", "cffi", "pymunk", "numpy"],
}
"""What the page's own Python loads, and that of each Web Worker."""


def site_files(runtime: Runtime) -> Files:
    """The whole site."""
    pyodide, game = _runtime_files(runtime), _game_files()
    pyodide_folder, game_folder = f"pyodide-{_digest(pyodide)}", f"game-{_digest(game)}"
    files = {f"{pyodide_folder}/{name}": content for name, content in pyodide.items()}
    files |= {f"{game_folder}/{name}": content for name, content in game.items()}
    later = "sounds.pack", runtime.wheels["numpy"].name
    python = "".join(runtime.lock["info"]["python"].split(".")[:2])
    facts = {
        "runtime": pyodide_folder,
        "game": game_folder,
        "packages": _PACKAGES,
        "library": f"/lib/python{python}.zip",
        "largestFile": MAX_BYTES,
        "toTheMenu": {
            path: len(content)
            for path, content in files.items()
            if path.endswith((".wasm", ".zip", ".whl", ".pack")) and not path.endswith(later)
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


def _runtime_files(runtime: Runtime) -> Files:
    files = {file.name: file.read_bytes() for file in runtime.core.values()}
    files |= {file.name: file.read_bytes() for file in runtime.wheels.values()}
    packages = {
        name: {
            "name": name,
            "version": file.name.split("-")[1],
            "file_name": file.name,
            "sha256": hashlib.sha256(files[file.name]).hexdigest(),
            "install_dir": "site",
            "package_type": "package",
            "imports": [],
            "depends": [],
        }
        for name, file in sorted(runtime.wheels.items())
    }
    files[LOCK] = json.dumps({"info": runtime.lock["info"], "packages": packages}).encode()
    return files


def _game_files() -> Files:
    code = [file for part in ("game", "scenes", "assets") for file in (ROOT / part).rglob("*.py")]
    assets = [Path(file) for file, _folder in contents.assets() if not file.endswith(_UNUSED)]
    sounds = [file for file in assets if file.suffix == ".ogg"]
    scripts = [file for file in _PAGE.glob("*.js") if file.name not in _NOT_MODULES]
    return {
        "game.pack": _pack({*code, *assets} - {*sounds}),
        "sounds.pack": _pack(sounds),
        **{file.name: file.read_bytes() for file in scripts},
        **pictures(),
    }


def _pack(files: Iterable[Path]) -> bytes:
    """What `unpack` in python.js reads."""
    archive = io.BytesIO()
    with tarfile.open(None, "w", archive, format=tarfile.USTAR_FORMAT) as tar:
        for file in sorted(files):
            entry = tarfile.TarInfo(f"hardscrabble/{file.relative_to(ROOT).as_posix()}")
            entry.size = len(content := file.read_bytes())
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
