"""Fetching Pyodide, from a server of the test's own, and serving a site."""

import gzip
import hashlib
import json
from http.client import HTTPConnection

import pytest

from build_spec.web import runtime
from build_spec.web.__main__ import main
from build_spec.web.runtime import LOCK, BuildError, Release
from tests.browser.tablet import SUBFOLDER, hosting


def digest(content):
    return hashlib.sha256(content).hexdigest()


WHEELS = {f"{name}.whl": name.encode() for name in runtime.FROM_PYODIDE}
_PACKAGES = {name[:-4]: {"file_name": name, "sha256": digest(c)} for name, c in WHEELS.items()}
CORE = {LOCK: json.dumps({"packages": _PACKAGES}).encode(), "pyodide.mjs": b"export {}"}


@pytest.fixture
def host(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with hosting(CORE | WHEELS) as serving:
        yield serving


def fetch(host, cache):
    hashes = {name: digest(content) for name, content in CORE.items()}
    return runtime.fetched(cache, Release("1", host.url, hashes, host.url))


def test_a_release_is_fetched_once_and_again_only_where_the_cache_is_damaged(host, tmp_path):
    assert fetch(host, tmp_path).wheels["numpy"].read_bytes() == b"numpy"
    (tmp_path / "cffi.whl").write_bytes(b"cf")
    host.publish({"cffi.whl": b"cffi"})
    assert fetch(host, tmp_path).wheels["cffi"].read_bytes() == b"cffi"


@pytest.mark.parametrize("name", [LOCK, "numpy.whl"])
def test_a_file_with_another_hash_is_not_kept(host, tmp_path, name):
    host.publish(CORE | WHEELS | {name: b"something else"})
    with pytest.raises(BuildError, match=f"{name} does not have the pinned hash"):
        fetch(host, tmp_path)
    assert not (tmp_path / name).exists()


def test_a_failed_fetch_is_one_line(host, tmp_path):
    host.publish(CORE)
    with pytest.raises(BuildError, match=r"^Could not fetch \S+pygame-ce.whl \(Not Found\).*\.\Z"):
        fetch(host, tmp_path)


def test_a_runtime_folder_that_lacks_something_is_one_line(tmp_path, capsys):
    for name in *runtime.PYODIDE.core, "pygame_ce-1.whl", "cffi-1.whl":
        (tmp_path / name).touch()
    assert main(["--runtime", str(tmp_path)]) == 2
    assert capsys.readouterr().err == f"{tmp_path} lacks a wheel of numpy.\n"


def test_the_server_gives_only_the_site_and_compresses_it(host):
    def get(path):
        connection = HTTPConnection(*host.server.server_address)
        connection.request("GET", f"/{SUBFOLDER}{path}", headers={"Accept-Encoding": "gzip"})
        return connection.getresponse()

    host.publish({"index.html": b"<p>", "a.wasm": b"\0asm"})
    assert gzip.decompress(get("?density=1").read()) == b"<p>"
    assert get("a.wasm").getheader("Content-Type") == "application/wasm"
    assert {get(path).status for path in ("../../main.py", "%2e%2e/", "none")} == {404}
