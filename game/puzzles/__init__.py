"""Puzzles: one turn with a goal."""
