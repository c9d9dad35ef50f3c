"""Serving the built site, and nothing else, to the tablets on this network."""

import gzip
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import IPv4Address
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".png": "image/png",
}
_ALREADY_SMALL = ".png", ".pack", ".whl", ".zip"


class SiteServer(ThreadingHTTPServer):
    """Answers from `files`, by path. It never reads the disk, so no address leads elsewhere."""

    def __init__(self, address: tuple[str, int], files: dict[str, bytes]) -> None:
        super().__init__(address, _Handler)
        self.files = files


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        # A browser drops a download that it no longer needs.
        with suppress(ConnectionError):
            self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def _send_head(self) -> bytes:
        path = unquote(urlsplit(self.path).path)
        name = (f"{path}index.html" if path.endswith("/") else path).removeprefix("/")
        if (content := self.server.files.get(name)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        file = PurePosixPath(name)
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES.get(file.suffix, "application/octet-stream"))
        lasting = file.parent.name.startswith(("game-", "pyodide-"))
        self.send_header("Cache-Control", "max-age=31536000" if lasting else "no-cache")
        if file.suffix not in _ALREADY_SMALL and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = _gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return content

    def log_message(self, *_: object) -> None:
        """Nothing, or the address and its QR code would scroll away."""


@cache
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


def read_site(folder: Path) -> dict[str, bytes]:
    """The files of a built site, by path."""
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def own_addresses() -> list[str]:
    """This machine's addresses on its networks. That of a home's Wi-Fi is likely to be first."""
    import ifaddr

    listed = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    found = [IPv4Address(each) for each in listed if isinstance(each, str)]
    usable = [str(each) for each in found if not (each.is_loopback or each.is_link_local)]
    # Docker's own networks begin with 172.
    return sorted(usable, key=lambda each: (not each.startswith("192.168."), each[:4] == "172."))
