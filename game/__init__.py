"""Everything in Hardscrabble that decides something. It never imports pygame or `scenes`.

Start at `game.match.Match`; docs/python.md has an example.
"""

__version__ = "0.1.0"
