"""The flush to the disk, with macOS standing in."""

import errno
import os
import sys

import pytest

from game.storage.files import write_atomically

fcntl = pytest.importorskip("fcntl")
F_FULLFSYNC = 51


@pytest.mark.parametrize(("system", "full_syncs"), [("darwin", 2), ("linux", 0)])
@pytest.mark.parametrize("refused", [False, True])
def test_macos_flushes_the_drives_cache(tmp_path, monkeypatch, system, full_syncs, refused):
    def control(_descriptor, request):
        calls.append(request)
        if refused:
            raise OSError(errno.ENOTSUP, "Operation not supported")

    calls = []
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(sys, "platform", system)
        elsewhere.setattr(os, "fsync", lambda _: calls.append("fsync"))
        elsewhere.setattr(fcntl, "F_FULLFSYNC", F_FULLFSYNC, raising=False)
        elsewhere.setattr(fcntl, "fcntl", control)
        write_atomically(tmp_path / "a", "text", tmp_path / "scratch")
    assert (calls.count("fsync"), calls.count(F_FULLFSYNC)) == (2, full_syncs)
    assert (tmp_path / "a").read_text() == "text"
