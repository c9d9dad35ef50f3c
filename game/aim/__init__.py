"""A finger's intent, turned into legal strokes. This only proposes: `rules.judge` decides.

Lengths are in sheet units, and "the player" is the seat whose turn it is. Nothing here leaves a
match changed. Searches that can take longer than a frame are generators. Each `yield` is a safe
place to pause, with the sheet as it was found.
"""
