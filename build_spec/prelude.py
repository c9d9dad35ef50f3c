"""Runs in the executable before the game, and supplies what the system may not have given it."""

import os
import sys
from pathlib import Path

# Without a console, Python has no standard streams, and nobody is waiting for any output.
# With only some of them closed, a command says that it cannot write.
if sys.stdout is None and sys.stderr is None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115

# On Windows, pygame cannot be imported without a PATH.
if sys.platform == "win32":
    os.environ.setdefault("PATH", "")
