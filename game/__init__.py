"""Everything in Hardscrabble that decides something. It never imports pygame or `scenes`.

Start at `game.match.Match`; docs/python.md has an example.
"""

import game.renamed  # noqa: F401 - importing it serves the old names of modules.

__version__ = "0.2.0"
