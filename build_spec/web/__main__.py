"""Build the browser version into dist/web, and perhaps serve it."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from build_spec.licences import ROOT
from build_spec.web import runtime
from build_spec.web.runtime import BuildError
from build_spec.web.serving import SiteServer, own_addresses
from build_spec.web.site import Files, site_files, write_site

SITE = ROOT / "dist" / "web"
_CACHE = ROOT / "build" / "web-cache"
_PORT = 8000


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="run.py web", description=__doc__)
    parser.add_argument(
        "--runtime",
        type=Path,
        metavar="DIR",
        help="take Pyodide's files and its wheels from this folder instead of fetching them",
    )
    parser.add_argument(
        "--serve",
        nargs="?",
        type=_port,
        const=_PORT,
        metavar="PORT",
        help=f"then serve the site to this network (default port: {_PORT})",
    )
    options = parser.parse_args(arguments)
    try:
        files = _build(options.runtime)
        if options.serve is not None:
            _serve(files, options.serve)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 2
    return 0


def _build(folder: Path | None) -> Files:
    try:
        parts = runtime.given(folder) if folder else runtime.fetched(_CACHE)
        if "pymunk" not in parts.wheels:
            parts.wheels["pymunk"] = runtime.pymunk_wheel(_CACHE)
        write_site(files := site_files(parts), SITE)
    except OSError as error:
        raise BuildError(f"Could not build {SITE}: {error}") from None
    print(f"Built {SITE}: {sum(map(len, files.values())) / 1e6:.0f} MB in {len(files)} files.")
    return files


def _serve(files: Files, port: int) -> None:
    try:
        server = SiteServer(("", port), files)
    except OSError as error:
        raise BuildError(f"Could not serve on port {port}: {error.strerror}.") from None
    with server, suppress(KeyboardInterrupt):
        announce(own_addresses(), server.server_port)
        server.serve_forever()


def announce(hosts: list[str], port: int) -> None:
    """Print where the game is, and a QR code for the first of the addresses on a network."""
    import segno

    first, *others = [*(f"http://{host}:{port}/" for host in hosts), f"http://localhost:{port}/"]
    if hosts:
        segno.make_qr(first).terminal(border=2)
        print(f"On a tablet on the same Wi-Fi, scan the code or open {first}")
        print(f"It is also at {', '.join(others)}")
    else:
        print(f"This computer is on no network, so the game is only at {first}")
    print("Ctrl+C stops it.", flush=True)


def _port(text: str) -> int:
    if text.isdecimal() and int(text) < 2**16:
        return int(text)
    raise argparse.ArgumentTypeError("give a port from 0 to 65535")


if __name__ == "__main__":
    sys.exit(main())
