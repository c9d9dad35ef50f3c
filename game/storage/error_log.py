"""errors.log in the data folder. With its one older copy it never passes about half a megabyte."""

import logging
import traceback
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from game import __version__

LARGEST = 250_000
_LONGEST_ENTRY = 12_000


def log_error(folder: Path, error: BaseException) -> None:
    """Add an error's traceback to the log. If the disk refuses, the entry is lost in silence."""
    trace = "".join(traceback.format_exception(error))
    # The end names the error. In ASCII the handler's count of letters is a count of bytes.
    entry = trace.encode("ascii", "backslashreplace").decode()[-_LONGEST_ENTRY:]
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        with closing(RotatingFileHandler(folder / "errors.log", "a", LARGEST, 1)) as log:
            log.setFormatter(logging.Formatter(f"%(asctime)s {__version__}\n%(message)s"))
            log.handle(logging.makeLogRecord({"msg": entry}))
