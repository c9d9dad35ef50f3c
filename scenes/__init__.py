"""Input into requests, and state into pixels. No rule is decided here."""

import game.renamed  # noqa: F401 - importing it serves the old names of modules.
