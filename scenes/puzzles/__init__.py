"""Puzzles: the daily one, its calendar, and the rush."""
