"""How a command says that it failed, and standard streams that are full, closed or narrow."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO


class InputError(OSError):
    """A command's input could not be read, as opposed to its output written."""


def complain(message: str, code: int = 2) -> int:
    """Print one line on standard error if it can, and return `code` for the caller to exit with."""
    with suppress(OSError):
        print(f"hardscrabble: {message}", file=sys.stderr)
    return int(code)


def prepare_streams() -> None:
    """Make the standard streams safe to use. Call it before any file is opened.

    A closed input or output then raises `OSError` when it is used, and a closed standard error
    takes anything.
    """
    # Each stand-in also takes the closed descriptor's number, which a save would otherwise get.
    closed = ("stdin", "r", os.O_WRONLY), ("stdout", "w", os.O_RDONLY), ("stderr", "w", os.O_WRONLY)
    for name, mode, access in closed:
        if getattr(sys, name) is None:
            descriptor = os.open(os.devnull, access)
            os.set_inheritable(descriptor, True)
            setattr(sys, name, os.fdopen(descriptor, mode, errors="backslashreplace"))
    make_lenient(sys.stdout)


def make_lenient(stream: TextIO) -> None:
    """Have a stream write an escape for each character that its encoding lacks."""
    if isinstance(stream, io.TextIOWrapper):
        # argparse hides a write that fails. Held back, it fails in the flush instead.
        stream.reconfigure(errors="backslashreplace", write_through=False)


def drop_unwritten() -> None:
    """Discard what the standard streams cannot write, or Python would fail on it while exiting."""
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def reader_has_gone(error: OSError) -> bool:
    """Whether a write failed because the other end of its pipe was closed, as `head` does."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    return on_windows or isinstance(error, BrokenPipeError)
