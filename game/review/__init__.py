"""Looking back on a game: its steps, each player's luck and skill, and its key turns.

docs/computer.md says how each figure is worked out.
"""
