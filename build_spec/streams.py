"""Runs in the executable before the game. Without a console, Python has no standard streams."""

import os
import sys
from pathlib import Path

for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
    if getattr(sys, name) is None:
        setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
