"""The computer player. `player.choose` is the way in, and docs/computer.md describes it.

Nothing is imported here, so that numpy stays out of the game's start-up.
"""
