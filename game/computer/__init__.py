"""The computer player. `player.choose` is the way in, and docs/computer.md describes it.

Lengths are in sheet units, costs in lines of the roll, and worths and margins in points. A *bow* is
the chain of new lines that closes a path into a ring.

Nothing is imported here, so that numpy stays out of the game's start-up.
"""
