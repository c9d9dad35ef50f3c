"""A finger's intent, turned into legal strokes. Everything here only proposes; the judge decides.

Searches that can take longer than a frame are generators. Each `yield` is a safe place to
pause, with the sheet as it was found.
"""
