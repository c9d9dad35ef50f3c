"""The scores of the music and the effects, and what renders them. `make_sounds.py` runs it."""
